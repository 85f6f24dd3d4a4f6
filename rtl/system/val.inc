{ Text as values. Code is 0, or the position at which the text went wrong, and the result is then 0. }

type
  TScanner = record
    Chars: PChar;
    Count, Taken: SizeInt;
  end;

const
  LongestNumber = High(ShortString);

function Scan(Chars: Pointer; Count: SizeInt): TScanner;
begin
  Result.Chars := Chars;
  Result.Count := Count;
  Result.Taken := 0;
end;

{ Gives a null at the end. }
function Peek(constref S: TScanner): Char; inline;
begin
  if S.Taken >= S.Count then
    Exit(#0);
  Result := S.Chars[S.Taken];
end;

{ C is a sign or a capital, and matches the small letter too. }
function Take(var S: TScanner; C: Char): Boolean;
begin
  Result := UpCase(Peek(S)) = C;
  Inc(S.Taken, Ord(Result));
end;

function TakeSign(var S: TScanner): Boolean;
begin
  Result := not Take(S, '+') and Take(S, '-');
end;

function TakeRadix(var S: TScanner): LongWord;
begin
  if (Peek(S) = '0') and (S.Taken + 1 < S.Count) and (UpCase(S.Chars[S.Taken + 1]) = 'X') then
    Inc(S.Taken);
  case Peek(S) of
    '$', 'x', 'X': Result := 16;
    '&': Result := 8;
    '%': Result := 2;
  else
    Exit(10);
  end;
  Inc(S.Taken);
end;

function DigitValue(C: Char): LongWord;
begin
  case C of
    '0'..'9': Result := Ord(C) - Ord('0');
    'A'..'F', 'a'..'f': Result := Ord(UpCase(C)) - Ord('A') + 10;
  else
    Result := High(LongWord);
  end;
end;

{ Size is that of a signed destination, and 0 for an unsigned one. Only the limits of 64 bits are enforced. }
function ParseInteger(S: TScanner; Size: LongInt; out Code: SizeInt): QWord;
var
  Negative: Boolean;
  Radix, Digit: LongWord;
  Limit: QWord = High(QWord);
begin
  Code := LongestNumber + 1;
  if S.Count > LongestNumber then
    Exit(0);
  while Peek(S) in [' ', #9] do
    Inc(S.Taken);
  Negative := TakeSign(S);
  Radix := TakeRadix(S);
  while (Peek(S) = '0') and (S.Taken + 1 < S.Count) and (S.Chars[S.Taken + 1] <> #0) do
    Inc(S.Taken);
  if (Size > 0) and (Radix = 10) then
    Limit := QWord(High(Int64)) + QWord(Negative);
  Result := 0;
  repeat
    Code := S.Taken + 1;
    Digit := DigitValue(Peek(S));
    if (Digit >= Radix) or Negative and (Size = 0) or (Result shr 56 <> 0) and (Result > (Limit - Digit) div Radix) then
      Exit(0);
    Result := Result * Radix + Digit;
    Inc(S.Taken);
  until Peek(S) = #0;
  Code := 0;
  { Digits in another radix may spell the destination's sign bit. }
  if Negative then
    Result := QWord(-Int64(Result))
  else if (Radix <> 10) and (Size in [1, 2, 4]) and (Result shr (8 * Size - 1) = 1) then
    Dec(Result, QWord(1) shl (8 * Size));
end;

function rtValInt(const S: RawByteString; out Code: SizeInt; Size: LongInt): Int64;
begin
  Result := Int64(ParseInteger(Scan(Pointer(S), Length(S)), Size, Code));
end;

function rtValUInt(const S: RawByteString; out Code: SizeInt; Size: LongInt): QWord;
begin
  Result := ParseInteger(Scan(Pointer(S), Length(S)), 0, Code);
end;

procedure TakeDigits(var S: TScanner; var D: TDecimal; InFraction: Boolean);
begin
  while Peek(S) in ['0'..'9'] do
  begin
    if (D.Count > 0) or (Peek(S) <> '0') then
    begin
      D.Digits[D.Count] := DigitValue(Peek(S));
      Inc(D.Count);
      Inc(D.Point, Ord(not InFraction));
    end
    else if InFraction then
      Dec(D.Point);
    Inc(S.Taken);
  end;
end;

function TakeExponent(var S: TScanner): LongInt;
const
  BeyondAnyFormat = 100000;
var
  Negative: Boolean;
begin
  Negative := TakeSign(S);
  Result := 0;
  while Peek(S) in ['0'..'9'] do
  begin
    Result := Smaller(Result * 10 + LongInt(DigitValue(Peek(S))), BeyondAnyFormat);
    Inc(S.Taken);
  end;
  if Negative then
    Result := -Result;
end;

function RestIs(constref S: TScanner; const Name: ShortString): Boolean;
begin
  Result := (S.Count - S.Taken = Length(Name)) and
    (ShortCompareText(ShortFrom(S.Chars + S.Taken, Length(Name)), Name) = 0);
end;

{ Gives fsPositive or fsNegative with the digits in D, or says which other value it is, or gives fsInvalidOp.
  As in FPC, digits may be missing on either side of the point, and after the exponent's sign. }
function ParseReal(S: TScanner; out D: TDecimal; out Code: SizeInt): TFloatSpecial;
var
  Negative, Complete: Boolean;
begin
  Code := LongestNumber + 1;
  if S.Count > LongestNumber then
    Exit(fsInvalidOp);
  Code := 0;
  D.Count := 0;
  D.Point := 0;
  while Peek(S) = ' ' do
    Inc(S.Taken);
  Negative := TakeSign(S);
  if RestIs(S, 'Inf') or RestIs(S, 'NaN') then
    Exit(KindOfFloat(Negative, False, True, Take(S, 'I')));
  Complete := S.Taken < S.Count;
  TakeDigits(S, D, False);
  if Take(S, '.') then
    TakeDigits(S, D, True);
  if Take(S, 'E') then
  begin
    Complete := S.Taken < S.Count;
    Inc(D.Point, TakeExponent(S));
  end;
  TrimZeros(D);
  if Complete and (S.Taken = S.Count) then
    Exit(KindOfFloat(Negative, False, False, False));
  Code := S.Taken + 1;
  Result := fsInvalidOp;
end;

function ParseDouble(const S: TScanner; out Code: SizeInt): Double;
var
  D: TDecimal;
begin
  case ParseReal(S, D, Code) of
    fsPositive: Result := DecimalToDouble(D);
    fsNegative: Result := -DecimalToDouble(D);
    fsInf: Result := FromBits(InfinityBits);
    fsNInf: Result := -FromBits(InfinityBits);
    fsNaN: Result := FromBits(NaNBits);
  else
    Result := 0;
  end;
end;

function ParseSingle(const S: TScanner; out Code: SizeInt): Single;
var
  D: TDecimal;
  Kind: TFloatSpecial;
  Number: TSingleRec;
begin
  Kind := ParseReal(S, D, Code);
  if not (Kind in [fsPositive, fsNegative]) then
    Exit(ParseDouble(S, Code));
  Number.Data := DecimalToBits(D, SingleFractionBits, SingleBias);
  Number.Sign := Kind = fsNegative;
  Result := Number.Value;
end;

{ Whether an amount that lies halfway between Units and the next is rounded up. Both are as near, so fpc decides: it
  rounds the amount to 64 bits, and again after multiplying by 10000 = 16 * 625. What error survives tips the half. }
function HalfGoesUp(Units: QWord): Boolean;
const
  Fives = 625;
  Absorbed = 256;  { half the last place of a product of 73 bits }
var
  Halves: QWord;
  Shift, Rest, I: LongInt;
begin
  Result := Odd(Units);
  Halves := 2 * Units + 1;
  Shift := 63 - BsrQWord(Halves);
  { Here the product has 74 bits, and absorbs any error. }
  if Halves shl Shift < QWord(Fives) shl 54 then
    Exit;
  Rest := Halves mod Fives;
  for I := 1 to Shift + 9 do
    Rest := 2 * Rest mod Fives;
  if (Rest > Absorbed) and (Fives - Rest > Absorbed) then
    Result := 2 * Rest > Fives;
end;

function ParseCurrency(const S: TScanner; out Code: SizeInt): Currency;
var
  D: TDecimal;
  Kind: TFloatSpecial;
  Units: QWord;
  Kept: LongInt;
begin
  Result := 0;
  Kind := ParseReal(S, D, Code);
  if (Kind = fsInvalidOp) or (Kind in [fsPositive, fsNegative]) and (D.Count = 0) then
    Exit;
  Code := S.Count;
  if not (Kind in [fsPositive, fsNegative]) or (D.Point + CurrencyDecimals > CurrencyDigits) then
    Exit;
  Kept := D.Point + CurrencyDecimals;
  if (D.Count = Kept + 1) and (DigitAt(D, Kept) = 5) then
    CutDecimal(D, Kept, HalfGoesUp(LeadingDigits(D, Kept)))
  else
    CutDecimal(D, Kept, DigitAt(D, Kept) >= 5);
  Units := LeadingDigits(D, D.Point + CurrencyDecimals);
  if Units > QWord(High(Int64)) + QWord(Kind = fsNegative) then
    Exit;
  if Kind = fsNegative then
    Units := QWord(-Int64(Units));
  Code := 0;
  Result := PCurrency(@Units)^;
end;

function rtValDouble(const S: RawByteString; out Code: SizeInt): Double;
begin
  Result := ParseDouble(Scan(Pointer(S), Length(S)), Code);
end;

function rtValSingle(const S: RawByteString; out Code: SizeInt): Single;
begin
  Result := ParseSingle(Scan(Pointer(S), Length(S)), Code);
end;

function rtValCurrency(const S: RawByteString; out Code: SizeInt): Currency;
begin
  Result := ParseCurrency(Scan(Pointer(S), Length(S)), Code);
end;

function ParseEnum(S: TScanner; Names: PEnumNames; out Code: SizeInt): SizeInt;
var
  I: SizeInt;
  Attempt: TScanner;
  Name: PShortString;
begin
  while Peek(S) = ' ' do
    Inc(S.Taken);
  Code := S.Taken + 1;
  for I := 0 to Names^.Count - 1 do
  begin
    Name := Names^.Items[I].Name;
    if RestIs(S, Name^) then
    begin
      Code := 0;
      Exit(Names^.Items[I].Value);
    end;
    Attempt := S;
    while (Attempt.Taken - S.Taken < Length(Name^)) and Take(Attempt, UpCase(Name^[Attempt.Taken - S.Taken + 1])) do
      Code := Larger(Code, Attempt.Taken + 1);
  end;
  Result := 0;
end;

function rtValEnum(const S: RawByteString; out Code: SizeInt; Names: Pointer): SizeInt;
begin
  Result := ParseEnum(Scan(Pointer(S), Length(S)), Names, Code);
end;
