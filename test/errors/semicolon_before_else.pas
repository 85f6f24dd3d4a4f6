begin
  if True then
    WriteLn(1);
  else { error: 'else' }
    WriteLn(2)
end.
