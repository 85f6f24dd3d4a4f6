{ TBits. The bits beyond Size are clear. }

constructor TBits.Create(ASize: LongInt);
begin
  FFoundAt := -1;
  Size := ASize;
end;

procedure TBits.CheckIndex(Bit, Limit: LongInt);
begin
  if (Bit < 0) or (Bit >= Limit) then
    raise EBitsError.CreateFmt(SErrIndexTooLarge, [Bit]);
end;

procedure TBits.SetSize(Value: LongInt);
begin
  CheckIndex(Value, MaxInt - 7);
  FSize := Value;
  SetLength(FBytes, (Value + 7) div 8);
  if Value mod 8 > 0 then
    FBytes[High(FBytes)] := FBytes[High(FBytes)] and (1 shl (Value mod 8) - 1);
end;

procedure TBits.SetBit(Bit: LongInt; Value: Boolean);
begin
  CheckIndex(Bit, MaxInt);
  Grow(Bit + 1);
  FBytes[Bit shr 3] := FBytes[Bit shr 3] and not (1 shl (Bit and 7)) or (Ord(Value) shl (Bit and 7));
end;

{ Looks for FSought from one step beyond the last find. }
function TBits.Seek(Step: Integer): LongInt;
begin
  Result := FFoundAt + Step;
  while (Result >= 0) and (Result < FSize) and (Get(Result) <> FSought) do
    Inc(Result, Step);
  if Result >= FSize then
    Result := -1;
  if Result >= 0 then
    FFoundAt := Result;
end;

function TBits.Get(Bit: LongInt): Boolean;
begin
  CheckIndex(Bit, FSize);
  Result := Odd(FBytes[Bit shr 3] shr (Bit and 7));
end;

procedure TBits.Grow(Count: LongInt);
begin
  if Count > FSize then
    SetSize(Count);
end;

procedure TBits.SetOn(Bit: LongInt);
begin
  SetBit(Bit, True);
end;

procedure TBits.Clear(Bit: LongInt);
begin
  SetBit(Bit, False);
end;

procedure TBits.ClearAll;
begin
  FillChar(Pointer(FBytes)^, Length(FBytes), 0);
end;

procedure TBits.CopyBits(Other: TBits);
begin
  FSize := Other.FSize;
  FBytes := Copy(Other.FBytes);
end;

function TBits.ByteAt(Index: Integer): Byte;
begin
  if Index < Length(FBytes) then
    Result := FBytes[Index]
  else
    Result := 0;
end;

procedure TBits.AndBits(Other: TBits);
var
  I: Integer;
begin
  for I := 0 to High(FBytes) do
    FBytes[I] := FBytes[I] and Other.ByteAt(I);
end;

procedure TBits.OrBits(Other: TBits);
var
  I: Integer;
begin
  Grow(Other.Size);
  for I := 0 to High(FBytes) do
    FBytes[I] := FBytes[I] or Other.ByteAt(I);
end;

procedure TBits.XorBits(Other: TBits);
var
  I: Integer;
begin
  Grow(Other.Size);
  for I := 0 to High(FBytes) do
    FBytes[I] := FBytes[I] xor Other.ByteAt(I);
end;

procedure TBits.NotBits(Other: TBits);
var
  I: Integer;
begin
  for I := 0 to High(FBytes) do
    FBytes[I] := FBytes[I] and not Other.ByteAt(I);
end;

function TBits.Equals(Other: TBits): Boolean;
var
  I: Integer;
begin
  for I := 0 to Length(FBytes) + Length(Other.FBytes) do
    if ByteAt(I) <> Other.ByteAt(I) then
      Exit(False);
  Result := True;
end;

function TBits.Equals(Obj: TObject): Boolean;
begin
  Result := (Obj is TBits) and Equals(TBits(Obj));
end;

procedure TBits.SetIndex(Index: LongInt);
begin
  FFoundAt := Index;
end;

function TBits.FindFirstBit(State: Boolean): LongInt;
begin
  FSought := State;
  FFoundAt := -1;
  Result := Seek(1);
end;

function TBits.FindNextBit: LongInt;
begin
  Result := Seek(1);
end;

function TBits.FindPrevBit: LongInt;
begin
  Result := Seek(-1);
end;

function TBits.OpenBit: LongInt;
begin
  Result := 0;
  while (Result < FSize) and Get(Result) do
    Inc(Result);
end;

procedure TBits.CheckBitIndex(Bit: LongInt; CurrentSize: Boolean);
begin
  if CurrentSize then
    CheckIndex(Bit, FSize)
  else
    CheckIndex(Bit, MaxBitFlags);
end;

{ The size in words of 32 bits. }
function TBits.GetFSize: LongInt;
begin
  Result := (FSize + 31) div 32;
end;
