{ Starting a thread, and finding its variables.

  In a static program the thread register holds their address. In one that is hosted by glibc the register is glibc's,
  and a key of its own holds the address; a thread that C has started gets its variables when it first needs them. }

function KernelClone(Flags: PtrUInt; Stack: Pointer; var Alive: LongInt; Entry: CodePointer): PtrInt; external name 'pxx.clone';
function ThreadRegister: Pointer; external name 'pxx.getthread';

function pthread_key_create(var Key: PtrUInt; Finish: CodePointer): LongInt; external name 'pxx.libc.pthread_key_create';
procedure pthread_key_delete(Key: PtrUInt); external name 'pxx.libc.pthread_key_delete';
function pthread_getspecific(Key: PtrUInt): Pointer; external name 'pxx.libc.pthread_getspecific';
procedure pthread_setspecific(Key: PtrUInt; Value: Pointer); external name 'pxx.libc.pthread_setspecific';
procedure pthread_attr_init(out Attributes); external name 'pxx.libc.pthread_attr_init';
procedure pthread_attr_setstacksize(var Attributes; Size: PtrUInt); external name 'pxx.libc.pthread_attr_setstacksize';
procedure pthread_attr_setguardsize(var Attributes; Size: PtrUInt); external name 'pxx.libc.pthread_attr_setguardsize';
function pthread_create(out Handle: PtrUInt; var Attributes; Entry: CodePointer; Parameter: Pointer): LongInt;
  external name 'pxx.libc.pthread_create';
procedure RegisterAtFork(Before, InParent, InChild, Owner: Pointer); external name 'pxx.libc.__register_atfork';

procedure FinalizeThreadVariables; external name 'pxx.stopthread';

var
  { The main thread's. As in every such block, the first word is left to the thread register's primitives. }
  MainVariables: Pointer; external name 'pxx.threadvars';
  VariablesSize: PtrUInt; external name 'pxx.threadvarsize';
  VariablesKey: PtrUInt;
  ThreadsInUse: Boolean;

procedure AdoptVariables(Block: Pointer);
begin
  if IsHosted then
    pthread_setspecific(VariablesKey, Block)
  else
    SetThreadRegister(Block);
end;

procedure AttachThread(Block: Pointer);
begin
  AdoptVariables(Block);
  SysInitStdIO;
  if HeapReplaced and Assigned(Replacement.InitThread) then
    Replacement.InitThread();
  if (ManagerInUse <> nil) and Assigned(ManagerInUse^.ThreadInitProc) then
    ManagerInUse^.ThreadInitProc();
end;

function AttachForeignThread: Pointer; noinline;
begin
  Result := OsMap(VariablesSize);
  if Result = nil then
    OsExit(ErrorOutOfMemory);
  AttachThread(Result);
end;

function OwnVariables: Pointer; inline;
begin
  if not IsHosted then
    Exit(ThreadRegister);
  Result := pthread_getspecific(VariablesKey);
  if Result = nil then
    Result := AttachForeignThread;
end;

function rtThreadVariable(Offset: SizeInt): Pointer; inline;
begin
  if ThreadsInUse then
    Result := OwnVariables + Offset
  else
    Result := Pointer(@MainVariables) + Offset;
end;

procedure AnnounceEnd(Thread: PThread);
begin
  Lock(ThreadsLock);
  Thread^.Ended := True;
  if Thread^.Closed then
    ForgetThread(Thread);
  RetireHeap;
  Inc(ThreadsEnded);
  Unlock(ThreadsLock);
  OsWake(ThreadsEnded, MaxLongInt);
end;

{ glibc calls it too, as one of its threads ends, having cleared the key. }
procedure DetachThread(Block: Pointer); cdecl;
begin
  if Block = @MainVariables then
    Exit;
  if IsHosted then
    AdoptVariables(Block);
  while Exceptions <> nil do
    rtEndCatch;
  if (ManagerInUse <> nil) and Assigned(ManagerInUse^.ThreadFiniProc) then
    ManagerInUse^.ThreadFiniProc();
  FinalizeThreadVariables;
  SysFlushStdIO;
  if HeapReplaced and Assigned(Replacement.DoneThread) then
    Replacement.DoneThread();
  if ThisThread <> nil then
    AnnounceEnd(ThisThread)
  else
    RetireHeap;
  if IsHosted then
    AdoptVariables(nil);
  OsUnmap(Block, VariablesSize);
end;

{ That this is reached tells the compiler that the program has threads. }
procedure UseThreads; [public, alias: 'pxx.usethreads'];
begin
  if ThreadsInUse then
    Exit;
  if IsHosted and (pthread_key_create(VariablesKey, @DetachThread) <> 0) then
    RuntimeError(ErrorNoThreads);
  if IsHosted and not IsLibrary then  { which might be unloaded before the next fork }
    RegisterAtFork(@BeforeFork, @AfterFork, @AfterFork, nil);
  AdoptVariables(@MainVariables);
  ThreadsInUse := True;
  IsMultiThread := True;
end;

{ Once a library is unloaded, a thread that ends must not call DetachThread. }
procedure ForgetHostThreads;
begin
  ThreadsInUse := False;
  pthread_key_delete(VariablesKey);
end;

procedure CallThreadFunction(Thread: PThread); noinline;
begin
  OutermostFrame := FrameAddress;
  if SetJmp(Thread^.Way) = 0 then
    Thread^.Outcome := DWord(Thread^.Func(Thread^.Parameter));
end;

function RunThread(Thread: PThread): Pointer; cdecl;
begin
  AttachThread(Thread^.Variables);
  { Its creator holds the lock until the handle is where the program expects it. }
  Lock(ThreadsLock);
  Unlock(ThreadsLock);
  ThisThread := Thread;
  KnownThreadID := Thread^.ID;
  SysInitFPU;
  CallThreadFunction(Thread);
  DetachThread(Thread^.Variables);
  Result := nil;
end;

const
  Guard = 64 * 1024;  { below each stack: a page of any size, and room for a signal's frame }

function StartHostedThread(Thread: PThread): Boolean;
var
  Attributes: array[0..7] of Int64;
begin
  pthread_attr_init(Attributes);
  pthread_attr_setstacksize(Attributes, Thread^.StackSize);
  pthread_attr_setguardsize(Attributes, Guard);
  Result := pthread_create(Thread^.ID, Attributes, @RunThread, Thread) = 0;
end;

type
  { It lies at the top of a stack. }
  PStack = ^TStack;
  TStack = record
    Thread: PThread;
    Next: PStack;
    Base: Pointer;
    Size: PtrUInt;
    Alive: LongInt;  { the kernel clears it when the thread has gone }
  end;

var
  { A thread cannot unmap the stack that it runs on, so a later one does. }
  SpentStacks: PStack;

procedure UnmapSpentStacks;
var
  Link: ^PStack;
  Stack: PStack;
begin
  Link := @SpentStacks;
  while Link^ <> nil do
  begin
    Stack := Link^;
    if InterlockedExchangeAdd(Stack^.Alive, 0) <> 0 then
      Link := @Stack^.Next
    else
    begin
      Link^ := Stack^.Next;
      OsUnmap(Stack^.Base, Stack^.Size);
    end;
  end;
end;

procedure RunOnStack(Stack: PStack); cdecl;
begin
  RunThread(Stack^.Thread);
  Lock(ThreadsLock);
  UnmapSpentStacks;
  Stack^.Next := SpentStacks;
  SpentStacks := Stack;
  Unlock(ThreadsLock);
  Kernel(CallExit);
end;

function StartKernelThread(Thread: PThread): Boolean;
const
  Flags = $250F00;  { CLONE_VM, FS, FILES, SIGHAND, THREAD, SYSVSEM and CHILD_CLEARTID }
  Header = 64;
var
  Base: Pointer;
  Stack: PStack;
begin
  Base := OsMap(Guard + Thread^.StackSize);
  if Base = nil then
    Exit(False);
  Kernel(CallMprotect, PtrInt(Base), Guard);
  Stack := Base + Guard + Thread^.StackSize - Header;
  Stack^.Thread := Thread;
  Stack^.Base := Base;
  Stack^.Size := Guard + Thread^.StackSize;
  Stack^.Alive := 1;
  Result := not Failed(KernelClone(Flags, Stack, Stack^.Alive, @RunOnStack));
  if not Result then
    OsUnmap(Base, Stack^.Size);
end;

function OsStartThread(Thread: PThread): Boolean;
begin
  Thread^.Variables := OsMap(VariablesSize);
  if Thread^.Variables = nil then
    Exit(False);
  if IsHosted then
    Result := StartHostedThread(Thread)
  else
    Result := StartKernelThread(Thread);
  if not Result then
    OsUnmap(Thread^.Variables, VariablesSize);
end;
