{ Arithmetic on dates and times. Sums and differences are made in whole milliseconds, so they are exact. }
unit DateUtils;
{$mode objfpc}{$H+}

interface

uses
  SysUtils, Math;

const
  DaysPerWeek = 7;
  MonthsPerYear = 12;
  WeeksPerFortnight = 2;
  YearsPerDecade = 10;
  YearsPerCentury = 100;
  YearsPerMillennium = 1000;
  MonthJanuary = 1;
  MonthFebruary = 2;
  MonthMarch = 3;
  MonthApril = 4;
  MonthMay = 5;
  MonthJune = 6;
  MonthJuly = 7;
  MonthAugust = 8;
  MonthSeptember = 9;
  MonthOctober = 10;
  MonthNovember = 11;
  MonthDecember = 12;
  DaysPerYear: array[Boolean] of Word = (365, 366);
  DayMonday = 1;
  DayTuesday = 2;
  DayWednesday = 3;
  DayThursday = 4;
  DayFriday = 5;
  DaySaturday = 6;
  DaySunday = 7;
  OneHour = 1 / HoursPerDay;
  OneMinute = 1 / MinsPerDay;
  OneSecond = 1 / SecsPerDay;
  OneMillisecond = 1 / MSecsPerDay;
  RecodeLeaveFieldAsIs = High(Word);
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;

function DateOf(const Value: TDateTime): TDateTime;
function TimeOf(const Value: TDateTime): TDateTime;
function Today: TDateTime;
function Yesterday: TDateTime;
function Tomorrow: TDateTime;
function YearOf(const Value: TDateTime): Word;
function MonthOf(const Value: TDateTime): Word;
function DayOf(const Value: TDateTime): Word;
function HourOf(const Value: TDateTime): Word;
function MinuteOf(const Value: TDateTime): Word;
function SecondOf(const Value: TDateTime): Word;
function MilliSecondOf(const Value: TDateTime): Word;
function IsPM(const Value: TDateTime): Boolean;
function IsInLeapYear(const Value: TDateTime): Boolean;
function DaysInAYear(const Year: Word): Word;
function DaysInYear(const Value: TDateTime): Word;
function DaysInAMonth(const Year, Month: Word): Word;
function DaysInMonth(const Value: TDateTime): Word;
function WeeksInAYear(const Year: Word): Word;
function WeeksInYear(const Value: TDateTime): Word;
function MonthOfTheYear(const Value: TDateTime): Word;
function DayOfTheYear(const Value: TDateTime): Word;
function DayOfTheMonth(const Value: TDateTime): Word;
function DayOfTheWeek(const Value: TDateTime): Word;
function HourOfTheDay(const Value: TDateTime): Word;
function MinuteOfTheDay(const Value: TDateTime): Word;
function SecondOfTheDay(const Value: TDateTime): LongWord;
function MilliSecondOfTheDay(const Value: TDateTime): LongWord;
function HourOfTheYear(const Value: TDateTime): Word;
function HourOfTheMonth(const Value: TDateTime): Word;
function HourOfTheWeek(const Value: TDateTime): Word;
function MinuteOfTheYear(const Value: TDateTime): LongWord;
function MinuteOfTheMonth(const Value: TDateTime): LongWord;
function MinuteOfTheWeek(const Value: TDateTime): LongWord;
function MinuteOfTheHour(const Value: TDateTime): LongWord;
function SecondOfTheYear(const Value: TDateTime): LongWord;
function SecondOfTheMonth(const Value: TDateTime): LongWord;
function SecondOfTheWeek(const Value: TDateTime): LongWord;
function SecondOfTheHour(const Value: TDateTime): LongWord;
function SecondOfTheMinute(const Value: TDateTime): LongWord;
function MilliSecondOfTheYear(const Value: TDateTime): Int64;
function MilliSecondOfTheMonth(const Value: TDateTime): LongWord;
function MilliSecondOfTheWeek(const Value: TDateTime): LongWord;
function MilliSecondOfTheHour(const Value: TDateTime): LongWord;
function MilliSecondOfTheMinute(const Value: TDateTime): LongWord;
function MilliSecondOfTheSecond(const Value: TDateTime): LongWord;
function IsSameMonth(const A, B: TDateTime): Boolean;
function NthDayOfWeek(const Value: TDateTime): Word;
function WeekOfTheMonth(const Value: TDateTime): Word;
function StartOfAWeek(const Year, Week: Word; const Day: Word = DayMonday): TDateTime;
function EndOfAWeek(const Year, Week: Word; const Day: Word = DaySunday): TDateTime;
function IsValidDateDay(const Year, Day: Word): Boolean;
function IsValidDateWeek(const Year, Week, Day: Word): Boolean;
procedure DecodeDateDay(const Value: TDateTime; out Year, DayOfYear: Word);
procedure DecodeDateWeek(const Value: TDateTime; out Year, Week, Day: Word);
function EncodeDateWeek(const Year, Week: Word; const Day: Word = DayMonday): TDateTime;
function EncodeDateDay(const Year, DayOfYear: Word): TDateTime;
function WeekOfTheYear(const Value: TDateTime; out Year: Word): Word;
function WeekOfTheYear(const Value: TDateTime): Word;
function WeekOf(const Value: TDateTime): Word;
function TryEncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
function EncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
procedure DecodeDateTime(const Value: TDateTime; out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
function IsValidDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
function IsValidDate(const Year, Month, Day: Word): Boolean;
function IsValidTime(const Hour, Minute, Second, MilliSecond: Word): Boolean;
function StartOfAYear(const Year: Word): TDateTime;
function StartOfAMonth(const Year, Month: Word): TDateTime;
function StartOfADay(const Year, Month, Day: Word): TDateTime;
function StartOfTheYear(const Value: TDateTime): TDateTime;
function StartOfTheMonth(const Value: TDateTime): TDateTime;
function StartOfTheWeek(const Value: TDateTime): TDateTime;
function StartOfTheDay(const Value: TDateTime): TDateTime;
function EndOfAYear(const Year: Word): TDateTime;
function EndOfAMonth(const Year, Month: Word): TDateTime;
function EndOfADay(const Year, Month, Day: Word): TDateTime;
function EndOfTheYear(const Value: TDateTime): TDateTime;
function EndOfTheMonth(const Value: TDateTime): TDateTime;
function EndOfTheWeek(const Value: TDateTime): TDateTime;
function EndOfTheDay(const Value: TDateTime): TDateTime;
function RecodeDateTime(const Value: TDateTime; const Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word): TDateTime;
function RecodeDate(const Value: TDateTime; const Year, Month, Day: Word): TDateTime;
function RecodeTime(const Value: TDateTime; const Hour, Minute, Second, MilliSecond: Word): TDateTime;
function RecodeYear(const Value: TDateTime; const Year: Word): TDateTime;
function RecodeMonth(const Value: TDateTime; const Month: Word): TDateTime;
function RecodeDay(const Value: TDateTime; const Day: Word): TDateTime;
function RecodeHour(const Value: TDateTime; const Hour: Word): TDateTime;
function RecodeMinute(const Value: TDateTime; const Minute: Word): TDateTime;
function RecodeSecond(const Value: TDateTime; const Second: Word): TDateTime;
function RecodeMilliSecond(const Value: TDateTime; const MilliSecond: Word): TDateTime;

function MilliSecondsBetween(const A, B: TDateTime): Int64;
function MilliSecondSpan(const A, B: TDateTime): Double;
function IncMilliSecond(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
function SecondsBetween(const A, B: TDateTime): Int64;
function SecondSpan(const A, B: TDateTime): Double;
function IncSecond(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
function MinutesBetween(const A, B: TDateTime): Int64;
function MinuteSpan(const A, B: TDateTime): Double;
function IncMinute(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
function HoursBetween(const A, B: TDateTime): Int64;
function HourSpan(const A, B: TDateTime): Double;
function IncHour(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
function DaysBetween(const A, B: TDateTime): Integer;
function DaySpan(const A, B: TDateTime): Double;
function IncDay(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
function WeeksBetween(const A, B: TDateTime): Integer;
function WeekSpan(const A, B: TDateTime): Double;
function IncWeek(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
function MonthSpan(const A, B: TDateTime): Double;
function MonthsBetween(const A, B: TDateTime; Exact: Boolean = False): Integer;
function YearSpan(const A, B: TDateTime): Double;
function YearsBetween(const A, B: TDateTime; Exact: Boolean = False): Integer;
function WithinPastMilliSeconds(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastSeconds(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastMinutes(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastHours(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastDays(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastWeeks(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastMonths(const A, B: TDateTime; const Count: Int64): Boolean;
function WithinPastYears(const A, B: TDateTime; const Count: Int64): Boolean;
function CompareDateTime(const A, B: TDateTime): TValueRelationship;
function SameDateTime(const A, B: TDateTime): Boolean;
function CompareDate(const A, B: TDateTime): TValueRelationship;
function SameDate(const A, B: TDateTime): Boolean;
function CompareTime(const A, B: TDateTime): TValueRelationship;
function SameTime(const A, B: TDateTime): Boolean;
function DateTimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
function DateInRange(Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
function IncYear(const Value: TDateTime; const Count: Integer = 1): TDateTime;
function IsSameDay(const Value, Basis: TDateTime): Boolean;
function IsToday(const Value: TDateTime): Boolean;

function UniversalTimeToLocal(Value: TDateTime): TDateTime;
function LocalTimeToUniversal(Value: TDateTime): TDateTime;
function DateTimeToUnix(const Value: TDateTime; IsUTC: Boolean = True): Int64;
function UnixToDateTime(const Value: Int64; ReturnUTC: Boolean = True): TDateTime;
function DateTimeToJulianDate(const Value: TDateTime): Double;
function JulianDateToDateTime(const Value: Double): TDateTime;
function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
function DateToISO8601(const Value: TDateTime; IsUTC: Boolean = True): string;
function TryISO8601ToDate(const S: string; out Value: TDateTime; ReturnUTC: Boolean = True): Boolean;
function ISO8601ToDate(const S: string; ReturnUTC: Boolean = True): TDateTime;
function ISO8601ToDateDef(const S: string; Default: TDateTime; ReturnUTC: Boolean = True): TDateTime;
function ScanDateTime(const Pattern, S: string; const Settings: TFormatSettings; StartPos: Integer = 1): TDateTime;
function ScanDateTime(const Pattern, S: string; StartPos: Integer = 1): TDateTime;
function TryRecodeDateTime(const Value: TDateTime; const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Recoded: TDateTime): Boolean;
procedure InvalidDateTimeError(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  const Base: TDateTime = 0);
procedure InvalidDateWeekError(const Year, Week, Day: Word);
procedure InvalidDateDayError(const Year, DayOfYear: Word);
procedure InvalidDateMonthWeekError(const Year, Month, Week, Day: Word);
procedure InvalidDayOfWeekInMonthError(const Year, Month, Nth, Day: Word);
function PreviousDayOfWeek(Day: Word): Word;
function TryEncodeDateDay(const Year, DayOfYear: Word; out Value: TDateTime): Boolean;
function StartOfADay(const Year, DayOfYear: Word): TDateTime;
function EndOfADay(const Year, DayOfYear: Word): TDateTime;
function TryEncodeDateWeek(const Year, Week: Word; out Value: TDateTime; const Day: Word = DayMonday): Boolean;
function IsValidDateMonthWeek(const Year, Month, Week, Day: Word): Boolean;
function TryEncodeDateMonthWeek(const Year, Month, Week, Day: Word; out Value: TDateTime): Boolean;
function EncodeDateMonthWeek(const Year, Month, Week, Day: Word): TDateTime;
function WeekOfTheMonth(const Value: TDateTime; out Year, Month: Word): Word;
procedure DecodeDateMonthWeek(const Value: TDateTime; out Year, Month, Week, Day: Word);
procedure DecodeDayOfWeekInMonth(const Value: TDateTime; out Year, Month, Nth, Day: Word);
function TryEncodeDayOfWeekInMonth(const Year, Month, Nth, Day: Word; out Value: TDateTime): Boolean;
function EncodeDayOfWeekInMonth(const Year, Month, Nth, Day: Word): TDateTime;
procedure PeriodBetween(const A, B: TDateTime; out Years, Months, Days: Word);
function TimeInRange(Value, First, Last: TTime; Inclusive: Boolean = True): Boolean;
function TryEncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds: Word; out Value: TDateTime): Boolean;
function EncodeTimeInterval(Hours, Minutes, Seconds, MilliSeconds: Word): TDateTime;
function UniversalTimeToLocal(Value: TDateTime; MinutesAhead: Integer): TDateTime;
function LocalTimeToUniversal(Value: TDateTime; MinutesAhead: Integer): TDateTime;
function TryJulianDateToDateTime(const Value: Double; out Converted: TDateTime): Boolean;
function TryModifiedJulianDateToDateTime(const Value: Double; out Converted: TDateTime): Boolean;
function UnixTimeStampToMac(const Value: Int64): Int64;
function MacTimeStampToUnix(const Value: Int64): Int64;
function DateTimeToMac(const Value: TDateTime): Int64;
function MacToDateTime(const Value: Int64): TDateTime;
function DateTimeToDosDateTime(const Value: TDateTime): LongInt;
function DosDateTimeToDateTime(Value: LongInt): TDateTime;
function ISO8601ToDateDef(const S: string; ReturnUTC: Boolean; Default: TDateTime): TDateTime;
function TryISOStrToDate(const S: string; out Value: TDateTime): Boolean;
function TryISOStrToTime(const S: string; out Value: TDateTime): Boolean;
function TryISOStrToDateTime(const S: string; out Value: TDateTime): Boolean;
function TryISOTZStrToTZOffset(const Zone: string; out Offset: Integer): Boolean;

implementation

uses
  SysConst;

{$I dateutils/parts.inc}
{$I dateutils/recode.inc}
{$I dateutils/weeks.inc}
{$I dateutils/spans.inc}
{$I dateutils/exchange.inc}
{$I dateutils/iso.inc}
{$I dateutils/scan.inc}

end.
