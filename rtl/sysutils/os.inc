{ Everything that calls the operating system. }

function LocalDateTime(UnixMSecs: Int64): TDateTime; forward;

function ClockMSecs(Clock: Integer): Int64;
var
  Moment: TKernelTime;
begin
  ReadClock(Clock, Moment);
  Result := Moment.Seconds * 1000 + LongInt(Moment.Nanoseconds) div 1000000;
end;

function GetTickCount64: QWord;
begin
  Result := ClockMSecs(SteadyClock);
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

function GetLastOSError: Integer;
begin
  Result := FpGetErrno;
end;

function Interrupted(Outcome: Int64): Boolean;
begin
  Result := (Outcome < 0) and (FpGetErrno = ESysEINTR);
end;

procedure Sleep(MilliSeconds: Cardinal);
var
  Wanted, Left: TTimeSpec;
  Outcome: cint;
begin
  Left.tv_sec := MilliSeconds div 1000;
  Left.tv_nsec := MilliSeconds mod 1000 * 1000000;
  repeat
    Wanted := Left;
    Outcome := FpNanoSleep(@Wanted, @Left);
  until not Interrupted(Outcome);
  if Outcome < 0 then
    RaiseLastOSError;
end;

{$I unix/messages.inc}

function SysErrorMessage(ErrorCode: Integer): string;
begin
  if (ErrorCode >= 0) and (ErrorCode <= High(sys_errlist)) then
    Result := sys_errlist[ErrorCode]
  else
    Result := 'Unknown Error (' + IntToStr(ErrorCode) + ')';
end;

{ Gives the handle, or closes it if its sharing mode conflicts with another user of the file. }
function Locked(Handle: THandle; Mode: Integer): THandle;
const
  Shared = 1;
  Exclusive = 2;
  NoWait = 4;
var
  Kind: Integer;
begin
  Result := Handle;
  if Mode and $F0 in [fmShareCompat, fmShareExclusive] then
    Kind := Exclusive
  else
    Kind := Shared;
  if (Handle >= 0) and (Mode and $F0 <> fmShareDenyRead) and
    (Kernel(CallFlock, Handle, Kind or NoWait) = -ESysEAGAIN) then
  begin
    FpClose(Handle);
    Result := feInvalidHandle;
  end;
end;

function OpenPath(const FileName: RawByteString; Flags, Rights: Integer): THandle;
begin
  repeat
    Result := FpOpen(PChar(FileName), Flags, Rights);
  until not Interrupted(Result);
end;

function FileOpen(const FileName: RawByteString; Mode: Integer): THandle;
const
  Access: array[0..3] of Integer = (O_RDONLY, O_WRONLY, O_RDWR, O_RDONLY);
var
  Info: Stat;
begin
  Result := OpenPath(FileName, Access[Mode and 3], 0);
  if (Result >= 0) and (FpFStat(Result, Info) = 0) and FpS_ISDIR(Info.st_mode) then
  begin
    FpClose(Result);
    Exit(feInvalidHandle);
  end;
  Result := Locked(Result, Mode);
end;

function FileCreate(const FileName: RawByteString; Rights: Integer): THandle;
begin
  Result := OpenPath(FileName, O_RDWR or O_CREAT or O_TRUNC, Rights);
end;

{ The lock comes first, so that a file which somebody else holds keeps its contents. }
function FileCreate(const FileName: RawByteString; ShareMode, Rights: Integer): THandle;
begin
  Result := Locked(OpenPath(FileName, O_RDWR or O_CREAT, Rights), ShareMode);
  if Result >= 0 then
    FileTruncate(Result, 0);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  repeat
    Result := FpRead(Handle, PChar(@Buffer), Count);
  until not Interrupted(Result);
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  repeat
    Result := FpWrite(Handle, PChar(@Buffer), Count);
  until not Interrupted(Result);
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := FpLSeek(Handle, Offset, Origin);
end;

function FileSeek(Handle: THandle; Offset, Origin: LongInt): LongInt;
begin
  Result := FpLSeek(Handle, Offset, Origin);
end;

function FileFlush(Handle: THandle): Boolean;
begin
  Result := Kernel(CallFsync, Handle) = 0;
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := FpFtruncate(Handle, Size) = 0;
end;

procedure FileClose(Handle: THandle);
begin
  FpClose(Handle);
end;

function DeleteFile(const FileName: RawByteString): Boolean;
begin
  Result := FpUnlink(PChar(FileName)) = 0;
end;

function RenameFile(const OldName, NewName: RawByteString): Boolean;
begin
  Result := FpRename(PChar(OldName), PChar(NewName)) = 0;
end;

function CreateDir(const Dir: RawByteString): Boolean;
begin
  Result := FpMkdir(PChar(Dir), &777) = 0;
end;

function RemoveDir(const Dir: RawByteString): Boolean;
begin
  Result := FpRmdir(PChar(Dir)) = 0;
end;

function SetCurrentDir(const Dir: RawByteString): Boolean;
begin
  Result := FpChdir(PChar(Dir)) = 0;
end;

function GetCurrentDir: string;
begin
  GetDir(0, Result);
end;

function Examine(const FileName: RawByteString; FollowLink: Boolean; out Info: Stat): Boolean;
begin
  if FollowLink then
    Result := FpStat(PChar(FileName), Info) = 0
  else
    Result := FpLStat(PChar(FileName), @Info) = 0;
end;

function FileExists(const FileName: RawByteString; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  Result := Examine(FileName, FollowLink, Info) and not DirectoryExists(FileName);
end;

function DirectoryExists(const Directory: RawByteString; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  if Examine(Directory, True, Info) then
    Result := FpS_ISDIR(Info.st_mode)
  else
    Result := not FollowLink and Examine(Directory, False, Info);
end;

function FileIsReadOnly(const FileName: RawByteString): Boolean;
begin
  Result := FpAccess(PChar(FileName), W_OK) <> 0;
end;

function FileAge(const FileName: RawByteString; out FileDateTime: TDateTime; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  Result := Examine(FileName, FollowLink, Info) and not FpS_ISDIR(Info.st_mode);
  if Result then
    FileDateTime := LocalDateTime(Int64(Info.st_mtime) * 1000);
end;

function FileAge(const FileName: RawByteString): LongInt;
var
  Info: Stat;
begin
  if Examine(FileName, True, Info) and not FpS_ISDIR(Info.st_mode) then
    Result := Info.st_mtime
  else
    Result := -1;
end;

function FileGetDate(Handle: THandle): LongInt;
var
  Info: Stat;
begin
  if FpFStat(Handle, Info) = 0 then
    Result := Info.st_mtime
  else
    Result := -1;
end;

function FileSetDate(const FileName: RawByteString; Age: LongInt): LongInt;
var
  Times: TUTimBuf;
begin
  Times.actime := Age;
  Times.modtime := Age;
  if FpUtime(PChar(FileName), @Times) = 0 then
    Result := 0
  else
    Result := FpGetErrno;
end;

function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
begin
  Result := FileSetDate('/proc/self/fd/' + IntToStr(Handle), Age);
end;

function AttributesOf(const FileName: string; const Info: Stat): LongInt;
var
  Name: string;
begin
  Result := faArchive;
  Name := ExtractFileName(FileName);
  if (Length(Name) > 1) and (Name[1] = '.') and (Name[2] <> '.') then
    Inc(Result, faHidden);
  if Info.st_mode and S_IWUSR = 0 then
    Inc(Result, faReadOnly);
  if FpS_ISDIR(Info.st_mode) then
    Inc(Result, faDirectory)
  else if FpS_ISLNK(Info.st_mode) then
    Inc(Result, faSymLink + faDirectory * Ord(DirectoryExists(FileName)))
  else if not FpS_ISREG(Info.st_mode) then
    Inc(Result, faSysFile);
end;

function FileGetAttr(const FileName: RawByteString): LongInt;
var
  Info: Stat;
begin
  if Examine(FileName, False, Info) then
    Result := AttributesOf(FileName, Info)
  else
    Result := -1;
end;

{ Unix files have no attributes to set, so this fails, as it does in Free Pascal. }
function FileSetAttr(const FileName: RawByteString; Attr: LongInt): LongInt;
begin
  Result := -1;
end;

function FileGetSymLinkTarget(const FileName: RawByteString; out TargetName: RawByteString): Boolean;
begin
  TargetName := FpReadLink(FileName);
  Result := TargetName <> '';
end;

type
  PSearch = ^TSearch;
  TSearch = record
    Dir: PDir;
    Folder, Mask: string;
    Attr: LongInt;
  end;

{$I unix/wildcards.inc}

function Describe(const Path: string; Attr: LongInt; var Found: TRawByteSearchRec): Boolean;
var
  Info: Stat;
begin
  Result := Examine(Path, Attr and faSymLink = 0, Info) and (AttributesOf(Path, Info) and not (Attr or faArchive or
    faReadOnly) = 0);
  if not Result then
    Exit;
  Found.Name := ExtractFileName(Path);
  Found.Attr := AttributesOf(Path, Info);
  Found.Time := Info.st_mtime;
  Found.Size := Info.st_size;
  Found.Mode := Info.st_mode;
end;

function FindFirst(const Path: RawByteString; Attr: LongInt; out Found: TRawByteSearchRec): LongInt;
var
  Search: PSearch;
begin
  Found := Default(TRawByteSearchRec);
  if LastDelimiter('*?', Path) = 0 then
    Exit(-Ord(not Describe(Path, Attr, Found)));
  New(Search);
  Search^.Folder := ExtractFilePath(Path);
  Search^.Mask := ExtractFileName(Path);
  Search^.Attr := Attr;
  Search^.Dir := FpOpenDir(PChar(Search^.Folder + '.'));
  Found.FindHandle := Search;
  Result := FindNext(Found);
  if Result <> 0 then
    FindClose(Found);
end;

function FindNext(var Found: TRawByteSearchRec): LongInt;
var
  Search: PSearch;
  Entry: PDirent;
begin
  Search := Found.FindHandle;
  if (Search = nil) or (Search^.Dir = nil) then
    Exit(-1);
  repeat
    Entry := FpReadDir(Search^.Dir^);
    if Entry = nil then
      Exit(-1);
  until MatchesWildcards(@Entry^.d_name[0], PChar(Search^.Mask)) and
    Describe(Search^.Folder + PChar(@Entry^.d_name[0]), Search^.Attr, Found);
  Result := 0;
end;

procedure FindClose(var Found: TRawByteSearchRec);
var
  Search: PSearch;
begin
  Search := Found.FindHandle;
  Found.FindHandle := nil;
  if Search = nil then
    Exit;
  if Search^.Dir <> nil then
    FpCloseDir(Search^.Dir^);
  Dispose(Search);
end;

function GetEnvironmentVariable(const Name: AnsiString): AnsiString;
begin
  Result := FpGetEnv(PChar(Name));
end;

function GetEnvironmentVariableCount: Integer;
begin
  Result := 0;
  while envp[Result] <> nil do
    Inc(Result);
end;

function GetEnvironmentString(Index: Integer): AnsiString;
begin
  if (Index >= 1) and (Index <= GetEnvironmentVariableCount) then
    Result := envp[Index - 1]
  else
    Result := '';
end;

function ExecuteProcess(const Path: RawByteString; const Args: array of RawByteString; Flags: TExecuteFlags): Integer;
const
  NotStarted = 127;
var
  Words: array of PChar = nil;
  Child, Status, I: LongInt;
  E: EOSError;
begin
  SetLength(Words, Length(Args) + 2);
  Words[0] := PChar(Path);
  for I := 0 to High(Args) do
    Words[I + 1] := PChar(Args[I]);
  Child := FpFork;
  if Child = 0 then
  begin
    FpExecve(Words[0], @Words[0], envp);
    FpExit(NotStarted);
  end;
  Result := -1;
  if Child > 0 then
  begin
    while Interrupted(FpWaitPid(Child, @Status, 0)) do
      Continue;
    if WIfExited(Status) then
      Result := WExitStatus(Status)
    else
      Result := -Status;
  end;
  if (Result >= 0) and (Result <> NotStarted) then
    Exit;
  E := EOSError.CreateFmt(SExecuteProcessFailed, [Path, Result]);
  E.ErrorCode := Result;
  raise E;
end;

function FileGetSymLinkTarget(const FileName: RawByteString; out Target: TRawByteSymLinkRec): Boolean;
var
  Info: Stat;
begin
  Result := FileGetSymLinkTarget(FileName, Target.TargetName) and Examine(FileName, True, Info);
  if not Result then
    Exit;
  Target.Size := Info.st_size;
  Target.Mode := Info.st_mode;
  Target.Attr := AttributesOf(Target.TargetName, Info);
  Target.TimeStamp := LocalDateTime(Int64(Info.st_mtime) * 1000);
end;
