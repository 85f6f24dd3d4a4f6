{ Arithmetic on Doubles for processors without it, rounded and flagged as IEEE 754 says.

  A finite number is taken apart into an exponent and a significand, and stands for Significand * 2^(Exponent - 1085). }

const
  GuardBits = 10;
  LeadingOne = QWord(1) shl DoubleFractionBits;
  FractionMask = LeadingOne - 1;
  TopExponent = 2047;
  QuietBit = LeadingOne shr 1;

function FieldOf(X: QWord): LongInt; inline;
begin
  Result := DWord(X shr 32) shl 1 shr 21;
end;

function IsSpecial(X: QWord): Boolean; inline;
begin
  Result := FieldOf(X) = TopExponent;
end;

function IsNotANumber(X: QWord): Boolean; inline;
begin
  Result := X and not SignBit > InfinityBits;
end;

{ The bits that drop out leave their trace in the lowest. }
function ShiftSticky(X: QWord; Count: LongInt): QWord; inline;
begin
  if Count > 62 then
    Exit(Ord(X <> 0));
  Result := X shr Count;
  Result := Result or QWord(Ord(Result shl Count <> X));
end;

{ Bit 62 is the highest of the significand. }
function RoundAndPack(Sign: QWord; Exponent: LongInt; Significand: QWord): QWord;
const
  GuardMask = 1 shl GuardBits - 1;
begin
  if Exponent <= 0 then
  begin
    Significand := ShiftSticky(Significand, 1 - Exponent);
    Exponent := 1;
    RaiseFlags(UnderflowFlag * Ord(Significand and GuardMask <> 0));
  end;
  if DWord(Significand) and GuardMask <> 0 then
    Inc(Significand, RoundingIncrement(Sign <> 0, DWord(Significand), GuardBits));
  if Exponent + LongInt(Significand shr 63) >= TopExponent then
    Exit(Sign or (InfinityBits - Overflowed(Sign <> 0)));
  { The leading one, and a carry out of it, add to the exponent. }
  Result := Sign or (QWord(DWord(Exponent - 1)) shl DoubleFractionBits + Significand shr GuardBits);
end;

{ The sum of two numbers that cancel. }
function Cancelled: QWord;
begin
  Result := QWord(Ord(SoftControl and RoundingBits = RoundsDown)) shl 63;
end;

{ The significand is below 2^63. }
function NormalizeAndPack(Sign: QWord; Exponent: LongInt; Significand: QWord): QWord;
var
  Count: LongInt;
begin
  if Significand = 0 then
    Exit(0);
  Count := LongInt(LeadingZeros64(Significand)) - 1;
  Result := RoundAndPack(Sign, Exponent - Count, Significand shl Count);
end;

{ Gives the 53 bits of a finite number that is not zero, with the highest set. }
function TakeApart(X: QWord; out Exponent: LongInt): QWord; inline;
begin
  Exponent := FieldOf(X);
  Result := X and FractionMask;
  if Exponent <> 0 then
    Exit(Result or LeadingOne);
  Exponent := 1;
  repeat
    Result := Result shl 1;
    Dec(Exponent);
  until Result >= LeadingOne;
end;

function IsSignaling(X: QWord): Boolean;
begin
  Result := IsNotANumber(X) and (X and QuietBit = 0);
end;

{ The NaN that an operation gives: one of its operands if it can. }
function NaNOf(X, Y: QWord): QWord;
begin
  if IsSignaling(X) or IsSignaling(Y) or not (IsNotANumber(X) or IsNotANumber(Y)) then
    RaiseFlags(InvalidFlag);
  if IsNotANumber(X) then
    Result := X or QuietBit
  else if IsNotANumber(Y) then
    Result := Y or QuietBit
  else
    Result := InfinityBits or QuietBit;
end;

function SoftAdd(X, Y: QWord): QWord; [public, alias: 'pxx.fadd'];
var
  A, B: QWord;
  Exponent, Lesser: LongInt;
begin
  if X shl 1 < Y shl 1 then
  begin
    A := X;
    X := Y;
    Y := A;
  end;
  if IsSpecial(X) and (IsNotANumber(X) or (X xor Y = SignBit)) then
    Exit(NaNOf(X, Y));
  if X xor Y = SignBit then
    Exit(Cancelled);
  if IsSpecial(X) or (Y shl 1 = 0) then
    Exit(X);
  A := TakeApart(X, Exponent) shl GuardBits;
  B := TakeApart(Y, Lesser) shl GuardBits;
  B := ShiftSticky(B, Exponent - Lesser);
  if Int64(X xor Y) >= 0 then
    Inc(A, B)
  else
    Dec(A, B);
  if Int64(A) < 0 then
    Result := RoundAndPack(X and SignBit, Exponent + 1, A shr 1 or A and 1)
  else if Int64(A shl 1) < 0 then
    Result := RoundAndPack(X and SignBit, Exponent, A)
  else if Int64(A shl 2) < 0 then
    Result := RoundAndPack(X and SignBit, Exponent - 1, A shl 1)
  else
    Result := NormalizeAndPack(X and SignBit, Exponent, A);
end;

function SoftSubtract(X, Y: QWord): QWord; [public, alias: 'pxx.fsub'];
begin
  if not IsNotANumber(Y) then
    Y := Y xor SignBit;
  Result := SoftAdd(X, Y);
end;

function UpperProduct(X, Y: QWord): QWord; external name 'ir.mulhu';

function SoftMultiply(X, Y: QWord): QWord; [public, alias: 'pxx.fmul'];
var
  Sign, Upper: QWord;
  Exponent, Other: LongInt;
  HasZero: Boolean;
begin
  Sign := (X xor Y) and SignBit;
  HasZero := (X shl 1 = 0) or (Y shl 1 = 0);
  if IsSpecial(X) or IsSpecial(Y) then
    if HasZero or IsNotANumber(X) or IsNotANumber(Y) then
      Exit(NaNOf(X, Y))
    else
      Exit(Sign or InfinityBits);
  if HasZero then
    Exit(Sign);
  X := TakeApart(X, Exponent) shl GuardBits;
  Y := TakeApart(Y, Other) shl (GuardBits + 1);
  Upper := UpperProduct(X, Y) or QWord(Ord(X * Y <> 0));
  Inc(Exponent, Other - DoubleBias);
  if Int64(Upper shl 1) < 0 then
    Result := RoundAndPack(Sign, Exponent + 1, Upper)
  else
    Result := RoundAndPack(Sign, Exponent, Upper shl 1);
end;

function SoftDivide(X, Y: QWord): QWord; [public, alias: 'pxx.fdiv'];
const
  DigitBits = 28;
  Ignored = 22;  { bits of the divisor, when a digit is estimated }
var
  Sign, Quotient: QWord;
  Exponent, Other, Step: LongInt;
  Digit: DWord;
begin
  Sign := (X xor Y) and SignBit;
  if IsNotANumber(X) or IsNotANumber(Y) or IsSpecial(X) and IsSpecial(Y) or ((X or Y) shl 1 = 0) then
    Exit(NaNOf(X, Y));
  if IsSpecial(X) or (Y shl 1 = 0) then
  begin
    RaiseFlags(ZeroDivideFlag * Ord(not IsSpecial(X)));
    Exit(Sign or InfinityBits);
  end;
  if IsSpecial(Y) or (X shl 1 = 0) then
    Exit(Sign);
  X := TakeApart(X, Exponent);
  Y := TakeApart(Y, Other);
  if X < Y then
  begin
    X := X shl 1;
    Dec(Exponent);
  end;
  Dec(X, Y);
  Quotient := 1;
  for Step := 1 to 2 do
  begin
    Digit := DivideToWord(X shl (DigitBits - Ignored), DWord(Y shr Ignored) + 1);
    X := X shl DigitBits - Y * Digit;
    while X >= Y do
    begin
      Dec(X, Y);
      Inc(Digit);
    end;
    Quotient := Quotient shl DigitBits or Digit;
  end;
  Result := RoundAndPack(Sign, Exponent - Other + DoubleBias, Quotient shl (62 - 2 * DigitBits) or QWord(Ord(X <> 0)));
end;

function SoftSquareRoot(X: QWord): QWord; [public, alias: 'pxx.fsqrt'];
var
  Twice, Bit: QWord;
  Exponent: LongInt;
begin
  if (X shl 1 = 0) or (X = InfinityBits) then
    Exit(X);
  if X > InfinityBits then
    Exit(NaNOf(X, X));
  X := TakeApart(X, Exponent) shl 2;
  if not Odd(Exponent) then
    X := X shl 1;
  { Twice is two times the root so far, and X what its square leaves, scaled up with each bit. }
  Twice := 0;
  Bit := LeadingOne shl 2;
  repeat
    if X >= Twice + Bit then
    begin
      Dec(X, Twice + Bit);
      Inc(Twice, Bit shl 1);
    end;
    X := X shl 1;
    Bit := Bit shr 1;
  until Bit = 0;
  Result := RoundAndPack(0, SarLongInt(Exponent + DoubleBias, 1), Twice shl (GuardBits - 3) or QWord(Ord(X <> 0)));
end;

{ -1, 0 or 1, and 1 if there is a NaN. }
function SoftCompare(X, Y: QWord): LongInt; [public, alias: 'pxx.fcmp'];
begin
  if IsNotANumber(X) or IsNotANumber(Y) then
    Exit(1);
  if (X = Y) or ((X or Y) shl 1 = 0) then
    Exit(0);
  if (Int64(X) < Int64(Y)) <> (Int64(X and Y) < 0) then
    Exit(-1);
  Result := 1;
end;

function SoftFromInteger(N: Int64): QWord; [public, alias: 'pxx.itod'];
const
  OfOne = DoubleBias + 62;
begin
  if N = Low(Int64) then
    Exit(RoundAndPack(SignBit, OfOne + 1, SignBit shr 1));
  Result := NormalizeAndPack(QWord(N) and SignBit, OfOne, Abs(N));
end;

const
  ExtraFractionBits = DoubleFractionBits - SingleFractionBits;
  ExtraMask = 1 shl ExtraFractionBits - 1;
  SingleInfinityBits = $7F800000;

function SoftWiden(X: DWord): QWord; [public, alias: 'pxx.stod'];
var
  Magnitude: DWord;
begin
  Result := QWord(X shr 31) shl 63;
  Magnitude := X shl 1 shr 1;
  if Magnitude >= SingleInfinityBits then
    Result := Result or InfinityBits or QWord(Magnitude) shl ExtraFractionBits or QuietBit * Ord(Magnitude > SingleInfinityBits)
  else if Magnitude >= 1 shl SingleFractionBits then
    Result := Result or (QWord(Magnitude) shl ExtraFractionBits + QWord(DoubleBias - SingleBias) shl DoubleFractionBits)
  else if Magnitude <> 0 then
    Result := NormalizeAndPack(Result, DoubleBias + 62 + 1 - SingleBias - SingleFractionBits, Magnitude);
end;

function SoftNarrow(X: QWord): DWord; [public, alias: 'pxx.dtos'];
var
  Exponent: LongInt;
  Significand: QWord;
begin
  Result := DWord(X shr 63) shl 31;
  if IsSpecial(X) then
  begin
    if IsNotANumber(X) then
      X := NaNOf(X, X);
    Exit(Result or SingleInfinityBits or DWord((X and FractionMask) shr ExtraFractionBits));
  end;
  if X shl 1 = 0 then
    Exit;
  Significand := TakeApart(X, Exponent);
  Dec(Exponent, DoubleBias - SingleBias);
  if Exponent <= 0 then
  begin
    Significand := ShiftSticky(Significand, 1 - Exponent);
    Exponent := 1;
    RaiseFlags(UnderflowFlag * Ord(Significand and ExtraMask <> 0));
  end;
  if DWord(Significand) and ExtraMask <> 0 then
    Inc(Significand, RoundingIncrement(Result <> 0, DWord(Significand), ExtraFractionBits));
  if Exponent + LongInt(Significand shr (DoubleFractionBits + 1)) > 2 * SingleBias then
    Exit(Result or (SingleInfinityBits - Overflowed(Result <> 0)));
  Result := Result or (DWord(Exponent - 1) shl SingleFractionBits + DWord(Significand shr ExtraFractionBits));
end;
