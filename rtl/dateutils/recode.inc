{ Changing some fields of a date, and the errors of fields that make none. }

const
  AsIs = RecodeLeaveFieldAsIs;

function Kept(New, Old: Word): Word;
begin
  Result := IfThen(New = RecodeLeaveFieldAsIs, Old, New);
end;

function RecodeDateTime(const Value: TDateTime; const Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word): TDateTime;
begin
  if not TryRecodeDateTime(Value, Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, MilliSecond, Value);
end;

function RecodeDate(const Value: TDateTime; const Year, Month, Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Year, Month, Day, AsIs, AsIs, AsIs, AsIs);
end;

function RecodeTime(const Value: TDateTime; const Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, AsIs, AsIs, Hour, Minute, Second, MilliSecond);
end;

function RecodeYear(const Value: TDateTime; const Year: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Year, AsIs, AsIs, AsIs, AsIs, AsIs, AsIs);
end;

function RecodeMonth(const Value: TDateTime; const Month: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, Month, AsIs, AsIs, AsIs, AsIs, AsIs);
end;

function RecodeDay(const Value: TDateTime; const Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, AsIs, Day, AsIs, AsIs, AsIs, AsIs);
end;

function RecodeHour(const Value: TDateTime; const Hour: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, AsIs, AsIs, Hour, AsIs, AsIs, AsIs);
end;

function RecodeMinute(const Value: TDateTime; const Minute: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, AsIs, AsIs, AsIs, Minute, AsIs, AsIs);
end;

function RecodeSecond(const Value: TDateTime; const Second: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, AsIs, AsIs, AsIs, AsIs, Second, AsIs);
end;

function RecodeMilliSecond(const Value: TDateTime; const MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, AsIs, AsIs, AsIs, AsIs, AsIs, AsIs, MilliSecond);
end;

function TryRecodeDateTime(const Value: TDateTime; const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Recoded: TDateTime): Boolean;
var
  Old: TSystemTime;
begin
  Old := Parts(Value);
  Result := TryEncodeDateTime(Kept(Year, Old.Year), Kept(Month, Old.Month), Kept(Day, Old.Day), Kept(Hour, Old.Hour),
    Kept(Minute, Old.Minute), Kept(Second, Old.Second), Kept(MilliSecond, Old.MilliSecond), Recoded);
end;

procedure InvalidDateTimeError(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  const Base: TDateTime);

  function Field(New, Old: Word; Width: Integer): string;
  begin
    if (New = AsIs) and (Base = 0) then
      Result := StringOfChar('?', Width)
    else
      Result := Format('%.*d', [Width, Kept(New, Old)]);
  end;

var
  Old: TSystemTime;
begin
  Old := Parts(Base);
  with FormatSettings do
    raise EConvertError.CreateFmt(SErrInvalidTimeStamp, [Field(Year, Old.Year, 4) + DateSeparator +
      Field(Month, Old.Month, 2) + DateSeparator + Field(Day, Old.Day, 2) + ' ' + Field(Hour, Old.Hour, 2) +
      TimeSeparator + Field(Minute, Old.Minute, 2) + TimeSeparator + Field(Second, Old.Second, 2) + DecimalSeparator +
      Field(MilliSecond, Old.MilliSecond, 3)]);
end;

procedure InvalidDateWeekError(const Year, Week, Day: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDateWeek, [Year, Week, Day]);
end;

procedure InvalidDateDayError(const Year, DayOfYear: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDayOfYear, [Year, DayOfYear]);
end;

procedure InvalidDateMonthWeekError(const Year, Month, Week, Day: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDateMonthWeek, [Year, Month, Week, Day]);
end;

procedure InvalidDayOfWeekInMonthError(const Year, Month, Nth, Day: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDayOfWeekInMonth, [Year, Month, Nth, Day]);
end;
