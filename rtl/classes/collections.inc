{ TPersistent and collections. }

procedure AssignError(const SourceName: string; Dest: TObject);
begin
  raise EConvertError.CreateFmt(SAssignError, [SourceName, Dest.ClassName]);
end;

destructor TPersistent.Destroy;
begin
  if FObservers <> nil then
    DismissObservers(FObservers, Self);
  inherited Destroy;
end;

procedure TPersistent.DefineProperties(Filer: TFiler);
begin
end;

procedure TPersistent.AssignTo(Dest: TPersistent);
begin
  AssignError(ClassName, Dest);
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    AssignError('Nil', Self)
  else
    Source.AssignTo(Self);
end;

function TPersistent.GetNamePath: string;
begin
  Result := ClassName;
  if (GetOwner <> nil) and (GetOwner.GetNamePath <> '') then
    Result := GetOwner.GetNamePath + '.' + Result;
end;

procedure TInterfacedPersistent.AfterConstruction;
begin
  if GetOwner <> nil then
    GetOwner.GetInterface(IInterface, FOwnerInterface);
end;

function TInterfacedPersistent.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  if GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function TInterfacedPersistent._AddRef: LongInt; cdecl;
begin
  if FOwnerInterface = nil then
    Result := -1
  else
    Result := FOwnerInterface._AddRef;
end;

function TInterfacedPersistent._Release: LongInt; cdecl;
begin
  if FOwnerInterface = nil then
    Result := -1
  else
    Result := FOwnerInterface._Release;
end;

constructor TRecall.Create(AStorage, AReference: TPersistent);
begin
  FStorage := AStorage;
  FReference := AReference;
  Store;
end;

destructor TRecall.Destroy;
begin
  if FReference <> nil then
    FReference.Assign(FStorage);
  Forget;
  inherited Destroy;
end;

procedure TRecall.Store;
begin
  if FStorage <> nil then
    FStorage.Assign(FReference);
end;

procedure TRecall.Forget;
begin
  FReference := nil;
  FreeAndNil(FStorage);
end;

constructor TCollectionItem.Create(ACollection: TCollection);
begin
  SetCollection(ACollection);
end;

destructor TCollectionItem.Destroy;
begin
  SetCollection(nil);
  inherited Destroy;
end;

function TCollectionItem.GetNamePath: string;
begin
  if FCollection = nil then
    Result := ClassName
  else
    Result := FCollection.GetNamePath + '[' + IntToStr(Index) + ']';
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if Value = FCollection then
    Exit;
  if FCollection <> nil then
    FCollection.RemoveItem(Self);
  if Value <> nil then
    Value.InsertItem(Self);
end;

procedure TCollectionItem.Changed(AllItems: Boolean);
begin
  if (FCollection = nil) or (FCollection.UpdateCount > 0) then
    Exit;
  if AllItems then
    FCollection.Update(nil)
  else
    FCollection.Update(Self);
end;

function TCollectionItem.GetOwner: TPersistent;
begin
  Result := FCollection;
end;

function TCollectionItem.GetDisplayName: string;
begin
  Result := ClassName;
end;

procedure TCollectionItem.SetDisplayName(const Value: string);
begin
  Changed(False);
end;

function TCollectionItem.GetIndex: Integer;
begin
  if FCollection = nil then
    Result := -1
  else
    Result := FCollection.FItems.IndexOf(Self);
end;

procedure TCollectionItem.SetIndex(Value: Integer);
begin
  if (FCollection = nil) or (Value = Index) then
    Exit;
  FCollection.FItems.Move(Index, Value);
  Changed(True);
end;

constructor TCollectionEnumerator.Create(ACollection: TCollection);
begin
  inherited Create(ACollection.FItems);
end;

function TCollectionEnumerator.GetCurrent: TCollectionItem;
begin
  Result := TCollectionItem(inherited GetCurrent);
end;

constructor TCollection.Create(AItemClass: TCollectionItemClass);
begin
  FItemClass := AItemClass;
  FItems := TFPList.Create;
end;

destructor TCollection.Destroy;
begin
  FUpdateCount := 1;
  if FItems <> nil then
    Clear;
  FItems.Free;
  inherited Destroy;
end;

function TCollection.GetCount: Integer;
begin
  Result := FItems.Count;
end;

procedure TCollection.InsertItem(Item: TCollectionItem);

  procedure Adopt;
  begin
    FItems.Add(Item);
    Item.FID := FNextID;
    FNextID := Item.FID + 1;
    Item.FCollection := Self;
  end;

begin
  { An item of another class stays without a collection. }
  if Item.InheritsFrom(FItemClass) then
  begin
    Adopt;
    SetItemName(Item);
    Notify(Item, cnAdded);
    Changed;
  end;
end;

procedure TCollection.RemoveItem(Item: TCollectionItem);
begin
  Notify(Item, cnExtracting);
  FItems.Delete(FItems.IndexOfItem(Item, TFPList.TDirection.FromEnd));
  Item.FCollection := nil;
  Changed;
end;

procedure TCollection.Changed;
begin
  if FUpdateCount = 0 then
    Update(nil);
end;

function TCollection.GetItem(Index: Integer): TCollectionItem;
begin
  Result := TCollectionItem(FItems[Index]);
end;

procedure TCollection.SetItem(Index: Integer; Value: TCollectionItem);
begin
  GetItem(Index).Assign(Value);
end;

procedure TCollection.SetItemName(Item: TCollectionItem);
begin
end;

procedure TCollection.Update(Item: TCollectionItem);
begin
  FPONotifyObservers(Self, ooChange, Item);
end;

procedure TCollection.Notify(Item: TCollectionItem; Action: TCollectionNotification);
const
  Operations: array[TCollectionNotification] of TFPObservedOperation = (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  if FUpdateCount = 0 then
    FPONotifyObservers(Self, Operations[Action], Item);
end;

procedure TCollection.SetPropName;
begin
  FPropName := '';
end;

{ The name of the owner's published property that holds the collection. }
function TCollection.GetPropName: string;
var
  Props: PPropList;
  I: Integer;
begin
  Result := FPropName;
  if (Result <> '') or (Owner = nil) then
    Exit;
  for I := 0 to GetPropList(Owner, Props) - 1 do
    if (Props^[I]^.PropType^.Kind = tkClass) and IsReadableProp(Props^[I]) and (GetObjectProp(Owner, Props^[I]) = Self) then
      Result := Props^[I]^.Name;
  FreeMem(Props);
end;

function TCollection.GetAttrCount: Integer;
begin
  Result := 0;
end;

function TCollection.GetAttr(Index: Integer): string;
begin
  Result := '';
end;

function TCollection.GetItemAttr(Index, ItemIndex: Integer): string;
begin
  Result := Items[ItemIndex].DisplayName;
end;

function TCollection.GetNamePath: string;
begin
  if (Owner <> nil) and (PropName <> '') and (Owner.GetNamePath <> '') then
    Result := Owner.GetNamePath + '.' + PropName
  else
    Result := ClassName;
end;

function TCollection.Owner: TPersistent;
begin
  Result := GetOwner;
end;

function TCollection.Add: TCollectionItem;
begin
  Result := FItemClass.Create(Self);
end;

function TCollection.Insert(Index: Integer): TCollectionItem;
begin
  Result := Add;
  Result.Index := Index;
end;

procedure TCollection.Delete(Index: Integer);
begin
  Notify(Items[Index], cnDeleting);
  Items[Index].Free;
end;

procedure TCollection.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TCollection.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  Changed;
end;

procedure TCollection.Clear;
begin
  if Count = 0 then
    Exit;
  BeginUpdate;
  try
    while Count > 0 do
      Items[Count - 1].Free;
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Assign(Source: TPersistent);
var
  Item: TCollectionItem;
begin
  if not (Source is TCollection) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  BeginUpdate;
  try
    Clear;
    for Item in TCollection(Source) do
      Add.Assign(Item);
  finally
    EndUpdate;
  end;
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create(Self);
end;

function TCollection.FindItemID(ID: Integer): TCollectionItem;
var
  Item: TCollectionItem;
begin
  for Item in Self do
    if Item.ID = ID then
      Exit(Item);
  Result := nil;
end;

procedure TCollection.Exchange(const Index1, Index2: Integer);
begin
  FItems.Exchange(Index1, Index2);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TCollection.Move(const Index1, Index2: Integer);
begin
  Items[Index1].Index := Index2;
end;

procedure TCollection.Sort(const Compare: TCollectionSortCompare);
begin
  FItems.Sort(TListSortCompare(Compare));
  Changed;
end;

constructor TOwnedCollection.Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
begin
  FOwner := AOwner;
  inherited Create(AItemClass);
end;

function TOwnedCollection.GetOwner: TPersistent;
begin
  Result := FOwner;
end;
