{ SysUtils: numbers to and from text. }
program SysUtilsNumbers;
{$mode objfpc}{$H+}
uses SysUtils;

const
  Samples: array[0..10] of Double = (0, 1, -1.5, 0.125, 1234567.875, 1e15, 0.0001, 0.00001, 1.234e-6, -0.001, 99.996);
  Masks: array[0..13] of string = ('', '0', '#', '#.##', '#,##0.00', '000.0#', '0.00E+00', '#.##e-0', '00.0E+0',
    '0.0;(0.0);zero', '"$"0.0" x";;', '00-00-00', '.00', '0,000');
  Texts: array[0..13] of string = ('', ' 1.5 ', '1,5', '1e3', '1e', '.5', 'inf', '$10', '+1', '- 1', '12', 'true',
    '-7', '0x1f');

procedure Show(const Fmt: string; const Args: array of const);
begin
  try
    WriteLn(Fmt, ' -> [' + Format(Fmt, Args), ']');
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
end;

var
  X: Double;
  Narrow: Single = 0.1;
  Money: Currency = -1234.5678;
  Kind: TFloatFormat;
  S: string;
  Settings: TFormatSettings;
  Parts: TFloatRec;
  N: Integer = 5;
begin
  for X in Samples do
  begin
    Write(FloatToStr(X));
    for Kind in TFloatFormat do
      Write('|', FloatToStrF(X, Kind, 5, 2), '|', FloatToStrF(X, Kind, 15, 4));
    WriteLn(Format('|%f|%n|%m|%.3g|%.3e', [X, X, X, X, X]));
  end;
  for S in Masks do
  begin
    for X in Samples do
      Write(FormatFloat(S, X), '|');
    WriteLn(FormatCurr(S, Money));
  end;
  for S in Texts do
    WriteLn(S, ': ', FloatToStr(StrToFloatDef(S, 7)), ' ', StrToIntDef(S, 7), ' ', StrToBoolDef(S, False));
  WriteLn(FloatToStr(Narrow), ' ', CurrToStr(Money), ' ', CurrToStrF(Money, ffFixed, 6), ' ',
    CurrToStr(StrToCurr('12.25')));
  Settings := DefaultFormatSettings;
  Settings.DecimalSeparator := ',';
  Settings.ThousandSeparator := '.';
  while Settings.NegCurrFormat <= 10 do
  begin
    Write(CurrToStrF(Money, ffCurrency, 1, Settings), ' ');
    Inc(Settings.NegCurrFormat);
  end;
  WriteLn(FloatToStr(StrToFloat('2,5', Settings), Settings), ' ', TryStrToFloat('2.5', X, Settings));
  FloatToDecimal(Parts, 123.456, 5, 1);
  WriteLn(Parts.Exponent, ' ', PChar(Parts.Digits));
  Show('%5.3d|%-5d|%05d|%.3d|%x|%.4x|%u', [7, 7, 7, -7, -1, 255, -1]);
  Show('%x|%u|%d', [Int64(-1), High(QWord), Low(Int64)]);
  Show('%*.*f|%1:d|%0:d|%%|%-*d|', [8, 2, 1.5]);
  Show('%*.*f|%1:d|%0:d|%%', [8, 2, 1.5]);
  Show('%.2s|%5s|%-3s|%s|%*d', ['abc', 'x', PChar('p'), UnicodeString('wide'), -4, 1]);
  Show('%d', ['a']);
  Show('%f', [1]);
  Show('%5', [1]);
  WriteLn(UnicodeFormat('%3s|%d', ['a', 1]), ' ', IntToHex(255, 4), ' ', IntToHex(Byte(1)), ' ', IntToHex(Int64(-1),
    2));
  WriteLn(IntToHex(ShortInt(-1)), ' ', IntToHex(SmallInt(2)), ' ', SmallInt(-2).ToHexString, ' ', Word(2).ToHexString);
  WriteLn(BoolToStr(True), ' ', BoolToStr(False, True), ' ', BCDToInt($42));
  WriteLn(N.ToString, ' ', N.ToHexString, ' ', N.TestBit(2), ' ', N.SetBit(1), ' ', Byte.MaxValue, ' ',
    Word.Parse('12'));
  WriteLn(SScanf('12, word', '%d, %s', [@N, @S]), ' ', N, ' ', S);
  X := -2.5;
  WriteLn(X.ToString, ' ', X.IsNan, ' ', Double.NaN.IsNan, ' ', X.Exponent, ' ', X.Sign, ' ', X.Mantissa, ' ',
    True.ToString);
  WriteLn(FloatToStr(Double.NaN), ' ', FloatToStr(Double.NegativeInfinity), ' ', Format('%f',
    [Double.PositiveInfinity]));
end.
