{ How the threads' heaps share blocks.

  A block goes to the lists of the thread that frees it, whichever allocated it, so neither step takes a lock.
  A thread that has gathered too much, or ends, hands its lists to a common pool, which the others draw on. }

type
  PLeftover = ^TLeftover;
  TLeftover = record
    Next: PLeftover;
    Limit: PByte;
  end;

var
  PoolLock: TLock;
  Pool: TFreeLists;
  Leftovers: PLeftover;  { of the arenas of threads that have ended }
  RetiredBytesUsed: SizeInt;

procedure GiveToPool;
var
  H: PHeap;
  SizeClass: SizeInt;
  Last: PPointer;
begin
  H := @Heap;
  H^.BytesListed := 0;
  if not IsMultiThread then
    Exit;
  for SizeClass := 0 to LastClass do
    if H^.FreeBlocks[SizeClass] <> nil then
    begin
      Last := H^.FreeBlocks[SizeClass];
      while Last^ <> nil do
        Last := Last^;
      Lock(PoolLock);
      Last^ := Pool[SizeClass];
      Pool[SizeClass] := H^.FreeBlocks[SizeClass];
      Unlock(PoolLock);
      H^.FreeBlocks[SizeClass] := nil;
    end;
end;

{ Fills an empty list, if the pool has such blocks. }
function TakeFromPool(SizeClass, Size: PtrUInt): Boolean;
const
  Batch = 32 * 1024;
var
  Last: PPointer;
  Taken: PtrUInt;
begin
  if Pool[SizeClass] = nil then
    Exit(False);
  Lock(PoolLock);
  Last := Pool[SizeClass];
  Result := Last <> nil;
  if Result then
  begin
    Heap.FreeBlocks[SizeClass] := Last;
    Taken := Size;
    while (Taken < Batch) and (Last^ <> nil) do
    begin
      Last := Last^;
      Inc(Taken, Size);
    end;
    Pool[SizeClass] := Last^;
    Last^ := nil;
    Inc(Heap.BytesListed, Taken);
  end;
  Unlock(PoolLock);
end;

function TakeLeftover: Boolean;
begin
  Lock(PoolLock);
  Result := Leftovers <> nil;
  if Result then
  begin
    Heap.ArenaNext := PByte(Leftovers);
    Heap.ArenaEnd := Leftovers^.Limit;
    Leftovers := Leftovers^.Next;
    rtClear(Heap.ArenaNext, SizeOf(TLeftover));
  end;
  Unlock(PoolLock);
end;

procedure RetireHeap;
var
  Spare: Pointer;
begin
  GiveToPool;
  for Spare in Heap.SpareBlocks do
    if Spare <> nil then
      UnmapBlock(Spare);
  AtomicAdd(RetiredBytesUsed, Heap.BytesUsed);
  if Heap.ArenaEnd - Heap.ArenaNext >= SmallLimit then
  begin
    Lock(PoolLock);
    PLeftover(Heap.ArenaNext)^.Next := Leftovers;
    PLeftover(Heap.ArenaNext)^.Limit := Heap.ArenaEnd;
    Leftovers := PLeftover(Heap.ArenaNext);
    Unlock(PoolLock);
  end;
end;

{ By this thread and by those that have ended. }
function BytesInUse: PtrUInt;
begin
  Result := Larger(Heap.BytesUsed + RetiredBytesUsed, 0);
end;
