{ test: status 216 } { test: stderr Runtime error 216 }
var
  P: PLongInt;
begin
  WriteLn('before');
  P^ := 1;
  WriteLn('after');
end.
