{ Misuses the heap as its argument says. }
var
  Small, Large, Other: Pointer;
begin
  WriteLn('start');
  GetMem(Small, 37);
  GetMem(Large, 100000);
  if ParamStr(1) <> 'leak' then
  begin
    FreeMem(Small);
    FreeMem(Large);
  end;
  { A plain heap would hand out the freed block again here, and so hide the second free. }
  GetMem(Other, 37);
  if ParamStr(1) = 'twice' then
    FreeMem(Small);
  FreeMem(Other);
  WriteLn('end');
end.
