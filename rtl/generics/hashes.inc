{ Hashes of bytes. The default is CRC-32C, as in fpc on x86, so that dictionaries are walked in the same order. }

var
  { Row N is the effect of a byte that has N more after it. }
  CrcTable: array[0..3, Byte] of UInt32;
  HasCrcTable: Boolean;

procedure FillCrcTable;
const
  Polynomial = $82F63B78;
var
  Value, Row, Bit: Integer;
  Crc: UInt32;
begin
  for Value := 0 to 255 do
  begin
    Crc := Value;
    for Row := 0 to 3 do
    begin
      for Bit := 1 to 8 do
        Crc := (Crc shr 1) xor (Polynomial * (Crc and 1));
      CrcTable[Row, Value] := Crc;
    end;
  end;
  WriteBarrier;
  HasCrcTable := True;
end;

function CrcOfWord(X: UInt32): UInt32; inline;
begin
  Result := CrcTable[3, Byte(X)] xor CrcTable[2, Byte(X shr 8)] xor CrcTable[1, Byte(X shr 16)] xor CrcTable[0, X shr 24];
end;

function HashOfWord(X: UInt32): UInt32; inline;
begin
  if not HasCrcTable then
    FillCrcTable;
  Result := not CrcOfWord(not X);
end;

class function TDefaultHashFactory.GetHashCode(Key: Pointer; Size: SizeInt; Seed: UInt32): UInt32;
var
  Next: PByte;
begin
  if not HasCrcTable then
    FillCrcTable;
  Next := Key;
  Result := not Seed;
  while Size >= 4 do
  begin
    Result := CrcOfWord(Result xor Unaligned(PUInt32(Next)^));
    Inc(Next, 4);
    Dec(Size, 4);
  end;
  while Size > 0 do
  begin
    Result := CrcTable[0, Byte(Result) xor Next^] xor (Result shr 8);
    Inc(Next);
    Dec(Size);
  end;
  Result := not Result;
end;

{ Bob Jenkins's lookup3. }
function BobJenkinsHash(const Data; Size, Seed: Integer): Integer;
const
  MixTurns: array[0..5] of Byte = (4, 6, 8, 16, 19, 4);
  LastTurns: array[0..6] of Byte = (14, 11, 25, 16, 4, 14, 24);
var
  State, Block: array[0..2] of UInt32;
  Done, Part, I: Integer;
begin
  for I := 0 to 2 do
    State[I] := $DEADBEEF + UInt32(Size) shl 2 + UInt32(Seed);
  Done := 0;
  while Done < Size do
  begin
    Part := Size - Done;
    if Part > SizeOf(Block) then
      Part := SizeOf(Block);
    FillChar(Block, SizeOf(Block), 0);
    Move(PByte(@Data)[Done], Block, Part);
    Inc(Done, Part);
    for I := 0 to 2 do
      Inc(State[I], Block[I]);
    if Done < Size then
      for I := 0 to High(MixTurns) do
      begin
        State[I mod 3] := (State[I mod 3] - State[(I + 2) mod 3]) xor RolDWord(State[(I + 2) mod 3], MixTurns[I]);
        Inc(State[(I + 2) mod 3], State[(I + 1) mod 3]);
      end
    else
      for I := 0 to High(LastTurns) do
        State[(I + 2) mod 3] := (State[(I + 2) mod 3] xor State[(I + 1) mod 3]) -
          RolDWord(State[(I + 1) mod 3], LastTurns[I]);
  end;
  Result := Integer(State[2]);
end;
