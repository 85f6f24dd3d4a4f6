{ The heap.

  The word before a block holds its size, that word included, and the bytes after it are aligned to 16.
  Sizes up to PooledLimit are rounded up to a class: a multiple of 16 up to SmallLimit, then one of eight steps
  to each doubling. Such blocks are carved from an arena, and wait on their class's list once they are freed.
  A larger block is a mapping of its own, and the last few that were freed are kept for reuse. }

const
  Granule = 16;
  SmallLimit = 1024;
  PooledLimit = 128 * 1024;
  SmallClasses = SmallLimit div Granule;
  LastClass = SmallClasses + 7 * 8;
  LargestRequest = High(SizeInt) - 2 * PageSize;

  LeastArena = 256 * 1024;
  GreatestArena = 8 * 1024 * 1024;
  SpareMappings = 8;
  GreatestSpare = 8 * 1024 * 1024;
  MostBytesListed = 1024 * 1024;  { by one thread of several }

type
  TFreeLists = array[0..LastClass] of Pointer;  { linked through their first words }

  PHeap = ^THeap;
  THeap = record
    BytesUsed, BytesListed, MostBytesUsed: SizeInt;
    FreeBlocks: TFreeLists;
    ArenaNext, ArenaEnd: PByte;
    SpareBlocks: array[0..SpareMappings - 1] of Pointer;
    NextSpareToDrop: LongInt;
  end;

threadvar
  Heap: THeap;

var
  BytesMapped, MostBytesMapped: SizeInt;

procedure GiveToPool; noinline; forward;
function TakeFromPool(SizeClass, Size: PtrUInt): Boolean; forward;
function TakeLeftover: Boolean; forward;

function BlockSize(P: Pointer): PtrUInt; inline;
begin
  Result := PPtrUInt(P)[-1];
end;

function BlockCapacity(P: Pointer): PtrUInt; inline;
begin
  Result := BlockSize(P) - WordSize;
end;

function RoundUp(Size, PowerOfTwo: PtrUInt): PtrUInt; inline;
begin
  Result := (Size + PowerOfTwo - 1) and not (PowerOfTwo - 1);
end;

{ Rounds Size up to the size of its class. }
function ClassOf(var Size: PtrUInt): PtrUInt;
var
  StepBits: PtrUInt;
begin
  if Size <= SmallLimit then
  begin
    Size := RoundUp(Size, Granule);
    Exit(Size div Granule);
  end;
  StepBits := BsrDWord(Size - 1) - 3;
  Size := RoundUp(Size, PtrUInt(1) shl StepBits);
  Result := SmallClasses + 8 * (StepBits - 8) + Size shr StepBits;
end;

procedure NoteGrowth;
begin
  if Heap.BytesUsed > Heap.MostBytesUsed then
    Heap.MostBytesUsed := Heap.BytesUsed;
end;

procedure NoteMapping(Change: SizeInt);
begin
  MostBytesMapped := Larger(MostBytesMapped, AtomicAdd(BytesMapped, Change) + Change);
end;

function OutOfMemory: Pointer;
begin
  if not ReturnNilIfGrowHeapFails then
    RuntimeError(ErrorOutOfMemory);
  Result := nil;
end;

function Claim(P: Pointer; Size: PtrUInt): Pointer;
begin
  PPtrUInt(P)[-1] := Size;
  Inc(Heap.BytesUsed, Size);
  NoteGrowth;
  Result := P;
end;

function CarveBlock(Size: PtrUInt): Pointer;
var
  Arena: PByte;
  ArenaSize: PtrUInt;
begin
  while PtrUInt(Heap.ArenaEnd - Heap.ArenaNext) < Size do
  begin
    if HasThreads and TakeLeftover then
      Continue;
    ArenaSize := RoundUp(Smaller(LeastArena + Heap.MostBytesUsed div 2, GreatestArena), PageSize);
    Arena := OsMap(ArenaSize);
    if Arena = nil then
      Exit(OutOfMemory);
    NoteMapping(ArenaSize);
    Heap.ArenaNext := Arena + Granule;
    Heap.ArenaEnd := Arena + ArenaSize;
  end;
  Result := Claim(Heap.ArenaNext, Size);
  Inc(Heap.ArenaNext, Size);
end;

{ A mapped block starts one granule into its pages, and its size leaves that granule out. }
function PagesFor(Capacity: PtrUInt): PtrUInt;
begin
  Result := RoundUp(Capacity + WordSize + Granule, PageSize);
end;

procedure UnmapBlock(P: Pointer);
begin
  NoteMapping(-SizeInt(BlockSize(P) + Granule));
  OsUnmap(P - Granule, BlockSize(P) + Granule);
end;

function MapBlock(Capacity: PtrUInt): Pointer;
begin
  if Capacity > LargestRequest then
    Exit(OutOfMemory);
  Result := OsMap(PagesFor(Capacity));
  if Result = nil then
    Exit(OutOfMemory);
  NoteMapping(PagesFor(Capacity));
  Result := Claim(Result + Granule, PagesFor(Capacity) - Granule);
end;

function RemapBlock(P: Pointer; Capacity: PtrUInt): Pointer;
var
  OldSize: PtrUInt;
begin
  OldSize := BlockSize(P);
  Result := OsRemap(P - Granule, OldSize + Granule, PagesFor(Capacity));
  if Result = nil then
    Exit(OutOfMemory);
  Dec(Heap.BytesUsed, OldSize);
  NoteMapping(SizeInt(PagesFor(Capacity)) - SizeInt(OldSize + Granule));
  Result := Claim(Result + Granule, PagesFor(Capacity) - Granule);
end;

{ Whether a block holds Capacity bytes without wasting most of its own. }
function Suits(Available, Capacity: PtrUInt): Boolean; inline;
begin
  Result := (Capacity <= Available) and (Capacity + 4 * Granule >= Available div 2);
end;

function TakeSpareBlock(Capacity: PtrUInt): Pointer;
var
  I: LongInt;
begin
  for I := 0 to SpareMappings - 1 do
  begin
    Result := Heap.SpareBlocks[I];
    if (Result <> nil) and Suits(BlockCapacity(Result), Capacity) then
    begin
      Heap.SpareBlocks[I] := nil;
      Exit(Claim(Result, BlockSize(Result)));
    end;
  end;
  Result := nil;
end;

procedure KeepSpareBlock(P: Pointer);
var
  Slot: LongInt = 0;
begin
  while (Slot < SpareMappings) and (Heap.SpareBlocks[Slot] <> nil) do
    Inc(Slot);
  if Slot = SpareMappings then
  begin
    Slot := Heap.NextSpareToDrop;
    Heap.NextSpareToDrop := (Slot + 1) mod SpareMappings;
    UnmapBlock(Heap.SpareBlocks[Slot]);
  end;
  Heap.SpareBlocks[Slot] := P;
end;

function PopBlock(SizeClass, Size: PtrUInt): Pointer; inline;
var
  H: PHeap;
begin
  H := @Heap;
  if (H^.FreeBlocks[SizeClass] = nil) and not (HasThreads and TakeFromPool(SizeClass, Size)) then
    Exit(CarveBlock(Size));
  Result := H^.FreeBlocks[SizeClass];
  H^.FreeBlocks[SizeClass] := PPointer(Result)^;
  Inc(H^.BytesUsed, Size);
  if HasThreads then
    Dec(H^.BytesListed, Size);
end;

procedure PushBlock(P: Pointer; SizeClass, Size: PtrUInt); inline;
var
  H: PHeap;
begin
  H := @Heap;
  PPointer(P)^ := H^.FreeBlocks[SizeClass];
  H^.FreeBlocks[SizeClass] := P;
  Dec(H^.BytesUsed, Size);
  if HasThreads then
  begin
    Inc(H^.BytesListed, Size);
    if H^.BytesListed > MostBytesListed then
      GiveToPool;
  end;
end;

function IsSmall(Capacity: PtrUInt): Boolean; inline;
begin
  Result := Capacity <= SmallLimit - WordSize;
end;

function IsPooled(Capacity: PtrUInt): Boolean; inline;
begin
  Result := Capacity <= PooledLimit - WordSize;
end;

function AllocateSmallBlock(Capacity: PtrUInt): Pointer; inline;
var
  Size: PtrUInt;
begin
  Size := RoundUp(Capacity + WordSize, Granule);
  Result := PopBlock(Size div Granule, Size);
end;

procedure FreeSmallBlock(P: Pointer); inline;
var
  Size: PtrUInt;
begin
  Size := BlockSize(P);
  PushBlock(P, Size div Granule, Size);
end;

function AllocateBlock(Capacity: PtrUInt): Pointer;
var
  Size, SizeClass: PtrUInt;
begin
  if IsPooled(Capacity) then
  begin
    Size := Capacity + WordSize;
    SizeClass := ClassOf(Size);
    Exit(PopBlock(SizeClass, Size));
  end;
  Result := TakeSpareBlock(Capacity);
  if Result = nil then
    Result := MapBlock(Capacity);
end;

function AllocateZeroedBlock(Capacity: PtrUInt): Pointer;
begin
  if IsPooled(Capacity) then
    Result := AllocateBlock(Capacity)
  else
  begin
    Result := TakeSpareBlock(Capacity);
    if Result = nil then
      Exit(MapBlock(Capacity));
  end;
  if Result <> nil then
    rtClear(Result, BlockCapacity(Result));
end;

procedure FreeBlock(P: Pointer);
var
  Size, SizeClass: PtrUInt;
begin
  Size := BlockSize(P);
  if (Size = 0) or (Size mod Granule <> 0) or (Size > PtrUInt(BytesMapped)) then
    RuntimeError(ErrorInvalidPointer);
  if Size <= PooledLimit then
  begin
    SizeClass := ClassOf(Size);
    PushBlock(P, SizeClass, Size);
    Exit;
  end;
  Dec(Heap.BytesUsed, Size);
  if Size <= GreatestSpare then
    KeepSpareBlock(P)
  else
    UnmapBlock(P);
end;

{ A block that outgrows its place gains at least half, so that growing in small steps takes linear time. }
function WithRoomToGrow(Available, Capacity: PtrUInt): PtrUInt;
begin
  Result := Available + Available div 2;
  if (Capacity <= Available) or (Capacity > Result) or (Result > LargestRequest) then
    Result := Capacity;
end;

{ Gives nil, and leaves the block alone, if there is no memory. }
function ResizeBlock(P: Pointer; Capacity: PtrUInt): Pointer;
var
  Available: PtrUInt;
begin
  Available := BlockCapacity(P);
  if Suits(Available, Capacity) then
    Exit(P);
  Capacity := WithRoomToGrow(Available, Capacity);
  if (Available > GreatestSpare div 8) and not IsPooled(Capacity) and (Capacity <= LargestRequest) then
    Exit(RemapBlock(P, Capacity));
  Result := AllocateBlock(Capacity);
  if Result = nil then
    Exit;
  rtMove(Result, P, Smaller(Available, Capacity));
  FreeBlock(P);
end;
