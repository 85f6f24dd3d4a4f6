{ A failed range check ends the program, after the units' finalization. }
{ test: status 201 } { test: stderr Runtime error 201 } { test: units parts }
{$R+}
uses Lifecycle;
var
  A: array[1..3] of Byte;
  I: Integer;
begin
  for I := 1 to 4 do
  begin
    WriteLn(I);
    A[I] := I;
  end;
end.
