{ The Mersenne Twister MT19937, seeded and scaled so as to give FPC's sequence. }

const
  TwisterWords = 624;
  TwisterReach = 397;

var
  Twister: array[0..TwisterWords - 1] of LongWord;
  TwisterLeft: LongInt;  { words not yet handed out }
  TwisterSeeded: Boolean;
  KnownSeed: Cardinal;

{ RandSeed is complemented, so that assigning it the same seed again is noticed too. }
procedure SeedTwister;
var
  I: LongInt;
begin
  Twister[0] := RandSeed;
  for I := 1 to High(Twister) do
    Twister[I] := LongWord(1812433253 * (Twister[I - 1] xor Twister[I - 1] shr 30) + LongWord(I));
  RandSeed := not RandSeed;
  KnownSeed := RandSeed;
  TwisterSeeded := True;
end;

function Twisted(This, Next, Distant: LongWord): LongWord; inline;
begin
  Result := Distant xor (This and $80000000 or Next and $7FFFFFFF) shr 1 xor (Next and 1) * $9908B0DF;
end;

procedure RefillTwister;
var
  I: LongInt;
begin
  if not TwisterSeeded or (RandSeed <> KnownSeed) then
    SeedTwister;
  for I := 0 to TwisterWords - TwisterReach - 1 do
    Twister[I] := Twisted(Twister[I], Twister[I + 1], Twister[I + TwisterReach]);
  for I := TwisterWords - TwisterReach to TwisterWords - 2 do
    Twister[I] := Twisted(Twister[I], Twister[I + 1], Twister[I + TwisterReach - TwisterWords]);
  Twister[TwisterWords - 1] := Twisted(Twister[TwisterWords - 1], Twister[0], Twister[TwisterReach - 1]);
end;

{ Threads that race here may draw the same number, but stay inside the table. }
function RandomWord: LongWord;
var
  Left: LongInt;
begin
  Left := TwisterLeft;
  if (Left = 0) or (RandSeed <> KnownSeed) then
  begin
    RefillTwister;
    Left := TwisterWords;
  end;
  Result := Twister[TwisterWords - Left];
  TwisterLeft := Left - 1;
  Result := Result xor Result shr 11;
  Result := Result xor Result shl 7 and $9D2C5680;
  Result := Result xor Result shl 15 and $EFC60000;
  Result := Result xor Result shr 18;
end;

procedure Randomize;
var
  Now: Int64;
begin
  Now := OsNanoseconds;
  RandSeed := Cardinal(Now xor Now shr 32);
end;

function Random(Limit: LongInt): LongInt;
begin
  if Limit < 0 then
    Inc(Limit);
  Result := LongInt((Int64(RandomWord) * Limit) shr 32);
end;

function Random(Limit: Int64): Int64;
begin
  Result := RandomWord;
  Result := Result or Int64(RandomWord and $7FFFFFFF) shl 32;
  if Limit = 0 then
    Exit(0);
  Result := Result mod Limit;
end;

function Random: Extended;
begin
  Result := RandomWord * PowerOfTwo(-32);
end;
