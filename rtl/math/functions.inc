{ Powers, logarithms, angles and hyperbolic functions. }

const
  Ln2 = 0.693147180559945309417;
  Ln10 = 2.302585092994045684018;
  { Beyond this, one is lost when it is added to a square. }
  Huge = 1e9;

function WholePower(Base: Float; Exponent: Cardinal): Float;
begin
  Result := 1;
  while Exponent > 0 do
  begin
    if Odd(Exponent) then
      Result := Result * Base;
    Exponent := Exponent shr 1;
    if Exponent > 0 then
      Base := Base * Base;
  end;
end;

function IntPower(Base: Float; const Exponent: Integer): Float;
const
  FewFactors = 8;
begin
  { The errors of many products add up. }
  if (Abs(Int64(Exponent)) > FewFactors) and (Base.SpecialType in [fsPositive, fsNegative]) then
  begin
    Result := Exp(Exponent * Ln(Abs(Base)));
    if (Base < 0) and Odd(Exponent) then
      Result := -Result;
  end
  else if Exponent >= 0 then
    Result := WholePower(Base, Exponent)
  { Dividing last is more exact, if the divisor does not overflow. }
  else if (Abs(Base.Exponent) + 1) * -Int64(Exponent) < 1000 then
    Result := 1 / WholePower(Base, -Exponent)
  else
    Result := WholePower(1 / Base, -Int64(Exponent));
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Base = 0) and (Exponent > 0) then
    Result := 0
  else if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if Exponent = 0.5 then
    Result := Sqrt(Base)
  else
    Result := Exp(Exponent * Ln(Base));
end;

operator **(Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

operator **(Base, Exponent: Int64): Int64;
begin
  if Exponent < 0 then
    Exit(Round(IntPower(Base, Exponent)));
  Result := 1;
  while Exponent > 0 do
  begin
    if Odd(Exponent) then
      Result := Result * Base;
    Base := Base * Base;
    Exponent := Exponent shr 1;
  end;
end;

function Ldexp(X: Float; const P: Integer): Float;
begin
  Result := X * IntPower(2, P div 2) * IntPower(2, P - P div 2);
end;

procedure Frexp(X: Float; var Mantissa: Float; var Exponent: Integer);
begin
  Exponent := 0;
  if X.SpecialType in [fsDenormal, fsNDenormal] then
  begin
    X := Ldexp(X, 64);
    Exponent := -64;
  end;
  if X.SpecialType in [fsPositive, fsNegative] then
  begin
    Inc(Exponent, X.Exponent + 1);
    X.Exp := 1022;
  end;
  Mantissa := X;
end;

{ Exact for the whole powers of Base. }
function Logarithm(Base, LnBase, X: Float): Float;
begin
  Result := Ln(X) / LnBase;
  if not Result.IsNan and (Abs(Result) < 1000) and (Abs(Result - Round(Result)) < 1e-12) and
    (IntPower(Base, Round(Result)) = X) then
    Result := Round(Result);
end;

function Log2(X: Float): Float;
begin
  Result := Logarithm(2, Ln2, X);
end;

function Log10(X: Float): Float;
begin
  Result := Logarithm(10, Ln10, X);
end;

function LogN(N, X: Float): Float;
begin
  Result := Logarithm(N, Ln(N), X);
end;

{ The quotient cancels the rounding error of the sum. }
function LnXP1(X: Float): Float;
var
  Sum: Float;
begin
  Sum := 1 + X;
  if Sum = 1 then
    Result := X
  else
    Result := Ln(Sum) * (X / (Sum - 1));
end;

function ExpMinusOne(X: Float): Float;
var
  E: Float;
begin
  E := Exp(X);
  if E = 1 then
    Result := X
  else if Abs(X) > 1 then
    Result := E - 1
  else
    Result := (E - 1) * X / Ln(E);
end;

function Hypot(X, Y: Float): Float;
var
  Longer: Float;
begin
  Longer := Max(Abs(X), Abs(Y));
  if (Longer = 0) or InRange(Longer, 1e-150, 1e150) then
    Result := Sqrt(X * X + Y * Y)
  else
    Result := Longer * Sqrt(Sqr(X / Longer) + Sqr(Y / Longer));
end;

function DegToRad(Deg: Float): Float;
begin
  Result := Deg * (Pi / 180);
end;

function RadToDeg(Rad: Float): Float;
begin
  Result := Rad * (180 / Pi);
end;

function GradToRad(Grad: Float): Float;
begin
  Result := Grad * (Pi / 200);
end;

function RadToGrad(Rad: Float): Float;
begin
  Result := Rad * (200 / Pi);
end;

function DegToGrad(Deg: Float): Float;
begin
  Result := Deg * 200 / 180;
end;

function GradToDeg(Grad: Float): Float;
begin
  Result := Grad * 180 / 200;
end;

function CycleToRad(Cycle: Float): Float;
begin
  Result := Cycle * (2 * Pi);
end;

function RadToCycle(Rad: Float): Float;
begin
  Result := Rad / (2 * Pi);
end;

function DegNormalize(Deg: Float): Float;
begin
  Result := FMod(Deg, 360) + 360 * Ord(FMod(Deg, 360) < 0);
end;

function Tan(X: Float): Float;
begin
  Result := Sin(X) / Cos(X);
end;

function Cotan(X: Float): Float;
begin
  Result := Cos(X) / Sin(X);
end;

function Cot(X: Float): Float;
begin
  Result := Cotan(X);
end;

function Secant(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Float): Float;
begin
  Result := Secant(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := 1 / Sin(X);
end;

function Csc(X: Float): Float;
begin
  Result := Cosecant(X);
end;

procedure SinCos(Theta: Single; out Sine, Cosine: Single);
begin
  Sine := Sin(Theta);
  Cosine := Cos(Theta);
end;

procedure SinCos(Theta: Double; out Sine, Cosine: Double);
begin
  Sine := Sin(Theta);
  Cosine := Cos(Theta);
end;

function ArcTan2(Y, X: Float): Float;
begin
  if Abs(Y) > Abs(X) then
    Exit(Sign(Y) * (Pi / 2) - ArcTan(X / Y));
  if X = 0 then
    Exit(0);
  Result := ArcTan(Y / X);
  if X < 0 then
    Result := Result + IfThen(Y < 0, -Pi, Pi);
end;

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

function Sinh(X: Float): Float;
begin
  Result := (ExpMinusOne(X) - ExpMinusOne(-X)) / 2;
end;

function Cosh(X: Float): Float;
begin
  Result := (Exp(X) + Exp(-X)) / 2;
end;

function Tanh(X: Float): Float;
begin
  if Abs(X) > 20 then
    Result := Sign(X)
  else
    Result := Sinh(X) / Cosh(X);
end;

function ArcSinh(X: Float): Float;
begin
  if Abs(X) > Huge then
    Result := Sign(X) * (Ln(Abs(X)) + Ln2)
  else
    Result := Sign(X) * LnXP1(Abs(X) + X * X / (1 + Sqrt(1 + X * X)));
end;

function ArcCosh(X: Float): Float;
begin
  if X > Huge then
    Result := Ln(X) + Ln2
  else
    Result := LnXP1(X - 1 + Sqrt((X - 1) * (X + 1)));
end;

function ArcTanh(X: Float): Float;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

function ArSinh(X: Float): Float;
begin
  Result := ArcSinh(X);
end;

function ArCosh(X: Float): Float;
begin
  Result := ArcCosh(X);
end;

function ArTanh(X: Float): Float;
begin
  Result := ArcTanh(X);
end;
