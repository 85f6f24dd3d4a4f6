unit body_in_interface;
interface
procedure Greet;
begin { error: stands in the implementation part }
  WriteLn('hello')
end;
implementation
end.
