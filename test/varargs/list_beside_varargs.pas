{ One C function under both kinds of variadic heading. }
{$mode objfpc}{$H+}
function Print(Buffer, Format: PChar; Items: array of const): LongInt; cdecl; external 'c' name 'sprintf';
function Print(Buffer, Format: PChar): LongInt; cdecl; varargs; external 'c' name 'sprintf';
var
  Text: array[0..31] of Char;
begin
  Print(Text, '%d %d', 1, 2);
  WriteLn(PChar(Text));
  Print(Text, '%d %d', [3, 4]);
  WriteLn(PChar(Text));
end.
