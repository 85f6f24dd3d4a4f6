{ TAnsiStringBuilder and TUnicodeStringBuilder. }

constructor TBuilder.Create;
begin
  Create(64, MaxInt);
end;

constructor TBuilder.Create(ACapacity: Integer);
begin
  Create(ACapacity, MaxInt);
end;

constructor TBuilder.Create(ACapacity, AMaxCapacity: Integer);
begin
  FMaxCapacity := AMaxCapacity;
  Capacity := ACapacity;
end;

constructor TBuilder.Create(const Value: TStr);
begin
  Create(Value, 64);
end;

constructor TBuilder.Create(const Value: TStr; ACapacity: Integer);
begin
  Create(ACapacity, MaxInt);
  Append(Value);
end;

constructor TBuilder.Create(const Value: TStr; StartIndex, ALength, ACapacity: Integer);
begin
  Create(Copy(Value, StartIndex + 1, ALength), ACapacity);
end;

procedure TBuilder.CheckRange(Index, Count, Limit: Integer);
begin
  if (Index < 0) or (Count < 0) or (Index > Limit - Count) then
    raise ERangeError.CreateFmt(SListIndexError, [Index]);
end;

function TBuilder.GetCapacity: Integer;
begin
  Result := System.Length(FData);
end;

procedure TBuilder.SetCapacity(Value: Integer);
begin
  if (Value < FLength) or (Value > FMaxCapacity) then
    raise ERangeError.CreateFmt(SListCapacityError, [Value]);
  SetLength(FData, Value);
end;

function TBuilder.GetChar(Index: Integer): TChr;
begin
  CheckRange(Index, 1, FLength);
  Result := FData[Index];
end;

procedure TBuilder.SetChar(Index: Integer; Value: TChr);
begin
  CheckRange(Index, 1, FLength);
  FData[Index] := Value;
end;

procedure TBuilder.Resize(Value: Integer);
begin
  CheckRange(Value, 0, FMaxCapacity);
  EnsureCapacity(Value);
  FLength := Value;
end;

{ Puts Count characters in the place of Removed others. }
function TBuilder.Splice(Index, Removed: Integer; Source: PChr; Count: Integer): TBuilder;
var
  Tail: Integer;
begin
  CheckRange(Index, Removed, FLength);
  Tail := FLength - Index - Removed;
  Resize(FLength + Count - Removed);
  if Tail > 0 then
    Move(FData[Index + Removed], FData[Index + Count], Tail * SizeOf(TChr));
  Move(Source^, PChr(FData)[Index], Count * SizeOf(TChr));
  Result := Self;
end;

function TBuilder.EnsureCapacity(ACapacity: Integer): Integer;
begin
  if ACapacity > Capacity then
    Capacity := Larger(ACapacity, Capacity + Smaller(Capacity, FMaxCapacity - Capacity));
  Result := Capacity;
end;

procedure TBuilder.Clear;
begin
  FLength := 0;
end;

function TBuilder.Insert(Index: Integer; const Value: TRaw): TBuilder;
begin
  Result := Splice(Index, 0, Pointer(Value), System.Length(Value));
end;

function TBuilder.Insert(Index: Integer; const Value: TStr; const RepeatCount: Integer): TBuilder;
var
  I: Integer;
begin
  for I := 1 to RepeatCount do
    Insert(Index, Value);
  Result := Self;
end;

function TBuilder.Insert(Index: Integer; const Value: TChrArray; StartIndex, Count: Integer): TBuilder;
begin
  CheckRange(StartIndex, Count, System.Length(Value));
  Result := Splice(Index, 0, PChr(Value) + StartIndex, Count);
end;

function TBuilder.Insert(Index: Integer; const Value: TChrArray): TBuilder;
begin
  Result := Insert(Index, Value, 0, System.Length(Value));
end;

function TBuilder.Insert(Index: Integer; const Value: TChr): TBuilder;
begin
  Result := Splice(Index, 0, @Value, 1);
end;

function TBuilder.Insert(Index: Integer; const Value: Boolean): TBuilder;
begin
  Result := Insert(Index, TStr(BoolToStr(Value, True)));
end;

function TBuilder.Insert(Index: Integer; const Value: Int64): TBuilder;
begin
  Result := Insert(Index, TStr(IntToStr(Value)));
end;

function TBuilder.Insert(Index: Integer; const Value: QWord): TBuilder;
begin
  Result := Insert(Index, TStr(IntToStr(Value)));
end;

function TBuilder.Insert(Index: Integer; const Value: Single): TBuilder;
begin
  Result := Insert(Index, TStr(FloatToStr(Value)));
end;

function TBuilder.Insert(Index: Integer; const Value: Double): TBuilder;
begin
  Result := Insert(Index, TStr(FloatToStr(Value)));
end;

function TBuilder.Insert(Index: Integer; const Value: Currency): TBuilder;
begin
  Result := Insert(Index, TStr(CurrToStr(Value)));
end;

function TBuilder.Insert(Index: Integer; const Value: TObject): TBuilder;
begin
  Result := Insert(Index, TStr(Value.ToString));
end;

function TBuilder.Append(const Value: TRaw): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: TChr): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: TChrArray): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: Boolean): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: Int64): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: QWord): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: Single): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: Double): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: Currency): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: TObject): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Value: PChr): TBuilder;
begin
  Result := Splice(FLength, 0, Value, StrLen(Value));
end;

function TBuilder.Append(const Value: TChr; RepeatCount: Integer): TBuilder;
begin
  Result := Insert(FLength, TStr(Value), RepeatCount);
end;

function TBuilder.Append(const Value: TChrArray; StartIndex, Count: Integer): TBuilder;
begin
  Result := Insert(FLength, Value, StartIndex, Count);
end;

function TBuilder.Append(const Value: TStr; StartIndex, Count: Integer): TBuilder;
begin
  CheckRange(StartIndex, Count, System.Length(Value));
  Result := Splice(FLength, 0, PChr(Value) + StartIndex, Count);
end;

function TBuilder.Append(const Fmt: TStr; const Args: array of const): TBuilder;
begin
  Result := AppendFormat(Fmt, Args);
end;

function TBuilder.AppendFormat(const Fmt: TStr; const Args: array of const): TBuilder;
begin
  Result := Append({$ifdef WIDE}UnicodeFormat{$else}Format{$endif}(Fmt, Args));
end;

function TBuilder.AppendLine(const Value: TRaw): TBuilder;
begin
  Result := Append(Value).Append(TStr(sLineBreak));
end;

function TBuilder.Remove(StartIndex, Count: Integer): TBuilder;
begin
  Result := Splice(StartIndex, Count, nil, 0);
end;

function TBuilder.Replace(const OldValue, NewValue: TRaw; StartIndex, Count: Integer): TBuilder;
var
  Changed: TStr;
begin
  Changed := ReplaceIn(ToString(StartIndex, Count), OldValue, NewValue, [rfReplaceAll]);
  Result := Splice(StartIndex, Count, Pointer(Changed), System.Length(Changed));
end;

function TBuilder.Replace(const OldValue, NewValue: TRaw): TBuilder;
begin
  Result := Replace(OldValue, NewValue, 0, FLength);
end;

procedure TBuilder.CopyTo(SourceIndex: Integer; var Destination: TChrArray; DestinationIndex, Count: Integer);
begin
  CheckRange(SourceIndex, Count, FLength);
  CheckRange(DestinationIndex, Count, System.Length(Destination));
  Move(PChr(FData)[SourceIndex], PChr(Destination)[DestinationIndex], Count * SizeOf(TChr));
end;

function TBuilder.Equals(Other: TBuilder): Boolean;
begin
  Result := (Other <> nil) and (FMaxCapacity = Other.FMaxCapacity) and (ToString = Other.ToString);
end;

procedure TBuilder.CopyTo(SourceIndex: Integer; var Destination: array of TChr; DestinationIndex, Count: Integer);
begin
  CheckRange(SourceIndex, Count, FLength);
  CheckRange(DestinationIndex, Count, System.Length(Destination));
  Move(PChr(FData)[SourceIndex], Destination[DestinationIndex], Count * SizeOf(TChr));
end;

function TBuilder.ToString(StartIndex, Count: Integer): TStr;
begin
  CheckRange(StartIndex, Count, FLength);
  SetString(Result, PChr(FData) + StartIndex, Count);
end;

function TBuilder.ToString: TStr;
begin
  Result := ToString(0, FLength);
end;
