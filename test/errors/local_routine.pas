procedure Hidden; local;
begin
end;

var
  P: TProcedure;
begin
  P := @Hidden; { error: no address }
end.
