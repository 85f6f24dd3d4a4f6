{ The child of a fork can allocate, whatever another thread was doing in the heap. }
{$mode objfpc}
uses cthreads, BaseUnix;

{$ifdef dynamic}
function FpFork: TPid; cdecl; external 'c' name 'fork';
{$endif}

var
  Stop: LongInt;

function Churn(Unused: Pointer): PtrInt;
begin
  while InterlockedExchangeAdd(Stop, 0) = 0 do
    FreeMem(GetMem(100000));
  Result := 0;
end;

var
  Thread: TThreadID;
  Status, Failures: cint;
begin
  Thread := BeginThread(@Churn);
  for var I := 1 to 30 do
  begin
    if FpFork = 0 then
    begin
      FpAlarm(20);
      FreeMem(GetMem(100000));
      FpExit(0);
    end;
    FpWait(Status);
    Inc(Failures, Ord(Status <> 0));
  end;
  InterlockedIncrement(Stop);
  WaitForThreadTerminate(Thread, 0);
  WriteLn(Failures);
end.
