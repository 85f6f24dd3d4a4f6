{ The optimiser keeps what depends on the rounding mode, and each trap. }
{ test: targets x86_64,i386 only these trap }
{$mode objfpc}
uses SysUtils, Math;

function Sum(X, Y: Double): Double; begin Result := X + Y end;
function Root(X: Double): Double; begin Result := Sqrt(X) end;
function Narrow(X: Double): Single; begin Result := X end;
function Widen(N: Int64): Double; begin Result := N end;
function Nearest(X: Double): Int64; begin Result := Round(X) end;
function Bits(X: Double): string; begin Result := HexStr(PQWord(@X)^, 16) end;

procedure Unused(Way: Integer; Huge: Double);
var D: Double; S: Single; N: Int64;
begin
  case Way of
    1: S := Huge;
    2: D := Huge * Huge;
    3: D := Huge * 1e8 + Huge * 1e8;
    4: N := Trunc(Huge);
    5: D := Sqrt(-Huge);
    6: D := Sqr(Huge);
  end;
end;

var Mode: TFPURoundingMode; Way: Integer;
begin
  for Mode in TFPURoundingMode do
  begin
    SetRoundMode(Mode);
    WriteLn(Bits(Sum(1, 1e-20)), ' ', Bits(Sum(1, -1)), ' ', Bits(Root(2)), ' ', Bits(Narrow(Sum(1, 1e-9))), ' ',
      Bits(Widen(9007199254740993)), ' ', Nearest(2.5), ' ', Nearest(-2.5));
  end;
  SetRoundMode(rmNearest);
  for Way := 1 to 6 do
    try
      Unused(Way, 1e300);
      WriteLn(Way, ' passes');
    except
      on EMathError do WriteLn(Way, ' raises');
    end;
end.
