{ The size of a file system, for Unix and SysUtils. On 32-bit targets the calls are statfs64 and fstatfs64. }

const
{$if defined(CPUX86_64)}
  CallStatfs = 137;
{$elseif defined(CPUI386)}
  CallStatfs = 268;
{$elseif defined(CPUARM)}
  CallStatfs = 266;
{$elseif defined(CPUXTENSA)}
  CallStatfs = 186;
{$else}
  CallStatfs = 43;
{$endif}
  CallFstatfs = CallStatfs + 1;

function KernelStatfs(Call, PathOrHandle: PtrInt; Info: PStatfs): PtrInt;
begin
  if SizeOf(Pointer) = 8 then
    Result := Kernel(Call, PathOrHandle, PtrInt(Info))
  else
    Result := Kernel(Call, PathOrHandle, SizeOf(TStatfs), PtrInt(Info));
end;
