{ In a routine with labels too, each round of a loop has a fresh inline variable. }
{ test: differs fpc 3.2.2 has no inline variables }
{$mode objfpc}{$modeswitch advancedrecords}
type
  TCounter = record
    Count: Integer;
    class operator Initialize(var C: TCounter);
  end;

class operator TCounter.Initialize(var C: TCounter); begin C.Count := 0 end;

procedure Loop;
label Done;
begin
  for var I := 1 to 3 do
  begin
    var C: TCounter;
    Inc(C.Count, I);
    WriteLn(C.Count);
  end;
  goto Done;
Done:
end;

begin
  Loop;
end.
