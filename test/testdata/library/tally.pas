unit Tally;
{$mode objfpc}{$H+}

interface

var
  Greeting: string;

implementation

initialization
  Greeting := 'hello, ';
  WriteLn('unit starts');
  Flush(Output);

finalization
  WriteLn('unit ends');
end.
