{ Streams in memory. }

procedure TCustomMemoryStream.SetPointer(Ptr: Pointer; ASize: PtrInt);
begin
  FMemory := Ptr;
  FSize := ASize;
end;

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

function TCustomMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  if (FPosition < 0) or (FPosition >= FSize) or (Count <= 0) then
    Exit(0);
  if Count < FSize - FPosition then
    Result := Count
  else
    Result := FSize - FPosition;
  Move(PByte(FMemory)[FPosition], Buffer, Result);
  Inc(FPosition, Result);
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Stream: TStream);
begin
  Stream.WriteBuffer(FMemory^, FSize);
end;

procedure TCustomMemoryStream.SaveToFile(const FileName: string);
begin
  WithFile(FileName, fmCreate, @SaveToStream);
end;

destructor TMemoryStream.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function RoomFor(Needed, Present: PtrInt): PtrInt;
begin
  if (Needed > Present) and (Needed - Present < Present div 2) then
    Needed := Present + Present div 2;
  Result := (Needed + 4095) and not 4095;
end;

function TMemoryStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoomFor(NewCapacity, FCapacity);
  Result := FMemory;
  ReallocMem(Result, NewCapacity);
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
begin
  SetPointer(Realloc(NewCapacity), FSize);
  FCapacity := NewCapacity;
end;

procedure TMemoryStream.SetSize(const NewSize: Int64);
begin
  if (NewSize < 0) or (NewSize > High(PtrInt) - BlockSize) then
    raise EStreamError.Create(SMemoryStreamError);
  SetCapacity(NewSize);
  FSize := NewSize;
  if FPosition > FSize then
    FPosition := FSize;
end;

procedure TMemoryStream.Clear;
begin
  SetSize(Int64(0));
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  if (Count <= 0) or (FPosition < 0) then
    Exit(0);
  if FPosition + Count > FCapacity then
    SetCapacity(FPosition + Count);
  if FPosition > FSize then
    FillChar(PByte(FMemory)[FSize], FPosition - FSize, 0);
  Move(Buffer, PByte(FMemory)[FPosition], Count);
  Inc(FPosition, Count);
  if FPosition > FSize then
    FSize := FPosition;
  Result := Count;
end;

procedure TMemoryStream.LoadFromStream(Stream: TStream);
begin
  Stream.Position := 0;
  SetSize(Stream.Size);
  Stream.ReadBuffer(FMemory^, FSize);
end;

procedure TMemoryStream.LoadFromFile(const FileName: string);
begin
  WithFile(FileName, fmOpenRead or fmShareDenyWrite, @LoadFromStream);
end;

constructor TBytesStream.Create(const ABytes: TBytes);
begin
  FBytes := ABytes;
  FCapacity := Length(ABytes);
  SetPointer(Pointer(FBytes), FCapacity);
end;

function TBytesStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoomFor(NewCapacity, FCapacity);
  SetLength(FBytes, NewCapacity);
  Result := Pointer(FBytes);
end;

constructor TRawByteStringStream.Create(const S: RawByteString);
begin
  inherited Create(BytesOf(S));
end;

function TRawByteStringStream.DataString: RawByteString;
begin
  SetString(Result, PChar(Memory), Size);
end;

function TRawByteStringStream.ReadString(Count: LongInt): RawByteString;
begin
  Result := Copy(DataString, Position + 1, Count);
  Seek(Length(Result), soCurrent);
end;

procedure TRawByteStringStream.WriteString(const S: RawByteString);
begin
  WriteBuffer(Pointer(S)^, Length(S));
end;

constructor TStringStream.Create(const ABytes: TBytes);
begin
  inherited Create(ABytes);
end;

constructor TStringStream.Create(const S: string);
begin
  CreateRaw(S);
end;

constructor TStringStream.CreateRaw(const S: RawByteString);
begin
  inherited Create(BytesOf(S));
end;

constructor TStringStream.Create(const S: UnicodeString);
begin
  Create(S, TEncoding.Unicode);
end;

constructor TStringStream.Create(const S: string; AEncoding: TEncoding; AOwnsEncoding: Boolean);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding and not TEncoding.IsStandardEncoding(AEncoding);
  inherited Create(Encoding.GetAnsiBytes(S));
end;

constructor TStringStream.Create(const S: string; CodePage: Integer);
begin
  Create(S, TEncoding.GetEncoding(CodePage));
end;

constructor TStringStream.Create(const S: UnicodeString; AEncoding: TEncoding; AOwnsEncoding: Boolean);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding and not TEncoding.IsStandardEncoding(AEncoding);
  inherited Create(Encoding.GetBytes(S));
end;

constructor TStringStream.Create(const S: UnicodeString; CodePage: Integer);
begin
  Create(S, TEncoding.GetEncoding(CodePage));
end;

destructor TStringStream.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited Destroy;
end;

function TStringStream.GetEncoding: TEncoding;
begin
  if FEncoding = nil then
    Result := TEncoding.Default
  else
    Result := FEncoding;
end;

function TStringStream.GetDataString: string;
begin
  Result := Encoding.GetAnsiString(Bytes, 0, Size);
end;

function TStringStream.GetUnicodeDataString: UnicodeString;
begin
  Result := Encoding.GetString(Bytes, 0, Size);
end;

function TStringStream.Take(Count: LongInt): TBytes;
begin
  Result := Copy(Bytes, FPosition, Count);
  SetLength(Result, Read(Pointer(Result)^, Length(Result)));
end;

procedure TStringStream.Give(const Data: TBytes);
begin
  WriteBuffer(Pointer(Data)^, Length(Data));
end;

function TStringStream.ReadString(Count: LongInt): string;
begin
  Result := Encoding.GetAnsiString(Take(Count));
end;

function TStringStream.ReadAnsiString(Count: LongInt): AnsiString;
begin
  Result := ReadString(Count);
end;

function TStringStream.ReadUnicodeString(Count: LongInt): UnicodeString;
begin
  Result := Encoding.GetString(Take(Count));
end;

procedure TStringStream.WriteString(const S: string);
begin
  Give(Encoding.GetAnsiBytes(S));
end;

procedure TStringStream.WriteAnsiString(const S: AnsiString);
begin
  WriteString(S);
end;

procedure TStringStream.WriteUnicodeString(const S: UnicodeString);
begin
  Give(Encoding.GetBytes(S));
end;
