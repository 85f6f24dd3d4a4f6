{ TFPSList: items of one size in a row. Splice makes and removes their slots; CopyItem and Deref, which descendants
  override, begin and end their lives. }

constructor TFPSList.Create(AItemSize: Integer);
begin
  FItemSize := AItemSize;
end;

destructor TFPSList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

class procedure TFPSList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

class function TFPSList.ItemIsManaged: Boolean;
begin
  Result := False;
end;

procedure TFPSList.RaiseIndexError(Index: Integer);
begin
  Error(SListIndexError, Index);
end;

procedure TFPSList.CheckIndex(Index: Integer);
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    RaiseIndexError(Index);
end;

function TFPSList.Bytes(ItemCount: Integer): SizeInt;
begin
  Result := SizeInt(ItemCount) * FItemSize;
end;

function TFPSList.InternalGet(Index: Integer): Pointer;
begin
  Result := FList + Bytes(Index);
end;

procedure TFPSList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) or (Int64(NewCapacity) * FItemSize > High(SizeInt)) then
    Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, Bytes(NewCapacity));
  if NewCapacity > FCapacity then
    FillChar(InternalGet(FCapacity)^, Bytes(NewCapacity - FCapacity), 0);
  FCapacity := NewCapacity;
end;

procedure TFPSList.Reserve(Needed: Integer);
begin
  if Needed > FCapacity then
    SetCapacity(GrownCapacity(FCapacity + 3, Needed, MaxListSize));
end;

function TFPSList.Expand: TFPSList;
begin
  Reserve(FCount + 1);
  Result := Self;
end;

{ Replaces the Removed slots at Index, whatever they hold, with Added empty ones. }
procedure TFPSList.Splice(Index, Removed, Added: Integer);
var
  NewCount: Integer;
begin
  NewCount := FCount - Removed + Added;
  if Added > 0 then
    Reserve(NewCount);
  if Index + Removed < FCount then
    System.Move(InternalGet(Index + Removed)^, InternalGet(Index + Added)^, Bytes(FCount - Index - Removed));
  if (Added > 0) and (Index < FCount) then
    FillChar(InternalGet(Index)^, Bytes(Added), 0);
  if NewCount < FCount then
    FillChar(InternalGet(NewCount)^, Bytes(FCount - NewCount), 0);
  FCount := NewCount;
end;

procedure TFPSList.CopyItem(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FItemSize);
end;

procedure TFPSList.CopyItems(Src, Dest: Pointer; ACount: Integer);
var
  I: Integer;
begin
  for I := 0 to ACount - 1 do
    CopyItem(Src + Bytes(I), Dest + Bytes(I));
end;

procedure TFPSList.Deref(Item: Pointer);
begin
end;

procedure TFPSList.Deref(FromIndex, ToIndex: Integer);
var
  I: Integer;
begin
  for I := FromIndex to ToIndex do
    Deref(InternalGet(I));
end;

procedure TFPSList.InternalPut(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, InternalGet(Index));
end;

function TFPSList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := InternalGet(Index);
end;

{ An item that is put in its own place must not be freed. }
procedure TFPSList.Put(Index: Integer; Item: Pointer);
begin
  if Get(Index) = Item then
    Exit;
  Deref(InternalGet(Index));
  InternalPut(Index, Item);
end;

function TFPSList.GetFirst: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FList;
end;

function TFPSList.GetLast: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := InternalGet(FCount - 1);
end;

procedure TFPSList.SetFirst(const Value: Pointer);
begin
  Put(0, Value);
end;

procedure TFPSList.SetLast(const Value: Pointer);
begin
  Put(FCount - 1, Value);
end;

function TFPSList.Insert(Index: Integer): Pointer;
begin
  if Index <> FCount then
    CheckIndex(Index);
  Splice(Index, 0, 1);
  Result := InternalGet(Index);
end;

procedure TFPSList.Insert(Index: Integer; Item: Pointer);
var
  Source: Integer;
begin
  if (Item < FList) or (Item >= InternalGet(FCount)) then
    CopyItem(Item, Insert(Index))
  else
  begin
    { It is one of the list's own, and may move. }
    Source := (PByte(Item) - FList) div FItemSize;
    Insert(Index);
    InternalPut(Index, InternalGet(Source + Ord(Source >= Index)));
  end;
end;

function TFPSList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  if Result = FCapacity then
    Insert(Result, Item)
  else
  begin
    InternalPut(Result, Item);
    FCount := Result + 1;
  end;
end;

procedure TFPSList.AddList(Source: TFPSList);
var
  Start, Added: Integer;
begin
  if Source.FItemSize <> FItemSize then
    Error(SListItemSizeError, 0);
  Start := FCount;
  Added := Source.FCount;
  Splice(Start, 0, Added);
  CopyItems(Source.FList, InternalGet(Start), Added);
end;

procedure TFPSList.Assign(Source: TFPSList);
begin
  if Source = Self then
    Exit;
  if Source.FItemSize = FItemSize then
    Clear;
  AddList(Source);
end;

procedure TFPSList.DeleteRange(IndexFrom, IndexTo: Integer);
begin
  CheckIndex(IndexFrom);
  CheckIndex(IndexTo);
  if IndexFrom > IndexTo then
    Exit;
  Deref(IndexFrom, IndexTo);
  Splice(IndexFrom, IndexTo - IndexFrom + 1, 0);
end;

procedure TFPSList.Delete(Index: Integer);
begin
  Deref(Get(Index));
  Splice(Index, 1, 0);
end;

procedure TFPSList.SetCount(NewCount: Integer);
begin
  if Cardinal(NewCount) > MaxListSize then
    Error(SListCountError, NewCount);
  if NewCount < FCount then
    DeleteRange(NewCount, FCount - 1)
  else
    Splice(FCount, 0, NewCount - FCount);
end;

procedure TFPSList.Clear;
begin
  SetCount(0);
  SetCapacity(0);
end;

function TFPSList.IndexOf(Item: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if CompareMem(InternalGet(I), Item, FItemSize) then
      Exit(I);
  Result := -1;
end;

function TFPSList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

{ The caller takes the item over, or gets zeros. }
procedure TFPSList.Extract(Item, ResultPtr: Pointer);
var
  Index: Integer;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    FillChar(ResultPtr^, FItemSize, 0)
  else
  begin
    System.Move(InternalGet(Index)^, ResultPtr^, FItemSize);
    Splice(Index, 1, 0);
  end;
end;

{ Removes the items that are all zeros. }
procedure TFPSList.Pack;
var
  Kept: Integer = 0;
  I, Zeros: Integer;
begin
  for I := 0 to FCount - 1 do
  begin
    Zeros := 0;
    while (Zeros < FItemSize) and (PByte(InternalGet(I))[Zeros] = 0) do
      Inc(Zeros);
    if Zeros < FItemSize then
    begin
      InternalExchange(Kept, I);
      Inc(Kept);
    end;
  end;
  Splice(Kept, FCount - Kept, 0);
end;

generic procedure SwapPieces<TPiece>(var A, B: PByte; var Left: SizeInt); inline;
var
  Kept: TPiece;
begin
  while Left >= SizeOf(TPiece) do
  begin
    Kept := Unaligned(TPiece(Pointer(A)^));
    Unaligned(TPiece(Pointer(A)^)) := Unaligned(TPiece(Pointer(B)^));
    Unaligned(TPiece(Pointer(B)^)) := Kept;
    Inc(A, SizeOf(TPiece));
    Inc(B, SizeOf(TPiece));
    Dec(Left, SizeOf(TPiece));
  end;
end;

procedure TFPSList.InternalExchange(Index1, Index2: Integer);
var
  A, B: PByte;
  Left: SizeInt;
begin
  A := InternalGet(Index1);
  B := InternalGet(Index2);
  Left := FItemSize;
  specialize SwapPieces<PtrUInt>(A, B, Left);
  specialize SwapPieces<LongWord>(A, B, Left);
  specialize SwapPieces<Byte>(A, B, Left);
end;

procedure TFPSList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  InternalExchange(Index1, Index2);
end;

{ The item waits in the free slot behind the last while the others make way. }
procedure TFPSList.Move(CurIndex, NewIndex: Integer);
begin
  CheckIndex(CurIndex);
  CheckIndex(NewIndex);
  Expand.InternalExchange(CurIndex, FCount);
  if CurIndex < NewIndex then
    System.Move(InternalGet(CurIndex + 1)^, InternalGet(CurIndex)^, Bytes(NewIndex - CurIndex))
  else
    System.Move(InternalGet(NewIndex)^, InternalGet(NewIndex + 1)^, Bytes(CurIndex - NewIndex));
  FillChar(InternalGet(NewIndex)^, FItemSize, 0);
  InternalExchange(NewIndex, FCount);
end;

procedure TFPSList.QuickSort(L, R: Integer; Compare: TFPSListCompareFunc);

  function Order(I, J: SizeInt): Integer; inline;
  begin
    Result := Compare(InternalGet(I), InternalGet(J));
  end;

  procedure Swap(I, J: SizeInt); inline;
  begin
    InternalExchange(I, J);
  end;

  {$I containers/sort.inc}

begin
  SortItems(L, R);
end;

procedure TFPSList.Sort(Compare: TFPSListCompareFunc);
begin
  QuickSort(0, FCount - 1, Compare);
end;
