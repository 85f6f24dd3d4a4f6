{ Variants: arrays in memory, and conversion from and to dynamic arrays. }
program VariantsArrays;
{$mode objfpc}{$H+}
uses SysUtils, Variants;

type
  TGrid = array of array of Integer;

var
  V: Variant;
  Grid: TGrid;
  Numbers: array of Integer;
  Cells: PInteger;
  I: Integer;
begin
  Grid := [[1, 2, 3], [4, 5, 6]];
  V := Grid;
  WriteLn(VarTypeAsText(VarType(V)), ' ', VarArrayHighBound(V, 1), VarArrayHighBound(V, 2), ' ', V[1, 0]);
  Cells := VarArrayLock(V);
  for I := 0 to 5 do
    Write(Cells[I]);
  VarArrayUnlock(V);
  V[0, 2] := '9';
  Grid := V;
  WriteLn(' ', Length(Grid), Length(Grid[1]), Grid[0, 2], Grid[1, 1]);
  V := VarArrayOf(['a' + IntToStr(I), 2, VarArrayOf([True])]);
  VarArrayRedim(V, 1);
  Numbers := VarArrayOf([V[1], 7]);
  WriteLn(V[0], ' ', Numbers[0], Numbers[1]);
  V := VarArrayCreate([1, 2], varOleStr);
  V[1] := 12;
  V[1] := V[1] + 'x';
  V := V[1];
  WriteLn(VarToStr(V), ' ', VarType(V));
  for I := 0 to 3 do
    try
      case I of
        0: V := VarArrayCreate([0, 1], varString);
        1: V := VarArrayGet(VarArrayOf([1]), [1]);
        2: V := VarArrayGet(VarArrayOf([1]), [0, 0]);
        3: V := VarArrayLowBound(1, 1);
      end;
    except
      on E: EVariantError do WriteLn(E.ToString);
    end;
end.
