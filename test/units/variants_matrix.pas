{ Variants: the type and value that each operator and conversion gives, for each kind of operand. }
program VariantsMatrix;
{$mode objfpc}{$H+}
uses SysUtils, Variants;

function Shown(const V: Variant): string;
begin
  Result := IntToStr(VarType(V)) + ':' + VarToStr(V);
end;

function Apply(Op: Integer; const A, B: Variant): string;
begin
  try
    case Op of
      0: Result := Shown(A + B);
      1: Result := Shown(A - B);
      2: Result := Shown(A * B);
      3: Result := Shown(A and B);
      4: Result := Shown(A or B);
      5: Result := Shown(A shl B);
      6: Result := BoolToStr(A = B, '=', '') + BoolToStr(A < B, '<', '') + BoolToStr(A > B, '>', '');
      7: Result := Shown(A / B);
      8: Result := Shown(A mod B);
      9: Result := Shown(-A) + Shown(not A);
      10: Result := Shown(VarAsType(A, VarType(B)));
    end;
  except
    on E: EVariantError do Result := E.ClassName;
  end;
end;

const
  FirstDivision = 7;

var
  Values: array of Variant;
  Half: Double = 2.5;
  Price: Currency = 1.25;
  Op, I, J: Integer;
begin
  Values := [Unassigned, Null, -6, High(LongInt), Int64(50000), Half, Price, True, '3', 'x'];
  for Op := 0 to 10 do
    for I := Ord(Op >= FirstDivision) to High(Values) do
    begin
      for J := Ord(Op >= FirstDivision) to High(Values) do
        Write(Apply(Op, Values[I], Values[J]), ' ');
      WriteLn;
    end;
  WriteLn(Shown(Values[2] ** 3), ' ', VarInRange(2, 1, Half), ' ', VarCompareValue(Null, 1), ' ', VarSameValue('3', 3));
  WriteLn(Format('%s', [Values[5]]), ' ', Shown(VarFromDateTime(2.5) + 1));
end.
