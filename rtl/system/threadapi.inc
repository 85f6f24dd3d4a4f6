{ The public routines for threads. }

const
  DefaultStackSize = 4 * 1024 * 1024;

type
  TThreadFunc = function(Parameter: Pointer): PtrInt;
  PEventState = Pointer;
  PRTLEvent = type Pointer;
  PRTLCriticalSection = ^TRTLCriticalSection;
  TRTLCriticalSection = record
    Owner: TThreadID;
    Lock, Depth: LongInt;
  end;

var
  IsMultiThread: LongBool;

{ These give 0 if the system has no room for another thread. }
function BeginThread(Attributes: Pointer; StackSize: SizeUInt; ThreadFunction: TThreadFunc; P: Pointer;
  CreationFlags: DWord; var ThreadId: TThreadID): TThreadID;
function BeginThread(ThreadFunction: TThreadFunc; P: Pointer = nil): TThreadID;
function BeginThread(ThreadFunction: TThreadFunc; P: Pointer; var ThreadId: TThreadID;
  const StackSize: SizeUInt = DefaultStackSize): TThreadID;
procedure EndThread(ExitCode: DWord = 0);
{ Gives the thread's result. As in fpc on Linux, it waits for as long as that takes. }
function WaitForThreadTerminate(Handle: TThreadID; TimeoutMs: LongInt): DWord;
{ Says that nobody will ask for the thread's result. }
function CloseThread(Handle: TThreadID): DWord;
function KillThread(Handle: TThreadID): DWord; external name 'pxx.unsupported';
{ Linux lets no thread do these to another, so as in fpc they fail. }
function SuspendThread(Handle: TThreadID): DWord;
function ResumeThread(Handle: TThreadID): DWord;
function ThreadSetPriority(Handle: TThreadID; Priority: LongInt): Boolean;
function ThreadGetPriority(Handle: TThreadID): LongInt;
{ Only a thread itself can set its name. }
procedure SetThreadDebugName(Handle: TThreadID; const Name: AnsiString);
procedure FlushThread;
function GetCurrentThreadId: TThreadID;
function GetThreadID: TThreadID;
function ThreadID: TThreadID;
function GetCPUCount: LongWord;
function CPUCount: LongWord;
procedure ThreadSwitch;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean; const Name: AnsiString): PEventState;
procedure BasicEventDestroy(State: PEventState);
procedure BasicEventResetEvent(State: PEventState);
procedure BasicEventSetEvent(State: PEventState);
{ Gives 0 if the event is set, 1 if the time is up, and 2 if the event is destroyed. High(Cardinal) is no limit. }
function BasicEventWaitFor(Timeout: Cardinal; State: PEventState): LongInt;

{ A wait resets an event of this kind. }
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(State: PRTLEvent);
procedure RTLEventSetEvent(State: PRTLEvent);
procedure RTLEventResetEvent(State: PRTLEvent);
procedure RTLEventWaitFor(State: PRTLEvent);
procedure RTLEventWaitFor(State: PRTLEvent; Timeout: LongInt);

procedure ReadBarrier; external name 'ir.fence';
procedure ReadDependencyBarrier; external name 'ir.fence';
procedure ReadWriteBarrier; external name 'ir.fence';
procedure WriteBarrier; external name 'ir.fence';

function InterlockedIncrement(var Target: LongInt): LongInt;
function InterlockedDecrement(var Target: LongInt): LongInt;
function InterlockedExchange(var Target: LongInt; Source: LongInt): LongInt; external name 'ir.atomicswap';
function InterlockedExchangeAdd(var Target: LongInt; Source: LongInt): LongInt; external name 'ir.atomicadd';
function InterlockedCompareExchange(var Target: LongInt; NewValue, Expected: LongInt): LongInt;
function InterlockedIncrement(var Target: Cardinal): Cardinal;
function InterlockedDecrement(var Target: Cardinal): Cardinal;
function InterlockedExchange(var Target: Cardinal; Source: Cardinal): Cardinal; external name 'ir.atomicswap';
function InterlockedExchangeAdd(var Target: Cardinal; Source: Cardinal): Cardinal; external name 'ir.atomicadd';
function InterlockedCompareExchange(var Target: Cardinal; NewValue, Expected: Cardinal): Cardinal;
function InterlockedIncrement(var Target: Pointer): Pointer;
function InterlockedDecrement(var Target: Pointer): Pointer;
function InterlockedExchange(var Target: Pointer; Source: Pointer): Pointer; external name 'ir.atomicswap';
function InterlockedExchangeAdd(var Target: Pointer; Source: Pointer): Pointer; external name 'ir.atomicadd';
function InterlockedCompareExchange(var Target: Pointer; NewValue, Expected: Pointer): Pointer;
function InterlockedIncrement64(var Target: Int64): Int64;
function InterlockedDecrement64(var Target: Int64): Int64;
function InterlockedExchange64(var Target: Int64; Source: Int64): Int64; external name 'ir.atomicswap';
function InterlockedExchangeAdd64(var Target: Int64; Source: Int64): Int64; external name 'ir.atomicadd';
function InterlockedCompareExchange64(var Target: Int64; NewValue, Expected: Int64): Int64;
function InterlockedIncrement64(var Target: QWord): QWord;
function InterlockedDecrement64(var Target: QWord): QWord;
function InterlockedExchange64(var Target: QWord; Source: QWord): QWord; external name 'ir.atomicswap';
function InterlockedExchangeAdd64(var Target: QWord; Source: QWord): QWord; external name 'ir.atomicadd';
function InterlockedCompareExchange64(var Target: QWord; NewValue, Expected: QWord): QWord;
function InterlockedCompareExchangePointer(var Target: Pointer; NewValue, Expected: Pointer): Pointer;
