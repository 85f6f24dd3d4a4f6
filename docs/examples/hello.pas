program Hello;
{$mode objfpc}{$H+}
uses SysUtils;

var
  Answer: Variant;
begin
  Answer := '4';
  Answer := Answer + '2';
  WriteLn(Format('Hello from pxx: %s + 1 = %d', [Answer, Integer(Answer + 1)]));
end.
