{ Running programs, pipes as files, locks and other conveniences on top of BaseUnix. }
unit Unix;
{$mode objfpc}{$H+}{$Q-}{$R-}{$I-}

interface

uses
  BaseUnix, UnixType;

{$I unix/aliases.inc}

  Open_Accmode = 3; Open_RdOnly = O_RDONLY; Open_WrOnly = O_WRONLY; Open_RdWr = O_RDWR; Open_Creat = O_CREAT;
  Open_Excl = O_EXCL; Open_NoCtty = O_NOCTTY; Open_Trunc = O_TRUNC; Open_Append = O_APPEND; Open_NonBlock = O_NONBLOCK;
  Open_NDelay = O_NDELAY; Open_Sync = O_SYNC; Open_Direct = O_DIRECT; Open_LargeFile = O_LARGEFILE;
  Open_Directory = O_DIRECTORY; Open_NoFollow = O_NOFOLLOW;

  Wait_NoHang = WNOHANG; Wait_UnTraced = WUNTRACED; Wait_Any = -1; Wait_MyPGRP = 0; Wait_Clone = $80000000;

  STAT_IFMT = S_IFMT; STAT_IFSOCK = S_IFSOCK; STAT_IFLNK = S_IFLNK; STAT_IFREG = S_IFREG; STAT_IFBLK = S_IFBLK;
  STAT_IFDIR = S_IFDIR; STAT_IFCHR = S_IFCHR; STAT_IFIFO = S_IFIFO; STAT_ISUID = S_ISUID; STAT_ISGID = S_ISGID;
  STAT_ISVTX = S_ISVTX; STAT_IRWXO = S_IRWXO; STAT_IROTH = S_IROTH; STAT_IWOTH = S_IWOTH; STAT_IXOTH = S_IXOTH;
  STAT_IRWXG = S_IRWXG; STAT_IRGRP = S_IRGRP; STAT_IWGRP = S_IWGRP; STAT_IXGRP = S_IXGRP; STAT_IRWXU = S_IRWXU;
  STAT_IRUSR = S_IRUSR; STAT_IWUSR = S_IWUSR; STAT_IXUSR = S_IXUSR;

  fs_old_ext2 = $EF51; fs_ext2 = $EF53; fs_ext = $137D; fs_iso = $9660; fs_minix = $137F; fs_minix_30 = $138F;
  fs_minux_V2 = $2468; fs_msdos = $4D44; fs_nfs = $6969; fs_proc = $9FA0; fs_xia = $12FD16D;

  IOCtl_TCGETS = $5401; P_IN = 1; P_OUT = 2; LOCK_SH = 1; LOCK_EX = 2; LOCK_NB = 4; LOCK_UN = 8;

  PROT_NONE = BaseUnix.PROT_NONE; PROT_READ = BaseUnix.PROT_READ; PROT_WRITE = BaseUnix.PROT_WRITE;
  PROT_EXEC = BaseUnix.PROT_EXEC; MAP_FAILED = BaseUnix.MAP_FAILED; MAP_SHARED = BaseUnix.MAP_SHARED;
  MAP_PRIVATE = BaseUnix.MAP_PRIVATE; MAP_TYPE = BaseUnix.MAP_TYPE; MAP_FIXED = BaseUnix.MAP_FIXED;

type
  TFSearchOption = (NoCurrentDirectory, CurrentDirectoryFirst, CurrentDirectoryLast);

{ L takes a list without the program's name, V a vector with it; P searches PATH, and E takes an environment. }
function FpExecL(const Path: RawByteString; const Args: array of RawByteString): cint;
function FpExecLE(const Path: RawByteString; const Args: array of RawByteString; Environment: PPChar): cint;
function FpExecLP(const Path: RawByteString; const Args: array of RawByteString): cint;
function FpExecLPE(const Path: RawByteString; const Args: array of RawByteString; Environment: PPChar): cint;
function FpExecV(const Path: RawByteString; Args: PPChar): cint;
function FpExecVP(const Path: RawByteString; Args: PPChar): cint;
function FpExecVPE(const Path: RawByteString; Args, Environment: PPChar): cint;
{ Gives the shell's status as a wait does. }
function FpSystem(const Command: RawByteString): cint;
{ Gives the exit status, or less than 0 after a signal. }
function WaitProcess(Process: cint): cint;
function WIfStopped(Status: cint): Boolean;
function W_ExitCode(ReturnCode, Signal: cint): cint;
function W_StopCode(Signal: cint): cint;

function AssignPipe(var PipeIn, PipeOut: cint): cint;
function AssignPipe(var PipeIn, PipeOut: Text): cint;
function AssignPipe(var PipeIn, PipeOut: file): cint;
{ Direction is 'R' or 'W'. }
function POpen(var F: Text; const Command: RawByteString; Direction: Char): cint;
function POpen(var F: file; const Command: RawByteString; Direction: Char): cint;
function PClose(var F: Text): cint;
function PClose(var F: file): cint;
function AssignStream(var StreamIn, StreamOut: Text; const Path: string; const Args: array of RawByteString): cint;
function AssignStream(var StreamIn, StreamOut, StreamErr: Text; const Path: string;
  const Args: array of RawByteString): cint;

function FpFlock(Handle, Mode: cint): cint;
function FpFlock(var F: Text; Mode: cint): cint;
function FpFlock(var F: file; Mode: cint): cint;
function FpFsync(Handle: cint): cint;
function FpStatFS(Path: PChar; Info: PStatfs): cint;
function FpStatFS(const Path: RawByteString; Info: PStatfs): cint;
function FpFStatFS(Handle: cint; Info: PStatfs): cint;
function TellDir(Folder: PDir): TOff;
procedure SeekDir(Folder: PDir; Position: TOff);
function FSearch(const Name, Folders: RawByteString; Current: TFSearchOption = CurrentDirectoryFirst): RawByteString;

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
{ Whether it is summer time now, and the zone's name for the season. }
function TZDaylight: Boolean;
function GetTZName(Summer: Boolean): PChar;
property TZName[Summer: Boolean]: PChar read GetTZName;
{ Has the zone read again when it is next needed. }
procedure ReReadLocalTime; external name 'pxx.forgetzone';
function GetHostName: string;
function GetDomainName: string;

implementation

{$I system/kernel.inc}
{$I unix/errors.inc}
{$I unix/times.inc}
{$I system/zoneapi.inc}
{$I unix/statfs.inc}
{$I unix/processes.inc}

function ThisSystem: UtsName;
begin
  FpUname(Result);
end;

function FpExecL(const Path: RawByteString; const Args: array of RawByteString): cint;
begin
  Result := FpExecLE(Path, Args, envp);
end;

function FpExecLE(const Path: RawByteString; const Args: array of RawByteString; Environment: PPChar): cint;
begin
  Result := FpExecve(Path, PPChar(Vector(Path, Args)), Environment);
end;

function FpExecLP(const Path: RawByteString; const Args: array of RawByteString): cint;
begin
  Result := FpExecLPE(Path, Args, envp);
end;

function FpExecLPE(const Path: RawByteString; const Args: array of RawByteString; Environment: PPChar): cint;
begin
  Result := FpExecVPE(Path, PPChar(Vector(Path, Args)), Environment);
end;

function FpExecV(const Path: RawByteString; Args: PPChar): cint;
begin
  Result := FpExecve(Path, Args, envp);
end;

function FpExecVP(const Path: RawByteString; Args: PPChar): cint;
begin
  Result := FpExecVPE(Path, Args, envp);
end;

function FpExecVPE(const Path: RawByteString; Args, Environment: PPChar): cint;
begin
  if Pos('/', Path) > 0 then
    Result := FpExecve(Path, Args, Environment)
  else
    Result := FpExecve(FSearch(Path, FpGetEnv('PATH'), NoCurrentDirectory), Args, Environment);
end;

function FpSystem(const Command: RawByteString): cint;
begin
  Result := WaitStatus(Spawn(Shell, ['-c', Command], []));
end;

function WaitProcess(Process: cint): cint;
begin
  Result := WaitStatus(Process);
  if WIfExited(Result) then
    Result := WExitStatus(Result)
  else
    Result := -Abs(Result);
end;

function WIfStopped(Status: cint): Boolean;
begin
  Result := Status and $FF = $7F;
end;

function W_ExitCode(ReturnCode, Signal: cint): cint;
begin
  Result := ReturnCode shl 8 or Signal;
end;

function W_StopCode(Signal: cint): cint;
begin
  Result := W_ExitCode(Signal, $7F);
end;

function PClose(var F: Text): cint;
begin
  Close(F);
  Result := WaitProcess(ChildOf(TextRec(F).UserData)^);
end;

function PClose(var F: file): cint;
begin
  Close(F);
  Result := WaitProcess(ChildOf(FileRec(F).UserData)^);
end;

function AssignStream(var StreamIn, StreamOut: Text; const Path: string; const Args: array of RawByteString): cint;
begin
  Result := Converse([@StreamOut, @StreamIn], Path, Args);
end;

function AssignStream(var StreamIn, StreamOut, StreamErr: Text; const Path: string;
  const Args: array of RawByteString): cint;
begin
  Result := Converse([@StreamOut, @StreamIn, @StreamErr], Path, Args);
end;

function FpFlock(Handle, Mode: cint): cint;
begin
  Result := Checked(Kernel(CallFlock, Handle, Mode));
end;

function FpFlock(var F: Text; Mode: cint): cint;
begin
  Result := FpFlock(TextRec(F).Handle, Mode);
end;

function FpFlock(var F: file; Mode: cint): cint;
begin
  Result := FpFlock(FileRec(F).Handle, Mode);
end;

function FpFsync(Handle: cint): cint;
begin
  Result := Checked(Kernel(CallFsync, Handle));
end;

function FpStatFS(Path: PChar; Info: PStatfs): cint;
begin
  Result := Checked(KernelStatfs(CallStatfs, PtrInt(Path), Info));
end;

function FpStatFS(const Path: RawByteString; Info: PStatfs): cint;
begin
  Result := FpStatFS(PChar(Path), Info);
end;

function FpFStatFS(Handle: cint; Info: PStatfs): cint;
begin
  Result := Checked(KernelStatfs(CallFstatfs, Handle, Info));
end;

procedure SeekDir(Folder: PDir; Position: TOff);
begin
  FpLSeek(Folder^.dd_fd, Position, SEEK_SET);
  Folder^.dd_loc := 0;
  Folder^.dd_size := 0;
end;

function LocalTimeIn(Days: Integer): TLocalTime;
var
  Now: TKernelTime;
begin
  ReadClock(WallClock, Now);
  LocalTimeAt(Now.Seconds + Days * 86400, Result);
end;

function TZDaylight: Boolean;
begin
  Result := LocalTimeIn(0).IsSummer;
end;

function GetTZName(Summer: Boolean): PChar;
begin
  for var Week := 0 to 52 do
    if LocalTimeIn(7 * Week).IsSummer = Summer then
      Exit(LocalTimeIn(7 * Week).Name);
  Result := LocalTimeIn(0).Name;
end;

function GetHostName: string;
begin
  Result := ThisSystem.Nodename;
end;

function GetDomainName: string;
begin
  Result := ThisSystem.Domain;
end;

{ Each entry holds the position of the next. }
function TellDir(Folder: PDir): TOff;
var
  At: cint = 0;
  Entry: PDirent;
begin
  Result := FpLSeek(Folder^.dd_fd, 0, SEEK_CUR);
  while At < Folder^.dd_loc do
  begin
    Entry := Pointer(@Folder^.dd_buf) + At;
    Result := Entry^.d_off;
    Inc(At, Entry^.d_reclen);
  end;
end;

function FSearch(const Name, Folders: RawByteString; Current: TFSearchOption): RawByteString;
var
  Rest: string;
  Info: Stat;
begin
  if Pos('/', Name) > 0 then
    Exit(Name);
  case Current of
    CurrentDirectoryFirst: Rest := ':' + Folders;
    CurrentDirectoryLast: Rest := Folders + '::';
  else
    Rest := Folders;
  end;
  while Rest <> '' do
  begin
    Result := Copy(Rest, 1, Pos(':', Rest + ':') - 1);
    Delete(Rest, 1, Length(Result) + 1);
    if (Result <> '') and (Result[Length(Result)] <> '/') then
      Result := Result + '/';
    Result := Result + Name;
    if (FpStat(Result, Info) = 0) and not FpS_ISDIR(Info.st_mode) then
      Exit;
  end;
  Result := '';
end;

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
var
  Now: TTimeSpec;
begin
  Result := AskClock(CallClockGettime, WallClock, @Now);
  if Zone <> nil then
    Zone^ := Default(TTimeZone);
  if (Time = nil) or (Result < 0) then
    Exit;
  Time^.tv_sec := Now.tv_sec;
  Time^.tv_usec := Now.tv_nsec div 1000;
end;

end.
