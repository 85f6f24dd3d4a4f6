{ The system calls of POSIX. One that fails gives -1 or nil, and leaves the reason in Errno. }
unit BaseUnix;
{$mode objfpc}{$packrecords c}{$Q-}{$R-}

interface

uses
  UnixType;

{$I unix/aliases.inc}
{$I baseunix/constants.inc}
{$I baseunix/types.inc}

threadvar
  Errno: cint;

function FpGetErrno: cint;
procedure FpSetErrno(Value: cint);

{ Files }

function FpOpen(Path: PChar; Flags: cint; Mode: TMode): cint;
function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode): cint;
function FpOpen(Path: PChar; Flags: cint): cint;
function FpOpen(const Path: RawByteString; Flags: cint): cint;
function FpClose(Handle: cint): cint;
function FpRead(Handle: cint; Buf: PChar; Count: TSize): TSSize;
function FpRead(Handle: cint; var Buf; Count: TSize): TSSize;
function FpPRead(Handle: cint; Buf: PChar; Count: TSize; Offset: TOff): TSSize;
function FpPRead(Handle: cint; var Buf; Count: TSize; Offset: TOff): TSSize;
function FpReadV(Handle: cint; Pieces: PIOVec; Count: cint): TSSize;
function FpWrite(Handle: cint; Buf: PChar; Count: TSize): TSSize;
function FpWrite(Handle: cint; const Buf; Count: TSize): TSSize;
function FpPWrite(Handle: cint; Buf: PChar; Count: TSize; Offset: TOff): TSSize;
function FpPWrite(Handle: cint; const Buf; Count: TSize; Offset: TOff): TSSize;
function FpWriteV(Handle: cint; Pieces: PIOVec; Count: cint): TSSize;
function FpWrite(Handle: cint; const S: RawByteString): TSSize;
function FpLSeek(Handle: cint; Offset: TOff; Origin: cint): TOff;
function FpFtruncate(Handle: cint; Size: TOff): cint;
function FpDup(Handle: cint): cint;
function FpDup2(Handle, NewHandle: cint): cint;
function FpDup2(var Old, New: Text): cint;
function FpDup(var Old, New: Text): cint;
function FpPipe(var Ends: TFilDes): cint;
function FpFcntl(Handle, Command: cint; Argument: cint = 0): cint;
function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
function FpIOCtl(Handle: cint; Request: TIOCtlRequest; Data: Pointer): cint;
function FpStat(Path: PChar; var Info: Stat): cint;
function FpStat(const Path: RawByteString; var Info: Stat): cint;
function FpLStat(Path: PChar; var Info: Stat): cint;
function FpLStat(const Path: RawByteString; var Info: Stat): cint;
function FpLStat(Path: PChar; Info: PStat): cint;
function FpLStat(const Path: RawByteString; Info: PStat): cint;
function FpFStat(Handle: cint; var Info: Stat): cint;
function FpFStat(var F: Text; var Info: Stat): Boolean;
function FpFStat(var F: File; var Info: Stat): Boolean;
function FpS_ISDIR(Mode: TMode): Boolean;
function FpS_ISCHR(Mode: TMode): Boolean;
function FpS_ISBLK(Mode: TMode): Boolean;
function FpS_ISREG(Mode: TMode): Boolean;
function FpS_ISFIFO(Mode: TMode): Boolean;
function FpS_ISLNK(Mode: TMode): Boolean;
function FpS_ISSOCK(Mode: TMode): Boolean;
function FpAccess(Path: PChar; Mode: cint): cint;
function FpAccess(const Path: RawByteString; Mode: cint): cint;
function FpChmod(Path: PChar; Mode: TMode): cint;
function FpChmod(const Path: RawByteString; Mode: TMode): cint;
function FpChown(Path: PChar; Owner: TUid; Group: TGid): cint;
function FpChown(const Path: RawByteString; Owner: TUid; Group: TGid): cint;
function FpUtime(Path: PChar; Times: PUTimBuf): cint;
function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
function FpUmask(Mask: TMode): TMode;
function FpUnlink(Path: PChar): cint;
function FpUnlink(const Path: RawByteString): cint;
function FpRename(Path, NewPath: PChar): cint;
function FpRename(const Path, NewPath: RawByteString): cint;
function FpLink(Path, NewPath: PChar): cint;
function FpLink(const Path, NewPath: RawByteString): cint;
function FpSymlink(Target, Path: PChar): cint;
function FpReadLink(Path, Target: PChar; Size: TSize): cint;
function FpReadLink(const Path: RawByteString): RawByteString;
function FpMkfifo(Path: PChar; Mode: TMode): cint;
function FpMkfifo(const Path: RawByteString; Mode: TMode): cint;
function FpMmap(Address: Pointer; Size: TSize; Protection, Flags, Handle: cint; Offset: TOff): Pointer;
function FpMunmap(Address: Pointer; Size: TSize): cint;
function FpMprotect(Address: Pointer; Size: TSize; Protection: cint): cint;

{ Directories }

function FpMkdir(Path: PChar; Mode: TMode): cint;
function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
function FpRmdir(Path: PChar): cint;
function FpRmdir(const Path: RawByteString): cint;
function FpChdir(Path: PChar): cint;
function FpChdir(const Path: RawByteString): cint;
function FpGetcwd(Path: PChar; Size: TSize): PChar;
function FpGetcwd: RawByteString;
function FpOpenDir(Path: PChar): PDir;
function FpOpenDir(const Path: RawByteString): PDir;
function FpReadDir(var Folder: Dir): PDirent;
function FpCloseDir(var Folder: Dir): cint;

{ Processes }

function FpFork: TPid;
function FpExecve(Path: PChar; Arguments, Environment: PPChar): cint;
function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
function FpExecv(Path: PChar; Arguments: PPChar): cint;
function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
procedure FpExit(Status: cint);
function FpWaitPid(Process: TPid; Status: pcint; Options: cint): TPid;
function FpWaitPid(Process: TPid; var Status: cint; Options: cint): TPid;
function FpWait(var Status: cint): TPid;
function WExitStatus(Status: cint): cint;
function WStopSig(Status: cint): cint;
function WTermSig(Status: cint): cint;
function WIfExited(Status: cint): Boolean;
function WIfSignaled(Status: cint): Boolean;
function FpGetpid: TPid;
function FpGetppid: TPid;
function FpGetuid: TUid;
function FpGeteuid: TUid;
function FpGetgid: TGid;
function FpGetegid: TGid;
function FpGetpgrp: TPid;
function FpGetsid(Process: TPid): TPid;
function FpSetsid: TPid;
function FpSetuid(User: TUid): cint;
function FpSetgid(Group: TGid): cint;
function FpGetgroups(Count: cint; var Groups: TGrpArr): cint;
function FpGetPriority(Which, Who: cint): cint;
function FpSetPriority(Which, Who, Priority: cint): cint;
function FpNice(Amount: cint): cint;
function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
function FpUname(var Name: UtsName): cint;
function FpGetEnv(Name: PChar): PChar;
function FpGetEnv(const Name: RawByteString): PChar;

{ Signals }

function FpSigEmptySet(out Signals: TSigSet): cint;
function FpSigFillSet(out Signals: TSigSet): cint;
function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
function FpSigAction(Signal: cint; Action, Former: PSigActionRec): cint;
function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
function FpSigProcMask(How: cint; Signals, Former: PSigSet): cint;
function FpSigProcMask(How: cint; constref Signals: TSigSet; var Former: TSigSet): cint;
function FpSigPending(var Signals: TSigSet): cint;
function FpSigSuspend(constref Signals: TSigSet): cint;
function FpKill(Process: TPid; Signal: cint): cint;
function FpPause: cint;
function FpAlarm(Seconds: cuint): cuint;
function FpTime: TTime;
function FpTime(var Seconds: TTime): TTime;
function FpTime(Seconds: PTime): TTime;
function FpTimes(var Used: Tms): TClock;
function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
function FpSleep(Seconds: cuint): cuint;
function FpFD_Zero(out Handles: TFDSet): cint;
function FpFDFillSet(out Handles: TFDSet): cint;
function FpFD_Set(Handle: cint; var Handles: TFDSet): cint;
function FpFD_Clr(Handle: cint; var Handles: TFDSet): cint;
function FpFD_IsSet(Handle: cint; const Handles: TFDSet): cint;
function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Wait: PTimeVal): cint;
function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Milliseconds: cint): cint;
function FpSelect(var F: Text; Milliseconds: TTime): cint;
function FpSelect(var F: Text; Wait: PTimeVal): cint;
function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint;

implementation

{$I system/kernel.inc}

function FpGetErrno: cint;
begin
  Result := Errno;
end;

procedure FpSetErrno(Value: cint);
begin
  Errno := Value;
end;

{$I unix/errors.inc}
{$I unix/times.inc}
{$I baseunix/files.inc}
{$I baseunix/directories.inc}
{$I baseunix/processes.inc}
{$I baseunix/signals.inc}

end.
