{ Write and Str with every kind of value and width. }
{$mode objfpc}{$H+}
type
  TColour = (Red, Green);
var
  D: Double;
  F: Single;
  C: Currency;
  S: string;
  Chars: array[1..4] of Char = 'ab';
  Width: Integer;
  B: Byte;
  Colour: TColour;
  Letter: Char;
begin
  for Width := -1 to 1 do
    WriteLn('[', 42:Width * 5, '|', 'ab':Width * 5, '|', 'c':Width * 5, '|', True:Width * 5, '|', Green:Width * 7, ']');
  WriteLn(Low(Int64):22, High(QWord):22, PChar('p'):3, Chars, '|', WideChar('w'):2, UnicodeString('u'):2);
  for D in [0.0, 0.5, 1.5, -0.125, 999.5, 1048576.0] do
    WriteLn(D, '|', D:9, '|', D:0:0, '|', D:7:2, '|', D:1);
  F := 1 / 3;
  C := -1234.5678;
  WriteLn(F, F:10, F:12:9, C:12:1, C:12);
  Str(C:0:3, S);
  WriteStr(S, S, '/', 7:3, Red, 2.5:4:1);
  WriteLn(S);
  ReadStr('200 green 1e2 xyz', B, Colour, D, Letter, S);
  WriteLn(B, Colour, D:6:1, '[', Letter, ']', S);
  Write;
  WriteLn();
  WriteLn(StdOut, 'done');
end.
