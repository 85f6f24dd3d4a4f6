{ TStringList. The items beyond Count are empty. }

destructor TStringList.Destroy;
begin
  Truncate(0);
  inherited Destroy;
end;

procedure TStringList.Truncate(NewCount: Integer);
var
  I: Integer;
begin
  for I := NewCount to FCount - 1 do
  begin
    if FOwnsObjects then
      FItems[I].FObject.Free;
    FItems[I] := Default(TStringItem);
  end;
  FCount := NewCount;
end;

procedure TStringList.CheckIndex(Index: Integer);
begin
  if Cardinal(Index) >= Cardinal(FCount) then
    Error(SListIndexError, Index);
end;

procedure TStringList.CheckUnsorted;
begin
  if FSortStyle = sslAuto then
    Error(SSortedListError, 0);
end;

procedure TStringList.Changing;
begin
  if (UpdateCount = 0) and Assigned(FOnChanging) then
    FOnChanging(Self);
end;

procedure TStringList.Changed;
begin
  if UpdateCount > 0 then
    Exit;
  Fired(FOnChange, Self);
  if FObservers <> nil then
    FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStringList.SetUpdateState(Updating: Boolean);
begin
  if Updating then
    Changing
  else
    Changed;
end;

function TStringList.GetCount: Integer;
begin
  Result := FCount;
end;

function TStringList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TStringList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < 0 then
    Error(SListCapacityError, NewCapacity);
  if NewCapacity < FCount then
    Truncate(NewCapacity);
  SetLength(FItems, NewCapacity);
end;

function TStringList.Get(Index: Integer): string;
begin
  CheckIndex(Index);
  Result := FItems[Index].FString;
end;

function TStringList.GetObject(Index: Integer): TObject;
begin
  CheckIndex(Index);
  Result := FItems[Index].FObject;
end;

procedure TStringList.Put(Index: Integer; const S: string);
begin
  CheckUnsorted;
  CheckIndex(Index);
  Changing;
  FItems[Index].FString := S;
  Changed;
end;

procedure TStringList.PutObject(Index: Integer; AObject: TObject);
begin
  CheckIndex(Index);
  Changing;
  FItems[Index].FObject := AObject;
  Changed;
end;

function TStringList.DoCompareText(const A, B: string): PtrInt;
begin
  if not FCaseSensitive then
    Result := inherited DoCompareText(A, B)
  else if UseLocale then
    Result := AnsiCompareStr(A, B)
  else
    Result := CompareStr(A, B);
end;

procedure TStringList.InsertItem(Index: Integer; const S: string; AObject: TObject);
begin
  Changing;
  if FCount = Length(FItems) then
    SetCapacity(FCount + FCount div 2 + 4);
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(TStringItem));
  Pointer(FItems[Index].FString) := nil;
  FItems[Index].FString := S;
  FItems[Index].FObject := AObject;
  Inc(FCount);
  Changed;
end;

procedure TStringList.InsertItem(Index: Integer; const S: string);
begin
  InsertItem(Index, S, nil);
end;

function TStringList.Add(const S: string): Integer;
begin
  Result := FCount;
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateString, 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Insert(Index: Integer; const S: string);
begin
  CheckUnsorted;
  if Index <> FCount then
    CheckIndex(Index);
  InsertItem(Index, S);
end;

procedure TStringList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Changing;
  FItems[Index].FString := '';
  if FOwnsObjects then
    FreeAndNil(FItems[Index].FObject);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(TStringItem));
  FillChar(FItems[FCount], SizeOf(TStringItem), 0);
  Changed;
end;

procedure TStringList.Clear;
begin
  if FCount = 0 then
    Exit;
  Changing;
  SetCapacity(0);
  Changed;
end;

procedure TStringList.ExchangeItems(Index1, Index2: Integer);
type
  TRawItem = array[0..1] of Pointer;
var
  Kept: TRawItem;
begin
  Kept := TRawItem(FItems[Index1]);
  TRawItem(FItems[Index1]) := TRawItem(FItems[Index2]);
  TRawItem(FItems[Index2]) := Kept;
end;

procedure TStringList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  Changing;
  ExchangeItems(Index1, Index2);
  Changed;
end;

function TStringList.Find(const S: string; out Index: Integer): Boolean;
var
  Beyond, Middle, Order: Integer;
begin
  if not Sorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Result := False;
  Index := 0;
  Beyond := FCount;
  while Index < Beyond do
  begin
    Middle := Index + (Beyond - Index) div 2;
    Order := CompareStrings(S, FItems[Middle].FString);
    if Order > 0 then
      Index := Middle + 1
    else
      Beyond := Middle;
    Result := Result or (Order = 0);
  end;
end;

function TStringList.IndexOf(const S: string): Integer;
begin
  if not Sorted then
    Result := inherited IndexOf(S)
  else if not Find(S, Result) then
    Result := -1;
end;

function ByText(List: TStringList; I, J: Integer): Integer;
begin
  Result := List.CompareStrings(List.FItems[I].FString, List.FItems[J].FString);
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);

  function Order(I, J: SizeInt): Integer;
  begin
    Result := Compare(Self, I, J);
  end;

  procedure Swap(I, J: SizeInt);
  begin
    ExchangeItems(I, J);
  end;

  {$I containers/sort.inc}

begin
  if (FCount < 2) or (FSortStyle = sslAuto) then
    Exit;
  Changing;
  SortItems(0, FCount - 1, True);
  Changed;
end;

procedure TStringList.Sort;
begin
  CustomSort(@ByText);
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then
    SortStyle := sslAuto
  else
    SortStyle := sslNone;
end;

procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if Value = sslAuto then
    Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  if Value = FCaseSensitive then
    Exit;
  FCaseSensitive := Value;
  if FSortStyle <> sslAuto then
    Exit;
  Sorted := False;
  Sorted := True;
end;
