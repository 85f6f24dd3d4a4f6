{ The untyped map and the generic maps. }

constructor TFPSMap.Create(AKeySize: Integer; ADataSize: Integer);
begin
  FKeySize := AKeySize;
  FDataSize := ADataSize;
  FDataOffset := Align(AKeySize, SizeOf(Pointer));
  inherited Create(Align(FDataOffset + ADataSize, SizeOf(Pointer)));
  InitOnPtrCompare;
end;

procedure TFPSMap.InitOnPtrCompare;
begin
  FOnKeyPtrCompare := @BinaryCompareKey;
  FOnDataPtrCompare := @BinaryCompareData;
end;

function TFPSMap.BinaryCompareKey(Key1, Key2: Pointer): Integer;
begin
  Result := CompareByte(Key1^, Key2^, FKeySize);
end;

function TFPSMap.BinaryCompareData(Data1, Data2: Pointer): Integer;
begin
  Result := CompareByte(Data1^, Data2^, FDataSize);
end;

procedure TFPSMap.CopyKey(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FKeySize);
end;

procedure TFPSMap.CopyData(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FDataSize);
end;

function TFPSMap.DataIn(Item: Pointer): Pointer;
begin
  Result := PByte(Item) + FDataOffset;
end;

procedure TFPSMap.CopyItem(Src, Dest: Pointer);
begin
  CopyKey(Src, Dest);
  CopyData(DataIn(Src), DataIn(Dest));
end;

procedure TFPSMap.CheckUnsorted;
begin
  if FSorted then
    Error(SSortedListError, 0);
end;

procedure TFPSMap.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then
    Sort;
  FSorted := Value;
end;

function TFPSMap.GetKey(Index: Integer): Pointer;
begin
  Result := Get(Index);
end;

function TFPSMap.GetData(Index: Integer): Pointer;
begin
  Result := DataIn(Get(Index));
end;

function TFPSMap.GetKeyData(Key: Pointer): Pointer;
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Error(SMapKeyError, PtrInt(Key));
  Result := GetData(Index);
end;

procedure TFPSMap.PutKey(Index: Integer; Key: Pointer);
begin
  CheckUnsorted;
  CopyKey(Key, Get(Index));
end;

procedure TFPSMap.PutData(Index: Integer; AData: Pointer);
begin
  CopyData(AData, GetData(Index));
end;

procedure TFPSMap.PutKeyData(Key, AData: Pointer);
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Add(Key, AData)
  else
    PutData(Index, AData);
end;

function TFPSMap.Find(Key: Pointer; out Index: Integer): Boolean;
var
  Beyond, Middle, Order: Integer;
begin
  if not FSorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Result := False;
  Index := 0;
  Beyond := FCount;
  while Index < Beyond do
  begin
    Middle := Index + (Beyond - Index) div 2;
    Order := FOnKeyPtrCompare(InternalGet(Middle), Key);
    if Order < 0 then
      Index := Middle + 1
    else
      Beyond := Middle;
    Result := Result or (Order = 0);
  end;
end;

function TFPSMap.IndexOf(Key: Pointer): Integer;
var
  I: Integer;
begin
  if not FSorted then
  begin
    for I := 0 to FCount - 1 do
      if FOnKeyPtrCompare(InternalGet(I), Key) = 0 then
        Exit(I);
  end
  else if Find(Key, I) then
    Exit(I);
  Result := -1;
end;

function TFPSMap.IndexOfData(AData: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if FOnDataPtrCompare(GetData(I), AData) = 0 then
      Exit(I);
  Result := -1;
end;

function TFPSMap.Add(Key: Pointer): Integer;
begin
  Result := FCount;
  if FSorted and Find(Key, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateItem, 0);
    end;
  CopyKey(Key, Insert(Result));
end;

function TFPSMap.Add(Key, AData: Pointer): Integer;
begin
  Result := Add(Key);
  PutData(Result, AData);
end;

procedure TFPSMap.InsertKey(Index: Integer; Key: Pointer);
begin
  CheckUnsorted;
  CopyKey(Key, Insert(Index));
end;

procedure TFPSMap.InsertKeyData(Index: Integer; Key, AData: Pointer);
begin
  InsertKey(Index, Key);
  PutData(Index, AData);
end;

function TFPSMap.Remove(Key: Pointer): Integer;
begin
  Result := IndexOf(Key);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPSMap.Sort;
begin
  inherited Sort(FOnKeyPtrCompare);
end;

constructor TFPGMap.Create;
begin
  inherited Create(SizeOf(TKey), SizeOf(TData));
end;

procedure TFPGMap.InitOnPtrCompare;
begin
  OnKeyPtrCompare := @KeyCompare;
  OnDataPtrCompare := @DataCompare;
end;

function TFPGMap.KeyCompare(Key1, Key2: Pointer): Integer;
begin
  if Assigned(FOnKeyCompare) then
    Result := FOnKeyCompare(TKey(Key1^), TKey(Key2^))
  else if TKey(Key1^) < TKey(Key2^) then
    Result := -1
  else if TKey(Key1^) > TKey(Key2^) then
    Result := 1
  else
    Result := 0;
end;

function TFPGMap.DataCompare(Data1, Data2: Pointer): Integer;
begin
  if Assigned(FOnDataCompare) then
    Result := FOnDataCompare(TData(Data1^), TData(Data2^))
  else
    Result := BinaryCompareData(Data1, Data2);
end;

procedure TFPGMap.CopyKey(Src, Dest: Pointer);
begin
  TKey(Dest^) := TKey(Src^);
end;

procedure TFPGMap.CopyData(Src, Dest: Pointer);
begin
  TData(Dest^) := TData(Src^);
end;

procedure TFPGMap.Deref(Item: Pointer);
begin
  Finalize(TKey(Item^));
  Finalize(TData(DataIn(Item)^));
end;

function TFPGMap.GetKey(Index: Integer): TKey;
begin
  Result := TKey(inherited GetKey(Index)^);
end;

function TFPGMap.GetData(Index: Integer): TData;
begin
  Result := TData(inherited GetData(Index)^);
end;

function TFPGMap.GetKeyData(const Key: TKey): TData;
begin
  Result := TData(inherited GetKeyData(@Key)^);
end;

procedure TFPGMap.PutKey(Index: Integer; const Key: TKey);
begin
  inherited PutKey(Index, @Key);
end;

procedure TFPGMap.PutData(Index: Integer; const AData: TData);
begin
  inherited PutData(Index, @AData);
end;

procedure TFPGMap.PutKeyData(const Key: TKey; const AData: TData);
begin
  inherited PutKeyData(@Key, @AData);
end;

function TFPGMap.Add(const Key: TKey; const AData: TData): Integer;
begin
  Result := inherited Add(@Key, @AData);
end;

function TFPGMap.Add(const Key: TKey): Integer;
begin
  Result := inherited Add(@Key);
end;

procedure TFPGMap.AddOrSetData(const Key: TKey; const AData: TData);
begin
  PutKeyData(Key, AData);
end;

function TFPGMap.Find(const Key: TKey; out Index: Integer): Boolean;
begin
  Result := inherited Find(@Key, Index);
end;

function TFPGMap.IndexOf(const Key: TKey): Integer;
begin
  Result := inherited IndexOf(@Key);
end;

function TFPGMap.IndexOfData(const AData: TData): Integer;
begin
  Result := inherited IndexOfData(@AData);
end;

procedure TFPGMap.InsertKey(Index: Integer; const Key: TKey);
begin
  inherited InsertKey(Index, @Key);
end;

procedure TFPGMap.InsertKeyData(Index: Integer; const Key: TKey; const AData: TData);
begin
  inherited InsertKeyData(Index, @Key, @AData);
end;

function TFPGMap.Remove(const Key: TKey): Integer;
begin
  Result := inherited Remove(@Key);
end;

function TFPGMap.TryGetData(const Key: TKey; out AData: TData): Boolean;
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  Result := Index >= 0;
  if Result then
    AData := GetData(Index)
  else
    AData := Default(TData);
end;

constructor TFPGMapObject.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

procedure TFPGMapObject.CopyData(Src, Dest: Pointer);
begin
  if FFreeObjects and (TObject(Dest^) <> TObject(Src^)) then
    TObject(Dest^).Free;
  TObject(Dest^) := TObject(Src^);
end;

procedure TFPGMapObject.Deref(Item: Pointer);
begin
  Finalize(TKey(Item^));
  if FFreeObjects then
    TObject(DataIn(Item)^).Free;
end;

procedure TFPGMapInterfacedObjectData.CopyData(Src, Dest: Pointer);
begin
  if Assigned(Pointer(Src^)) then
    TData(Src^)._AddRef;
  if Assigned(Pointer(Dest^)) then
    TData(Dest^)._Release;
  Pointer(Dest^) := Pointer(Src^);
end;

procedure TFPGMapInterfacedObjectData.Deref(Item: Pointer);
begin
  Finalize(TKey(Item^));
  if Assigned(Pointer(DataIn(Item)^)) then
    TData(DataIn(Item)^)._Release;
end;
