{ Sorting and searching arrays, and what lists, queues and stacks share. }

procedure SwapItems<T>(var A, B: T); inline;
var
  Kept: T;
begin
  if IsManagedType(T) and (SizeOf(T) = SizeOf(Pointer)) then
    SwapItems<Pointer>(PPointer(@A)^, PPointer(@B)^)
  else
  begin
    Kept := A;
    A := B;
    B := Kept;
  end;
end;

function OrDefault<T>(const Comparer: IComparer<T>): IComparer<T>;
begin
  Result := Comparer;
  if Result = nil then
    Result := TComparer<T>.Default;
end;

class procedure TArrayHelper<T>.QuickSort(var Values: array of T; First, Last: SizeInt; const Comparer: IComparer<T>);

  function Order(I, J: SizeInt): Integer; inline;
  begin
    Result := Comparer.Compare(Values[I], Values[J]);
  end;

  procedure Swap(I, J: SizeInt); inline;
  begin
    SwapItems<T>(Values[I], Values[J]);
  end;

  {$I containers/sort.inc}

begin
  SortItems(First, Last);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt);
begin
  if Count <= 1 then
    Exit;
  CheckIndex(Index, Length(Values) - Count + 1);
  QuickSort(Values, Index, Index + Count - 1, OrDefault<T>(Comparer));
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>);
begin
  Sort(Values, Comparer, 0, Length(Values));
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T);
begin
  Sort(Values, nil, 0, Length(Values));
end;

{ The candidate is the first item that is not less, or else the last. }
class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out Found: TBinarySearchResult;
  const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
var
  Last: SizeInt;
begin
  Found.FoundIndex := -1;
  Found.CandidateIndex := -1;
  Found.CompareResult := 0;
  Last := Index + Count - 1;
  while Index <= Last do
  begin
    Found.CandidateIndex := Index + (Last - Index) shr 1;
    Found.CompareResult := Comparer.Compare(Values[Found.CandidateIndex], Item);
    if Found.CompareResult = 0 then
      Found.FoundIndex := Found.CandidateIndex;
    if (Found.CompareResult = 0) or (Index = Last) then
      Break;
    if Found.CompareResult < 0 then
      Index := Found.CandidateIndex + 1
    else
      Last := Found.CandidateIndex;
  end;
  Result := Found.FoundIndex >= 0;
end;

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out Found: TBinarySearchResult;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, Found, OrDefault<T>(Comparer), 0, Length(Values));
end;

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out FoundIndex: SizeInt;
  const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
var
  Found: TBinarySearchResult;
begin
  Result := BinarySearch(Values, Item, Found, Comparer, Index, Count);
  FoundIndex := Found.FoundIndex;
end;

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out FoundIndex: SizeInt;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, FoundIndex, OrDefault<T>(Comparer), 0, Length(Values));
end;

constructor TCustomList<T>.TEnumerator.Create(List: TCustomList<T>);
begin
  FList := List;
  FNext := List.FFirst;
end;

function TCustomList<T>.TEnumerator.MoveNext: Boolean;
begin
  Result := FNext < FList.FLength;
  if Result then
    FCurrent := @FList.FItems[FNext];
  Inc(FNext);
end;

function TCustomList<T>.TEnumerator.DoMoveNext: Boolean;
begin
  Result := MoveNext;
end;

function TCustomList<T>.GetEnumerator: TEnumerator;
begin
  Result := TEnumerator.Create(Self);
end;

function TCustomList<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := GetEnumerator;
end;

function TCustomList<T>.GetCount: SizeInt;
begin
  Result := FLength - FFirst;
end;

function TCustomList<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TCustomList<T>.SetCapacity(Value: SizeInt);
var
  I: SizeInt;
begin
  if Value < Count then
    OutOfRange;
  if FFirst > 0 then
    for I := 0 to Count - 1 do
      Relocate<T>(FItems[FFirst + I], FItems[I]);
  FLength := Count;
  FFirst := 0;
  SetLength(FItems, Value);
end;

procedure TCustomList<T>.TrimExcess;
begin
  Capacity := Count;
end;

{ Growth counts from the items, so a queue that stays short stays small. }
procedure TCustomList<T>.Reserve(Extra: SizeInt);
var
  Room: SizeInt;
begin
  if FLength + Extra <= Length(FItems) then
    Exit;
  Room := Count;
  if Room < 4 then
    Room := 4;
  while Room < Count + Extra do
    Inc(Room, Room div 2);
  Capacity := Room;
end;

procedure TCustomList<T>.Append(constref Value: T);
begin
  if FLength = Length(FItems) then
    AppendGrowing(Value)
  else
  begin
    FItems[FLength] := Value;
    Inc(FLength);
    Notify(Value, cnAdded);
  end;
end;

{ Takes a copy, since the caller's value may lie in the array that moves. }
procedure TCustomList<T>.AppendGrowing(Value: T);
begin
  Reserve(1);
  Append(Value);
end;

procedure TCustomList<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Value, Action);
end;

function TCustomList<T>.DoRemove(Index: SizeInt; Action: TCollectionNotification): T;
begin
  CheckIndex(Index, FLength);
  Result := FItems[Index];
  Finalize(FItems[Index]);
  Dec(FLength);
  if Index < FLength then
    System.Move(FItems[Index + 1], FItems[Index], (FLength - Index) * SizeOf(T));
  FillChar(FItems[FLength], SizeOf(T), 0);
  Notify(Result, Action);
end;

function TCustomList<T>.ToArray: TArray<T>;
begin
  Result := Copy(FItems, FFirst, Count);
end;
