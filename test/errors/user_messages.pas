{$warning take care} { warning: take care }
{$error stop here} { error: stop here }
begin
end.
