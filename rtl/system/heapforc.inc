{ The heap as the C library and unit CMem see it. A block is aligned to 16 bytes, and a failure gives nil. }

function AllocateForC(Size: PtrUInt): Pointer; [public, alias: '__pxx_allocate'];
begin
  Result := HeapAllocate(Size);
end;

function AllocateZeroedForC(Size: PtrUInt): Pointer; [public, alias: '__pxx_allocate_zeroed'];
begin
  Result := HeapAllocateZeroed(Size);
end;

function AllocateAlignedForC(Size, Alignment: PtrUInt): Pointer; [public, alias: '__pxx_allocate_aligned'];
begin
  if Alignment <= Granule then
    Exit(HeapAllocate(Size));
  Result := HeapAllocateAligned(Size, Alignment);
end;

procedure FreeForC(P: Pointer); [public, alias: '__pxx_free'];
begin
  if HasShortcut and (P <> nil) and IsSmall(BlockCapacity(P)) then
    PushSmallBlock(P)
  else if P <> nil then
    HeapFree(P);
end;

function ResizeForC(P: Pointer; Size: PtrUInt): Pointer; [public, alias: '__pxx_resize'];
begin
  if P = nil then
    Exit(AllocateForC(Size));
  if Size <> 0 then
    Exit(HeapResize(P, Size));
  FreeForC(P);
  Result := nil;
end;

function SizeForC(P: Pointer): PtrUInt; [public, alias: '__pxx_block_size'];
begin
  Result := HeapCapacity(P);
end;
