uses Nowhere; { error: cannot find unit 'Nowhere' }
begin
end.
