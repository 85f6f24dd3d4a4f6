{ Unix times, the calendar and the local zone, without SysUtils. }
unit UnixUtil;
{$mode objfpc}{$Q-}{$R-}

interface

{ The seconds that local time is now ahead of UTC. }
function TZSeconds: LongInt;
function GregorianToJulian(Year, Month, Day: LongInt): LongInt;
procedure JulianToGregorian(Julian: LongInt; var Year, Month, Day: Word);
function LocalToEpoch(Year, Month, Day, Hour, Minute, Second: Word): Int64;
procedure EpochToLocal(Epoch: Int64; var Year, Month, Day, Hour, Minute, Second: Word);

implementation

{$I system/kernel.inc}
{$I system/zoneapi.inc}

const
  UnixEpoch = 2440588;
  SecondsPerDay = 86400;
  { Years are counted from March, so that the leap day comes last. This is the day before March of the year 0. }
  CalendarStart = 1721119;

function TZSeconds: LongInt;
var
  Now: TKernelTime;
begin
  ReadClock(WallClock, Now);
  Result := ZoneOffset(Now.Seconds);
end;

function LocalToEpoch(Year, Month, Day, Hour, Minute, Second: Word): Int64;
begin
  Result := LocalToUnixTime(Int64(GregorianToJulian(Year, Month, Day) - UnixEpoch) * SecondsPerDay +
    LongInt(Hour) * 3600 + Minute * 60 + Second);
end;

function GregorianToJulian(Year, Month, Day: LongInt): LongInt;
begin
  Dec(Year, Ord(Month < 3));
  Result := CalendarStart + 365 * Year + Year div 4 - Year div 100 + Year div 400 + (153 * ((Month + 9) mod 12) + 2) div 5 +
    Day;
end;

procedure JulianToGregorian(Julian: LongInt; var Year, Month, Day: Word);
begin
  Year := (Julian - CalendarStart) div 366;
  while GregorianToJulian(Year + 1, 1, 1) <= Julian do
    Inc(Year);
  Month := 12;
  while GregorianToJulian(Year, Month, 1) > Julian do
    Dec(Month);
  Day := Julian - GregorianToJulian(Year, Month, 0);
end;

procedure EpochToLocal(Epoch: Int64; var Year, Month, Day, Hour, Minute, Second: Word);
begin
  Inc(Epoch, ZoneOffset(Epoch) + Int64(UnixEpoch) * SecondsPerDay);
  JulianToGregorian(Epoch div SecondsPerDay, Year, Month, Day);
  Hour := Epoch div 3600 mod 24;
  Minute := Epoch div 60 mod 60;
  Second := Epoch mod 60;
end;

end.
