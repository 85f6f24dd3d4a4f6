{ test: status 227 } { test: stderr too small (stop_assertion.pas, line 8) }
begin
  {$C-}
  Assert(ParamCount > 5, 'not checked');
  {$C+}
  Assert(ParamCount = 0);
  WriteLn('before');
  Assert(ParamCount > 5, 'too small');
end.
