{$mode objfpc}
type
  TColour = (Red, Green);
  TLight = (Amber, red); { error: already declared }
  TPoint = record
    X: Integer;
    x: Byte; { error: already declared }
  end;

procedure P(A: Integer);
var
  A: Byte; { error: already declared }
begin
end;

begin
end.
