{ The mathematics that the C library shares. A TSum is its Pair: a result with about 66 good bits. }

{$if not declared(ExpInParts)}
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

{ A * Cos(T + TError) + B * Sin(T + TError) for a small T. }
function RotatedInParts(constref A, B: TSum; T, TError: Double; out Error: Double): Double;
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
    Result := RotatedInParts(Cosines[Index], Sines[Index], -T, -Angle[Tail], Error)
  else
    Result := RotatedInParts(Sines[Index], Cosines[Index], T, Angle[Tail], Error);
  if Quarters and 2 <> 0 then
  begin
    Result := -Result;
    Error := -Error;
  end;
end;

{$endif}

procedure Normalize(Large, Small: Double; out Sum: TSum); inline;
var
  Error: Double;
begin
  Sum[Head] := AddSmallerExactly(Large, Small, Error);
  Sum[Tail] := Error;
end;

procedure ProductForC(A, B: Double; out Product: TSum); [public, alias: '__pxx_product'];
begin
  Product[Head] := MultiplyExactly(A, B, Product[Tail]);
end;

function ExpForC(X, XError: Double; out Sum: TSum): LongInt; [public, alias: '__pxx_exp'];
var
  Error: Double;
begin
  X := ExpInParts(X, XError, Error, Result);
  Normalize(X, Error, Sum);
end;

procedure LnForC(X: Double; out Sum: TSum); [public, alias: '__pxx_log'];
var
  Error: Double;
begin
  X := LnInParts(X, Error);
  Normalize(X, Error, Sum);
end;

procedure SineForC(X: Double; Quarters: LongInt; out Sum: TSum); [public, alias: '__pxx_sine'];
var
  Error: Double;
begin
  X := SineInParts(X, Quarters, Error);
  Normalize(X, Error, Sum);
end;

procedure AngleForC(Y, X: Double; out Sum: TSum); [public, alias: '__pxx_angle'];
var
  Error: Double;
begin
  X := AngleOfSlope(Y, X, Error);
  Normalize(X, Error, Sum);
end;

function ArcTanForC(X: Double): Double; [public, alias: '__pxx_atan'];
begin
  Result := ArcTan(X);
end;

{ Blocks of memory. }

procedure MoveForC(Dest, Source: Pointer; Size: SizeInt); [public, alias: '__pxx_move'];
begin
  rtMove(Dest, Source, Size);
end;

procedure FillForC(Dest: Pointer; Size: SizeInt; Value: LongInt); [public, alias: '__pxx_fill'];
begin
  FillByte(Dest^, Size, Byte(Value));
end;

function IndexForC(Block: Pointer; Size: SizeInt; Value: LongInt): SizeInt; [public, alias: '__pxx_index'];
begin
  Result := IndexByte(Block^, Size, Byte(Value));
end;

function CompareForC(A, B: Pointer; Size: SizeInt): SizeInt; [public, alias: '__pxx_compare'];
begin
  Result := CompareByte(A^, B^, Size);
end;
