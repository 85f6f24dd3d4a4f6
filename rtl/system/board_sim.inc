{ qemu's board sim for xtensa, with the processor dc233c: the simulator's calls, and 128 MiB apart from the image. }

const
  { The memory starts at address 0. The program sees it through this window, so that nil points to nothing. }
  Window = $20000000;
  BoardMemoryStart = Window + $100000;
  BoardMemoryEnd = Window + $8000000;
  BoardFirstStack = BoardMemoryEnd - Window;

function Simulator(Request, A, B, C: PtrInt): PtrInt; external name 'pxx.simcall';

function BoardWrite(Bytes: PByte; Count: SizeInt): SizeInt;
const
  WriteRequest = 4;
begin
  Result := Simulator(WriteRequest, StdOutputHandle, PtrInt(Bytes), Count);
end;

procedure BoardExit(Status: LongInt);
const
  ExitRequest = 1;
begin
  Simulator(ExitRequest, Status, 0, 0);
end;

{ The registers are pc and a0 to a15. }
procedure BoardTrap(Cause, Address: PtrUInt; Registers: PPtrUInt);
const
  IllegalInstruction = 0;
  DivisionByZero = 6;
  Unaligned = 9;
var
  Context: TSignalContext;
begin
  Context.pc := Registers[0];
  Move(Registers[1], Context.a, SizeOf(Context.a));
  if Context.pc < Window then
    Deliver(SignalSegment, Context.pc, Context)  { only data is kept away from there }
  else if Cause = IllegalInstruction then
    Deliver(SignalIllegal, Context.pc, Context)
  else if Cause = DivisionByZero then
    Deliver(SignalArithmetic, Context.pc, Context)
  else if (Cause = Unaligned) and (Address >= Window) then
    Deliver(SignalBus, Address, Context)
  else
    Deliver(SignalSegment, Address, Context);
  Registers[0] := Context.pc;
  Move(Context.a, Registers[1], SizeOf(Context.a));
end;

procedure MapData(Entry, Translation: PtrUInt); external name 'pxx.mapdata';

procedure BoardStart;
const
  SpanningWay = 6;  { of the TLB: eight entries of 512 MiB }
  ReadWriteUncached = 3;
  NoAccess = 12;
  Vectors = $80000;  { below the heap }
  DoubleExceptionVector = $3C0;
  LongestEntry = 256;
var
  Here: jmp_buf;
begin
  MapData(Window or SpanningWay, ReadWriteUncached);
  if SetJmp(Here) = 0 then
  begin
    Inc(TRegisters(Here)[StackPointerWord], Window);
    RestoreContext(Here, 1);
  end;
  MapData(SpanningWay, NoAccess);
  Move(Pointer(@TrapEntry)^, PByte(Window + Vectors + DoubleExceptionVector)^, LongestEntry);
  SetTraps(CodePointer(Vectors), @BoardTrap);
end;
