{ Writing a text file, and reading it by lines, by fields and by characters. }
program TextIO;
{$mode objfpc}{$H+}{$Q-}{$R-}
{$I work.inc}

procedure Round;
var
  F: Text;
  Line: string;
  I, Number: Integer;
  C: Char;
begin
  Assign(F, 'textio.tmp');
  Rewrite(F);
  for I := 1 to 4000 do
    WriteLn(F, I:6, ' ', Next shr 1, ' a line of text, ', Odd(I), Chr(Ord('a') + I mod 26));
  Reset(F);
  while not Eof(F) do
  begin
    ReadLn(F, Line);
    Add(Length(Line));
  end;
  Reset(F);
  while not Eof(F) do
  begin
    ReadLn(F, I, Number);
    Add(I xor Number);
  end;
  Reset(F);
  while not Eof(F) do
  begin
    Read(F, C);
    Add(Ord(C));
  end;
  Close(F);
  Erase(F);
end;

var
  I: Integer;
begin
  for I := 1 to Scale do
    Round;
  WriteLn('textio ', Sum);
end.
