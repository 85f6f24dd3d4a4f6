{ TList and its kin. }

constructor TList<T>.Create;
begin
  Create(IComparer<T>(nil));
end;

constructor TList<T>.Create(const Comparer: IComparer<T>);
begin
  InitializeList;
  FComparer := OrDefault<T>(Comparer);
end;

constructor TList<T>.Create(Collection: TEnumerable<T>);
begin
  Create;
  AddRange(Collection);
end;

destructor TList<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TList<T>.InitializeList;
begin
end;

function TList<T>.GetItem(Index: SizeInt): T;
begin
  CheckIndex(Index, FLength);
  Result := FItems[Index];
end;

procedure TList<T>.SetItem(Index: SizeInt; const Value: T);
begin
  CheckIndex(Index, FLength);
  Notify(FItems[Index], cnRemoved);
  FItems[Index] := Value;
  Notify(Value, cnAdded);
end;

procedure TList<T>.SetCapacity(Value: SizeInt);
begin
  if Value < FLength then
    Count := Value;
  inherited SetCapacity(Value);
end;

procedure TList<T>.SetCount(Value: SizeInt);
begin
  if Value < FLength then
    DeleteRange(Value, FLength - Value)
  else
    OpenGap(FLength, Value - FLength);
end;

procedure TList<T>.OpenGap(Index, Size: SizeInt);
begin
  CheckIndex(Index, FLength + 1);
  Reserve(Size);
  System.Move(FItems[Index], FItems[Index + Size], (FLength - Index) * SizeOf(T));
  FillChar(FItems[Index], Size * SizeOf(T), 0);
  Inc(FLength, Size);
end;

function TList<T>.Add(constref Value: T): SizeInt;
begin
  Result := FLength;
  Append(Value);
end;

procedure TList<T>.AddRange(constref Values: array of T);
begin
  InsertRange(FLength, Values);
end;

procedure TList<T>.AddRange(const Values: IEnumerable<T>);
begin
  for var Item in Values do
    Add(Item);
end;

procedure TList<T>.AddRange(Values: TEnumerable<T>);
begin
  for var Item in Values.ToArray do
    Add(Item);
end;

procedure TList<T>.InternalInsert(Index: SizeInt; Value: T);
begin
  OpenGap(Index, 1);
  FItems[Index] := Value;
  Notify(Value, cnAdded);
end;

procedure TList<T>.Insert(Index: SizeInt; constref Value: T);
begin
  InternalInsert(Index, Value);
end;

procedure TList<T>.InsertRange(Index: SizeInt; constref Values: array of T);
var
  I: SizeInt;
begin
  OpenGap(Index, Length(Values));
  for I := 0 to High(Values) do
    FItems[Index + I] := Values[I];
  for I := 0 to High(Values) do
    Notify(Values[I], cnAdded);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: IEnumerable<T>);
begin
  for var Item in Values do
  begin
    Insert(Index, Item);
    Inc(Index);
  end;
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: TEnumerable<T>);
begin
  InsertRange(Index, Values.ToArray);
end;

function TList<T>.Remove(constref Value: T): SizeInt;
begin
  Result := IndexOf(Value);
  if Result >= 0 then
    Delete(Result);
end;

procedure TList<T>.Delete(Index: SizeInt);
begin
  DoRemove(Index, cnRemoved);
end;

{ The list is whole again before anyone is told. }
procedure TList<T>.DeleteRange(Index, ACount: SizeInt);
var
  Removed: array of T;
  I: SizeInt;
begin
  if ACount = 0 then
    Exit;
  if (Index < 0) or (ACount < 0) or (ACount > FLength - Index) then
    OutOfRange;
  SetLength(Removed, ACount);
  System.Move(FItems[Index], Removed[0], ACount * SizeOf(T));
  Dec(FLength, ACount);
  System.Move(FItems[Index + ACount], FItems[Index], (FLength - Index) * SizeOf(T));
  FillChar(FItems[FLength], ACount * SizeOf(T), 0);
  for I := 0 to ACount - 1 do
    Notify(Removed[I], cnRemoved);
end;

function TList<T>.ExtractIndex(const Index: SizeInt): T;
begin
  Result := DoRemove(Index, cnExtracted);
end;

function TList<T>.Extract(constref Value: T): T;
var
  Index: SizeInt;
begin
  Index := IndexOf(Value);
  if Index < 0 then
    Exit(Default(T));
  Result := ExtractIndex(Index);
end;

procedure TList<T>.Exchange(Index1, Index2: SizeInt);
begin
  CheckIndex(Index1, FLength);
  CheckIndex(Index2, FLength);
  SwapItems<T>(FItems[Index1], FItems[Index2]);
end;

procedure TList<T>.Move(Index, NewIndex: SizeInt);
var
  Moved: T;
begin
  if Index = NewIndex then
    Exit;
  CheckIndex(NewIndex, FLength);
  Moved := Items[Index];
  Finalize(FItems[Index]);
  if Index < NewIndex then
    System.Move(FItems[Index + 1], FItems[Index], (NewIndex - Index) * SizeOf(T))
  else
    System.Move(FItems[NewIndex], FItems[NewIndex + 1], (Index - NewIndex) * SizeOf(T));
  FillChar(FItems[NewIndex], SizeOf(T), 0);
  FItems[NewIndex] := Moved;
end;

function TList<T>.First: T;
begin
  Result := Items[0];
end;

function TList<T>.Last: T;
begin
  Result := Items[FLength - 1];
end;

procedure TList<T>.Clear;
begin
  Capacity := 0;
end;

function TList<T>.Contains(constref Value: T): Boolean;
begin
  Result := IndexOf(Value) >= 0;
end;

function TList<T>.IndexOf(constref Value: T): SizeInt;
begin
  for Result := 0 to FLength - 1 do
    if FComparer.Compare(Value, FItems[Result]) = 0 then
      Exit;
  Result := -1;
end;

function TList<T>.LastIndexOf(constref Value: T): SizeInt;
begin
  Result := FLength - 1;
  while (Result >= 0) and (FComparer.Compare(Value, FItems[Result]) <> 0) do
    Dec(Result);
end;

procedure TList<T>.Reverse;
var
  I: SizeInt;
begin
  for I := 0 to FLength div 2 - 1 do
    SwapItems<T>(FItems[I], FItems[FLength - 1 - I]);
end;

procedure TList<T>.Sort;
begin
  Sort(FComparer);
end;

procedure TList<T>.Sort(const Comparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(FItems, Comparer, 0, FLength);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Item, Index, FComparer);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean;
begin
  Result := TArrayHelper<T>.BinarySearch(FItems, Item, Index, Comparer, 0, FLength);
end;

procedure TSortedList<T>.InitializeList;
begin
  FSortStyle := cssAuto;
end;

function TSortedList<T>.GetSorted: Boolean;
begin
  Result := FSortStyle <> cssNone;
end;

procedure TSortedList<T>.SetSorted(Value: Boolean);
begin
  if Value then
    SortStyle := cssAuto
  else
    SortStyle := cssNone;
end;

procedure TSortedList<T>.SetSortStyle(Value: TCollectionSortStyle);
begin
  if (Value = cssAuto) and (FSortStyle <> cssAuto) then
    Sort;
  FSortStyle := Value;
end;

procedure TSortedList<T>.RefuseIfSorted;
begin
  if FSortStyle = cssAuto then
    ListError(SSortedListError);
end;

function TSortedList<T>.Add(constref Value: T): SizeInt;
var
  Found: TBinarySearchResult;
begin
  if (FSortStyle <> cssAuto) or (FLength = 0) then
    Exit(inherited Add(Value));
  if TArrayHelper<T>.BinarySearch(FItems, Value, Found, FComparer, 0, FLength) then
    case FDuplicates of
      dupIgnore: Exit(Found.FoundIndex);
      dupError: ListError(SDuplicateValue);
    end;
  Result := Found.CandidateIndex + Ord(Found.CompareResult < 0);
  InternalInsert(Result, Value);
end;

procedure TSortedList<T>.AddRange(constref Values: array of T);
begin
  for var Item in Values do
    Add(Item);
end;

procedure TSortedList<T>.Insert(Index: SizeInt; constref Value: T);
begin
  RefuseIfSorted;
  inherited Insert(Index, Value);
end;

procedure TSortedList<T>.InsertRange(Index: SizeInt; constref Values: array of T);
begin
  RefuseIfSorted;
  inherited InsertRange(Index, Values);
end;

procedure TSortedList<T>.Exchange(Index1, Index2: SizeInt);
begin
  RefuseIfSorted;
  inherited Exchange(Index1, Index2);
end;

procedure TSortedList<T>.Move(Index, NewIndex: SizeInt);
begin
  RefuseIfSorted;
  inherited Move(Index, NewIndex);
end;

function TSortedList<T>.ConsistencyCheck(RaiseException: Boolean): Boolean;
var
  I: SizeInt;
begin
  Result := True;
  if Sorted then
    for I := 1 to FLength - 1 do
      Result := Result and (FComparer.Compare(FItems[I - 1], FItems[I]) < Ord(FDuplicates = dupAccept));
  if RaiseException and not Result then
    ListError('Collection inconsistency');
end;

constructor TThreadList<T>.Create;
begin
  InitCriticalSection(FLock);
  FList := TList<T>.Create;
end;

destructor TThreadList<T>.Destroy;
begin
  FList.Free;
  DoneCriticalSection(FLock);
  inherited Destroy;
end;

function TThreadList<T>.LockList: TList<T>;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList<T>.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList<T>.Add(constref Value: T);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or not FList.Contains(Value) then
      FList.Add(Value)
    else if FDuplicates = dupError then
      raise EArgumentException.Create(SDuplicateKey);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Remove(constref Value: T);
begin
  try
    LockList.Remove(Value);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Clear;
begin
  try
    LockList.Clear;
  finally
    UnlockList;
  end;
end;

constructor TObjectList<T>.Create(AOwnsObjects: Boolean);
begin
  Create(IComparer<T>(nil), AOwnsObjects);
end;

constructor TObjectList<T>.Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Comparer);
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectList<T>.Create(Collection: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  Create(AOwnsObjects);
  AddRange(Collection);
end;

procedure TObjectList<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  inherited Notify(Value, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Value).Free;
end;
