program ClassesThreads;
{$mode objfpc}{$H+}

uses
  cthreads, SysUtils, Classes, SyncObjs;

type
  TWorker = class(TThread)
    Mode: (Counts, Fails, Spins, Sleeps, Queues, FailsInMain, Shares);
    Note: string;
    procedure Execute; override;
    procedure TerminatedSet; override;
    procedure Count;
    procedure Throw;
    procedure Dropped;
  end;

  TListener = class
    Ends: Integer;
    procedure Ended(Sender: TObject);
    procedure Hello;
    procedure Work(Report: TThreadReportStatus);
    procedure Heard(Sender: TThread; const Status: string);
  end;

var
  Total, InMain: Integer;
  Shared: TThreadList;
  Listener: TListener;
  Signal: TEvent;
  Guard: TMultiReadExclusiveWriteSynchronizer;
  First, Second: Integer;

procedure TWorker.Count;
begin
  Inc(Total);
  Inc(InMain, Ord(GetCurrentThreadId = MainThreadID));
end;

procedure TWorker.Throw;
begin
  raise EConvertError.Create('from the main thread');
end;

procedure TWorker.Dropped;
begin
  WriteLn('this call was removed');
end;

procedure TWorker.TerminatedSet;
begin
  Note := 'told';
end;

procedure TWorker.Execute;
var
  I: Integer;
begin
  case Mode of
    Counts:
    begin
      for I := 1 to 50 do
      begin
        Synchronize(@Count);
        Shared.Add(Pointer(PtrInt(I)));
      end;
      ReturnValue := 7 + Ord(CurrentThread = Self);
    end;
    Fails: raise EAbort.Create('in the thread');
    Spins:
    begin
      Signal.SetEvent;
      while not CheckTerminated do
        Yield;
      SetReturnValue(3);
    end;
    Sleeps:
    begin
      Suspend;
      Note := 'woke';
    end;
    Queues:
    begin
      Queue(@Count);
      Queue(@Dropped);
      Queue(@Count);
      Signal.SetEvent;
    end;
    Shares:
      for I := 1 to 200 do
      begin
        Guard.BeginWrite;
        Inc(First);
        Yield;
        Inc(Second);
        Guard.EndWrite;
        Guard.BeginRead;
        ReturnValue := ReturnValue + Ord(First = Second);
        Guard.EndRead;
      end;
    FailsInMain:
      try
        Synchronize(@Throw);
      except
        on E: Exception do
          Note := E.Message;
      end;
  end;
end;

procedure TListener.Ended(Sender: TObject);
begin
  Inc(Ends, Ord(GetCurrentThreadId = MainThreadID));
end;

procedure TListener.Hello;
begin
  WriteLn('hello');
end;

procedure TListener.Work(Report: TThreadReportStatus);
begin
  Report('half');
  Report('whole');
end;

procedure TListener.Heard(Sender: TThread; const Status: string);
begin
  WriteLn(Status, ' ', GetCurrentThreadId = MainThreadID);
end;

procedure Plain;
begin
  Inc(Total, 100);
end;

procedure WithData(Data: Pointer);
begin
  Inc(PInteger(Data)^);
end;

procedure DataEnded(Sender: TObject; Data: Pointer);
begin
  WriteLn('data ', PInteger(Data)^);
  Inc(Listener.Ends);
end;

procedure AwaitEnds(Count: Integer);
begin
  while Listener.Ends < Count do
    CheckSynchronize(100);
  Listener.Ends := 0;
end;

function Started(Mode: Integer): TWorker;
begin
  Result := TWorker.Create(True);
  LongInt(Result.Mode) := Mode;
  Result.Start;
end;

var
  Workers: array[1..4] of TWorker;
  Worker: TWorker;
  Thread: TThread;
  I: Integer;
begin
  Listener := TListener.Create;
  Signal := TEvent.Create(nil, False, False, '');
  Shared := TThreadList.Create;
  Worker := TWorker.Create(True);
  WriteLn(CheckSynchronize, TThread.CurrentThread.ExternalThread, TThread.CurrentThread.ThreadID = MainThreadID);
  Worker.Free;
  for I := 1 to 4 do
  begin
    Workers[I] := TWorker.Create(True);
    Workers[I].OnTerminate := @Listener.Ended;
    Write(Workers[I].Suspended, Workers[I].Finished, ' ');
    Workers[I].Start;
  end;
  for Worker in Workers do
  begin
    Write(Worker.WaitFor, Worker.Finished, ' ');
    Worker.Free;
  end;
  WriteLn(Total, ' ', InMain, ' ', Listener.Ends, ' ', Shared.LockList.Count);
  Shared.UnlockList;
  Listener.Ends := 0;

  Worker := Started(Ord(Fails));
  Worker.WaitFor;
  WriteLn(Worker.FatalException.ClassName, ': ', Exception(Worker.FatalException).Message);
  Worker.Free;
  Worker := Started(Ord(FailsInMain));
  Worker.WaitFor;
  WriteLn(Worker.Note, Worker.FatalException = nil);
  Worker.Free;
  Worker := Started(Ord(Spins));
  Signal.WaitFor(INFINITE);
  Worker.Terminate;
  WriteLn(Worker.WaitFor, Worker.Note, ' ', Worker.Priority);
  Worker.Free;
  Worker := Started(Ord(Spins));
  Signal.WaitFor(INFINITE);
  Worker.Free;
  Worker := Started(Ord(Sleeps));
  while not Worker.Suspended do
    Sleep(1);
  Worker.Suspended := False;
  Worker.WaitFor;
  WriteLn(Worker.Note);
  Worker.Free;
  Total := 0;
  TWorker.Create(True).Free;
  WriteLn('never started ', Total);

  Worker := Started(Ord(Queues));
  Signal.WaitFor(INFINITE);
  TThread.RemoveQueuedEvents(@Worker.Dropped);
  Write(Total);
  CheckSynchronize;
  WriteLn(Total);
  Worker.Free;
  TThread.Queue(nil, @Listener.Hello);
  TThread.ForceQueue(nil, @Listener.Hello);
  WriteLn('before the forced one');
  CheckSynchronize;

  Guard := TMultiReadExclusiveWriteSynchronizer.Create;
  for I := 1 to 4 do
    Workers[I] := Started(Ord(Shares));
  for Worker in Workers do
  begin
    Write(Worker.WaitFor, ' ');
    Worker.Free;
  end;
  WriteLn(First);
  Guard.Free;

  Thread := TThread.CreateAnonymousThread(@Plain);
  WriteLn(Thread.FreeOnTerminate, Thread.Suspended);
  Thread.OnTerminate := @Listener.Ended;
  Thread.Start;
  AwaitEnds(1);
  TThread.ExecuteInThread(@Listener.Work, @Listener.Heard, @Listener.Ended);
  AwaitEnds(1);
  TThread.ExecuteInThread(@WithData, @Total, @DataEnded);
  AwaitEnds(1);
  Shared.Free;
  Signal.Free;
  Listener.Free;
end.
