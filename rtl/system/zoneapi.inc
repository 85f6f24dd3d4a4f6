{ The way to zones.inc, for System, SysUtils, Unix and UnixUtil. A moment counts seconds from the start of 1970. }

type
  { How the clocks of the zone stand. This is crtl's struct local_time too. }
  TLocalTime = record
    Offset: LongInt;  { in seconds ahead of UTC }
    IsSummer: Boolean;
    Name: PChar;
  end;

procedure LocalTimeAt(Moment: Int64; out Local: TLocalTime); external name '__pxx_local_time';
{ For a time as the clocks show it. One that they skip or repeat has the offset from before they change. }
procedure LocalTimeShown(Shown: Int64; out Local: TLocalTime); external name '__pxx_local_time_shown';

function ZoneOffset(Moment: Int64): LongInt;
var
  Local: TLocalTime;
begin
  LocalTimeAt(Moment, Local);
  Result := Local.Offset;
end;

function LocalToUnixTime(Shown: Int64): Int64;
var
  Local: TLocalTime;
begin
  LocalTimeShown(Shown, Local);
  Result := Shown - Local.Offset;
end;
