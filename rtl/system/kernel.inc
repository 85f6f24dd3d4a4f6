{ The way into Linux, for System, BaseUnix and SysUtils. Each processor has a kernel_CPU.inc with its call numbers.
  crtl reads those as a C enumeration, so they hold nothing but plain constants. }

const
  CurrentDirectory = -100;  { AT_FDCWD }
  RemoveDirectoryFlag = $200;  { AT_REMOVEDIR }
  WallClock = 0;
  SteadyClock = 1;

type
  TKernelSignalAction = record
    Handler: CodePointer;
    Flags: PtrUInt;
{$ifdef CPURISCV32}
    Mask: array[0..1] of LongWord;
    Restorer: CodePointer;  { which this kernel does not have }
{$else}
    Restorer: CodePointer;
    Mask: array[0..1] of LongWord;
{$endif}
  end;

  { A time as the kernel's calls take it, on every target. }
  PKernelTime = ^TKernelTime;
  TKernelTime = record
    Seconds, Nanoseconds: Int64;
  end;

function Kernel(Number: PtrInt; A: PtrInt = 0; B: PtrInt = 0; C: PtrInt = 0; D: PtrInt = 0; E: PtrInt = 0;
  F: PtrInt = 0): PtrInt; external name 'pxx.syscall';
{ For the calls that older kernels lack: there it ends the program. }
function RecentKernel(Number: PtrInt; A: PtrInt = 0; B: PtrInt = 0; C: PtrInt = 0; D: PtrInt = 0; E: PtrInt = 0;
  F: PtrInt = 0): PtrInt; external name '__pxx_recent_syscall';
{ For callers that have no way to report a failure: one ends the program. }
procedure ReadClock(Clock: LongInt; out Time: TKernelTime); external name 'pxx.readclock';
procedure ReturnFromSignal; external name 'pxx.sigreturn';

{ A failed call gives its error number, negated. }
function Failed(Outcome: PtrInt): Boolean; inline;
begin
  Result := (Outcome < 0) and (Outcome >= -4095);
end;

{$if defined(CPUX86_64)} {$I system/kernel_x86_64.inc}
{$elseif defined(CPUI386)} {$I system/kernel_i386.inc}
{$elseif defined(CPUAARCH64)} {$I system/kernel_aarch64.inc}
{$elseif defined(CPUARM)} {$I system/kernel_arm32.inc}
{$elseif defined(CPURISCV32)} {$I system/kernel_riscv32.inc}
{$else} {$I system/kernel_xtensa.inc}
{$endif}

{ Makes a call whose last argument has 64 bits, after one argument or after three. }
function KernelWide(Call, A, B, C: PtrInt; Before: LongInt; Last: Int64): PtrInt; inline;
begin
{$ifdef CPU64}
  if Before = 1 then
    Result := Kernel(Call, A, Last)
  else
    Result := Kernel(Call, A, B, C, Last);
{$else}
  if (Before = 1) and KernelAlignsPairs then
    Result := Kernel(Call, A, 0, PtrInt(Last), PtrInt(Last shr 32))
  else if Before = 1 then
    Result := Kernel(Call, A, PtrInt(Last), PtrInt(Last shr 32))
  else if KernelAlignsPairs then
    Result := Kernel(Call, A, B, C, 0, PtrInt(Last), PtrInt(Last shr 32))
  else
    Result := Kernel(Call, A, B, C, PtrInt(Last), PtrInt(Last shr 32));
{$endif}
end;

function KernelTruncate(Handle: LongInt; Size: Int64): PtrInt;
begin
  Result := KernelWide(CallFtruncate, Handle, 0, 0, 1, Size);
end;

function KernelTransferAt(Call: PtrInt; Handle: LongInt; Buf: Pointer; Count: SizeUInt; Offset: Int64): PtrInt;
begin
  Result := KernelWide(Call, Handle, PtrInt(Buf), PtrInt(Count), 3, Offset);
end;

function KernelSeek(Handle: LongInt; Offset: Int64; Origin: LongInt): Int64;
begin
{$ifdef CPU64}
  Result := Kernel(CallLseek, Handle, Offset, Origin);
{$else}
  Result := Kernel(CallLseek, Handle, PtrInt(Offset shr 32), PtrInt(Offset), PtrInt(@Offset), Origin);
  if Result = 0 then
    Result := Offset;
{$endif}
end;

function KernelMap(Address: Pointer; Size: PtrUInt; Protection, Flags, Handle: LongInt; Offset: Int64): PtrInt;
begin
{$ifdef CPU32}
  if Offset and $FFF <> 0 then
    Exit(-22);  { EINVAL }
  Offset := Offset shr 12;
{$endif}
  Result := Kernel(CallMmap, PtrInt(Address), PtrInt(Size), Protection, Flags, Handle, PtrInt(Offset));
end;

{$ifdef CPURISCV32}
{ This kernel has only waitid, which reports the parts of the status apart. }
function KernelWait(Child: LongInt; Status: PLongInt; Options: LongInt): PtrInt;
const
  AnyChild = 0; OneChild = 1; Group = 2;
  AlsoEnded = 4;
  Exited = 1; Killed = 2; Dumped = 3; Continued = 6;
var
  Info: record
    Signal, ErrorNumber, Cause, Child, User, Status: LongInt;
    Rest: array[6..31] of LongInt;
  end;
  Whom: LongInt = Group;
begin
  if Child = -1 then
    Whom := AnyChild
  else if Child > 0 then
    Whom := OneChild;
  Info.Child := 0;
  Result := Kernel(CallWaitid, Whom, Abs(Child), PtrInt(@Info), Options or AlsoEnded);
  if Result = 0 then
    Result := Info.Child;
  if (Result > 0) and (Status <> nil) then
    case Info.Cause of
      Exited: Status^ := Info.Status and $FF shl 8;
      Killed: Status^ := Info.Status;
      Dumped: Status^ := Info.Status or $80;
      Continued: Status^ := $FFFF;
    else
      Status^ := Info.Status shl 8 or $7F;
    end;
end;
{$else}
function KernelWait(Child: LongInt; Status: PLongInt; Options: LongInt): PtrInt; inline;
begin
  Result := Kernel(CallWait4, Child, PtrInt(Status), Options);
end;
{$endif}
