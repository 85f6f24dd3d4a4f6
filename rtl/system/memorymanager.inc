{ The public face of the heap, which a program may replace. }

{$ifdef PXX_HEAPCHECK}
const
  HasShortcut = False;
{$else}
const
  HasShortcut = True;  { from rtAllocate and rtFree straight to the lists of small blocks }

function HeapAllocate(Capacity: PtrUInt): Pointer; inline;
begin
  Result := AllocateBlock(Capacity);
end;

function HeapAllocateZeroed(Capacity: PtrUInt): Pointer; inline;
begin
  Result := AllocateZeroedBlock(Capacity);
end;

function HeapAllocateAligned(Capacity, Alignment: PtrUInt): Pointer; inline;
begin
  Result := AllocateAlignedBlock(Capacity, Alignment, 0);
end;

function HeapCapacity(P: Pointer): PtrUInt; inline;
begin
  Result := BlockCapacity(P);
end;

function HeapResize(P: Pointer; Capacity: PtrUInt): Pointer; inline;
begin
  Result := ResizeBlock(P, Capacity);
end;

procedure HeapFree(P: Pointer); inline;
begin
  FreeBlock(P);
end;
{$endif}

var
  HeapReplaced: Boolean;
  Replacement: TMemoryManager;

function Granted(Block: Pointer): Pointer; inline;
begin
  if (Block = nil) and not ReturnNilIfGrowHeapFails then
    RuntimeError(ErrorOutOfMemory);
  Result := Block;
end;

function SysGetMem(Size: PtrUInt): Pointer;
begin
  Result := Granted(HeapAllocate(Size));
end;

function SysAllocMem(Size: PtrUInt): Pointer;
begin
  Result := Granted(HeapAllocateZeroed(Size));
end;

function SysMemSize(P: Pointer): PtrUInt;
begin
  Result := HeapCapacity(P);
end;

function SysFreeMem(P: Pointer): PtrUInt;
begin
  if P = nil then
    Exit(0);
  Result := HeapCapacity(P);
  HeapFree(P);
end;

function SysFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := SysFreeMem(P);
end;

function SysReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if Size = 0 then
  begin
    SysFreeMem(P);
    P := nil;
    Exit(nil);
  end;
  if P = nil then
    Result := SysGetMem(Size)
  else
    Result := Granted(HeapResize(P, Size));
  if Result <> nil then
    P := Result;
end;

function SysGetFPCHeapStatus: TFPCHeapStatus;
begin
  Heap.MostBytesUsed := Larger(Heap.MostBytesUsed, BytesUsed);
  Result.MaxHeapSize := MostBytesMapped;
  Result.MaxHeapUsed := Larger(Heap.MostBytesUsed, BytesInUse);
  Result.CurrHeapSize := BytesMapped;
  Result.CurrHeapUsed := BytesInUse;
  Result.CurrHeapFree := BytesMapped - BytesInUse;
end;

function SysGetHeapStatus: THeapStatus;
begin
  rtClear(@Result, SizeOf(Result));
  Result.TotalAddrSpace := BytesMapped;
  Result.TotalAllocated := BytesInUse;
  Result.TotalFree := BytesMapped - BytesInUse;
end;

procedure GetMemoryManager(var Manager: TMemoryManager);
const
  BuiltIn: TMemoryManager = (NeedLock: False; GetMem: @SysGetMem; FreeMem: @SysFreeMem;
    FreeMemSize: @SysFreeMemSize; AllocMem: @SysAllocMem; ReallocMem: @SysReallocMem; MemSize: @SysMemSize;
    InitThread: nil; DoneThread: nil; RelocateHeap: nil;
    GetHeapStatus: @SysGetHeapStatus; GetFPCHeapStatus: @SysGetFPCHeapStatus);
begin
  if HeapReplaced then
    Manager := Replacement
  else
    Manager := BuiltIn;
end;

procedure SetMemoryManager(const Manager: TMemoryManager);
var
  BuiltIn: TMemoryManager;
begin
  Replacement := Manager;
  HeapReplaced := False;
  GetMemoryManager(BuiltIn);
  HeapReplaced := CompareByte(Replacement.GetMem, BuiltIn.GetMem, SizeOf(TMemoryManager) - WordSize) <> 0;
end;

function IsMemoryManagerSet: Boolean;
begin
  Result := HeapReplaced;
end;

function AllocateSlowly(Size: PtrUInt): Pointer;
begin
  if HeapReplaced then
    Result := Replacement.GetMem(Size)
  else
    Result := SysGetMem(Size);
end;

function rtAllocate(Size: SizeInt): Pointer; inline;
begin
  if HasShortcut and not HeapReplaced and HasSmallBlock(PtrUInt(Size)) then
    Result := PopSmallBlock(PtrUInt(Size))
  else
    Result := AllocateSlowly(PtrUInt(Size));
end;

procedure FreeSlowly(P: Pointer);
begin
  if HeapReplaced then
    Replacement.FreeMem(P)
  else if P <> nil then
    HeapFree(P);
end;

procedure rtFree(P: Pointer); inline;
begin
  if HasShortcut and (P <> nil) and not HeapReplaced and IsSmall(BlockCapacity(P)) then
    PushSmallBlock(P)
  else
    FreeSlowly(P);
end;

function GetMem(Size: PtrUInt): Pointer;
begin
  Result := rtAllocate(SizeInt(Size));
end;

procedure GetMem(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function GetMemory(Size: PtrUInt): Pointer; cdecl;
begin
  Result := GetMem(Size);
end;

procedure GetMemory(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  if HeapReplaced then
    Result := Replacement.AllocMem(Size)
  else
    Result := SysAllocMem(Size);
end;

function FreeMem(P: Pointer): PtrUInt;
begin
  if HeapReplaced then
    Exit(Replacement.FreeMem(P));
  if P = nil then
    Exit(0);
  Result := HeapCapacity(P);
  rtFree(P);
end;

procedure FreeMem(P: Pointer; Size: PtrUInt);
begin
  if HeapReplaced then
    Replacement.FreeMemSize(P, Size)
  else
    rtFree(P);
end;

function FreeMemory(P: Pointer): PtrUInt; cdecl;
begin
  Result := FreeMem(P);
end;

procedure FreeMemory(P: Pointer; Size: PtrUInt);
begin
  FreeMem(P, Size);
end;

function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if HeapReplaced then
    Result := Replacement.ReallocMem(P, Size)
  else
    Result := SysReallocMem(P, Size);
end;

function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer; cdecl;
begin
  Result := ReallocMem(P, Size);
end;

function MemSize(P: Pointer): PtrUInt;
begin
  if HeapReplaced then
    Result := Replacement.MemSize(P)
  else
    Result := HeapCapacity(P);
end;

function GetHeapStatus: THeapStatus;
begin
  if HeapReplaced then
    Result := Replacement.GetHeapStatus()
  else
    Result := SysGetHeapStatus;
end;

function GetFPCHeapStatus: TFPCHeapStatus;
begin
  if HeapReplaced then
    Result := Replacement.GetFPCHeapStatus()
  else
    Result := SysGetFPCHeapStatus;
end;

{ For strings, arrays and objects, which have no way to report a nil. }
function Required(Block: Pointer): Pointer; inline;
begin
  if Block = nil then
    RuntimeError(ErrorOutOfMemory);
  Result := Block;
end;
