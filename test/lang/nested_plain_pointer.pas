{ A nested routine behind a plain pointer takes a frame before its arguments. }
{$mode objfpc}
type TVisit = function(Frame: Pointer; A, B: LongInt): LongInt;

procedure Outer;
  function Difference(A, B: LongInt): LongInt; begin Result := A - B end;
begin
  WriteLn(TVisit(Pointer(@Difference))(Get_Frame, 7, 2));
end;

begin
  Outer;
end.
