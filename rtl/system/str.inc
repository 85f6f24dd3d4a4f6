{ Values as text, in FPC's formats. }

type
  TIntegerDigits = array[0..20] of Char;

  PEnumNames = ^TEnumNames;
  TEnumNames = record
    Count: SizeInt;
    Items: array[0..0] of record
      Value: SizeInt;
      Name: PShortString;
    end;
  end;

const
  DigitNames: array[0..15] of Char = '0123456789ABCDEF';
  BooleanNames: array[Boolean] of string[5] = ('FALSE', 'TRUE');

  DoubleDigits = 17;
  SingleDigits = 10;
  WidenedDigits = 21;
  CurrencyDigits = 19;
  CurrencyDecimals = 4;
  MostDecimals = 216;

function RightAligned(Chars: Pointer; Count, Width: SizeInt): ShortString;
begin
  Result[0] := #0;
  AddRepeated(Result, ' ', Smaller(Width, High(Result)) - Count);
  AddChars(Result, Chars, Count);
end;

function Magnitude(Value: Int64): QWord; inline;
begin
  Result := QWord(Abs(Value));
end;

{ Fills Digits from its end, and gives the number of characters. }
function FormatInteger(Value: QWord; Negative: Boolean; out Digits: TIntegerDigits): SizeInt;
var
  At: SizeInt = Length(Digits);
  Rest: QWord;
begin
  repeat
    Dec(At);
    Rest := Value div 10;
    Digits[At] := Chr(Ord('0') + Byte(Value - Rest * 10));
    Value := Rest;
  until Value = 0;
  if Negative then
  begin
    Dec(At);
    Digits[At] := '-';
  end;
  Result := Length(Digits) - At;
end;

function IntegerText(Value: QWord; Negative: Boolean; Width: LongInt): ShortString;
var
  Digits: TIntegerDigits;
  Count: SizeInt;
begin
  Count := FormatInteger(Value, Negative, Digits);
  Result := RightAligned(@Digits[Length(Digits) - Count], Count, Width);
end;

function rtStrInt(Value: Int64; Width: LongInt): ShortString;
begin
  Result := IntegerText(Magnitude(Value), Value < 0, Width);
end;

function rtStrUInt(Value: QWord; Width: LongInt): ShortString;
begin
  Result := IntegerText(Value, False, Width);
end;

function rtStrBoolean(Value: Boolean; Width: LongInt): ShortString;
begin
  Result := RightAligned(@BooleanNames[Ord(Value) <> 0][1], Length(BooleanNames[Ord(Value) <> 0]), Width);
end;

function EnumName(Value: SizeInt; Names: PEnumNames): PShortString;
var
  I: SizeInt;
begin
  for I := 0 to Names^.Count - 1 do
    if Names^.Items[I].Value = Value then
      Exit(Names^.Items[I].Name);
  Result := nil;
end;

{ Unlike everything else, a name is padded on the right. }
function rtStrEnum(Value: SizeInt; Width: LongInt; Names: Pointer): ShortString;
var
  Name: PShortString;
begin
  Name := EnumName(Value, Names);
  if Name = nil then
    RuntimeError(ErrorInvalidEnum);
  Result := ShortFrom(@Name^[1], Length(Name^));
  AddRepeated(Result, ' ', Width - Length(Result));
end;

function InRadix(Value: QWord; BitsPerDigit: LongInt; Digits: Byte): ShortString;
var
  I: LongInt;
begin
  Result[0] := Chr(Digits);
  for I := Digits downto 1 do
  begin
    Result[I] := DigitNames[BitField(Value, 0, BitsPerDigit)];
    Value := Value shr BitsPerDigit;
  end;
end;

function HexStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InRadix(LongWord(Value), 4, Digits);
end;

function HexStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InRadix(QWord(Value), 4, Digits);
end;

function HexStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InRadix(Value, 4, Digits);
end;

function OctStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InRadix(LongWord(Value), 3, Digits);
end;

function OctStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InRadix(QWord(Value), 3, Digits);
end;

function OctStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InRadix(Value, 3, Digits);
end;

function BinStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InRadix(LongWord(Value), 1, Digits);
end;

function BinStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InRadix(QWord(Value), 1, Digits);
end;

function BinStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InRadix(Value, 1, Digits);
end;

function HexStr(Value: Pointer): ShortString;
begin
  Result := InRadix(PtrUInt(Value), 4, 2 * WordSize);
end;

{ Keeps the first Count digits, which may be none, and adds one to the last if Up. }
procedure CutDecimal(var D: TDecimal; Count: LongInt; Up: Boolean);
begin
  D.Count := Larger(Smaller(D.Count, Count), 0);
  if Up then
  begin
    while (D.Count > 0) and (D.Digits[D.Count - 1] = 9) do
      Dec(D.Count);
    if D.Count = 0 then
    begin
      D.Digits[0] := 0;
      D.Count := 1;
      Inc(D.Point);
    end;
    Inc(D.Digits[D.Count - 1]);
  end;
end;

procedure RoundHalfToEven(var D: TDecimal; Count: LongInt);
begin
  CutDecimal(D, Count, (DigitAt(D, Count) > 5) or
    (DigitAt(D, Count) = 5) and ((D.Count > Count + 1) or Odd(DigitAt(D, Count - 1))));
end;

{ FPC takes a tail such as 4999..9, whose last two digits may be as low as 80, for a half: 1.005 has the digits
  1.0049999999999999, and is written as 1.01. }
function IsAlmostHalf(constref D: TDecimal; First: LongInt): Boolean;
var
  I: LongInt;
begin
  Result := (DigitAt(D, First) = 4) and (First < D.Count - 3) and (D.Digits[D.Count - 2] >= 8);
  for I := First + 1 to D.Count - 3 do
    Result := Result and (D.Digits[I] = 9);
end;

procedure RoundHalfUp(var D: TDecimal; Count: LongInt; IsExact: Boolean);
begin
  CutDecimal(D, Count, (DigitAt(D, Count) >= 5) or not IsExact and IsAlmostHalf(D, Count));
end;

procedure AddChar(var S: ShortString; C: Char); inline;
begin
  Inc(S[0]);
  S[Length(S)] := C;
end;

procedure AddDigits(var S: ShortString; constref D: TDecimal; First, Count: LongInt);
var
  I: LongInt;
begin
  for I := First to First + Count - 1 do
    AddChar(S, DigitNames[DigitAt(D, I)]);
end;

function FixedLength(constref D: TDecimal; Negative: Boolean; Decimals: LongInt): LongInt;
begin
  Result := Ord(Negative) + Larger(D.Point, 1) + Ord(Decimals > 0) + Decimals;
end;

function FixedText(constref D: TDecimal; Negative: Boolean; Width, Decimals: LongInt): ShortString;
begin
  Result := RightAligned(nil, 0, Smaller(Width, High(Result)) - FixedLength(D, Negative, Decimals));
  if Negative then
    AddChar(Result, '-');
  AddDigits(Result, D, Smaller(D.Point - 1, 0), Larger(D.Point, 1));
  if Decimals > 0 then
    AddChar(Result, '.');
  AddDigits(Result, D, D.Point, Decimals);
end;

const
  ScientificMarks = 4;  { the sign, the point, the E and the exponent's sign }

function DigitsForWidth(Width, ExponentDigits: LongInt): LongInt;
begin
  Result := Larger(Smaller(Width, High(ShortString)) - ScientificMarks - ExponentDigits, 2);
end;

function ScientificText(constref D: TDecimal; Negative: Boolean; Width, Digits, ExponentDigits: LongInt): ShortString;
const
  Signs: array[Boolean] of Char = ' -';
  ExponentSigns: array[Boolean] of Char = '+-';
var
  Exponent: TIntegerDigits;
  Count: SizeInt;
begin
  Result := RightAligned(nil, 0, Smaller(Width, High(Result)) - Digits - ScientificMarks - ExponentDigits);
  AddChar(Result, Signs[Negative]);
  AddDigits(Result, D, 0, 1);
  AddChar(Result, '.');
  AddDigits(Result, D, 1, Digits - 1);
  AddChar(Result, 'E');
  AddChar(Result, ExponentSigns[D.Point < 1]);
  Count := FormatInteger(Abs(D.Point - 1), False, Exponent);
  AddRepeated(Result, '0', ExponentDigits - Count);
  AddChars(Result, @Exponent[Length(Exponent) - Count], Count);
end;

function NonFiniteText(X: Double; Width: LongInt): ShortString;
begin
  if IsNaN(X) then
    Result := RightAligned(PChar('Nan'), 3, Width)
  else if IsNegative(X) then
    Result := RightAligned(PChar('-Inf'), 4, Width)
  else
    Result := RightAligned(PChar('+Inf'), 4, Width);
end;

{ To IsAlmostHalf, the zeros that end a whole number count as digits. }
procedure KeepWholeZeros(var D: TDecimal; Precision: LongInt);
begin
  while D.Count < Smaller(D.Point, Precision) do
  begin
    D.Digits[D.Count] := 0;
    Inc(D.Count);
  end;
end;

{ The digits past Precision are written as zeros. }
function RoundedText(var D: TDecimal; Negative: Boolean; Width, Decimals, Precision, ExponentDigits: LongInt): ShortString;
begin
  KeepWholeZeros(D, Precision);
  RoundHalfToEven(D, Precision);
  Decimals := Smaller(Decimals, MostDecimals);
  if (Decimals >= 0) and (FixedLength(D, Negative, Decimals) <= High(Result)) then
  begin
    RoundHalfUp(D, D.Point + Decimals, False);
    Exit(FixedText(D, Negative, Width, Decimals));
  end;
  Precision := Smaller(Precision, DigitsForWidth(Width, ExponentDigits));
  RoundHalfUp(D, Precision, False);
  Result := ScientificText(D, Negative, Width, Precision, ExponentDigits);
end;

function FloatText(X: Double; Width, Decimals, Precision, ExponentDigits: LongInt): ShortString;
var
  D: TDecimal;
begin
  if Width <= NoWidth then
    Width := Ord((Decimals < 0) or (ExponentOf(X) > DoubleBias)) * (Precision + ScientificMarks + ExponentDigits);
  if ExponentOf(X) > DoubleBias then
    Exit(NonFiniteText(X, Width));
  DoubleToDecimal(X, D);
  Result := RoundedText(D, IsNegative(X), Width, Decimals, Precision, ExponentDigits);
end;

{ For SysUtils: Str of the value as an 80-bit real, through which fpc's Format and its kin pass every number. }
function WidenedText(Value: Double; Width, Decimals: LongInt): ShortString; [public, alias: 'pxx.text.widened'];
begin
  Result := FloatText(Value, Width, Decimals, WidenedDigits, 4);
end;

function WholeText(Value: Int64; Width, Decimals: LongInt): ShortString; [public, alias: 'pxx.text.whole'];
var
  D: TDecimal;
begin
  IntegerToDecimal(Magnitude(Value), 0, 0, D);
  Result := RoundedText(D, Value < 0, Width, Decimals, CurrencyDigits, 4);
end;

function rtStrDouble(Value: Double; Width, Decimals: LongInt): ShortString;
begin
  Result := FloatText(Value, Width, Decimals, DoubleDigits, 3);
end;

function rtStrSingle(Value: Single; Width, Decimals: LongInt): ShortString;
begin
  Result := FloatText(Value, Width, Decimals, SingleDigits, 2);
end;

function rtStrCurrency(Value: Currency; Width, Decimals: LongInt): ShortString;
var
  Units: Int64 absolute Value;
  D: TDecimal;
  Digits: LongInt = CurrencyDigits;
begin
  IntegerToDecimal(Magnitude(Units), 0, -CurrencyDecimals, D);
  if Decimals >= 0 then
  begin
    Decimals := Smaller(Decimals, MostDecimals);
    RoundHalfUp(D, D.Point + Decimals, True);
    Exit(FixedText(D, Units < 0, Width, Decimals));
  end;
  if Width > NoWidth then
    Digits := DigitsForWidth(Width, 2);
  RoundHalfUp(D, Digits, True);
  Result := ScientificText(D, Units < 0, Width, Digits, 2);
end;
