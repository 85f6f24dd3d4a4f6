{ Files, directories, processes and signals through BaseUnix. }
{$mode objfpc}{$H+}
uses
  BaseUnix;

procedure TryFiles;
var
  Handle: cint;
  Info: Stat;
  Times: UTimBuf = (actime: 1000; modtime: 2000);
  Letters: array[0..2] of Char;
begin
  Write(FpOpen('absent', O_RDONLY), ' ');
  WriteLn(FpGetErrno = ESysENOENT);
  Handle := FpOpen('file', O_RDWR or O_CREAT, &600);
  WriteLn(FpWrite(Handle, PChar('abcdef'), 6));
  WriteLn(FpLSeek(Handle, -4, SEEK_END));
  FpRead(Handle, Letters, 3);
  FpFtruncate(Handle, 5);
  FpClose(Handle);
  FpUtime('file', @Times);
  FpSymlink('file', 'link');
  FpStat('link', Info);
  WriteLn(Letters, ' ', Info.st_size, ' ', Info.st_mtime, ' ', OctStr(Info.st_mode, 6), ' ', FpReadLink('link'));
  FpLStat('link', @Info);
  WriteLn(FpS_ISLNK(Info.st_mode), ' ', FpUnlink('link'), ' ', FpAccess('file', W_OK));
end;

procedure TryDirectory;
var
  Folder: PDir;
  Entry: PDirent;
begin
  FpMkdir('folder', &700);
  FpRename('file', 'folder/inside');
  Folder := FpOpenDir('folder');
  repeat
    Entry := FpReadDir(Folder^);
    if (Entry <> nil) and (Entry^.d_name[0] <> '.') then
      WriteLn(PChar(@Entry^.d_name[0]));
  until Entry = nil;
  FpCloseDir(Folder^);
  FpUnlink('folder/inside');
  WriteLn(FpRmdir('folder'));
end;

procedure TryChild;
var
  Ends: TFilDes;
  Status: cint;
  C: Char = 'p';
begin
  FpPipe(Ends);
  if FpFork = 0 then
  begin
    FpWrite(Ends[1], PChar('c'), 1);
    FpExit(3);
  end;
  FpRead(Ends[0], C, 1);
  FpWait(Status);
  WriteLn(C, ' ', WIfExited(Status), ' ', WExitStatus(Status));
end;

var
  Heard: cint = 0;

procedure Hear(Signal: cint); cdecl;
begin
  Heard := Signal;
end;

begin
  TryFiles;
  TryDirectory;
  TryChild;
  FpSignal(SIGUSR1, @Hear);
  FpKill(FpGetpid, SIGUSR1);
  WriteLn(Heard = SIGUSR1, ' ', FpGetEnv(PChar('NO SUCH NAME')) = nil, ' ', FpTime > 1000000000);
end.
