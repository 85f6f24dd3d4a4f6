{$mode objfpc}{$modeswitch nonlocalgoto}
label 1;

procedure Leave;
var
  S: AnsiString;
begin
  S := ParamStr(0);
  goto 1; { error: managed variables }
end;

begin
  Leave;
1:
end.
