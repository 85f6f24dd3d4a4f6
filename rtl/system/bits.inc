{ Rotations, bit scans and byte order. }

const
  NoBit = 255;

function LeadingZeros32(X: DWord): DWord; external name 'ir.clz';
function LeadingZeros64(X: QWord): QWord; external name 'ir.clz';
function TrailingZeros32(X: DWord): DWord; external name 'ir.ctz';
function TrailingZeros64(X: QWord): QWord; external name 'ir.ctz';
function TrailingZeros(X: PtrUInt): PtrUInt; external name 'ir.ctz';

function RorByte(X: Byte; Count: Byte): Byte;
begin
  Result := Byte((DWord(X) shl 8 or X) shr (Count and 7));
end;

function RolByte(X: Byte; Count: Byte): Byte;
begin
  Result := RorByte(X, Byte(-Count));
end;

function RorWord(X: Word; Count: Byte): Word;
begin
  Result := Word((DWord(X) shl 16 or X) shr (Count and 15));
end;

function RolWord(X: Word; Count: Byte): Word;
begin
  Result := RorWord(X, Byte(-Count));
end;

function RolDWord(X: DWord; Count: Byte): DWord;
begin
  Result := RorDWord(X, Byte(-Count));
end;

function RolQWord(X: QWord; Count: Byte): QWord;
begin
  Result := RorQWord(X, Byte(-Count));
end;

function SarShortInt(X: ShortInt; Count: Byte): ShortInt;
begin
  Result := SarLongInt(X, Count and 7);
end;

function SarSmallInt(X: SmallInt; Count: Byte): SmallInt;
begin
  Result := SarLongInt(X, Count and 15);
end;

function BsfDWord(X: DWord): Cardinal;
begin
  if X = 0 then
    Exit(NoBit);
  Result := TrailingZeros32(X);
end;

function BsrDWord(X: DWord): Cardinal;
begin
  if X = 0 then
    Exit(NoBit);
  Result := LeadingZeros32(X) xor 31;
end;

function BsfQWord(X: QWord): Cardinal;
begin
  if X = 0 then
    Exit(NoBit);
  Result := TrailingZeros64(X);
end;

function BsrQWord(X: QWord): Cardinal;
begin
  if X = 0 then
    Exit(NoBit);
  Result := LeadingZeros64(X) xor 63;
end;

function BsfByte(X: Byte): Byte;
begin
  Result := BsfDWord(X);
end;

function BsrByte(X: Byte): Byte;
begin
  Result := BsrDWord(X);
end;

function BsfWord(X: Word): Cardinal;
begin
  Result := BsfDWord(X);
end;

function BsrWord(X: Word): Cardinal;
begin
  Result := BsrDWord(X);
end;

function PopCnt(X: DWord): DWord;
begin
  X := X - X shr 1 and $55555555;
  X := X and $33333333 + X shr 2 and $33333333;
  X := (X + X shr 4) and $0F0F0F0F;
  Result := DWord(X * $01010101) shr 24;
end;

function PopCnt(X: Byte): Byte;
begin
  Result := PopCnt(DWord(X));
end;

function PopCnt(X: Word): Word;
begin
  Result := PopCnt(DWord(X));
end;

function PopCnt(X: QWord): QWord;
begin
  Result := PopCnt(DWord(X)) + PopCnt(DWord(X shr 32));
end;

function SwapEndian(X: Word): Word;
begin
  Result := Word(X shl 8 or X shr 8);
end;

function SwapEndian(X: SmallInt): SmallInt;
begin
  Result := SmallInt(SwapEndian(Word(X)));
end;

function BEtoN(X: SmallInt): SmallInt;
begin
  Result := SwapEndian(X);
end;

function BEtoN(X: Word): Word;
begin
  Result := SwapEndian(X);
end;

function NtoBE(X: SmallInt): SmallInt;
begin
  Result := SwapEndian(X);
end;

function NtoBE(X: Word): Word;
begin
  Result := SwapEndian(X);
end;

function LEtoN(X: SmallInt): SmallInt; begin Result := X; end;
function LEtoN(X: Word): Word; begin Result := X; end;
function LEtoN(X: LongInt): LongInt; begin Result := X; end;
function LEtoN(X: DWord): DWord; begin Result := X; end;
function LEtoN(X: Int64): Int64; begin Result := X; end;
function LEtoN(X: QWord): QWord; begin Result := X; end;
function NtoLE(X: SmallInt): SmallInt; begin Result := X; end;
function NtoLE(X: Word): Word; begin Result := X; end;
function NtoLE(X: LongInt): LongInt; begin Result := X; end;
function NtoLE(X: DWord): DWord; begin Result := X; end;
function NtoLE(X: Int64): Int64; begin Result := X; end;
function NtoLE(X: QWord): QWord; begin Result := X; end;

{ The ordinals of bit-packed types. Only the bytes that hold the value are touched. }

function rtLoadBits(Base: PByte; Start, Width: SizeInt): QWord; inline;
var
  Done: SizeInt;
begin
  Inc(Base, SarInt64(Start, 3));
  Result := Base^ shr (Start and 7);
  Done := 8 - Start and 7;
  while Done < Width do
  begin
    Inc(Base);
    Result := Result or QWord(Base^) shl Done;
    Inc(Done, 8);
  end;
  Result := Result and (High(QWord) shr (64 - Width));
end;

procedure rtStoreBits(Base: PByte; Start, Width: SizeInt; Value: QWord); inline;
var
  Mask: QWord;
begin
  Inc(Base, SarInt64(Start, 3));
  Start := Start and 7;
  Mask := High(QWord) shr (64 - Width);
  repeat
    Base^ := Base^ xor Byte((Base^ xor Value shl Start) and (Mask shl Start));
    Mask := Mask shr (8 - Start);
    Value := Value shr (8 - Start);
    Start := 0;
    Inc(Base);
  until Mask = 0;
end;
