{ An error in a generic or a macro shows the way there. }
program ReachedThrough;
{$mode objfpc}{$macro on}
{$define Reset := Count := 'none'} { error: expected LongInt }
type
  generic TInner<T> = class
    function Twice(X: T): T;
  end;
  generic TOuter<T> = class(specialize TInner<T>) end; { note: in TInner<System.Boolean>, which is specialized here }

function TInner.Twice(X: T): T;
begin
  Result := X * 2 { error: does not apply to Boolean }
end;

var
  Outer: specialize TOuter<Boolean>; { note: in TOuter<System.Boolean>, which is specialized here }
  Count: Integer;
begin
  Reset { note: in a macro, which is expanded here }
end.
