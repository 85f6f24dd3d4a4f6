{$mode objfpc}{$H+}
type
  TPoint = record X: Integer end;
var
  N: Integer;
  D: Double;
  B: Boolean;
  P: TPoint;
  S: string;
begin
  N := D div 2; { error: does not apply }
  S := S - 'a'; { error: does not apply }
  B := P = P; { error: does not apply }
  B := N > 0 and B; { error: does not apply }
  D := not D; { error: does not apply }
  N := N div 0; { error: division by zero }
  N := N[1]; { error: cannot be indexed }
end.
