{ DateUtils. }
program DateUtilsSpans;
{$mode objfpc}{$H+}
uses SysUtils, DateUtils;

procedure Show(const Values: array of TDateTime);
var
  Value: TDateTime;
begin
  for Value in Values do
    Write(DateToISO8601(Value), ' ');
  WriteLn;
end;

var
  Base, Moment: TDateTime;
  I: Integer;
begin
  Base := EncodeDateTime(2004, 2, 29, 13, 14, 15, 16);
  for I := -3 to 3 do
  begin
    Moment := IncHour(Base, I * 7365);
    Show([Moment, StartOfTheWeek(Moment), EndOfTheMonth(Moment), IncYear(Base, I), RecodeMinute(Moment, 3)]);
    Write(WeekOf(Moment), ' ', DayOfTheYear(Moment), ' ', DayOfTheWeek(Moment), ' ', WeeksInYear(Moment), ' ');
    Write(DaysBetween(Base, Moment), ' ', MonthsBetween(Base, Moment), ' ', SecondsBetween(Base, Moment), ' ');
    WriteLn(CompareDateTime(Base, Moment), ' ', DateTimeToUnix(Moment), ' ', DateTimeToJulianDate(Moment): 0: 4);
  end;
  WriteLn(HourOfTheYear(Base), ' ', MinuteOfTheMonth(Base), ' ', MilliSecondOfTheWeek(Base), ' ',
    SecondOfTheHour(Base));
  WriteLn(WeekOfTheMonth(Base), NthDayOfWeek(Base), DateInRange(Base, Base, Moment, False), IsValidDateWeek(2005, 53,
    1));
  Show([UnixToDateTime(1000000000), EncodeDateWeek(2009, 53, 7), IncMinute(EncodeDate(1850, 1, 1), -1)]);
  Show([ISO8601ToDate('2001-02-03T04:05:06.789+01:30'), ISO8601ToDate('20010203T040506Z')]);
  Show([ScanDateTime('dd mmm yyyy hh:nn am/pm', '03 Feb 2001 04:05 PM'), ScanDateTime('yyyymmdd', '20010203')]);
  WriteLn(TryISO8601ToDate('2001-13-03T04:05:06Z', Moment));
end.
