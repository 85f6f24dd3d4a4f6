{$mode objfpc}{$warn 4122 error}
type
  TShape = class abstract end;
begin
  TShape.Create; { error: TShape is an abstract class [constructing_abstract] }
end.
