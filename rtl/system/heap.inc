{ The upper half of the heap. Each thread keeps lists of free blocks by class, which it uses without a lock.

  A block goes to the lists of the thread that frees it, whichever allocated it. An empty list is filled from the holes
  of the arenas, and once the lists hold more than their budget they all go back, where neighbours join. Of the blocks beyond
  ListedLimit a thread keeps one; the others go to and from the arenas at once. Everything here gives nil if there is no memory. }

const
  ListedLimit = 32 * 1024;
  SpareClass = SmallClasses + 5 * 8 + 1;  { the last list, for that one block }
  Batch = 4096;  { bytes that an empty list is filled with }
  LeastBudget = 64 * 1024;
  LargestRequest = High(SizeInt) - 2 * LeastArena;

type
  PHeap = ^THeap;
  THeap = record
    { The thread uses Floor + Margin bytes, so one step both counts a freed block and tells when the budget is spent. }
    Margin, Floor: SizeInt;
    BytesTaken: SizeInt;  { from the arenas: used, or on the lists }
    MostBytesUsed: SizeInt;
    FreeBlocks: array[0..SpareClass] of Pointer;  { linked through their first words }
  end;

threadvar
  Heap: THeap;

var
  RetiredBytesUsed: SizeInt;  { by the threads that have ended }

function BytesUsed: SizeInt; inline;
begin
  Result := Heap.Floor + Heap.Margin;
end;

{ Counts bytes that do not pass through the lists. }
procedure CountAsUsed(Change: SizeInt);
begin
  Inc(Heap.Floor, Change);
  Inc(Heap.BytesTaken, Change);
end;

{ The lists and the arenas. These routines run under HeapLock. }

{ A listed block may keep a whole page resident, so the budget is small where blocks lie far apart. }
function ListBudget: SizeInt;
const
  AmongThreads = 1024 * 1024;
  Alone = 8 * 1024 * 1024;
begin
  if BytesPinned > Alone div 4 + BytesInBlocks div 2 then
    Result := LeastBudget
  else if IsMultiThread then
    Result := AmongThreads
  else
    Result := Alone + BytesInBlocks div 16;
end;

type
  TRun = record
    Start, Finish: Pointer;
  end;

procedure VacateRuns(const Runs: array of TRun);
var
  Run: TRun;
begin
  for Run in Runs do
  begin
    if HeaderOf(Run.Start)^ and IsHole <> 0 then
    begin
      Unlock(HeapLock);
      RuntimeError(ErrorInvalidPointer);  { it was freed twice }
    end;
    Dec(Heap.BytesTaken, Run.Finish - Run.Start);
    Vacate(Run.Start, Run.Finish - Run.Start);
  end;
end;

{ Neighbours on a list are often neighbours in memory, or become so once those between them have joined, as the
  branches of a tree do. They go back as one run. }
procedure VacateList(SizeClass: SizeInt);
var
  Runs: array[0..63] of TRun;
  Block, Start, Finish: Pointer;
  Size: PtrUInt;
  Count: SizeInt = 0;
begin
  Block := Heap.FreeBlocks[SizeClass];
  if Block = nil then
    Exit;
  Heap.FreeBlocks[SizeClass] := nil;
  Size := BlockSize(Block);  { that of the whole list }
  repeat
    Start := Block;
    Finish := Block + Size;
    Block := PPointer(Block)^;
    while Count > 0 do
    begin
      if Runs[Count - 1].Start = Finish then
        Finish := Runs[Count - 1].Finish
      else if Runs[Count - 1].Finish = Start then
        Start := Runs[Count - 1].Start
      else
        Break;
      Dec(Count);
    end;
    Runs[Count].Start := Start;
    Runs[Count].Finish := Finish;
    Inc(Count);
    if (Count = Length(Runs)) or (Block = nil) then
    begin
      VacateRuns(Runs[0..Count - 1]);
      Count := 0;
    end;
  until Block = nil;
end;

procedure VacateLists;
var
  SizeClass: SizeInt;
begin
  for SizeClass := 1 to SpareClass do
    VacateList(SizeClass);
end;

{ Ends each visit to the arenas. }
procedure SettleAndUnlock;
const
  FreshBatches = 64 * Batch;
  IdleAllowance = 14 * 1024 * 1024;  { for the lists and the dirty holes together }
var
  Used, Budget: SizeInt;
  MostDirty, PinnedBefore: PtrUInt;
begin
  Used := BytesUsed;
  Heap.MostBytesUsed := Larger(Heap.MostBytesUsed, Used);
  PinnedBefore := BytesPinned;
  if (Heap.Margin < 0) or (Heap.BytesTaken - Used > ListBudget + FreshBatches) then
    VacateLists;
  Budget := ListBudget;
  { If the blocks were scattered the next ones will be, and had better go back while they are in the cache. }
  if BytesPinned > PinnedBefore + LeastBudget div 2 then
    Budget := LeastBudget;
  MostDirty := IdleAllowance + BytesInBlocks div 8 - PtrUInt(Budget);
  if BytesDirty > MostDirty then
    CleanDownTo(MostDirty - MostDirty div 8);
  Heap.Margin := Larger(Budget - (Heap.BytesTaken - Used), LeastBudget);
  Heap.Floor := Used - Heap.Margin;
  Unlock(HeapLock);
end;

{ Before it gives up, it returns to the system all that it can. IsNew says that the hole has never been used. }
function ObtainHole(Size: PtrUInt; out IsNew: Boolean): Pointer;
var
  Attempt: LongInt;
begin
  for Attempt := 1 to 2 do
  begin
    Result := FindHole(Size);
    IsNew := Result = nil;
    if IsNew then
      Result := GrowHeap(Size);
    if Result <> nil then
      Exit;
    VacateLists;
    CleanDownTo(0);
  end;
end;

{ Gives a list of about a batch of blocks, in the order of their addresses within each hole. }
function CarveBatch(Size: PtrUInt): Pointer;
var
  Hole, Finish: Pointer;
  Last: PPointer;
  Taken: PtrUInt = 0;
  IsNew: Boolean;
begin
  Last := @Result;
  Hole := ObtainHole(Size, IsNew);
  while Hole <> nil do
  begin
    Warm(Hole);
    Carve(Hole, Larger(DWord(Smaller(BlockSize(Hole), Batch)) div DWord(Size), 1) * Size);
    Inc(Taken, BlockSize(Hole));
    Finish := Hole + BlockSize(Hole);
    repeat
      HeaderOf(Hole)^ := Size;
      Last^ := Hole;
      Last := Hole;
      Inc(Hole, Size);
    until Hole = Finish;
    Hole := nil;
    if Taken < Batch div 2 then
      Hole := FindHole(Size);
  end;
  Last^ := nil;
  Inc(Heap.BytesTaken, Taken);
end;

{ Listed blocks }

function FillListAndPop(SizeClass, Size: PtrUInt): Pointer; noinline;
begin
  Lock(HeapLock);
  Result := CarveBatch(Size);
  if Result <> nil then
  begin
    Heap.FreeBlocks[SizeClass] := PPointer(Result)^;
    Inc(Heap.Margin, Size);
  end;
  SettleAndUnlock;
end;

procedure EmptyLists; noinline;
begin
  Lock(HeapLock);
  SettleAndUnlock;
end;

function PopBlock(SizeClass, Size: PtrUInt): Pointer; inline;
var
  H: PHeap;
begin
  H := @Heap;
  Result := H^.FreeBlocks[SizeClass];
  if Result = nil then
    Exit(FillListAndPop(SizeClass, Size));
  H^.FreeBlocks[SizeClass] := PPointer(Result)^;
  Inc(H^.Margin, Size);
end;

procedure PushBlock(P: Pointer; SizeClass, Size: PtrUInt); inline;
var
  H: PHeap;
begin
  H := @Heap;
  PPointer(P)^ := H^.FreeBlocks[SizeClass];
  H^.FreeBlocks[SizeClass] := P;
  Dec(H^.Margin, Size);
  if H^.Margin < 0 then
    EmptyLists;
end;

function IsSmall(Capacity: PtrUInt): Boolean; inline;
begin
  Result := Capacity <= SmallLimit - WordSize;
end;

function PopSmallBlock(Capacity: PtrUInt): Pointer; inline;
var
  Size: PtrUInt;
begin
  Size := RoundUp(Capacity + WordSize, Granule);
  Result := PopBlock(Size div Granule, Size);
end;

function HasSmallBlock(Capacity: PtrUInt): Boolean; inline;
begin
  Result := IsSmall(Capacity) and (Heap.FreeBlocks[RoundUp(Capacity + WordSize, Granule) div Granule] <> nil);
end;

procedure PushSmallBlock(P: Pointer); inline;
var
  Size: PtrUInt;
begin
  Size := BlockSize(P);
  PushBlock(P, Size div Granule, Size);
end;

{ Blocks of any size }

{ A listed block has the size of its class, and a very large one that of an arena. }
function SizeFor(Capacity: PtrUInt): PtrUInt;
begin
  Result := RoundUp(Capacity + WordSize, Granule);
  if Result >= LeastArena then
    Result := ArenaFor(Result) - Granule
  else if (Result > SmallLimit) and (Result <= ListedLimit) then
    Result := RoundUp(Result, PtrUInt(1) shl (BsrDWord(Result) - 3));
end;

function AllocateUnlisted(Capacity: PtrUInt; out IsNew: Boolean): Pointer;
var
  Size: PtrUInt;
begin
  IsNew := False;
  if Capacity > LargestRequest then
    Exit(nil);
  Size := SizeFor(Capacity);
  Result := Heap.FreeBlocks[SpareClass];
  if (Result <> nil) and (PtrUInt(BlockSize(Result) - Size) <= Size div 8) then
    Exit(PopBlock(SpareClass, BlockSize(Result)));
  Lock(HeapLock);
  VacateList(SpareClass);
  Result := ObtainHole(Size, IsNew);
  if Result <> nil then
  begin
    Carve(Result, Size);
    CountAsUsed(Size);
  end;
  SettleAndUnlock;
end;

function AllocateBlock(Capacity: PtrUInt): Pointer;
var
  Size: PtrUInt;
  IsNew: Boolean;
begin
  if IsSmall(Capacity) then
    Exit(PopSmallBlock(Capacity));
  if Capacity > ListedLimit - WordSize then
    Exit(AllocateUnlisted(Capacity, IsNew));
  Size := SizeFor(Capacity);
  Result := PopBlock(ClassOf(Size), Size);
end;

{ The pages of a new arena are zero, and are left untouched, but for where the hole kept its links and its size. }
function AllocateZeroedBlock(Capacity: PtrUInt): Pointer;
var
  IsNew: Boolean = False;
begin
  if Capacity > ListedLimit then
    Result := AllocateUnlisted(Capacity, IsNew)
  else
    Result := AllocateBlock(Capacity);
  if Result = nil then
    Exit;
  if IsNew then
  begin
    rtClear(Result, SizeOf(THole));
    PPtrUInt(Result + BlockCapacity(Result))[-1] := 0;
  end
  else
    rtClear(Result, BlockCapacity(Result));
end;

{ Gives a block whose byte at Offset, a multiple of the granule, is aligned to a greater power of two. }
function AllocateAlignedBlock(Capacity, Alignment, Offset: PtrUInt): Pointer;
var
  Size, Before: PtrUInt;
  Hole: Pointer;
  IsNew: Boolean;
begin
  if (Alignment > LargestRequest) or (Capacity > PtrUInt(LargestRequest - Alignment)) then
    Exit(nil);
  Size := SizeFor(Capacity);
  if Size <= ListedLimit then
  begin
    Result := Heap.FreeBlocks[ClassOf(Size)];
    if (Result <> nil) and ((PtrUInt(Result) + Offset) and (Alignment - 1) = 0) then
      Exit(PopBlock(ClassOf(Size), Size));
  end;
  Lock(HeapLock);
  Hole := ObtainHole(Size + Alignment - Granule, IsNew);
  Result := Hole;
  if Hole <> nil then
  begin
    Before := RoundUp(PtrUInt(Hole) + Offset, Alignment) - Offset - PtrUInt(Hole);
    Carve(Hole, Before + Size);
    Inc(Result, Before);
    HeaderOf(Result)^ := Size;
    if Before <> 0 then
      Vacate(Hole, Before);
    CountAsUsed(Size);
  end;
  SettleAndUnlock;
end;

procedure FreeBlock(P: Pointer);
var
  Size: PtrUInt;
begin
  Size := HeaderOf(P)^ and not FollowsHole;
  if (Size = 0) or (Size mod Granule <> 0) or (Size > BytesMapped) or (P = Heap.FreeBlocks[SpareClass]) then
    RuntimeError(ErrorInvalidPointer);
  if Size <= ListedLimit then
    PushBlock(P, ClassOf(Size), Size)
  else if (Heap.FreeBlocks[SpareClass] = nil) and (SizeInt(Size) <= Heap.Margin) then
    PushBlock(P, SpareClass, Size)
  else
  begin
    Lock(HeapLock);
    CountAsUsed(-SizeInt(Size));
    Vacate(P, Size);
    SettleAndUnlock;
  end;
end;

{ Whether a block holds Capacity bytes without wasting nearly half of its own. }
function Suits(Available, Capacity: PtrUInt): Boolean; inline;
begin
  Result := (Capacity <= Available) and (Capacity + 4 * Granule >= Available div 2 + Available div 16);
end;

{ A block that outgrows its place gains at least half, so that growing in small steps takes linear time. }
function WithRoomToGrow(Available, Capacity: PtrUInt): PtrUInt;
begin
  Result := Available + Available div 2;
  if (Capacity <= Available) or (Capacity > Result) or (Result > LargestRequest) then
    Result := Capacity;
end;

{ The kernel moves the pages of a very large block without copying them. }
function RemapBlock(P: Pointer; Capacity: PtrUInt): Pointer;
const
  LeastWorthIt = 1024 * 1024;
var
  OldSize: SizeInt;
begin
  OldSize := BlockSize(P);
  if (OldSize < LeastWorthIt) or (Capacity < LeastArena) or (Capacity > LargestRequest) or not FillsArena(P) then
    Exit(nil);
  Lock(HeapLock);
  Result := RemapArena(P, SizeFor(Capacity));
  if Result <> nil then
    CountAsUsed(SizeInt(BlockSize(Result)) - OldSize);
  SettleAndUnlock;
end;

function MoveBlockTo(P: Pointer; Capacity: PtrUInt): Pointer;
begin
  Result := RemapBlock(P, Capacity);
  if Result <> nil then
    Exit;
  Result := AllocateBlock(Capacity);
  if Result = nil then
    Exit;
  rtMove(Result, P, Smaller(BlockCapacity(P), Capacity));
  FreeBlock(P);
end;

{ A failure leaves the block alone, and shrinking never fails. }
function ResizeBlock(P: Pointer; Capacity: PtrUInt): Pointer;
var
  Available: PtrUInt;
begin
  Available := BlockCapacity(P);
  if Suits(Available, Capacity) then
    Exit(P);
  Result := MoveBlockTo(P, WithRoomToGrow(Available, Capacity));
  if (Result = nil) and (Capacity <= Available) then
    Result := P
  else if Result = nil then
    Result := MoveBlockTo(P, Capacity);
end;

procedure RetireHeap;
begin
  Lock(HeapLock);
  Inc(RetiredBytesUsed, BytesUsed);
  VacateLists;
  SettleAndUnlock;
end;

procedure ReturnFreeMemory;
begin
  Lock(HeapLock);
  VacateLists;
  CleanDownTo(0);
  SettleAndUnlock;
end;

{ By this thread and by those that have ended. }
function BytesInUse: PtrUInt;
begin
  Result := Larger(BytesUsed + RetiredBytesUsed, 0);
end;
