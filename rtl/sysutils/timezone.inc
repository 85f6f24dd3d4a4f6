{ Local time. }

{$I system/zoneapi.inc}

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
begin
  Result := LocalToUnixTime(Round((DateTime - UnixDateDelta) * MSecsPerDay) div 1000);
end;
