{ Exp, Ln, Sin, Cos and ArcTan.

  Each reduces its argument to a small distance from an entry of a table, and sums a short Taylor series there. The
  leading terms are carried exactly, as pairs of Doubles, so the one rounding that matters is the last. }

{ These give the rounded result, and leave what the rounding lost in Error. }
function AddExactly(A, B: Double; out Error: Double): Double; inline;
var
  ShareOfB: Double;
begin
  Result := A + B;
  ShareOfB := Result - A;
  Error := (A - (Result - ShareOfB)) + (B - ShareOfB);
end;

function AddSmallerExactly(Large, Small: Double; out Error: Double): Double; inline;
begin
  Result := Large + Small;
  Error := Small - (Result - Large);
end;

{ The leading 26 bits of X. }
function UpperHalf(X: Double): Double; inline;
var
  Spread: Double;
begin
  Spread := X * 134217729.0;
  Result := Spread - (Spread - X);
end;

function MultiplyExactly(A, B: Double; out Error: Double): Double;
var
  UpperA, UpperB: Double;
begin
  UpperA := UpperHalf(A);
  UpperB := UpperHalf(B);
  Result := A * B;
  Error := UpperA * UpperB - Result + UpperA * (B - UpperB) + (A - UpperA) * UpperB + (A - UpperA) * (B - UpperB);
end;

{ Unlike Round, this does not depend on the rounding mode. X is not negative. }
function Nearest(X: Double): LongInt; inline;
begin
  Result := Trunc(X + 0.5);
end;

{ Exp(X + XError) is (Result + Error) * 2^Twos, for X within 1000 of zero. }
function ExpInParts(X, XError: Double; out Error: Double; out Twos: LongInt): Double; inline;
const
  Offset = 65536;  { makes every count of steps positive }
var
  Steps: LongInt;
  Reduced, Correction, R, Upper, Series: Double;
  Entry: ^TSum;
begin
  Steps := Nearest(X * 46.16624130844683 + Offset) - Offset;  { of Ln(2) / 32 }
  Reduced := X - Steps * (LnTwo[Head] * 0.03125);
  Correction := Steps * (LnTwo[Tail] * 0.03125) - XError;
  R := Reduced - Correction;
  Upper := UpperHalf(R);
  Series := R * R * (0.5 + R * (1 / 6) + R * R * (1 / 24 + R * (1 / 120) + R * R * (1 / 720 + R * (1 / 5040))));
  Entry := @Exponentials[Steps and 31];
  Result := AddSmallerExactly(Entry^[Head], Entry^[Head] * Upper, Error);
  Error := Error + Entry^[Tail] * (1 + R + Series) + Entry^[Head] * (Reduced - Upper - Correction + Series);
  Twos := SarLongInt(Steps, 5);
end;

function Exp(X: ValReal): ValReal;
const
  OverflowsAndUnderflows = 750.0;
var
  Twos: LongInt;
  Error: Double;
begin
  if ExponentOf(X) > DoubleBias then
  begin
    if IsNegative(X) and not IsNaN(X) then
      Exit(0);
    Exit(X);
  end;
  if X > OverflowsAndUnderflows then
    X := OverflowsAndUnderflows
  else if X < -OverflowsAndUnderflows then
    Exit(0);
  Result := ExpInParts(X, 0, Error, Twos);
  Result := Result + Error;
  if Abs(Twos) < DoubleBias then
    Result := Result * PowerOfTwo(Twos)
  else
    Result := Result * PowerOfTwo(Twos div 2) * PowerOfTwo(Twos - Twos div 2);
end;

{ For all that is not a positive, normal number. The operations are there to trap, if traps are on. }
function UnusualLn(X: Double): Double;
begin
  if IsNaN(X) or (BitsOf(X) = InfinityBits) then
    Result := X
  else if X = 0 then
    Result := -1 / Abs(X)
  else
    Result := Sqrt(X);
end;

{ X is positive and finite. }
function LnInParts(X: Double; out Error: Double): Double; inline;
var
  Twos, Index: LongInt;
  Scaled, Upper, R, RError, Square, Series, SecondError: Double;
  Inverse: Single;
begin
  Twos := 0;
  if ExponentOf(X) = -DoubleBias then
  begin
    X := X * PowerOfTwo(64);
    Twos := -64;
  end;
  { Scaled lies between 0.75 and 1.5. }
  Index := ExponentOf(X) + LongInt(BitField(BitsOf(X), DoubleFractionBits - 1, 1));
  Scaled := FromBits(BitsOf(X) - QWord(Int64(Index) shl DoubleFractionBits));
  Inc(Twos, Index);
  Index := Nearest(Scaled * 64);
  Inverse := Index;
  Inverse := 64 / Inverse;
  Upper := UpperHalf(Scaled);
  R := AddExactly(Upper * Inverse - 1, (Scaled - Upper) * Inverse, RError);
  Square := R * R;
  Series := Square * (R * (1 / 3 - R * 0.25 + Square * (0.2 - R * (1 / 6)) +
    Square * Square * (1 / 7 - R * 0.125 + Square * (1 / 9 - R * 0.1))));
  { The term R^2 / 2 is too large to be left to the series. }
  Upper := UpperHalf(R);
  Series := Series - 0.5 * (R - Upper) * (R + Upper) + RError * (1 - R);
  R := AddSmallerExactly(R, -0.5 * Upper * Upper, SecondError);
  Result := AddExactly(Twos * LnTwo[Head] + Logarithms[Index, Head], R, Error);
  Error := Error + SecondError + Series + (Twos * LnTwo[Tail] + Logarithms[Index, Tail]);
end;

function Ln(X: ValReal): ValReal;
var
  Error: Double;
begin
  if BitsOf(X) - 1 >= InfinityBits - 1 then
    Exit(UnusualLn(X));
  Result := LnInParts(X, Error);
  Result := Result + Error;
end;

{ Exp(Exponent * Ln(Base)), rounded once. }
function rtPower(Base, Exponent: Double): Double;
const
  Moderate = 700;
var
  Logarithm, Product, Error, ProductError: Double;
  Twos: LongInt;
begin
  if (BitsOf(Base) - 1 >= InfinityBits - 1) or (ExponentOf(Exponent) > 64) then
    Product := Exponent * Ln(Base)
  else
  begin
    Logarithm := LnInParts(Base, Error);
    Logarithm := AddSmallerExactly(Logarithm, Error, Error);
    Product := MultiplyExactly(Exponent, Logarithm, ProductError);
    if Abs(Product) < Moderate then
    begin
      Result := ExpInParts(Product, ProductError + Exponent * Error, Error, Twos);
      Exit((Result + Error) * PowerOfTwo(Twos));
    end;
  end;
  Result := Exp(Product);
end;

{ The two reductions write X, which is positive, as Result quarter turns and Angle, at most Pi / 4 either way. }
function ReduceModerateAngle(X: Double; out Angle: TSum): LongInt;
var
  First, Second, Error: Double;
begin
  Result := Nearest(X * 0.6366197723675814);
  X := AddExactly(X - Result * HalfPiPieces[0], -Result * HalfPiPieces[1], First);
  X := AddExactly(X, -Result * HalfPiPieces[2], Second);
  Angle[Head] := AddSmallerExactly(X, First + Second - Result * HalfPiPieces[3], Error);
  Angle[Tail] := Error;
end;

{ Multiplies by just those bits of 2 / Pi that affect the last two bits of the product's whole part, and its fraction. }
function ReduceHugeAngle(X: Double; out Angle: TSum): LongInt;
const
  Words = 7;
var
  Product: array[0..Words - 1] of LongWord;  { the highest word first; the binary point follows two bits }
  First, I: LongInt;
  Mantissa, Window, Partial: QWord;
  Carry: QWord = 0;
  Turns, TurnsError, Error: Double;
begin
  Mantissa := WithBitField(BitsOf(X), DoubleFractionBits, 12, 1);
  First := ExponentOf(X) - DoubleFractionBits - 2 + 64;
  for I := Words - 1 downto 0 do
  begin
    Window := QWord(TwoOverPi[First shr 5 + I]) shl 32 or TwoOverPi[First shr 5 + I + 1];
    Window := Window shl (First and 31) shr 32;
    Partial := Window * LongWord(Mantissa) + LongWord(Carry);
    Product[I] := LongWord(Partial);
    Carry := Carry shr 32 + Partial shr 32 + Window * (Mantissa shr 32);
  end;
  Result := (Product[0] shr 29 + 1) shr 1;
  Turns := SarLongInt(LongInt(Product[0] shl 2), 2) * PowerOfTwo(-30);
  TurnsError := 0;
  for I := 1 to Words - 2 do
  begin
    Turns := AddExactly(Turns, Product[I] * PowerOfTwo(-30 - 32 * I), Error);
    TurnsError := TurnsError + Error;
  end;
  X := MultiplyExactly(Turns, HalfPi[Head], Error);
  Angle[Head] := AddSmallerExactly(X, Error + Turns * HalfPi[Tail] + TurnsError * HalfPi[Head], TurnsError);
  Angle[Tail] := TurnsError;
end;

{ A * Cos(T + TError) + B * Sin(T + TError) for a small T. }
function Rotated(constref A, B: TSum; T, TError: Double; out Error: Double): Double;
var
  Upper, Square, CosLessOne, SinLessT: Double;
begin
  Upper := UpperHalf(T);
  Square := T * T;
  CosLessOne := Square * (-0.5 + Square * (1 / 24 - Square * (1 / 720 - Square * (1 / 40320)))) - T * TError;
  SinLessT := T * Square * (-1 / 6 + Square * (1 / 120 - Square * (1 / 5040))) + TError;
  Result := AddSmallerExactly(A[Head], B[Head] * Upper, Error);
  Error := Error + A[Tail] + B[Head] * (T - Upper) + B[Tail] * T +
    (B[Head] + B[Tail]) * SinLessT + (A[Head] + A[Tail]) * CosLessOne;
end;

{ The sine of X, which is positive and finite, plus some quarter turns. }
function SineInParts(X: Double; Quarters: LongInt; out Error: Double): Double; inline;
var
  Angle: TSum;
  Index: LongInt;
  T: Double;
begin
  if ExponentOf(X) < 20 then
    Inc(Quarters, ReduceModerateAngle(X, Angle))
  else
    Inc(Quarters, ReduceHugeAngle(X, Angle));
  if IsNegative(Angle[Head]) then
  begin
    Angle[Tail] := -Angle[Tail];
    Quarters := 2 - Quarters;
  end;
  Index := Nearest(Abs(Angle[Head]) * 32);
  T := Abs(Angle[Head]) - Index * 0.03125;
  if Odd(Quarters) then
    Result := Rotated(Cosines[Index], Sines[Index], -T, -Angle[Tail], Error)
  else
    Result := Rotated(Sines[Index], Cosines[Index], T, Angle[Tail], Error);
  if Quarters and 2 <> 0 then
  begin
    Result := -Result;
    Error := -Error;
  end;
end;

function Sine(X: Double; Quarters: LongInt): Double;
var
  Error: Double;
begin
  if ExponentOf(X) > DoubleBias then
    Exit(X - X);
  Result := SineInParts(X, Quarters, Error);
  Result := Result + Error;
end;

const
  NegligibleAngle = -28;  { the exponent below which Sin(X) and ArcTan(X) round to X }

function Sin(X: ValReal): ValReal;
begin
  if ExponentOf(X) < NegligibleAngle then
    Exit(X);
  Result := Sine(Abs(X), 2 * Ord(IsNegative(X)));
end;

function Cos(X: ValReal): ValReal;
begin
  Result := Sine(Abs(X), 1);
end;

{ The angle of the point (X, Y), where 0 < Y <= X, less that of the nearest slope C in the table, has the tangent
  (Y - C * X) / (X + C * Y). C has four bits, so its products with halves of X and Y are exact. }
function AngleOfSlope(Y, X: Double; out Error: Double): Double;
var
  Index: LongInt;
  C, Rise, RiseRest, Run, RunRest, T, TError, Square: Double;
begin
  Index := Nearest(16 * Y / X);
  C := Index * 0.0625;
  Rise := AddExactly(Y - C * UpperHalf(X), -C * (X - UpperHalf(X)), RiseRest);
  Run := AddSmallerExactly(X, C * UpperHalf(Y), RunRest);
  Run := AddSmallerExactly(Run, RunRest + C * (Y - UpperHalf(Y)), Error);
  RunRest := Error;
  T := Rise / Run;
  TError := Rise - MultiplyExactly(T, Run, Error);
  TError := (TError - Error + RiseRest - T * RunRest) / Run;
  Square := T * T;
  Result := AddSmallerExactly(ArcTangents[Index, Head], T, Error);
  Error := Error + ArcTangents[Index, Tail] + TError * (1 - Square) +
    T * Square * (-1 / 3 + Square * (0.2 - Square * (1 / 7 - Square * (1 / 9 - Square * (1 / 11)))));
end;

function ArcTan(X: ValReal): ValReal;
var
  Error, SecondError: Double;
begin
  if (ExponentOf(X) < NegligibleAngle) or IsNaN(X) then
    Exit(X);
  if ExponentOf(X) > 60 then
    Result := HalfPi[Head]
  else if ExponentOf(X) < 0 then
  begin
    Result := AngleOfSlope(Abs(X), 1, Error);
    Result := Result + Error;
  end
  else
  begin
    Result := AddSmallerExactly(HalfPi[Head], -AngleOfSlope(1, Abs(X), Error), SecondError);
    Result := Result + (SecondError + HalfPi[Tail] - Error);
  end;
  if IsNegative(X) then
    Result := -Result;
end;

const
  ExactPowersOfTen: array[0..22] of Double = (1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12,
    1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22);

function FPower10(X: Extended; Power: LongInt): Extended;
var
  Step: LongInt;
begin
  Result := X;
  Power := Larger(Smaller(Power, 700), -700);
  while Power <> 0 do
  begin
    Step := Larger(Smaller(Power, High(ExactPowersOfTen)), -High(ExactPowersOfTen));
    if Step > 0 then
      Result := Result * ExactPowersOfTen[Step]
    else
      Result := Result / ExactPowersOfTen[-Step];
    Dec(Power, Step);
  end;
end;
