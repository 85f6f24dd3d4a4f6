{ The Pascal side of the stand-ins for os and for the compiler's host package. An error is a positive errno. }

var
  GoInheritedStack: TRLimit;
  GoInheritedMask: TSigSet;
  GoInheritedOnLimit: SignalHandler;

function GoCString(S: GoString): PChar;
begin
  Result := GoNew(S.len + 1, False);
  Move(S.data^, Result^, S.len);
end;

function GoErrorOf(Outcome: Int64): Int64;
begin
  if Outcome < 0 then Result := FpGetErrno else Result := 0;
end;

function os_argumentCount: Int64;
begin
  Result := argc;
end;

function os_argument(Index: Int64): GoString;
begin
  Result := GoStringOf(argv[Index], StrLen(argv[Index]));
end;

procedure os_Exit(Status: Int64);
begin
  Halt(Status);
end;

function os_write(Handle: Int64; Text: GoString): Int64;
var
  Count: Int64;
begin
  while Text.len > 0 do begin
    Count := FpWrite(Handle, Text.data, Text.len);
    if Count < 0 then Exit(FpGetErrno);
    Text := GoSubstring(Text, Count, Text.len);
  end;
  Result := 0;
end;

function host_readUpTo(Path: GoString; Limit: Int64; Contents: Pointer): Int64;
const
  Chunk = 4096;
var
  Handle, Count: Int64;
  Bytes: GoSlice;
begin
  Handle := FpOpen(GoCString(Path), O_RDONLY);
  if Handle < 0 then Exit(FpGetErrno);
  Bytes := Default(GoSlice);
  repeat
    if Bytes.len = Bytes.cap then Bytes := GoGrow(Bytes, Chunk, 1, False);
    Count := FpRead(Handle, PChar(Bytes.data) + Bytes.len, GoMin(Bytes.cap, Limit) - Bytes.len);
    Inc(Bytes.len, GoMax(Count, 0));
  until Count <= 0;
  Result := GoErrorOf(Count);
  FpClose(Handle);
  GoString(Contents^) := GoStringOf(Bytes.data, Bytes.len);
end;

function GoWriteFile(Path: GoString; Flags, Mode: Int64; Data: GoSlice): Int64;
var
  Handle: Int64;
begin
  Handle := FpOpen(GoCString(Path), O_WRONLY or Flags, Mode);
  if Handle < 0 then Exit(FpGetErrno);
  Result := os_write(Handle, GoStringOf(Data.data, Data.len));
  if (FpClose(Handle) < 0) and (Result = 0) then Result := FpGetErrno;
end;

function host_create(Path: GoString; Data: GoSlice; Mode: Int64): Int64;
begin
  Result := GoWriteFile(Path, O_CREAT or O_EXCL, Mode, Data);
end;

function host_appendTo(Path: GoString; Data: GoSlice): Int64;
begin
  Result := GoWriteFile(Path, O_APPEND, 0, Data);
end;

{ While a file is half written, an interrupt waits, and a limit on its size is an error like any other. }
procedure host_holdSignals(Hold: Boolean);
var
  Held: TSigSet;
begin
  if Hold then begin
    FpSigEmptySet(Held);
    FpSigAddSet(Held, SIGINT);
    FpSigAddSet(Held, SIGTERM);
    FpSigAddSet(Held, SIGHUP);
    FpSigProcMask(SIG_BLOCK, @Held, @GoInheritedMask);
    GoInheritedOnLimit := FpSignal(SIGXFSZ, SignalHandler(SIG_IGN));
  end else begin
    FpSignal(SIGXFSZ, GoInheritedOnLimit);
    FpSigProcMask(SIG_SETMASK, @GoInheritedMask, nil);
  end;
end;

function host_rename(Path, NewPath: GoString): Int64;
begin
  Result := GoErrorOf(FpRename(GoCString(Path), GoCString(NewPath)));
end;

procedure host_remove(Path: GoString);
begin
  FpUnlink(GoCString(Path));
end;

function host_processID: Int64;
begin
  Result := FpGetPid;
end;

function host_Nanoseconds: Int64;
var
  Now: TTimeVal;
begin
  FpGetTimeOfDay(@Now, nil);
  Result := (Int64(Now.tv_sec) * 1000000 + Now.tv_usec) * 1000;
end;

function host_ZoneOffset(Seconds: Int64): Int64;
var
  Year, Month, Day, Hour, Minute, Second: Word;
  Days: Int64;
begin
  EpochToLocal(Seconds, Year, Month, Day, Hour, Minute, Second);
  Days := GregorianToJulian(Year, Month, Day) - GregorianToJulian(1970, 1, 1);
  Result := ((Days * 24 + Hour) * 60 + Minute) * 60 + Second - Seconds;
end;

function host_IsFile(Path: GoString): Boolean;
var
  Info: Stat;
begin
  Result := (FpStat(GoCString(Path), Info) = 0) and FpS_ISREG(Info.st_mode);
end;

function host_changeTime(Path: GoString; Seconds: Pointer): Boolean;
var
  Info: Stat;
begin
  Result := FpStat(GoCString(Path), Info) = 0;
  if Result then PInt64(Seconds)^ := Info.st_mtime;
end;

function host_ReadLink(Path: GoString): GoString;
const
  Longest = 4096;
var
  Target: PChar;
begin
  Target := GoNew(Longest, False);
  Result := GoStringOf(Target, GoMax(FpReadLink(GoCString(Path), Target, Longest), 0));
end;

function host_ErrorsGoToTerminal: Boolean;
var
  Info: Stat;
begin
  Result := (FpFStat(StdErrorHandle, Info) = 0) and FpS_ISCHR(Info.st_mode);
end;

function host_Getenv(Name: GoString): GoString;
var
  Value: PChar;
begin
  Value := FpGetEnv(GoCString(Name));
  Result := GoStringOf(Value, StrLen(Value));
end;

function host_isFolder(Path: GoString): Boolean;
var
  Info: Stat;
begin
  Result := (FpLStat(GoCString(Path), @Info) = 0) and FpS_ISDIR(Info.st_mode);
end;

function host_SameFile(A, B: GoString): Boolean;
var
  First, Second: Stat;
begin
  Result := (FpStat(GoCString(A), First) = 0) and (FpStat(GoCString(B), Second) = 0) and
    (First.st_dev = Second.st_dev) and (First.st_ino = Second.st_ino);
end;

function host_Machine: GoString;
const
  Name: PChar = {$if defined(cpuarm)} 'arm32' {$else} {$i %FPCTARGETCPU%} {$endif};
begin
  Result := GoStringOf(Name, StrLen(Name));
end;

function host_readFolder(Path: GoString): GoSlice;
var
  Folder: PDir;
  Entry: PDirent;
  Name: GoString;
begin
  Result := Default(GoSlice);
  Folder := FpOpenDir(GoCString(Path));
  if Folder = nil then Exit;
  Entry := FpReadDir(Folder^);
  while Entry <> nil do begin
    Name := GoBytesToString(GoSliceOf(@Entry^.d_name, StrLen(PChar(@Entry^.d_name))));
    Result := GoAppendAll(Result, GoSliceOf(@Name, 1), SizeOf(GoString), True);
    Entry := FpReadDir(Folder^);
  end;
  FpCloseDir(Folder^);
end;

{ The child reports a failure to start through a pipe, which a successful start closes. }
function host_spawn(Words: GoSlice; Status: Pointer): Int64;
const
  CloseOnExec = 1;
  SignalBase = 128;
var
  Arguments: PPChar;
  Ends: TFilDes;
  Child, Outcome: cint;
  I: PtrInt;
begin
  Arguments := GoNew((Words.len + 1) * SizeOf(PChar), True);
  for I := 0 to Words.len - 1 do Arguments[I] := GoCString(GoString(GoElement(Words, I, SizeOf(GoString))^));
  if FpPipe(Ends) < 0 then Exit(FpGetErrno);
  Child := FpFork;
  if Child = 0 then begin
    FpClose(Ends[0]);
    FpFcntl(Ends[1], F_SetFd, CloseOnExec);
    FpSetRLimit(RLIMIT_STACK, @GoInheritedStack);
    Result := GoErrorOf(FpExecve(Arguments[0], Arguments, envp));
    FpWrite(Ends[1], PChar(@Result), SizeOf(Result));
    FpExit(1);
  end;
  Result := GoErrorOf(Child);
  FpClose(Ends[1]);
  FpRead(Ends[0], PChar(@Result), SizeOf(Result));
  FpClose(Ends[0]);
  if Child < 0 then Exit;
  FpWaitPid(Child, @Outcome, 0);
  if WIfSignaled(Outcome) then PInt64(Status)^ := SignalBase + WTermSig(Outcome)
  else PInt64(Status)^ := WExitStatus(Outcome);
end;
