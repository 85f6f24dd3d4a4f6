{$mode objfpc}
type
  generic TBox<T> = record Value: T end;
var
  Box: TBox; { error: needs type arguments }
begin
end.
