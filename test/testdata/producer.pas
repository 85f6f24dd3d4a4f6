{ Memory stays bounded when one thread allocates and another frees, and when threads come and go. }
{$mode objfpc}
uses cthreads;

var
  Blocks: array[1..1000] of Pointer;
  Filled, Emptied: PRTLEvent;

function Consume(P: Pointer): PtrInt;
var
  Round: LongInt;
  Block: Pointer;
begin
  for Round := 1 to 200 do
  begin
    RTLEventWaitFor(Filled);
    for Block in Blocks do
      FreeMem(Block);
    RTLEventSetEvent(Emptied);
  end;
  Result := 0;
end;

function Pass(P: Pointer): PtrInt;
begin
  FreeMem(P);
  Result := PtrInt(GetMem(500) = nil);
end;

var
  Consumer: TThreadID;
  Round, I: LongInt;
  Before: PtrUInt;
begin
  Filled := RTLEventCreate;
  Emptied := RTLEventCreate;
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Consumer := BeginThread(@Consume);
  for Round := 1 to 200 do
  begin
    for I := Low(Blocks) to High(Blocks) do
      Blocks[I] := GetMem(500);
    RTLEventSetEvent(Filled);
    RTLEventWaitFor(Emptied);
  end;
  WaitForThreadTerminate(Consumer, 0);
  WriteLn(GetFPCHeapStatus.CurrHeapUsed = Before);
  { Together their stacks would not fit in a 32-bit address space. }
  for Round := 1 to 100 do
    if (BeginThread(@Pass, GetMem(500), Consumer, 64 * 1024 * 1024) = 0) or (WaitForThreadTerminate(Consumer, 0) <> 0) then
      WriteLn('no room');
  WriteLn(GetFPCHeapStatus.MaxHeapSize < 8 * 1024 * 1024);
end.
