type
  TEndless = record
    Rest: TEndless; { error: not complete }
  end;
begin
end.
