{ Hash tables with strings for keys. }

const
  DefaultTableSize = 196613;
  TableSizes: array[0..25] of LongWord = (53, 97, 193, 389, 769, 1543, 3079, 6151, 12289, 24593, 49157, 98317, 196613,
    393241, 786433, 1572869, 3145739, 6291469, 12582917, 25165843, 50331653, 100663319, 201326611, 402653189, 805306457,
    1610612741);

{ Robert Sedgewick's hash. }
function RSHash(const S: string; const TableSize: LongWord): LongWord;
var
  Factor: LongWord = 63689;
begin
  Result := 0;
  for var C in S do
  begin
    Result := Result * Factor + Ord(C);
    Factor := Factor * 378551;
  end;
  Result := (Result and $7FFFFFFF) mod TableSize;
end;

constructor THTCustomNode.CreateWith(const AKey: string);
begin
  FKey := AKey;
end;

function THTCustomNode.HasKey(const AKey: string): Boolean;
begin
  Result := AKey = FKey;
end;

procedure TFPCustomHashTable.SetHashTableSize(const Value: LongWord);
begin
  ChangeTableSize(Value);
end;

function TFPCustomHashTable.GetVoidSlots: LongWord;
begin
  Result := FHashTableSize - Density;
end;

function TFPCustomHashTable.GetLoadFactor: Double;
begin
  Result := FCount / FHashTableSize;
end;

function TFPCustomHashTable.GetAVGChainLen: Double;
begin
  Result := FCount / Density;
end;

function TFPCustomHashTable.GetNumberOfCollisions: LongWord;
begin
  Result := FCount - Density;
end;

function TFPCustomHashTable.Chain(const Index: LongWord): TFPObjectList;
begin
  Result := TFPObjectList(FHashTable[Index]);
end;

procedure TFPCustomHashTable.AddNode(Node: THTCustomNode);
begin
  FindChainForAdd(Node.Key).Add(Node);
  Inc(FCount);
end;

function TFPCustomHashTable.ChainLength(const Index: LongWord): LongWord;
begin
  Result := 0;
  if Chain(Index) <> nil then
    Result := Chain(Index).Count;
end;

function TFPCustomHashTable.FindOrCreateNew(const Key: string): THTCustomNode;
begin
  Result := Find(Key);
  if Result = nil then
    Result := AddKey(Key);
end;

procedure TFPCustomHashTable.SetHashFunction(Value: THashFunction);
begin
  if not IsEmpty then
    raise Exception.Create('Hash table not empty.');
  FHashFunction := Value;
end;

constructor TFPCustomHashTable.Create;
begin
  CreateWith(DefaultTableSize, @RSHash);
end;

constructor TFPCustomHashTable.CreateWith(Size: LongWord; Hash: THashFunction);
begin
  FHashTable := TFPObjectList.Create;
  FHashFunction := Hash;
  ChangeTableSize(Size);
end;

destructor TFPCustomHashTable.Destroy;
begin
  FHashTable.Free;
  inherited Destroy;
end;

procedure TFPCustomHashTable.Clear;
begin
  for var I := 0 to FHashTable.Count - 1 do
    FHashTable[I] := nil;
  FCount := 0;
end;

function TFPCustomHashTable.IsEmpty: Boolean;
begin
  Result := FCount = 0;
end;

function TFPCustomHashTable.Find(const Key: string): THTCustomNode;
var
  Nodes: TFPObjectList;
begin
  Nodes := Chain(FHashFunction(Key, FHashTableSize));
  if Nodes <> nil then
    for var I := 0 to Nodes.Count - 1 do
      if THTCustomNode(Nodes[I]).HasKey(Key) then
        Exit(THTCustomNode(Nodes[I]));
  Result := nil;
end;

function TFPCustomHashTable.FindChainForAdd(const Key: string): TFPObjectList;
var
  Index: LongWord;
begin
  if Find(Key) <> nil then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
  Index := FHashFunction(Key, FHashTableSize);
  if Chain(Index) = nil then
    FHashTable[Index] := TFPObjectList.Create;
  Result := Chain(Index);
end;

function TFPCustomHashTable.AddKey(const Key: string): THTCustomNode;
var
  Nodes: TFPObjectList;
begin
  Nodes := FindChainForAdd(Key);
  Result := CreateNewNode(Key);
  Nodes.Add(Result);
  Inc(FCount);
end;

procedure TFPCustomHashTable.Delete(const Key: string);
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Exit;
  Dec(FCount);
  Chain(FHashFunction(Key, FHashTableSize)).Remove(Node);
end;

procedure TFPCustomHashTable.ChangeTableSize(const NewSize: LongWord);
var
  Old, Nodes: TFPObjectList;
begin
  for var Size in TableSizes do
  begin
    FHashTableSize := Size;
    if Size >= NewSize then
      Break;
  end;
  Old := FHashTable;
  FHashTable := TFPObjectList.Create;
  FHashTable.Count := FHashTableSize;
  FCount := 0;
  for var Slot in Old.List do
    if Slot <> nil then
    begin
      Nodes := TFPObjectList(Slot);
      Nodes.OwnsObjects := False;
      for var Node in Nodes.List do
        AddNode(THTCustomNode(Node));
    end;
  Old.Free;
end;

function TFPCustomHashTable.GetDensity: LongWord;
begin
  Result := 0;
  for var I := 0 to FHashTable.Count - 1 do
    Inc(Result, Ord(ChainLength(I) > 0));
end;

function TFPCustomHashTable.GetMaxChainLength: LongWord;
begin
  Result := 0;
  for var I := 0 to FHashTable.Count - 1 do
    if ChainLength(I) > Result then
      Result := ChainLength(I);
end;

{ Gives the node at which Method asked to stop, or nil. }
generic function Visit<TNode, TMethod>(Table: TFPCustomHashTable; Method: TMethod): TNode;
var
  GoOn: Boolean = True;
begin
  for var Slot in Table.HashTable.List do
    if Slot <> nil then
      for var Node in TFPObjectList(Slot).List do
      begin
        Method(TNode(Node).Data, TNode(Node).Key, GoOn);
        if not GoOn then
          Exit(TNode(Node));
      end;
  Result := nil;
end;

function DataOf(Node: THTDataNode): Pointer;
begin
  if Node = nil then
    Exit(nil);
  Result := Node.Data;
end;

procedure TFPDataHashTable.CallBack(Item: Pointer; const Key: string; var Continue: Boolean);
begin
  FCallback(Item, Key, Continue);
end;

function TFPDataHashTable.CreateNewNode(const Key: string): THTCustomNode;
begin
  Result := THTDataNode.CreateWith(Key);
end;

function TFPDataHashTable.GetData(const Key: string): Pointer;
begin
  Result := DataOf(THTDataNode(Find(Key)));
end;

procedure TFPDataHashTable.SetData(const Key: string; const Value: Pointer);
begin
  THTDataNode(FindOrCreateNew(Key)).Data := Value;
end;

function TFPDataHashTable.ForEachCall(Method: TDataIteratorMethod): THTDataNode;
begin
  Result := specialize Visit<THTDataNode, TDataIteratorMethod>(Self, Method);
end;

function TFPDataHashTable.Iterate(Method: TDataIteratorMethod): Pointer;
begin
  Result := DataOf(ForEachCall(Method));
end;

function TFPDataHashTable.Iterate(Routine: TDataIteratorCallback): Pointer;
begin
  FCallback := Routine;
  Result := Iterate(@CallBack);
end;

procedure TFPDataHashTable.Add(const Key: string; Item: Pointer);
begin
  THTDataNode(AddKey(Key)).Data := Item;
end;

function DataOf(Node: THTStringNode): string;
begin
  if Node = nil then
    Exit('');
  Result := Node.Data;
end;

procedure TFPStringHashTable.CallBack(Item: string; const Key: string; var Continue: Boolean);
begin
  FCallback(Item, Key, Continue);
end;

function TFPStringHashTable.CreateNewNode(const Key: string): THTCustomNode;
begin
  Result := THTStringNode.CreateWith(Key);
end;

function TFPStringHashTable.GetData(const Key: string): string;
begin
  Result := DataOf(THTStringNode(Find(Key)));
end;

procedure TFPStringHashTable.SetData(const Key: string; const Value: string);
begin
  THTStringNode(FindOrCreateNew(Key)).Data := Value;
end;

function TFPStringHashTable.ForEachCall(Method: TStringIteratorMethod): THTStringNode;
begin
  Result := specialize Visit<THTStringNode, TStringIteratorMethod>(Self, Method);
end;

function TFPStringHashTable.Iterate(Method: TStringIteratorMethod): string;
begin
  Result := DataOf(ForEachCall(Method));
end;

function TFPStringHashTable.Iterate(Routine: TStringIteratorCallback): string;
begin
  FCallback := Routine;
  Result := Iterate(@CallBack);
end;

procedure TFPStringHashTable.Add(const Key: string; const Item: string);
begin
  THTStringNode(AddKey(Key)).Data := Item;
end;

function DataOf(Node: THTObjectNode): TObject;
begin
  if Node = nil then
    Exit(nil);
  Result := Node.Data;
end;

procedure TFPObjectHashTable.CallBack(Item: TObject; const Key: string; var Continue: Boolean);
begin
  FCallback(Item, Key, Continue);
end;

function TFPObjectHashTable.CreateNewNode(const Key: string): THTCustomNode;
begin
  if FOwnsObjects then
    Result := THTOwnedObjectNode.CreateWith(Key)
  else
    Result := THTObjectNode.CreateWith(Key);
end;

function TFPObjectHashTable.GetData(const Key: string): TObject;
begin
  Result := DataOf(THTObjectNode(Find(Key)));
end;

procedure TFPObjectHashTable.SetData(const Key: string; Value: TObject);
begin
  THTObjectNode(FindOrCreateNew(Key)).Data := Value;
end;

function TFPObjectHashTable.ForEachCall(Method: TObjectIteratorMethod): THTObjectNode;
begin
  Result := specialize Visit<THTObjectNode, TObjectIteratorMethod>(Self, Method);
end;

constructor TFPObjectHashTable.Create(AOwnsObjects: Boolean);
begin
  CreateWith(DefaultTableSize, @RSHash, AOwnsObjects);
end;

constructor TFPObjectHashTable.CreateWith(Size: LongWord; Hash: THashFunction; AOwnsObjects: Boolean);
begin
  inherited CreateWith(Size, Hash);
  FOwnsObjects := AOwnsObjects;
end;

function TFPObjectHashTable.Iterate(Method: TObjectIteratorMethod): TObject;
begin
  Result := DataOf(ForEachCall(Method));
end;

function TFPObjectHashTable.Iterate(Routine: TObjectIteratorCallback): TObject;
begin
  FCallback := Routine;
  Result := Iterate(@CallBack);
end;

procedure TFPObjectHashTable.Add(const Key: string; Item: TObject);
begin
  THTObjectNode(AddKey(Key)).Data := Item;
end;

destructor THTOwnedObjectNode.Destroy;
begin
  FData.Free;
  inherited Destroy;
end;
