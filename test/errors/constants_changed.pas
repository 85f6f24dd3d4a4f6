{$mode objfpc}{$H+}{$J-}
type
  TPoint = record X: Integer end;
const
  Plain = 1;
  Typed: Integer = 2;

procedure P(const N: Integer; const Point: TPoint; const S: string);
var
  I: Integer;
begin
  N := 1; { error: cannot be changed }
  Point.X := 1; { error: cannot be changed }
  S[1] := 'a'; { error: cannot be changed }
  Inc(N); { error: cannot be changed }
  Typed := 3; { error: cannot be changed }
  Plain := 3; { error: variable }
  for I := 1 to 2 do
    I := 5; { error: for loop }
end;

begin
end.
