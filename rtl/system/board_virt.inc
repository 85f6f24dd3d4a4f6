{ qemu's board virt for riscv32: a 16550 UART, a test device that ends the machine, and 128 MiB with the image first. }

const
  BoardMemoryEnd = PtrUInt($88000000);
  BoardFirstStack = BoardMemoryEnd;

function BoardMemoryStart: PtrUInt;
begin
  Result := PtrUInt(@ImageEnd);
end;

{ Every call reaches the device, since the optimiser does not look into it. }
procedure Poke(Device: PByte; Value: Byte); noinline;
begin
  Device^ := Value;
end;

function BoardWrite(Bytes: PByte; Count: SizeInt): SizeInt;
const
  Transmitter = $10000000;
begin
  for Result := 0 to Count - 1 do
    Poke(PByte(Transmitter), Bytes[Result]);
  Result := Count;
end;

procedure BoardExit(Status: LongInt);
const
  Finisher = $100000;
  Passed = $5555;
  FailedWith = $3333;
begin
  if Status = 0 then
    PLongInt(Finisher)^ := Passed
  else
    PLongInt(Finisher)^ := Status shl 16 or FailedWith;
end;

{ The registers are pc and x1 to x31, in the order that a signal's context has them. }
procedure BoardTrap(Cause, Address: PtrUInt; Registers: Pointer);
const
  Signals: array[0..7] of Byte =
    (SignalBus, SignalSegment, SignalIllegal, SignalIllegal, SignalBus, SignalSegment, SignalBus, SignalSegment);
  Size = 32 * WordSize;
var
  Context: TSignalContext;
begin
  if Cause > High(Signals) then
    Cause := 2;
  Move(Registers^, Context.pc, Size);
  Deliver(Signals[Cause], Address, Context);
  Move(Context.pc, Registers^, Size);
end;

{ Nothing lies at the lowest addresses. }
procedure BoardStart;
begin
  SetTraps(@TrapEntry, @BoardTrap);
end;
