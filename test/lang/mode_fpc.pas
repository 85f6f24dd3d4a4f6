{ The default mode: 16-bit Integer, short strings, no Result, and class words as names. }
var
  Result, Class_, Try, Except, Finally, Out, Property_: Integer;
  S: string;
  P: function(N: Integer): Integer;

function Square(N: Integer): Integer;
begin
  Result := 7;
  Square := N;
  Square := Square * N;
end;

function Early(N: LongInt): LongInt;
begin
  Exit(N + 1);
end;

begin
  P := @Square;
  Try := 200;
  Except := P(Try);
  Finally := 32767;
  Inc(Finally);
  Out := Try * Try div 100;
  WriteLn(SizeOf(Integer), ' ', MaxInt, ' ', SizeOf(S), ' ', Except, ' ', Finally, ' ', Out, ' ', Result, ' ', Early(1));
end.
