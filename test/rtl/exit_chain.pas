{ test: status 201 }
{ Exit procedures run newest first, and see the error. }
var
  Former: CodePointer;

procedure Chained;
begin
  ExitProc := Former;
  WriteLn('chained ', ExitCode, ' ', ErrorAddr <> nil);
  ErrorAddr := nil;
end;

procedure Added;
begin
  WriteLn('added ', ErrorCode);
end;

begin
  Former := ExitProc;
  ExitProc := @Chained;
  AddExitProc(@Added);
  WriteLn(ParamCount, ' [', ParamStr(1), '] ', ParamStr(0) <> '');
  RunError(201);
end.
