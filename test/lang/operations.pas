{ Every arithmetic operation on seeded operands that favour the edges, each summed into a hash.
  So pairs of words, and floating point in software, are held to what fpc gets from the hardware. }
{$mode objfpc}{$Q-}{$R-}
uses Math;
const
  Rounds = 3000;
var
  Seed: QWord = 88172645463325252;
  Hashes: array[0..63] of QWord;
  Next: Integer;

function Bits: QWord;
begin
  Seed := Seed xor (Seed shl 13);
  Seed := Seed xor (Seed shr 7);
  Seed := Seed xor (Seed shl 17);
  Result := Seed;
end;

function AnyInteger: QWord;
begin
  Result := Bits;
  case Bits mod 6 of
    0: Result := Result shr (Bits and 63);
    1: Result := QWord(1) shl (Result and 63);
    2: Result := not (High(QWord) shl (Result and 63));
    3: Result := Result shl (Bits and 63);
  end;
  if Odd(Bits) then
    Result := not Result + Bits and 1;
end;

{ The exponent is near one of its ends, near that of 1, or anywhere. }
function AnyFloat(FractionBits, ExponentBits: Integer): QWord;
var
  Exponent: QWord;
begin
  Exponent := Bits;
  case Bits mod 8 of
    0: Exponent := Exponent mod 3;
    1: Exponent := not (Exponent mod 3);
    2..5: Exponent := QWord(1) shl (ExponentBits - 1) - 20 + Exponent mod 60;
  end;
  Result := AnyInteger and (QWord(1) shl FractionBits - 1);
  Result := Result or (Exponent and (QWord(1) shl ExponentBits - 1)) shl FractionBits;
  Result := Result or (Bits and 1) shl (FractionBits + ExponentBits);
end;

procedure Add(Value: QWord);
begin
  Hashes[Next] := (RolQWord(Hashes[Next], 23) xor Value) * 1099511628211;
  Inc(Next);
end;

procedure AddDouble(Value: Double);
begin
  if IsNan(Value) then Add(1) else Add(PQWord(@Value)^);
end;

procedure AddSingle(Value: Single);
begin
  if IsNan(Value) then Add(1) else Add(PDWord(@Value)^);
end;

procedure Integers(A, B: QWord; X, Y: Int64; Count: Integer);
begin
  Add(A + B); Add(A - B); Add(A * B); Add(QWord(-X));
  Add(A shl Count); Add(A shr Count); Add(QWord(SarInt64(X, Count))); Add(RorQWord(A, Count));
  Add(A shl 1 xor A shl 32 xor A shl 45 xor B shr 3 xor B shr 32 xor B shr 60 xor QWord(SarInt64(X, 40)));
  Add(Ord(A < B) + 2 * Ord(A <= B) + 4 * Ord(X < Y) + 8 * Ord(X >= Y) + 16 * Ord(A = B) + 32 * Ord(X < 0));
  Add(PopCnt(A) + 256 * BsrQWord(A) + 65536 * BsfQWord(A)); Add(SwapEndian(A));
  Add(A div 10 xor A mod 7 xor A div 1000000007 xor A div 10000000000000); Add(QWord(X div 10 xor X mod -7 xor X div 4096 xor X mod 16));
  Add(QWord(Int64(LongInt(X)) * LongInt(Y))); Add(QWord(DWord(A)) * DWord(B));
  Add(DWord(DWord(A) div 7 + DWord(A) mod 1000)); Add(DWord(LongInt(X) div 7 + LongInt(X) mod 1000));
  AddDouble(X); AddSingle(X); AddDouble(LongInt(X)); AddSingle(LongInt(X)); AddDouble(DWord(A));
  if (DWord(B) = 0) or (LongInt(Y) = -1) then
    Exit;
  Add(A div B); Add(A mod B); Add(QWord(X div Y)); Add(QWord(X mod Y));
  Add(DWord(A) div DWord(B) xor DWord(A) mod DWord(B)); Add(DWord(LongInt(X) div LongInt(Y) xor LongInt(X) mod LongInt(Y)));
end;

procedure Doubles(X, Y: Double);
begin
  AddDouble(X + Y); AddDouble(X - Y); AddDouble(X * Y); AddDouble(X / Y); AddDouble(Sqrt(Abs(X))); AddSingle(-X);
  Add(Ord(X < Y) + 2 * Ord(X <= Y) + 4 * Ord(X = Y) + 8 * Ord(X > Y) + 16 * Ord(X <> X));
  if Abs(X) < 9e18 then
  begin
    Add(QWord(Trunc(X))); Add(QWord(Round(X)));
  end;
end;

procedure Singles(X, Y: Single);
begin
  AddSingle(X + Y); AddSingle(X - Y); AddSingle(X * Y); AddSingle(X / Y); AddSingle(Sqrt(Abs(X))); AddDouble(X);
  Add(Ord(X < Y) + 2 * Ord(X >= Y) + 4 * Ord(X = Y));
end;

var
  A, B: QWord;
  I: Integer;
begin
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  for I := 1 to Rounds do
  begin
    Next := 0;
    A := AnyInteger;
    B := AnyInteger;
    Integers(A, B, Int64(A), Int64(B), Bits and 63);
    Next := 30;
    A := AnyFloat(52, 11);
    B := AnyFloat(52, 11);
    if I mod 5 = 0 then
      B := A xor Bits and $8000000000000007;
    Doubles(PDouble(@A)^, PDouble(@B)^);
    Next := 40;
    A := AnyFloat(23, 8);
    B := AnyFloat(23, 8);
    Singles(PSingle(@A)^, PSingle(@B)^);
  end;
  for I := 0 to High(Hashes) do
    if Hashes[I] <> 0 then
      WriteLn(I, ' ', HexStr(Hashes[I], 16));
end.
