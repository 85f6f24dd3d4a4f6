{ Text that follows a pattern. }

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
    if (Letter = 'A') and (Take(Mask, 'AM/PM') or Take(Mask, 'AMPM')) then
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
  if Mask <> '' then
    raise EConvertError.CreateFmt('Couldn''t match entire pattern string. Input too short at pattern position %d.',
      [Length(Pattern) - Length(Mask) + 1]);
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
