{ Dates that are given by a week, or by a day of the year. }

function PreviousDayOfWeek(Day: Word): Word;
begin
  if not (Day in [DayMonday..DaySunday]) then
    raise EConvertError.CreateFmt(SErrInvalidDayOfWeek, [Day]);
  Result := (Day + 5) mod 7 + 1;
end;

function TryEncodeDateDay(const Year, DayOfYear: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateDay(Year, DayOfYear);
  if Result then
    Value := StartOfAYear(Year) + DayOfYear - 1;
end;

function StartOfADay(const Year, DayOfYear: Word): TDateTime;
begin
  Result := StartOfAYear(Year) + DayOfYear - 1;
end;

function EndOfADay(const Year, DayOfYear: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfADay(Year, DayOfYear));
end;

{ The first week of a year or a month is the one with its fourth day. }
function DayInWeeks(Year, Month, Week, Day: Integer): TDateTime;
begin
  Result := StartOfTheWeek(EncodeDate(Year, Month, 4)) + 7 * (Week - 1) + Day - 1;
end;

function TryEncodeDateWeek(const Year, Week: Word; out Value: TDateTime; const Day: Word): Boolean;
begin
  Result := IsValidDateWeek(Year, Week, Day);
  if Result then
    Value := DayInWeeks(Year, 1, Week, Day);
end;

function IsValidDateMonthWeek(const Year, Month, Week, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, 1) and (Week in [1..5]) and (Day in [DayMonday..DaySunday]);
end;

function TryEncodeDateMonthWeek(const Year, Month, Week, Day: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Week, Day);
  if Result then
    Value := DayInWeeks(Year, Month, Week, Day);
end;

function EncodeDateMonthWeek(const Year, Month, Week, Day: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(Year, Month, Week, Day, Result) then
    InvalidDateMonthWeekError(Year, Month, Week, Day);
end;

function WeekOfTheMonth(const Value: TDateTime; out Year, Month: Word): Word;
begin
  DecodeDate(StartOfTheWeek(Value) + DayThursday - 1, Year, Month, Result);
  Result := (Result + 6) div 7;
end;

procedure DecodeDateMonthWeek(const Value: TDateTime; out Year, Month, Week, Day: Word);
begin
  Week := WeekOfTheMonth(Value, Year, Month);
  Day := DayOfTheWeek(Value);
end;

procedure DecodeDayOfWeekInMonth(const Value: TDateTime; out Year, Month, Nth, Day: Word);
begin
  DecodeDate(Value, Year, Month, Day);
  Nth := NthDayOfWeek(Value);
  Day := DayOfTheWeek(Value);
end;

function TryEncodeDayOfWeekInMonth(const Year, Month, Nth, Day: Word; out Value: TDateTime): Boolean;
begin
  Result := (Day in [DayMonday..DaySunday]) and
    TryEncodeDate(Year, Month, 7 * (Nth - 1) + 1 + (Day + 7 - DayOfTheWeek(StartOfAMonth(Year, Month))) mod 7, Value);
end;

function EncodeDayOfWeekInMonth(const Year, Month, Nth, Day: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(Year, Month, Nth, Day, Result) then
    InvalidDayOfWeekInMonthError(Year, Month, Nth, Day);
end;
