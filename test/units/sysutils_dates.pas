{ SysUtils: the calendar, and dates to and from text. }
program SysUtilsDates;
{$mode objfpc}{$H+}
uses SysUtils;

const
  Masks: array[0..10] of string = ('', 'c', 'd dd ddd dddd ddddd dddddd', 'm mm mmm mmmm y yy yyy yyyy',
    'h:m hh:mm:ss z zzz', 't tt', 'h am/pm a/p AM/PM ampm', '"x y" ''d'' d/m xq f', 'h "x" m d m', 'h-m', '[h]:[n]');
  Texts: array[0..18] of string = (
    '5-4-2003', '', '5/4/2003', '31-2-2003', ' 5-4-2003 ', '5-4-2003-1', '1:2',
    '1:2:3.4', '5-4-2003 1:2 pm', '5-4-2003 12:00 AM', '25:00', '1:2:3:4', '5-4-2003 13:00 pm', '1:',
    '1:2.5', '5-4-2003 1:2', '5-4-2003 x', '5-4-1800  1:2 pm', 'x');

var
  Moment: TDateTime;
  S: string;
  Year, Month, Day: Word;
  I, Sum: Integer;
begin
  Moment := EncodeDate(2003, 4, 5) + EncodeTime(0, 7, 8, 9);
  for S in Masks do
    WriteLn(FormatDateTime(S, Moment), '|', FormatDateTime(S, -1.75));
  WriteLn(FormatDateTime('[h]:nn|[n]|[s]', 1.3, [fdoInterval]), ' ', DateTimeToStr(0), ' ', TimeToStr(0.999999999));
  for S in Texts do
    try
      WriteLn(FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz', StrToDateTime(S)));
    except
      on E: EConvertError do WriteLn(E.Message);
    end;
  Sum := 0;
  for I := -6935 to 29000 do
  begin
    DecodeDate(I * 100, Year, Month, Day);
    Sum := (Sum * 31 + Year + Month + Day + DayOfWeek(I * 100) + Trunc(EncodeDate(Year, Month, Day))) and $FFFFF;
  end;
  WriteLn(Sum);
  for I := -2 to 2 do
    WriteLn(FormatDateTime('yyyy-mm-dd', IncMonth(EncodeDate(2004, 1, 31), I * 11 + 1)));
  WriteLn(DateToStr(StrToDate('2003/04/05', 'y/m/d', '/')), ' ', TryEncodeDate(1900, 2, 29, Moment));
  WriteLn(DateTimeToStr(FileDateToDateTime(DateTimeToFileDate(40000.5))), ' ', Now > EncodeDate(2020, 1, 1));
end.
