{ The life of a thread. docs/runtime.md describes what the compiler does for its variables. }

type
  PThread = ^TThread;
  TThread = record
    Older: PThread;
    ID: TThreadID;
    Func: TThreadFunc;
    Parameter, Variables: Pointer;
    StackSize: SizeUInt;
    Outcome: DWord;
    Ended, Closed: Boolean;
    Way: jmp_buf;  { out, for EndThread }
  end;

var
  { Those that run, and those whose results may still be asked for. A handle is a serial number, or on glibc a pthread_t. }
  Threads: PThread;
  ThreadsLock: TLock;
  ThreadsEnded: LongInt;
  LastThreadID: SizeInt;

threadvar
  ThisThread: PThread;  { nil unless BeginThread started it }
  KnownThreadID: TThreadID;

function pthread_self: TThreadID; external name 'pxx.libc.pthread_self';
procedure pthread_detach(Handle: TThreadID); external name 'pxx.libc.pthread_detach';

function NewThreadID: TThreadID;
begin
{$if not defined(CPURISCV32) and not defined(CPUXTENSA)}
  if IsHosted then
    Exit(pthread_self);
{$endif}
  if HasThreads then
    Exit(AtomicAdd(LastThreadID, 1) + 1);
  Result := 1;
end;

function GetCurrentThreadId: TThreadID;
begin
  if KnownThreadID = 0 then
    KnownThreadID := NewThreadID;
  Result := KnownThreadID;
end;

function GetThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

function ThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;

function StackLength: SizeUInt;
begin
  if ThisThread = nil then
    Result := OsStackLimit
  else
    Result := ThisThread^.StackSize;
end;

{ The link that leads to a thread, or else the last one, which is nil. }
function LinkTo(ID: TThreadID): PPointer;
begin
  Result := @Threads;
  while (Result^ <> nil) and (PThread(Result^)^.ID <> ID) do
    Result := @PThread(Result^)^.Older;
end;

{ Until then glibc cannot give its handle to another. }
procedure ForgetThread(Thread: PThread);
begin
  LinkTo(Thread^.ID)^ := Thread^.Older;
  if IsHosted and HasThreads then
    pthread_detach(Thread^.ID);
  FreeBlock(Thread);
end;

{ The child of a fork has only the thread that forked, so no other may be inside the heap just then. }

procedure BeforeFork; cdecl;
begin
{$ifdef PXX_HEAPCHECK}
  Lock(TagsLock);
{$endif}
  Lock(HeapLock);
end;

procedure AfterFork; cdecl;
begin
  Unlock(HeapLock);
{$ifdef PXX_HEAPCHECK}
  Unlock(TagsLock);
{$endif}
end;

function KernelFork: PtrInt; [public, alias: '__pxx_kernel_fork'];
const
  SignalChild = 17;
begin
  BeforeFork;
  Result := Kernel(CallClone, SignalChild);
  AfterFork;
end;

{$if defined(CPURISCV32) or defined(CPUXTENSA)}

procedure UseThreads;
begin
  WriteLn(StdErr, 'Threads are not supported on ', {$I %FPCTARGETCPU%}, '.');
  RuntimeError(ErrorNoThreads);
end;

function OsStartThread(Thread: PThread): Boolean;
begin
  Result := False;
end;

procedure ForgetHostThreads;
begin
end;

{$else}
  {$I system/threadstart.inc}
{$endif}

function BeginThread(Attributes: Pointer; StackSize: SizeUInt; ThreadFunction: TThreadFunc; P: Pointer;
  CreationFlags: DWord; var ThreadId: TThreadID): TThreadID;
const
  Reserve = 64 * 1024;  { for System's own calls, and for signals }
var
  Thread: PThread;
begin
  UseThreads;
  if StackSize = 0 then
    StackSize := DefaultStackSize;
  Thread := Required(AllocateZeroedBlock(SizeOf(TThread)));
  Thread^.ID := NewThreadID;
  Thread^.Func := ThreadFunction;
  Thread^.Parameter := P;
  Thread^.StackSize := RoundUp(StackSize + Reserve, Reserve);
  Lock(ThreadsLock);
  Result := 0;
  if (StackSize <= LargestRequest) and OsStartThread(Thread) then
  begin
    Thread^.Older := Threads;
    Threads := Thread;
    Result := Thread^.ID;
  end
  else
    FreeBlock(Thread);
  ThreadId := Result;
  Unlock(ThreadsLock);
end;

function BeginThread(ThreadFunction: TThreadFunc; P: Pointer): TThreadID;
var
  ID: TThreadID;
begin
  Result := BeginThread(ThreadFunction, P, ID);
end;

function BeginThread(ThreadFunction: TThreadFunc; P: Pointer; var ThreadId: TThreadID; const StackSize: SizeUInt): TThreadID;
begin
  Result := BeginThread(nil, StackSize, ThreadFunction, P, 0, ThreadId);
end;

procedure EndThread(ExitCode: DWord);
begin
  if ThisThread = nil then
    Halt(ExitCode);
  ThisThread^.Outcome := ExitCode;
  LongJmp(ThisThread^.Way, 1);
end;

function WaitForThreadTerminate(Handle: TThreadID; TimeoutMs: LongInt): DWord;
var
  Thread: PThread;
  Seen: LongInt;
begin
  Result := 0;
  Lock(ThreadsLock);
  Thread := LinkTo(Handle)^;
  while (Thread <> nil) and (Thread <> ThisThread) and not Thread^.Ended do
  begin
    Seen := ThreadsEnded;
    Unlock(ThreadsLock);
    OsSleepWhile(ThreadsEnded, Seen);
    Lock(ThreadsLock);
    Thread := LinkTo(Handle)^;
  end;
  if (Thread <> nil) and Thread^.Ended then
  begin
    Result := Thread^.Outcome;
    ForgetThread(Thread);
  end;
  Unlock(ThreadsLock);
end;

function CloseThread(Handle: TThreadID): DWord;
var
  Thread: PThread;
begin
  Lock(ThreadsLock);
  Thread := LinkTo(Handle)^;
  if (Thread <> nil) and Thread^.Ended then
    ForgetThread(Thread)
  else if Thread <> nil then
    Thread^.Closed := True;
  Unlock(ThreadsLock);
  Result := 0;
end;

function SuspendThread(Handle: TThreadID): DWord;
begin
  Result := High(DWord);
end;

function ResumeThread(Handle: TThreadID): DWord;
begin
  Result := High(DWord);
end;

function ThreadSetPriority(Handle: TThreadID; Priority: LongInt): Boolean;
begin
  Result := False;
end;

function ThreadGetPriority(Handle: TThreadID): LongInt;
begin
  Result := 0;
end;

procedure SetThreadDebugName(Handle: TThreadID; const Name: AnsiString);
const
  SetName = 15;
begin
  if (Handle = GetCurrentThreadId) or (Handle = High(TThreadID)) then
    Kernel(CallPrctl, SetName, PtrInt(PChar(Name)));
end;

procedure FlushThread;
begin
  SysFlushStdIO;
end;
