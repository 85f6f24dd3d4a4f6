{ Dates and times laid out by a mask such as 'yyyy-mm-dd hh:nn'. }

type
  TDateFormatter = record
    Settings: ^TFormatSettings;
    Value: TDateTime;
    Parts: TSystemTime;
    Intervals: Boolean;
    Depth: Integer;
    function Meridiem(var P: PChar): string;
    function Total(Letter: Char): Int64;
    function Field(Letter: Char; Count: Integer; TwelveHours: Boolean): string;
    function Expand(const Mask: string; IsTime: Boolean): string;
  end;

function Begins(P: PChar; const Prefix: string): Boolean;
begin
  Result := StrLIComp(P, PChar(Prefix), Length(Prefix)) = 0;
end;

function UsesTwelveHours(P: PChar): Boolean;
var
  Quote: Char = #0;
begin
  while P^ <> #0 do
  begin
    if P^ = Quote then
      Quote := #0
    else if (Quote = #0) and (P^ in ['''', '"']) then
      Quote := P^
    else if (Quote = #0) and (P^ in ['a', 'A']) and (Begins(P, 'a/p') or Begins(P, 'am/pm') or Begins(P, 'ampm')) then
      Exit(True);
    Inc(P);
  end;
  Result := False;
end;

function TDateFormatter.Meridiem(var P: PChar): string;
var
  Half: Integer;
begin
  if Begins(P, 'ampm') then
  begin
    Inc(P, 4);
    Exit(BoolToStr(Parts.Hour < 12, Settings^.TimeAMString, Settings^.TimePMString));
  end;
  Half := 1 + Ord(Begins(P, 'am/pm'));
  if (Half = 1) and not Begins(P, 'a/p') then
    raise EConvertError.Create('Illegal character in format string');
  SetString(Result, P + Ord(Parts.Hour >= 12) * (Half + 1), Half);
  Inc(P, 2 * Half + 1);
end;

{ A time field in brackets counts the larger units too. }
function TDateFormatter.Total(Letter: Char): Int64;
begin
  Result := Trunc(Abs(Value) + 0.5 / MSecsPerDay) * 24 + Parts.Hour;
  if Letter <> 'H' then
    Result := Result * 60 + Parts.Minute;
  if Letter = 'S' then
    Result := Result * 60 + Parts.Second;
end;

function TDateFormatter.Field(Letter: Char; Count: Integer; TwelveHours: Boolean): string;
begin
  with Parts, Settings^ do
    case Letter of
      'Y':
        if Count > 2 then
          Result := ZeroPadded(Year, 4)
        else
          Result := ZeroPadded(Year mod 100, 2);
      'M':
        if (Count <= 2) or (Month = 0) then
          Result := ZeroPadded(Month, Count)
        else
          Result := BoolToStr(Count = 3, ShortMonthNames[Month], LongMonthNames[Month]);
      'D':
        case Count of
          1, 2: Result := ZeroPadded(Day, Count);
          3: Result := ShortDayNames[DayOfWeek + 1];
          4: Result := LongDayNames[DayOfWeek + 1];
          5: Result := Expand(ShortDateFormat, False);
        else
          Result := Expand(LongDateFormat, False);
        end;
      'H':
        if TwelveHours then
          Result := ZeroPadded((Hour + 11) mod 12 + 1, Smaller(Count, 2))
        else
          Result := ZeroPadded(Hour, Smaller(Count, 2));
      'N': Result := ZeroPadded(Minute, Smaller(Count, 2));
      'S': Result := ZeroPadded(Second, Smaller(Count, 2));
      'Z': Result := ZeroPadded(MilliSecond, 3 * Ord(Count > 1));
      'T': Result := Expand(BoolToStr(Count = 1, ShortTimeFormat, LongTimeFormat), True);
      'C', 'F':
      begin
        Result := Expand(ShortDateFormat, False);
        if (Letter = 'F') or (Hour + Minute + Second > 0) then
          Result := Result + ' ' + Expand(LongTimeFormat, True);
      end;
    end;
end;

{ An 'm' means minutes in a time format, after an hour, or next to a time separator. }
function TDateFormatter.Expand(const Mask: string; IsTime: Boolean): string;
var
  P, Start: PChar;
  Letter: Char;
  Previous: Char = #0;
  Bracketed: Boolean = False;
begin
  Result := '';
  if Depth > 1 then
    Exit;
  Inc(Depth);
  P := PChar(Mask);
  while P^ <> #0 do
  begin
    Start := P;
    Letter := UpCase(P^);
    if Letter <> 'A' then
      Inc(P);
    case Letter of
      '''', '"':
      begin
        while not (P^ in [Letter, #0]) do
          Inc(P);
        Result := Result + Copy(Mask, Start - PChar(Mask) + 2, P - Start - 1);
        Inc(P, Ord(P^ <> #0));
      end;
      'A': Result := Result + Meridiem(P);
      '/': Result := Result + BoolToStr(Settings^.DateSeparator = #0, '', Settings^.DateSeparator);
      ':': Result := Result + BoolToStr(Settings^.TimeSeparator = #0, '', Settings^.TimeSeparator);
      '[', ']':
        if Intervals then
          Bracketed := Letter = '['
        else
          Result := Result + Letter;
      'Y', 'M', 'D', 'H', 'N', 'S', 'Z', 'T', 'C', 'F':
      begin
        while UpCase(P^) = Letter do
          Inc(P);
        if (Letter = 'M') and (IsTime or Bracketed or (Previous = 'H') or (P^ = ':')) then
          Letter := 'N';
        if Bracketed and (Letter in ['H', 'N', 'S']) then
          Result := Result + ZeroPadded(Total(Letter), Smaller(P - Start, 2))
        else
          Result := Result + Field(Letter, P - Start, UsesTwelveHours(PChar(Mask)));
        Previous := Letter;
      end;
      ' ':
      begin
        Result := Result + ' ';
        Previous := ' ';
      end;
    else
      Result := Result + Letter;
    end;
  end;
  Dec(Depth);
end;

function FormatDateTime(const Mask: string; DateTime: TDateTime; const Settings: TFormatSettings;
  Options: TFormatDateTimeOptions): string;
var
  Formatter: TDateFormatter;
begin
  Formatter.Settings := @Settings;
  Formatter.Value := DateTime;
  Formatter.Intervals := fdoInterval in Options;
  Formatter.Depth := 0;
  DateTimeToSystemTime(DateTime, Formatter.Parts);
  Result := Formatter.Expand(BoolToStr(Mask = '', 'c', Mask), False);
end;

function FormatDateTime(const Mask: string; DateTime: TDateTime; Options: TFormatDateTimeOptions): string;
begin
  Result := FormatDateTime(Mask, DateTime, FormatSettings, Options);
end;

procedure DateTimeToString(out Result: string; const Mask: string; const DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions);
begin
  Result := FormatDateTime(Mask, DateTime, Settings, Options);
end;

procedure DateTimeToString(out Result: string; const Mask: string; const DateTime: TDateTime;
  Options: TFormatDateTimeOptions);
begin
  Result := FormatDateTime(Mask, DateTime, Options);
end;

function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('ddddd', Date, Settings);
end;

function DateToStr(Date: TDateTime): string;
begin
  Result := DateToStr(Date, FormatSettings);
end;

function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('tt', Time, Settings);
end;

function TimeToStr(Time: TDateTime): string;
begin
  Result := TimeToStr(Time, FormatSettings);
end;

function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings; ForceTimeIfZero: Boolean): string;
begin
  Result := FormatDateTime(BoolToStr(ForceTimeIfZero, 'f', 'c'), DateTime, Settings);
end;

function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean): string;
begin
  Result := DateTimeToStr(DateTime, FormatSettings, ForceTimeIfZero);
end;
