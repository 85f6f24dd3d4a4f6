{ TInterfaceList. Each operation holds the lock. }

constructor TInterfaceListEnumerator.Create(AList: TInterfaceList);
begin
  inherited Create(AList.FList);
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := IUnknown(inherited GetCurrent);
end;

constructor TInterfaceList.Create;
begin
  InitCriticalSection(FLock);
  FList := TFPList.Create;
end;

destructor TInterfaceList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  DoneCriticalSection(FLock);
  inherited Destroy;
end;

procedure TInterfaceList.Lock;
begin
  EnterCriticalSection(FLock);
end;

procedure TInterfaceList.Unlock;
begin
  LeaveCriticalSection(FLock);
end;

function TInterfaceList.Get(Index: Integer): IUnknown;
begin
  Lock;
  try
    Result := IUnknown(FList[Index]);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Put(Index: Integer; Item: IUnknown);
begin
  Lock;
  try
    FList.CheckIndex(Index);
    IUnknown(FList.List^[Index]) := Item;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.SetCount(NewCount: Integer);
begin
  Lock;
  try
    while (NewCount >= 0) and (Count > NewCount) do
      Delete(Count - 1);
    FList.Count := NewCount;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Clear;
begin
  SetCount(0);
end;

procedure TInterfaceList.Insert(Index: Integer; Item: IUnknown);
begin
  Lock;
  try
    FList.Insert(Index, nil);
    Put(Index, Item);
  finally
    Unlock;
  end;
end;

function TInterfaceList.Add(Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := Count;
    Insert(Result, Item);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Delete(Index: Integer);
var
  Old: Pointer;
begin
  Lock;
  try
    Old := FList[Index];
    FList.Delete(Index);
    IUnknown(Old) := nil;
  finally
    Unlock;
  end;
end;

function TInterfaceList.Remove(Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := IndexOf(Item);
    if Result >= 0 then
      Delete(Result);
  finally
    Unlock;
  end;
end;

function TInterfaceList.IndexOf(const Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := FList.IndexOf(Pointer(Item));
  finally
    Unlock;
  end;
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.Last: IUnknown;
begin
  Lock;
  try
    Result := Get(Count - 1);
  finally
    Unlock;
  end;
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create(Self);
end;

function TInterfaceList.GetCount: Integer;
begin
  Result := FList.Count;
end;

function TInterfaceList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TInterfaceList.SetCapacity(NewCapacity: Integer);
begin
  Lock;
  try
    FList.Capacity := NewCapacity;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Exchange(Index1, Index2: Integer);
begin
  Lock;
  try
    FList.Exchange(Index1, Index2);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Pack;
begin
  Lock;
  try
    FList.Pack;
  finally
    Unlock;
  end;
end;

function TInterfaceList.Expand: TInterfaceList;
begin
  Lock;
  FList.Expand;
  Unlock;
  Result := Self;
end;
