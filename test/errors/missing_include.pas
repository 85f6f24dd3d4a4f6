{$i nowhere.inc} { error: cannot find the include file }
begin
end.
