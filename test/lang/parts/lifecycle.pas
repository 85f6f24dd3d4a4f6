unit Lifecycle;
interface
implementation
initialization
  WriteLn('lifecycle starts');
finalization
  WriteLn('lifecycle ends with ', ExitCode);
  Flush(Output); { fpc 3.2.2 loses what finalization leaves in the buffer }
end.
