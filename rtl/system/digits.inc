{ Exact conversion between binary and decimal. Nothing here knows a format or rounds a decimal.

  Both directions rest on one operation: scaling a decimal by a power of two. Halving is multiplying by five and
  moving the point, so no digit is ever lost. }

const
  LimbDigits = 9;
  LimbBase = 1000000000;
  MostLimbs = 170;  { for the 767 digits of a Double, or 255 digits scaled into the range of one }

type
  { The number 0.Digits times 10^Point. The first and last digits are not 0, and zero has none. }
  TDecimal = record
    Count, Point: LongInt;
    Digits: array[0..MostLimbs * LimbDigits - 1] of Byte;
  end;

  TLongNumber = record
    Count: LongInt;
    Limbs: array[0..MostLimbs - 1] of LongWord;  { the lowest first }
  end;

function DigitAt(constref D: TDecimal; Index: LongInt): Byte; inline;
begin
  if (Index < 0) or (Index >= D.Count) then
    Exit(0);
  Result := D.Digits[Index];
end;

procedure TrimZeros(var D: TDecimal);
begin
  while (D.Count > 0) and (D.Digits[D.Count - 1] = 0) do
    Dec(D.Count);
end;

procedure MultiplyAndAdd(var N: TLongNumber; Factor: LongWord; Carry: QWord);
var
  I: LongInt = 0;
  Sum: QWord;
begin
  while (I < N.Count) or (Carry <> 0) do
  begin
    Sum := Carry;
    if I < N.Count then
      Inc(Sum, QWord(N.Limbs[I]) * Factor);
    Carry := Sum div LimbBase;
    N.Limbs[I] := Sum - Carry * LimbBase;
    Inc(I);
  end;
  N.Count := I;
end;

{ D becomes N * 2^Twos * 10^Tens. }
procedure ScaleToDecimal(var N: TLongNumber; Twos, Tens: LongInt; out D: TDecimal);
const
  PowersOfFive: array[1..13] of LongWord =
    (5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125);
var
  Step, I, J, Zeros: LongInt;
  Limb: LongWord;
begin
  while Twos <> 0 do
  begin
    Step := Larger(Smaller(Twos, 31), -High(PowersOfFive));
    if Step > 0 then
      MultiplyAndAdd(N, LongWord(1) shl Step, 0)
    else
    begin
      MultiplyAndAdd(N, PowersOfFive[-Step], 0);
      Inc(Tens, Step);
    end;
    Dec(Twos, Step);
  end;
  for I := 0 to N.Count - 1 do
  begin
    Limb := N.Limbs[N.Count - 1 - I];
    for J := LimbDigits - 1 downto 0 do
    begin
      D.Digits[I * LimbDigits + J] := Limb mod 10;
      Limb := Limb div 10;
    end;
  end;
  Zeros := 0;
  while (N.Count > 0) and (D.Digits[Zeros] = 0) do
    Inc(Zeros);
  D.Count := N.Count * LimbDigits - Zeros;
  D.Point := D.Count + Tens;
  rtMove(@D.Digits[0], @D.Digits[Zeros], D.Count);
  TrimZeros(D);
end;

procedure IntegerToDecimal(Value: QWord; Twos, Tens: LongInt; out D: TDecimal);
var
  N: TLongNumber;
begin
  N.Count := 0;
  MultiplyAndAdd(N, 1, Value);
  ScaleToDecimal(N, Twos, Tens, D);
  if Value = 0 then
    D.Point := 1;
end;

{ X is finite, and its sign is left out. }
procedure DoubleToDecimal(X: Double; out D: TDecimal);
var
  Mantissa: QWord;
  Zeros: LongInt;
begin
  Mantissa := WithBitField(BitsOf(X), DoubleFractionBits, 12, Ord(ExponentOf(X) > -DoubleBias));
  if Mantissa = 0 then
  begin
    IntegerToDecimal(0, 0, 0, D);
    Exit;
  end;
  Zeros := TrailingZeros64(Mantissa);
  IntegerToDecimal(Mantissa shr Zeros, Larger(ExponentOf(X), 1 - DoubleBias) - DoubleFractionBits + Zeros, 0, D);
end;

procedure ScaleDecimal(var D: TDecimal; Twos: LongInt);
var
  N: TLongNumber;
  I: LongInt;
begin
  N.Count := (D.Count + LimbDigits - 1) div LimbDigits;
  rtClear(@N.Limbs, N.Count * SizeOf(LongWord));
  for I := 0 to N.Count * LimbDigits - 1 do
    N.Limbs[N.Count - 1 - I div LimbDigits] := N.Limbs[N.Count - 1 - I div LimbDigits] * 10 + DigitAt(D, I);
  ScaleToDecimal(N, Twos, D.Point - N.Count * LimbDigits, D);
end;

function LeadingDigits(constref D: TDecimal; Count: LongInt): QWord;
var
  I: LongInt;
begin
  Result := 0;
  for I := 0 to Count - 1 do
    Result := Result * 10 + DigitAt(D, I);
end;

{ The bits of the nearest number in an IEEE format, ties to even; those of infinity if D is too large. D is spent. }
function DecimalToBits(var D: TDecimal; FractionBits, Bias: LongInt): QWord;
var
  Twos, Exponent, Dropped: LongInt;
  Whole, Infinity: QWord;
begin
  Infinity := QWord(2 * Bias + 1) shl FractionBits;
  if (D.Count = 0) or (D.Point < -330) then
    Exit(0);
  if D.Point > 310 then
    Exit(Infinity);
  { This leaves 57 to 62 bits in the whole part, 3402 / 1024 being about Log2(10). }
  Twos := 61 - SarLongInt(D.Point * 3402, 10);
  ScaleDecimal(D, Twos);
  Whole := LeadingDigits(D, D.Point) or QWord(D.Count > D.Point);
  Exponent := Larger(LongInt(BsrQWord(Whole)) - Twos, 1 - Bias);
  Dropped := Exponent - FractionBits + Twos;
  if Dropped > 63 then
    Exit(0);
  Whole := (Whole + (QWord(1) shl (Dropped - 1) - 1) + BitField(Whole, Dropped, 1)) shr Dropped;
  { The hidden bit adds the last 1 to the exponent, and a carry out of the fraction adds another. }
  Result := QWord(Exponent + Bias - 1) shl FractionBits + Whole;
  if Result > Infinity then
    Result := Infinity;
end;

function DecimalToDouble(var D: TDecimal): Double;
begin
  { Up to 15 digits and the power of ten are both exact, so one operation rounds correctly. }
  if (D.Count <= 15) and (Abs(D.Point - D.Count) <= High(ExactPowersOfTen)) then
    Result := FPower10(Int64(LeadingDigits(D, D.Count)), D.Point - D.Count)
  else
    Result := FromBits(DecimalToBits(D, DoubleFractionBits, DoubleBias));
end;
