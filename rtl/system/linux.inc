{ All that System asks of the operating system. The file routines report failure in InOutRes. }

const
  Interrupted = -4;  { EINTR }
  WouldBlock = -11;  { EAGAIN }

type
  TOpenMode = (OpenToRead, OpenToWrite, OpenToUpdate, CreateToWrite, CreateToUpdate, OpenToAppend);
  TSeekOrigin = (FromStart, FromHere, FromEnd);

function IsHosted: Boolean; external name 'pxx.hosted';

{ Memory }

{$if defined(CPUARM) or defined(CPUAARCH64)}
{ The kernel has pages of 4, 16 or 64 KiB. }
var
  KernelPageSize: PtrUInt;

function LibcPageSize: LongInt; external name 'pxx.libc.getpagesize';

function PageSize: PtrUInt; inline;
begin
  if IsHosted and (KernelPageSize = 0) then
    KernelPageSize := LibcPageSize;
  Result := KernelPageSize;
end;

{ The auxiliary vector follows the environment that the program was started with. }
procedure ReadAuxiliaryVector(Entry: PPtrUInt); [public, alias: '__pxx_read_auxiliary_vector'];
const
  PageSizeEntry = 6;  { AT_PAGESZ }
begin
  if IsHosted then
    Exit;
  while Entry^ <> 0 do
    Inc(Entry);
  Inc(Entry);
  while Entry^ <> PageSizeEntry do
    Inc(Entry, 2);
  KernelPageSize := Entry[1];
end;
{$else}
{ The processor has no other. }
const
  PageSize = PtrUInt(4096);

procedure ReadAuxiliaryVector(Entry: PPtrUInt); inline;
begin
end;
{$endif}

function PageSizeForC: LongInt; [public, alias: '__pxx_page_size'];
begin
  Result := PageSize;
end;

function AddressOrNil(Outcome: PtrInt): Pointer;
begin
  if Failed(Outcome) then
    Exit(nil);
  Result := Pointer(Outcome);
end;

{ The pages are zeroed. }
function OsMap(Size: PtrUInt): Pointer;
const
  ReadAndWrite = 3;
  MapPrivate = 2;
begin
  Result := AddressOrNil(KernelMap(nil, Size, ReadAndWrite, MapPrivate or MapAnonymous, -1, 0));
end;

function OsRemap(P: Pointer; OldSize, NewSize: PtrUInt): Pointer;
const
  MayMove = 1;
begin
  Result := AddressOrNil(Kernel(CallMremap, PtrInt(P), PtrInt(OldSize), PtrInt(NewSize), MayMove));
end;

procedure OsUnmap(P: Pointer; Size: PtrUInt);
begin
  Kernel(CallMunmap, PtrInt(P), PtrInt(Size));
end;

{ Makes pages resident in one go, if the kernel can, which is cheaper than a fault for each. }
procedure OsPopulate(P: Pointer; Size: PtrUInt);
const
  ForWriting = 23;
begin
  Kernel(CallMadvise, PtrInt(P), PtrInt(Size), ForWriting);
end;

{ The pages stay mapped, but what they hold is no longer needed. }
procedure OsDiscard(P: Pointer; Size: PtrUInt);
const
  NotNeeded = 4;
begin
  Kernel(CallMadvise, PtrInt(P), PtrInt(Size), NotNeeded);
end;

{ Files }

function IOErrorOf(ErrorNumber: LongInt): Word;
begin
  case ErrorNumber of
    2: Result := ErrorFileNotFound;  { ENOENT }
    36: Result := ErrorPathNotFound;  { ENAMETOOLONG }
    23, 24: Result := 4;  { ENFILE EMFILE }
    1, 13, 30: Result := ErrorAccessDenied;  { EPERM EACCES EROFS }
    16, 17, 20, 21, 39: Result := ErrorAccessDenied;  { EBUSY EEXIST ENOTDIR EISDIR ENOTEMPTY }
    9: Result := 6;  { EBADF }
    4, 5, 11, 27, 28, 32: Result := ErrorDiskWrite;  { EINTR EIO EAGAIN EFBIG ENOSPC EPIPE }
    12, 14: Result := 217;  { ENOMEM EFAULT }
    22: Result := 218;  { EINVAL }
  else
    Result := ErrorNumber;
  end;
end;

function Succeeded(Outcome: Int64): Boolean;
begin
  Result := Outcome >= 0;
  if not Result then
    InOutRes := IOErrorOf(-Outcome);
end;

function OsOpen(Path: PChar; Mode: TOpenMode): THandle;
const
  Create = $40;
  Empty = $200;
  AtEnd = $400;
  Flags: array[TOpenMode] of Word = (0, 1, 2, 1 or Create or Empty, 2 or Create or Empty, 1 or AtEnd);
  ReadOnlyFileSystem = -30;
begin
  repeat
    Result := Kernel(CallOpenat, CurrentDirectory, PtrInt(Path), Flags[Mode] or OpenLargeFile, &666);
  until Result <> Interrupted;
  if (Result = ReadOnlyFileSystem) and (Mode = OpenToUpdate) then
    Exit(OsOpen(Path, OpenToRead));
  if not Succeeded(Result) then
    Result := UnusedHandle;
end;

procedure OsClose(Handle: THandle);
var
  Outcome: PtrInt;
begin
  Outcome := Kernel(CallClose, Handle);
  if Outcome <> Interrupted then
    Succeeded(Outcome);
end;

function Transfer(Call: PtrInt; Handle: THandle; Buf: Pointer; Count: SizeInt): SizeInt;
begin
  repeat
    Result := Kernel(Call, Handle, PtrInt(Buf), Count);
  until (Result <> Interrupted) and (Result <> WouldBlock);
  if not Succeeded(Result) then
    Result := 0;
end;

{ Gives what is there, which may be less than Count; 0 at the end. }
function OsRead(Handle: THandle; Buf: Pointer; Count: SizeInt): SizeInt;
begin
  Result := Transfer(CallRead, Handle, Buf, Count);
end;

{ Writes less than Count only if it fails. }
function OsWrite(Handle: THandle; Buf: Pointer; Count: SizeInt): SizeInt;
var
  Written: SizeInt;
begin
  Result := 0;
  while Result < Count do
  begin
    Written := Transfer(CallWrite, Handle, Buf + Result, Count - Result);
    if Written = 0 then
      Break;
    Inc(Result, Written);
  end;
end;

function OsSeek(Handle: THandle; Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := KernelSeek(Handle, Offset, Ord(Origin));
  if not Succeeded(Result) then
    Result := 0;
end;

procedure OsTruncate(Handle: THandle; Size: Int64);
begin
  Succeeded(KernelTruncate(Handle, Size));
end;

function OsIsTerminal(Handle: THandle): Boolean;
var
  Attributes: array[0..15] of LongWord;
begin
  Result := Kernel(CallIoctl, Handle, TerminalGetAttributes, PtrInt(@Attributes)) = 0;
end;

{ A directory is no file. }
procedure OsErase(Path: PChar);
const
  IsDirectory = -21;
var
  Outcome: PtrInt;
begin
  Outcome := Kernel(CallUnlinkat, CurrentDirectory, PtrInt(Path));
  if Outcome = IsDirectory then
    InOutRes := ErrorFileNotFound
  else
    Succeeded(Outcome);
end;

function OsRename(OldPath, NewPath: PChar): Boolean;
begin
  Result := Succeeded(RecentKernel(CallRenameat2, CurrentDirectory, PtrInt(OldPath), CurrentDirectory, PtrInt(NewPath)));
end;

procedure OsMakeDirectory(Path: PChar);
begin
  Succeeded(Kernel(CallMkdirat, CurrentDirectory, PtrInt(Path), &777));
end;

procedure OsRemoveDirectory(Path: PChar);
begin
  Succeeded(Kernel(CallUnlinkat, CurrentDirectory, PtrInt(Path), RemoveDirectoryFlag));
end;

procedure OsChangeDirectory(Path: PChar);
begin
  Succeeded(Kernel(CallChdir, PtrInt(Path)));
end;

{ These two give the length of the path. }
function OsCurrentDirectory(var Path: array of Char): SizeInt;
begin
  Result := Larger(Kernel(CallGetcwd, PtrInt(@Path[0]), Length(Path)) - 1, 0);
end;

function OsExecutablePath(var Path: array of Char): SizeInt;
const
  Link: PChar = '/proc/self/exe';
begin
  Result := Larger(Kernel(CallReadlinkat, CurrentDirectory, PtrInt(Link), PtrInt(@Path[0]), Length(Path)), 0);
end;

{ The process }

procedure OsExit(Status: LongInt); noreturn;
begin
  repeat
    Kernel(CallExitGroup, Status);
  until False;
end;

{ Ends a program that cannot run here, as the dynamic linker would. }
procedure OsRefuse(const Message: ShortString); noreturn;
const
  CannotRun = 127;
begin
  Kernel(CallWrite, StdErrorHandle, PtrInt(@Message[1]), Length(Message));
  OsExit(CannotRun);
end;

{ A file system may give these errors too, but only a missing or a filtered call gives them for nonsense as well. }
function CallRecent(Number, A, B, C, D, E, F: PtrInt): PtrInt; [public, alias: '__pxx_recent_syscall'];
const
  NotPermitted = -1;
  NoSuchCall = -38;
  Oldest = {$ifdef CPU64} '4.11' {$else} '5.1' {$endif};
begin
  Result := Kernel(Number, A, B, C, D, E, F);
{$ifndef PXX_BARE}
  if ((Result = NoSuchCall) or (Result = NotPermitted)) and (Kernel(Number, -1, -1, -1, -1, -1, -1) = Result) then
    OsRefuse('This program needs the system calls of Linux ' + Oldest + ', and one is missing or forbidden.' + LineEnding);
{$endif}
end;

procedure OsReadClock(Clock: LongInt; out Time: TKernelTime); [public, alias: 'pxx.readclock'];
begin
  if Failed(RecentKernel(CallClockGettime, Clock, PtrInt(@Time))) then
    OsRefuse('This program needs a clock, and the system has none.' + LineEnding);
end;

function GetProcessID: SizeUInt;
begin
  Result := Kernel(CallGetpid);
end;

procedure ThreadSwitch;
begin
  Kernel(CallSchedYield);
end;

function GetCPUCount: LongWord;
var
  Mask: array[0..31] of LongWord;
  I: LongInt;
begin
  Result := 0;
  for I := 0 to Kernel(CallSchedGetaffinity, 0, SizeOf(Mask), PtrInt(@Mask)) div SizeOf(LongWord) - 1 do
    Inc(Result, PopCnt(Mask[I]));
  Result := Larger(Result, 1);
end;

function OsStackLimit: SizeUInt;
const
  StackResource = 3;
  Unlimited = 1024 * 1024 * 1024;
var
  Limits: array[0..1] of QWord;
begin
  if Failed(RecentKernel(CallPrlimit64, 0, StackResource, 0, PtrInt(@Limits))) or (Limits[0] > Unlimited) then
    Exit(Unlimited);
  Result := Limits[0];
end;

function OsNanoseconds: Int64;
var
  Time: TKernelTime;
begin
  OsReadClock(WallClock, Time);
  Result := Time.Seconds * 1000000000 + Time.Nanoseconds;
end;
