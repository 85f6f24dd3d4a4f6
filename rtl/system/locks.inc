{ Locks, on Linux's futexes. }

type
  TLock = LongInt;

{ Whether the program can have a second thread. The compiler knows, and makes this a constant. }
function HasThreads: Boolean; external name 'pxx.threaded';

{ Gives the time that is so many milliseconds from now, in the form that OsSleepWhile takes. }
procedure OsDeadline(Milliseconds: Cardinal; out Time: TKernelTime);
begin
  OsReadClock(SteadyClock, Time);
  Inc(Time.Seconds, Milliseconds div 1000);
  Inc(Time.Nanoseconds, Milliseconds mod 1000 * 1000000);
  if Time.Nanoseconds >= 1000000000 then
  begin
    Inc(Time.Seconds);
    Dec(Time.Nanoseconds, 1000000000);
  end;
end;

{ Sleeps if Cell holds Value, until it is woken, which may be for no reason. False once the deadline has passed. }
function OsSleepWhile(var Cell: LongInt; Value: LongInt; Deadline: Pointer = nil): Boolean;
const
  PrivateWaitUntil = 137;
  TimedOut = -110;
begin
  Result := RecentKernel(CallFutex, PtrInt(@Cell), PrivateWaitUntil, Value, PtrInt(Deadline), 0, -1) <> TimedOut;
end;

procedure OsWake(var Cell: LongInt; Sleepers: LongInt);
const
  PrivateWake = 129;
begin
  RecentKernel(CallFutex, PtrInt(@Cell), PrivateWake, Sleepers);
end;

const
  Unlocked = 0;
  Locked = 1;
  Contended = 2;  { locked, and perhaps somebody sleeps on it }

function TryLock(var L: TLock): Boolean; inline;
begin
  Result := not HasThreads or (CompareAndSwap(L, Unlocked, Locked) = Unlocked);
end;

procedure Lock(var L: TLock);
begin
  if not TryLock(L) then
    while InterlockedExchange(L, Contended) <> Unlocked do
      OsSleepWhile(L, Contended);
end;

procedure Unlock(var L: TLock);
begin
  if HasThreads and (InterlockedExchange(L, Unlocked) = Contended) then
    OsWake(L, 1);
end;

{ What no instruction makes atomic is done where no interrupt, signal or other thread can come between. }

{$ifdef PXX_BARE}
type
  TInterruptions = PtrUInt;

function MaskInterrupts: TInterruptions; external name 'pxx.maskinterrupts';
procedure EndUninterrupted(Before: TInterruptions); external name 'pxx.restoreinterrupts';

procedure BeginUninterrupted(out Before: TInterruptions); inline;
begin
  Before := MaskInterrupts;
end;
{$else}
type
  TInterruptions = QWord;

const
  SetSignalMask = 2;

var
  { It is no TLock, since C's threads need it even if Pascal has none. }
  UninterruptedLock: LongInt;

procedure BeginUninterrupted(out Before: TInterruptions);
const
  All: TInterruptions = High(QWord);
begin
  Kernel(CallRtSigprocmask, SetSignalMask, PtrInt(@All), PtrInt(@Before), SizeOf(Before));
  while InterlockedExchange(UninterruptedLock, 1) <> 0 do
    ThreadSwitch;
end;

procedure EndUninterrupted(constref Before: TInterruptions);
begin
  InterlockedExchange(UninterruptedLock, 0);
  Kernel(CallRtSigprocmask, SetSignalMask, PtrInt(@Before), 0, SizeOf(Before));
end;
{$endif}

procedure CopyUninterrupted(Dest, Source: Pointer; Size: SizeInt); [public, alias: 'pxx.atomiccopy'];
var
  Before: TInterruptions;
begin
  BeginUninterrupted(Before);
  rtMove(Dest, Source, Size);
  EndUninterrupted(Before);
end;
