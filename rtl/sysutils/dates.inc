{ The calendar. A TDateTime counts days from 30 December 1899; before that day its fraction still runs forwards. }

const
  DaysPer400Years = 146097;
  DaysBeforeEpoch = 693899;  { from 1 March of the year 0, so that leap days end a year }

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
var
  Y: LongInt;
begin
  Result := (Year >= 1) and (Year <= 9999) and (Month in [1..12]) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year), Month]);
  if not Result then
    Exit;
  Y := Year - Ord(Month <= 2);
  Date := Y * 365 + Y div 4 - Y div 100 + Y div 400 + (153 * ((Month + 9) mod 12) + 2) div 5 +
    Day - 1 - DaysBeforeEpoch;
end;

function TryEncodeTime(Hour, Min, Sec, MSec: Word; out Time: TDateTime): Boolean;
var
  Elapsed: LongInt = 0;

  { Counts Elapsed in a smaller unit, of which PerLarger make the former one, and adds Count of them. }
  function Refine(PerLarger, Count: Word): Boolean;
  begin
    Elapsed := Elapsed * PerLarger + Count;
    Result := Count < PerLarger;
  end;

begin
  Result := Refine(HoursPerDay, Hour) and Refine(MinsPerHour, Min) and Refine(SecsPerMin, Sec) and Refine(MSecsPerSec, MSec);
  if Result then
    Time := Elapsed / MSecsPerDay;
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    raise EConvertError.CreateFmt('%d-%d-%d is not a valid date specification', [Year, Month, Day]);
end;

function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt(SErrInvalidHourMinuteSecMsec, [Hour, Minute, Second, MilliSecond]);
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Result := Int(Date) - Abs(Frac(Time))
  else
    Result := Int(Date) + Abs(Frac(Time));
end;

function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
var
  MSecs: Int64;
begin
  MSecs := Trunc(Abs(DateTime) * MSecsPerDay + 0.5);
  Result.Time := MSecs mod MSecsPerDay;
  if DateTime < 0 then
    MSecs := -MSecs;
  Result.Date := DateDelta + MSecs div MSecsPerDay;
end;

function TimeStampToDateTime(const TimeStamp: TTimeStamp): TDateTime;
begin
  Result := ComposeDateTime(TimeStamp.Date - DateDelta, TimeStamp.Time / MSecsPerDay);
end;

function MSecsToTimeStamp(MSecs: Comp): TTimeStamp;
begin
  Result.Date := Round(MSecs) div MSecsPerDay;
  Result.Time := Round(MSecs) mod MSecsPerDay;
end;

function TimeStampToMSecs(const TimeStamp: TTimeStamp): Comp;
begin
  Result := Int64(TimeStamp.Date) * MSecsPerDay + TimeStamp.Time;
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days, DayOfEra, YearOfEra, DayOfYear, FromMarch: LongInt;
begin
  Year := 0;
  Month := 0;
  Day := 0;
  if Date <= -DateDelta then
    Exit;
  if Date >= MaxDateTime then
    Date := Int(MaxDateTime);
  Days := DateTimeToTimeStamp(Date).Date - DateDelta + DaysBeforeEpoch;
  DayOfEra := Days mod DaysPer400Years;
  YearOfEra := (DayOfEra - DayOfEra div 1460 + DayOfEra div 36524 - DayOfEra div 146096) div 365;
  DayOfYear := DayOfEra - (365 * YearOfEra + YearOfEra div 4 - YearOfEra div 100);
  FromMarch := (5 * DayOfYear + 2) div 153;
  Day := DayOfYear - (153 * FromMarch + 2) div 5 + 1;
  Month := (FromMarch + 2) mod 12 + 1;
  Year := Days div DaysPer400Years * 400 + YearOfEra + Ord(Month <= 2);
end;

function DayOfWeek(DateTime: TDateTime): Integer;
begin
  Result := ((Trunc(DateTime) - 1) mod 7 + 7) mod 7 + 1;
end;

function DecodeDateFully(const DateTime: TDateTime; out Year, Month, Day, DOW: Word): Boolean;
begin
  DecodeDate(DateTime, Year, Month, Day);
  DOW := DayOfWeek(DateTime);
  Result := IsLeapYear(Year);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
var
  MSecs: LongInt;
begin
  MSecs := DateTimeToTimeStamp(Time).Time;
  Hour := MSecs div 3600000;
  Minute := MSecs div 60000 mod 60;
  Second := MSecs div 1000 mod 60;
  MilliSecond := MSecs mod 1000;
end;

procedure DateTimeToSystemTime(DateTime: TDateTime; out SystemTime: TSystemTime);
begin
  with SystemTime do
  begin
    DecodeDateFully(DateTime, Year, Month, Day, DayOfWeek);
    DecodeTime(DateTime, Hour, Minute, Second, MilliSecond);
    Dec(DayOfWeek);
  end;
end;

function SystemTimeToDateTime(const SystemTime: TSystemTime): TDateTime;
begin
  with SystemTime do
    Result := ComposeDateTime(EncodeDate(Year, Month, Day), EncodeTime(Hour, Minute, Second, MilliSecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; NumberOfMonths: Integer);
var
  Months: LongInt;
begin
  Months := Larger(Year * 12 + Month - 1 + NumberOfMonths, 0);
  Year := Months div 12;
  Month := Months mod 12 + 1;
  Day := Smaller(Day, MonthDays[IsLeapYear(Year), Month]);
end;

function IncMonth(const DateTime: TDateTime; NumberOfMonths: Integer): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(DateTime, Year, Month, Day);
  IncAMonth(Year, Month, Day, NumberOfMonths);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), DateTime);
end;

procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
begin
  DateTime := ComposeDateTime(DateTime, NewTime);
end;

procedure ReplaceDate(var DateTime: TDateTime; const NewDate: TDateTime);
begin
  DateTime := ComposeDateTime(NewDate, DateTime);
end;

function FloatToDateTime(const Value: Extended): TDateTime;
begin
  if (Value < MinDateTime) or (Value > MaxDateTime) then
    raise EConvertError.CreateFmt(SInvalidDateTimeFloat, [Value]);
  Result := Value;
end;
