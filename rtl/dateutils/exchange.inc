{ Unix time, Julian days, ISO 8601 and text that follows a pattern. }

function UniversalTimeToLocal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, GetLocalTimeOffset);
end;

function DateTimeToUnix(const Value: TDateTime; IsUTC: Boolean): Int64;
begin
  Result := Floor64(ToMSecs(Value) / 1000) - Int64(UnixDateDelta) * SecsPerDay;
  if not IsUTC then
    Inc(Result, 60 * GetLocalTimeOffset);
end;

function UnixToDateTime(const Value: Int64; ReturnUTC: Boolean): TDateTime;
begin
  Result := IncSecond(UnixEpoch, Value);
  if not ReturnUTC then
    Result := UniversalTimeToLocal(Result);
end;

function DateTimeToJulianDate(const Value: TDateTime): Double;
begin
  Result := ToMSecs(Value) / MSecsPerDay - JulianEpoch;
end;

function JulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := FromMSecs(Round((Value + JulianEpoch) * MSecsPerDay));
end;

function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Value) - 2400000.5;
end;

function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Value + 2400000.5);
end;

function DateToISO8601(const Value: TDateTime; IsUTC: Boolean): string;
var
  Offset: Integer = 0;
begin
  if not IsUTC then
    Offset := -GetLocalTimeOffset;
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz', Value);
  if Offset = 0 then
    Result := Result + 'Z'
  else
    Result := Result + Format('%s%.2d:%.2d', [BoolToStr(Offset > 0, '+', '-'), Abs(Offset) div 60, Abs(Offset) mod 60]);
end;

{ Takes up to Limit digits from the start of S, or gives -1. }
function TakeNumber(var S: string; Limit: Integer): Integer;
var
  Count: Integer = 0;
begin
  while (Count < Min(Limit, Length(S))) and (S[Count + 1] in ['0'..'9']) do
    Inc(Count);
  Result := StrToIntDef(Copy(S, 1, Count), -1);
  Delete(S, 1, Count);
end;

function Take(var S: string; const Prefix: string): Boolean;
begin
  Result := S.StartsWith(Prefix, True);
  if Result then
    Delete(S, 1, Length(Prefix));
end;

function TryISO8601ToDate(const S: string; out Value: TDateTime; ReturnUTC: Boolean): Boolean;
const
  Separators: array[1..5] of Char = '--T::';
var
  Rest: string;
  Fields: array[0..6] of Integer = (0, 0, 0, 0, 0, 0, 0);
  I, Offset: Integer;
begin
  Rest := S;
  Fields[0] := TakeNumber(Rest, 4);
  for I := 1 to 5 do
    if Take(Rest, Separators[I]) and (Rest = '') then
      Exit(False)
    else if PChar(Rest)^ in ['0'..'9'] then
      Fields[I] := TakeNumber(Rest, 2)
    else
      Break;
  if Take(Rest, '.') then
  begin
    I := Length(Rest);
    Fields[6] := TakeNumber(Rest, 9);
    Fields[6] := Trunc(Fields[6] * 1000.0 / IntPower(10, I - Length(Rest)));
  end;
  Offset := Ord(Take(Rest, '+'));
  if (Offset = 0) and Take(Rest, '-') then
    Offset := -1;
  if Offset = 0 then
    Take(Rest, 'Z')
  else
  begin
    I := 60 * TakeNumber(Rest, 2);
    if I < 0 then
      Exit(False);
    Take(Rest, ':');
    Offset := Offset * (I + Max(TakeNumber(Rest, 2), 0));
  end;
  Result := (Rest = '') and TryEncodeDateTime(Fields[0], Fields[1], Fields[2], Fields[3], Fields[4], Fields[5],
    Fields[6], Value);
  if Result then
    Value := IncMinute(Value, -Offset - IfThen(ReturnUTC, 0, GetLocalTimeOffset));
end;

function ISO8601ToDate(const S: string; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, ReturnUTC) then
    raise EConvertError.CreateFmt('Invalid date/timestamp : "%s"', [S]);
end;

function ISO8601ToDateDef(const S: string; Default: TDateTime; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, ReturnUTC) then
    Result := Default;
end;

function TakeName(var S: string; const Names: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Names) do
    if Take(S, Names[I]) then
      Exit(I + 1);
  Result := -1;
end;

{ Reads the field that Count times Letter stands for. Gives False if it is not there. }
function TakeField(var S: string; Letter: Char; Count: Integer; const Settings: TFormatSettings;
  var Fields: TSystemTime): Boolean;
var
  Value: Integer;
begin
  if (Letter = 'M') and (Count = 3) then
    Value := TakeName(S, Settings.ShortMonthNames)
  else if (Letter = 'M') and (Count > 3) then
    Value := TakeName(S, Settings.LongMonthNames)
  else if (Letter = 'D') and (Count = 3) then
    Exit(TakeName(S, Settings.ShortDayNames) > 0)
  else if (Letter = 'D') and (Count > 3) then
    Exit(TakeName(S, Settings.LongDayNames) > 0)
  else
    Value := TakeNumber(S, Max(Count, 2 + Ord(Letter = 'Z')));
  Result := Value >= 0;
  if (Letter = 'Y') and (Count <= 2) then
  begin
    Count := CurrentYear - Settings.TwoDigitYearCenturyWindow;
    Value := Count + (Value + 100 - Count mod 100) mod 100;
  end;
  case Letter of
    'Y': Fields.Year := Value;
    'M': Fields.Month := Value;
    'D': Fields.Day := Value;
    'H': Fields.Hour := Value;
    'N': Fields.Minute := Value;
    'S': Fields.Second := Value;
    'Z': Fields.MilliSecond := Value;
  end;
end;

function ScanDateTime(const Pattern, S: string; const Settings: TFormatSettings; StartPos: Integer): TDateTime;
var
  Mask, Rest: string;
  Fields: TSystemTime;
  Letter: Char;
  Previous: Char = #0;
  Count: Integer;
  Found: Boolean;
begin
  Mask := UpperCase(Pattern);
  Rest := Copy(S, StartPos, MaxInt);
  Fields := Default(TSystemTime);
  while (Mask <> '') and (Rest <> '') do
  begin
    Letter := Mask[1];
    Count := 1;
    if Take(Mask, 'AM/PM') or Take(Mask, 'AMPM') then
    begin
      Count := TakeName(Rest, [Settings.TimeAMString, Settings.TimePMString]);
      Fields.Hour := Fields.Hour mod 12 + 12 * Ord(Count = 2);
      Found := Count > 0;
      Count := 0;
    end
    else if Letter in ['Y', 'M', 'D', 'H', 'N', 'S', 'Z'] then
    begin
      while PChar(Mask)[Count] = Letter do
        Inc(Count);
      if (Letter = 'M') and (Previous = 'H') then
        Letter := 'N';
      Found := TakeField(Rest, Letter, Count, Settings, Fields);
      Previous := Letter;
    end
    else if Letter in ['''', '"'] then
    begin
      Count := Pos(Letter, Mask + Letter, 2);
      Found := Take(Rest, Copy(Mask, 2, Count - 2));
    end
    else if Letter = '/' then
      Found := Take(Rest, Settings.DateSeparator)
    else if Letter = ':' then
      Found := Take(Rest, Settings.TimeSeparator)
    else if Letter = '?' then
      Found := Take(Rest, Rest[1])
    else
      Found := Take(Rest, Letter);
    if not Found then
      raise EConvertError.CreateFmt('"%s" does not match the pattern "%s"', [S, Pattern]);
    Delete(Mask, 1, Count);
  end;
  with Fields do
  begin
    Result := EncodeTime(Hour, Minute, Second, MilliSecond);
    if (Year > 0) and (Month > 0) and (Day > 0) then
      Result := ComposeDateTime(EncodeDate(Year, Month, Day), Result);
  end;
end;

function ScanDateTime(const Pattern, S: string; StartPos: Integer): TDateTime;
begin
  Result := ScanDateTime(Pattern, S, FormatSettings, StartPos);
end;
