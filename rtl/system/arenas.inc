{ The lower half of the heap, which all threads share under HeapLock: arenas from the system, cut into blocks and holes.

  Blocks and holes are aligned to 16 bytes. The word before each holds its size, that word included, and the flags
  below. A hole repeats its size in its last word, so that a freed block can join the holes on both its sides.
  A hole is dirty while its pages may be resident. Dirty holes are used first, and the excess goes back to the system. }

const
  Granule = 16;
  IsHole = 1;
  FollowsHole = 2;
  EndsArena = 4;  { the header after the last block; its size is that of all the arena's blocks together }

  { Sizes fall into classes: multiples of 16 up to SmallLimit, then eight steps to each doubling. }
  SmallLimit = 1024;
  SmallClasses = SmallLimit div Granule;
  LastBin = 191;

  LeastListedHole = 4 * WordSize;  { a smaller one has no room for links, and waits for a neighbour }
  LeastLargeHole = 4096;  { a smaller one holds no whole page }
  LeastArena = 256 * 1024;
  GreatestArena = 4 * 1024 * 1024;  { but for that of a single block }

type
  PHole = ^THole;
  THole = record
    Next: PHole;
    Link: ^PHole;  { what points to this hole }
    Dirt: PtrUInt;  { of a large hole: about how many of its bytes are resident }
  end;

  TBins = record
    MayBeFilled: array[0..LastBin div 32] of DWord;
    First: array[0..LastBin] of PHole;
  end;

var
  HeapLock: TLock;
  DirtyHoles, CleanHoles: TBins;
  BytesMapped, MostBytesMapped: PtrUInt;
  BytesInBlocks: PtrUInt;
  BytesDirty: PtrUInt;  { in large holes }
  BytesPinned: PtrUInt;  { in holes, but on a page with a block }

function HeaderOf(P: Pointer): PPtrUInt; inline;
begin
  Result := PPtrUInt(P) - 1;
end;

function BlockSize(P: Pointer): PtrUInt; inline;
begin
  Result := HeaderOf(P)^ and not PtrUInt(Granule - 1);
end;

function BlockCapacity(P: Pointer): PtrUInt; inline;
begin
  Result := BlockSize(P) - WordSize;
end;

function RoundUp(Size, PowerOfTwo: PtrUInt): PtrUInt; inline;
begin
  Result := (Size + PowerOfTwo - 1) and not (PowerOfTwo - 1);
end;

{ The greatest class that is no larger than Size. }
function ClassOf(Size: PtrUInt): PtrUInt;
const
  LastBinSize = 60 * 1024 * 1024;
var
  StepBits: PtrUInt;
begin
  if Size <= SmallLimit then
    Exit(Size div Granule);
  if Size >= LastBinSize then
    Exit(LastBin);
  StepBits := BsrDWord(Size) - 3;
  Result := SmallClasses + 8 * (StepBits - 8) + Size shr StepBits;
end;

{ Holes }

procedure AddHole(Hole: PHole; Size, Dirt: PtrUInt);
var
  Bins: ^TBins;
  Bin: PtrUInt;
  After: PPtrUInt;
begin
  HeaderOf(Hole)^ := Size or IsHole;
  After := HeaderOf(Pointer(Hole) + Size);
  After[-1] := Size;
  After^ := After^ or FollowsHole;
  Inc(BytesPinned, Smaller(Size, PageSize));
  if Size < LeastListedHole then
    Exit;
  Bins := @DirtyHoles;
  if Size >= LeastLargeHole then
  begin
    Hole^.Dirt := Smaller(Dirt, Size);
    Inc(BytesDirty, Hole^.Dirt);
    if Dirt = 0 then
      Bins := @CleanHoles;
  end;
  Bin := ClassOf(Size);
  Hole^.Link := @Bins^.First[Bin];
  Hole^.Next := Hole^.Link^;
  Hole^.Link^ := Hole;
  if Hole^.Next <> nil then
    Hole^.Next^.Link := @Hole^.Next;
  Bins^.MayBeFilled[Bin div 32] := Bins^.MayBeFilled[Bin div 32] or DWord(1) shl (Bin mod 32);
end;

{ Gives its dirt. }
function RemoveHole(Hole: PHole): PtrUInt;
begin
  Result := BlockSize(Hole);
  Dec(BytesPinned, Smaller(Result, PageSize));
  if Result < LeastListedHole then
    Exit;
  Hole^.Link^ := Hole^.Next;
  if Hole^.Next <> nil then
    Hole^.Next^.Link := Hole^.Link;
  if Result >= LeastLargeHole then
  begin
    Result := Hole^.Dirt;
    Dec(BytesDirty, Result);
  end;
end;

function FindHoleIn(var Bins: TBins; Size: PtrUInt): PHole;
var
  Bin: PtrUInt;
  Filled: DWord;
begin
  Bin := ClassOf(Size);
  Result := Bins.First[Bin];
  if (Result <> nil) and (BlockSize(Result) >= Size) then
    Exit;
  Inc(Bin);
  while Bin <= LastBin do
  begin
    Filled := Bins.MayBeFilled[Bin div 32] shr (Bin mod 32);
    if Filled = 0 then
      Bin := Bin or 31 + 1
    else
    begin
      Inc(Bin, BsfDWord(Filled));
      if Bins.First[Bin] <> nil then
        Exit(Bins.First[Bin]);
      Dec(Bins.MayBeFilled[Bin div 32], DWord(1) shl (Bin mod 32));
    end;
  end;
  Result := nil;
end;

function FindHole(Size: PtrUInt): PHole;
begin
  Result := FindHoleIn(DirtyHoles, Size);
  if Result = nil then
    Result := FindHoleIn(CleanHoles, Size);
end;

{ Makes a block of the start of a hole. }
procedure Carve(Hole: Pointer; Size: PtrUInt);
var
  Rest, Dirt: PtrUInt;
begin
  Rest := BlockSize(Hole) - Size;
  Dirt := RemoveHole(Hole);
  HeaderOf(Hole)^ := Size;
  Inc(BytesInBlocks, Size);
  if Rest = 0 then
    Dec(HeaderOf(Hole + Size)^, FollowsHole)
  else if Dirt = 0 then
    AddHole(Hole + Size, Rest, 0)
  else
    AddHole(Hole + Size, Rest, Larger(SizeInt(Dirt - Size), LeastLargeHole));
end;

{ Makes the start of a hole resident before blocks are carved from it. A heap that has filled megabytes will soon fill more. }
procedure Warm(Hole: PHole);
const
  Busy = 1024 * 1024;
  Least = 32 * 1024;
  Most = 256 * 1024;
var
  Size: PtrUInt;
begin
  Size := BlockSize(Hole);
  if (BytesInBlocks < Busy) or (Size < Least) or (Hole^.Dirt > LeastLargeHole) then
    Exit;
  OsPopulate(Pointer(PtrUInt(Hole) and not (PageSize - 1)), Smaller(Size, Most));
  RemoveHole(Hole);
  AddHole(Hole, Size, Most);
end;

{ Makes one hole of the blocks in Size bytes from P, and of the holes beside them, whose nearest pages are resident. }
procedure Vacate(P: Pointer; Size: PtrUInt);
var
  Dirt: PtrUInt;
begin
  Dec(BytesInBlocks, Size);
  Dirt := Size;
  if HeaderOf(P + Size)^ and IsHole <> 0 then
  begin
    Inc(Dirt, Larger(RemoveHole(P + Size), LeastLargeHole));
    Inc(Size, BlockSize(P + Size));
  end;
  if HeaderOf(P)^ and FollowsHole <> 0 then
  begin
    HeaderOf(P)^ := IsHole;  { for a second free to find }
    Dec(P, HeaderOf(P)[-1]);
    Inc(Dirt, Larger(RemoveHole(P), LeastLargeHole));
    Inc(Size, BlockSize(P));
  end;
  AddHole(P, Size, Dirt);
end;

{ Arenas. The first block starts one granule in. }

function FillsArena(P: Pointer): Boolean;
begin
  Result := HeaderOf(P + BlockSize(P))^ and not FollowsHole = BlockSize(P) or EndsArena;
end;

function ArenaFor(Size: PtrUInt): PtrUInt; inline;
begin
  Result := RoundUp(Size + Granule, PageSize);
end;

function OpenArena(Arena: Pointer; Size: PtrUInt): Pointer;
begin
  Inc(BytesMapped, Size);
  if BytesMapped > MostBytesMapped then
    MostBytesMapped := BytesMapped;
  HeaderOf(Arena + Size)^ := (Size - Granule) or EndsArena;
  Result := Arena + Granule;
end;

{ Gives the one hole of a new arena, or nil. The last of the address space is left for the stack to grow into. }
function MapArena(Size: PtrUInt): PHole;
const
  Headroom = 128 * 1024;
var
  Arena: Pointer;
begin
  Arena := OsMap(Headroom + Size);
  if Arena = nil then
    Exit(nil);
  OsUnmap(Arena, Headroom);
  Result := OpenArena(Arena + Headroom, Size);
  AddHole(Result, Size - Granule, 0);
end;

{ Gives a new hole of at least Size bytes, or nil. }
function GrowHeap(Size: PtrUInt): PHole;
begin
  Result := nil;
  if Size < LeastArena then
    Result := MapArena(RoundUp(LeastArena + Smaller(BytesMapped div 2, GreatestArena - LeastArena), PageSize));
  if Result = nil then
    Result := MapArena(Larger(ArenaFor(Size), LeastArena));
end;

{ Resizes a block that fills its arena, or gives nil. }
function RemapArena(P: Pointer; Size: PtrUInt): Pointer;
var
  OldSize: PtrUInt;
begin
  OldSize := BlockSize(P);
  Result := OsRemap(P - Granule, OldSize + Granule, Size + Granule);
  if Result = nil then
    Exit;
  Dec(BytesMapped, OldSize + Granule);
  Result := OpenArena(Result, Size + Granule);
  HeaderOf(Result)^ := Size;
  BytesInBlocks := BytesInBlocks - OldSize + Size;
end;

procedure Clean(Hole: PHole);
var
  Size, First, Last: PtrUInt;
begin
  Size := BlockSize(Hole);
  RemoveHole(Hole);
  if FillsArena(Hole) then
  begin
    Dec(BytesMapped, Size + Granule);
    OsUnmap(Pointer(Hole) - Granule, Size + Granule);
    Exit;
  end;
  First := RoundUp(PtrUInt(Hole + 1), PageSize);
  Last := (PtrUInt(Hole) + Size - 2 * WordSize) and not (PageSize - 1);
  if First < Last then
    OsDiscard(Pointer(First), Last - First);
  AddHole(Hole, Size, 0);
end;

{ The largest holes go first, as they take the fewest system calls. }
procedure CleanDownTo(Limit: PtrUInt);
var
  Bin: PtrUInt;
begin
  for Bin := LastBin downto ClassOf(LeastLargeHole) do
    while (DirtyHoles.First[Bin] <> nil) and (BytesDirty > Limit) do
      Clean(DirtyHoles.First[Bin]);
end;
