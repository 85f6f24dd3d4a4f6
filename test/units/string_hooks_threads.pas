{ WideStringManager hears of each thread that starts and ends. }
{ test: targets x86_64,i386,aarch64,arm32 the others have no threads }
{$mode objfpc}
uses
  cthreads;

var
  Events: ShortString;

procedure Starting;
begin
  Events := Events + 'start ';
end;

procedure Ending;
begin
  Events := Events + 'end';
end;

function Work(Argument: Pointer): PtrInt;
begin
  Events := Events + 'work ';
  Result := 0;
end;

begin
  WideStringManager.ThreadInitProc := @Starting;
  WideStringManager.ThreadFiniProc := @Ending;
  WaitForThreadTerminate(BeginThread(@Work), 0);
  WriteLn(Events);
end.
