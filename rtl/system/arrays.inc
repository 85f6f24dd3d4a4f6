{ Dynamic arrays, and runs of managed values. }

type
  PArrayHeader = ^TArrayHeader;
  TArrayHeader = record
    Count: SizeInt;
    High: SizeInt;
  end;

function MultiplyHigh(A, B: PtrUInt): PtrUInt; external name 'ir.mulhu';

procedure ApplyToItems(Operation: TValueOperation; P: Pointer; Size, Count: SizeInt);
var
  I: SizeInt;
begin
  if Assigned(Operation) then
    for I := 0 to Count - 1 do
      Operation(P + I * Size);
end;

procedure InitializeZeroedItems(P: Pointer; E: PElement; Count: SizeInt);
begin
  if E^.Lifetime <> nil then
    ApplyToItems(E^.Lifetime^.Initialize, P, E^.Size, Count);
end;

procedure rtInitializeItems(P: Pointer; E: PElement; Count: SizeInt);
begin
  rtClear(P, Count * E^.Size);
  InitializeZeroedItems(P, E, Count);
end;

procedure rtFinalizeItems(P: Pointer; E: PElement; Count: SizeInt);
begin
  if E^.Lifetime <> nil then
    ApplyToItems(E^.Lifetime^.Finalize, P, E^.Size, Count);
end;

{ If one fails, all are left empty, and Block, which may be nil, is freed. }
procedure RetainOrEmpty(P: Pointer; E: PElement; Count: SizeInt; Block: Pointer);
var
  Retained: SizeInt = 0;
begin
  try
    while Retained < Count do
    begin
      E^.Lifetime^.Retain(P + Retained * E^.Size);
      Inc(Retained);
    end;
  finally
    if Retained < Count then
    begin
      rtFinalizeItems(P, E, Retained);
      rtClear(P, Count * E^.Size);
      rtFree(Block);
    end;
  end;
end;

procedure rtRetainItems(P: Pointer; E: PElement; Count: SizeInt);
begin
  if (E^.Lifetime <> nil) and Assigned(E^.Lifetime^.Retain) then
    RetainOrEmpty(P, E, Count, nil);
end;

{ Dest holds no values yet. }
procedure CopyItems(Dest, Source: Pointer; E: PElement; Count: SizeInt);
begin
  rtMove(Dest, Source, Count * E^.Size);
  rtRetainItems(Dest, E, Count);
end;

function ArrayHeader(P: Pointer): PArrayHeader; inline;
begin
  Result := PArrayHeader(P) - 1;
end;

{ Makes a new array, whose first items are bitwise copies, their owner. }
procedure AdoptItems(P: Pointer; E: PElement; Count: SizeInt);
begin
  if (E^.Lifetime <> nil) and Assigned(E^.Lifetime^.Retain) then
    RetainOrEmpty(P, E, Count, ArrayHeader(P));
end;

function DynArraySize(A: Pointer): TDynArrayIndex;
begin
  if A = nil then
    Exit(0);
  Result := ArrayHeader(A)^.High + 1;
end;

function ArrayBytes(E: PElement; N: SizeInt): SizeInt;
begin
  Result := N * E^.Size;
  if (MultiplyHigh(N, E^.Size) <> 0) or (SizeUInt(Result) > LargestRequest) then
    RuntimeError(ErrorOutOfMemory);
  Inc(Result, SizeOf(TArrayHeader));
end;

function StartArray(Header: PArrayHeader; N: SizeInt): Pointer;
begin
  Required(Header);
  Header^.Count := 1;
  Header^.High := N - 1;
  Result := Header + 1;
end;

{ The items are left to the caller. }
function NewArray(E: PElement; N: SizeInt): Pointer;
begin
  if N <= 0 then
    Exit(nil);
  Result := StartArray(GetMem(ArrayBytes(E, N)), N);
end;

{ Resizes an array that is not shared, without regard to its items. }
procedure ResizeArray(var P: Pointer; E: PElement; N: SizeInt);
var
  Block: Pointer;
begin
  Block := ArrayHeader(P);
  P := StartArray(ReallocMem(Block, ArrayBytes(E, N)), N);
end;

procedure FreeArray(P: Pointer; E: PElement);
begin
  rtFinalizeItems(P, E, ArrayHeader(P)^.High + 1);
  rtFree(ArrayHeader(P));
end;

procedure rtArrayRetain(P: Pointer); inline;
begin
  if P <> nil then
    AddReference(ArrayHeader(P)^.Count);
end;

procedure rtArrayRelease(P: Pointer; E: PElement); inline;
begin
  if (P <> nil) and DropReference(ArrayHeader(P)^.Count) then
    FreeArray(P, E);
end;

procedure ReplaceArray(var P: Pointer; E: PElement; NewValue: Pointer);
var
  Old: Pointer;
begin
  Old := P;
  P := NewValue;
  rtArrayRelease(Old, E);
end;

function IsUniqueArray(P: Pointer): Boolean; inline;
begin
  Result := (P <> nil) and (ArrayHeader(P)^.Count = 1);
end;

procedure rtArraySetLength(var P: Pointer; E: PElement; N: SizeInt);
var
  Old, Kept: SizeInt;
  Fresh: Pointer;
begin
  if N < 0 then
    RuntimeError(ErrorRange);
  Old := DynArraySize(P);
  Kept := Smaller(Old, N);
  if N = 0 then
    ReplaceArray(P, E, nil)
  else if IsUniqueArray(P) then
  begin
    rtFinalizeItems(P + Kept * E^.Size, E, Old - Kept);
    ResizeArray(P, E, N);
    rtInitializeItems(P + Kept * E^.Size, E, N - Kept);
  end
  else
  begin
    Fresh := StartArray(AllocMem(ArrayBytes(E, N)), N);
    rtMove(Fresh, P, Kept * E^.Size);
    AdoptItems(Fresh, E, Kept);
    InitializeZeroedItems(Fresh + Kept * E^.Size, E, N - Kept);
    ReplaceArray(P, E, Fresh);
  end;
end;

procedure SetNestedLengths(var P: Pointer; E: PElement; Lengths: PSizeInt; Dimensions: SizeInt);
var
  I: SizeInt;
begin
  rtArraySetLength(P, E, Lengths^);
  if Dimensions > 1 then
    for I := 0 to Lengths^ - 1 do
      SetNestedLengths(PPointer(P)[I], E^.Inner, Lengths + 1, Dimensions - 1);
end;

procedure rtArraySetLengths(var P: Pointer; E: PElement; const N: array of SizeInt);
begin
  SetNestedLengths(P, E, @N[0], Length(N));
end;

function rtArrayFrom(Items: Pointer; Count: SizeInt; E: PElement): Pointer;
begin
  Result := NewArray(E, Count);
  if Result = nil then
    Exit;
  rtMove(Result, Items, Count * E^.Size);
  AdoptItems(Result, E, Count);
end;

function rtArrayCopy(P: Pointer; E: PElement; From, Count: SizeInt): Pointer;
begin
  if (From < 0) and (Count > 0) then
  begin
    Inc(Count, From);
    From := 0;
  end;
  Result := rtArrayFrom(P + From * E^.Size, Smaller(Count, DynArraySize(P) - From), E);
end;

{ A new array: that of P with Removed items from At replaced by Added others. }
function SplicedArray(P: Pointer; E: PElement; At, Removed: SizeInt; Items: Pointer; Added: SizeInt): Pointer;
var
  Rest: SizeInt;
begin
  Rest := DynArraySize(P) - At - Removed;
  Result := NewArray(E, At + Added + Rest);
  rtMove(Result, P, At * E^.Size);
  rtMove(Result + At * E^.Size, Items, Added * E^.Size);
  rtMove(Result + (At + Added) * E^.Size, P + (At + Removed) * E^.Size, Rest * E^.Size);
  AdoptItems(Result, E, At + Added + Rest);
end;

function rtArrayConcat(A, B: Pointer; E: PElement): Pointer;
begin
  Result := SplicedArray(A, E, DynArraySize(A), 0, B, DynArraySize(B));
end;

procedure rtArrayInsert(var P: Pointer; E: PElement; Items: Pointer; Count, At: SizeInt);
var
  Old: SizeInt;
begin
  if Count <= 0 then
    Exit;
  Old := DynArraySize(P);
  At := Smaller(Larger(At, 0), Old);
  { The items may be the array's own. }
  if not IsUniqueArray(P) or (PtrUInt(Items - P) < PtrUInt(Old * E^.Size)) then
  begin
    ReplaceArray(P, E, SplicedArray(P, E, At, 0, Items, Count));
    Exit;
  end;
  ResizeArray(P, E, Old + Count);
  rtMove(P + (At + Count) * E^.Size, P + At * E^.Size, (Old - At) * E^.Size);
  CopyItems(P + At * E^.Size, Items, E, Count);
end;

procedure rtArrayDelete(var P: Pointer; E: PElement; From, Count: SizeInt);
var
  Old: SizeInt;
begin
  Old := DynArraySize(P);
  if (From < 0) or (From >= Old) or (Count <= 0) then
    Exit;
  Count := Smaller(Count, Old - From);
  if not IsUniqueArray(P) or (Count = Old) then
  begin
    ReplaceArray(P, E, SplicedArray(P, E, From, Count, nil, 0));
    Exit;
  end;
  rtFinalizeItems(P + From * E^.Size, E, Count);
  rtMove(P + From * E^.Size, P + (From + Count) * E^.Size, (Old - From - Count) * E^.Size);
  ResizeArray(P, E, Old - Count);
end;
