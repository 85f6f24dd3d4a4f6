begin
  {$endif} { error: without }
end.
