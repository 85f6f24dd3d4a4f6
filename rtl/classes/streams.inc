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

procedure TStream.DiscardLarge(Count: Int64; const MaxBufferSize: LongInt);
begin
  Discard(Count);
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
