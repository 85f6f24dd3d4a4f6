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

{ Moves the items to a new block, behind so many free slots. }
procedure TFPList.MakeHeadroom(Slots: Integer);
var
  Block: PPointer;
begin
  Block := GetMem((SizeInt(Slots) + FCount) * SizeOf(Pointer));
  System.Move(FList^, Block[Slots], FCount * SizeOf(Pointer));
  FreeMem(PPointer(FList) - FHeadroom);
  FList := Pointer(Block + Slots);
  FHeadroom := Slots;
  FCapacity := FCount;
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    Error(SListCapacityError, NewCapacity);
  if FHeadroom > 0 then
    MakeHeadroom(0);
  ReallocMem(FList, NewCapacity * SizeOf(Pointer));
  FCapacity := NewCapacity;
end;

procedure TFPList.SetCount(NewCount: Integer);
var
  Fresh: Integer;
begin
  if Cardinal(NewCount) > MaxListSize then
    Error(SListCountError, NewCount);
  if NewCount > FCapacity then
    SetCapacity(GrownCapacity(FCapacity, NewCount, MaxListSize));
  for Fresh := FCount to NewCount - 1 do
    FList^[Fresh] := nil;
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

{ A long list keeps free slots before its first item, since a queue adds there. }
procedure TFPList.Insert(Index: Integer; Item: Pointer);
const
  Long = 256;
begin
  if (Index < 0) or (Index > FCount) then
    RaiseIndexError(Index);
  if (Index > 0) or (FCount < Long) or (FCount = MaxListSize) then
  begin
    Move(Add(Item), Index);
    Exit;
  end;
  if FHeadroom = 0 then
    MakeHeadroom(FCount div 2);
  Dec(FHeadroom);
  Dec(PPointer(FList));
  Inc(FCapacity);
  Inc(FCount);
  FList^[0] := Item;
end;

procedure TFPList.Move(CurIndex, NewIndex: Integer);
var
  Travelling: Pointer;
  Leaving, Arriving: PPointer;
begin
  Travelling := Get(CurIndex);
  CheckIndex(NewIndex);
  Leaving := @FList^[CurIndex];
  Arriving := @FList^[NewIndex];
  { The items between them slide one place towards the gap. }
  if Leaving < Arriving then
    System.Move(Leaving[1], Leaving[0], PByte(Arriving) - PByte(Leaving))
  else
    System.Move(Arriving[0], Arriving[1], PByte(Leaving) - PByte(Arriving));
  Arriving^ := Travelling;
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

  function Order(I, J: SizeInt): Integer;
  begin
    Result := Compare(FList^[I], FList^[J]);
  end;

  procedure Swap(I, J: SizeInt);
  var
    Kept: Pointer;
  begin
    Kept := FList^[I];
    FList^[I] := FList^[J];
    FList^[J] := Kept;
  end;

  {$I containers/sort.inc}

begin
  SortItems(0, FCount - 1);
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
