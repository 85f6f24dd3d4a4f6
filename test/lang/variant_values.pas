{ Variants as the language sees them: tags, conversions, places they live, and by-value passing through every kind of call. }
{$mode objfpc}{$H+}
uses SysUtils, Variants;
type
  IChanger = interface
    function Change(V: Variant): Variant;
  end;
  TChanger = class(TInterfacedObject, IChanger)
    FValue: Variant;
    function Change(V: Variant): Variant; virtual;
    property Value: Variant read FValue write FValue;
  end;
  TChange = function(V: Variant): Variant of object;
  generic TCell<T> = record Item: T end;
  TInts = array of Integer;

function TChanger.Change(V: Variant): Variant;
begin
  V := V + V;
  Result := V;
end;

procedure Tags(const Items: array of Variant);
var
  V: Variant;
begin
  for V in Items do
    Write(VarType(V), ' ');
  WriteLn;
end;

procedure Three(A: Variant; var B: Variant; const C: Variant);
begin
  A := 'gone';
  B := B + 1;
  Write(C, ' ');
end;

function Optional(Count: Integer; V: Variant): string;
begin
  if Count > 0 then
    V := Optional(Count - 1, V + 'x') + V;
  Result := V;
end;

var
  V, W: Variant;
  Changer: TChanger;
  Intf: IChanger;
  Indirect: TChange;
  Cell: specialize TCell<Variant>;
  Ints: TInts;
  B: Byte = 1;
  L: LongInt;
  D: Double = 1;
  S: string;
begin
  L := 1;
  Tags([1, 200, -200, 70000, 5000000000, B, L, Word(1), Cardinal(1), QWord(1), D, Single(1), Currency(1), TDateTime(D)]);
  Tags([True, 'c', 'text', WideString('w'), Null, Unassigned]);
  V := '12';
  L := V;
  D := V;
  B := V * 2;
  S := V + '3';
  WriteLn(L, ' ', D:0:1, ' ', B, ' ', S, ' ', Integer(V) + 1, ' ', V > 5, ' ', -V, ' ', V div 5, ' ', V / 8);
  V := True;
  if V then
    Write('true ');
  V := 3;
  L := L + V;
  for L := 1 to V do
    Write(L);
  WriteLn(' ', V shl 2, ' ', V and 1, ' ', not V, ' ', VarIsNull(V + Null));
  Changer := TChanger.Create;
  Intf := Changer;
  Indirect := @Changer.Change;
  V := 'ab';
  Changer.Value := Changer.Change(Intf.Change(Indirect(V)));
  Cell.Item := Changer.Value;
  WriteLn(V, ' ', Cell.Item, ' ', Intf.Change(21), ' ', Optional(2, 'a'));
  V := 1;
  Three(V, V, V);
  V := VarArrayOf(['first' + S, VarArrayOf([1, 2])]);
  W := V;
  W[0] := 0;
  V := V;
  V := V[0];
  WriteLn(V, ' ', W[1][1]);
  Ints := [4, 5, 6];
  V := Ints;
  V[1] := 50;
  Ints := V;
  W := Intf;
  WriteLn(Ints[1], ' ', VarArrayHighBound(V, 1), ' ', VarType(W), ' ', IUnknown(W) <> nil);
  try
    V := 'word';
    L := V;
  except
    on E: EVariantError do WriteLn('no number');
  end;
end.
