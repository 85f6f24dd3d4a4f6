{ The Interlocked routines lose nothing to a signal handler, and a bad address is an exception. }
program interlocked;
{$mode objfpc}
uses SysUtils, BaseUnix;

function setitimer(Which: cint; Setting, Former: Pointer): cint; cdecl; external 'c';

const
  Step = $100000001;

var
  Narrow, Ticks, Mine: LongInt;
  Wide: Int64;
  Often: array[0..1] of TTimeVal = ((tv_sec: 0; tv_usec: 500), (tv_sec: 0; tv_usec: 500));
  Nowhere: PInt64;

procedure Count;
begin
  InterlockedIncrement(Narrow);
  InterlockedExchangeAdd64(Wide, Step);
end;

procedure Tick(Signal: cint); cdecl;
begin
  Count;
  InterlockedIncrement(Ticks);
end;

begin
  FpSignal(SIGALRM, @Tick);
  setitimer(0, @Often, nil);
  while InterlockedExchangeAdd(Ticks, 0) < 300 do
  begin
    Count;
    Inc(Mine);
  end;
  FpSignal(SIGALRM, SignalHandler(SIG_IGN));
  WriteLn(Narrow = Mine + Ticks, ' ', Wide = Narrow * Step);
  InterlockedExchange64(Wide, Step);
  WriteLn(InterlockedCompareExchange64(Wide, 5, 1), ' ', InterlockedCompareExchange64(Wide, -7, Step), ' ', Wide);
  try
    InterlockedCompareExchange64(Nowhere^, 1, 2);
  except
    on EAccessViolation do
      WriteLn('caught');
  end;
end.
