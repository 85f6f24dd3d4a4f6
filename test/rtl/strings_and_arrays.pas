{ Editing strings of each kind and dynamic arrays, at and beyond their ends. }
{$mode objfpc}{$H+}
{$ifndef PXX}
uses
  cwstring;
{$endif}

procedure TryStrings(At: Integer);
var
  Long, Shared: AnsiString;
  Wide: UnicodeString;
  Short: string[8];
begin
  Long := 'abcdef';
  Shared := Long;
  Wide := UnicodeString(Long);
  Short := Long;
  Write(At:2, ' [', Copy(Long, At, 2), '|', Copy(Wide, At, 2), '|', Copy(Short, At, 2), '] ');
  Write(Pos('cd', Long, At), Pos(UnicodeString('cd'), Wide, At), Pos('c', Short, At), ' ');
  Insert('XY', Long, At);
  Insert('XY', Wide, At);
  Insert('XY', Short, At);
  Delete(Long, At + 1, 3);
  Delete(Wide, At + 1, 3);
  Delete(Short, At + 1, 3);
  WriteLn(UpCase(Long), ' ', LowerCase(Wide), ' ', Short, ' ', Shared);
end;

procedure TrySharing;
var
  A, B: AnsiString;
  I: Integer;
begin
  A := StringOfChar('x', 3);
  B := A;
  B[2] := 'y';
  for I := 1 to 12 do
    A := A + A;
  for I := 1 to 100000 do
    B := B + Chr(Ord('a') + I mod 26);
  WriteLn(Length(A), ' ', Length(B), ' ', Copy(B, 1, 6), ' ', A < B, ' ', StringRefCount(B));
  SetString(A, PChar(B) + 3, 4);
  SetLength(B, 2);
  WriteLn(A, ' ', StrPas(PChar(B)), '[', Space(2), ']');
end;

procedure TryArrays(At: Integer);
var
  Items, Shared: array of string;
  Item: string;
begin
  Items := ['a', 'b', StringOfChar('c', 2)];
  Shared := Items;
  Write(At:2, ' ', Length(Copy(Items, At, 2)), ' ');
  Insert(StringOfChar('n', 2), Items, At);
  Delete(Items, At + 1, 1);
  Items := Concat(Items, Shared);
  SetLength(Items, Length(Items) + 1);
  for Item in Items do
    Write(Item, ',');
  WriteLn;
end;

var
  At: Integer;
begin
  for At := -1 to 8 do
    TryStrings(At);
  TrySharing;
  for At := -2 to 4 do
    TryArrays(At);
end.
