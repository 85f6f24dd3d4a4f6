begin
  WriteLn(1)
  WriteLn(2) { error: expected ';' }
end.
