{ test: differs fpc 3.2.2 has no anonymous functions; Delphi too refuses to capture a var parameter }
{$mode delphi}
type
  TAction = reference to procedure;

function Later(var N: Integer): TAction;
begin
  Result := procedure begin N := 1 end; { error: cannot capture 'N' }
end;

begin
end.
