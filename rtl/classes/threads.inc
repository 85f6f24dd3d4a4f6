{ The life of a TThread. Its thread begins in the constructor, and waits there until it is resumed. }

threadvar
  OwnThread: TThread;

function RunThread(Thread: Pointer): PtrInt;
begin
  TThread(Thread).Live;
  Result := 0;
end;

procedure TThread.Live;
var
  FreesItself: Boolean;
  Event: PRTLEvent;
begin
  OwnThread := Self;
  RTLEventWaitFor(FResumed);
  try
    if not FTerminated then
      Execute;
  except
    FFatalException := TObject(AcquireExceptionObject);
  end;
  FreesItself := FFreeOnTerminate;
  Event := MainEvent;
  InterlockedIncrement(EndingThreads);
  DoTerminate;
  FFinished := True;
  RTLEventSetEvent(Event);
  if FreesItself then
    Free;
  InterlockedDecrement(EndingThreads);
end;

constructor TThread.Create(CreateSuspended: Boolean; const StackSize: SizeUInt);
begin
  FSuspended := CreateSuspended;
  FResumed := RTLEventCreate;
  FHandle := BeginThread(@RunThread, Self, FThreadID, StackSize);
  if FHandle = 0 then
    raise EThread.CreateFmt(SThreadCreateError, [SOutOfResources]);
end;

procedure TThread.AfterConstruction;
begin
  if not FSuspended and (FResumed <> nil) then
    RTLEventSetEvent(FResumed);
end;

destructor TThread.Destroy;
begin
  if (FHandle <> 0) and not FExternalThread and not FJoined then
  begin
    if GetCurrentThreadId = FThreadID then
      CloseThread(FHandle)
    else
    begin
      FFreeOnTerminate := False;
      if not FFinished then
        Terminate;
      RTLEventSetEvent(FResumed);
      WaitFor;
    end;
  end;
  RemoveQueuedEvents(Self);
  if FResumed <> nil then
    RTLEventDestroy(FResumed);
  FFatalException.Free;
  inherited Destroy;
end;

procedure TThread.Start;
begin
  Resume;
end;

procedure TThread.Resume;
begin
  if not FSuspended then
    Exit;
  FSuspended := False;
  RTLEventSetEvent(FResumed);
end;

procedure TThread.Suspend;
begin
  if FSuspended then
    Exit;
  if (GetCurrentThreadId <> FThreadID) or FExternalThread then
    raise EThread.Create('A thread can only be suspended by itself');
  FSuspended := True;
  RTLEventWaitFor(FResumed);
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if Value then
    Suspend
  else
    Resume;
end;

procedure TThread.Terminate;
begin
  FTerminated := True;
  TerminatedSet;
end;

procedure TThread.TerminatedSet;
begin
end;

procedure TThread.DoTerminate;
begin
  if Assigned(FOnTerminate) then
    Synchronize(@CallOnTerminate);
end;

procedure TThread.CallOnTerminate;
begin
  Fired(FOnTerminate, Self);
end;

{ The main thread answers calls while it waits, or else the two would wait for each other. }
function TThread.WaitFor: Integer;
begin
  if GetCurrentThreadId = MainThreadID then
    while not FFinished do
      if not CheckSynchronize and not FFinished then
        RTLEventWaitFor(MainEvent);
  if not FJoined then
    WaitForThreadTerminate(FHandle, 0);
  FJoined := True;
  Result := FReturnValue;
end;

{ Linux gives an ordinary process's threads one priority. }
function TThread.GetPriority: TThreadPriority;
begin
  Result := tpNormal;
end;

procedure TThread.SetPriority(Value: TThreadPriority);
begin
  ThreadSetPriority(FHandle, Ord(Value) - Ord(tpNormal));
end;

type
  { Stands for a thread that no TThread has started. }
  TExternalThread = class(TThread)
    constructor Create;
    procedure Execute; override;
  end;

  TThreadKeeper = class(TInterfacedObject)
    Thread: TThread;
    destructor Destroy; override;
  end;

constructor TExternalThread.Create;
begin
  FExternalThread := True;
  FThreadID := GetCurrentThreadId;
  FHandle := FThreadID;
end;

procedure TExternalThread.Execute;
begin
end;

destructor TThreadKeeper.Destroy;
begin
  Thread.Free;
end;

class function TThread.GetCurrentThread: TThread;
var
  Keeper: TThreadKeeper;
begin
  if OwnThread = nil then
  begin
    OwnThread := TExternalThread.Create;
    Keeper := TThreadKeeper.Create;
    Keeper.Thread := OwnThread;
    Keep(Keeper);
  end;
  Result := OwnThread;
end;

function StartedThread: TThread;
begin
  Result := OwnThread;
  if Result = nil then
    raise EThreadExternalException.Create(SThreadExternal);
end;

class procedure TThread.SetReturnValue(Value: Integer);
begin
  StartedThread.FReturnValue := Value;
end;

class function TThread.CheckTerminated: Boolean;
begin
  Result := StartedThread.FTerminated;
end;

class procedure TThread.NameThreadForDebugging(const Name: AnsiString; ID: TThreadID);
begin
  SetThreadDebugName(ID, Name);
end;

class function TThread.GetProcessorCount: LongWord;
begin
  Result := GetCPUCount;
end;

class function TThread.GetIsSingleProcessor: Boolean;
begin
  Result := GetCPUCount = 1;
end;

class procedure TThread.SpinWait(Iterations: LongWord);
var
  I: LongWord;
begin
  for I := 1 to Iterations do
    ReadBarrier;
end;

class procedure TThread.Sleep(Milliseconds: Cardinal);
begin
  SysUtils.Sleep(Milliseconds);
end;

class procedure TThread.Yield;
begin
  ThreadSwitch;
end;

class procedure TThread.GetSystemTimes(out Times: TSystemTimes);
var
  Totals: Text;
  Heading: string[3];
begin
  AssignFile(Totals, '/proc/stat');
  Reset(Totals);
  Read(Totals, Heading, Times.UserTime, Times.NiceTime, Times.KernelTime, Times.IdleTime);
  CloseFile(Totals);
end;

class function TThread.GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

class function TThread.GetTickCount64: QWord;
begin
  Result := SysUtils.GetTickCount64;
end;
