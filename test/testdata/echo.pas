{ Prints its arguments and its first line of input, and ends with their number as its status. }
var
  I: Integer;
  Line: string;
begin
  for I := 1 to ParamCount do
    Write('[', ParamStr(I), ']');
  ReadLn(Line);
  WriteLn('<', Line, '>');
  Halt(ParamCount);
end.
