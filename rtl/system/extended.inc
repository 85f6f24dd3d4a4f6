{ Between Double and the x87's 80 bits. }

const
  ExtendedBias = 16383;
  WiderFractionBits = 11;

function TExtended80Rec.GetSign: Boolean;
begin
  Result := _Exp > $7FFF;
end;

function TExtended80Rec.GetExp: QWord;
begin
  Result := _Exp and $7FFF;
end;

function TExtended80Rec.Exponent: LongInt;
begin
  Result := LongInt(Exp) - ExtendedBias;
end;

class operator TExtended80Rec.Explicit(Value: Double): TExtended80Rec;
var
  Narrow: TDoubleRec absolute Value;
  Gap: LongInt;
begin
  Result.Frac := Narrow.Frac shl WiderFractionBits or QWord(Narrow.Exp <> 0) shl 63;
  Result._Exp := Narrow.Exponent + ExtendedBias;
  if Result.Frac = 0 then
    Result._Exp := 0
  else if Narrow.Exponent > DoubleBias then
    Result._Exp := $7FFF
  else if Narrow.Exp = 0 then
  begin
    Gap := 63 - BsrQWord(Result.Frac);
    Result.Frac := Result.Frac shl Gap;
    Dec(Result._Exp, Gap - 1);
  end;
  Inc(Result._Exp, $8000 * Ord(Narrow.Sign));
end;

{ Rounds to the nearest. A carry out of the fraction goes into the exponent, as it should. }
class operator TExtended80Rec.Explicit(const Wide: TExtended80Rec): Double;
var
  Narrow: TDoubleRec absolute Result;
  Field, Dropped: LongInt;
  Rest: QWord;
begin
  Field := Wide.Exponent + DoubleBias;
  Dropped := WiderFractionBits;
  if Field < 1 then
  begin
    Inc(Dropped, 1 - Field);
    Field := 1;
  end;
  Narrow.Data := 0;
  if Field > 2 * DoubleBias then
  begin
    Narrow.Exp := 2 * DoubleBias + 1;
    Narrow.Frac := QWord((Wide.Exp = $7FFF) and (Wide.Frac shl 1 <> 0)) shl (DoubleFractionBits - 1);
  end
  else if (Dropped < 64) and (Wide.Frac <> 0) then
  begin
    Narrow.Data := QWord(Field - 1) shl DoubleFractionBits + Wide.Frac shr Dropped;
    Rest := Wide.Frac shl (64 - Dropped) or Narrow.Data and 1;
    Inc(Narrow.Data, Ord(Rest > QWord(1) shl 63));
  end;
  Narrow.Sign := Wide.Sign;
end;
