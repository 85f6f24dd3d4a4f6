{ Comparing, adding and subtracting. }

function MilliSecondsBetween(const A, B: TDateTime): Int64;
begin
  Result := Abs(ToMSecs(A) - ToMSecs(B));
end;

function MilliSecondSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B);
end;

function IncMilliSecond(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := FromMSecs(ToMSecs(Value) + Count);
end;

function SecondsBetween(const A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerSec;
end;

function SecondSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / MSecsPerSec;
end;

function IncSecond(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := IncMilliSecond(Value, Count * MSecsPerSec);
end;

function MinutesBetween(const A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div 60000;
end;

function MinuteSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / 60000;
end;

function IncMinute(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := IncMilliSecond(Value, Count * 60000);
end;

function HoursBetween(const A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div 3600000;
end;

function HourSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / 3600000;
end;

function IncHour(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := IncMilliSecond(Value, Count * 3600000);
end;

function DaysBetween(const A, B: TDateTime): Integer;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerDay;
end;

function DaySpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / MSecsPerDay;
end;

function IncDay(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := IncMilliSecond(Value, Count * MSecsPerDay);
end;

function WeeksBetween(const A, B: TDateTime): Integer;
begin
  Result := MilliSecondsBetween(A, B) div (7 * MSecsPerDay);
end;

function WeekSpan(const A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B) / (7 * MSecsPerDay);
end;

function IncWeek(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := IncMilliSecond(Value, Count * (7 * MSecsPerDay));
end;

function MonthSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerMonth;
end;

function MonthsBetween(const A, B: TDateTime): Integer;
begin
  Result := Trunc(MonthSpan(A, B));
end;

function YearSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function YearsBetween(const A, B: TDateTime): Integer;
begin
  Result := Trunc(YearSpan(A, B));
end;

function WithinPastMilliSeconds(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := MilliSecondsBetween(A, B) <= Count;
end;

function WithinPastSeconds(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := SecondsBetween(A, B) <= Count;
end;

function WithinPastMinutes(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := MinutesBetween(A, B) <= Count;
end;

function WithinPastHours(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := HoursBetween(A, B) <= Count;
end;

function WithinPastDays(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := DaysBetween(A, B) <= Count;
end;

function WithinPastWeeks(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := WeeksBetween(A, B) <= Count;
end;

function WithinPastMonths(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := MonthsBetween(A, B) <= Count;
end;

function WithinPastYears(const A, B: TDateTime; const Count: Int64): Boolean;
begin
  Result := YearsBetween(A, B) <= Count;
end;

function CompareDateTime(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Int64(ToMSecs(A)), Int64(ToMSecs(B)));
end;

function SameDateTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareDateTime(A, B) = 0;
end;

function CompareDate(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Int64(Trunc(A)), Int64(Trunc(B)));
end;

function SameDate(const A, B: TDateTime): Boolean;
begin
  Result := CompareDate(A, B) = 0;
end;

function CompareTime(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Int64(MilliSecondOfTheDay(A)), Int64(MilliSecondOfTheDay(B)));
end;

function SameTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = 0;
end;

function DateTimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  Result := Min(CompareDateTime(Value, First), CompareDateTime(Last, Value)) >= Ord(not Inclusive);
end;

function DateInRange(Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  Result := Min(CompareDate(Value, First), CompareDate(Last, Value)) >= Ord(not Inclusive);
end;

function IncYear(const Value: TDateTime; const Count: Integer): TDateTime;
begin
  Result := IncMonth(Value, 12 * Count);
end;

function IsSameDay(const Value, Basis: TDateTime): Boolean;
begin
  Result := SameDate(Value, Basis);
end;

function IsToday(const Value: TDateTime): Boolean;
begin
  Result := SameDate(Value, Date);
end;
