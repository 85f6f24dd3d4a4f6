{ test: differs fpc reads keys only from a terminal; the codes are Turbo Pascal's }
program CrtKeys;

uses
  Crt;

var
  Key: Char;
begin
  while not KeyPressed do
    Delay(1);
  repeat
    Key := ReadKey;
    Write(' ', Ord(Key));
  until Key in ['q', #26];
  WriteLn;
end.
