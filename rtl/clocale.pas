{ Sets FormatSettings from the user's locale. }
unit clocale;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

implementation

uses
  BaseUnix, SysUtils;

{$I locale/files.inc}

function TextOf(Locale: PLocaleFile; Index: LongInt): string;
begin
  Result := PChar(ItemOf(Locale, Index));
end;

function NumberOf(Locale: PLocaleFile; Index: LongInt): ShortInt;
begin
  Result := PShortInt(ItemOf(Locale, Index))^;
end;

{ A setting has one byte, so the narrow blanks and the curly apostrophe become plain ones. }
function SeparatorOf(const S: string; Usual: Char): Char;
begin
  case S of
    #$C2#$A0, #$E2#$80#$AF, #$E2#$80#$89: Result := ' ';
    #$E2#$80#$99: Result := '''';
  else
    Result := Usual;
    if Length(S) = 1 then
      Result := S[1];
  end;
end;

{ A format of strftime's as one of FormatDateTime's. What has no counterpart, such as the zone, is left out. }
function Translated(const Pattern, TwelveHours: string): string;
var
  At: PChar;
  Unpadded: Boolean;

  function Number(Letter: Char): string;
  begin
    Result := StringOfChar(Letter, 2 - Ord(Unpadded));
  end;

begin
  Result := '';
  At := PChar(Pattern);
  while At^ <> #0 do
  begin
    if At^ in ['A'..'Z', 'a'..'z'] then
      Result := Result + '"' + At^ + '"'
    else if (At^ <> '%') or (At[1] = #0) then
      Result := Result + At^
    else
    begin
      Unpadded := At[1] in ['-', '_'];
      repeat
        Inc(At);
      until not (At^ in ['-', '_', '0', '^', '#', 'E', 'O']) or (At[1] = #0);
      case At^ of
        'a': Result := Result + 'ddd';
        'A': Result := Result + 'dddd';
        'b', 'h': Result := Result + 'mmm';
        'B': Result := Result + 'mmmm';
        'd': Result := Result + Number('d');
        'e': Result := Result + 'd';
        'm': Result := Result + Number('m');
        'y', 'g': Result := Result + 'yy';
        'Y', 'G': Result := Result + 'yyyy';
        'D': Result := Result + 'mm"/"dd"/"yy';
        'F': Result := Result + 'yyyy-mm-dd';
        'H', 'I': Result := Result + Number('h');
        'k', 'l': Result := Result + 'h';
        'M': Result := Result + 'nn';
        'S': Result := Result + 'ss';
        'p', 'P': Result := Result + 'ampm';
        'R': Result := Result + 'hh:nn';
        'T': Result := Result + 'hh:nn:ss';
        'r': Result := Result + TwelveHours;
        '%': Result := Result + '%';
      end;
    end;
    Inc(At);
  end;
end;

{ The character after the first field. }
function SeparatorIn(const Format: string; Usual: Char): Char;
var
  C: Char;
begin
  for C in Format do
    if C >= #$80 then
      Break
    else if not (C in ['A'..'Z', 'a'..'z', '"']) then
      Exit(C);
  Result := Usual;
end;

procedure AdoptFormats(const Date, Time, TwelveHours: string);
begin
  with FormatSettings do
  begin
    ShortDateFormat := Translated(Date, '');
    LongDateFormat := ShortDateFormat;
    DateSeparator := SeparatorIn(ShortDateFormat, DateSeparator);
    LongTimeFormat := Translated(TwelveHours, '');
    ShortTimeFormat := Translated(Time, BoolToStr(TwelveHours = '', 'hh:nn:ss ampm', LongTimeFormat));
    TimeSeparator := SeparatorIn(ShortTimeFormat, TimeSeparator);
    if TwelveHours = '' then
      LongTimeFormat := ShortTimeFormat;
  end;
end;

procedure AdoptTime(Locale: PLocaleFile);
const
  ShortDays = 0; LongDays = 7; ShortMonths = 14; LongMonths = 26; Morning = 38; Afternoon = 39; Date = 41; Time = 42;
  TwelveHours = 43;
var
  I: Integer;
begin
  if Locale = nil then
  begin
    AdoptFormats('%m/%d/%y', '%T', '%I:%M:%S %p');
    Exit;
  end;
  AdoptFormats(TextOf(Locale, Date), TextOf(Locale, Time), TextOf(Locale, TwelveHours));
  with FormatSettings do
  begin
    TimeAMString := TextOf(Locale, Morning);
    TimePMString := TextOf(Locale, Afternoon);
    for I := 0 to 6 do
    begin
      ShortDayNames[I + 1] := TextOf(Locale, ShortDays + I);
      LongDayNames[I + 1] := TextOf(Locale, LongDays + I);
    end;
    for I := 0 to 11 do
    begin
      ShortMonthNames[I + 1] := TextOf(Locale, ShortMonths + I);
      LongMonthNames[I + 1] := TextOf(Locale, LongMonths + I);
    end;
  end;
end;

procedure AdoptNumbers(Locale: PLocaleFile);
const
  DecimalPoint = 0; Thousands = 1;
begin
  FormatSettings.ThousandSeparator := #0;
  if Locale = nil then
    Exit;
  FormatSettings.DecimalSeparator := SeparatorOf(TextOf(Locale, DecimalPoint), '.');
  FormatSettings.ThousandSeparator := SeparatorOf(TextOf(Locale, Thousands), #0);
end;

procedure AdoptMoney(Locale: PLocaleFile);
const
  Symbol = 1; Thousands = 3; SymbolFirst = 9; Spaced = 10; NegativeSymbolFirst = 11; NegativeSpaced = 12; SignPlace = 14;
  { By whether the symbol comes first, whether a blank parts it from the amount, and the place of the sign:
    in brackets, first, last, before the symbol, after the symbol. }
  NegativeFormats: array[Boolean, Boolean, 0..4] of Byte = (
    ((4, 5, 7, 6, 7), (15, 8, 10, 13, 10)),
    ((0, 1, 3, 1, 2), (14, 9, 11, 9, 12)));
begin
  FormatSettings.CurrencyString := '';
  if Locale <> nil then
    with FormatSettings do
    begin
      CurrencyString := TextOf(Locale, Symbol);
      if ThousandSeparator = #0 then
        ThousandSeparator := SeparatorOf(TextOf(Locale, Thousands), #0);
      if NumberOf(Locale, SymbolFirst) in [0, 1] then
        CurrencyFormat := 1 - NumberOf(Locale, SymbolFirst) + 2 * Ord(NumberOf(Locale, Spaced) > 0);
      if NumberOf(Locale, SignPlace) in [0..4] then
        NegCurrFormat := NegativeFormats[NumberOf(Locale, NegativeSymbolFirst) = 1, NumberOf(Locale, NegativeSpaced) > 0,
          NumberOf(Locale, SignPlace)];
    end;
end;

initialization
  AdoptTime(UsersLocale(lcTime));
  AdoptNumbers(UsersLocale(lcNumeric));
  AdoptMoney(UsersLocale(lcMonetary));
end.
