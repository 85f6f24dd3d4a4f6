{ TList and TThreadList. }

constructor TListEnumerator.Create(AList: TList);
begin
  inherited Create(AList.FList);
end;

constructor TList.Create;
begin
  FList := TFPList.Create;
end;

destructor TList.Destroy;
begin
  if FList <> nil then
    Clear;
  DismissObservers(FObservers, Self);
  FList.Free;
  inherited Destroy;
end;

class procedure TList.Error(const Msg: string; Data: PtrInt);
begin
  TFPList.Error(Msg, Data);
end;

procedure TList.Notify(Ptr: Pointer; Action: TListNotification);
const
  Operations: array[TListNotification] of TFPObservedOperation = (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  if FObservers <> nil then
    FPONotifyObservers(Self, Operations[Action], Ptr);
end;

procedure TList.Grow;
begin
  FList.Expand;
end;

function TList.GetList: PPointerList;
begin
  Result := FList.List;
end;

procedure TList.Put(Index: Integer; Item: Pointer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList[Index] := Item;
  if Old <> nil then
    Notify(Old, lnDeleted);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

procedure TList.SetCount(NewCount: Integer);
begin
  while (NewCount >= 0) and (Count > NewCount) do
    Delete(Count - 1);
  FList.Count := NewCount;
end;

procedure TList.Clear;
begin
  SetCount(0);
end;

procedure TList.Insert(Index: Integer; Item: Pointer);
begin
  FList.Insert(Index, Item);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

function TList.Add(Item: Pointer): Integer;
begin
  Result := FList.Add(Item);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

procedure TList.AddList(Source: TList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TList.Delete(Index: Integer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList.Delete(Index);
  if Old <> nil then
    Notify(Old, lnDeleted);
end;

function TList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TList.Extract(Item: Pointer): Pointer;
begin
  Result := FList.Extract(Item);
  if Result <> nil then
    Notify(Result, lnExtracted);
end;

function TList.Expand: TList;
begin
  FList.Expand;
  Result := Self;
end;

procedure TList.Assign(ListA: TList; Op: TListAssignOp; ListB: TList);
var
  Wanted: TFPList;
  I: Integer;
begin
  Wanted := TFPList.Create;
  try
    Wanted.Assign(FList);
    if ListB = nil then
      Wanted.Assign(ListA.FList, Op)
    else
      Wanted.Assign(ListA.FList, Op, ListB.FList);
    for I := Count - 1 downto 0 do
      if Wanted.IndexOf(FList[I]) < 0 then
        Delete(I);
    for I := 0 to Wanted.Count - 1 do
      if IndexOf(Wanted[I]) < 0 then
        Add(Wanted[I]);
    FList.Assign(Wanted);
  finally
    Wanted.Free;
  end;
end;

function TList.First: Pointer;
begin
  Result := FList.First;
end;

function TList.Last: Pointer;
begin
  Result := FList.Last;
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := TListEnumerator.Create(Self);
end;

function TList.IndexOf(Item: Pointer): Integer;
begin
  Result := FList.IndexOf(Item);
end;

procedure TList.Move(CurIndex, NewIndex: Integer);
begin
  FList.Move(CurIndex, NewIndex);
end;

procedure TList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

function TList.Get(Index: Integer): Pointer;
begin
  Result := FList[Index];
end;

function TList.GetCount: Integer;
begin
  Result := FList.Count;
end;

function TList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TList.SetCapacity(NewCapacity: Integer);
begin
  FList.Capacity := NewCapacity;
end;

procedure TList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

procedure TList.Pack;
begin
  FList.Pack;
end;

constructor TThreadList.Create;
begin
  InitCriticalSection(FLock);
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  FList.Free;
  DoneCriticalSection(FLock);
  inherited Destroy;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList.Add(Item: Pointer);
var
  Refused: Boolean;
begin
  EnterCriticalSection(FLock);
  try
    Refused := (FDuplicates <> dupAccept) and (FList.IndexOf(Item) >= 0);
    if not Refused then
      FList.Add(Item);
  finally
    LeaveCriticalSection(FLock);
  end;
  if Refused and (FDuplicates = dupError) then
    TList.Error(SDuplicateItem, PtrInt(Item));
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;
