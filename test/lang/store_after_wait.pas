{ A store after a wait is not dropped for repeating one before it: another thread may have written meanwhile. }
{ test: targets x86_64,i386,aarch64,arm32 the others have no threads }
{$mode objfpc}
uses cthreads;
var Busy, Served: Boolean;

function Serve(Unused: Pointer): PtrInt;
begin
  repeat until Busy;
  Busy := False;
  ReadWriteBarrier;
  Served := True;
  Result := 0;
end;

procedure AskTwice; {$ifdef PXX}noinline;{$endif}
begin
  Busy := True;
  repeat until Served;
  Busy := True;
end;

var Thread: TThreadID;
begin
  Thread := BeginThread(@Serve);
  AskTwice;
  WaitForThreadTerminate(Thread, 0);
  WriteLn(Busy);
end.
