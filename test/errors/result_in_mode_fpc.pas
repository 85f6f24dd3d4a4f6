function F: Integer;
begin
  Result := 1; { error: unknown identifier 'Result' }
end;

begin
end.
