{ What generated code calls on a 32-bit processor: division, and the conversions of 64 bits.
  The divisions have no check of their own, and fault on zero only where the processor does. }

{$ifdef CPUARM}
function DivideWords(X, Y: DWord): DWord; [public, alias: 'pxx.divu32'];
var
  Count: LongInt;
begin
  Result := 0;
  if (Y > X) or (Y = 0) then
    Exit;
  Count := LongInt(LeadingZeros32(Y)) - LongInt(LeadingZeros32(X));
  Y := Y shl Count;
  repeat
    Result := Result shl 1;
    if X >= Y then
    begin
      Dec(X, Y);
      Inc(Result);
    end;
    Y := Y shr 1;
    Dec(Count);
  until Count < 0;
end;

function WordRemainder(X, Y: DWord): DWord; [public, alias: 'pxx.remu32'];
begin
  Result := X - DivideWords(X, Y) * Y;
end;

function DivideSignedWords(X, Y: LongInt): LongInt; [public, alias: 'pxx.divs32'];
begin
  Result := LongInt(DivideWords(DWord(Abs(X)), DWord(Abs(Y))));
  if X xor Y < 0 then
    Result := -Result;
end;

function SignedWordRemainder(X, Y: LongInt): LongInt; [public, alias: 'pxx.rems32'];
begin
  Result := X - DivideSignedWords(X, Y) * Y;
end;
{$else}
function DivideWords(X, Y: DWord): DWord; external name 'ir.divu';
{$endif}

{ The quotient must fit in a word. It is found in two digits of 16 bits, each estimated from the upper half of Y. }
function DivideToWord(X: QWord; Y: DWord): DWord;
var
  Count, Step: LongInt;
  Digit: DWord;
  Rest: Int64;
begin
  Count := LeadingZeros32(Y);
  Y := Y shl Count;
  X := X shl Count;
  Result := 0;
  for Step := 1 to 2 do
  begin
    Digit := DivideWords(DWord(X shr 32), Y shr 16);
    Rest := Int64(X shr 16 - QWord(Digit) * Y);
    while Rest < 0 do
    begin
      Dec(Digit);
      Inc(Rest, Y);
    end;
    Result := Result shl 16 or Digit;
    X := QWord(Rest) shl 32 or DWord(DWord(X) shl 16);
  end;
end;

function DivideUnsigned(X, Y: QWord): QWord; [public, alias: 'pxx.divu64'];
var
  Count: LongInt;
  Upper: DWord;
begin
  if (X or Y) shr 32 = 0 then
    Exit(DivideWords(DWord(X), DWord(Y)));
  if Y shr 32 = 0 then
  begin
    Upper := DivideWords(DWord(X shr 32), DWord(Y));
    Exit(QWord(Upper) shl 32 or DivideToWord(X - QWord(DWord(Upper * DWord(Y))) shl 32, DWord(Y)));
  end;
  { The divisor's leading 32 bits give the quotient, or one more. }
  Count := LeadingZeros32(DWord(Y shr 32));
  Result := DivideToWord(X shr 1, DWord(Y shl Count shr 32)) shr (31 - Count);
  if Result <> 0 then
    Dec(Result);
  if X - Result * Y >= Y then
    Inc(Result);
end;

function UnsignedRemainder(X, Y: QWord): QWord; [public, alias: 'pxx.remu64'];
begin
  Result := X - DivideUnsigned(X, Y) * Y;
end;

function DivideSigned(X, Y: Int64): Int64; [public, alias: 'pxx.divs64'];
begin
  Result := Int64(DivideUnsigned(QWord(Abs(X)), QWord(Abs(Y))));
  if X xor Y < 0 then
    Result := -Result;
end;

function SignedRemainder(X, Y: Int64): Int64; [public, alias: 'pxx.rems64'];
begin
  Result := X - DivideSigned(X, Y) * Y;
end;

{$ifndef FPUSOFT}
function TruncateToWord(X: Double): LongInt; external name 'ir.ftoi';

function IntegerToDouble(N: Int64): Double; [public, alias: 'pxx.itod'];
var
  Upper, Lower: Double;
begin
  Upper := LongInt(N shr 32);
  Lower := DWord(N);
  Result := Upper * PowerOfTwo(32) + Lower;
end;
{$endif}

function IntegerToSingle(N: Int64): Single; [public, alias: 'pxx.itos'];
const
  Exact = Int64(1) shl 53;
  Lost = 2047;
var
  Wide: Double;
begin
  { The bits that a Double would lose leave a trace, so that only the last step rounds. }
  if ((N > Exact) or (N < -Exact)) and (N and Lost <> 0) then
    N := N and not Lost or (Lost + 1);
  Wide := N;
  Result := Wide;
end;

function TruncateDouble(X: Double): Int64; [public, alias: 'pxx.trunc'];
var
  Exponent: LongInt;
begin
  Exponent := ExponentOf(X);
{$ifndef FPUSOFT}
  if Exponent < 31 then
    Exit(TruncateToWord(X));
{$endif}
{$ifdef CPUI386}
  { This traps, if the program has asked for that. }
  if (Exponent >= 63) and (X <> Low(Int64)) then
    Exit(Int64(TruncateToWord(X)) shl 32);
{$endif}
  if Exponent < 0 then
    Exit(0);
{$ifdef FPUSOFT}
  if (Exponent >= 63) and (X <> Low(Int64)) then
    RaiseFlags(InvalidFlag);
{$endif}
  if Exponent >= 63 then
    Exit(Low(Int64));
  Result := (BitsOf(X) shl DoubleExponentBits or SignBit) shr (63 - Exponent);
  if IsNegative(X) then
    Result := -Result;
end;

function RoundDouble(X: Double): Int64; [public, alias: 'pxx.round'];
var
  Whole: Double;
begin
  if ExponentOf(X) < DoubleFractionBits then
  begin
    { A sum of this size has no room for a fraction. }
    Whole := FromBits(BitsOf(PowerOfTwo(DoubleFractionBits)) or BitsOf(X) and SignBit);
    X := X + Whole - Whole;
  end;
  Result := TruncateDouble(X);
end;
