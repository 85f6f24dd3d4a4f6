{ In the ISO modes, "packed" packs bits. }
{$mode iso}
program mode_iso_packed(output);
var
  Flags: packed array[1..16] of Boolean;
  Word: packed array[1..5] of Char;
  Letters: array[1..5] of Char;
begin
  Word := 'hello';
  Unpack(Word, Letters, 1);
  Letters[1] := 'j';
  Pack(Letters, 1, Word);
  WriteLn(SizeOf(Flags), ' ', Word, Word > 'hello')
end.
