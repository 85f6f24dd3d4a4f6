{ Locks for readers and writers. }

constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FSection);
end;

destructor TSimpleRWSync.Destroy;
begin
  DoneCriticalSection(FSection);
  inherited Destroy;
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FSection);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FSection);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  BeginRead;
  Result := True;
end;

procedure TSimpleRWSync.EndWrite;
begin
  EndRead;
end;

constructor TMultiReadExclusiveWriteSynchronizer.Create;
begin
  FLeft := RTLEventCreate;
end;

destructor TMultiReadExclusiveWriteSynchronizer.Destroy;
begin
  if FLeft <> nil then
    RTLEventDestroy(FLeft);
  inherited Destroy;
end;

function TMultiReadExclusiveWriteSynchronizer.Enter(Count: Integer; OnlyAgain: Boolean): Boolean;
var
  Reader: TThreadID;
  I: Integer;
begin
  EnterCriticalSection(FCounting);
  Result := not OnlyAgain;
  for Reader in FReaders do
    Result := Result or (Reader = GetCurrentThreadId);
  for I := 1 to Count * Ord(Result) do
    Insert(GetCurrentThreadId, FReaders, 0);
  LeaveCriticalSection(FCounting);
end;

{ Takes out up to Limit of the calling thread's entries, and says how many. }
function TMultiReadExclusiveWriteSynchronizer.Leave(Limit: Integer): Integer;
var
  I: Integer;
begin
  Result := 0;
  EnterCriticalSection(FCounting);
  for I := High(FReaders) downto 0 do
    if (FReaders[I] = GetCurrentThreadId) and (Result < Limit) then
    begin
      Delete(FReaders, I, 1);
      Inc(Result);
    end;
  LeaveCriticalSection(FCounting);
  RTLEventSetEvent(FLeft);
end;

function TMultiReadExclusiveWriteSynchronizer.HasReaders: Boolean;
begin
  EnterCriticalSection(FCounting);
  Result := FReaders <> nil;
  LeaveCriticalSection(FCounting);
end;

{ A new reader queues behind a writer. One that is in already must not, for the writer waits for it. }
procedure TMultiReadExclusiveWriteSynchronizer.BeginRead;
begin
  if Enter(1, True) then
    Exit;
  EnterCriticalSection(FWriting);
  Enter(1, False);
  LeaveCriticalSection(FWriting);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndRead;
begin
  if Leave(1) = 0 then
    raise TMREWException.Create('EndRead called before BeginRead');
end;

function TMultiReadExclusiveWriteSynchronizer.BeginWrite: Boolean;
var
  Seen: Cardinal;
  Reads: Integer;
begin
  Seen := FRevision;
  Reads := Leave(MaxInt);
  EnterCriticalSection(FWriting);
  while HasReaders do
    RTLEventWaitFor(FLeft);
  Result := FRevision = Seen;
  Enter(Reads, False);
  FWriter := GetCurrentThreadId;
  Inc(FRevision, Ord(FWriteDepth = 0));
  Inc(FWriteDepth);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndWrite;
begin
  if FWriter <> GetCurrentThreadId then
    raise TMREWException.Create('EndWrite called before BeginWrite');
  Dec(FWriteDepth);
  if FWriteDepth = 0 then
    FWriter := 0;
  LeaveCriticalSection(FWriting);
end;
