{ Elementary functions, random numbers and bits. }
{$mode objfpc}

procedure Show(X: Double);
begin
  Write(X:22);
end;

const
  Arguments: array[0..7] of Double = (0.001, 0.5, 1, 1.25, 2, 10, 100.5, 700);
var
  X: Double;
  I: Integer;
  Number: TDoubleRec;
  Counter: LongInt = 5;
begin
  for X in Arguments do
  begin
    Show(Exp(X));
    Show(Ln(X));
    Show(ArcTan(-X));
    WriteLn(Sin(X):16:12, Cos(-X):16:12, Int(-X):8:1, Frac(X):7:3);
  end;
  for I := 1 to 2 do
  begin
    RandSeed := 42;
    X := Random;
    Write(X:0:12, ' ', Random(1000));
    Write(' ', Random(-1000));
    WriteLn(' ', Random(Int64(1) shl 50));
  end;
  for I := 1 to 2000 do
    Random(2);
  WriteLn(Random(1000000));
  I := 3;
  WriteLn(RolByte($81, I), ' ', RorWord($1234, I), ' ', RolDWord($80000001, I), ' ', RorQWord(1, I));
  WriteLn(SarShortInt(-128, I), ' ', SarLongInt(-100, I), ' ', SarInt64(Low(Int64), I));
  WriteLn(BsfDWord(I * 16), ' ', BsrQWord(I * 16), ' ', BsrByte(I - 3), ' ', PopCnt(QWord(Int64(-I))));
  WriteLn(SwapEndian(Word(I)), ' ', BEtoN(DWord(I)), ' ', NtoLE(I), ' ', Align(PtrUInt(I), 8));
  WriteLn(InterlockedIncrement(Counter));
  WriteLn(InterlockedCompareExchange(Counter, 9, 6));
  WriteLn(InterlockedExchangeAdd(Counter, -2));
  WriteLn(Counter);
  Number.Value := -6.5;
  WriteLn(Number.Sign, ' ', Number.Exponent, ' ', Number.Mantissa(True), ' ', Number.SpecialType);
end.
