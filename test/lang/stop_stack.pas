{ test: status 202 }
{$S+}
function Deeper(N: LongInt): LongInt;
var
  Filler: array[0..255] of LongInt;
begin
  FillChar(Filler, SizeOf(Filler), 1);
  Deeper := Deeper(N + 1) + Filler[N and 255];
end;

begin
  WriteLn('going down');
  WriteLn(Deeper(0));
end.
