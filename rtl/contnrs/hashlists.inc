{ Lists whose items have names. }

function HashOfName(const Name: ShortString): LongWord;
begin
  Result := 0;
  for var I := 1 to Length(Name) do
    Result := LongWord(Result * 31) xor Ord(Name[I]);
end;

procedure TFPHashList.CheckIndex(Index: Integer);
begin
  if (Index < 0) or (Index >= FCount) then
    Error(SListIndexError, Index);
end;

function TFPHashList.NameAt(Index: Integer): PShortString;
begin
  Result := @FNames[FItems[Index].StrIndex];
end;

function TFPHashList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

function TFPHashList.GetList: PHashItemList;
begin
  Result := Pointer(FItems);
end;

function TFPHashList.GetStrs: PChar;
begin
  Result := Pointer(FNames);
end;

function TFPHashList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FItems[Index].Data;
end;

procedure TFPHashList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index);
  FItems[Index].Data := Item;
end;

class procedure TFPHashList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

procedure TFPHashList.Clear;
begin
  FCount := 0;
  FNamesSize := 0;
  FNames := nil;
  Capacity := 0;
end;

function TFPHashList.NameOfIndex(Index: Integer): ShortString;
begin
  CheckIndex(Index);
  Result := NameAt(Index)^;
end;

function TFPHashList.HashOfIndex(Index: Integer): LongWord;
begin
  CheckIndex(Index);
  Result := FItems[Index].HashValue;
end;

function TFPHashList.GetNextCollision(Index: Integer): Integer;
begin
  Result := -1;
  if (Index >= 0) and (Index < FCount) then
    Result := FItems[Index].NextIndex;
end;

function TFPHashList.Expand: TFPHashList;
begin
  if FCount = Capacity then
    Capacity := 2 * FCount + 16 * Ord(FCount = 0);
  Result := Self;
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if Remove(Item) >= 0 then
    Result := Item;
end;

function TFPHashList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.Find(const Name: ShortString): Pointer;
begin
  Result := FindWithHash(Name, HashOfName(Name));
end;

function TFPHashList.FindIndexOf(const Name: ShortString): Integer;
begin
  Result := Search(Name, HashOfName(Name));
end;

procedure TFPHashList.ForEachCall(Proc: TListCallback; Arg: Pointer);
begin
  for var I := 0 to FCount - 1 do
    if FItems[I].Data <> nil then
      Proc(FItems[I].Data, Arg);
end;

procedure TFPHashList.ForEachCall(Proc: TListStaticCallback; Arg: Pointer);
begin
  for var I := 0 to FCount - 1 do
    if FItems[I].Data <> nil then
      Proc(FItems[I].Data, Arg);
end;

procedure TFPHashList.SetName(Index: Integer; const Name: ShortString);
begin
  if FNamesSize + Length(Name) >= Length(FNames) then
    SetLength(FNames, 2 * FNamesSize + SizeOf(ShortString));
  Move(Name, FNames[FNamesSize], Length(Name) + 1);
  FItems[Index].StrIndex := FNamesSize;
  FItems[Index].HashValue := HashOfName(Name);
  Inc(FNamesSize, Length(Name) + 1);
end;

procedure TFPHashList.AddToHashTable(Index: Integer);
var
  Head: PInteger;
begin
  Head := @FHeads[FItems[Index].HashValue mod LongWord(Length(FHeads))];
  FItems[Index].NextIndex := Head^;
  Head^ := Index;
end;

procedure TFPHashList.ReHash;
begin
  SetLength(FHeads, Capacity or 1);
  FillDWord(FHeads[0], Length(FHeads), DWord(-1));
  for var I := 0 to FCount - 1 do
    AddToHashTable(I);
end;

function TFPHashList.Search(const Name: ShortString; Hash: LongWord): Integer;
begin
  if FCount = 0 then
    Exit(-1);
  Result := FHeads[Hash mod LongWord(Length(FHeads))];
  while (Result >= 0) and ((FItems[Result].HashValue <> Hash) or (FItems[Result].Data = nil) or (NameAt(Result)^ <> Name)) do
    Result := FItems[Result].NextIndex;
end;

procedure TFPHashList.SetCapacity(Value: Integer);
begin
  if (Value < FCount) or (Value > MaxHashListSize) then
    Error(SListCapacityError, Value);
  SetLength(FItems, Value);
  ReHash;
end;

procedure TFPHashList.SetCount(Value: Integer);
begin
  if (Value < 0) or (Value > MaxHashListSize) then
    Error(SListCountError, Value);
  while FCount < Value do
    Add('', nil);
  FCount := Value;
  ReHash;
end;

function TFPHashList.Add(const Name: ShortString; Item: Pointer): Integer;
begin
  Expand;
  Result := FCount;
  SetName(Result, Name);
  FItems[Result].Data := Item;
  AddToHashTable(Result);
  Inc(FCount);
end;

procedure TFPHashList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Move(FItems[Index + 1], FItems[Index], (FCount - Index - 1) * SizeOf(THashItem));
  Count := FCount - 1;
end;

function TFPHashList.IndexOf(Item: Pointer): Integer;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result].Data = Item then
      Exit;
  Result := -1;
end;

function TFPHashList.FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
var
  Index: Integer;
begin
  Index := Search(Name, Hash);
  if Index < 0 then
    Exit(nil);
  Result := FItems[Index].Data;
end;

function TFPHashList.Rename(const OldName, NewName: ShortString): Integer;
begin
  Result := FindIndexOf(OldName);
  if Result < 0 then
    Exit;
  SetName(Result, NewName);
  ReHash;
end;

procedure TFPHashList.Pack;
var
  Items: array of THashItem;
  Names: array of Char;
begin
  Items := Copy(FItems, 0, FCount);
  Names := FNames;
  Clear;
  for var Item in Items do
    if Item.Data <> nil then
      Add(PShortString(@Names[Item.StrIndex])^, Item.Data);
end;

function TFPHashObjectList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TFPHashObjectList.SetCount(Value: Integer);
begin
  FList.Count := Value;
end;

function TFPHashObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPHashObjectList.SetItem(Index: Integer; Item: TObject);
begin
  if FOwnsObjects and (Items[Index] <> Item) then
    Items[Index].Free;
  FList[Index] := Item;
end;

function TFPHashObjectList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TFPHashObjectList.SetCapacity(Value: Integer);
begin
  FList.Capacity := Value;
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPHashList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPHashObjectList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited Destroy;
end;

procedure TFPHashObjectList.Clear;
begin
  if FOwnsObjects then
    for var I := 0 to Count - 1 do
      Items[I].Free;
  FList.Clear;
end;

function TFPHashObjectList.Add(const Name: ShortString; Item: TObject): Integer;
begin
  Result := FList.Add(Name, Item);
end;

function TFPHashObjectList.NameOfIndex(Index: Integer): ShortString;
begin
  Result := FList.NameOfIndex(Index);
end;

function TFPHashObjectList.HashOfIndex(Index: Integer): LongWord;
begin
  Result := FList.HashOfIndex(Index);
end;

function TFPHashObjectList.GetNextCollision(Index: Integer): Integer;
begin
  Result := FList.GetNextCollision(Index);
end;

procedure TFPHashObjectList.Delete(Index: Integer);
begin
  Items[Index] := nil;
  FList.Delete(Index);
end;

function TFPHashObjectList.Expand: TFPHashObjectList;
begin
  FList.Expand;
  Result := Self;
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(FList.Extract(Item));
end;

function TFPHashObjectList.Remove(Item: TObject): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashObjectList.IndexOf(Item: TObject): Integer;
begin
  Result := FList.IndexOf(Item);
end;

function TFPHashObjectList.Find(const Name: ShortString): TObject;
begin
  Result := TObject(FList.Find(Name));
end;

function TFPHashObjectList.FindIndexOf(const Name: ShortString): Integer;
begin
  Result := FList.FindIndexOf(Name);
end;

function TFPHashObjectList.FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
begin
  Result := FList.FindWithHash(Name, Hash);
end;

function TFPHashObjectList.Rename(const OldName, NewName: ShortString): Integer;
begin
  Result := FList.Rename(OldName, NewName);
end;

function TFPHashObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
begin
  Result := FindInstance(@FList.List^[0].Data, SizeOf(THashItem), Count, AClass, Exact, StartAt);
end;

procedure TFPHashObjectList.Pack;
begin
  FList.Pack;
end;

procedure TFPHashObjectList.ForEachCall(Proc: TObjectListCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListCallback(Proc), Arg);
end;

procedure TFPHashObjectList.ForEachCall(Proc: TObjectListStaticCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListStaticCallback(Proc), Arg);
end;

function TFPHashObject.GetName: ShortString;
begin
  Result := FName;
end;

function TFPHashObject.GetHash: LongWord;
begin
  Result := High(LongWord);
  if FOwner <> nil then
    Result := HashOfName(FName);
end;

constructor TFPHashObject.CreateNotOwned;
begin
end;

constructor TFPHashObject.Create(Owner: TFPHashObjectList; const AName: ShortString);
begin
  ChangeOwnerAndName(Owner, AName);
end;

procedure TFPHashObject.ChangeOwner(Owner: TFPHashObjectList);
begin
  ChangeOwnerAndName(Owner, FName);
end;

procedure TFPHashObject.ChangeOwnerAndName(Owner: TFPHashObjectList; const AName: ShortString);
begin
  FOwner := Owner;
  FName := AName;
  Owner.Add(AName, Self);
end;

procedure TFPHashObject.Rename(const NewName: ShortString);
begin
  if FOwner.Rename(FName, NewName) >= 0 then
    FName := NewName;
end;
