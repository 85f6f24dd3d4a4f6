{$mode objfpc}
var
  N: Integer;
  D: Double;

procedure P;
begin
  Exit(1); { error: only a function }
end;

begin
  case N of
    1..5: ;
    3: ; { error: already covered }
  end;
  WriteLn(N:1:2); { error: only a real number }
  WriteLn([N]); { error: cannot be written }
  raise; { error: only in an except part }
  for D := 1 to 2 do ; { error: ordinal }
end.
