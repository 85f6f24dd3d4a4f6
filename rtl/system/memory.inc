{ Copying, filling, searching and comparing blocks of memory, a word at a time where the processor allows it. }

const
  EveryByte = High(PtrUInt) div 255;  { $0101...01 }

type
  { Assigned as a whole, so that the compiler may use its widest registers. }
  PWordPair = ^TWordPair;
  TWordPair = record
    First, Second: PtrUInt;
  end;

{$ifdef CPU64}
const
  VectorSize = 16;
  AllEqual = {$ifdef CPUAARCH64} High(PtrUInt) {$else} $FFFF {$endif};

function EqualBytes(A, B: Pointer): PtrUInt; external name 'ir.equalbytes';
{$endif}

function IsWordAligned(P: Pointer): Boolean; inline;
begin
  Result := PtrUInt(P) and (WordSize - 1) = 0;
end;

function AllowsWords(A, B: Pointer): Boolean; inline;
begin
  Result := UnalignedAccess or IsWordAligned(Pointer(PtrUInt(A) or PtrUInt(B)));
end;

{ Up to four words. The pieces overlap, and all are read before any is written. }
procedure MoveFew(Source, Dest: PByte; Count: SizeInt); inline;
var
  A, B, C, D: PtrUInt;
begin
  if Count >= WordSize then
  begin
    A := PPtrUInt(Source)^;
    D := PPtrUInt(Source + Count)[-1];
    if Count > 2 * WordSize then
    begin
      B := PPtrUInt(Source)[1];
      C := PPtrUInt(Source + Count)[-2];
      PPtrUInt(Dest)[1] := B;
      PPtrUInt(Dest + Count)[-2] := C;
    end;
    PPtrUInt(Dest)^ := A;
    PPtrUInt(Dest + Count)[-1] := D;
  end
  else if Count >= 4 then
  begin
    A := PLongWord(Source)^;
    D := PLongWord(Source + Count)[-1];
    PLongWord(Dest)^ := A;
    PLongWord(Dest + Count)[-1] := D;
  end
  else if Count > 0 then
  begin
    A := Source[0];
    B := Source[Count shr 1];
    D := Source[Count - 1];
    Dest[0] := A;
    Dest[Count shr 1] := B;
    Dest[Count - 1] := D;
  end;
end;

procedure MoveAscending(Source, Dest: PByte; Count: SizeInt);
var
  I: SizeInt;
begin
  if AllowsWords(Source, Dest) then
  begin
    if PtrUInt(Source - Dest) >= SizeOf(TWordPair) then
      while Count >= 4 * SizeOf(TWordPair) do
      begin
        PWordPair(Dest)[0] := PWordPair(Source)[0];
        PWordPair(Dest)[1] := PWordPair(Source)[1];
        PWordPair(Dest)[2] := PWordPair(Source)[2];
        PWordPair(Dest)[3] := PWordPair(Source)[3];
        Inc(Source, 4 * SizeOf(TWordPair));
        Inc(Dest, 4 * SizeOf(TWordPair));
        Dec(Count, 4 * SizeOf(TWordPair));
      end;
    while Count > 2 * WordSize do
    begin
      PPtrUInt(Dest)[0] := PPtrUInt(Source)[0];
      PPtrUInt(Dest)[1] := PPtrUInt(Source)[1];
      Inc(Source, 2 * WordSize);
      Inc(Dest, 2 * WordSize);
      Dec(Count, 2 * WordSize);
    end;
  end;
  if UnalignedAccess then
    MoveFew(Source, Dest, Count)
  else
    for I := 0 to Count - 1 do
      Dest[I] := Source[I];
end;

procedure MoveDescending(Source, Dest: PByte; Count: SizeInt);
var
  I: SizeInt;
begin
  if AllowsWords(Source + Count, Dest + Count) and (PtrUInt(Dest - Source) >= SizeOf(TWordPair)) then
    while Count > 2 * SizeOf(TWordPair) do
    begin
      Dec(Count, 2 * SizeOf(TWordPair));
      PWordPair(Dest + Count)[1] := PWordPair(Source + Count)[1];
      PWordPair(Dest + Count)[0] := PWordPair(Source + Count)[0];
    end;
  if AllowsWords(Source + Count, Dest + Count) then
    while Count > 4 * WordSize do
    begin
      Dec(Count, 4 * WordSize);
      PPtrUInt(Dest + Count)[3] := PPtrUInt(Source + Count)[3];
      PPtrUInt(Dest + Count)[2] := PPtrUInt(Source + Count)[2];
      PPtrUInt(Dest + Count)[1] := PPtrUInt(Source + Count)[1];
      PPtrUInt(Dest + Count)[0] := PPtrUInt(Source + Count)[0];
    end;
  if UnalignedAccess then
    MoveFew(Source, Dest, Count)
  else
    for I := Count - 1 downto 0 do
      Dest[I] := Source[I];
end;

{ The blocks may overlap. }
procedure rtMove(Dest, Source: Pointer; Size: SizeInt);
begin
  if UnalignedAccess and (Size <= 4 * WordSize) then
    MoveFew(Source, Dest, Size)
  else if PtrUInt(Dest - Source) >= PtrUInt(Size) then
    MoveAscending(Source, Dest, Size)
  else if Dest <> Source then
    MoveDescending(Source, Dest, Size);
end;

procedure Move(const Source; var Dest; Count: SizeInt);
begin
  rtMove(@Dest, @Source, Count);
end;

{ The number of characters before the first null, or Limit. }
function LengthWithin(P: PChar; Limit: SizeInt): SizeInt;
begin
  Result := IndexByte(P^, Limit, 0);
  if Result < 0 then
    Result := Limit;
end;

procedure MoveChar0(const Source; var Dest; Count: SizeInt);
begin
  Move(Source, Dest, LengthWithin(@Source, Count));
end;

{ Repeats Pattern, which stays the same when it is rotated by the size of the caller's elements. }
procedure FillPattern(P: PByte; Count: SizeInt; Pattern: PtrUInt);
var
  Limit: PByte;
  First: PWordPair;
begin
  if Count <= 0 then
    Exit;
  Limit := P + Count;
  if UnalignedAccess and (Count >= WordSize) then
    PPtrUInt(Limit)[-1] := Pattern
  else
  begin
    while (P < Limit) and ((Limit - P < WordSize) or not IsWordAligned(P)) do
    begin
      P^ := Byte(Pattern);
      Pattern := Pattern shr 8 or Pattern shl (8 * WordSize - 8);
      Inc(P);
    end;
    Count := Limit - P;
  end;
{$ifdef CPU64}
  if Count >= 8 * VectorSize then
  begin
    First := Align(P + 1, VectorSize);
    PWordPair(P)^.First := Pattern;
    PWordPair(P)^.Second := Pattern;
    Pattern := RorQWord(Pattern, 8 * (PByte(First) - P));
    First^.First := Pattern;
    First^.Second := Pattern;
    P := PByte(First);
    Count := Limit - P;
    repeat
      PWordPair(P)[0] := First^;
      PWordPair(P)[1] := First^;
      PWordPair(P)[2] := First^;
      PWordPair(P)[3] := First^;
      Inc(P, 4 * VectorSize);
      Dec(Count, 4 * VectorSize);
    until Count < 4 * VectorSize;
  end;
{$endif}
  while Count >= 4 * WordSize do
  begin
    PPtrUInt(P)[0] := Pattern;
    PPtrUInt(P)[1] := Pattern;
    PPtrUInt(P)[2] := Pattern;
    PPtrUInt(P)[3] := Pattern;
    Inc(P, 4 * WordSize);
    Dec(Count, 4 * WordSize);
  end;
  while Count >= WordSize do
  begin
    PPtrUInt(P)^ := Pattern;
    Inc(P, WordSize);
    Dec(Count, WordSize);
  end;
  if not UnalignedAccess then
    FillPattern(P, Count, Pattern);
end;

procedure rtClear(Dest: Pointer; Size: SizeInt);
begin
  FillPattern(Dest, Size, 0);
end;

procedure FillByte(var X; Count: SizeInt; Value: Byte);
begin
  FillPattern(@X, Count, EveryByte * Value);
end;

procedure FillChar(var X; Count: SizeInt; Value: Byte);
begin
  FillByte(X, Count, Value);
end;

procedure FillChar(var X; Count: SizeInt; Value: Char);
begin
  FillByte(X, Count, Ord(Value));
end;

procedure FillChar(var X; Count: SizeInt; Value: Boolean);
begin
  FillByte(X, Count, Ord(Value));
end;

procedure FillWord(var X; Count: SizeInt; Value: Word);
begin
  FillPattern(@X, 2 * Count, High(PtrUInt) div High(Word) * Value);
end;

procedure FillDWord(var X; Count: SizeInt; Value: DWord);
begin
  FillPattern(@X, 4 * Count, High(PtrUInt) div High(DWord) * Value);
end;

procedure FillQWord(var X; Count: SizeInt; Value: QWord);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    Unaligned(PQWord(@X)[I]) := Value;
end;

{ Reads whole aligned words and vectors, which cannot stray into a page that the block does not touch. }
function IndexByte(const Buf; Count: SizeInt; Value: Byte): SizeInt;
var
  Pattern, Bytes, Matches: PtrUInt;
  Before: SizeInt;
  Sought: TWordPair;
begin
  if Count = 0 then
    Exit(-1);
  Pattern := EveryByte * Value;
  Before := PtrUInt(@Buf) and (WordSize - 1);
  Result := -Before;
  Bytes := (PPtrUInt(PByte(@Buf) + Result)^ xor Pattern) or (PtrUInt(1) shl (8 * Before) - 1);
  repeat
    Matches := (Bytes - EveryByte) and not Bytes and (EveryByte shl 7);
    if Matches <> 0 then
      Break;
    Inc(Result, WordSize);
{$ifdef CPU64}
    if (Result >= 2 * WordSize) and ((PtrUInt(@Buf) + PtrUInt(Result)) mod VectorSize = 0) then
    begin
      Sought.First := Pattern;
      Sought.Second := Pattern;
      while (SizeUInt(Result) < SizeUInt(Count)) and (EqualBytes(PByte(@Buf) + Result, @Sought) = 0) do
        Inc(Result, VectorSize);
    end;
{$endif}
    if SizeUInt(Result) >= SizeUInt(Count) then
      Exit(-1);
    Bytes := PPtrUInt(PByte(@Buf) + Result)^ xor Pattern;
  until False;
  Inc(Result, SizeInt(TrailingZeros(Matches) shr 3));
  if SizeUInt(Result) >= SizeUInt(Count) then
    Result := -1;
end;

function IndexChar(const Buf; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexByte(Buf, Count, Ord(Value));
end;

function IndexChar0(const Buf; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexChar(Buf, LengthWithin(@Buf, Count), Value);
end;

function IndexWord(const Buf; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (Unaligned(PWord(@Buf)[Result]) <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function IndexDWord(const Buf; Count: SizeInt; Value: DWord): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (Unaligned(PDWord(@Buf)[Result]) <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function IndexQWord(const Buf; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (Unaligned(PQWord(@Buf)[Result]) <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

{ The number of leading bytes that are the same; Count if all are. }
function CommonBytes(A, B: PByte; Count: SizeInt): SizeInt;
var
  Difference: PtrUInt;
begin
  Result := 0;
{$ifdef CPU64}
  while (Result + VectorSize <= Count) and (EqualBytes(A + Result, B + Result) = AllEqual) do
    Inc(Result, VectorSize);
{$endif}
  if AllowsWords(A, B) then
    while Result + WordSize <= Count do
    begin
      Difference := PPtrUInt(A + Result)^ xor PPtrUInt(B + Result)^;
      if Difference <> 0 then
        Exit(Result + SizeInt(TrailingZeros(Difference) shr 3));
      Inc(Result, WordSize);
    end;
  while (Result < Count) and (A[Result] = B[Result]) do
    Inc(Result);
end;

function CompareByte(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  At := CommonBytes(@A, @B, Count);
  if At >= Count then
    Exit(0);
  Result := SizeInt(PByte(@A)[At]) - PByte(@B)[At];
end;

function CompareChar(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareByte(A, B, Count);
end;

function Order(A, B: LongWord): SizeInt; inline;
begin
  Result := SizeInt(A > B) - SizeInt(A < B);
end;

function CompareChar0(const A, B; Count: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    if (PByte(@A)[I] <> PByte(@B)[I]) or (PByte(@A)[I] = 0) then
      Exit(Order(PByte(@A)[I], PByte(@B)[I]));
  Result := 0;
end;

function CompareWord(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  At := CommonBytes(@A, @B, 2 * Count) shr 1;
  if At >= Count then
    Exit(0);
  Result := Order(Unaligned(PWord(@A)[At]), Unaligned(PWord(@B)[At]));
end;

function CompareDWord(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  At := CommonBytes(@A, @B, 4 * Count) shr 2;
  if At >= Count then
    Exit(0);
  Result := Order(Unaligned(PDWord(@A)[At]), Unaligned(PDWord(@B)[At]));
end;

procedure rtSetAddRange(var Bits; Low, High: SizeInt);
var
  Bit: SizeInt;
begin
  for Bit := Low to High do
    PByte(@Bits)[Bit shr 3] := PByte(@Bits)[Bit shr 3] or 1 shl (Bit and 7);
end;

{ Only a hint, which no backend takes. }
procedure Prefetch(const Mem);
begin
end;

function Align(Address, Alignment: PtrUInt): PtrUInt;
begin
  Result := Address + Alignment - 1;
  Dec(Result, Result mod Alignment);
end;

function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
begin
  Result := Pointer(Align(PtrUInt(Address), Alignment));
end;

function Ptr(Segment, Offset: LongInt): Pointer;
begin
  Result := Pointer(PtrInt(Segment) shl 4 + Offset);
end;

{ Memory is flat. }
function Seg(const X): Word;
begin
  Result := 0;
end;

function CSeg: Word;
begin
  Result := 0;
end;

function DSeg: Word;
begin
  Result := 0;
end;

function SSeg: Word;
begin
  Result := 0;
end;
