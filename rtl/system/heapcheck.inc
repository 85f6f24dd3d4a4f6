{ The checked heap: each block has a tag before it, and the tags of the live blocks form a list. }

const
  LiveMark = $4C495645;
  FreedMark = $44454144;
  { A freed block is held back for a while. Handed out at once, it would hide a second free. }
  HeldBlocks = 1024;
  HeldBytes = 32 * 1024 * 1024;

type
  PBlockTag = ^TBlockTag;
  TBlockTag = record
    Older, Newer: PBlockTag;
    Asked, Mark: PtrUInt;
  end;

var
  OldestTag, NewestTag: PBlockTag;
  Held: array[0..HeldBlocks - 1] of PBlockTag;
  FirstHeld, HeldCount: LongInt;
  BytesHeld: PtrUInt;

procedure ReportHeap(const Message: ShortString);
var
  Line: ShortString;
begin
  Line := 'heap: ' + Message + LineEnding;
  OsWrite(StdErrorHandle, @Line[1], Length(Line));
end;

function LiveTag(P: Pointer): PBlockTag;
begin
  Result := PBlockTag(P) - 1;
  if Result^.Mark = FreedMark then
  begin
    SysFlushStdIO;
    ReportHeap('block freed twice');
    OsExit(ErrorInvalidPointer);
  end;
  if Result^.Mark <> LiveMark then
    RuntimeError(ErrorInvalidPointer);
end;

function TagBlock(Tag: PBlockTag; Asked: PtrUInt): Pointer;
begin
  if Tag = nil then
    Exit(nil);
  Tag^.Asked := Asked;
  Tag^.Mark := LiveMark;
  Tag^.Older := NewestTag;
  Tag^.Newer := nil;
  if NewestTag = nil then
    OldestTag := Tag
  else
    NewestTag^.Newer := Tag;
  NewestTag := Tag;
  Result := Tag + 1;
end;

function WithTag(Capacity: PtrUInt): PtrUInt;
begin
  Result := Capacity;
  if Capacity <= LargestRequest then
    Inc(Result, SizeOf(TBlockTag));
end;

function HeapAllocate(Capacity: PtrUInt): Pointer;
begin
  Result := TagBlock(AllocateBlock(WithTag(Capacity)), Capacity);
end;

function HeapAllocateZeroed(Capacity: PtrUInt): Pointer;
begin
  Result := TagBlock(AllocateZeroedBlock(WithTag(Capacity)), Capacity);
end;

function HeapCapacity(P: Pointer): PtrUInt;
begin
  Result := LiveTag(P)^.Asked;
end;

procedure Hold(Tag: PBlockTag);
begin
  while (HeldCount = HeldBlocks) or (BytesHeld > HeldBytes) do
  begin
    Dec(BytesHeld, BlockSize(Held[FirstHeld]));
    Inc(BytesUsed, BlockSize(Held[FirstHeld]));
    FreeBlock(Held[FirstHeld]);
    FirstHeld := (FirstHeld + 1) mod HeldBlocks;
    Dec(HeldCount);
  end;
  Held[(FirstHeld + HeldCount) mod HeldBlocks] := Tag;
  Inc(HeldCount);
  Inc(BytesHeld, BlockSize(Tag));
  Dec(BytesUsed, BlockSize(Tag));
end;

procedure HeapFree(P: Pointer);
var
  Tag: PBlockTag;
begin
  Tag := LiveTag(P);
  Tag^.Mark := FreedMark;
  if Tag = OldestTag then
    OldestTag := Tag^.Newer
  else
    Tag^.Older^.Newer := Tag^.Newer;
  if Tag = NewestTag then
    NewestTag := Tag^.Older
  else
    Tag^.Newer^.Older := Tag^.Older;
  Hold(Tag);
end;

function HeapResize(P: Pointer; Capacity: PtrUInt): Pointer;
var
  Tag: PBlockTag;
begin
  Tag := LiveTag(P);
  if Suits(BlockCapacity(Tag), WithTag(Capacity)) then
  begin
    Tag^.Asked := Capacity;
    Exit(P);
  end;
  Result := TagBlock(AllocateBlock(WithRoomToGrow(BlockCapacity(Tag), WithTag(Capacity))), Capacity);
  if Result = nil then
    Exit;
  rtMove(Result, P, Smaller(Tag^.Asked, Capacity));
  HeapFree(P);
end;

procedure ReportLeaks;
var
  Tag: PBlockTag;
  Size: ShortString;
begin
  Tag := OldestTag;
  while Tag <> nil do
  begin
    Str(Tag^.Asked, Size);
    ReportHeap('leaked block of ' + Size + ' bytes');
    Tag := Tag^.Newer;
  end;
end;
