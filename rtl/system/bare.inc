{ Without an operating system. The few system calls that make sense are answered here, from what a board supplies:
  BoardStart, BoardWrite, BoardExit, and the memory from BoardMemoryStart to BoardMemoryEnd.
  All others fail with ENOSYS. }

var
  ImageEnd: Byte; external name 'pxx.end';
  FaultActions: array[SignalIllegal..SignalSegment] of TKernelSignalAction;

{ The entry saves the registers, and calls Handler(Cause, Address, Registers). }
procedure TrapEntry; external name 'pxx.trapentry';
procedure SetTraps(Vectors, Handler: CodePointer); external name 'pxx.settraps';

{ A board turns each trap of the processor into the signal that Linux would send. }
procedure Deliver(Signal: LongInt; Address: PtrUInt; var Context: TSignalContext);
type
  THandler = procedure(Signal: LongInt; constref Info: TSignalInfo; var Context: TSignalContext); cdecl;
const
  Ignore = CodePointer(1);
  Message: PChar = 'The processor has trapped, and nothing handles that.' + LineEnding;
var
  Info: TSignalInfo;
begin
  if FaultActions[Signal].Handler <= Ignore then
  begin
    Kernel(CallWrite, StdErrorHandle, PtrInt(Message), StrLen(Message));
    OsExit(128 + Signal);
  end;
  Info.Number := Signal;
  Info.ErrorNumber := 0;
  Info.Cause := 1;
  Info.Address := Address;
  THandler(FaultActions[Signal].Handler)(Signal, Info, Context);
end;

procedure ChangeFaultAction(var Action: TKernelSignalAction; Wanted, Former: Pointer);
begin
  if Former <> nil then
    TKernelSignalAction(Former^) := Action;
  if Wanted <> nil then
    Action := TKernelSignalAction(Wanted^);
end;

{$ifdef CPURISCV32}
  {$I system/board_virt.inc}
{$else}
  {$I system/board_sim.inc}
{$endif}

const
  BoardStackSize = 8 * 1024 * 1024;

type
  PFreeRange = ^TFreeRange;
  TFreeRange = record
    Size: PtrUInt;
    Next: PFreeRange;
  end;

var
  InitialStack: PtrUInt = BoardFirstStack; public name 'pxx.stack';
  FreeRanges: PFreeRange;  { by rising address }

function WholePages(Size: PtrUInt): PtrUInt; inline;
begin
  Result := (Size + PageSize - 1) and not PtrUInt(PageSize - 1);
end;

function TakeRange(Size: PtrUInt): Pointer;
var
  Link: ^PFreeRange;
begin
  Link := @FreeRanges;
  while (Link^ <> nil) and (Link^^.Size < Size) do
    Link := @Link^^.Next;
  if (Link^ = nil) or (Size = 0) then
    Exit(nil);
  Dec(Link^^.Size, Size);
  Result := Pointer(Link^) + Link^^.Size;
  if Link^^.Size = 0 then
    Link^ := Link^^.Next;
  FillChar(Result^, Size, 0);
end;

procedure JoinNext(Range: PFreeRange);
begin
  if (Range <> nil) and (Pointer(Range) + Range^.Size = Range^.Next) then
  begin
    Inc(Range^.Size, Range^.Next^.Size);
    Range^.Next := Range^.Next^.Next;
  end;
end;

procedure GiveRange(Range: PFreeRange; Size: PtrUInt);
var
  Link: ^PFreeRange;
  Before: PFreeRange = nil;
begin
  Link := @FreeRanges;
  while (Link^ <> nil) and (PtrUInt(Link^) < PtrUInt(Range)) do
  begin
    Before := Link^;
    Link := @Before^.Next;
  end;
  Range^.Size := Size;
  Range^.Next := Link^;
  Link^ := Range;
  JoinNext(Range);
  JoinNext(Before);
end;

function AnswerCall(Number, A, B, C, D, E, F: PtrInt): PtrInt; [public, alias: 'pxx.syscall'];
const
  BadHandle = -9;
  NoMemory = -12;
  NoSuchCall = -38;
  StackResource = 3;
begin
  Result := 0;
  case Number of
    CallRead, CallClose, CallIoctl:
      if PtrUInt(A) > 2 then
        Result := BadHandle;
    CallWrite:
      if (A = 1) or (A = 2) then
        Result := BoardWrite(PByte(B), C)
      else
        Result := BadHandle;
    CallExitGroup: BoardExit(A and $FF);
    CallMmap:
      begin
        if D and MapAnonymous <> 0 then
          Result := PtrInt(TakeRange(WholePages(PtrUInt(B))));
        if Result = 0 then
          Result := NoMemory;
      end;
    CallMunmap: GiveRange(PFreeRange(A), WholePages(PtrUInt(B)));
    CallRtSigaction:
      if A in [SignalIllegal, SignalBus, SignalArithmetic, SignalSegment] then
        ChangeFaultAction(FaultActions[A], Pointer(B), Pointer(C))
      else
        Result := NoSuchCall;
    CallPrlimit64:
      if (B = StackResource) and (C = 0) then
        FillQWord(PQWord(D)^, 2, BoardStackSize)
      else
        Result := NoSuchCall;
  else
    Result := NoSuchCall;
  end;
end;

procedure StartProgram(Stack: PPointer); external name 'pxx.start';

procedure Boot; [public, alias: 'pxx.boot'];
const
  { What Linux would put on the stack: one argument, and no environment. }
  Arguments: array[0..3] of PChar = (PChar(1), 'program', nil, nil);
var
  Start: PtrUInt;
begin
  BoardStart;
  Start := WholePages(BoardMemoryStart);
  if Start >= BoardMemoryEnd - BoardStackSize then
    OsRefuse('This program and its stack do not fit in the board''s memory.' + LineEnding);
  GiveRange(PFreeRange(Start), BoardMemoryEnd - BoardStackSize - Start);
  StartProgram(@Arguments);
end;
