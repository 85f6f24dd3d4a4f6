{ The times of Unix, DOS and the Macintosh, and Julian days. }

function UniversalTimeToLocal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, GetLocalTimeOffset);
end;

function DateTimeToUnix(const Value: TDateTime; IsUTC: Boolean): Int64;
begin
  Result := Floor64(ToMSecs(Value) / 1000) - Int64(UnixDateDelta) * SecsPerDay;
  if not IsUTC then
    Inc(Result, 60 * GetLocalTimeOffset);
end;

function UnixToDateTime(const Value: Int64; ReturnUTC: Boolean): TDateTime;
begin
  Result := IncSecond(UnixEpoch, Value);
  if not ReturnUTC then
    Result := UniversalTimeToLocal(Result);
end;

function DateTimeToJulianDate(const Value: TDateTime): Double;
begin
  Result := Value - JulianEpoch;
end;

function JulianDateToDateTime(const Value: Double): TDateTime;
begin
  if not TryJulianDateToDateTime(Value, Result) then
    raise EConvertError.CreateFmt(SInvalidJulianDate, [Value]);
end;

function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Value) - 2400000.5;
end;

function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Value + 2400000.5);
end;

function UniversalTimeToLocal(Value: TDateTime; MinutesAhead: Integer): TDateTime;
begin
  Result := IncMinute(Value, MinutesAhead);
end;

function LocalTimeToUniversal(Value: TDateTime; MinutesAhead: Integer): TDateTime;
begin
  Result := IncMinute(Value, -MinutesAhead);
end;

function TryJulianDateToDateTime(const Value: Double; out Converted: TDateTime): Boolean;
begin
  Converted := Value + JulianEpoch;
  Result := InRange(Converted, MinDateTime, MaxDateTime);
end;

function TryModifiedJulianDateToDateTime(const Value: Double; out Converted: TDateTime): Boolean;
begin
  Result := TryJulianDateToDateTime(Value + 2400000.5, Converted);
end;

const
  SecondsFrom1904To1970 = 2082844800;

function UnixTimeStampToMac(const Value: Int64): Int64;
begin
  Result := Value + SecondsFrom1904To1970;
end;

function MacTimeStampToUnix(const Value: Int64): Int64;
begin
  Result := Value - SecondsFrom1904To1970;
end;

function DateTimeToMac(const Value: TDateTime): Int64;
begin
  Result := UnixTimeStampToMac(DateTimeToUnix(Value));
end;

function MacToDateTime(const Value: Int64): TDateTime;
begin
  Result := UnixToDateTime(MacTimeStampToUnix(Value));
end;

function DateTimeToDosDateTime(const Value: TDateTime): LongInt;
begin
  with Parts(Value) do
    Result := LongInt((Year - 1980) shl 25 or Month shl 21 or Day shl 16 or Hour shl 11 or Minute shl 5 or Second shr 1);
end;

function DosDateTimeToDateTime(Value: LongInt): TDateTime;
begin
  Result := EncodeDateTime(1980 + Value shr 25 and 127, Value shr 21 and 15, Value shr 16 and 31, Value shr 11 and 31,
    Value shr 5 and 63, Value and 31 * 2, 0);
end;
