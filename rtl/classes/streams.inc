{ Streams. A descendant overrides either form of Seek and of SetSize. }

const
  BlockSize = 65536;

procedure TStream.InvalidSeek;
begin
  raise EStreamError.CreateFmt(SStreamInvalidSeek, [ClassName]);
end;

procedure TStream.ReadNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoReading, [ClassName]);
end;

procedure TStream.WriteNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoWriting, [ClassName]);
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  ReadNotImplemented;
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  WriteNotImplemented;
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := Seek(LongInt(Offset), Word(Ord(Origin)));
end;

function TStream.Seek(Offset: LongInt; Origin: Word): LongInt;
type
  TSeek64 = function(const Offset: Int64; Origin: TSeekOrigin): Int64 of object;
var
  Actual, Basic: TSeek64;
  Plain: TStream;
  PlainClass: TClass = TStream;
begin
  { If neither form is overridden, the two would call each other for ever. }
  Actual := @Self.Seek;
  Plain := TStream(@PlainClass);
  Basic := @Plain.Seek;
  if TMethod(Actual).Code = TMethod(Basic).Code then
    raise EStreamError.CreateFmt(SSeekNotImplemented, [ClassName]);
  Result := Actual(Offset, TSeekOrigin(Origin));
end;

function TStream.GetPosition: Int64;
begin
  Result := Seek(0, soCurrent);
end;

procedure TStream.SetPosition(const Pos: Int64);
begin
  Seek(Pos, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Here: Int64;
begin
  Here := Seek(0, soCurrent);
  Result := Seek(0, soEnd);
  Seek(Here, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

procedure TStream.SetSize(NewSize: LongInt);
begin
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  SetSize(LongInt(NewSize));
end;

procedure TStream.Discard(const Count: Int64);
var
  Left: Int64;
  Buffer: array[0..1023] of Byte;
begin
  Left := Count;
  while Left > SizeOf(Buffer) do
  begin
    ReadBuffer(Buffer, SizeOf(Buffer));
    Dec(Left, SizeOf(Buffer));
  end;
  ReadBuffer(Buffer, Left);
end;

procedure TStream.FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Pos: Int64);
begin
  if Origin = soBeginning then
    Dec(Offset, Pos);
  if (Offset < 0) or (Origin = soEnd) then
    InvalidSeek;
  Discard(Offset);
end;

procedure TStream.ReadBuffer(var Buffer; Count: LongInt);
var
  Done: LongInt = 0;
  Got: LongInt;
begin
  while Done < Count do
  begin
    Got := Read(PByte(@Buffer)[Done], Count - Done);
    if Got <= 0 then
      raise EReadError.Create(SReadError);
    Inc(Done, Got);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
var
  Done: LongInt = 0;
  Put: LongInt;
begin
  while Done < Count do
  begin
    Put := Write(PByte(@Buffer)[Done], Count - Done);
    if Put <= 0 then
      raise EWriteError.Create(SWriteError);
    Inc(Done, Put);
  end;
end;

{ A Count of zero means all of Source, from its start. }
function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
var
  Buffer: TBytes = nil;
  Got: LongInt;
begin
  SetLength(Buffer, BlockSize);
  if Count = 0 then
    Source.Position := 0;
  Result := 0;
  repeat
    Got := BlockSize;
    if Count = 0 then
      Got := Source.Read(Buffer[0], Got)
    else
    begin
      if Count - Result < Got then
        Got := Count - Result;
      Source.ReadBuffer(Buffer[0], Got);
    end;
    if Got <= 0 then
      Break;
    WriteBuffer(Buffer[0], Got);
    Inc(Result, Got);
  until False;
end;

function TStream.ReadByte: Byte;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadWord: Word;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadDWord: DWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteDWord(Value: DWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadQWord: QWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadAnsiString: string;
begin
  Result := '';
  SetLength(Result, LongInt(ReadDWord));
  ReadBuffer(Pointer(Result)^, Length(Result));
end;

procedure TStream.WriteAnsiString(const S: string);
begin
  WriteDWord(Length(S));
  WriteBuffer(Pointer(S)^, Length(S));
end;

constructor TOwnerStream.Create(ASource: TStream);
begin
  FSource := ASource;
end;

destructor TOwnerStream.Destroy;
begin
  if FOwner then
    FreeAndNil(FSource);
  inherited Destroy;
end;

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

function THandleStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := FileRead(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := FileWrite(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

procedure THandleStream.SetSize(NewSize: LongInt);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  if not FileTruncate(FHandle, NewSize) then
    raise EInOutError.Create(SStreamSetSize);
  Seek(NewSize, soBeginning);
end;

constructor TFileStream.Create(const AFileName: string; Mode: Word; Rights: Cardinal);
begin
  FFileName := AFileName;
  if Mode and fmCreate <> 0 then
    FHandle := FileCreate(AFileName, Mode, Rights)
  else
    FHandle := FileOpen(AFileName, Mode);
  if FHandle <> feInvalidHandle then
    Exit;
  if Mode and fmCreate <> 0 then
    raise EFCreateError.CreateFmt(SFCreateErrorEx, [AFileName, SysErrorMessage(GetLastOSError)]);
  raise EFOpenError.CreateFmt(SFOpenErrorEx, [AFileName, SysErrorMessage(GetLastOSError)]);
end;

{ A descendant's constructor may fail before a file is open, and handle 0 is not ours to close then. }
destructor TFileStream.Destroy;
begin
  if (FFileName <> '') and (FHandle <> feInvalidHandle) then
    FileClose(FHandle);
  inherited Destroy;
end;

type
  TStreamUser = procedure(Stream: TStream) of object;

procedure WithFile(const FileName: string; Mode: Word; User: TStreamUser);
var
  Stream: TFileStream;
begin
  Stream := TFileStream.Create(FileName, Mode);
  try
    User(Stream);
  finally
    Stream.Free;
  end;
end;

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
