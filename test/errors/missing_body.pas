procedure Promised; forward; { error: has no body }
begin
end.
