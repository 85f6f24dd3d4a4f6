{ What would quietly misread memory is refused where it is reached. }
{ test: differs fpc's frames and tables allow these }
{$mode objfpc}
procedure Outer;
var Total: Integer; Code: Pointer;
  procedure Add; begin Inc(Total) end;
  procedure Twice; begin Add; Add end;
begin
  Total := 0;
  Code := @Twice; { error: a plain pointer cannot reach }
  WriteLn(Code <> nil, PVmt(TObject)^.vInitTable <> nil); { error: table of managed fields }
end;

begin
  Outer;
end.
