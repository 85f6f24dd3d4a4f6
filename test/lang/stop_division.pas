{ test: status 200 } { test: stderr Runtime error 200 }
var
  N: Integer;
begin
  for N := 2 downto 0 do
    WriteLn(10 div N);
end.
