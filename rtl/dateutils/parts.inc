{ The fields of a date, and the periods that it lies in. Weeks are those of ISO 8601. }

function Parts(Value: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Value, Result);
end;

{ Milliseconds from the epoch. Unlike a TDateTime, they grow steadily before it too. }
function ToMSecs(Value: TDateTime): Int64;
begin
  with DateTimeToTimeStamp(Value) do
    Result := Int64(Date - DateDelta) * MSecsPerDay + Time;
end;

function FromMSecs(MSecs: Int64): TDateTime;
var
  Days: Int64;
begin
  Days := MSecs div MSecsPerDay - Ord(MSecs mod MSecsPerDay < 0);
  Result := ComposeDateTime(Days, (MSecs - Days * MSecsPerDay) / MSecsPerDay);
end;

function DateOf(const Value: TDateTime): TDateTime;
begin
  Result := Int(Value);
end;

function TimeOf(const Value: TDateTime): TDateTime;
begin
  Result := Frac(Value);
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function YearOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).Year;
end;

function MonthOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).Month;
end;

function DayOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).Day;
end;

function HourOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).Hour;
end;

function MinuteOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).Minute;
end;

function SecondOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).Second;
end;

function MilliSecondOf(const Value: TDateTime): Word;
begin
  Result := Parts(Value).MilliSecond;
end;

function IsPM(const Value: TDateTime): Boolean;
begin
  Result := HourOf(Value) >= 12;
end;

function IsInLeapYear(const Value: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Value));
end;

function DaysInAYear(const Year: Word): Word;
begin
  Result := DaysPerYear[IsLeapYear(Year)];
end;

function DaysInYear(const Value: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(Value));
end;

function DaysInAMonth(const Year, Month: Word): Word;
begin
  Result := MonthDays[IsLeapYear(Year), Month];
end;

function DaysInMonth(const Value: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(Value), MonthOf(Value));
end;

function WeeksInAYear(const Year: Word): Word;
begin
  Result := WeekOf(EncodeDate(Year, 12, 28));
end;

function WeeksInYear(const Value: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(Value));
end;

function MonthOfTheYear(const Value: TDateTime): Word;
begin
  Result := MonthOf(Value);
end;

function DayOfTheYear(const Value: TDateTime): Word;
begin
  Result := Trunc(Value) - Trunc(StartOfTheYear(Value)) + 1;
end;

function DayOfTheMonth(const Value: TDateTime): Word;
begin
  Result := DayOf(Value);
end;

function DayOfTheWeek(const Value: TDateTime): Word;
begin
  Result := (DayOfWeek(Value) + 5) mod 7 + 1;
end;

function HourOfTheDay(const Value: TDateTime): Word;
begin
  Result := HourOf(Value);
end;

function MinuteOfTheDay(const Value: TDateTime): Word;
begin
  Result := SecondOfTheDay(Value) div 60;
end;

function SecondOfTheDay(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) div 1000;
end;

function MilliSecondOfTheDay(const Value: TDateTime): LongWord;
begin
  Result := DateTimeToTimeStamp(Value).Time;
end;

function HourOfTheYear(const Value: TDateTime): Word;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheYear(Value))) div 3600000;
end;

function HourOfTheMonth(const Value: TDateTime): Word;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheMonth(Value))) div 3600000;
end;

function HourOfTheWeek(const Value: TDateTime): Word;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheWeek(Value))) div 3600000;
end;

function MinuteOfTheYear(const Value: TDateTime): LongWord;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheYear(Value))) div 60000;
end;

function MinuteOfTheMonth(const Value: TDateTime): LongWord;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheMonth(Value))) div 60000;
end;

function MinuteOfTheWeek(const Value: TDateTime): LongWord;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheWeek(Value))) div 60000;
end;

function MinuteOfTheHour(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 3600000 div 60000;
end;

function SecondOfTheYear(const Value: TDateTime): LongWord;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheYear(Value))) div 1000;
end;

function SecondOfTheMonth(const Value: TDateTime): LongWord;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheMonth(Value))) div 1000;
end;

function SecondOfTheWeek(const Value: TDateTime): LongWord;
begin
  Result := (ToMSecs(Value) - ToMSecs(StartOfTheWeek(Value))) div 1000;
end;

function SecondOfTheHour(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 3600000 div 1000;
end;

function SecondOfTheMinute(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 60000 div 1000;
end;

function MilliSecondOfTheYear(const Value: TDateTime): Int64;
begin
  Result := ToMSecs(Value) - ToMSecs(StartOfTheYear(Value));
end;

function MilliSecondOfTheMonth(const Value: TDateTime): LongWord;
begin
  Result := ToMSecs(Value) - ToMSecs(StartOfTheMonth(Value));
end;

function MilliSecondOfTheWeek(const Value: TDateTime): LongWord;
begin
  Result := ToMSecs(Value) - ToMSecs(StartOfTheWeek(Value));
end;

function MilliSecondOfTheHour(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 3600000;
end;

function MilliSecondOfTheMinute(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 60000;
end;

function MilliSecondOfTheSecond(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Value) mod 1000;
end;

function IsSameMonth(const A, B: TDateTime): Boolean;
begin
  Result := StartOfTheMonth(A) = StartOfTheMonth(B);
end;

function NthDayOfWeek(const Value: TDateTime): Word;
begin
  Result := (DayOf(Value) + 6) div 7;
end;

function WeekOfTheMonth(const Value: TDateTime): Word;
begin
  Result := NthDayOfWeek(StartOfTheWeek(Value) + DayThursday - 1);
end;

function StartOfAWeek(const Year, Week: Word; const Day: Word): TDateTime;
begin
  Result := EncodeDateWeek(Year, Week, Day);
end;

function EndOfAWeek(const Year, Week: Word; const Day: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateWeek(Year, Week, Day));
end;

function IsValidDateDay(const Year, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Day, 1, DaysInAYear(Year));
end;

function IsValidDateWeek(const Year, Week, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Week, 1, WeeksInAYear(Year)) and (Day in [1..7]);
end;

procedure DecodeDateDay(const Value: TDateTime; out Year, DayOfYear: Word);
begin
  Year := YearOf(Value);
  DayOfYear := DayOfTheYear(Value);
end;

{ A week belongs to the year of its Thursday. }
procedure DecodeDateWeek(const Value: TDateTime; out Year, Week, Day: Word);
var
  Thursday: TDateTime;
begin
  Day := DayOfTheWeek(Value);
  Thursday := Int(Value) + DayThursday - Day;
  Year := YearOf(Thursday);
  Week := (DayOfTheYear(Thursday) + 6) div 7;
end;

function EncodeDateWeek(const Year, Week: Word; const Day: Word): TDateTime;
begin
  if not TryEncodeDateWeek(Year, Week, Result, Day) then
    InvalidDateWeekError(Year, Week, Day);
end;

function EncodeDateDay(const Year, DayOfYear: Word): TDateTime;
begin
  if not TryEncodeDateDay(Year, DayOfYear, Result) then
    InvalidDateDayError(Year, DayOfYear);
end;

function WeekOfTheYear(const Value: TDateTime; out Year: Word): Word;
var
  Day: Word;
begin
  DecodeDateWeek(Value, Year, Result, Day);
end;

function WeekOfTheYear(const Value: TDateTime): Word;
var
  Year: Word;
begin
  Result := WeekOfTheYear(Value, Year);
end;

function WeekOf(const Value: TDateTime): Word;
begin
  Result := WeekOfTheYear(Value);
end;

function TryEncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
var
  TimePart: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Value) and TryEncodeTime(Hour, Minute, Second, MilliSecond, TimePart);
  if Result then
    Value := ComposeDateTime(Value, TimePart);
end;

function EncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, MilliSecond);
end;

procedure DecodeDateTime(const Value: TDateTime; out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
begin
  DecodeDate(Value, Year, Month, Day);
  DecodeTime(Value, Hour, Minute, Second, MilliSecond);
end;

function IsValidDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, Day) and IsValidTime(Hour, Minute, Second, MilliSecond);
end;

function IsValidDate(const Year, Month, Day: Word): Boolean;
var
  Value: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Value);
end;

function IsValidTime(const Hour, Minute, Second, MilliSecond: Word): Boolean;
var
  Value: TDateTime;
begin
  Result := TryEncodeTime(Hour, Minute, Second, MilliSecond, Value) or ((Hour = 24) and (Minute or Second or
    MilliSecond = 0));
end;

function StartOfAYear(const Year: Word): TDateTime;
begin
  Result := EncodeDate(Year, 1, 1);
end;

function StartOfAMonth(const Year, Month: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, 1);
end;

function StartOfADay(const Year, Month, Day: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, Day);
end;

function StartOfTheYear(const Value: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(Value));
end;

function StartOfTheMonth(const Value: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(Value), MonthOf(Value));
end;

function StartOfTheWeek(const Value: TDateTime): TDateTime;
begin
  Result := Int(Value) - DayOfTheWeek(Value) + 1;
end;

function StartOfTheDay(const Value: TDateTime): TDateTime;
begin
  Result := Int(Value);
end;

function EndOfAYear(const Year: Word): TDateTime;
begin
  Result := EndOfAMonth(Year, 12);
end;

function EndOfAMonth(const Year, Month: Word): TDateTime;
begin
  Result := EndOfADay(Year, Month, DaysInAMonth(Year, Month));
end;

function EndOfADay(const Year, Month, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDate(Year, Month, Day));
end;

function EndOfTheYear(const Value: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(Value));
end;

function EndOfTheMonth(const Value: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(Value), MonthOf(Value));
end;

function EndOfTheWeek(const Value: TDateTime): TDateTime;
begin
  Result := EndOfTheDay(StartOfTheWeek(Value) + 6);
end;

function EndOfTheDay(const Value: TDateTime): TDateTime;
begin
  Result := ComposeDateTime(Value, EncodeTime(23, 59, 59, 999));
end;
