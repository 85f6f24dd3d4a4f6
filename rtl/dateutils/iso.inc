{ ISO 8601. }

function DateToISO8601(const Value: TDateTime; IsUTC: Boolean): string;
var
  Offset: Integer = 0;
begin
  if not IsUTC then
    Offset := -GetLocalTimeOffset;
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz', Value);
  if Offset = 0 then
    Result := Result + 'Z'
  else
    Result := Result + Format('%s%.2d:%.2d', [BoolToStr(Offset > 0, '+', '-'), Abs(Offset) div 60, Abs(Offset) mod 60]);
end;

{ Takes up to Limit digits from the start of S, or gives -1. }
function TakeNumber(var S: string; Limit: Integer): Integer;
var
  Count: Integer = 0;
begin
  Result := 0;
  while (Count < Min(Limit, 9)) and (PChar(S)[Count] in ['0'..'9']) do
  begin
    Result := 10 * Result + Ord(PChar(S)[Count]) - Ord('0');
    Inc(Count);
  end;
  Dec(Result, Ord(Count = 0));
  Delete(S, 1, Count);
end;

function Take(var S: string; const Prefix: string): Boolean;
begin
  Result := StrLIComp(PChar(S), PChar(Prefix), Length(Prefix)) = 0;
  if Result then
    Delete(S, 1, Length(Prefix));
end;

function TryISO8601ToDate(const S: string; out Value: TDateTime; ReturnUTC: Boolean): Boolean;
const
  Separators: array[1..5] of Char = '--T::';
var
  Rest: string;
  Fields: array[0..6] of Integer = (0, 0, 0, 0, 0, 0, 0);
  I, Offset: Integer;
begin
  Rest := S;
  Fields[0] := TakeNumber(Rest, 4);
  for I := 1 to 5 do
    if (Take(Rest, Separators[I]) or (I = 3) and Take(Rest, ' ')) and (Rest = '') then
      Exit(False)
    else if PChar(Rest)^ in ['0'..'9'] then
      Fields[I] := TakeNumber(Rest, 2)
    else
      Break;
  if Take(Rest, '.') then
  begin
    I := Length(Rest);
    Fields[6] := TakeNumber(Rest, 9);
    Fields[6] := Trunc(Fields[6] * 1000.0 / IntPower(10, I - Length(Rest)));
  end;
  Offset := Ord(Take(Rest, '+'));
  if (Offset = 0) and Take(Rest, '-') then
    Offset := -1;
  if Offset = 0 then
    Take(Rest, 'Z')
  else
  begin
    I := 60 * TakeNumber(Rest, 2);
    if I < 0 then
      Exit(False);
    Take(Rest, ':');
    Offset := Offset * (I + Max(TakeNumber(Rest, 2), 0));
  end;
  Result := (Rest = '') and TryEncodeDateTime(Fields[0], Fields[1], Fields[2], Fields[3], Fields[4], Fields[5],
    Fields[6], Value);
  if Result then
    Value := IncMinute(Value, -Offset - IfThen(ReturnUTC, 0, GetLocalTimeOffset));
end;

function ISO8601ToDate(const S: string; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, ReturnUTC) then
    raise EConvertError.CreateFmt(SErrInvalidTimeStamp, [S]);
end;

function ISO8601ToDateDef(const S: string; Default: TDateTime; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, ReturnUTC) then
    Result := Default;
end;

function ISO8601ToDateDef(const S: string; ReturnUTC: Boolean; Default: TDateTime): TDateTime;
begin
  Result := ISO8601ToDateDef(S, Default, ReturnUTC);
end;

function TryISOStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := (Length(S) in [8, 10]) and TryISO8601ToDate(S, Value);
  if not Result then
    Value := 0;
end;

{ A zone moves the time, and does not make it a date. }
function TryISOStrToTime(const S: string; out Value: TDateTime): Boolean;
const
  AnyDay = '2000-01-01T';
begin
  Result := (PChar(S)^ in ['0'..'9']) and TryISO8601ToDate(AnyDay + S, Value);
  if Result then
    Value := (ToMSecs(Value) - ToMSecs(EncodeDate(2000, 1, 1))) / MSecsPerDay
  else
    Value := 0;
end;

function TryISOStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := (Length(S) > 10) and TryISO8601ToDate(S, Value);
  if not Result then
    Value := 0;
end;

{ The minutes that lead from the zone to UTC. }
function TryISOTZStrToTZOffset(const Zone: string; out Offset: Integer): Boolean;
var
  Time: TDateTime;
begin
  Result := (PChar(Zone)^ in [#0, 'Z', '+', '-']) and TryISOStrToTime('00:00:00' + Zone, Time);
  Offset := 0;
  if Result then
    Offset := Round(Time * MinsPerDay);
end;
