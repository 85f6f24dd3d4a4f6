begin
  WriteLn("text"); { error: single quotes }
end.
