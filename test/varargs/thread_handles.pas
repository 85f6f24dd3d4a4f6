{ On the C library, a thread's handle is its pthread_t. }
{ test: targets x86_64,i386,aarch64,arm32 the others have no threads }
{$mode objfpc}
uses cthreads, Classes;
function pthread_self: PtrUInt; cdecl; external 'c';
type TWorker = class(TThread)
  Own: PtrUInt;
  procedure Execute; override;
end;

procedure TWorker.Execute;
begin
  Own := pthread_self;
  ReturnValue := Ord((Own = PtrUInt(ThreadID)) and (Own = PtrUInt(GetCurrentThreadId)));
end;

var Worker: TWorker; I, Agreed: Integer;
begin
  WriteLn(pthread_self = PtrUInt(GetCurrentThreadId), ' ', pthread_self = PtrUInt(MainThreadID));
  Agreed := 0;
  for I := 1 to 20 do
  begin
    Worker := TWorker.Create(False);
    Inc(Agreed, Worker.WaitFor * Ord(Worker.Own = PtrUInt(Worker.Handle)));
    Worker.Free;
  end;
  WriteLn(Agreed);
end.
