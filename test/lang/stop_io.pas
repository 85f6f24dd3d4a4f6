{ test: status 2 } { test: stderr Runtime error 2 }
var
  F: file of Byte;
begin
  WriteLn('before');
  Assign(F, 'absent');
  Reset(F);
  WriteLn('after');
end.
