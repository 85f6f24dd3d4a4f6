{$mode objfpc}{$H+}
type
  TColour = (Red, Green);
  TOne = record X: Integer end;
  TTwo = record X: Integer end;
var
  N: Integer;
  S: string;
  C: Char;
  Colour: TColour;
  One: TOne;
  Two: TTwo;
  Row: array[1..3] of Byte;
  Longer: array[1..4] of Byte;
begin
  N := 'text'; { error: expected LongInt }
  N := 1.5; { error: expected LongInt }
  N := 4 / 2; { error: expected LongInt }
  N := Red; { error: found TColour }
  N := nil; { error: expected LongInt }
  Colour := 1; { error: expected TColour }
  S := N; { error: found LongInt }
  C := S; { error: expected Char }
  One := Two; { error: expected TOne, found TTwo }
  Row := Longer; { error: expected }
  if N then ; { error: expected Boolean }
  while S do ; { error: expected Boolean }
  Row['a'] := 1; { error: found Char }
  N := Integer(Row); { error: cannot be cast }
end.
