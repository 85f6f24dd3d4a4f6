{ test: differs fpc 3.2.2 has no inline var, and stops at the first; the scopes are Delphi's }
{$mode delphi}
begin
  begin
    var Inner := 1;
  end;
  WriteLn(Inner); { error: unknown identifier 'Inner' }
  for var I := 1 to 2 do ;
  WriteLn(I); { error: unknown identifier 'I' }
  var Twice := 1;
  var Twice := 2; { error: already declared }
end.
