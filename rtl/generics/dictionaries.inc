{ Walking a map, and the hash table. }

function TCustomMap<TKey, TValue>.TPairEnumerator.DoMoveNext: Boolean;
begin
  FCurrent := Pointer(FMap.PairAfter(Pointer(FCurrent)));
  Result := FCurrent <> nil;
end;

function TCustomMap<TKey, TValue>.TKeyEnumerator.DoMoveNext: Boolean;
begin
  FPair := FMap.PairAfter(FPair);
  FCurrent := @FPair.Key;
  Result := FPair <> nil;
end;

function TCustomMap<TKey, TValue>.TValueEnumerator.DoMoveNext: Boolean;
begin
  FPair := FMap.PairAfter(FPair);
  FCurrent := @FPair.Value;
  Result := FPair <> nil;
end;

function TCustomMap<TKey, TValue>.TKeyCollection.GetCount: SizeInt;
begin
  Result := FMap.Count;
end;

function TCustomMap<TKey, TValue>.TKeyCollection.GetEnumerator: TKeyEnumerator;
begin
  Result := TKeyEnumerator.Create;
  Result.FMap := FMap;
end;

function TCustomMap<TKey, TValue>.TKeyCollection.DoGetEnumerator: TEnumerator<TKey>;
begin
  Result := GetEnumerator;
end;

function TCustomMap<TKey, TValue>.GetKeys: TKeyCollection;
begin
  if FKeys = nil then
    FKeys := TKeyCollection.Create;
  FKeys.FMap := Self;
  Result := FKeys;
end;

procedure TCustomMap<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

function TCustomMap<TKey, TValue>.TValueCollection.GetCount: SizeInt;
begin
  Result := FMap.Count;
end;

function TCustomMap<TKey, TValue>.TValueCollection.GetEnumerator: TValueEnumerator;
begin
  Result := TValueEnumerator.Create;
  Result.FMap := FMap;
end;

function TCustomMap<TKey, TValue>.TValueCollection.DoGetEnumerator: TEnumerator<TValue>;
begin
  Result := GetEnumerator;
end;

function TCustomMap<TKey, TValue>.GetValues: TValueCollection;
begin
  if FValues = nil then
    FValues := TValueCollection.Create;
  FValues.FMap := Self;
  Result := FValues;
end;

procedure TCustomMap<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

destructor TCustomMap<TKey, TValue>.Destroy;
begin
  FKeys.Free;
  FValues.Free;
  inherited Destroy;
end;

function TCustomMap<TKey, TValue>.GetEnumerator: TPairEnumerator;
begin
  Result := TPairEnumerator.Create;
  Result.FMap := Self;
end;

function TCustomMap<TKey, TValue>.DoGetEnumerator: TEnumerator<TDictionaryPair>;
begin
  Result := GetEnumerator;
end;

procedure TCustomMap<TKey, TValue>.PairNotify(constref Pair: TDictionaryPair; Action: TCollectionNotification);
begin
  KeyNotify(Pair.Key, Action);
  ValueNotify(Pair.Value, Action);
end;

procedure TCustomMap<TKey, TValue>.SetValue(var Value: TValue; constref NewValue: TValue);
var
  Old: TValue;
begin
  Old := Value;
  Value := NewValue;
  ValueNotify(Old, cnRemoved);
  ValueNotify(NewValue, cnAdded);
end;

const
  LeastSlots = 8;
  Occupied = UInt32($80000000);

constructor TDictionary<TKey, TValue>.Create;
begin
  Create(0);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt);
begin
  Create(ACapacity, nil);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>);
begin
  FComparer := Comparer;
  FMaxLoadFactor := 0.75;
  Capacity := ACapacity;
end;

constructor TDictionary<TKey, TValue>.Create(const Comparer: IEqualityComparer<TKey>);
begin
  Create(0, Comparer);
end;

constructor TDictionary<TKey, TValue>.Create(Collection: TEnumerable<TDictionaryPair>;
  const Comparer: IEqualityComparer<TKey>);
begin
  Create(0, Comparer);
  for var Pair in Collection do
    Add(Pair);
end;

destructor TDictionary<TKey, TValue>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TDictionary<TKey, TValue>.HashOf(constref Key: TKey): UInt32;
begin
  if FComparer = nil then
    Result := TDefaultEqualityComparer<TKey>.Hash(Key) or Occupied
  else
    Result := FComparer.GetHashCode(Key) or Occupied;
end;

{ The key's slot, or the empty one where it belongs. }
function TDictionary<TKey, TValue>.Probe(constref Key: TKey; Hash: UInt32): PSlot;
var
  Index, Mask: SizeInt;
begin
  Mask := High(FSlots);
  Index := Hash and Mask;
  repeat
    Result := @FSlots[Index];
    if Result.Hash = Hash then
      if FComparer = nil then
      begin
        if TDefaultEqualityComparer<TKey>.Same(Key, Result.Pair.Key) then
          Exit;
      end
      else if FComparer.Equals(Key, Result.Pair.Key) then
        Exit;
    Index := (Index + 1) and Mask;
  until Result.Hash = 0;
end;

function TDictionary<TKey, TValue>.Find(constref Key: TKey): PSlot;
begin
  if FCount = 0 then
    Exit(nil);
  Result := Probe(Key, HashOf(Key));
  if Result.Hash = 0 then
    Result := nil;
end;

{ Gives nil if it added the pair. }
function TDictionary<TKey, TValue>.FindOrAdd(constref Key: TKey; constref Value: TValue): PSlot;
var
  Hash: UInt32;
begin
  if FCount >= FThreshold then
  begin
    Result := Find(Key);
    if Result = nil then
      AddGrowing(Key, Value);
    Exit;
  end;
  Hash := HashOf(Key);
  Result := Probe(Key, Hash);
  if Result.Hash <> 0 then
    Exit;
  Result.Hash := Hash;
  Result.Pair.Key := Key;
  Result.Pair.Value := Value;
  Inc(FCount);
  KeyNotify(Key, cnAdded);
  ValueNotify(Value, cnAdded);
  Result := nil;
end;

{ Takes copies, since the caller's values may lie in the table that moves. }
procedure TDictionary<TKey, TValue>.AddGrowing(Key: TKey; Value: TValue);
begin
  if FSlots = nil then
    Rehash(LeastSlots)
  else
    Rehash(2 * Length(FSlots));
  FindOrAdd(Key, Value);
end;

procedure TDictionary<TKey, TValue>.Rehash(Size: SizeInt);
var
  Old: array of TSlot;
  I, Index: SizeInt;
begin
  Old := nil;
  SetLength(Old, Size);
  SwapItems<Pointer>(Pointer(Old), Pointer(FSlots));
  MaxLoadFactor := FMaxLoadFactor;
  for I := 0 to High(Old) do
    if Old[I].Hash <> 0 then
    begin
      Index := Old[I].Hash and (Size - 1);
      while FSlots[Index].Hash <> 0 do
        Index := (Index + 1) and (Size - 1);
      Relocate<TSlot>(Old[I], FSlots[Index]);
    end;
end;

function TDictionary<TKey, TValue>.Take(Slot: PSlot; Action: TCollectionNotification): TDictionaryPair;
var
  Gap, Index, Mask: SizeInt;
begin
  Result := Slot.Pair;
  Finalize(Slot.Pair);
  Mask := High(FSlots);
  Gap := (PtrUInt(Slot) - PtrUInt(FSlots)) div SizeOf(TSlot);
  Index := (Gap + 1) and Mask;
  while FSlots[Index].Hash <> 0 do
  begin
    { A slot may move into the gap unless its home lies after that. }
    if (Index - SizeInt(FSlots[Index].Hash)) and Mask >= (Index - Gap) and Mask then
    begin
      Relocate<TSlot>(FSlots[Index], FSlots[Gap]);
      Gap := Index;
    end;
    Index := (Index + 1) and Mask;
  end;
  FSlots[Gap].Hash := 0;
  Dec(FCount);
  PairNotify(Result, Action);
end;

function TDictionary<TKey, TValue>.PairAfter(Pair: PDictionaryPair): PDictionaryPair;
var
  Index: SizeInt;
begin
  Index := 0;
  if Pair <> nil then
    Index := (PtrUInt(Pair) - PtrUInt(FSlots)) div SizeOf(TSlot) + 1;
  while SizeUInt(Index) < SizeUInt(Length(FSlots)) do
  begin
    if FSlots[Index].Hash <> 0 then
      Exit(@FSlots[Index].Pair);
    Inc(Index);
  end;
  Result := nil;
end;

function TDictionary<TKey, TValue>.GetCapacity: SizeInt;
begin
  Result := Length(FSlots);
end;

procedure TDictionary<TKey, TValue>.SetCapacity(Value: SizeInt);
var
  Size: SizeInt;
begin
  if Value < FCount then
    OutOfRange;
  Size := LeastSlots * Ord(Value > 0);
  while (Size > 0) and ((Size < Value) or (Size <= FCount)) do
    Size := 2 * Size;
  if Size <> Length(FSlots) then
    Rehash(Size);
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  Capacity := FCount + 1;
end;

function TDictionary<TKey, TValue>.GetLoadFactor: Single;
begin
  Result := 0;
  if FSlots <> nil then
    Result := FCount / Length(FSlots);
end;

{ One slot always stays empty, to end every search. }
procedure TDictionary<TKey, TValue>.SetMaxLoadFactor(Value: Single);
begin
  if (Value <= 0) or (Value > 1) then
    OutOfRange;
  FMaxLoadFactor := Value;
  FThreshold := Round(Length(FSlots) * Value);
  if FThreshold > High(FSlots) then
    FThreshold := High(FSlots);
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
var
  Slot: PSlot;
begin
  Slot := Find(Key);
  if Slot = nil then
    ListError(SNoSuchKey);
  Result := Slot.Pair.Value;
end;

procedure TDictionary<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
var
  Slot: PSlot;
begin
  Slot := Find(Key);
  if Slot = nil then
    ListError(SNoSuchItem);
  SetValue(Slot.Pair.Value, Value);
end;

function TDictionary<TKey, TValue>.TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
begin
  Result := FindOrAdd(Key, Value) = nil;
end;

procedure TDictionary<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue);
begin
  if not TryAdd(Key, Value) then
    ListError(SDuplicateKey);
end;

procedure TDictionary<TKey, TValue>.Add(constref Pair: TDictionaryPair);
begin
  Add(Pair.Key, Pair.Value);
end;

procedure TDictionary<TKey, TValue>.AddOrSetValue(constref Key: TKey; constref Value: TValue);
var
  Slot: PSlot;
begin
  Slot := FindOrAdd(Key, Value);
  if Slot <> nil then
    SetValue(Slot.Pair.Value, Value);
end;

procedure TDictionary<TKey, TValue>.Remove(constref Key: TKey);
var
  Slot: PSlot;
begin
  Slot := Find(Key);
  if Slot <> nil then
    Take(Slot, cnRemoved);
end;

function TDictionary<TKey, TValue>.ExtractPair(constref Key: TKey): TDictionaryPair;
var
  Slot: PSlot;
begin
  Slot := Find(Key);
  if Slot = nil then
    Exit(Default(TDictionaryPair));
  Result := TDictionaryPair.Create(Key, Slot.Pair.Value);
  Take(Slot, cnExtracted);
end;

procedure TDictionary<TKey, TValue>.Clear;
var
  Old: array of TSlot;
  I: SizeInt;
begin
  Old := FSlots;
  FSlots := nil;
  FCount := 0;
  FThreshold := 0;
  for I := 0 to High(Old) do
    if Old[I].Hash <> 0 then
      PairNotify(Old[I].Pair, cnRemoved);
end;

function TDictionary<TKey, TValue>.TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
var
  Slot: PSlot;
begin
  Slot := Find(Key);
  Result := Slot <> nil;
  if Result then
    Value := Slot.Pair.Value
  else
    Value := Default(TValue);
end;

function TDictionary<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
begin
  Result := Find(Key) <> nil;
end;

function TDictionary<TKey, TValue>.ContainsValue(constref Value: TValue): Boolean;
begin
  Result := ContainsValue(Value, TEqualityComparer<TValue>.Default);
end;

function TDictionary<TKey, TValue>.ContainsValue(constref Value: TValue;
  const Comparer: IEqualityComparer<TValue>): Boolean;
var
  I: SizeInt;
begin
  for I := 0 to High(FSlots) do
    if (FSlots[I].Hash <> 0) and Comparer.Equals(Value, FSlots[I].Pair.Value) then
      Exit(True);
  Result := False;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const Comparer: IEqualityComparer<TKey>);
begin
  Create(Ownerships, 0, Comparer);
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt;
  const Comparer: IEqualityComparer<TKey>);
begin
  inherited Create(ACapacity, Comparer);
  FOwnerships := Ownerships;
end;

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  inherited KeyNotify(Key, Action);
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  inherited ValueNotify(Value, Action);
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Value)^).Free;
end;
