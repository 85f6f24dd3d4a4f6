{ The system's zone file (RFC 8536), for SysUtils and UnixUtil. It is read when it is first needed. }

var
  Zone: array of Byte;
  ZoneLoaded: Boolean;

function ZoneFileName: AnsiString;
begin
  Result := FpGetEnv('TZ');
  if Copy(Result, 1, 1) = ':' then
    Delete(Result, 1, 1);
  if Result = '' then
    Result := '/etc/localtime'
  else if Result[1] <> '/' then
    Result := '/usr/share/zoneinfo/' + Result;
end;

{ Of threads that come at once, the first to finish keeps its copy. }
procedure LoadZone;
var
  Handle: cint;
  Info: Stat;
  Bytes: array of Byte = nil;
begin
  Handle := FpOpen(ZoneFileName, O_RDONLY);
  if (Handle >= 0) and (FpFStat(Handle, Info) = 0) then
  begin
    SetLength(Bytes, Info.st_size);
    FpRead(Handle, PChar(Bytes), Length(Bytes));
    if InterlockedCompareExchange(Pointer(Zone), Pointer(Bytes), nil) = nil then
      Pointer(Bytes) := nil;
  end;
  if Handle >= 0 then
    FpClose(Handle);
  ZoneLoaded := True;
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
  if not ZoneLoaded then
    LoadZone;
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

function LocalToUnixTime(Local: Int64): Int64;
begin
  Result := Local - ZoneOffset(Local - ZoneOffset(Local));
end;
