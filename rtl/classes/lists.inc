{ TFPList, on which the other lists are built. }

constructor TFPListEnumerator.Create(AList: TFPList);
begin
  FList := AList;
  FPosition := -1;
end;

function TFPListEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FPosition];
end;

function TFPListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

destructor TFPList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

class procedure TFPList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

procedure TFPList.RaiseIndexError(Index: Integer);
begin
  Error(SListIndexError, Index);
end;

procedure TFPList.CheckIndex(Index: Integer);
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    RaiseIndexError(Index);
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FList^[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index);
  FList^[Index] := Item;
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, NewCapacity * SizeOf(Pointer));
  FCapacity := NewCapacity;
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error(SListCountError, NewCount);
  if NewCount > FCapacity then
    SetCapacity(NewCount);
  if NewCount > FCount then
    FillChar(FList^[FCount], (NewCount - FCount) * SizeOf(Pointer), 0);
  FCount := NewCount;
end;

function TFPList.Expand: TFPList;
begin
  if FCount = FCapacity then
    SetCapacity(FCapacity + FCapacity div 2 + 4);
  Result := Self;
end;

function TFPList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  Expand.FList^[Result] := Item;
  Inc(FCount);
end;

procedure TFPList.AddList(Source: TFPList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPList.Insert(Index: Integer; Item: Pointer);
begin
  if (Index < 0) or (Index > FCount) then
    RaiseIndexError(Index);
  Move(Add(Item), Index);
end;

procedure TFPList.Move(CurIndex, NewIndex: Integer);
var
  Item: Pointer;
begin
  Item := Get(CurIndex);
  CheckIndex(NewIndex);
  if CurIndex < NewIndex then
    System.Move(FList^[CurIndex + 1], FList^[CurIndex], (NewIndex - CurIndex) * SizeOf(Pointer))
  else
    System.Move(FList^[NewIndex], FList^[NewIndex + 1], (CurIndex - NewIndex) * SizeOf(Pointer));
  FList^[NewIndex] := Item;
end;

procedure TFPList.Delete(Index: Integer);
begin
  Move(Index, FCount - 1);
  Dec(FCount);
end;

procedure TFPList.Clear;
begin
  FCount := 0;
  SetCapacity(0);
end;

procedure TFPList.Exchange(Index1, Index2: Integer);
var
  Item: Pointer;
begin
  Item := Get(Index1);
  FList^[Index1] := Get(Index2);
  FList^[Index2] := Item;
end;

function TFPList.First: Pointer;
begin
  if FCount = 0 then
    Result := nil
  else
    Result := FList^[0];
end;

function TFPList.Last: Pointer;
begin
  if FCount = 0 then
    Result := nil
  else
    Result := FList^[FCount - 1];
end;

function TFPList.GetEnumerator: TFPListEnumerator;
begin
  Result := TFPListEnumerator.Create(Self);
end;

function TFPList.IndexOf(Item: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if FList^[I] = Item then
      Exit(I);
  Result := -1;
end;

function TFPList.IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
begin
  if Direction = TDirection.FromBeginning then
    Exit(IndexOf(Item));
  Result := FCount - 1;
  while (Result >= 0) and (FList^[Result] <> Item) do
    Dec(Result);
end;

function TFPList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  if Remove(Item) >= 0 then
    Result := Item
  else
    Result := nil;
end;

procedure TFPList.Pack;
var
  I: Integer;
  Kept: Integer = 0;
begin
  for I := 0 to FCount - 1 do
  begin
    FList^[Kept] := FList^[I];
    Inc(Kept, Ord(FList^[I] <> nil));
  end;
  FCount := Kept;
end;

{ With two lists, this one becomes ListA first and is then combined with ListB. }
procedure TFPList.Assign(ListA: TFPList; Op: TListAssignOp; ListB: TFPList);
var
  Combined: TFPList;
  Item: Pointer;
begin
  if ListB = nil then
  begin
    ListB := ListA;
    ListA := Self;
  end;
  Combined := TFPList.Create;
  try
    for Item in ListA do
      if (Op = laOr) or ((Op = laAnd) and (ListB.IndexOf(Item) >= 0)) or ((Op in [laXor, laSrcUnique]) and
        (ListB.IndexOf(Item) < 0)) then
        Combined.Add(Item);
    for Item in ListB do
      if (Op = laCopy) or ((Op in [laOr, laXor, laDestUnique]) and (ListA.IndexOf(Item) < 0)) then
        Combined.Add(Item);
    Clear;
    AddList(Combined);
  finally
    Combined.Free;
  end;
end;

procedure TFPList.Sort(Compare: TListSortCompare);

  function Order(I, J: Integer): Integer;
  begin
    Result := Compare(FList^[I], FList^[J]);
  end;

  procedure Swap(I, J: Integer);
  var
    Kept: Pointer;
  begin
    Kept := FList^[I];
    FList^[I] := FList^[J];
    FList^[J] := Kept;
  end;

  {$I classes/quicksort.inc}

begin
  SortRange(0, FCount - 1);
end;

procedure TFPList.ForEachCall(Proc: TListCallback; Arg: Pointer);
var
  Item: Pointer;
begin
  for Item in Self do
    if Item <> nil then
      Proc(Item, Arg);
end;

procedure TFPList.ForEachCall(Proc: TListStaticCallback; Arg: Pointer);
var
  Item: Pointer;
begin
  for Item in Self do
    if Item <> nil then
      Proc(Item, Arg);
end;
