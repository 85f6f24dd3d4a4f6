{ Sets: maps whose values are empty. }

constructor TCustomSet<T>.Create(Collection: TEnumerable<T>);
begin
  Create;
  AddRange(Collection);
end;

destructor TCustomSet<T>.Destroy;
begin
  FMap.Free;
  inherited Destroy;
end;

procedure TCustomSet<T>.PassOn(Sender: TObject; constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

procedure TCustomSet<T>.SetOnNotify(Value: TCollectionNotifyEvent<T>);
begin
  FOnNotify := Value;
  FMap.OnKeyNotify := PassOn;
end;

function TCustomSet<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := FMap.Keys.GetEnumerator;
end;

function TCustomSet<T>.GetCount: SizeInt;
begin
  Result := FMap.Count;
end;

function TCustomSet<T>.GetCapacity: SizeInt;
begin
  Result := Count;
end;

{ A tree has no room to spare. }
procedure TCustomSet<T>.SetCapacity(Value: SizeInt);
begin
end;

procedure TCustomSet<T>.TrimExcess;
begin
  Capacity := Count + 1;
end;

function TCustomSet<T>.AddRange(constref Values: array of T): Boolean;
begin
  Result := True;
  for var Item in Values do
    Result := Add(Item) and Result;
end;

function TCustomSet<T>.AddRange(const Values: IEnumerable<T>): Boolean;
begin
  Result := True;
  for var Item in Values do
    Result := Add(Item) and Result;
end;

function TCustomSet<T>.AddRange(Values: TEnumerable<T>): Boolean;
begin
  Result := AddRange(Values.ToArray);
end;

procedure TCustomSet<T>.UnionWith(Other: TCustomSet<T>);
begin
  AddRange(Other);
end;

procedure TCustomSet<T>.IntersectWith(Other: TCustomSet<T>);
begin
  for var Item in ToArray do
    if not Other.Contains(Item) then
      Remove(Item);
end;

procedure TCustomSet<T>.ExceptWith(Other: TCustomSet<T>);
begin
  for var Item in Other.ToArray do
    Remove(Item);
end;

procedure TCustomSet<T>.SymmetricExceptWith(Other: TCustomSet<T>);
var
  Common: TArray<T>;
begin
  Common := nil;
  for var Item in Other.ToArray do
    if not Add(Item) then
      Insert(Item, Common, Length(Common));
  for var Item in Common do
    Remove(Item);
end;

constructor THashSet<T>.Create;
begin
  Create(IEqualityComparer<T>(nil));
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FTable := TDictionary<T, TEmptyRecord>.Create(Comparer);
  FMap := FTable;
end;

function THashSet<T>.GetCapacity: SizeInt;
begin
  Result := FTable.Capacity;
end;

procedure THashSet<T>.SetCapacity(Value: SizeInt);
begin
  FTable.Capacity := Value;
end;

function THashSet<T>.Add(constref Value: T): Boolean;
begin
  Result := FTable.TryAdd(Value, EmptyRecord);
end;

function THashSet<T>.Remove(constref Value: T): Boolean;
var
  Before: SizeInt;
begin
  Before := Count;
  FTable.Remove(Value);
  Result := Count < Before;
end;

function THashSet<T>.Extract(constref Value: T): T;
begin
  Result := FTable.ExtractPair(Value).Key;
end;

function THashSet<T>.Contains(constref Value: T): Boolean;
begin
  Result := FTable.ContainsKey(Value);
end;

procedure THashSet<T>.Clear;
begin
  FTable.Clear;
end;

constructor TSortedSet<T>.Create;
begin
  Create(IComparer<T>(nil));
end;

constructor TSortedSet<T>.Create(const Comparer: IComparer<T>);
begin
  FTree := TAVLTree<T>.Create(Comparer);
  FMap := FTree;
end;

function TSortedSet<T>.Add(constref Value: T): Boolean;
var
  Before: SizeInt;
begin
  Before := Count;
  FTree.Add(Value);
  Result := Count > Before;
end;

function TSortedSet<T>.Remove(constref Value: T): Boolean;
begin
  Result := FTree.Remove(Value);
end;

function TSortedSet<T>.Extract(constref Value: T): T;
begin
  Result := FTree.ExtractPair(Value).Key;
end;

function TSortedSet<T>.Contains(constref Value: T): Boolean;
begin
  Result := FTree.ContainsKey(Value);
end;

procedure TSortedSet<T>.Clear;
begin
  FTree.Clear;
end;
