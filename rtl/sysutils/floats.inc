{ Real numbers to and from text. Str makes the digits, so they are rounded as Write rounds them. }

const
  DoubleDigits = 17;
  DefaultPrecision = 15;
  MaxDecimals = 18;

type
  { A real of any type. The type decides how many digits it has, and so what counts as a half: the Double nearest to
    2.675 is rounded up, but as an Extended, which shows the digits 2.67499999999999982236, it is rounded down. }
  TReal = record
    case Kind: TFloatValue of
      fvCurrency: (AsCurrency: Currency);
      fvSingle: (AsSingle: Single);
      fvComp: (AsWhole: Int64);
      fvDouble, fvExtended: (AsDouble: Double);
  end;

  { The value is 0.Digits times ten to the power Point. The digits of Nan and Inf are their names. }
  TDecimal = record
    Negative, Finite: Boolean;
    Point: Integer;
    Digits: ShortString;
  end;

function WidenedText(Value: Double; Width, Decimals: LongInt): ShortString; external name 'pxx.text.widened';
function WholeText(Value: Int64; Width, Decimals: LongInt): ShortString; external name 'pxx.text.whole';

function RealOf(Value: Double): TReal;
begin
  Result.Kind := fvDouble;
  Result.AsDouble := Value;
end;

function RealOf(Value: Single): TReal;
begin
  Result.Kind := fvSingle;
  Result.AsSingle := Value;
end;

function RealOf(Value: Currency): TReal;
begin
  Result.Kind := fvCurrency;
  Result.AsCurrency := Value;
end;

function RealAt(const Value; Kind: TFloatValue): TReal;
begin
  case Kind of
    fvCurrency: Result := RealOf(Currency(Value));
    fvSingle: Result := RealOf(Single(Value));
    fvComp: Result.AsWhole := Int64(Value);
    fvExtended: Result.AsDouble := Extended(Value);
  else
    Exit(RealOf(Double(Value)));
  end;
  Result.Kind := Kind;
end;

function StrOf(const Value: TReal; Width, Decimals: Integer): ShortString;
begin
  case Value.Kind of
    fvCurrency: Str(Value.AsCurrency: Width: Decimals, Result);
    fvSingle: Str(Value.AsSingle: Width: Decimals, Result);
    fvComp: Result := WholeText(Value.AsWhole, Width, Decimals);
    fvExtended: Result := WidenedText(Value.AsDouble, Width, Decimals);
  else
    Str(Value.AsDouble: Width: Decimals, Result);
  end;
end;

{ Gives Precision digits, but at least two and no more than the type has. }
function DecimalOf(const Value: TReal; Precision: Integer): TDecimal;
const
  { What Str writes besides the digits: two signs, the point, the E and the exponent. }
  Marks: array[TFloatValue] of Byte = (8, 6, 6, 7, 7, 8);
var
  S: ShortString;
  I, Mark: Integer;
begin
  S := StrOf(Value, Precision + Marks[Value.Kind], -1);
  Mark := Pos('E', S);
  Result.Finite := Mark > 0;
  Result.Negative := Pos('-', S) in [1..Mark - 1];
  Result.Point := 0;
  Result.Digits := '';
  if not Result.Finite then
    Result.Digits := Trim(S)
  else
  begin
    Result.Point := StrToInt(Copy(S, Mark + 1, High(S))) + 1;
    for I := 1 to Mark - 1 do
      if S[I] in ['0'..'9'] then
        Result.Digits := Result.Digits + S[I];
  end;
end;

procedure DropTrailingZeros(var D: TDecimal);
begin
  while (D.Digits <> '') and (D.Digits[Length(D.Digits)] = '0') do
    Dec(D.Digits[0]);
end;

{ Rounds halves away from zero. }
procedure KeepDigits(var D: TDecimal; Count: Integer);
var
  Up: Boolean;
begin
  if Count < Length(D.Digits) then
  begin
    Up := (Count >= 0) and (D.Digits[Count + 1] >= '5');
    while Up and (Count > 0) and (D.Digits[Count] = '9') do
      Dec(Count);
    SetLength(D.Digits, Larger(Count, 0));
    if Up and (Count > 0) then
      Inc(D.Digits[Count])
    else if Up then
    begin
      D.Digits := '1';
      Inc(D.Point);
    end;
  end;
  DropTrailingZeros(D);
end;

function WithPoint(const Digits: string; Point: Integer; Separator: Char): string;
begin
  if Point <= 0 then
    Result := '0' + Separator + StringOfChar('0', -Point) + Digits
  else if Point >= Length(Digits) then
    Result := Digits + StringOfChar('0', Point - Length(Digits))
  else
    Result := Copy(Digits, 1, Point) + Separator + Copy(Digits, Point + 1, MaxInt);
end;

function GeneralText(const Value: TReal; Precision: Integer; Separator: Char): string;
var
  D: TDecimal;
begin
  D := DecimalOf(Value, Precision);
  if not D.Finite then
    Exit(D.Digits);
  Precision := Length(D.Digits);
  DropTrailingZeros(D);
  if D.Digits = '' then
    Exit('0');
  if (D.Point > -5) and (D.Point <= Precision) then
    Result := WithPoint(D.Digits, D.Point, Separator)
  else
    Result := WithPoint(D.Digits, 1, Separator) + 'E' + IntToStr(D.Point - 1);
  if D.Negative then
    Result := '-' + Result;
end;

function ExponentText(const Value: TReal; Precision, ExponentDigits: Integer; Separator: Char): string;
var
  D: TDecimal;
begin
  D := DecimalOf(Value, Precision);
  if not D.Finite then
    Exit(D.Digits);
  Result := WithPoint(D.Digits, 1, Separator);
  if D.Negative and (D.Digits[1] <> '0') then
    Result := '-' + Result;
  if (D.Point <> 1) or (ExponentDigits > 0) then
    Result := Result + BoolToStr(D.Point > 0, 'E+', 'E-') + ZeroPadded(Abs(D.Point - 1), Smaller(ExponentDigits, 4));
end;

function FixedText(const Value: TReal; Decimals: Integer; Separator, Thousands: Char): string;
var
  Point: Integer;
begin
  if Decimals < 0 then
    Decimals := 2;
  Decimals := Smaller(Decimals, MaxDecimals);
  Result := TrimLeft(StrOf(Value, 0, Decimals));
  if not (Result[Length(Result)] in ['0'..'9']) then
    Exit;
  Point := Pos('.', Result);
  if Point > 0 then
    Result[Point] := Separator
  else
    Point := Length(Result) + 1;
  while (Thousands <> #0) and (Point > 4) and (Result[Point - 4] <> '-') do
  begin
    Dec(Point, 3);
    Insert(Thousands, Result, Point);
  end;
end;

function WithoutSignOfZero(const Amount: string): string;
begin
  Result := Amount;
  if (Result[1] = '-') and (LastDelimiter('123456789I', Result) = 0) then
    Delete(Result, 1, 1);
end;

function MoneyText(const Value: TReal; Decimals: Integer; const Settings: TFormatSettings): string;
const
  Positive: array[0..3] of string = ('$1', '1$', '$ 1', '1 $');
  Negative: array[0..15] of string = ('($1)', '-$1', '$-1', '$1-', '(1$)', '-1$', '1-$', '1$-', '-1 $', '-$ 1', '1 $-',
    '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');
var
  Amount, Pattern: string;
  C: Char;
begin
  if Decimals < 0 then
    Decimals := Settings.CurrencyDecimals;
  Amount := FixedText(Value, Decimals, Settings.DecimalSeparator, Settings.ThousandSeparator);
  if Decimals > 0 then
    Amount := WithoutSignOfZero(Amount);
  Pattern := Positive[Settings.CurrencyFormat and 3];
  if Amount[1] = '-' then
  begin
    Delete(Amount, 1, 1);
    Pattern := Negative[Settings.NegCurrFormat and 15];
  end;
  Result := '';
  for C in Pattern do
    case C of
      '1': Result := Result + Amount;
      '$': Result := Result + Settings.CurrencyString;
    else
      Result := Result + C;
    end;
end;

function RealText(const Value: TReal; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  if (Format = ffGeneral) and (Value.Kind = fvCurrency) then
  begin
    if (Precision < 0) or (Precision > 19) then
      Precision := 19;
  end
  else if (Precision < 0) or (Precision > DoubleDigits) then
    Precision := DoubleDigits;
  case Format of
    ffGeneral: Result := GeneralText(Value, Precision, Settings.DecimalSeparator);
    ffExponent: Result := ExponentText(Value, Precision, Digits, Settings.DecimalSeparator);
    ffFixed: Result := WithoutSignOfZero(FixedText(Value, Digits, Settings.DecimalSeparator, #0));
    ffNumber:
      Result := WithoutSignOfZero(FixedText(Value, Smaller(Digits, DoubleDigits), Settings.DecimalSeparator,
        Settings.ThousandSeparator));
    ffCurrency: Result := MoneyText(Value, Digits, Settings);
  end;
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(RealOf(Value), Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Double; const Settings: TFormatSettings): string;
begin
  Result := GeneralText(RealOf(Value), DefaultPrecision, Settings.DecimalSeparator);
end;

function FloatToStr(Value: Double): string;
begin
  Result := FloatToStr(Value, FormatSettings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(RealOf(Value), Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Single; const Settings: TFormatSettings): string;
begin
  Result := GeneralText(RealOf(Value), DefaultPrecision, Settings.DecimalSeparator);
end;

function FloatToStr(Value: Single): string;
begin
  Result := FloatToStr(Value, FormatSettings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(RealOf(Value), Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := GeneralText(RealOf(Value), DefaultPrecision, Settings.DecimalSeparator);
end;

function FloatToStr(Value: Currency): string;
begin
  Result := FloatToStr(Value, FormatSettings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(RealAt(Value, fvComp), Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Int64; const Settings: TFormatSettings): string;
begin
  Result := GeneralText(RealAt(Value, fvComp), DefaultPrecision, Settings.DecimalSeparator);
end;

function FloatToStr(Value: Int64): string;
begin
  Result := FloatToStr(Value, FormatSettings);
end;

function FloatToStrF(Value: Comp; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(RealAt(Value, fvComp), Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Comp; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Comp; const Settings: TFormatSettings): string;
begin
  Result := GeneralText(RealAt(Value, fvComp), DefaultPrecision, Settings.DecimalSeparator);
end;

function FloatToStr(Value: Comp): string;
begin
  Result := FloatToStr(Value, FormatSettings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, Format, -1, Digits, Settings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string;
begin
  Result := CurrToStrF(Value, Format, Digits, FormatSettings);
end;

function CurrToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := CurrToStrF(Value, ffGeneral, 0, Settings);
end;

function CurrToStr(Value: Currency): string;
begin
  Result := CurrToStr(Value, FormatSettings);
end;

function StoreText(Buffer: PChar; const S: string): Integer;
begin
  StrPCopy(Buffer, S);
  Result := Length(S);
end;

{ Callers count on no more than 40 characters. Rather than cut a longer number short, as fpc does, give it an exponent. }
function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): LongInt;
const
  Room = 40;
var
  S: string;
begin
  S := RealText(RealAt(Value, fvExtended), Format, Precision, Digits, Settings);
  if Length(S) > Room then
    S := GeneralText(RealAt(Value, fvExtended), DoubleDigits, Settings.DecimalSeparator);
  Result := StoreText(Buffer, S);
end;

function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): LongInt;
begin
  Result := FloatToText(Buffer, Value, Format, Precision, Digits, FormatSettings);
end;

{ Masks and FloatToDecimal start from these digits, and round them once more. }
function ShortDecimalOf(const Value: TReal): TDecimal;
const
  Kept: array[TFloatValue] of Byte = (DoubleDigits, 19, 10, DoubleDigits - 1, DoubleDigits - 1, 19);
begin
  Result := DecimalOf(Value, Kept[Value.Kind]);
  Result.Negative := Result.Negative and (Result.Digits[1] <> '0');
end;

procedure FloatToDecimal(out Result: TFloatRec; const Value; ValueType: TFloatValue; Precision, Decimals: Integer);
var
  D: TDecimal;
begin
  D := ShortDecimalOf(RealAt(Value, ValueType));
  Result := Default(TFloatRec);
  Result.Negative := D.Negative or (D.Digits[1] = '-');
  if not D.Finite then
  begin
    if D.Digits = 'Nan' then
      Result.Exponent := -32768
    else
      Result.Exponent := 32767;
  end
  else if D.Digits[1] <> '0' then
  begin
    KeepDigits(D, Smaller(Smaller(Precision, High(Result.Digits)), D.Point + Decimals));
    Result.Exponent := D.Point;
    StrPCopy(Result.Digits, D.Digits);
  end;
end;

procedure FloatToDecimal(out Result: TFloatRec; Value: Extended; Precision, Decimals: Integer);
begin
  FloatToDecimal(Result, Value, fvExtended, Precision, Decimals);
end;

{ The number as Val reads it, or an empty string if it has a separator that does not belong. }
function Delocalized(const S: string; const Settings: TFormatSettings): string;
var
  Point: SizeInt;
begin
  Result := Trim(S);
  Point := Pos(Settings.DecimalSeparator, Result);
  if (Settings.ThousandSeparator <> Settings.DecimalSeparator) and (Pos(Settings.ThousandSeparator, Result) > 0) then
    Result := ''
  else if (Settings.DecimalSeparator <> '.') and (Pos('.', Result) > 0) then
    Result := ''
  else if Point > 0 then
    Result[Point] := '.';
end;

function TryStrToFloat(const S: string; out Value: Double; const Settings: TFormatSettings): Boolean;
var
  Code: Integer;
begin
  try
    Val(Delocalized(S, Settings), Value, Code);
    Result := Code = 0;
  except
    on EMathError do Result := False;
  end;
end;

function TryStrToFloat(const S: string; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, FormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Single; const Settings: TFormatSettings): Boolean;
var
  Wide: Double;
begin
  Result := TryStrToFloat(S, Wide, Settings) and (Wide.IsNan or Wide.IsInfinity or (Abs(Wide) <= Single.MaxValue));
  if Result then
    Value := Wide;
end;

function TryStrToFloat(const S: string; out Value: Single): Boolean;
begin
  Result := TryStrToFloat(S, Value, FormatSettings);
end;

function StrToFloat(const S: string; const Settings: TFormatSettings): Double;
begin
  if not TryStrToFloat(S, Result, Settings) then
    ConvertError(SInvalidFloat, S);
end;

function StrToFloat(const S: string): Double;
begin
  Result := StrToFloat(S, FormatSettings);
end;

function StrToFloatDef(const S: string; const Default: Double; const Settings: TFormatSettings): Double;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function StrToFloatDef(const S: string; const Default: Double): Double;
begin
  Result := StrToFloatDef(S, Default, FormatSettings);
end;

function TryFloatToCurr(const Value: Extended; var AResult: Currency): Boolean;
begin
  Result := not Double(Value).IsNan and (Abs(Value) <= 922337203685477.5);
  if Result then
    AResult := Value;
end;

function FloatToCurr(const Value: Extended): Currency;
begin
  if not TryFloatToCurr(Value, Result) then
    ConvertError(SInvalidCurrency, FloatToStr(Double(Value)));
end;

function TryStrToCurr(const S: string; out Value: Currency; const Settings: TFormatSettings): Boolean;
var
  Code: Integer;
begin
  Val(Delocalized(S, Settings), Value, Code);
  Result := Code = 0;
end;

function TryStrToCurr(const S: string; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, FormatSettings);
end;

function StrToCurr(const S: string; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    ConvertError(SInvalidFloat, S);
end;

function StrToCurr(const S: string): Currency;
begin
  Result := StrToCurr(S, FormatSettings);
end;

function StrToCurrDef(const S: string; Default: Currency; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Result := Default;
end;

function StrToCurrDef(const S: string; Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, FormatSettings);
end;

function TryStrToComp(const S: string; out Value: Comp; const Settings: TFormatSettings): Boolean;
var
  Code: Integer;
begin
  Val(Delocalized(S, Settings), Value, Code);
  Result := Code = 0;
end;

function TextToFloat(Buffer: PChar; out Value; ValueType: TFloatValue; const Settings: TFormatSettings): Boolean;
var
  Number: Double;
begin
  case ValueType of
    fvCurrency: Exit(TryStrToCurr(Buffer, Currency(Value), Settings));
    fvComp: Exit(TryStrToComp(Buffer, Comp(Value), Settings));
    fvSingle: Exit(TryStrToFloat(Buffer, Single(Value), Settings));
  end;
  Result := TryStrToFloat(Buffer, Number, Settings);
  if Result and (ValueType = fvExtended) then
    Extended(Value) := Number
  else if Result then
    Double(Value) := Number;
end;

function TextToFloat(Buffer: PChar; out Value; ValueType: TFloatValue): Boolean;
begin
  Result := TextToFloat(Buffer, Value, ValueType, FormatSettings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(Buffer, Value, fvExtended, Settings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
begin
  Result := TextToFloat(Buffer, Value, fvExtended, FormatSettings);
end;

function FloatToCurr(const Value: OnlyCurrency): Currency;
begin
  Result := Value;
end;

function FloatToText(Buffer: PChar; Value: OnlyCurrency; Format: TFloatFormat; Precision, Digits: Integer): LongInt;
begin
  Result := StoreText(Buffer, FloatToStrF(Currency(Value), Format, Precision, Digits));
end;

procedure FloatToDecimal(out Result: TFloatRec; Value: OnlyCurrency; Precision, Decimals: Integer);
begin
  FloatToDecimal(Result, Value, fvCurrency, Precision, Decimals);
end;
