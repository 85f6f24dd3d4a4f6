{ Local time, from the system's zone file (RFC 8536). The file is read when it is first needed. }

var
  Zone: TBytes;
  ZoneLoaded: Boolean;

function ZoneFileName: string;
begin
  Result := GetEnvironmentVariable('TZ');
  if Copy(Result, 1, 1) = ':' then
    Delete(Result, 1, 1);
  if Result = '' then
    Result := '/etc/localtime'
  else if Result[1] <> '/' then
    Result := '/usr/share/zoneinfo/' + Result;
end;

{ A big-endian number in the zone file, or 0 beyond its end. }
function ZoneNumber(At: Int64; Size: Integer): Int64;
var
  I: Integer;
begin
  if (At < 0) or (At + Size > Length(Zone)) then
    Exit(0);
  Result := ShortInt(Zone[At]);
  for I := 1 to Size - 1 do
    Result := Result shl 8 or Zone[At + I];
end;

{ The seconds that local time is ahead of UTC at a Unix time. }
function ZoneOffset(Moment: Int64): LongInt;
const
  HeaderSize = 44;
  RuleSize = 6;
var
  Header, Times, Count, Passed, Rule: Int64;
begin
  if not ZoneLoaded and FileExists(ZoneFileName) then
    Zone := GetFileContents(ZoneFileName);
  ZoneLoaded := True;
  { The block with 64-bit times follows one with 32-bit times, whose counts give its size. }
  Header := HeaderSize + ZoneNumber(20, 4) + ZoneNumber(24, 4) + 8 * ZoneNumber(28, 4) + 5 * ZoneNumber(32, 4) +
    RuleSize * ZoneNumber(36, 4) + ZoneNumber(40, 4);
  Times := Header + HeaderSize;
  Count := ZoneNumber(Header + 32, 4);
  Passed := 0;
  while (Passed < Count) and (Passed < Length(Zone)) and (ZoneNumber(Times + 8 * Passed, 8) <= Moment) do
    Inc(Passed);
  Rule := 0;
  if Passed > 0 then
    Rule := Byte(ZoneNumber(Times + 8 * Count + Passed - 1, 1));
  Result := ZoneNumber(Times + 9 * Count + RuleSize * Rule, 4);
end;

function LocalDateTime(UnixMSecs: Int64): TDateTime;
begin
  Result := UnixDateDelta + (UnixMSecs + Int64(ZoneOffset(UnixMSecs div 1000)) * 1000) / MSecsPerDay;
end;

function Now: TDateTime;
begin
  Result := LocalDateTime(ClockMSecs(WallClock));
end;

function Date: TDateTime;
begin
  Result := Int(Now);
end;

function Time: TDateTime;
begin
  Result := Frac(Now);
end;

procedure GetLocalTime(var SystemTime: TSystemTime);
begin
  DateTimeToSystemTime(Now, SystemTime);
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

function GetLocalTimeOffset: Integer;
begin
  Result := -ZoneOffset(ClockMSecs(WallClock) div 1000) div 60;
end;

function FileDateToDateTime(FileDate: LongInt): TDateTime;
begin
  Result := LocalDateTime(Int64(FileDate) * 1000);
end;

function DateTimeToFileDate(DateTime: TDateTime): LongInt;
var
  Local: Int64;
begin
  Local := Round((DateTime - UnixDateDelta) * MSecsPerDay) div 1000;
  Result := Local - ZoneOffset(Local - ZoneOffset(Local));
end;
