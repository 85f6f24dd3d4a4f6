{ Currency and Comp, as counts of units. }

const
  CurrencyScale = 10000;

{ What does not fit is an invalid operation, as on the x87. Where that is masked, the result is the least number. }
function FixedOverflow: Int64;
const
  InvalidMask = $80;
begin
  Result := Low(Int64);
{$if defined(CPUX86_64) or defined(CPUI386)}
  if GetMXCSR and InvalidMask = 0 then
{$endif}
    RuntimeErrorAt(ErrorInvalidFloat, ReturnAddress, FrameAddress);
end;

function rtFixedAdd(A, B: Int64): Int64; inline;
begin
  Result := A + B;
  if (A xor Result) and (B xor Result) < 0 then
    Result := FixedOverflow;
end;

function rtFixedSubtract(A, B: Int64): Int64; inline;
begin
  Result := A - B;
  if (A xor B) and (A xor Result) < 0 then
    Result := FixedOverflow;
end;

function SignedProductAbove64(X, Y: Int64): Int64; external name 'ir.mulhs';

function rtFixedMultiply(A, B: Int64): Int64; inline;
begin
  Result := A * B;
  if SignedProductAbove64(A, B) <> SarInt64(Result, 63) then
    Result := FixedOverflow;
end;

{ Rounds Whole + Fraction / 2^64 in the current mode. The processor does that, on the last bit and a stand-in for the fraction. }
function RoundedUnits(Whole, Fraction: QWord; Negative: Boolean): Int64;
const
  Signs: array[Boolean] of Double = (0.25, -0.25);
var
  Quarters: LongInt;
begin
  Quarters := 4 * (Whole and 1) + Ord(Fraction <> 0) + Ord(Fraction >= HalfUnit) + Ord(Fraction > HalfUnit);
  if Whole > HalfUnit then
    Exit(FixedOverflow);
  Whole := Whole and not QWord(1) + QWord(Abs(Round(Quarters * Signs[Negative])));
  if Whole >= HalfUnit + QWord(Negative) then
    Exit(FixedOverflow);
  Result := Int64(Whole);
  if Negative then
    Result := -Result;
end;

function rtLongRound(const X: TLongReal): Int64;
var
  Places: LongInt;
begin
  Places := -X.Exponent;
  if X.IsFinite and (X.Mantissa = 0) then
    Result := 0
  else if not X.IsFinite or (Places < 0) then
    Result := FixedOverflow
  else if Places < 64 then
    Result := RoundedUnits(X.Mantissa shr Places, X.Mantissa shl (63 - Places) shl 1, X.Negative)
  else if Places = 64 then
    Result := RoundedUnits(0, X.Mantissa, X.Negative)
  else
    Result := RoundedUnits(0, 1, X.Negative);
end;

function rtFixedOfReal(Units: Double): Int64; inline;
const
  Limit: Double = 9223372036854775808.0;
begin
  if Abs(Units) < Limit then
    Result := Round(Units)
  else
    Result := rtLongRound(rtLongOfReal(Units));
end;

{ Rounds the exact value of A * B / Divisor. }
function ScaledUnits(A, B, Divisor: Int64; out IsHalfway: Boolean): Int64;
var
  Upper, Lower, By, Quotient, Fraction: QWord;
  Gap: LongInt;
begin
  IsHalfway := False;
  Upper := ProductAbove64(QWord(Abs(A)), QWord(Abs(B)));
  Lower := QWord(Abs(A)) * QWord(Abs(B));
  By := QWord(Abs(Divisor));
  if Upper >= By then
    Exit(FixedOverflow);
  if Upper = 0 then
  begin
    Quotient := Lower div By;
    Upper := Lower - Quotient * By;
  end
  else
  begin
    Gap := 63 - BsrQWord(By);
    Upper := Upper shl Gap or Lower shr (63 - Gap) shr 1;
    By := By shl Gap;
    Quotient := DivideDoubleWord(Upper, Lower shl Gap, By);
  end;
  IsHalfway := Upper = By - Upper;
  Fraction := QWord(Upper >= By - Upper) shl 63 or QWord((Upper <> 0) and not IsHalfway);
  Result := RoundedUnits(Quotient, Fraction, (A xor B xor Divisor) < 0);
end;

function rtCurrencyMultiply(A, B: Int64): Int64;
var
  IsHalfway: Boolean;
begin
  Result := ScaledUnits(A, B, CurrencyScale, IsHalfway);
end;

{ A / B, where B counts so many units to 1. Where two results are as near, fpc's steps choose. }
function rtCurrencyDivide(A, B, Scale: Int64): Int64;
const
  LargestTrusted = Int64(1) shl 60;
var
  ByFpcsSteps: Boolean = True;
begin
  if B <> 0 then
  begin
    Result := ScaledUnits(A, Scale, B, ByFpcsSteps);
    ByFpcsSteps := ByFpcsSteps and (Abs(Result) < LargestTrusted);
  end;
  if ByFpcsSteps then
    Result := rtLongRound(rtLongMultiply(rtLongDivide(rtLongOfInt(A),
      rtLongMultiply(rtLongOfInt(B), rtLongOfInt(CurrencyScale div Scale))), rtLongOfInt(CurrencyScale)));
end;

function rtCurrencyToReal(Units: Int64): Double; inline;
const
  Exactly = Int64(1) shl (DoubleFractionBits + 1);
begin
  if QWord(Units + Exactly) <= 2 * Exactly then
    Result := Units / CurrencyScale
  else
    Result := rtLongToReal(rtLongDivide(rtLongOfInt(Units), rtLongOfInt(CurrencyScale)));
end;

function rtStrLong(const Value: TLongReal; Width, Decimals, Precision: LongInt): ShortString;
const
  ExponentDigits = 4;
var
  D: TDecimal;
begin
  if not Value.IsFinite or (Abs(Value.Exponent) > DoubleBias) then
    Exit(FloatText(rtLongToReal(Value), Width, Decimals, Precision, ExponentDigits));
  if Width <= NoWidth then
    Width := Ord(Decimals < 0) * (Precision + ScientificMarks + ExponentDigits);
  IntegerToDecimal(Value.Mantissa, Value.Exponent, 0, D);
  Result := RoundedText(D, Value.Negative, Width, Decimals, Precision, ExponentDigits);
end;

function ParseComp(const S: TScanner; out Code: SizeInt): Comp;
var
  D: TDecimal;
  Kind: TFloatSpecial;
  Units: Int64 absolute Result;
begin
  Units := 0;
  Kind := ParseReal(S, D, Code);
  if (Kind = fsInvalidOp) or (Kind in [fsPositive, fsNegative]) and (D.Count = 0) then
    Exit;
  if not (Kind in [fsPositive, fsNegative]) or (D.Point > CurrencyDigits) then
    Units := FixedOverflow
  else
  begin
    RoundHalfToEven(D, D.Point);
    Units := RoundedUnits(LeadingDigits(D, D.Point), 0, Kind = fsNegative);
  end;
end;

function rtValComp(const S: RawByteString; out Code: SizeInt): Comp;
begin
  Result := ParseComp(Scan(Pointer(S), Length(S)), Code);
end;
