{$mode delphi}
procedure Show(N: Integer); begin end;
procedure Show(C: Char); begin end; { error: needs the directive overload }
begin
end.
