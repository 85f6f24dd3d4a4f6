{ The checked heap: each block has a tag before it, and the tags of the live blocks form a list. }

const
  LiveMark = $4C495645;
  FreedMark = $44454144;
  { A freed block is held back for a while. Handed out at once, it would hide a second free. }
  HeldBlocks = 1024;
  HeldBytes = 4 * 1024 * 1024;

type
  PBlockTag = ^TBlockTag;
  TBlockTag = record
    Older, Newer: PBlockTag;
{$ifdef PXX_DEBUG}
    Callers: array[0..15] of CodePointer;  { up to a nil }
{$endif}
    Asked, Mark: PtrUInt;
  end;

var
  OldestTag, NewestTag: PBlockTag;
  Held: array[0..HeldBlocks - 1] of PBlockTag;
  FirstHeld, HeldCount: LongInt;
  BytesHeld: PtrUInt;
  TagsLock: TLock;
  { Unit heaptrc sets these. }
  WantsReport: Boolean = True; public name 'pxx.heapcheck.report';
  LeakIsError: Boolean; public name 'pxx.heapcheck.halt';
  ReportHandle: THandle = StdErrorHandle; public name 'pxx.heapcheck.handle';

procedure ReportToFile(const Name: ShortString); [public, alias: 'pxx.heapcheck.tofile'];
var
  Path: ShortString;
begin
  Path := Name + #0;
  ReportHandle := OsOpen(@Path[1], OpenToAppend);
  if IOResult <> 0 then
    ReportHandle := OsOpen(@Path[1], CreateToWrite);
  if IOResult <> 0 then
    ReportHandle := StdErrorHandle;
end;

procedure ReportHeap(const Message: ShortString);
var
  Line: ShortString;
begin
  Line := 'heap: ' + Message + LineEnding;
  OsWrite(ReportHandle, @Line[1], Length(Line));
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
{$ifdef PXX_DEBUG}
  Tag^.Callers[CaptureBacktrace(0, High(Tag^.Callers), @Tag^.Callers[0])] := nil;
{$endif}
  Lock(TagsLock);
  Tag^.Older := NewestTag;
  Tag^.Newer := nil;
  if NewestTag = nil then
    OldestTag := Tag
  else
    NewestTag^.Newer := Tag;
  NewestTag := Tag;
  Unlock(TagsLock);
  Result := Tag + 1;
end;

function WithTag(Capacity: PtrUInt): PtrUInt;
begin
  Result := Capacity;
  if Capacity <= LargestRequest then
    Inc(Result, SizeOf(TBlockTag));
end;

procedure ReleaseOldestHeld;
begin
  Dec(BytesHeld, BlockSize(Held[FirstHeld]));
  CountAsUsed(BlockSize(Held[FirstHeld]));
  FreeBlock(Held[FirstHeld]);
  FirstHeld := (FirstHeld + 1) mod HeldBlocks;
  Dec(HeldCount);
end;

{ Says whether any block was held. }
function ReleaseAllHeld: Boolean;
begin
  Lock(TagsLock);
  Result := HeldCount > 0;
  while HeldCount > 0 do
    ReleaseOldestHeld;
  Unlock(TagsLock);
end;

function HeapAllocate(Capacity: PtrUInt): Pointer;
begin
  repeat
    Result := TagBlock(AllocateBlock(WithTag(Capacity)), Capacity);
  until (Result <> nil) or not ReleaseAllHeld;
end;

function HeapAllocateZeroed(Capacity: PtrUInt): Pointer;
begin
  repeat
    Result := TagBlock(AllocateZeroedBlock(WithTag(Capacity)), Capacity);
  until (Result <> nil) or not ReleaseAllHeld;
end;

function HeapAllocateAligned(Capacity, Alignment: PtrUInt): Pointer;
begin
  repeat
    Result := TagBlock(AllocateAlignedBlock(WithTag(Capacity), Alignment, SizeOf(TBlockTag)), Capacity);
  until (Result <> nil) or not ReleaseAllHeld;
end;

function HeapCapacity(P: Pointer): PtrUInt;
begin
  Result := LiveTag(P)^.Asked;
end;

procedure Hold(Tag: PBlockTag);
begin
  while (HeldCount = HeldBlocks) or (BytesHeld > HeldBytes) do
    ReleaseOldestHeld;
  Held[(FirstHeld + HeldCount) mod HeldBlocks] := Tag;
  Inc(HeldCount);
  Inc(BytesHeld, BlockSize(Tag));
  CountAsUsed(-SizeInt(BlockSize(Tag)));
end;

procedure HeapFree(P: Pointer);
var
  Tag: PBlockTag;
begin
  Tag := LiveTag(P);
  Tag^.Mark := FreedMark;
  Lock(TagsLock);
  if Tag = OldestTag then
    OldestTag := Tag^.Newer
  else
    Tag^.Older^.Newer := Tag^.Newer;
  if Tag = NewestTag then
    NewestTag := Tag^.Older
  else
    Tag^.Newer^.Older := Tag^.Older;
  Hold(Tag);
  Unlock(TagsLock);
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
    Result := HeapAllocate(Capacity);
  if Result = nil then
    Exit;
  rtMove(Result, P, Smaller(Tag^.Asked, Capacity));
  HeapFree(P);
end;

{$ifdef PXX_DEBUG}
procedure ListCallers(Caller: PCodePointer);
begin
  while Caller^ <> nil do
  begin
    if LineAt(Caller^).Line <> 0 then
      ReportHeap(SysBacktraceStr(Caller^));
    Inc(Caller);
  end;
end;
{$endif}

procedure ListBlocks; [public, alias: 'pxx.heapcheck.dump'];
var
  Tag: PBlockTag;
  Size: ShortString;
begin
  Lock(TagsLock);
  Tag := OldestTag;
  while Tag <> nil do
  begin
    Str(Tag^.Asked, Size);
    ReportHeap('leaked block of ' + Size + ' bytes');
{$ifdef PXX_DEBUG}
    ListCallers(@Tag^.Callers[0]);
{$endif}
    Tag := Tag^.Newer;
  end;
  Unlock(TagsLock);
end;

procedure ReportLeaks;
begin
  if WantsReport then
    ListBlocks;
  if LeakIsError and (OldestTag <> nil) then
    ExitCode := ErrorOutOfMemory;
end;
