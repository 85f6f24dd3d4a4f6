program DateUtilsWeeks;
{$mode objfpc}{$H+}

uses
  SysUtils, DateUtils, Math;

function Text(Value: TDateTime): string;
begin
  Result := FormatDateTime('yyyy-mm-dd hh:nn:ss ', Value);
end;

const
  Sample: array[0..3] of Single = (1, 2, 4, 8);
  Counts: array[0..2] of Integer = (5, -2, 9);

var
  Day, Other: TDateTime;
  A, B, C, D: Word;
  Offset: Integer;
begin
  Day := EncodeDateTime(2024, 12, 30, 13, 45, 10, 0);
  DecodeDateMonthWeek(Day, A, B, C, D);
  WriteLn(A, ' ', B, ' ', C, ' ', D, ' ', Text(EncodeDateMonthWeek(A, B, C, D)), PreviousDayOfWeek(DayMonday));
  DecodeDayOfWeekInMonth(Day, A, B, C, D);
  WriteLn(C, ' ', D, ' ', Text(EncodeDayOfWeekInMonth(2023, MonthNovember, 4, DayThursday)),
    TryEncodeDayOfWeekInMonth(2023, 2, 5, 1, Other));
  WriteLn(TryEncodeDateWeek(2021, 53, Other), TryEncodeDateDay(2024, 366, Other), Text(Other), Text(EndOfADay(2024, 60)));
  Other := EncodeDate(2000, 1, 31);
  PeriodBetween(Day, Other, A, B, C);
  WriteLn(A, ' ', B, ' ', C, ' ', YearsBetween(Day, Other, True), ' ', MonthsBetween(Day, Other, True));
  WriteLn(TimeInRange(0.99, 0.9, 0.1), TimeInRange(0.5, 0.9, 0.1), EncodeTimeInterval(36, 0, 0, 0):0:2);
  WriteLn(DateTimeToMac(Day), ' ', Text(DosDateTimeToDateTime(DateTimeToDosDateTime(Day))), Text(UniversalTimeToLocal(Day, 90)));
  WriteLn(TryISOStrToDate('20240229', Other), Text(Other), TryISOTZStrToTZOffset('-05:30', Offset), Offset);
  WriteLn(TryISOStrToTime('13:45', Other), Text(Other), TryRecodeDateTime(Day, 2023, 2, RecodeLeaveFieldAsIs, 0, 0, 0, 0, Other));
  try
    EncodeDateTime(2023, 2, 29, 1, 2, 3, 4);
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
  try
    EncodeDateWeek(2021, 53, 1);
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
  WriteLn(StdDev(Sample):0:4, ' ', Variance(PSingle(@Sample), 3):0:4, ' ', MinValue(PInteger(@Counts), 3), ' ',
    SumInt(PInteger(@Counts), 2));
  WriteLn(InterestRate(24, -50, 1000, 0, ptEndOfPeriod):0:6, ' ', NumberOfPeriods(0.01, -50, 1000, 0, ptStartOfPeriod):0:4);
end.
