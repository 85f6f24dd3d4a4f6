const
  Row: array[1..3] of Byte = (1, 2); { error: expected 3 elements, found 2 }
begin
end.
