{ A symbol that stands for a keyword has no name to suggest another for. }
procedure >> Shift; { error: expected an identifier }
begin
end;

begin
end.
