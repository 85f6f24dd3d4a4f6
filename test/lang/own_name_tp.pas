{ The same in Turbo Pascal's mode, where there is no Result. }
{$mode tp}
type TPair = record A, B: Integer end;
var Depth: Integer;

function Count: Integer;
begin
  Inc(Depth);
  if Depth > 3 then Count := 0
  else if Count >= 0 then Count := Depth * 10;
end;

function Pair: TPair;
var Inner: TPair;
begin
  Inc(Depth);
  Pair.A := Depth;
  Pair.B := 0;
  if Depth < 3 then
  begin
    Inner := Pair;
    Pair.B := Inner.A + Inner.B;
  end;
end;

begin
  WriteLn(Count);
  Depth := 0;
  with Pair do WriteLn(A, ' ', B);
end.
