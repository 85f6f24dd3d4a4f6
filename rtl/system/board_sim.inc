{ qemu's board sim for xtensa, with the processor dc233c: the simulator's calls, and 128 MiB apart from the image. }

const
  BoardMemoryStart = $100000;
  BoardMemoryEnd = $8000000;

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
