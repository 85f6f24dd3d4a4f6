{ A character of a constant string is a constant, and yet its address leads to the characters after it. }
program ConstantCharacters;
{$mode objfpc}{$H+}
const
  Magic = 'GIF89a';
  Wide = UnicodeString('wide');

{ Overloads may differ in var alone if their results differ too. }
procedure Show(Count: Integer); begin WriteLn(Count) end;
function Show(var Count: Integer): Boolean; begin Result := Count > 0 end;

procedure Follower(constref C: Char); begin WriteLn(PChar(@C)[1]) end;

procedure Dump(const Data; Count: Integer);
var
  Copied: string = '';
begin
  SetString(Copied, PChar(@Data), Count);
  WriteLn(Copied)
end;

var
  Buffer: array[0..5] of Char = '------';
begin
  Move(Magic[1], Buffer, Length(Magic));
  WriteLn(Buffer);
  Dump(Magic[4], 3);
  WriteLn(PChar(@Magic[2]), ' ', PWideChar(@Wide[2])[1] = 'd');
  WriteLn(CompareByte(Magic[1], Buffer, 6), ' ', CompareByte(Magic[2], Magic[1], 1) > 0);
  Show(Ord(Magic[1]));
  Show(Ord(Magic[0]));
  Follower(Magic[5])
end.
