{ What generated code calls on every processor but x86: block moves, and the conversions of C's long double. }

procedure MoveBlock(Dest, Source: Pointer; Size: SizeInt); [public, alias: 'pxx.move'];
begin
  rtMove(Dest, Source, Size);
end;

procedure ClearBlock(Dest: Pointer; Size: SizeInt); [public, alias: 'pxx.clear'];
begin
  FillChar(Dest^, Size, 0);
end;

const
  QuadBias = 16383;
  QuadTopExponent = $7FFF;
  QuadUpperBits = 48;  { of the fraction, beside the exponent }
  QuadLowerBits = DoubleFractionBits - QuadUpperBits;  { those of a Double's that are not }

type
  { IEEE's binary128. }
  TQuad = record
    Lower, Upper: QWord;
  end;

procedure WidenToQuad(out Q: TQuad; constref Bits: QWord); [public, alias: 'pxx.widen'];
var
  Exponent: LongInt;
  Fraction: QWord;
begin
  Exponent := ExponentOf(FromBits(Bits));
  Fraction := BitField(Bits, 0, DoubleFractionBits);
  if Exponent > DoubleBias then
    Exponent := QuadTopExponent - QuadBias
  else if Bits shl 1 = 0 then
    Exponent := -QuadBias
  else if Exponent = -DoubleBias then
  begin
    Inc(Exponent);
    repeat
      Fraction := Fraction shl 1;
      Dec(Exponent);
    until Odd(Fraction shr DoubleFractionBits);
  end;
  Q.Upper := Bits and SignBit or QWord(Exponent + QuadBias) shl QuadUpperBits or BitField(Fraction, QuadLowerBits, QuadUpperBits);
  Q.Lower := Fraction shl (64 - QuadLowerBits);
end;

procedure NarrowFromQuad(out Bits: QWord; constref Q: TQuad); [public, alias: 'pxx.narrow'];
const
  Guard = 10;
var
  Exponent: LongInt;
  Significand: QWord;
begin
  Exponent := LongInt(BitField(Q.Upper, QuadUpperBits, 15)) - QuadBias + DoubleBias;
  Significand := BitField(Q.Upper, 0, QuadUpperBits) shl (QuadLowerBits + Guard) or Q.Lower shr (64 - QuadLowerBits - Guard) or
    QWord(Ord(Q.Lower shl (QuadLowerBits + Guard) <> 0));
  Bits := Q.Upper and SignBit;
  if (Exponent = QuadTopExponent - QuadBias + DoubleBias) and (Significand <> 0) then
    Bits := Bits or NaNBits and not SignBit or Significand shr Guard
  else if Exponent > 2 * DoubleBias then
    Bits := Bits or InfinityBits
  else if Exponent >= -DoubleFractionBits then
  begin
    Significand := Significand or SignBit shr 1;
    while Exponent <= 0 do
    begin
      Significand := Significand shr 1 or Significand and 1;
      Inc(Exponent);
    end;
    Inc(Significand, 1 shl (Guard - 1) - 1 + Significand shr Guard and 1);
    Bits := Bits or (QWord(Exponent - 1) shl DoubleFractionBits + Significand shr Guard);
  end;
end;
