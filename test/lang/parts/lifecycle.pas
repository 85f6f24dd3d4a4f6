unit Lifecycle;
interface
implementation
initialization
  WriteLn('lifecycle starts');
finalization
  WriteLn('lifecycle ends with ', ExitCode);
end.
