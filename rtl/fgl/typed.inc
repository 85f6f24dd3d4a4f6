{ The generic lists. }

constructor TFPGListEnumerator.Create(AList: TFPSList);
begin
  FList := AList;
  FPosition := -1;
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

function TFPGListEnumerator.GetCurrent: T;
begin
  Result := T(FList[FPosition]^);
end;

constructor TFPGCustomList.Create;
begin
  inherited Create(SizeOf(T));
end;

class function TFPGCustomList.ItemIsManaged: Boolean;
begin
  Result := IsManagedType(T);
end;

procedure TFPGCustomList.CopyItem(Src, Dest: Pointer);
begin
  PT(Dest)^ := PT(Src)^;
end;

procedure TFPGCustomList.Deref(Item: Pointer);
begin
  Finalize(PT(Item)^);
end;

function TFPGCustomList.GetList: PTypeList;
begin
  Result := PTypeList(@FList);
end;

function TFPGCustomList.Get(Index: Integer): T;
begin
  CheckIndex(Index);
  Result := PT(FList)[Index];
end;

procedure TFPGCustomList.Put(Index: Integer; const Item: T);
var
  Held: T;
begin
  CheckIndex(Index);
  if (GetTypeKind(T) = tkClass) and (PPointer(FList)[Index] = PPointer(@Item)^) then
    Exit;
  { Item may live only as long as the one that it replaces. }
  Held := Item;
  Deref(@PT(FList)[Index]);
  CopyItem(@Held, @PT(FList)[Index]);
end;

function TFPGCustomList.GetFirst: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Result := Get(0);
end;

function TFPGCustomList.GetLast: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Result := Get(FCount - 1);
end;

procedure TFPGCustomList.SetFirst(const Value: T);
begin
  Put(0, Value);
end;

procedure TFPGCustomList.SetLast(const Value: T);
begin
  Put(FCount - 1, Value);
end;

function TFPGCustomList.Add(const Item: T): Integer;
begin
  Result := inherited Add(@Item);
end;

procedure TFPGCustomList.Insert(Index: Integer; const Item: T);
begin
  inherited Insert(Index, @Item);
end;

function TFPGCustomList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;

function TFPGCustomList.IndexOf(const Item: T): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if PT(FList)[I] = Item then
      Exit(I);
  Result := -1;
end;

function TFPGCustomList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPGCustomList.Extract(const Item: T): T;
var
  Taken: T;
begin
  inherited Extract(@Item, @Taken);
  Result := Taken;
end;

function TFPGCustomList.ItemPtrCompare(Item1, Item2: Pointer): Integer;
begin
  Result := FOnCompare(PT(Item1)^, PT(Item2)^);
end;

procedure TFPGCustomList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  inherited Sort(@ItemPtrCompare);
end;

constructor TFPGObjectList.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

procedure TFPGObjectList.Deref(Item: Pointer);
begin
  if FFreeObjects then
    TObject(Item^).Free;
end;

{ T may be a class, whose references the compiler does not count. }
procedure TFPGInterfacedObjectList.CopyItem(Src, Dest: Pointer);
begin
  if PPointer(Src)^ <> nil then
    T(Src^)._AddRef;
  if PPointer(Dest)^ <> nil then
    Deref(Dest);
  PPointer(Dest)^ := PPointer(Src)^;
end;

procedure TFPGInterfacedObjectList.Deref(Item: Pointer);
var
  Leaving: Pointer;
begin
  Leaving := PPointer(Item)^;
  PPointer(Item)^ := nil;
  if Leaving <> nil then
    T(Leaving)._Release;
end;
