{ Dates and times from text. Each parser gives the message for EConvertError, or an empty string. }

const
  SBadDateFormat = '"%s" is not a valid date format';

type
  TFields = array[0..3] of record
    Value, Digits: Integer;
  end;

{ Reads up to Limit numbers with Separator between them, and gives their count, or 0 if the text is something else. }
function ReadFields(const S: string; Separator: Char; Limit: Integer; out Fields: TFields): Integer;
var
  C: Char;
begin
  Fields := Default(TFields);
  Result := 0;
  for C in S do
    if (C = Separator) and (Fields[Result].Digits > 0) and (Result < Limit) then
      Inc(Result)
    else if (C in ['0'..'9']) and (Result < Limit) and (Fields[Result].Value < 6553) then
    begin
      Fields[Result].Value := Fields[Result].Value * 10 + Ord(C) - Ord('0');
      Inc(Fields[Result].Digits);
    end
    else if C <> ' ' then
      Exit(0);
  Inc(Result, Ord(Fields[Result].Digits > 0));
end;

{ The letters D, M and Y in the order that Mask has them. }
function FieldOrder(const Mask: string): string;
var
  C: Char;
begin
  Result := '';
  for C in UpperCase(Mask) do
    if (C in ['D', 'M', 'Y']) and (Pos(C, Result) = 0) then
      Result := Result + C;
end;

function WithCentury(Year, Window: Integer): Integer;
var
  Earliest: Integer;
begin
  Earliest := CurrentYear - Window;
  Result := Earliest div 100 * 100 + Year;
  if (Window > 0) and (Result < Earliest) then
    Inc(Result, 100);
end;

function ParseDate(const S: string; const Settings: TFormatSettings; out Value: TDateTime): string;
var
  Fields: TFields;
  Order: string;
  Count: Integer;
  Year, Month, Day: Word;
begin
  Order := FieldOrder(Settings.ShortDateFormat);
  if Length(Order) < 3 then
    Exit(Format(SErrIllegalDateFormatString, [Settings.ShortDateFormat]));
  Count := ReadFields(S, Settings.DateSeparator, 3, Fields);
  if Count = 0 then
    Exit(Format(SBadDateFormat, [S]));
  if Count < 3 then
  begin
    DecodeDate(Date, Year, Month, Day);
    Delete(Order, Pos('Y', Order), 1);
  end
  else
    with Fields[Pos('Y', Order) - 1] do
      if Digits <= 2 then
        Year := WithCentury(Value, Settings.TwoDigitYearCenturyWindow)
      else
        Year := Value;
  if Count = 1 then
    Order := 'D'
  else
    Month := Fields[Pos('M', Order) - 1].Value;
  Day := Fields[Pos('D', Order) - 1].Value;
  Result := BoolToStr(TryEncodeDate(Year, Month, Day, Value), '', 'Invalid date');
end;

function CutMark(var S: string; const Mark: string): Boolean;
var
  At: SizeInt;
begin
  At := Pos(UpperCase(Mark), UpperCase(S));
  Result := At > 0;
  if Result then
    Delete(S, At, Length(Mark));
end;

function ParseTime(const S: string; const Settings: TFormatSettings; out Value: TDateTime): string;
var
  Fields: TFields;
  Rest: string;
  Count, Point: Integer;
  MSecs: Integer = 0;
  Morning, Evening: Boolean;
begin
  Result := Format(SErrInvalidTimeFormat, [S]);
  Rest := S;
  Morning := CutMark(Rest, Settings.TimeAMString) or CutMark(Rest, 'AM');
  Evening := not Morning and (CutMark(Rest, Settings.TimePMString) or CutMark(Rest, 'PM'));
  Rest := Trim(Rest);
  Point := Pos(Settings.DecimalSeparator, Rest);
  if (Point > 0) and (Settings.DecimalSeparator <> Settings.TimeSeparator) then
  begin
    if ReadFields(Copy(Rest, Point + 1, MaxInt), #0, 1, Fields) = 0 then
      Exit;
    MSecs := Fields[0].Value;
    SetLength(Rest, Point - 1);
  end;
  Count := ReadFields(Rest, Settings.TimeSeparator, 3, Fields);
  if (Count = 0) or ((Point > 0) and (Count < 3)) or (Rest[Length(Rest)] = Settings.TimeSeparator) then
    Exit;
  if Morning or Evening then
  begin
    if not (Fields[0].Value in [1..12]) then
      Exit;
    Fields[0].Value := Fields[0].Value mod 12 + 12 * Ord(Evening);
  end;
  if TryEncodeTime(Fields[0].Value, Fields[1].Value, Fields[2].Value, MSecs, Value) then
    Result := '';
end;

{ The time starts with the word that holds the first time separator, or else with the second word. }
function ParseDateTime(const S: string; const Settings: TFormatSettings; out Value: TDateTime): string;
var
  Both: string;
  Gap: SizeInt;
  TimePart: TDateTime;
begin
  Both := Trim(S);
  Gap := Pos(' ', Both);
  if Settings.DateSeparator = ' ' then
    Gap := LastDelimiter(' ', Copy(Both, 1, Pos(Settings.TimeSeparator, Both)));
  if (Pos(Settings.TimeSeparator, Both) > 0) and (Pos(Settings.DateSeparator, Both) = 0) then
    Exit(ParseTime(Both, Settings, Value));
  if Gap = 0 then
    Exit(ParseDate(Both, Settings, Value));
  Result := ParseDate(Copy(Both, 1, Gap - 1), Settings, Value);
  if Result = '' then
    Result := ParseTime(Trim(Copy(Both, Gap + 1, MaxInt)), Settings, TimePart);
  if Result = '' then
    Value := ComposeDateTime(Value, TimePart);
end;

procedure CheckParsed(const Problem: string);
begin
  if Problem <> '' then
    raise EConvertError.Create(Problem);
end;

function DateSettings(const Mask: string; Separator: Char): TFormatSettings;
begin
  Result := FormatSettings;
  Result.ShortDateFormat := Mask;
  if Separator <> #0 then
    Result.DateSeparator := Separator;
end;

function TimeSettings(Separator: Char): TFormatSettings;
begin
  Result := FormatSettings;
  if Separator <> #0 then
    Result.TimeSeparator := Separator;
end;

function TryStrToDate(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ParseDate(S, Settings, Value) = '';
end;

function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDate(S, Value, FormatSettings);
end;

function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  CheckParsed(ParseDate(S, Settings, Result));
end;

function StrToDate(const S: string): TDateTime;
begin
  Result := StrToDate(S, FormatSettings);
end;

function StrToDateDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDate(S, Result, Settings) then
    Result := Default;
end;

function StrToDateDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToDateDef(S, Default, FormatSettings);
end;

function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, DateSettings(ShortDateFormat, Separator));
end;

function StrToDate(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, DateSettings(ShortDateFormat, Separator));
end;

function StrToDateDef(const S: string; const Default: TDateTime; Separator: Char): TDateTime;
begin
  Result := StrToDateDef(S, Default, DateSettings(ShortDateFormat, Separator));
end;

function TryStrToTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ParseTime(S, Settings, Value) = '';
end;

function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToTime(S, Value, FormatSettings);
end;

function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  CheckParsed(ParseTime(S, Settings, Result));
end;

function StrToTime(const S: string): TDateTime;
begin
  Result := StrToTime(S, FormatSettings);
end;

function StrToTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    Result := Default;
end;

function StrToTimeDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToTimeDef(S, Default, FormatSettings);
end;

function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToTime(S, Value, TimeSettings(Separator));
end;

function StrToTime(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToTime(S, TimeSettings(Separator));
end;

function StrToTimeDef(const S: string; const Default: TDateTime; Separator: Char): TDateTime;
begin
  Result := StrToTimeDef(S, Default, TimeSettings(Separator));
end;

function TryStrToDateTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ParseDateTime(S, Settings, Value) = '';
end;

function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, FormatSettings);
end;

function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  CheckParsed(ParseDateTime(S, Settings, Result));
end;

function StrToDateTime(const S: string): TDateTime;
begin
  Result := StrToDateTime(S, FormatSettings);
end;

function StrToDateTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, Settings) then
    Result := Default;
end;

function StrToDateTimeDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(S, Default, FormatSettings);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const UseFormat: string; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, DateSettings(UseFormat, Separator));
end;

function StrToDate(const S, UseFormat: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, DateSettings(UseFormat, Separator));
end;
