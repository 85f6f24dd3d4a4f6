var
  N: Integer;
  D: Double;
begin
  for N in D do ; { error: no enumerator }
end.
