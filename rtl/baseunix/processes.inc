{ Processes, their environment and their limits. }

function KernelFork: PtrInt; external name '__pxx_kernel_fork';

function FpFork: TPid;
begin
  Result := Checked(KernelFork);
end;

function FpExecve(Path: PChar; Arguments, Environment: PPChar): cint;
begin
  Result := Checked(Kernel(CallExecve, PtrInt(Path), PtrInt(Arguments), PtrInt(Environment)));
end;

function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := FpExecve(PChar(Path), Arguments, Environment);
end;

function FpExecv(Path: PChar; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, envp);
end;

function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecv(PChar(Path), Arguments);
end;

procedure FpExit(Status: cint);
begin
  Kernel(CallExitGroup, Status);
end;

function FpWaitPid(Process: TPid; Status: pcint; Options: cint): TPid;
begin
  Result := Checked(KernelWait(Process, Status, Options));
end;

function FpWaitPid(Process: TPid; var Status: cint; Options: cint): TPid;
begin
  Result := FpWaitPid(Process, pcint(@Status), Options);
end;

function FpWait(var Status: cint): TPid;
begin
  Result := FpWaitPid(-1, Status, 0);
end;

function WExitStatus(Status: cint): cint;
begin
  Result := Status shr 8 and $FF;
end;

function WStopSig(Status: cint): cint;
begin
  Result := WExitStatus(Status);
end;

function WTermSig(Status: cint): cint;
begin
  Result := Status and $7F;
end;

function WIfExited(Status: cint): Boolean;
begin
  Result := WTermSig(Status) = 0;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  Result := not (WTermSig(Status) in [0, $7F]);
end;

function FpGetpid: TPid;
begin
  Result := Kernel(CallGetpid);
end;

function FpGetppid: TPid;
begin
  Result := Kernel(CallGetppid);
end;

function FpGetuid: TUid;
begin
  Result := Kernel(CallGetuid);
end;

function FpGeteuid: TUid;
begin
  Result := Kernel(CallGeteuid);
end;

function FpGetgid: TGid;
begin
  Result := Kernel(CallGetgid);
end;

function FpGetegid: TGid;
begin
  Result := Kernel(CallGetegid);
end;

function FpGetpgrp: TPid;
begin
  Result := Checked(Kernel(CallGetpgid, 0));
end;

function FpGetsid(Process: TPid): TPid;
begin
  Result := Checked(Kernel(CallGetsid, Process));
end;

function FpSetsid: TPid;
begin
  Result := Checked(Kernel(CallSetsid));
end;

function FpSetuid(User: TUid): cint;
begin
  Result := Checked(Kernel(CallSetuid, PtrInt(User)));
end;

function FpSetgid(Group: TGid): cint;
begin
  Result := Checked(Kernel(CallSetgid, PtrInt(Group)));
end;

function FpGetgroups(Count: cint; var Groups: TGrpArr): cint;
begin
  Result := Checked(Kernel(CallGetgroups, Count, PtrInt(@Groups)));
end;

function FpGetPriority(Which, Who: cint): cint;
begin
  Result := Checked(Kernel(CallGetpriority, Which, Who));
  { The kernel counts downwards from 20, so as never to give a negative number. }
  if Result >= 0 then
    Result := 20 - Result;
end;

function FpSetPriority(Which, Who, Priority: cint): cint;
begin
  Result := Checked(Kernel(CallSetpriority, Which, Who, Priority));
end;

function FpNice(Amount: cint): cint;
begin
  Result := FpSetPriority(PRIO_PROCESS, 0, FpGetPriority(PRIO_PROCESS, 0) + Amount);
end;

type
  TLimits = array[0..1] of rlim_t;

{ The kernel's limits have 64 bits. In any width, the greatest number stands for no limit. }
function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
var
  Wide: array[0..1] of cuint64;
begin
  Result := Checked(RecentKernel(CallPrlimit64, 0, Resource, 0, PtrInt(@Wide)));
  if Result = 0 then
    for var I := 0 to 1 do
      if Wide[I] < High(rlim_t) then
        TLimits(Limit^)[I] := Wide[I]
      else
        TLimits(Limit^)[I] := High(rlim_t);
end;

function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
var
  Wide: array[0..1] of cuint64;
begin
  for var I := 0 to 1 do
    if TLimits(Limit^)[I] < High(rlim_t) then
      Wide[I] := TLimits(Limit^)[I]
    else
      Wide[I] := High(cuint64);
  Result := Checked(RecentKernel(CallPrlimit64, 0, Resource, PtrInt(@Wide)));
end;

function FpUname(var Name: UtsName): cint;
begin
  Result := Checked(Kernel(CallUname, PtrInt(@Name)));
end;

function FpGetEnv(Name: PChar): PChar;
var
  Entry: PPChar;
  Count: SizeInt;
begin
  Count := StrLen(Name);
  Entry := envp;
  while (Count > 0) and (Entry^ <> nil) do
  begin
    if (CompareChar0(Entry^^, Name^, Count) = 0) and (Entry^[Count] = '=') then
      Exit(Entry^ + Count + 1);
    Inc(Entry);
  end;
  Result := nil;
end;

function FpGetEnv(const Name: RawByteString): PChar;
begin
  Result := FpGetEnv(PChar(Name));
end;
