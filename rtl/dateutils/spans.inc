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

function MonthsBetween(const A, B: TDateTime; Exact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not Exact then
    Exit(Trunc(MonthSpan(A, B)));
  PeriodBetween(A, B, Years, Months, Days);
  Result := 12 * Years + Months;
end;

function YearSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function YearsBetween(const A, B: TDateTime; Exact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not Exact then
    Exit(Trunc(YearSpan(A, B)));
  PeriodBetween(A, B, Years, Months, Days);
  Result := Years;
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

{ Missing days are borrowed from the month of the earlier date. }
procedure PeriodBetween(const A, B: TDateTime; out Years, Months, Days: Word);
var
  First, Last: TSystemTime;
  AllMonths: Integer;
begin
  First := Parts(Min(A, B));
  Last := Parts(Max(A, B));
  AllMonths := 12 * (Last.Year - First.Year) + Last.Month - First.Month - Ord(Last.Day < First.Day);
  Years := AllMonths div 12;
  Months := AllMonths mod 12;
  Days := Last.Day - First.Day + Ord(Last.Day < First.Day) * DaysInAMonth(First.Year, First.Month);
end;

{ The range may go over midnight. }
function TimeInRange(Value, First, Last: TTime; Inclusive: Boolean): Boolean;
var
  IsAfter, IsBefore: Boolean;
begin
  IsAfter := CompareTime(Value, First) >= Ord(not Inclusive);
  IsBefore := CompareTime(Last, Value) >= Ord(not Inclusive);
  if CompareTime(First, Last) > 0 then
    Result := IsAfter or IsBefore
  else
    Result := IsAfter and IsBefore;
end;

function TryEncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds: Word; out Value: TDateTime): Boolean;
begin
  Result := (Minutes < 60) and (Seconds < 60) and (MilliSeconds <= 1000);
  if Result then
    Value := (((Int64(Hours) * 60 + Minutes) * 60 + Seconds) * 1000 + MilliSeconds) / MSecsPerDay;
end;

function EncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds: Word): TDateTime;
begin
  if not TryEncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds, Result) then
    raise EConvertError.CreateFmt(SErrInvalidHourMinuteSecMsec, [Hours, Minutes, Seconds, MilliSeconds]);
end;
