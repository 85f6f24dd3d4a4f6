{ Scrolls a window that has text on both sides of it. }
uses
  Crt;

var
  I: Integer;
begin
  ClrScr;
  for I := 1 to 4 do
    WriteLn('left', I, '        right', I);
  Window(7, 1, 12, 4);
  for I := 1 to 5 do
    WriteLn('row', I);
  GotoXY(1, 2);
  InsLine;
  Write('new');
  GotoXY(1, 1);
  DelLine;
end.
