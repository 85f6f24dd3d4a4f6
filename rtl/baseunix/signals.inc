{ Signals, time and waiting. }

const
  KernelMaskSize = SizeOf(TKernelSignalAction.Mask);

{ Sets of signals and of descriptors are arrays of bits. These two give -1 for a bit that is out of range. }
function TestBit(const Bits; Bit, Count: cint): cint;
begin
  if (Bit < 0) or (Bit >= Count) then
    Exit(Checked(-ESysEINVAL));
  Result := PByte(@Bits)[Bit shr 3] shr (Bit and 7) and 1;
end;

function ChangeBit(var Bits; Bit, Count, Value: cint): cint;
begin
  Result := TestBit(Bits, Bit, Count);
  if Result < 0 then
    Exit;
  PByte(@Bits)[Bit shr 3] := PByte(@Bits)[Bit shr 3] xor (Result xor Value) shl (Bit and 7);
  Result := 0;
end;

{ Gives nil, which waits for ever, for a negative time. }
function Timeout(Microseconds: cint64; out Time: TKernelTime): PKernelTime;
begin
  if Microseconds < 0 then
    Exit(nil);
  Time.Seconds := Microseconds div 1000000;
  Time.Nanoseconds := Microseconds mod 1000000 * 1000;
  Result := @Time;
end;

function FpSigEmptySet(out Signals: TSigSet): cint;
begin
  FillChar(Signals, SizeOf(Signals), 0);
  Result := 0;
end;

function FpSigFillSet(out Signals: TSigSet): cint;
begin
  FillChar(Signals, SizeOf(Signals), $FF);
  Result := 0;
end;

function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := ChangeBit(Signals, Signal - 1, SIG_MAXSIG, 1);
end;

function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := ChangeBit(Signals, Signal - 1, SIG_MAXSIG, 0);
end;

function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
begin
  Result := TestBit(Signals, Signal - 1, SIG_MAXSIG);
end;

function FpSigAction(Signal: cint; Action, Former: PSigActionRec): cint;
var
  Wanted, Found: TKernelSignalAction;
  Change: Pointer = nil;
begin
  if Action <> nil then
  begin
    Wanted.Handler := CodePointer(Action^.sa_handler);
    Wanted.Flags := Action^.sa_flags or SignalHasRestorer;
    Wanted.Restorer := @ReturnFromSignal;
    Move(Action^.sa_mask, Wanted.Mask, KernelMaskSize);
    Change := @Wanted;
  end;
  Found.Restorer := nil;
  Result := Checked(Kernel(CallRtSigaction, Signal, PtrInt(Change), PtrInt(@Found), KernelMaskSize));
  if (Result < 0) or (Former = nil) then
    Exit;
  Former^.sa_handler := SigActionHandler(Found.Handler);
  Former^.sa_flags := Found.Flags;
  Former^.sa_restorer := Found.Restorer;
  Move(Found.Mask, Former^.sa_mask, KernelMaskSize);
end;

function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
var
  Action, Former: SigActionRec;
begin
  FillChar(Action, SizeOf(Action), 0);
  Action.sa_handler := SigActionHandler(CodePointer(Handler));
  if FpSigAction(Signal, @Action, @Former) < 0 then
    Exit(SignalHandler(CodePointer(SIG_ERR)));
  Result := SignalHandler(CodePointer(Former.sa_handler));
end;

function FpSigProcMask(How: cint; Signals, Former: PSigSet): cint;
begin
  Result := Checked(Kernel(CallRtSigprocmask, How, PtrInt(Signals), PtrInt(Former), KernelMaskSize));
end;

function FpSigProcMask(How: cint; constref Signals: TSigSet; var Former: TSigSet): cint;
begin
  Result := FpSigProcMask(How, @Signals, @Former);
end;

function FpSigPending(var Signals: TSigSet): cint;
begin
  Result := Checked(Kernel(CallRtSigpending, PtrInt(@Signals), KernelMaskSize));
end;

function FpSigSuspend(constref Signals: TSigSet): cint;
begin
  Result := Checked(Kernel(CallRtSigsuspend, PtrInt(@Signals), KernelMaskSize));
end;

function FpKill(Process: TPid; Signal: cint): cint;
begin
  Result := Checked(Kernel(CallKill, Process, Signal));
end;

function FpPause: cint;
begin
  Result := FpPoll(nil, 0, -1);
end;

function FpAlarm(Seconds: cuint): cuint;
var
  Timer, Former: array[0..3] of clong;  { an interval and a time left, each in seconds and microseconds }
begin
  FillChar(Timer, SizeOf(Timer), 0);
  Timer[2] := Seconds;
  Kernel(CallSetitimer, 0, PtrInt(@Timer), PtrInt(@Former));
  Result := Former[2] + Ord(Former[3] > 0);
end;

function FpTime: TTime;
var
  Now: TTimeSpec;
begin
  if AskClock(CallClockGettime, WallClock, @Now) < 0 then
    Exit(-1);
  Result := Now.tv_sec;
end;

function FpTime(var Seconds: TTime): TTime;
begin
  Seconds := FpTime();
  Result := Seconds;
end;

function FpTime(Seconds: PTime): TTime;
begin
  Result := FpTime();
  if Seconds <> nil then
    Seconds^ := Result;
end;

function FpTimes(var Used: Tms): TClock;
begin
  Result := TClock(Kernel(CallTimes, PtrInt(@Used)));
end;

function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
var
  Time: TKernelTime;
begin
  Time.Seconds := Wanted^.tv_sec;
  Time.Nanoseconds := Wanted^.tv_nsec;
  Result := Checked(RecentKernel(CallClockNanosleep, WallClock, 0, PtrInt(@Time), PtrInt(@Time)));
  if (Result < 0) and (Errno = ESysEINTR) then
    Narrowed(0, Time, Left);
end;

function FpSleep(Seconds: cuint): cuint;
var
  Time: TKernelTime;
begin
  Timeout(cint64(Seconds) * 1000000, Time);
  if Checked(RecentKernel(CallClockNanosleep, WallClock, 0, PtrInt(@Time), PtrInt(@Time))) = 0 then
    Exit(0);
  Result := Time.Seconds;
end;

function FpFD_Zero(out Handles: TFDSet): cint;
begin
  FillChar(Handles, SizeOf(Handles), 0);
  Result := 0;
end;

function FpFD_Set(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := ChangeBit(Handles, Handle, FD_MAXFDSET, 1);
end;

function FpFD_Clr(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := ChangeBit(Handles, Handle, FD_MAXFDSET, 0);
end;

function FpFD_IsSet(Handle: cint; const Handles: TFDSet): cint;
begin
  Result := TestBit(Handles, Handle, FD_MAXFDSET);
end;

function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Wait: PTimeVal): cint;
var
  Microseconds: cint64 = -1;
  Time: TKernelTime;
begin
  if Wait <> nil then
    Microseconds := cint64(Wait^.tv_sec) * 1000000 + Wait^.tv_usec;
  Result := Checked(RecentKernel(CallPselect6, Count, PtrInt(Readable), PtrInt(Writable), PtrInt(Exceptional),
    PtrInt(Timeout(Microseconds, Time))));
  if Microseconds < 0 then
    Exit;
  Wait^.tv_sec := Time.Seconds;
  Wait^.tv_usec := Time.Nanoseconds div 1000;
end;

function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Milliseconds: cint): cint;
var
  Wait: TTimeVal;
begin
  Wait.tv_sec := Milliseconds div 1000;
  Wait.tv_usec := Milliseconds mod 1000 * 1000;
  Result := FpSelect(Count, Readable, Writable, Exceptional, @Wait);
end;

function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint;
var
  Time: TKernelTime;
begin
  Result := Checked(RecentKernel(CallPpoll, PtrInt(Handles), Count, PtrInt(Timeout(cint64(Milliseconds) * 1000, Time))));
end;

function FpFDFillSet(out Handles: TFDSet): cint;
begin
  FillChar(Handles, SizeOf(Handles), $FF);
  Result := 0;
end;

{ Waits until a file can be read, or written if it is open for that. }
function FpSelect(var F: Text; Milliseconds: TTime): cint;
const
  Events: array[Boolean] of cshort = (POLLOUT, POLLIN);
var
  Wanted: TPollFd;
begin
  Wanted.fd := TextRec(F).Handle;
  Wanted.events := Events[TextRec(F).Mode = fmInput];
  Result := FpPoll(@Wanted, 1, Milliseconds);
end;

function FpSelect(var F: Text; Wait: PTimeVal): cint;
begin
  if Wait = nil then
    Result := FpSelect(F, -1)
  else
    Result := FpSelect(F, Wait^.tv_sec * 1000 + (Wait^.tv_usec + 999) div 1000);
end;
