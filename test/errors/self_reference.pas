{ Types that lead back to themselves do not lead the compiler round in circles. }
{ test: differs fpc refuses the types themselves }
{$mode delphi}
type
  PFirst = ^PSecond;
  PSecond = ^PFirst;
    TNest = array of array of TNest;
  TRow<T> = array of T;
procedure TRow<T>.Clear; begin end; { error: not a class, object or record }
var
  P: PFirst;
  Nest: TNest;
  V: Variant;
begin
  P[0] := nil; { error: cannot be indexed }
  V := Nest; { error: expected Variant }
end.
