procedure GoMain; forward;

{ Go's stacks grow to this size too. Linux heeds a limit that is raised after the start. }
procedure GoEnlargeStack;
const
  Wanted = 1 shl 30;
var
  Limit: TRLimit;
begin
  FpGetRLimit(RLIMIT_STACK, @GoInheritedStack);
  Limit := GoInheritedStack;
  if Limit.rlim_max < Wanted then Limit.rlim_cur := Limit.rlim_max else Limit.rlim_cur := Wanted;
  FpSetRLimit(RLIMIT_STACK, @Limit);
end;

procedure GoStart;
begin
  GoEnlargeStack;
  GoStartHeap(argv); { which lies above every frame }
  ErrorProc := @GoRuntimeError;
  {$if defined(cpux86_64) or defined(cpui386)}
  SetMXCSR($1F80); { no floating-point traps }
  Set8087CW($137F);
  {$endif}
  try
    GoMain;
  except
    os_write(2, runtime_Describe(GoRaised));
    Halt(2);
  end;
end;
