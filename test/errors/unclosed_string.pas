begin
  { error: not closed } WriteLn('open);
end.
