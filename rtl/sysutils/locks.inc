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
