program UnixProcesses;
{$mode objfpc}{$H+}

uses
  BaseUnix, Unix, UnixUtil;

procedure Pipes;
var
  Source, Sink: Text;
  Bytes: file;
  Line: string;
  Child: TPid;
begin
  AssignPipe(Source, Sink);
  WriteLn(Sink, 'through a pipe');
  Close(Sink);
  ReadLn(Source, Line);
  WriteLn(Line, Eof(Source));
  Close(Source);
  POpen(Sink, 'tr a-z A-Z > upper', 'W');
  WriteLn(Sink, 'small');
  WriteLn(PClose(Sink));
  POpen(Bytes, 'cat upper; exit 4', 'R');
  SetLength(Line, 5);
  BlockRead(Bytes, Line[1], 5);
  WriteLn(Line, PClose(Bytes));
  Flush(Output);
  Child := AssignStream(Source, Sink, '/bin/sh', ['-c', 'read x; echo $x$x']);
  WriteLn(Sink, 'twice');
  Flush(Sink);
  ReadLn(Source, Line);
  WriteLn(Line, WaitProcess(Child));
end;

procedure Files;
var
  First, Second: cint;
  Info: TStatfs;
  Now: TTimeVal;
begin
  First := FpOpen('upper', O_RDONLY);
  Second := FpOpen('upper', O_RDONLY);
  Write(FpFlock(First, LOCK_EX), FpFlock(Second, LOCK_EX or LOCK_NB));
  WriteLn(FpGetErrno = ESysEWOULDBLOCK, FpFsync(First));
  Write(FpStatFS('none', @Info), FpFStatFS(First, @Info));
  WriteLn(Info.namelen, Info.blocks >= Info.bfree);
  WriteLn(FSearch('upper', '/none'), '|', FSearch('upper', '/none', NoCurrentDirectory), '|', FSearch('sh', '/none:/bin'));
  WriteLn(FpGetTimeOfDay(@Now, nil), Abs(Now.tv_sec - FpTime) < 60, GetHostName <> '');
end;

var
  Child: TPid;
  Year, Month, Day, Hour, Minute, Second: Word;
begin
  WriteLn(WExitStatus(FpSystem('exit 7')));
  Flush(Output);
  Child := FpFork;
  if Child = 0 then
    FpExit(FpExecLP('sh', ['-c', 'exit $0', '9']));
  WriteLn(WaitProcess(Child), WIfStopped(W_StopCode(SIGSTOP)));
  Pipes;
  Files;
  EpochToLocal(LocalToEpoch(2000, 2, 29, 23, 59, 58), Year, Month, Day, Hour, Minute, Second);
  WriteLn(Year, Month, Day, Hour, Minute, Second, ' ', GregorianToJulian(1858, 11, 17));
end.
