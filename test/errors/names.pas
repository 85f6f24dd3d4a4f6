{$mode objfpc}
type
  TPoint = record X: Integer end;
var
  P: TPoint;
  N: Integer;
begin
  N := Missing; { error: unknown identifier 'Missing' }
  N := P.Y; { error: has no member 'Y' }
  N := System.Absent; { error: has no 'Absent' }
  N := TPoint; { error: is a type }
end.
