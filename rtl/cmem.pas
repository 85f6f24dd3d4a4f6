{ Makes Pascal use C's heap. In a static program the two are one already; in a dynamic one this installs glibc's. }
unit cmem;
{$mode objfpc}

interface

const
  LibName = 'c';

function Malloc(Size: PtrUInt): Pointer; cdecl;
function CAlloc(UnitSize, UnitCount: PtrUInt): Pointer; cdecl;
function ReAlloc(P: Pointer; Size: PtrUInt): Pointer; cdecl;
procedure Free(P: Pointer); cdecl;

implementation

function IsHosted: Boolean; external name 'pxx.hosted';
function LibcCAlloc(UnitSize, UnitCount: PtrUInt): Pointer; external name 'pxx.libc.calloc';
function LibcReAlloc(P: Pointer; Size: PtrUInt): Pointer; external name 'pxx.libc.realloc';
procedure LibcFree(P: Pointer); external name 'pxx.libc.free';
function LibcSize(P: Pointer): PtrUInt; external name 'pxx.libc.malloc_usable_size';
function OwnReAlloc(P: Pointer; Size: PtrUInt): Pointer; external name '__pxx_resize';

function ReAlloc(P: Pointer; Size: PtrUInt): Pointer; cdecl;
begin
  if IsHosted then
    Result := LibcReAlloc(P, Size)
  else
    Result := OwnReAlloc(P, Size);
end;

function Malloc(Size: PtrUInt): Pointer; cdecl;
begin
  Result := ReAlloc(nil, Size);
end;

function CAlloc(UnitSize, UnitCount: PtrUInt): Pointer; cdecl;
begin
  if IsHosted then
    Exit(LibcCAlloc(UnitSize, UnitCount));
  if (UnitSize <> 0) and (UnitCount > High(PtrUInt) div UnitSize) then
    Exit(nil);
  Result := Malloc(UnitSize * UnitCount);
  if Result <> nil then
    FillChar(Result^, UnitSize * UnitCount, 0);
end;

procedure Free(P: Pointer); cdecl;
begin
  if IsHosted then
    LibcFree(P)
  else
    SysFreeMem(P);
end;

function CGetMem(Size: PtrUInt): Pointer;
begin
  Result := Malloc(Size);
end;

function CAllocMem(Size: PtrUInt): Pointer;
begin
  Result := CAlloc(Size, 1);
end;

function CMemSize(P: Pointer): PtrUInt;
begin
  Result := LibcSize(P);
end;

function CFreeMem(P: Pointer): PtrUInt;
begin
  Result := LibcSize(P);
  Free(P);
end;

function CFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := CFreeMem(P);
end;

function CReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  Result := ReAlloc(P, Size);
  if (Result <> nil) or (Size = 0) then
    P := Result;
end;

{ A block from before this point cannot go to glibc, and under -gh the checked heap stays. }
procedure Install;
var
  Manager: TMemoryManager;
begin
  GetMemoryManager(Manager);
  if not IsHosted or (GetFPCHeapStatus.CurrHeapUsed > 0) then
    Exit;
  Manager.GetMem := @CGetMem;
  Manager.AllocMem := @CAllocMem;
  Manager.FreeMem := @CFreeMem;
  Manager.FreeMemSize := @CFreeMemSize;
  Manager.ReallocMem := @CReAllocMem;
  Manager.MemSize := @CMemSize;
  SetMemoryManager(Manager);
end;

{$ifndef PXX_HEAPCHECK}
initialization
  Install;
{$endif}
end.
