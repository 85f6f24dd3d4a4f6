{ The untyped list and the generic lists. }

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

procedure TFPSList.CopyItem(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FItemSize);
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

function TFPSList.InternalGet(Index: Integer): Pointer;
begin
  Result := FList + SizeInt(Index) * FItemSize;
end;

procedure TFPSList.InternalPut(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, InternalGet(Index));
end;

procedure TFPSList.InternalExchange(Index1, Index2: Integer);
var
  Spare: Pointer;
begin
  Spare := InternalGet(FCapacity);
  System.Move(InternalGet(Index1)^, Spare^, FItemSize);
  System.Move(InternalGet(Index2)^, InternalGet(Index1)^, FItemSize);
  System.Move(Spare^, InternalGet(Index2)^, FItemSize);
end;

function TFPSList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := InternalGet(Index);
end;

procedure TFPSList.Put(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Get(Index));
end;

function TFPSList.GetFirst: Pointer;
begin
  if FCount = 0 then
    Result := nil
  else
    Result := FList;
end;

function TFPSList.GetLast: Pointer;
begin
  if FCount = 0 then
    Result := nil
  else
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

{ One slot more is kept, for InternalExchange. }
procedure TFPSList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, SizeInt(NewCapacity + Ord(NewCapacity > 0)) * FItemSize);
  if NewCapacity > FCapacity then
    FillChar(InternalGet(FCapacity)^, SizeInt(NewCapacity - FCapacity) * FItemSize, 0);
  FCapacity := NewCapacity;
end;

procedure TFPSList.SetCount(NewCount: Integer);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error(SListCountError, NewCount);
  if NewCount > FCapacity then
    SetCapacity(NewCount);
  if NewCount < FCount then
    DeleteRange(NewCount, FCount - 1)
  else
    FCount := NewCount;
end;

{ Forgets items without releasing them. }
procedure TFPSList.CloseGap(Index, Size: Integer);
begin
  Dec(FCount, Size);
  System.Move(InternalGet(Index + Size)^, InternalGet(Index)^, SizeInt(FCount - Index) * FItemSize);
  FillChar(InternalGet(FCount)^, SizeInt(Size) * FItemSize, 0);
end;

function TFPSList.Expand: TFPSList;
begin
  if FCount = FCapacity then
    SetCapacity(FCapacity + FCapacity div 2 + 4);
  Result := Self;
end;

function TFPSList.Insert(Index: Integer): Pointer;
begin
  if (Index < 0) or (Index > FCount) then
    RaiseIndexError(Index);
  Result := Expand.InternalGet(Index);
  if Index < FCount then
  begin
    System.Move(Result^, InternalGet(Index + 1)^, SizeInt(FCount - Index) * FItemSize);
    FillChar(Result^, FItemSize, 0);
  end;
  Inc(FCount);
end;

procedure TFPSList.Insert(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Insert(Index));
end;

function TFPSList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  Insert(Result, Item);
end;

procedure TFPSList.AddList(Source: TFPSList);
var
  I: Integer;
begin
  if Source.ItemSize <> FItemSize then
    Error(SListItemSizeError, 0);
  if FCount + Source.Count > FCapacity then
    SetCapacity(FCount + Source.Count);
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPSList.Assign(Source: TFPSList);
begin
  Clear;
  AddList(Source);
end;

procedure TFPSList.Clear;
begin
  SetCount(0);
  SetCapacity(0);
end;

procedure TFPSList.DeleteRange(IndexFrom, IndexTo: Integer);
begin
  CheckIndex(IndexTo);
  if (IndexFrom < 0) or (IndexFrom > IndexTo) then
    RaiseIndexError(IndexFrom);
  Deref(IndexFrom, IndexTo);
  CloseGap(IndexFrom, IndexTo - IndexFrom + 1);
end;

procedure TFPSList.Delete(Index: Integer);
begin
  DeleteRange(Index, Index);
end;

procedure TFPSList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  InternalExchange(Index1, Index2);
end;

procedure TFPSList.Move(CurIndex, NewIndex: Integer);
var
  I: Integer;
begin
  CheckIndex(CurIndex);
  CheckIndex(NewIndex);
  for I := CurIndex to NewIndex - 1 do
    InternalExchange(I, I + 1);
  for I := CurIndex downto NewIndex + 1 do
    InternalExchange(I, I - 1);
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

procedure TFPSList.Extract(Item, ResultPtr: Pointer);
var
  Index: Integer;
begin
  Index := IndexOf(Item);
  FillChar(ResultPtr^, FItemSize, 0);
  if Index < 0 then
    Exit;
  System.Move(InternalGet(Index)^, ResultPtr^, FItemSize);
  CloseGap(Index, 1);
end;

procedure TFPSList.Pack;
var
  I: Integer;
  Kept: Integer = 0;
  Blank: TBytes = nil;
begin
  SetLength(Blank, FItemSize);
  for I := 0 to FCount - 1 do
    if not CompareMem(InternalGet(I), Pointer(Blank), FItemSize) then
    begin
      InternalExchange(Kept, I);
      Inc(Kept);
    end;
  FCount := Kept;
end;

procedure TFPSList.Sort(Compare: TFPSListCompareFunc);

  function Order(I, J: Integer): Integer;
  begin
    Result := Compare(InternalGet(I), InternalGet(J));
  end;

  procedure Swap(I, J: Integer);
  begin
    InternalExchange(I, J);
  end;

  {$I classes/quicksort.inc}

begin
  SortRange(0, FCount - 1);
end;

constructor TFPGListEnumerator.Create(AList: TFPSList);
begin
  FList := AList;
  FPosition := -1;
end;

function TFPGListEnumerator.GetCurrent: T;
begin
  Result := T(FList[FPosition]^);
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

constructor TFPGCustomList.Create;
begin
  inherited Create(SizeOf(T));
end;

class function TFPGCustomList.ItemIsManaged: Boolean;
begin
  Result := IsManagedType(T);
end;

procedure TFPGCustomList.CopyItem(Src, Dest: Pointer);
begin
  T(Dest^) := T(Src^);
end;

procedure TFPGCustomList.Deref(Item: Pointer);
begin
  Finalize(T(Item^));
end;

function TFPGCustomList.Get(Index: Integer): T;
begin
  CheckIndex(Index);
  Result := PT(FList)[Index];
end;

procedure TFPGCustomList.Put(Index: Integer; const Item: T);
begin
  inherited Put(Index, @Item);
end;

function TFPGCustomList.GetList: PTypeList;
begin
  Result := PTypeList(@FList);
end;

function TFPGCustomList.GetFirst: T;
begin
  if FCount = 0 then
    Result := Default(T)
  else
    Result := Get(0);
end;

function TFPGCustomList.GetLast: T;
begin
  if FCount = 0 then
    Result := Default(T)
  else
    Result := Get(FCount - 1);
end;

procedure TFPGCustomList.SetFirst(const Value: T);
begin
  Put(0, Value);
end;

procedure TFPGCustomList.SetLast(const Value: T);
begin
  Put(FCount - 1, Value);
end;

function TFPGCustomList.ItemPtrCompare(Item1, Item2: Pointer): Integer;
begin
  Result := FOnCompare(T(Item1^), T(Item2^));
end;

function TFPGCustomList.Add(const Item: T): Integer;
begin
  Result := inherited Add(@Item);
end;

procedure TFPGCustomList.Insert(Index: Integer; const Item: T);
begin
  inherited Insert(Index, @Item);
end;

function TFPGCustomList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;

function TFPGCustomList.IndexOf(const Item: T): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if PT(FList)[I] = Item then
      Exit(I);
  Result := -1;
end;

function TFPGCustomList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPGCustomList.Extract(const Item: T): T;
var
  Index: Integer;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    Exit(Default(T));
  Result := Get(Index);
  Finalize(PT(FList)[Index]);
  CloseGap(Index, 1);
end;

procedure TFPGCustomList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  inherited Sort(@ItemPtrCompare);
end;

constructor TFPGObjectList.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

procedure TFPGObjectList.CopyItem(Src, Dest: Pointer);
begin
  if TObject(Dest^) <> TObject(Src^) then
    Deref(Dest);
  TObject(Dest^) := TObject(Src^);
end;

procedure TFPGObjectList.Deref(Item: Pointer);
begin
  if FFreeObjects then
    TObject(Item^).Free;
end;

procedure TFPGInterfacedObjectList.CopyItem(Src, Dest: Pointer);
begin
  if Assigned(Pointer(Src^)) then
    T(Src^)._AddRef;
  Deref(Dest);
  Pointer(Dest^) := Pointer(Src^);
end;

procedure TFPGInterfacedObjectList.Deref(Item: Pointer);
begin
  if Assigned(Pointer(Item^)) then
    T(Item^)._Release;
end;
