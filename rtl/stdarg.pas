{ C's variable argument lists.

  The compiler declares TVaList, VaStart, VaArg, VaCopy, VaEnd and VaSpread here, and the method TVaBuilder.Add. }
unit StdArg;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

type
  { A list of arguments that is put together at run time. It needs no set-up, and can be used more than once. }
  TVaBuilder = record
  private type
    { Generated for each type, from the target's one rule for placing arguments. }
    TPut = procedure(var List: TVaList; Value: Pointer);
    TItem = record
      Put: TPut;
      Offset, Size: SizeInt;
    end;
  private
    FItems: array of TItem;
    FValues: array of Byte;
    FTexts: array of RawByteString;
    FPlaced: array of Byte;
    function Place(out Registers, Stack: Pointer): SizeInt;
  public
    procedure AddAll(const Values: array of const);
    procedure Clear;
    function Count: SizeInt;
    { The list is good until the builder changes or goes away. }
    function ToVaList: TVaList;
  end;

implementation

type
  TSpreadCall = record
    Callee: CodePointer;
    Registers, Stack: Pointer;
    StackSize: SizeInt;
  end;

const
  StackAlignment = 16;

procedure BuildList(out List: TVaList; Registers, Stack: Pointer); external name 'pxx.buildlist';

procedure rtListAdd(var Builder: TVaBuilder; Put: CodePointer; Value: Pointer; Size: SizeInt);
var
  Item: TVaBuilder.TItem;
begin
  Item.Put := TVaBuilder.TPut(Put);
  Item.Offset := Length(Builder.FValues);
  Item.Size := Size;
  SetLength(Builder.FValues, Item.Offset + Size);
  Move(Value^, Builder.FValues[Item.Offset], Size);
  Insert(Item, Builder.FItems, Builder.Count);
end;

procedure rtListAddText(var Builder: TVaBuilder; const Text: RawByteString);
begin
  Insert(Text, Builder.FTexts, Length(Builder.FTexts));
  Builder.Add(PChar(Text));
end;

{ Adds the values of Tail, whose strings stay its own, and describes the call of Callee with all that Builder holds. }
procedure rtListSpread(var Builder: TVaBuilder; constref Tail: TVaBuilder; Callee: CodePointer; out Call: TSpreadCall);
var
  Item: TVaBuilder.TItem;
begin
  for Item in Tail.FItems do
    rtListAdd(Builder, CodePointer(Item.Put), @Tail.FValues[Item.Offset], Item.Size);
  Call.Callee := Callee;
  Call.StackSize := Builder.Place(Call.Registers, Call.Stack);
end;

{ Lays the values out as a call would, and gives a size that is enough for the part on the stack. }
function TVaBuilder.Place(out Registers, Stack: Pointer): SizeInt;
var
  List: TVaList;
  Item: TItem;
begin
  Result := Length(FValues) + StackAlignment * Count;
  SetLength(FPlaced, VaRegisterBytes + Result + 2 * StackAlignment);
  Registers := Align(Pointer(FPlaced), StackAlignment);
  Stack := Align(Registers + VaRegisterBytes, StackAlignment);
  BuildList(List, Registers, Stack);
  for Item in FItems do
    Item.Put(List, @FValues[Item.Offset]);
end;

function TVaBuilder.ToVaList: TVaList;
var
  Registers, Stack: Pointer;
begin
  Place(Registers, Stack);
  BuildList(Result, Registers, Stack);
end;

procedure TVaBuilder.AddAll(const Values: array of const);
var
  Value: TVarRec;
begin
  for Value in Values do
    case Value.VType of
      vtInteger: Add(Value.VInteger);
      vtBoolean: Add(Value.VBoolean);
      vtChar: Add(Value.VChar);
      vtWideChar: Add(Value.VWideChar);
      vtInt64: Add(Value.VInt64^);
      vtQWord: Add(Value.VQWord^);
      vtExtended: Add(Value.VExtended^);
      vtString: Add(Value.VString^);
      vtAnsiString: Add(RawByteString(Value.VAnsiString));
      vtPointer, vtPChar, vtPWideChar, vtObject, vtClass: Add(Value.VPointer);
    else
      Error(reInvalidCast);
    end;
end;

procedure TVaBuilder.Clear;
begin
  Self := Default(TVaBuilder);
end;

function TVaBuilder.Count: SizeInt;
begin
  Result := Length(FItems);
end;

end.
