{ What fgl's lists copy, release and refuse. }
{$mode objfpc}{$H+}
uses
  SysUtils, fgl;

type
  TTraced = class(TFPSList)
  protected
    procedure CopyItem(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
  public
    class function ItemIsManaged: Boolean; override;
  end;

  TThing = class(TInterfacedObject)
    Name: Char;
    constructor Create(AName: Char);
    destructor Destroy; override;
  end;

  TThings = specialize TFPGObjectList<TThing>;
  TCounted = specialize TFPGInterfacedObjectList<IUnknown>;
  TWords = specialize TFPGList<string>;
  TReals = specialize TFPGList<Double>;

procedure TTraced.CopyItem(Src, Dest: Pointer);
begin
  Write('copy', PByte(Src)^, '/', PByte(Dest)^, ' ');
  inherited CopyItem(Src, Dest);
end;

procedure TTraced.Deref(Item: Pointer);
begin
  if PByte(Item)^ <> 0 then
    Write('drop', PByte(Item)^, ' ');
end;

class function TTraced.ItemIsManaged: Boolean;
begin
  Result := True;
end;

constructor TThing.Create(AName: Char);
begin
  Name := AName;
end;

destructor TThing.Destroy;
begin
  Write('free ', Name, ' ');
end;

procedure Untyped;
var
  List, Other: TTraced;
  Values: array[0..5] of Byte = (0, 1, 2, 3, 4, 5);
  Taken: Byte = 9;
  Step, I: Integer;
begin
  Other := TTraced.Create(1);
  Other.Add(@Values[5]);
  for Step := 0 to 29 do
  begin
    List := TTraced.Create(1);
    for I := 1 to 4 do
      PByte(List.Insert(List.Count))^ := I mod 4;
    Write(Step, ': ');
    try
      case Step of
        0: Write(List.Add(@Values[5]), ' ');
        1: List.Insert(1, @Values[5]);
        2: List.Insert(5, @Values[5]);
        3: List[1] := @Values[5];
        4: List[4] := @Values[5];
        5: List.Delete(1);
        6: List.Delete(-1);
        7: List.DeleteRange(1, 2);
        8: List.DeleteRange(1, 4);
        9: List.Exchange(0, 2);
        10: List.Exchange(0, 4);
        11: List.Move(0, 2);
        12: List.Move(3, 1);
        13: List.Move(1, 4);
        14: List.Count := 2;
        15: List.Count := 6;
        16: List.Count := -1;
        17: List.Capacity := 3;
        18: Write(List.Remove(@Values[2]), List.Remove(@Values[5]), ' ');
        19, 20:
        begin
          List.Extract(@Values[2 + 3 * (Step - 19)], @Taken);
          Write(Taken, ' ');
        end;
        21:
        begin
          List.Move(3, 1);
          List.Pack;
        end;
        22: List.AddList(Other);
        23: List.Assign(Other);
        24: List.Clear;
        25: List.First := @Values[5];
        26: List.Last := @Values[5];
        27: Write(PByte(List.First)^, PByte(List.Last)^, List.IndexOf(@Values[3]), List.ItemIsManaged, ' ');
        28:
        begin
          List.Clear;
          Write(List.First = nil, List.Last = nil, List.Capacity, ' ');
          List.Last := @Values[1];
        end;
        29: List.Capacity := 9;
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message, ' ');
    end;
    for I := 0 to List.Count - 1 do
      Write(PByte(List[I])^);
    Write(' ', List.Capacity >= 9 * Ord(Step = 29), ' | ');
    List.Free;
    WriteLn;
  end;
  Other.Free;
end;

function Backwards(const A, B: string): Integer;
begin
  Result := CompareStr(B, A);
end;

procedure Typed;
var
  Words, Copied: TWords;
  Reals: TReals;
  S: string;
  Zero: Double = 0;
begin
  Words := TWords.Create;
  Copied := TWords.Create;
  Write('[', Words.First, Words.Last, ']', Words.ItemIsManaged, TReals.ItemIsManaged, ' ');
  for S in 'one two three four'.Split(' ') do
    Words.Add(S);
  Words.Insert(1, Words[3]);
  Words[0] := Words[0];
  Write(Words.IndexOf('tw' + 'o'), Words.Remove(LowerCase('TWO')), Words.Extract(Words[2]), '[', Words.Extract('none'), '] ');
  Copied.Assign(Words);
  Copied.AddList(Words);
  Copied.Sort(@Backwards);
  Copied.Count := Copied.Count + 1;
  for S in Copied do
    Write(S, ',');
  Copied.Pack;
  WriteLn(Copied.Count, Copied.First, Copied.Last);
  Words.Free;
  Copied.Free;
  Reals := TReals.Create;
  Reals.Add(Zero);
  WriteLn(Reals.IndexOf(-Zero));
  Reals.Free;
end;

procedure Owned;
var
  Things: TThings;
  Counted: TCounted;
  Kept: IUnknown;
  C: Char;
begin
  Things := TThings.Create;
  for C in 'abcdef' do
    Things.Add(TThing.Create(C));
  Things.Delete(0);
  Things[0] := TThing.Create('x');
  Write('put ');
  Things.First := TThing.Create('y');
  Things.Remove(Things[1]);
  Things.Extract(Things[1]).Free;
  Things.Count := 2;
  Things.Free;
  WriteLn;
  Counted := TCounted.Create;
  for C in 'abc' do
  begin
    Kept := TThing.Create(C);
    Counted.Add(Kept);
  end;
  Counted[0] := Kept;
  Write(Counted.IndexOf(Kept), ' ');
  Counted.Delete(1);
  Counted.Free;
  Write('last ');
end;

begin
  Untyped;
  Typed;
  Owned;
  WriteLn;
end.
