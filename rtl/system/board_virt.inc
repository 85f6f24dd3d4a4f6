{ qemu's board virt for riscv32: a 16550 UART, a test device that ends the machine, and 128 MiB with the image first. }

const
  BoardMemoryEnd = PtrUInt($88000000);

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
