{ SetRoundMode holds on every target. }
program round_modes;
{$mode objfpc}
uses Math;
var
  Mode: TFPURoundingMode;
  Values: array[0..3] of Double = (2.5, -2.5, 1, 3);
  Quotient: Double;
  Small: Single;
begin
  Values[Random(1)] := 2.5;
  for Mode in TFPURoundingMode do
  begin
    SetRoundMode(Mode);
    Quotient := Values[2] / Values[3];
    Small := Quotient;
    WriteLn(GetRoundMode, ' ', Round(Values[0]), ' ', Round(Values[1]), ' ', Round(Small * 8), ' ',
      HexStr(PQWord(@Quotient)^, 16), ' ', HexStr(PDWord(@Small)^, 8));
  end;
end.
