{ What mode extendedpascal adds to ISO7185. }
unit ExtPas;
{$mode objfpc}

interface

type
  TimeStamp = packed record
    DateValid, TimeValid: Boolean;
    Year: Integer;
    Month: 1..12;
    Day: 1..31;
    Hour: 0..23;
    Minute, Second: 0..59;
    Second100: 0..99;
  end;

procedure GetTimeStamp(var Stamp: TimeStamp);

implementation

uses
  Dos;

procedure GetTimeStamp(var Stamp: TimeStamp);
var
  Year, Month, Day, Weekday, Hour, Minute, Second, Hundredths: Word;
begin
  GetDate(Year, Month, Day, Weekday);
  GetTime(Hour, Minute, Second, Hundredths);
  Stamp.DateValid := True;
  Stamp.Year := Year;
  Stamp.Month := Month;
  Stamp.Day := Day;
  Stamp.TimeValid := True;
  Stamp.Hour := Hour;
  Stamp.Minute := Minute;
  Stamp.Second := Second;
  Stamp.Second100 := Hundredths;
end;

end.
