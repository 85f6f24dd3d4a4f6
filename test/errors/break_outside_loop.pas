begin
  Break; { error: only inside a loop }
end.
