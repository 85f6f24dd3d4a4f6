{ Integer types: limits, widening, division, shifts, bit operations and casts, on variables and on constants. }
{$mode objfpc}
var
  B: Byte = 200;
  S: ShortInt = -100;
  W: Word = 60000;
  M: SmallInt = -30000;
  C: Cardinal = 4000000000;
  L: LongInt = -2000000000;
  I: Int64 = -9000000000000000000;
  Q: QWord = 18000000000000000000;

procedure Divide(X, Y: Int64);
begin
  Write(X div Y, ' ', X mod Y, ' ', LongInt(X) div 8, ' ', LongInt(X) mod 8, ' ', X div -7, ' ', X mod 10, ' | ');
end;

var
  N: Integer;
begin
  WriteLn(Low(ShortInt), ' ', High(Byte), ' ', Low(SmallInt), ' ', High(Word), ' ', Low(LongInt), ' ', High(Cardinal));
  WriteLn(Low(Int64), ' ', High(Int64), ' ', High(QWord), ' ', MaxInt, ' ', MaxLongInt);
  WriteLn($FF, ' ', &17, ' ', %1011, ' ', $FFFFFFFF, ' ', $FFFFFFFFFFFFFFFF, ' ', -9223372036854775808);
  WriteLn(B + B, ' ', S * S, ' ', W + M, ' ', B - W, ' ', -B, ' ', C + L, ' ', L - Int64(C), ' ', Int64(C) * 2);
  WriteLn(C > L, ' ', B > S, ' ', W > M, ' ', Q > C, ' ', I < C, ' ', Q > 5, ' ', C = 4000000000);
  WriteLn(Q div 7, ' ', Q mod 1000003, ' ', Q div C, ' ', C div 3, ' ', C mod 7, ' ', I div L, ' ', C div S);
  Divide(17, 5);
  Divide(-17, 5);
  Divide(17, -5);
  Divide(-17, -5);
  WriteLn;
  WriteLn(not B, ' ', not S, ' ', not W, ' ', not C, ' ', not L, ' ', not Q, ' ', not 5);
  WriteLn(B and S, ' ', B or S, ' ', W xor M, ' ', C and $FFFF0000, ' ', I or 1, ' ', Q xor Q shr 1);
  WriteLn(B shl 4, ' ', W shl 8, ' ', C shr 31, ' ', I shr 60, ' ', Q shl 1, ' ', LongInt(L shr 4), ' ', 1 shl 40);
  for N := 0 to 3 do
    Write(Cardinal(C shl N), ' ', Int64(1) shl (N * 20), ' ', SarLongint(L, N), ' ', RolByte(B, N), ' ');
  WriteLn;
  WriteLn(Byte(W), ' ', ShortInt(B), ' ', Word(S), ' ', Cardinal(M), ' ', LongInt(C), ' ', Int64(Q), ' ', QWord(S));
  WriteLn(Byte(300), ' ', ShortInt(200), ' ', Word(-1), ' ', LongInt($80000000), ' ', QWord(-1));
  WriteLn(Lo(W), ' ', Hi(W), ' ', Lo(C), ' ', Hi(C), ' ', Lo(Q), ' ', Hi(Q), ' ', Lo(B), ' ', Hi(B));
  WriteLn(Swap(W), ' ', Swap(C), ' ', Swap(Q), ' ', Abs(S), ' ', Abs(L), ' ', Abs(I), ' ', Sqr(S), ' ', Odd(M + 1));
  B := B + 100;
  Inc(W, 10000);
  Dec(S, 100);
  C += 500000000;
  M *= 3;
  L -= 5;
  WriteLn(B, ' ', W, ' ', S, ' ', C, ' ', M, ' ', L, ' ', Succ(L), ' ', Pred(Q));
  WriteLn(2 + 3 * 4 - 6 div 4, ' ', -2 * 3 mod 4, ' ', 1 or 2 and 4, ' ', 1 shl 2 + 1, ' ', - -3, ' ', 7 - -2);
  WriteLn(SizeOf(1), SizeOf(200), SizeOf(-200), SizeOf(70000), SizeOf(5000000000), ' ', BitSizeOf(Word));
end.
