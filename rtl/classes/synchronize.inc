{ The queue of calls that other threads leave for the main one. }

type
  PCall = ^TCall;
  TCall = record
    Next: PCall;
    Thread: TThread;
    Method: TThreadMethod;
    Proc: TThreadProcedure;
    Done: PRTLEvent;  { nil unless the caller waits }
    Failure: TObject;
  end;

  { An event that is destroyed with the unit's variables. }
  TWakeUp = class(TInterfacedObject)
    Event: PRTLEvent;
    destructor Destroy; override;
  end;

var
  CallsLock: TRTLCriticalSection;
  FirstCall, LastCall: PCall;
  MainWakeUp: TWakeUp;
  EndingThreads: LongInt;  { those that are past Execute }
  { What lasts as long as the program. Being managed, it needs no finalization part, which every program would pay for. }
  Keepsakes: array of IUnknown;

function TakeCall: PCall;
begin
  EnterCriticalSection(CallsLock);
  Result := FirstCall;
  if Result <> nil then
    FirstCall := Result^.Next;
  LeaveCriticalSection(CallsLock);
end;

{ A program may end as soon as OnTerminate has run. Its thread gets a moment to free itself, so that it is no leak. }
destructor TWakeUp.Destroy;
const
  Patience = 1000;  { milliseconds }
var
  Waited: Integer;
  Call: PCall;
begin
  for Waited := 1 to Patience do
    if (InterlockedExchangeAdd(EndingThreads, 0) > 0) and (FirstCall = nil) then
      Sleep(1);
  repeat
    Call := TakeCall;
    if (Call <> nil) and (Call^.Done = nil) then
      Dispose(Call);
  until Call = nil;
  MainWakeUp := nil;
  RTLEventDestroy(Event);
end;

procedure Keep(const Keepsake: IUnknown);
begin
  EnterCriticalSection(CallsLock);
  Insert(Keepsake, Keepsakes, 0);
  LeaveCriticalSection(CallsLock);
end;

function MainEvent: PRTLEvent;
begin
  EnterCriticalSection(CallsLock);
  if MainWakeUp = nil then
  begin
    MainWakeUp := TWakeUp.Create;
    MainWakeUp.Event := RTLEventCreate;
    Keep(MainWakeUp);
  end;
  Result := MainWakeUp.Event;
  LeaveCriticalSection(CallsLock);
end;

procedure Perform(Method: TThreadMethod; const Proc: TThreadProcedure);
begin
  if Assigned(Method) then
    Method()
  else if Assigned(Proc) then
    Proc();
end;

function NewCall(Thread: TThread; Method: TThreadMethod; const Proc: TThreadProcedure): PCall;
begin
  Result := AllocMem(SizeOf(TCall));
  Result^.Thread := Thread;
  Result^.Method := Method;
  Result^.Proc := Proc;
end;

procedure Post(Call: PCall);
var
  Thread: TThread;
begin
  Thread := Call^.Thread;
  EnterCriticalSection(CallsLock);
  if FirstCall = nil then
    FirstCall := Call
  else
    LastCall^.Next := Call;
  LastCall := Call;
  LeaveCriticalSection(CallsLock);
  RTLEventSetEvent(MainEvent);
  Fired(WakeMainThread, Thread);
end;

{ An exception goes to the caller if that waits, and otherwise stays in the main thread. }
procedure Answer(Call: PCall);
begin
  if Call^.Done = nil then
    try
      Perform(Call^.Method, Call^.Proc);
    finally
      Dispose(Call);
    end
  else
  begin
    try
      Perform(Call^.Method, Call^.Proc);
    except
      Call^.Failure := TObject(AcquireExceptionObject);
    end;
    RTLEventSetEvent(Call^.Done);
  end;
end;

function CheckSynchronize(Timeout: LongInt): Boolean;
var
  Call: PCall;
begin
  if not IsMultiThread then
    Exit(False);
  if GetCurrentThreadId <> MainThreadID then
    raise EThread.CreateFmt(SCheckSynchronizeError, [GetCurrentThreadId]);
  Call := TakeCall;
  if (Call = nil) and (Timeout > 0) then
  begin
    RTLEventWaitFor(MainEvent, Timeout);
    Call := TakeCall;
  end;
  Result := Call <> nil;
  while Call <> nil do
  begin
    Answer(Call);
    RTLEventResetEvent(MainEvent);
    Call := TakeCall;
  end;
end;

procedure CallAndWait(Thread: TThread; Method: TThreadMethod; const Proc: TThreadProcedure);
var
  Call: PCall;
  Failure: TObject;
begin
  if GetCurrentThreadId = MainThreadID then
  begin
    Perform(Method, Proc);
    Exit;
  end;
  Call := NewCall(Thread, Method, Proc);
  Call^.Done := RTLEventCreate;
  Post(Call);
  RTLEventWaitFor(Call^.Done);
  RTLEventDestroy(Call^.Done);
  Failure := Call^.Failure;
  Dispose(Call);
  if Failure <> nil then
    raise Failure;
end;

procedure CallLater(Thread: TThread; Method: TThreadMethod; const Proc: TThreadProcedure; EvenInMain: Boolean);
begin
  if (GetCurrentThreadId = MainThreadID) and not (EvenInMain and IsMultiThread) then
    Perform(Method, Proc)
  else
    Post(NewCall(Thread, Method, Proc));
end;

procedure TThread.Synchronize(Method: TThreadMethod);
begin
  CallAndWait(Self, Method, nil);
end;

procedure TThread.Synchronize(Proc: TThreadProcedure);
begin
  CallAndWait(Self, nil, Proc);
end;

class procedure TThread.Synchronize(Thread: TThread; Method: TThreadMethod);
begin
  CallAndWait(Thread, Method, nil);
end;

class procedure TThread.Synchronize(Thread: TThread; Proc: TThreadProcedure);
begin
  CallAndWait(Thread, nil, Proc);
end;

procedure TThread.Queue(Method: TThreadMethod);
begin
  CallLater(Self, Method, nil, False);
end;

procedure TThread.Queue(Proc: TThreadProcedure);
begin
  CallLater(Self, nil, Proc, False);
end;

class procedure TThread.Queue(Thread: TThread; Method: TThreadMethod);
begin
  CallLater(Thread, Method, nil, False);
end;

class procedure TThread.Queue(Thread: TThread; Proc: TThreadProcedure);
begin
  CallLater(Thread, nil, Proc, False);
end;

procedure TThread.ForceQueue(Method: TThreadMethod);
begin
  CallLater(Self, Method, nil, True);
end;

class procedure TThread.ForceQueue(Thread: TThread; Method: TThreadMethod);
begin
  CallLater(Thread, Method, nil, True);
end;

class procedure TThread.ForceQueue(Thread: TThread; Proc: TThreadProcedure);
begin
  CallLater(Thread, nil, Proc, True);
end;

{ A thread or method that is nil matches any. A call for which somebody waits stays. }
class procedure TThread.RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod);

  function Matches(const Call: TCall): Boolean;
  begin
    Result := (Call.Done = nil) and ((Thread = nil) or (Call.Thread = Thread)) and
      (not Assigned(Method) or CompareMem(@TMethod(Method), @TMethod(Call.Method), SizeOf(TMethod)));
  end;

var
  Link: ^PCall;
  Call: PCall;
begin
  if (Thread = nil) and not Assigned(Method) then
    Exit;
  EnterCriticalSection(CallsLock);
  Link := @FirstCall;
  while Link^ <> nil do
  begin
    Call := Link^;
    if Matches(Call^) then
    begin
      Link^ := Call^.Next;
      Dispose(Call);
    end
    else
    begin
      LastCall := Call;
      Link := @Call^.Next;
    end;
  end;
  LeaveCriticalSection(CallsLock);
end;

class procedure TThread.RemoveQueuedEvents(Method: TThreadMethod);
begin
  RemoveQueuedEvents(nil, Method);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread);
begin
  RemoveQueuedEvents(Thread, TThreadMethod(nil));
end;
