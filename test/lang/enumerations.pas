{ Enumerations and subranges: values, sizes, text, scopes and use as indices. }
{$mode objfpc}
type
  TColour = (Red, Green, Blue, Black);
  TWarm = Red..Green;
  TGaps = (Minus = -2, Ten = 10, Eleven, Hundred = 100);
  {$packenum 1}
  TSmall = (S0, S1);
  TGrown = (G0, G1 = 300);
  {$packenum 2}
  TMedium = (M0, M1);
  {$packenum default}
  {$scopedenums on}
  TLight = (Red2, Green, Off);
  {$scopedenums off}
  TDigit = 0..9;
  TSigned = -1..200;
  TLetter = 'a'..'z';
  TWide = 0..5000000000;
  TComputed = 2 * 3..SizeOf(Int64) * 2;
const
  Names: array[TColour] of string = ('r', 'g', 'b', 'k');
var
  C: TColour;
  W: TWarm;
  G: TGaps;
  L: TLight;
  Text: string;
  Code: Integer;
  Anonymous: (Up, Down);
  Letter: TLetter;
begin
  for C in TColour do
    Write(C, '=', Ord(C), Names[C], ' ');
  for W := High(W) downto Low(W) do
    Write(W, ' ');
  WriteLn(Succ(Red), Pred(Black), TColour(2), Red < Blue);
  G := Eleven;
  WriteLn(G, ' ', Ord(G), ' ', Low(TGaps), ' ', Ord(High(TGaps)), ' ', Ord(Minus), ' ', G > Minus);
  WriteLn(SizeOf(TColour), SizeOf(TSmall), SizeOf(TGrown), SizeOf(TMedium), SizeOf(TWarm));
  WriteLn(SizeOf(TDigit), SizeOf(TSigned), SizeOf(TLetter), SizeOf(TWide), ' ', Low(TComputed), High(TComputed));
  L := TLight.Green;
  WriteLn(L, ' ', Green, ' ', TColour.Blue, ' ', Ord(TLight.Off));
  C := Blue;
  Str(C, Text);
  WriteLn('[', Text, '][', C:7, ']');
  Val('black', C, Code);
  WriteLn(C, ' ', Code);
  Val('purple', C, Code);
  WriteLn(Code <> 0);
  ReadStr('Hundred', G);
  C := Red;
  Inc(C, 2);
  Dec(C);
  Anonymous := Down;
  Letter := High(Letter);
  WriteLn(G, C, Anonymous, Letter, Default(TColour));
end.
