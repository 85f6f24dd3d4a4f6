{ formatters FIRST LAST COUNT SEED prints what the ways FIRST to LAST of writing and reading numbers make of COUNT seeded
  values each: a line for each value, with the way's number and the value's bits. Without arguments it counts the ways. }
{$mode objfpc}{$H+}{$Q-}{$R-}
uses
  SysUtils, Variants;

var
  State: QWord;

function Bits: QWord;
begin
  State := State xor State shl 13;
  State := State xor State shr 7;
  State := State xor State shl 17;
  Result := State;
end;

function Below(Limit: Integer): Integer;
begin
  Result := Bits shr 33 mod QWord(Limit);
end;

function PowerOfTen(Exponent: Integer): Int64;
begin
  Result := 1;
  while Exponent > 0 do
  begin
    Result := Result * 10;
    Dec(Exponent);
  end;
end;

function UpToDigits(Most: Integer): Int64;
var
  Limit: Int64;
begin
  Limit := PowerOfTen(1 + Below(Most));
  Result := Int64(Bits shr 1) mod Limit;
end;

function Scaled(Units: Int64; MostDecimals: Integer): Double;
var
  Above, Under: Double;
begin
  Above := Units;
  Under := PowerOfTen(Below(MostDecimals + 1));
  Result := Above / Under;
end;

function AnyDouble: Double;
const
  Extremes: array[0..8] of QWord = (0, 1, $000FFFFFFFFFFFFF, $0010000000000000, $7FEFFFFFFFFFFFFF, $7FF0000000000000,
    $7FF8000000000000, $43E0000000000000, $3FF0000000000000);
var
  X: Double;
  Pattern: QWord absolute X;
begin
  case Below(16) of
    0..2: X := Scaled(UpToDigits(7), 4);
    3..6: X := Scaled(UpToDigits(7) * 10 + 5, 6);
    7: X := Scaled(UpToDigits(17) * 10 + 5, 18);
    8: X := Scaled(PowerOfTen(Below(18)) - Below(7), 18);
    9:
    begin
      X := Scaled(UpToDigits(5) * 5 + 5, 5);
      Pattern := Pattern + QWord(Below(9)) - 4;
    end;
    10: X := Scaled(UpToDigits(18), 0);
    11, 12:
    begin
      Pattern := Bits shr 12;
      Pattern := Pattern or QWord(1023 - 40 + Below(110)) shl 52;
    end;
    13, 14: Pattern := Bits mod $7FF0000000000000;
  else
    Pattern := Extremes[Below(Length(Extremes))];
  end;
  if Below(4) = 0 then
    Pattern := Pattern or QWord(1) shl 63;
  Result := X;
end;

function AnySingle: Single;
var
  Wide: Double;
  X: Single;
  Pattern: LongWord absolute X;
begin
  Wide := AnyDouble;
  if Wide.IsNan or (Abs(Wide) > 1E30) or (Abs(Wide) < 1E-30) then
    Pattern := Bits mod $7F800000
  else
    X := Wide;
  Result := X;
end;

function AnyUnits: Int64;
begin
  case Below(8) of
    0, 1: Result := UpToDigits(7) * 100;
    2, 3: Result := UpToDigits(12) * 10 + 5;
    4: Result := UpToDigits(18);
    5: Result := PowerOfTen(Below(19)) - Below(60);
    6: Result := Bits shr 1;
  else
    Result := High(Int64) - UpToDigits(6);
  end;
  if Below(4) = 0 then
    Result := -Result;
end;

function AnyNumeral: string;
begin
  Result := IntToStr(UpToDigits(16));
  if Below(20) = 0 then
    Result := '922337203685477';
  if Below(4) > 0 then
    Result := Result + '.' + Copy(IntToStr(PowerOfTen(8) + UpToDigits(8)), 2 + Below(8), 8);
  if Below(8) = 0 then
    Result := Result + 'E' + IntToStr(Below(20) - 12);
  if Below(4) = 0 then
    Result := '-' + Result;
end;

function AnyMask: string;
const
  Masks: array[0..19] of string = ('0.00', '#,##0.00', '0', '#.##', '0.###', '0.0000', '000.0', '#,###', '0.0#####',
    '0.00E+00', '0.###E-0', '00.0e+000', '#,##0.00;(#,##0.00)', '0.0;-0.0;zero', '"$"0.00" each"', '0.000000000000', '',
    '0.##################', '##0.0E+0', '.00e-0');
begin
  Result := Masks[Below(Length(Masks))];
end;

function Shown(const Number: TFloatRec): string;
begin
  Result := Format('%s %d %s', [BoolToStr(Number.Negative, '-', '+'), Number.Exponent, PChar(@Number.Digits)]);
end;

const
  Ways = 52;
  Letters = 'efgnm';

var
  D: Double;
  S: Single;
  C: Currency;
  Units: Int64 absolute C;
  Precision, Decimals, Width: Integer;
  Numeral, Mask: string;

{ Where fpc prints another number than it was given, or no number. test/units/exact_amounts.pas has pxx's results. }
function FpcGoesWrong(Way: Integer): Boolean;
var
  Digits: string;
begin
  Digits := IntToStr(Abs(Units));
  case Way of
    { A Currency that is rounded up to a power of ten comes out ten times too large. }
    5, 7, 20, 21, 26, 30, 42: Result := Digits.StartsWith('99');
    { It has only 17 digits in a mask, and 15 in a Variant. }
    33: Result := Length(Digits) > 17 - 2 * Ord(Mask = '');
    46: Result := Length(Digits) > 15;
    { The last digits of a long amount are those of an 80-bit real, and Val overflows unnoticed. }
    48..51:
      Result := (Length(Numeral.Split('E')[0].Replace('.', '').TrimLeft('-')) > 18) or (Abs(StrToFloat(Numeral)) > 1E13);
    { Infinity is grouped as +,Inf, and a number too long to write out keeps a blank. }
    3, 4, 13, 14, 31: Result := D.IsNan or (Abs(D) > 1E230);
    32: Result := D.IsNan or D.IsInfinity;
    { It cuts a number off after 40 characters. }
    27: Result := D.IsNan or (Abs(D) > 1E14);
  else
    Result := False;
  end;
end;

function Specifier(Letter: Char): string;
begin
  if Precision mod 4 = 0 then
    Result := '%' + Letter
  else
    Result := '%.' + IntToStr(Decimals) + Letter;
end;

function Parsed(Way: Integer): string;
var
  Code: Integer = 0;
  Done: Boolean = True;
begin
  case Way of
    48: Done := TryStrToCurr(Numeral, C);
    49: Done := TextToFloat(PChar(Numeral), C, fvCurrency);
    50: Val(Numeral, C, Code);
    51: ReadStr(Numeral, C);
  end;
  Result := Numeral + ' ' + BoolToStr(Done and (Code = 0), IntToStr(Units), 'refused');
end;

function Written(Way: Integer): string;
var
  Buffer: array[0..511] of Char;
  Number: TFloatRec;
  V: Variant;
begin
  case Way of
    0..4: Result := Format(Specifier(Letters[Way + 1]), [D]);
    5..9: Result := Format(Specifier(Letters[Way - 4]), [C]);
    10..14: Result := FloatToStrF(D, TFloatFormat(Way - 10), Precision, Decimals);
    15..19: Result := FloatToStrF(S, TFloatFormat(Way - 15), Precision, Decimals);
    20..24: Result := FloatToStrF(C, TFloatFormat(Way - 20), Precision, Decimals);
    25: Result := FloatToStrF(Units, TFloatFormat(Width mod 5), Precision, Decimals);
    26: Result := CurrToStrF(C, TFloatFormat(Width mod 5), Decimals);
    27: SetString(Result, Buffer, FloatToText(Buffer, D, TFloatFormat(Width mod 5), Precision, Decimals));
    28: Result := FloatToStr(D) + ' ' + D.ToString;
    29: Result := FloatToStr(S) + ' ' + S.ToString + ' ' + Format('%g %.3f', [S, S]);
    30: Result := FloatToStr(C) + ' ' + CurrToStr(C) + ' ' + FloatToStr(Units);
    31: Result := D.ToString(TFloatFormat(Width mod 5), Precision, Decimals);
    32: Result := Mask + ' ' + FormatFloat(Mask, D);
    33: Result := Mask + ' ' + FormatCurr(Mask, C);
    34..37:
    begin
      case Way of
        34: FloatToDecimal(Number, D, Precision, Decimals);
        35: FloatToDecimal(Number, D, fvDouble, Precision, Decimals);
        36: FloatToDecimal(Number, S, fvSingle, Precision, Decimals);
        37: FloatToDecimal(Number, C, fvCurrency, Precision, Decimals);
      end;
      Result := Shown(Number);
    end;
    38: WriteStr(Result, D, D: Width);
    39: Str(D: Width: Decimals, Result);
    40: WriteStr(Result, S, S: Width);
    41: Str(S: Width: Decimals, Result);
    42: WriteStr(Result, C, C: Width);
    43: Str(C: Width: Decimals, Result);
    44..46:
    begin
      case Way of
        44: V := D;
        45: V := S;
        46: V := C;
      end;
      Result := VarToStr(V);
    end;
    47: Result := Mask + ' ' + FormatFloat(Mask, S);
  else
    Result := Parsed(Way);
  end;
end;

var
  Way, I: Integer;
  Buffer: array[0..65535] of Char;
begin
  SetTextBuf(Output, Buffer);
  if ParamCount = 0 then
    WriteLn(Ways);
  for Way := StrToIntDef(ParamStr(1), 0) to StrToIntDef(ParamStr(2), -1) do
  begin
    State := QWord(Way + 1 + Ways * StrToIntDef(ParamStr(4), 0)) * $1E3779B97F4A7C15;
    for I := 1 to StrToInt(ParamStr(3)) do
    begin
      D := AnyDouble;
      S := AnySingle;
      Units := AnyUnits;
      Precision := Below(20);
      Decimals := Below(5);
      if Below(4) = 0 then
        Decimals := Below(20);
      Width := Below(30);
      Mask := AnyMask;
      Numeral := AnyNumeral;
      if FpcGoesWrong(Way) then
        Continue;
      Write(Way, ' ', HexStr(PQWord(@D)^, 16), ' ', HexStr(PLongWord(@S)^, 8), ' ', Units, ' ', Precision, ' ', Decimals, ' ',
        Width, ' | ');
      try
        WriteLn(Written(Way));
      except
        on E: Exception do WriteLn(E.ClassName);
      end;
    end;
  end;
end.
