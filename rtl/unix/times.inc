{ Between the kernel's times and UnixType's, which may be narrower. }

{ Gives the call's outcome, or EOVERFLOW if the time does not fit. }
function Narrowed(Outcome: PtrInt; const Time: TKernelTime; Dest: PTimeSpec): PtrInt;
begin
  Result := Outcome;
  if Failed(Outcome) or (Dest = nil) then
    Exit;
  if Time.Seconds > High(time_t) then
    Exit(-ESysEOVERFLOW);
  Dest^.tv_sec := Time.Seconds;
  Dest^.tv_nsec := Time.Nanoseconds;
end;

{ Call is CallClockGettime or CallClockGetres. }
function AskClock(Call, Clock: cint; Dest: PTimeSpec): cint;
var
  Time: TKernelTime;
  Outcome: PtrInt;
begin
  Outcome := RecentKernel(Call, Clock, PtrInt(@Time));
  Result := Checked(Narrowed(Outcome, Time, Dest));
end;
