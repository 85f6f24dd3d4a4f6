{ Reals with 64 bits of precision, rounded as the x87 does. They hold what Currency and Comp give within an expression. }

type
  { Mantissa * 2^Exponent. The mantissa's top bit is set unless it is 0. An infinity or a NaN has its Double's bits there. }
  TLongReal = record
    Mantissa: QWord;
    Exponent: LongInt;
    Negative, IsFinite: Boolean;
  end;

const
  HalfUnit = QWord(1) shl 63;

function ProductAbove64(X, Y: QWord): QWord; external name 'ir.mulhu';

{ Divides Upper * 2^64 + Lower, and leaves the remainder in Upper. The divisor is above Upper, and has its top bit set. }
function DivideDoubleWord(var Upper: QWord; Lower, Divisor: QWord): QWord;
var
  Digit, Rest, Next: QWord;
  Step: LongInt;
begin
  Result := 0;
  for Step := 1 to 2 do
  begin
    Next := Lower shr 32;
    Lower := Lower shl 32;
    Digit := Upper div Hi(Divisor);
    Rest := Upper - Digit * Hi(Divisor);
    while (Hi(Rest) = 0) and ((Hi(Digit) <> 0) or (Digit * Lo(Divisor) > Rest shl 32 or Next)) do
    begin
      Dec(Digit);
      Inc(Rest, Hi(Divisor));
    end;
    Upper := Upper shl 32 or Next - Digit * Divisor;
    Result := Result shl 32 or Digit;
  end;
end;

function rtLongReal(Mantissa: QWord; Exponent: LongInt; Negative: Boolean): TLongReal; inline;
begin
  Result.Mantissa := Mantissa;
  Result.Exponent := Exponent;
  Result.Negative := Negative;
  Result.IsFinite := True;
end;

{ The nearest to (Upper + Lower / 2^64) * 2^Exponent. }
function RoundedLong(Upper, Lower: QWord; Exponent: LongInt; Negative: Boolean): TLongReal;
var
  Gap: LongInt;
begin
  if (Upper = 0) and (Lower <> 0) then
    Exit(RoundedLong(Lower, 0, Exponent - 64, Negative));
  if (Upper <> 0) and (Upper < HalfUnit) then
  begin
    Gap := 63 - BsrQWord(Upper);
    Upper := Upper shl Gap or Lower shr (64 - Gap);
    Lower := Lower shl Gap;
    Dec(Exponent, Gap);
  end;
  if Lower or Upper and 1 > HalfUnit then
  begin
    Inc(Upper);
    if Upper = 0 then
      Exit(rtLongReal(HalfUnit, Exponent + 1, Negative));
  end;
  Result := rtLongReal(Upper, Exponent, Negative);
end;

function rtLongOfInt(N: Int64): TLongReal;
begin
  Result := RoundedLong(QWord(Abs(N)), 0, 0, N < 0);
end;

function rtLongOfUInt(N: QWord): TLongReal;
begin
  Result := RoundedLong(N, 0, 0, False);
end;

function rtLongOfReal(X: Double): TLongReal;
var
  Parts: TDoubleRec absolute X;
begin
  Result := RoundedLong(Parts.Frac or QWord(Parts.Exp <> 0) shl DoubleFractionBits, 0,
    Larger(Parts.Exp, 1) - DoubleBias - DoubleFractionBits, Parts.Sign);
  if Parts.Exponent > DoubleBias then
  begin
    Result.Mantissa := Parts.Data;
    Result.IsFinite := False;
  end;
end;

function rtLongToReal(const X: TLongReal): Double;
const
  Farthest = 2 * DoubleBias - 2;
var
  Exponent: LongInt;
begin
  if not X.IsFinite then
    Exit(FromBits(X.Mantissa));
  { The processor rounds, and traps if the exponent is out of range. }
  Exponent := Larger(Smaller(X.Exponent, Farthest), -Farthest);
  Result := X.Mantissa;
  Result := Result * PowerOfTwo(Exponent div 2) * PowerOfTwo(Exponent - Exponent div 2);
  if X.Negative then
    Result := -Result;
end;

function rtLongNegate(const X: TLongReal): TLongReal;
begin
  Result := X;
  Result.Negative := not X.Negative;
  if not X.IsFinite then
    Result.Mantissa := X.Mantissa xor HalfUnit;
end;

function rtLongAbs(const X: TLongReal): TLongReal;
begin
  Result := X;
  if X.Negative then
    Result := rtLongNegate(X);
end;

function rtLongAdd(const A, B: TLongReal): TLongReal;
var
  Upper, Lower: QWord;
  Gap: LongInt;
begin
  if not (A.IsFinite and B.IsFinite) then
    Exit(rtLongOfReal(rtLongToReal(A) + rtLongToReal(B)));
  if B.Mantissa = 0 then
    Exit(A);
  Gap := A.Exponent - B.Exponent;
  if (A.Mantissa = 0) or (Gap < 0) or (Gap = 0) and (A.Mantissa < B.Mantissa) then
    Exit(rtLongAdd(B, A));
  { B in the units of A. The lowest bit stands for all that is dropped. }
  Upper := 0;
  Lower := 1;
  if Gap < 64 then
  begin
    Upper := B.Mantissa shr Gap;
    Lower := B.Mantissa shl (63 - Gap) shl 1;
  end
  else if Gap < 128 then
    Lower := B.Mantissa shr (Gap - 64) or QWord(B.Mantissa shl (127 - Gap) shl 1 <> 0);
  if A.Negative <> B.Negative then
  begin
    Upper := A.Mantissa - Upper - QWord(Lower <> 0);
    Exit(RoundedLong(Upper, 0 - Lower, A.Exponent, A.Negative and (Upper or Lower <> 0)));
  end;
  Inc(Upper, A.Mantissa);
  if Upper < A.Mantissa then
    Result := RoundedLong(HalfUnit or Upper shr 1, Upper shl 63 or Lower shr 1 or Lower and 1, A.Exponent + 1, A.Negative)
  else
    Result := RoundedLong(Upper, Lower, A.Exponent, A.Negative);
end;

function rtLongSubtract(const A, B: TLongReal): TLongReal;
begin
  Result := rtLongAdd(A, rtLongNegate(B));
end;

function rtLongMultiply(const A, B: TLongReal): TLongReal;
begin
  if not (A.IsFinite and B.IsFinite) then
    Exit(rtLongOfReal(rtLongToReal(A) * rtLongToReal(B)));
  Result := RoundedLong(ProductAbove64(A.Mantissa, B.Mantissa), A.Mantissa * B.Mantissa, A.Exponent + B.Exponent + 64,
    A.Negative <> B.Negative);
end;

function rtLongDivide(const A, B: TLongReal): TLongReal;
var
  Quotient, Rest, Fraction: QWord;
  Halving: LongInt;
begin
  if not (A.IsFinite and B.IsFinite) or (B.Mantissa = 0) then
    Exit(rtLongOfReal(rtLongToReal(A) / rtLongToReal(B)));
  Halving := Ord(A.Mantissa >= B.Mantissa);
  Rest := A.Mantissa shr Halving;
  Quotient := DivideDoubleWord(Rest, A.Mantissa shl 63 * QWord(Halving), B.Mantissa);
  { No quotient lies exactly halfway. }
  Fraction := 0;
  if Rest > B.Mantissa - Rest then
    Fraction := High(QWord);
  Result := RoundedLong(Quotient, Fraction, A.Exponent - B.Exponent - 64 + Halving, A.Negative <> B.Negative);
end;

{ Stands to 0 as A does to B. }
function rtLongOrder(const A, B: TLongReal): Double;
var
  Difference: TLongReal;
begin
  if not A.IsFinite and not B.IsFinite and (rtLongToReal(A) = rtLongToReal(B)) then
    Exit(0);
  Difference := rtLongSubtract(A, B);
  Difference.Exponent := 0;
  Result := rtLongToReal(Difference);
end;

function rtLongInt(const X: TLongReal): TLongReal;
begin
  Result := X;
  if X.IsFinite and (X.Exponent <= -64) then
    Result.Mantissa := 0
  else if X.IsFinite and (X.Exponent < 0) then
    Result.Mantissa := X.Mantissa shr -X.Exponent shl -X.Exponent;
end;

function rtLongFrac(const X: TLongReal): TLongReal;
begin
  Result := rtLongSubtract(X, rtLongInt(X));
end;
