{ Words from a small vocabulary, the first ones most often. }
function Prose(Size: Integer): AnsiString;
var
  Words: array[0..511] of AnsiString;
  I, J: Integer;
begin
  for I := 0 to High(Words) do
  begin
    Words[I] := ' ';
    for J := 0 to Next mod 9 do
      Words[I] := Chr(Ord('a') + Next mod 26) + Words[I];
  end;
  Result := '';
  while Length(Result) < Size do
  begin
    I := Next mod 512 + 1;
    Result := Result + Words[Next mod Cardinal(I)];
  end;
end;
