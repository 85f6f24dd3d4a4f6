{ Buckets with pointers for keys. }

function TCustomBucketList.GetData(Item: Pointer): Pointer;
begin
  Result := DataAt(Item)^;
end;

procedure TCustomBucketList.SetData(Item: Pointer; const Value: Pointer);
begin
  DataAt(Item)^ := Value;
end;

function TCustomBucketList.GetBucketCount: Integer;
begin
  Result := Length(FBuckets);
end;

procedure TCustomBucketList.SetBucketCount(const Value: Integer);
begin
  SetLength(FBuckets, Value);
end;

procedure TCustomBucketList.GetBucketItem(Item: Pointer; out Bucket, Index: Integer);
begin
  if not FindItem(Item, Bucket, Index) then
    Error('No item in list for %p', [Item]);
end;

function TCustomBucketList.DeleteItem(Bucket: Integer; Index: Integer): Pointer;
begin
  Result := FBuckets[Bucket].Items[Index].Data;
  Delete(FBuckets[Bucket].Items, Index, 1);
  Dec(FBuckets[Bucket].Count);
end;

procedure TCustomBucketList.Error(Msg: string; Args: array of const);
begin
  raise EListError.CreateFmt(Msg, Args);
end;

destructor TCustomBucketList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TCustomBucketList.Clear;
begin
  for var Bucket := 0 to High(FBuckets) do
    while FBuckets[Bucket].Count > 0 do
      DeleteItem(Bucket, FBuckets[Bucket].Count - 1);
end;

function TCustomBucketList.Add(Item, AData: Pointer): Pointer;
begin
  if Exists(Item) then
    Error('Item already exists in list: %p', [Item]);
  Result := AddItem(BucketFor(Item), Item, AData);
end;

procedure TCustomBucketList.Assign(Source: TCustomBucketList);
begin
  Clear;
  for var Bucket in Source.FBuckets do
    for var Entry in Bucket.Items do
      Add(Entry.Item, Entry.Data);
end;

function TCustomBucketList.Find(Item: Pointer; out AData: Pointer): Boolean;
begin
  Result := Exists(Item);
  if Result then
    AData := GetData(Item);
end;

function TCustomBucketList.FindItem(Item: Pointer; out Bucket, Index: Integer): Boolean;
begin
  Bucket := BucketFor(Item);
  Index := FBuckets[Bucket].Count - 1;
  while (Index >= 0) and (FBuckets[Bucket].Items[Index].Item <> Item) do
    Dec(Index);
  Result := Index >= 0;
end;

function TCustomBucketList.DataAt(Item: Pointer): PPointer;
var
  Bucket, Index: Integer;
begin
  GetBucketItem(Item, Bucket, Index);
  Result := @FBuckets[Bucket].Items[Index].Data;
end;

function TCustomBucketList.AddItem(Bucket: Integer; Item, Data: Pointer): Pointer;
var
  Entry: TBucketItem;
begin
  Entry.Item := Item;
  Entry.Data := Data;
  Insert(Entry, FBuckets[Bucket].Items, FBuckets[Bucket].Count);
  Inc(FBuckets[Bucket].Count);
  Result := Data;
end;

function TCustomBucketList.Exists(Item: Pointer): Boolean;
var
  Bucket, Index: Integer;
begin
  Result := FindItem(Item, Bucket, Index);
end;

function TCustomBucketList.Remove(Item: Pointer): Pointer;
var
  Bucket, Index: Integer;
begin
  Result := nil;
  if FindItem(Item, Bucket, Index) then
    Result := DeleteItem(Bucket, Index);
end;

function TCustomBucketList.ForEach(Proc: TBucketProc; Info: Pointer): Boolean;
begin
  Result := True;
  for var Bucket in FBuckets do
    for var Entry in Bucket.Items do
      if Result then
        Proc(Info, Entry.Item, Entry.Data, Result);
end;

{ A method is a routine whose first parameter is its object. }
function TCustomBucketList.ForEach(Proc: TBucketProcObject): Boolean;
begin
  Result := ForEach(TBucketProc(TMethod(Proc).Code), TMethod(Proc).Data);
end;

function TBucketList.BucketFor(Item: Pointer): Integer;
begin
  Result := (PtrUInt(Item) shr 2) and (BucketCount - 1);
end;

constructor TBucketList.Create(Size: TBucketListSizes);
begin
  BucketCount := 2 shl Ord(Size);
end;

function TObjectBucketList.GetData(Item: TObject): TObject;
begin
  Result := TObject(DataAt(Item)^);
end;

procedure TObjectBucketList.SetData(Item: TObject; const Value: TObject);
begin
  DataAt(Item)^ := Value;
end;

function TObjectBucketList.Add(Item, AData: TObject): TObject;
begin
  Result := TObject(inherited Add(Item, AData));
end;

function TObjectBucketList.Remove(Item: TObject): TObject;
begin
  Result := TObject(inherited Remove(Item));
end;
