{ The heap and its collector: conservative, mark and sweep, never moving.

  One reservation is cut into pages. A page holds blocks of one size, or is part of one large block. Any word that
  points into a block keeps it, and blocks without pointers are not scanned. There is one thread. }

const
  GoPageShift = 16;
  GoPageSize = 1 shl GoPageShift;
  GoGrain = 16;
  GoGrainsInPage = GoPageSize div GoGrain;
  GoLargestSmall = GoPageSize div 8;
  { The heap may grow by this much, or by its live size, between collections. Tests make it small. }
  GoLeastGrowth = {$ifdef gopas_collect_often} GoPageSize {$else} 128 shl 20 {$endif};

type
  GoPage = record
    BlockSize: PtrUInt; { 0 if the page is free }
    First: PtrUInt; { the page on which its blocks start }
    HasPointers: Boolean;
  end;

var
  GoHeap: PByte;
  GoMarks: PBoolean; { one for each grain }
  GoPages: ^GoPage;
  GoPageLimit: PtrUInt = {$ifdef cpu64} 1 shl 18 {$else} 1 shl 14 {$endif};
  GoPageCount, GoFirstFree: PtrUInt;
  GoFreeBlocks: array[Boolean, 0..GoLargestSmall div GoGrain] of Pointer;
  GoAllowance: Int64 = GoLeastGrowth;
  GoPending: PLongWord; { the first grains of the blocks that are marked and not yet scanned }
  GoPendingCount: PtrUInt;
  GoStackBase: PByte;

procedure GoMarkGlobals; forward;

procedure GoOutOfMemory;
const
  Message: PChar = 'fatal error: out of memory'#10;
begin
  FpWrite(2, Message, StrLen(Message));
  Halt(2);
end;

{ Reserves as many pages as the limits on the process allow, and room for the collector's tables. }
procedure GoStartHeap(StackBase: Pointer);
const
  NoReserve = $4000;
  Cost = GoPageSize + GoGrainsInPage * (SizeOf(GoMarks^) + SizeOf(GoPending^)) + SizeOf(GoPage);
begin
  GoStackBase := StackBase;
  repeat
    GoHeap := FpMmap(nil, GoPageLimit * Cost, PROT_READ or PROT_WRITE, MAP_PRIVATE or MAP_ANONYMOUS or NoReserve, -1, 0);
    if GoHeap <> Pointer(-1) then Break;
    GoPageLimit := GoPageLimit div 2;
    if GoPageLimit = 0 then GoOutOfMemory;
  until False;
  GoMarks := Pointer(GoHeap + GoPageLimit * GoPageSize);
  GoPending := Pointer(GoMarks + GoPageLimit * GoGrainsInPage);
  GoPages := Pointer(GoPending + GoPageLimit * GoGrainsInPage);
end;

procedure GoMarkRange(Start: Pointer; Size: PtrUInt);
var
  I: PtrInt;
  Offset, Base: PtrUInt;
  Page: ^GoPage;
begin
  for I := 0 to PtrInt(Size div SizeOf(PtrUInt)) - 1 do begin
    Offset := PPtrUInt(Start)[I] - PtrUInt(GoHeap);
    if Offset shr GoPageShift >= GoPageCount then Continue;
    Page := @GoPages[Offset shr GoPageShift];
    if Page^.BlockSize = 0 then Continue;
    Base := Page^.First shl GoPageShift;
    if Page^.BlockSize <= GoLargestSmall then begin
      Base := Offset - LongWord(Offset - Base) mod LongWord(Page^.BlockSize);
      if Base and (GoPageSize - 1) + Page^.BlockSize > GoPageSize then Continue;
    end;
    if GoMarks[Base div GoGrain] then Continue;
    GoMarks[Base div GoGrain] := True;
    if Page^.HasPointers then begin
      GoPending[GoPendingCount] := Base div GoGrain;
      Inc(GoPendingCount);
    end;
  end;
end;

{ Lists the unmarked blocks of a page, lowest first. A link has its bits inverted, so that it keeps nothing alive. }
procedure GoListFreeBlocks(Index: PtrUInt);
var
  Size, Offset: PtrUInt;
  List: PPointer;
begin
  Size := GoPages[Index].BlockSize;
  List := @GoFreeBlocks[GoPages[Index].HasPointers, Size div GoGrain];
  Offset := Index shl GoPageShift + GoPageSize div Size * Size;
  repeat
    Dec(Offset, Size);
    if not GoMarks[Offset div GoGrain] then begin
      PPtrUInt(GoHeap + Offset)^ := not PtrUInt(List^);
      List^ := GoHeap + Offset;
    end;
  until Offset = Index shl GoPageShift;
end;

{ Gives the number of bytes that stay in use on a page. }
function GoSweepPage(Index: PtrUInt): PtrUInt;
var
  Size, Grain: PtrUInt;
begin
  Size := GoPages[Index].BlockSize;
  Result := 0;
  if Size > GoLargestSmall then begin
    if GoMarks[GoPages[Index].First * GoGrainsInPage] then Result := GoPageSize;
  end else begin
    Grain := 0;
    while Grain < GoGrainsInPage do begin
      if GoMarks[Index * GoGrainsInPage + Grain] then Inc(Result, Size);
      Inc(Grain, Size div GoGrain);
    end;
    if Result > 0 then GoListFreeBlocks(Index);
  end;
  if Result = 0 then GoPages[Index].BlockSize := 0;
end;

procedure GoCollect;
var
  Registers: jmp_buf;
  Offset: PtrUInt;
  Index: PtrInt;
  Live: Int64;
begin
  SetJmp(Registers);
  GoMarkRange(@Registers, GoStackBase - PByte(@Registers));
  GoMarkGlobals;
  while GoPendingCount > 0 do begin
    Dec(GoPendingCount);
    Offset := PtrUInt(GoPending[GoPendingCount]) * GoGrain;
    GoMarkRange(GoHeap + Offset, GoPages[Offset shr GoPageShift].BlockSize);
  end;
  FillChar(GoFreeBlocks, SizeOf(GoFreeBlocks), 0);
  Live := 0;
  for Index := PtrInt(GoPageCount) - 1 downto 0 do
    if GoPages[Index].BlockSize <> 0 then Inc(Live, GoSweepPage(Index));
  FillChar(GoMarks^, GoPageCount * GoGrainsInPage, 0);
  GoFirstFree := 0;
  GoAllowance := {$ifdef gopas_collect_often} GoLeastGrowth {$else} GoMax(GoLeastGrowth, Live) {$endif};
end;

{ Takes the first run of free pages that holds a block of this size. }
function GoTakePages(Size: PtrUInt; HasPointers: Boolean): PtrUInt;
var
  Count, Index: PtrUInt;
begin
  Count := (Size + GoPageSize - 1) shr GoPageShift;
  while (GoFirstFree < GoPageCount) and (GoPages[GoFirstFree].BlockSize <> 0) do Inc(GoFirstFree);
  Result := GoFirstFree;
  Index := Result;
  while (Index < GoPageCount) and (Index - Result < Count) do begin
    if GoPages[Index].BlockSize <> 0 then Result := Index + 1;
    Inc(Index);
  end;
  if Result + Count > GoPageLimit then GoOutOfMemory;
  GoPageCount := GoMax(GoPageCount, Result + Count);
  for Index := Result to Result + Count - 1 do begin
    GoPages[Index].BlockSize := Size;
    GoPages[Index].First := Result;
    GoPages[Index].HasPointers := HasPointers;
  end;
  Dec(GoAllowance, Count shl GoPageShift);
end;

{ Above this size, blocks come in eight sizes for each doubling. }
function GoBlockSize(Size: PtrUInt): PtrUInt; inline;
const
  EveryGrain = 256;
var
  Step: PtrUInt;
begin
  Step := GoGrain;
  if Size > EveryGrain then Step := PtrUInt(1) shl (BsrQWord(Size) - 3);
  Result := (Size + Step - 1) and not (Step - 1);
end;

function GoNewLarge(Size: PtrUInt; HasPointers: Boolean): Pointer;
begin
  if GoAllowance <= 0 then GoCollect;
  Result := GoHeap + GoTakePages(Size, HasPointers) shl GoPageShift;
  FillChar(Result^, Size, 0);
end;

procedure GoRefill(Size: PtrUInt; HasPointers: Boolean);
begin
  if GoAllowance <= 0 then GoCollect;
  if GoFreeBlocks[HasPointers, Size div GoGrain] = nil then GoListFreeBlocks(GoTakePages(Size, HasPointers));
end;

{ Gives a block of zeros. The size is above 0. }
function GoNew(Size: PtrUInt; HasPointers: Boolean): Pointer;
var
  List: PPointer;
  Grain: PQWord;
begin
  Size := GoBlockSize(Size);
  if Size > GoLargestSmall then Exit(GoNewLarge(Size, HasPointers));
  List := @GoFreeBlocks[HasPointers, Size div GoGrain];
  if List^ = nil then GoRefill(Size, HasPointers);
  Result := List^;
  List^ := Pointer(not PPtrUInt(Result)^);
  Grain := Result;
  repeat
    Grain[0] := 0;
    Grain[1] := 0;
    Inc(Grain, 2);
    Dec(Size, GoGrain);
  until Size = 0;
end;
