{ Lists of objects, components and classes; stacks and queues. }

{ Searches object references that lie Stride bytes apart. }
function FindInstance(Items: Pointer; Stride, Count: Integer; AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
var
  Item: TObject;
begin
  for Result := StartAt to Count - 1 do
  begin
    Item := TObject(PPointer(Items + SizeInt(Result) * Stride)^);
    if (Item is AClass) and (not Exact or (Item.ClassType = AClass)) then
      Exit;
  end;
  Result := -1;
end;

function TFPObjectList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TFPObjectList.SetCount(Value: Integer);
begin
  FList.Count := Value;
end;

function TFPObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPObjectList.SetItem(Index: Integer; Item: TObject);
begin
  if FOwnsObjects and (Items[Index] <> Item) then
    Items[Index].Free;
  FList[Index] := Item;
end;

function TFPObjectList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TFPObjectList.SetCapacity(Value: Integer);
begin
  FList.Capacity := Value;
end;

constructor TFPObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPObjectList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited Destroy;
end;

procedure TFPObjectList.Clear;
begin
  while FOwnsObjects and (Count > 0) do
    Delete(Count - 1);
  FList.Clear;
end;

function TFPObjectList.Add(Item: TObject): Integer;
begin
  Result := FList.Add(Item);
end;

procedure TFPObjectList.Insert(Index: Integer; Item: TObject);
begin
  FList.Insert(Index, Item);
end;

function TFPObjectList.Remove(Item: TObject): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(FList.Extract(Item));
end;

procedure TFPObjectList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

procedure TFPObjectList.Move(CurIndex, NewIndex: Integer);
begin
  FList.Move(CurIndex, NewIndex);
end;

function TFPObjectList.Expand: TFPObjectList;
begin
  FList.Expand;
  Result := Self;
end;

function TFPObjectList.IndexOf(Item: TObject): Integer;
begin
  Result := FList.IndexOf(Item);
end;

function TFPObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
begin
  Result := FindInstance(@FList.List^[0], SizeOf(Pointer), Count, AClass, Exact, StartAt);
end;

function TFPObjectList.First: TObject;
begin
  Result := TObject(FList.First);
end;

function TFPObjectList.Last: TObject;
begin
  Result := TObject(FList.Last);
end;

procedure TFPObjectList.Assign(Source: TFPObjectList);
begin
  Clear;
  FList.AddList(Source.FList);
end;

procedure TFPObjectList.Pack;
begin
  FList.Pack;
end;

procedure TFPObjectList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

procedure TFPObjectList.ForEachCall(Proc: TObjectListCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListCallback(Proc), Arg);
end;

procedure TFPObjectList.ForEachCall(Proc: TObjectListStaticCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListStaticCallback(Proc), Arg);
end;

procedure TFPObjectList.Delete(Index: Integer);
var
  Item: TObject;
begin
  Item := Items[Index];
  FList.Delete(Index);
  if FOwnsObjects then
    Item.Free;
end;

procedure TObjectList.Notify(Ptr: Pointer; Action: TListNotification);
begin
  inherited Notify(Ptr, Action);
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Ptr).Free;
end;

function TObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TObjectList.SetItem(Index: Integer; Item: TObject);
begin
  Put(Index, Pointer(Item));
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
begin
  Result := FindInstance(@List^[0], SizeOf(Pointer), Count, AClass, Exact, StartAt);
end;

function TObjectList.Add(Item: TObject): Integer;
begin
  Result := inherited Add(Pointer(Item));
end;

procedure TObjectList.Insert(Index: Integer; Item: TObject);
begin
  inherited Insert(Index, Pointer(Item));
end;

function TObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Pointer(Item)));
end;

function TObjectList.Remove(Item: TObject): Integer;
begin
  Result := inherited Remove(Pointer(Item));
end;

function TObjectList.IndexOf(Item: TObject): Integer;
begin
  Result := inherited IndexOf(Pointer(Item));
end;

function TObjectList.First: TObject;
begin
  Result := TObject(inherited First);
end;

function TObjectList.Last: TObject;
begin
  Result := TObject(inherited Last);
end;

type
  TComponentWatcher = class(TComponent)
    List: TComponentList;
    procedure Notification(Item: TComponent; Operation: TOperation); override;
  end;

procedure TComponentWatcher.Notification(Item: TComponent; Operation: TOperation);
begin
  if Operation = opRemove then
    List.HandleFreeNotify(Self, Item);
  inherited Notification(Item, Operation);
end;

procedure TComponentList.Notify(Ptr: Pointer; Action: TListNotification);
begin
  if FWatcher = nil then
  begin
    FWatcher := TComponentWatcher.Create(nil);
    TComponentWatcher(FWatcher).List := Self;
  end;
  if (Ptr <> nil) and (Action = lnAdded) then
    TComponent(Ptr).FreeNotification(FWatcher)
  else if Ptr <> nil then
    TComponent(Ptr).RemoveFreeNotification(FWatcher);
  inherited Notify(Ptr, Action);
end;

procedure TComponentList.HandleFreeNotify(Sender: TObject; Item: TComponent);
begin
  Extract(Item);
end;

function TComponentList.GetItems(Index: Integer): TComponent;
begin
  Result := TComponent(Get(Index));
end;

procedure TComponentList.SetItems(Index: Integer; Item: TComponent);
begin
  Put(Index, Pointer(Item));
end;

destructor TComponentList.Destroy;
begin
  inherited Destroy;
  FWatcher.Free;
end;

function TComponentList.Add(Item: TComponent): Integer;
begin
  Result := inherited Add(Item);
end;

procedure TComponentList.Insert(Index: Integer; Item: TComponent);
begin
  inherited Insert(Index, Item);
end;

function TComponentList.Extract(Item: TComponent): TComponent;
begin
  Result := TComponent(inherited Extract(Item));
end;

function TComponentList.Remove(Item: TComponent): Integer;
begin
  Result := inherited Remove(Item);
end;

function TComponentList.IndexOf(Item: TComponent): Integer;
begin
  Result := inherited IndexOf(Item);
end;

function TComponentList.First: TComponent;
begin
  Result := TComponent(inherited First);
end;

function TComponentList.Last: TComponent;
begin
  Result := TComponent(inherited Last);
end;

function TClassList.GetItems(Index: Integer): TClass;
begin
  Result := TClass(Get(Index));
end;

procedure TClassList.SetItems(Index: Integer; Item: TClass);
begin
  Put(Index, Pointer(Item));
end;

function TClassList.Add(Item: TClass): Integer;
begin
  Result := inherited Add(Pointer(Item));
end;

procedure TClassList.Insert(Index: Integer; Item: TClass);
begin
  inherited Insert(Index, Pointer(Item));
end;

function TClassList.Extract(Item: TClass): TClass;
begin
  Result := TClass(inherited Extract(Pointer(Item)));
end;

function TClassList.Remove(Item: TClass): Integer;
begin
  Result := inherited Remove(Pointer(Item));
end;

function TClassList.IndexOf(Item: TClass): Integer;
begin
  Result := inherited IndexOf(Pointer(Item));
end;

function TClassList.First: TClass;
begin
  Result := TClass(inherited First);
end;

function TClassList.Last: TClass;
begin
  Result := TClass(inherited Last);
end;

function TOrderedList.PopItem: Pointer;
begin
  Result := PeekItem;
  FList.Delete(Count - 1);
end;

function TOrderedList.PeekItem: Pointer;
begin
  Result := FList.Last;
end;

constructor TOrderedList.Create;
begin
  FList := TList.Create;
end;

destructor TOrderedList.Destroy;
begin
  FList.Free;
  inherited Destroy;
end;

function TOrderedList.Count: Integer;
begin
  Result := FList.Count;
end;

function TOrderedList.AtLeast(ACount: Integer): Boolean;
begin
  Result := Count >= ACount;
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  PushItem(Item);
  Result := Item;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := nil;
  if Count > 0 then
    Result := PopItem;
end;

function TOrderedList.Peek: Pointer;
begin
  Result := nil;
  if Count > 0 then
    Result := PeekItem;
end;

procedure TStack.PushItem(Item: Pointer);
begin
  FList.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  FList.Insert(0, Item);
end;

function TObjectStack.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;
