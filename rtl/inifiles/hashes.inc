{ Strings that are found by their hashes. }

constructor TStringHash.Create(Capacity: Cardinal);
begin
  FTable := TFPDataHashTable.CreateWith(Capacity, @RSHash);
end;

destructor TStringHash.Destroy;
begin
  FTable.Free;
  inherited Destroy;
end;

procedure TStringHash.Add(const Key: string; Value: Integer);
begin
  if not (FAddReplacesExisting and Modify(Key, Value)) then
    FTable.Add(Key, Pointer(PtrInt(Value)));
end;

procedure TStringHash.Clear;
begin
  FTable.Clear;
end;

function TStringHash.Modify(const Key: string; Value: Integer): Boolean;
begin
  Result := FTable.Find(Key) <> nil;
  if Result then
    FTable[Key] := Pointer(PtrInt(Value));
end;

procedure TStringHash.Remove(const Key: string);
begin
  FTable.Delete(Key);
end;

function TStringHash.ValueOf(const Key: string): Integer;
begin
  Result := -1;
  if FTable.Find(Key) <> nil then
    Result := PtrInt(FTable[Key]);
end;

procedure THashedStringList.DropIndexes;
begin
  FreeAndNil(FIndexes[False]);
  FreeAndNil(FIndexes[True]);
end;

procedure THashedStringList.Changed;
begin
  DropIndexes;
  inherited Changed;
end;

destructor THashedStringList.Destroy;
begin
  DropIndexes;
  inherited Destroy;
end;

function THashedStringList.IndexOf(const S: string): Integer;
begin
  Result := Lookup(S, False);
end;

function THashedStringList.IndexOfName(const Name: string): Integer;
begin
  Result := Lookup(Name, True);
end;

function THashedStringList.Lookup(const S: string; ByName: Boolean): Integer;

  function Folded(const Key: string): string;
  begin
    Result := Key;
    if not CaseSensitive then
      Result := AnsiUpperCase(Key);
  end;

begin
  { Changed is not called during an update. }
  if (UpdateCount > 0) or (FIndexedCase <> CaseSensitive) then
    DropIndexes;
  if FIndexes[ByName] = nil then
  begin
    FIndexedCase := CaseSensitive;
    FIndexes[ByName] := TStringHash.Create(Count);
    FIndexes[ByName].AddReplacesExisting := True;
    for var I := Count - 1 downto 0 do
      if not ByName then
        FIndexes[ByName].Add(Folded(Strings[I]), I)
      else if Pos(NameValueSeparator, Strings[I]) > 0 then
        FIndexes[ByName].Add(Folded(Names[I]), I);
  end;
  Result := FIndexes[ByName].ValueOf(Folded(S));
end;
