{ The local time of each moment that is named, and the way back, by each unit that has it. }
program zones;
{$mode objfpc}{$H+}
uses SysUtils, UnixUtil;
var
  I: Integer;
  Moment: Int64;
  Year, Month, Day, Hour, Minute, Second: Word;
begin
  for I := 1 to ParamCount do
  begin
    Moment := StrToInt64(ParamStr(I));
    EpochToLocal(Moment, Year, Month, Day, Hour, Minute, Second);
    Write(Format('%d-%.2d-%.2d %.2d:%.2d', [Year, Month, Day, Hour, Minute]));
    Write(' ', LocalToEpoch(Year, Month, Day, Hour, Minute, Second) = Moment);
    if Moment = LongInt(Moment) then
      Write(' ', FormatDateTime('hh:nn', FileDateToDateTime(Moment)));
    WriteLn;
  end;
end.
