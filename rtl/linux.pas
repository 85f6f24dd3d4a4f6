{ Some calls that only Linux has. }
unit Linux;
{$mode objfpc}{$H+}

interface

uses
  BaseUnix, UnixType;

const
  CLOCK_REALTIME = 0;
  CLOCK_MONOTONIC = 1;
  CLOCK_PROCESS_CPUTIME_ID = 2;
  CLOCK_THREAD_CPUTIME_ID = 3;
  CLOCK_MONOTONIC_RAW = 4;
  CLOCK_REALTIME_COARSE = 5;
  CLOCK_MONOTONIC_COARSE = 6;
  O_CLOEXEC = $80000;

type
  clockid_t = cint;

function clock_gettime(Clock: clockid_t; Time: PTimeSpec): cint;
function clock_getres(Clock: clockid_t; Resolution: PTimeSpec): cint;
function fdatasync(Handle: cint): cint;
procedure sched_yield;

implementation

{$I system/kernel.inc}
{$I unix/errors.inc}
{$I unix/times.inc}

function clock_gettime(Clock: clockid_t; Time: PTimeSpec): cint;
begin
  Result := AskClock(CallClockGettime, Clock, Time);
end;

function clock_getres(Clock: clockid_t; Resolution: PTimeSpec): cint;
begin
  Result := AskClock(CallClockGetres, Clock, Resolution);
end;

function fdatasync(Handle: cint): cint;
begin
  Result := Checked(Kernel(CallFdatasync, Handle));
end;

procedure sched_yield;
begin
  ThreadSwitch;
end;

end.
