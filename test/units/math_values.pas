{ Math and Types. }
program MathValues;
{$mode objfpc}{$H+}
uses SysUtils, Math, Types;

const
  Samples: array[0..5] of Double = (0.001, 0.3, 0.875, -0.6, 2.5, -17.25);

procedure Show(const Values: array of Double);
var
  X: Double;
begin
  for X in Values do
    Write(FloatToStrF(X, ffGeneral, 12, 0), ' ');
  WriteLn;
end;

var
  X, Zero: Double;
  Mantissa: Float;
  Exponent: Integer;
  R: TRect;
begin
  for X in Samples do
  begin
    Show([Tan(X), ArcTan2(X, -1), ArcTan2(1, X), Sinh(X), Cosh(X), Tanh(X), ArcSinh(X), Hypot(X, 2), DegToRad(X)]);
    Show([Ceil(X), Floor(X), Sign(X), RoundTo(X, -1), SimpleRoundTo(X, 0), IntPower(X, -3), Power(3, X)]);
    if Abs(X) < 1 then
      Show([ArcSin(X), ArcCos(X), ArcTanh(X), LnXP1(X), Log2(Abs(X)), Log10(Abs(X)), ArcCosh(2 + X)]);
    Frexp(X, Mantissa, Exponent);
    Show([Mantissa, Exponent, Ldexp(Mantissa, Exponent)]);
  end;
  Show([Sum(Samples), Mean(Samples), StdDev(Samples), PopnVariance(Samples), MinValue(Samples), Norm(Samples)]);
  Show([Payment(0.01, 12, 1000, 0, ptEndOfPeriod), FutureValue(0.05, 10, -100, 0, ptStartOfPeriod)]);
  WriteLn(Min(1, 2), Max(Int64(3), 2), EnsureRange(9, 1, 5), InRange(1, 2, 3), IfThen(False, 1, 2), 2 ** 10);
  WriteLn(SameValue(Samples[1], Samples[0], 0.5), CompareValue(1, 2), IsNan(NaN), Floor(Log2(1024)), Log10(100) = 2);
  SetExceptionMask(GetExceptionMask + [exZeroDivide]);
  Zero := 0;
  WriteLn(IsInfinite(1 / Zero));
  R := Bounds(1, 2, 10, 20) * Rect(5, 0, 30, 8);
  WriteLn(R.Left, ' ', R.Width, ' ', R.Height, ' ', PtInRect(R, Point(5, 8)), ' ', R.CenterPoint.X);
end.
