{ Critical sections and events. }

procedure InitCriticalSection(var Section: TRTLCriticalSection);
begin
  Section := Default(TRTLCriticalSection);
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
  InitCriticalSection(Section);
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
var
  Me: TThreadID;
begin
  Me := GetCurrentThreadId;
  if (Section.Owner <> Me) and not TryLock(Section.Lock) then
    Exit(0);
  Section.Owner := Me;
  Inc(Section.Depth);
  Result := 1;
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
var
  Me: TThreadID;
begin
  Me := GetCurrentThreadId;
  if Section.Owner <> Me then
    Lock(Section.Lock);
  Section.Owner := Me;
  Inc(Section.Depth);
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  if Section.Owner <> GetCurrentThreadId then
    Exit;
  Dec(Section.Depth);
  if Section.Depth = 0 then
  begin
    Section.Owner := 0;
    Unlock(Section.Lock);
  end;
end;

const
  EventClear = 0;
  EventSet = 1;
  EventDestroyed = 2;

type
  PEvent = ^TEvent;
  TEvent = record
    Cell, Waiters: LongInt;
    AfterWait: LongInt;  { the state that a wait leaves it in }
  end;

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean; const Name: AnsiString): PEventState;
begin
  Result := Required(AllocMem(SizeOf(TEvent)));
  PEvent(Result)^.Cell := Ord(InitialState);
  PEvent(Result)^.AfterWait := Ord(ManualReset);
end;

procedure BasicEventDestroy(State: PEventState);
begin
  with PEvent(State)^ do
  begin
    InterlockedExchange(Cell, EventDestroyed);
    while InterlockedExchangeAdd(Waiters, 0) > 0 do
    begin
      OsWake(Cell, MaxLongInt);
      ThreadSwitch;
    end;
  end;
  rtFree(State);
end;

procedure BasicEventResetEvent(State: PEventState);
begin
  CompareAndSwap(PEvent(State)^.Cell, EventSet, EventClear);
end;

procedure BasicEventSetEvent(State: PEventState);
begin
  if CompareAndSwap(PEvent(State)^.Cell, EventClear, EventSet) = EventClear then
    OsWake(PEvent(State)^.Cell, MaxLongInt);
end;

function BasicEventWaitFor(Timeout: Cardinal; State: PEventState): LongInt;
const
  Outcomes: array[EventClear..EventDestroyed] of Byte = (1, 0, 2);
var
  Time: TKernelTime;
  Deadline: Pointer = nil;
begin
  if Timeout <> High(Cardinal) then
  begin
    OsDeadline(Timeout, Time);
    Deadline := @Time;
  end;
  with PEvent(State)^ do
  begin
    InterlockedIncrement(Waiters);
    repeat
      Result := CompareAndSwap(Cell, EventSet, AfterWait);
    until (Result <> EventClear) or not OsSleepWhile(Cell, EventClear, Deadline);
    InterlockedDecrement(Waiters);
  end;
  Result := Outcomes[Result];
end;

function RTLEventCreate: PRTLEvent;
begin
  Result := BasicEventCreate(nil, False, False, '');
end;

procedure RTLEventDestroy(State: PRTLEvent);
begin
  BasicEventDestroy(State);
end;

procedure RTLEventSetEvent(State: PRTLEvent);
begin
  BasicEventSetEvent(State);
end;

procedure RTLEventResetEvent(State: PRTLEvent);
begin
  BasicEventResetEvent(State);
end;

procedure RTLEventWaitFor(State: PRTLEvent);
begin
  BasicEventWaitFor(High(Cardinal), State);
end;

procedure RTLEventWaitFor(State: PRTLEvent; Timeout: LongInt);
begin
  BasicEventWaitFor(Larger(Timeout, 0), State);
end;
