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
  public
    procedure AddAll(const Values: array of const);
    procedure Clear;
    function Count: SizeInt;
    { The list is good until the builder changes or goes away. }
    function ToVaList: TVaList;
  end;

implementation

const
  StackAlignment = 16;

procedure BuildList(out List: TVaList; Stack: Pointer); external name 'pxx.buildlist';
{ An exception under SysUtils, unlike System's Error. }
procedure InvalidCast; external name 'pxx.invalidcast';

procedure rtListAdd(var Builder: TVaBuilder; Put: CodePointer; Value: Pointer; Size: SizeInt);
var
  Item: TVaBuilder.TItem;
begin
  Item.Put := TVaBuilder.TPut(Put);
  Item.Offset := Align(Length(Builder.FValues), SizeOf(Int64));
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

{ A size that is enough for the stack arguments, if Before bytes of them precede the builder's. }
function rtListRoom(constref Builder: TVaBuilder; Before: SizeInt): SizeInt;
begin
  Result := Before + Length(Builder.FValues) + StackAlignment * Builder.Count;
end;

{ Gives the address of Size bytes for stack arguments, with the area for the registers below them. }
function rtListReserve(var Owner: TVaBuilder; Size: SizeInt): Pointer;
begin
  SetLength(Owner.FPlaced, VaRegisterBytes + Size + 2 * StackAlignment);
  Result := Align(Pointer(Owner.FPlaced) + VaRegisterBytes, StackAlignment);
end;

procedure rtListPutAll(constref Builder: TVaBuilder; var List: TVaList);
var
  Item: TVaBuilder.TItem;
begin
  for Item in Builder.FItems do
    Item.Put(List, @Builder.FValues[Item.Offset]);
end;

function TVaBuilder.ToVaList: TVaList;
var
  Filling: TVaList;
begin
  BuildList(Result, rtListReserve(Self, rtListRoom(Self, 0)));
  VaCopy(Filling, Result);
  rtListPutAll(Self, Filling);
end;

procedure TVaBuilder.AddAll(const Values: array of const);
const
  Passable = [vtInteger, vtBoolean, vtChar, vtWideChar, vtInt64, vtQWord, vtExtended, vtString, vtAnsiString, vtPointer,
    vtPChar, vtPWideChar, vtObject, vtClass];
var
  Value: TVarRec;
begin
  { Refuse before anything is added. }
  for Value in Values do
    if not (Value.VType in Passable) then
      InvalidCast;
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
