{ The bits of floating-point numbers. }

const
  DoubleFractionBits = 52;
  DoubleExponentBits = 11;
  DoubleBias = 1023;
  SingleFractionBits = 23;
  SingleExponentBits = 8;
  SingleBias = 127;
  SignBit = QWord($8000000000000000);
  InfinityBits = QWord($7FF0000000000000);
  NaNBits = QWord($FFF8000000000000);

function BitsOf(X: Double): QWord; external name 'ir.bitcast';
function FromBits(Bits: QWord): Double; external name 'ir.bitcast';

function BitField(Bits: QWord; First, Count: LongInt): QWord; inline;
begin
  Result := Bits shr First and (QWord(1) shl Count - 1);
end;

function WithBitField(Bits: QWord; First, Count: LongInt; Value: QWord): QWord;
begin
  Result := Bits xor BitField(Bits shr First xor Value, 0, Count) shl First;
end;

{ Without its bias: 1024 for infinities and NaNs, and -1023 for zeros and denormals. }
function ExponentOf(X: Double): LongInt; inline;
begin
  Result := LongInt(BitField(BitsOf(X), DoubleFractionBits, DoubleExponentBits)) - DoubleBias;
end;

function IsNegative(X: Double): Boolean; inline;
begin
  Result := Int64(BitsOf(X)) < 0;
end;

function IsNaN(X: Double): Boolean; inline;
begin
  Result := BitsOf(Abs(X)) > InfinityBits;
end;

function PowerOfTwo(Exponent: LongInt): Double; inline;
begin
  Result := FromBits(QWord(Exponent + DoubleBias) shl DoubleFractionBits);
end;

function Int(X: ValReal): ValReal;
begin
  if ExponentOf(X) >= DoubleFractionBits then
    Exit(X);
  Result := Trunc(X);
  Result := FromBits(BitsOf(Result) or BitsOf(X) and SignBit);
end;

function FractionOf(X: Double): Double;
begin
  if ExponentOf(X) < DoubleFractionBits then
    Result := X - Trunc(X)
  else
    Result := X - X;
end;

function Frac(X: ValReal): ValReal;
begin
  Result := FractionOf(X);
end;

function Real2Double(const R: Real48): Double;
const
  Bias = 129;
  FractionBits = 39;
var
  Bits: QWord = 0;
  Number: TDoubleRec;
begin
  if R[0] = 0 then
    Exit(0);
  Move(R[1], Bits, 5);
  Number.Data := Bits shl (DoubleFractionBits - FractionBits);
  Number.Exp := R[0] - Bias + DoubleBias;
  Number.Sign := R[5] >= $80;
  Result := Number.Value;
end;

function KindOfFloat(Negative, LeastExponent, GreatestExponent, NoFraction: Boolean): TFloatSpecial;
begin
  if GreatestExponent and not NoFraction then
    Exit(fsNaN);
  if GreatestExponent then
    Result := fsInf
  else if not LeastExponent then
    Result := fsPositive
  else if NoFraction then
    Result := fsZero
  else
    Result := fsDenormal;
  if Negative then
    Inc(Result);
end;

function TDoubleRec.GetSign: Boolean;
begin
  Result := BitField(Data, 63, 1) <> 0;
end;

procedure TDoubleRec.SetSign(Negative: Boolean);
begin
  Data := WithBitField(Data, 63, 1, Ord(Negative));
end;

function TDoubleRec.GetExp: QWord;
begin
  Result := BitField(Data, DoubleFractionBits, DoubleExponentBits);
end;

procedure TDoubleRec.SetExp(Bits: QWord);
begin
  Data := WithBitField(Data, DoubleFractionBits, DoubleExponentBits, Bits);
end;

function TDoubleRec.GetFrac: QWord;
begin
  Result := BitField(Data, 0, DoubleFractionBits);
end;

procedure TDoubleRec.SetFrac(Bits: QWord);
begin
  Data := WithBitField(Data, 0, DoubleFractionBits, Bits);
end;

function TDoubleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := WithBitField(Frac, DoubleFractionBits, 1,
    Ord(IncludeHiddenBit and (SpecialType in [fsPositive, fsNegative])));
end;

function TDoubleRec.Fraction: ValReal;
begin
  Result := FractionOf(Value);
end;

function TDoubleRec.Exponent: LongInt;
begin
  Result := LongInt(Exp) - DoubleBias;
end;

function TDoubleRec.SpecialType: TFloatSpecial;
begin
  Result := KindOfFloat(Sign, Exp = 0, Exponent > DoubleBias, Frac = 0);
end;

procedure TDoubleRec.BuildUp(ASign: Boolean; AMantissa: QWord; AExponent: LongInt);
begin
  Sign := ASign;
  Frac := AMantissa;
  Exp := 0;
  if (AMantissa <> 0) or (AExponent <> 0) then
    Exp := AExponent + DoubleBias;
end;

function TSingleRec.GetSign: Boolean;
begin
  Result := BitField(Data, 31, 1) <> 0;
end;

procedure TSingleRec.SetSign(Negative: Boolean);
begin
  Data := WithBitField(Data, 31, 1, Ord(Negative));
end;

function TSingleRec.GetExp: QWord;
begin
  Result := BitField(Data, SingleFractionBits, SingleExponentBits);
end;

procedure TSingleRec.SetExp(Bits: QWord);
begin
  Data := WithBitField(Data, SingleFractionBits, SingleExponentBits, Bits);
end;

function TSingleRec.GetFrac: QWord;
begin
  Result := BitField(Data, 0, SingleFractionBits);
end;

procedure TSingleRec.SetFrac(Bits: QWord);
begin
  Data := WithBitField(Data, 0, SingleFractionBits, Bits);
end;

function TSingleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := WithBitField(Frac, SingleFractionBits, 1,
    Ord(IncludeHiddenBit and (SpecialType in [fsPositive, fsNegative])));
end;

function TSingleRec.Fraction: ValReal;
begin
  Result := FractionOf(Value);
end;

function TSingleRec.Exponent: LongInt;
begin
  Result := LongInt(Exp) - SingleBias;
end;

function TSingleRec.SpecialType: TFloatSpecial;
begin
  Result := KindOfFloat(Sign, Exp = 0, Exponent > SingleBias, Frac = 0);
end;

procedure TSingleRec.BuildUp(ASign: Boolean; AMantissa: QWord; AExponent: LongInt);
begin
  Sign := ASign;
  Frac := AMantissa;
  Exp := 0;
  if (AMantissa <> 0) or (AExponent <> 0) then
    Exp := AExponent + SingleBias;
end;
