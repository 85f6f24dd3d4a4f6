{ test: status 215 } { test: stderr Runtime error 215 }
{$Q+}
var
  N: Int64 = 1;
begin
  repeat
    N := N * 1000000;
    WriteLn(N);
  until False;
end.
