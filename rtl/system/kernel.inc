{ The way into Linux, for System, BaseUnix and SysUtils. Each processor has a kernel_CPU.inc with its call numbers. }

const
  CurrentDirectory = -100;  { AT_FDCWD }
  RemoveDirectoryFlag = $200;  { AT_REMOVEDIR }

type
  TKernelSignalAction = record
    Handler: CodePointer;
    Flags: PtrUInt;
    Restorer: CodePointer;
    Mask: array[0..1] of LongWord;
  end;

function Kernel(Number: PtrInt; A: PtrInt = 0; B: PtrInt = 0; C: PtrInt = 0; D: PtrInt = 0; E: PtrInt = 0;
  F: PtrInt = 0): PtrInt; external name 'pxx.syscall';
procedure ReturnFromSignal; external name 'pxx.sigreturn';

{ A failed call gives its error number, negated. }
function Failed(Outcome: PtrInt): Boolean; inline;
begin
  Result := (Outcome < 0) and (Outcome >= -4095);
end;

{$ifdef CPUX86_64}
  {$I system/kernel_x86_64.inc}
{$else}
  {$error Linux's call numbers for this processor are missing}
{$endif}
