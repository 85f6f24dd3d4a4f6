{ Between TStream and IStream. }

constructor TProxyStream.Create(const Stream: IStream);
begin
  FStream := Stream;
end;

function TProxyStream.GetIStream: IStream;
begin
  Result := FStream;
end;

procedure TProxyStream.Check(Status: Integer);
begin
  if Status < 0 then
    raise EInOutError.CreateFmt('Stream operation failed with status %x', [Status]);
end;

function TProxyStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Check(FStream.Read(@Buffer, Count, PDWord(@Result)));
end;

function TProxyStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Check(FStream.Write(@Buffer, Count, PDWord(@Result)));
end;

function TProxyStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Check(FStream.Seek(Offset, Ord(Origin), QWord(Result)));
end;

constructor TStreamAdapter.Create(AStream: TStream; Ownership: TStreamOwnership);
begin
  FStream := AStream;
  FOwnership := Ownership;
end;

destructor TStreamAdapter.Destroy;
begin
  if FOwnership = soOwned then
    FStream.Free;
  inherited Destroy;
end;

function Transferred(Count: LongInt; Done: PDWord): HResult;
begin
  if Done <> nil then
    Done^ := Count;
  Result := S_OK;
end;

function TStreamAdapter.Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; stdcall;
begin
  if Buffer = nil then
    Exit(STG_E_INVALIDPOINTER);
  Result := Transferred(FStream.Read(Buffer^, Count), Done);
end;

function TStreamAdapter.Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; stdcall;
begin
  if Buffer = nil then
    Exit(STG_E_INVALIDPOINTER);
  Result := Transferred(FStream.Write(Buffer^, Count), Done);
end;

function TStreamAdapter.Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult; stdcall;
begin
  if Origin > STREAM_SEEK_END then
    Exit(E_INVALIDARG);
  NewPosition := FStream.Seek(Offset, TSeekOrigin(Origin));
  Result := S_OK;
end;

function TStreamAdapter.SetSize(NewSize: LargeUInt): HResult; stdcall;
begin
  FStream.Size := NewSize;
  Result := S_OK;
end;

function TStreamAdapter.CopyTo(Dest: IStream; Count: LargeUInt; out Taken, Given: LargeUInt): HResult; stdcall;
var
  Buffer: array[0..4095] of Byte;
  Got, Put: DWord;
begin
  Taken := 0;
  Given := 0;
  repeat
    Got := SizeOf(Buffer);
    if Count - Taken < Got then
      Got := Count - Taken;
    Got := FStream.Read(Buffer, Got);
    Put := 0;
    Result := Dest.Write(@Buffer, Got, @Put);
    Inc(Taken, Got);
    Inc(Given, Put);
  until (Got = 0) or (Result <> S_OK);
end;

function TStreamAdapter.Commit(Flags: DWord): HResult; stdcall;
begin
  Result := S_OK;
end;

function TStreamAdapter.Revert: HResult; stdcall;
begin
  Result := STG_E_REVERTED;
end;

function TStreamAdapter.LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; stdcall;
begin
  Result := STG_E_INVALIDFUNCTION;
end;

function TStreamAdapter.UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; stdcall;
begin
  Result := STG_E_INVALIDFUNCTION;
end;

function TStreamAdapter.Stat(out Status: TStatStg; Flags: DWord): HResult; stdcall;
begin
  Status := Default(TStatStg);
  Status.dwType := STGTY_STREAM;
  Status.cbSize := FStream.Size;
  Status.grfLocksSupported := LOCK_WRITE;
  Result := S_OK;
end;

function TStreamAdapter.Clone(out Twin: IStream): HResult; stdcall;
begin
  Result := STG_E_UNIMPLEMENTEDFUNCTION;
end;
