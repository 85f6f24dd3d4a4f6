{ AVL trees. Nodes are relinked and never copied, so a pointer to one stays good. }

function TAVLTreeMap<TKey, TValue>.TNode.Successor: PNode;
begin
  Result := Right;
  if Result <> nil then
    while Result.Left <> nil do
      Result := Result.Left
  else
  begin
    Result := @Self;
    while (Result.Parent <> nil) and (Result.Parent.Right = Result) do
      Result := Result.Parent;
    Result := Result.Parent;
  end;
end;

function TAVLTreeMap<TKey, TValue>.TNode.Precessor: PNode;
begin
  Result := Left;
  if Result <> nil then
    while Result.Right <> nil do
      Result := Result.Right
  else
  begin
    Result := @Self;
    while (Result.Parent <> nil) and (Result.Parent.Left = Result) do
      Result := Result.Parent;
    Result := Result.Parent;
  end;
end;

function TAVLTreeMap<TKey, TValue>.TNode.TreeDepth: Integer;
begin
  Result := FHeight - 1;
end;

function TAVLTreeMap<TKey, TValue>.TNode.GetCount: SizeInt;
begin
  Result := FSize;
end;

function TAVLTreeMap<TKey, TValue>.TNodeEnumerator.MoveNext: Boolean;
begin
  FCurrent := FNext;
  Result := FCurrent <> nil;
  if Result then
    FNext := FCurrent.Successor;
end;

function TAVLTreeMap<TKey, TValue>.TNodeCollection.GetEnumerator: TNodeEnumerator;
begin
  Result := TNodeEnumerator.Create;
  Result.FNext := FLowest;
end;

constructor TAVLTreeMap<TKey, TValue>.Create;
begin
  FComparer := TComparer<TKey>.Default;
end;

constructor TAVLTreeMap<TKey, TValue>.Create(const Comparer: IComparer<TKey>);
begin
  FComparer := OrDefault<TKey>(Comparer);
end;

destructor TAVLTreeMap<TKey, TValue>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

class function TAVLTreeMap<TKey, TValue>.HeightOf(Node: PNode): Integer;
begin
  Result := 0;
  if Node <> nil then
    Result := Node.FHeight;
end;

class function TAVLTreeMap<TKey, TValue>.SizeOfTree(Node: PNode): SizeInt;
begin
  Result := 0;
  if Node <> nil then
    Result := Node.FSize;
end;

class procedure TAVLTreeMap<TKey, TValue>.Measure(Node: PNode);
begin
  Node.FSize := SizeOfTree(Node.Left) + SizeOfTree(Node.Right) + 1;
  Node.FHeight := HeightOf(Node.Left) + 1;
  if Node.FHeight <= HeightOf(Node.Right) then
    Node.FHeight := HeightOf(Node.Right) + 1;
end;

{ Hangs Node, which may be nil, where Old hangs. }
procedure TAVLTreeMap<TKey, TValue>.Replace(Old, Node: PNode);
begin
  if Old.Parent = nil then
    FRoot := Node
  else if Old.Parent.Left = Old then
    Old.Parent.Left := Node
  else
    Old.Parent.Right := Node;
  if Node <> nil then
    Node.Parent := Old.Parent;
end;

{ Rotates a node above its parent. }
procedure TAVLTreeMap<TKey, TValue>.Lift(Node: PNode);
var
  Above, Between: PNode;
begin
  Above := Node.Parent;
  Replace(Above, Node);
  Above.Parent := Node;
  if Above.Left = Node then
  begin
    Between := Node.Right;
    Above.Left := Between;
    Node.Right := Above;
  end
  else
  begin
    Between := Node.Left;
    Above.Right := Between;
    Node.Left := Above;
  end;
  if Between <> nil then
    Between.Parent := Above;
  Measure(Above);
  Measure(Node);
end;

procedure TAVLTreeMap<TKey, TValue>.Rebalance(Node: PNode);
var
  Lean: Integer;
  Child, Inner: PNode;
begin
  while Node <> nil do
  begin
    Measure(Node);
    Lean := HeightOf(Node.Right) - HeightOf(Node.Left);
    if Abs(Lean) > 1 then
    begin
      if Lean > 0 then
      begin
        Child := Node.Right;
        Inner := Child.Left;
        Lean := HeightOf(Child.Right);
      end
      else
      begin
        Child := Node.Left;
        Inner := Child.Right;
        Lean := HeightOf(Child.Left);
      end;
      Node := Child;
      if HeightOf(Inner) > Lean then
      begin
        Node := Inner;
        Lift(Node);
      end;
      Lift(Node);
    end;
    Node := Node.Parent;
  end;
  FCount := SizeOfTree(FRoot);
end;

procedure TAVLTreeMap<TKey, TValue>.Unlink(Node: PNode; Action: TCollectionNotification);
var
  Heir, Lowest: PNode;
begin
  Lowest := Node.Parent;
  if Node.Left = nil then
    Replace(Node, Node.Right)
  else if Node.Right = nil then
    Replace(Node, Node.Left)
  else
  begin
    Heir := Node.Successor;
    Lowest := Heir;
    if Heir <> Node.Right then
    begin
      Lowest := Heir.Parent;
      Replace(Heir, Heir.Right);
      Heir.Right := Node.Right;
      Heir.Right.Parent := Heir;
    end;
    Replace(Node, Heir);
    Heir.Left := Node.Left;
    Heir.Left.Parent := Heir;
  end;
  Rebalance(Lowest);
  Node.Parent := nil;
  Node.Left := nil;
  Node.Right := nil;
  PairNotify(Node.Data, Action);
end;

function TAVLTreeMap<TKey, TValue>.NewNode: PNode;
begin
  Result := AllocMem(SizeOf(TNode));
  Initialize(Result^);
end;

procedure TAVLTreeMap<TKey, TValue>.DisposeNode(Node: PNode);
begin
  Dispose(Node);
end;

function TAVLTreeMap<TKey, TValue>.AddNode(Node: PNode): Boolean;
var
  Link: ^PNode;
  Order: Integer;
begin
  Node.Parent := nil;
  Link := @FRoot;
  while Link^ <> nil do
  begin
    Order := FComparer.Compare(Node.Data.Key, Link^.Data.Key);
    if (Order = 0) and (FDuplicates = dupError) then
      ListError(SDuplicateValue);
    if (Order = 0) and (FDuplicates = dupIgnore) then
      Exit(False);
    Node.Parent := Link^;
    if Order < 0 then
      Link := @Node.Parent.Left
    else
      Link := @Node.Parent.Right;
  end;
  Link^ := Node;
  Rebalance(Node);
  PairNotify(Node.Data, cnAdded);
  Result := True;
end;

function TAVLTreeMap<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue): PNode;
begin
  if (FDuplicates <> dupAccept) and ContainsKey(Key, Result) then
  begin
    if FDuplicates = dupError then
      ListError(SDuplicateValue);
    Exit;
  end;
  Result := NewNode;
  Result.Data.Key := Key;
  Result.Data.Value := Value;
  AddNode(Result);
end;

function TAVLTreeMap<TKey, TValue>.Add(constref Pair: TTreePair): PNode;
begin
  Result := Add(Pair.Key, Pair.Value);
end;

procedure TAVLTreeMap<TKey, TValue>.Delete(Node: PNode; ADispose: Boolean);
begin
  Unlink(Node, cnRemoved);
  if ADispose then
    DisposeNode(Node);
end;

function TAVLTreeMap<TKey, TValue>.Remove(constref Key: TKey; ADispose: Boolean): Boolean;
var
  Node: PNode;
begin
  Result := ContainsKey(Key, Node);
  if Result then
    Delete(Node, ADispose);
end;

function TAVLTreeMap<TKey, TValue>.ExtractNode(Node: PNode; ADispose: Boolean): PNode;
begin
  Unlink(Node, cnExtracted);
  if not ADispose then
    Exit(Node);
  DisposeNode(Node);
  Result := nil;
end;

function TAVLTreeMap<TKey, TValue>.Extract(constref Key: TKey; ADispose: Boolean): PNode;
begin
  if ContainsKey(Key, Result) then
    Result := ExtractNode(Result, ADispose);
end;

function TAVLTreeMap<TKey, TValue>.ExtractPair(constref Key: TKey; ADispose: Boolean): TTreePair;
var
  Node: PNode;
begin
  if not ContainsKey(Key, Node) then
    Exit(Default(TTreePair));
  Result := Node.Data;
  ExtractNode(Node, ADispose);
end;

procedure TAVLTreeMap<TKey, TValue>.Clear(ADispose: Boolean);

  procedure Drop(Node: PNode);
  begin
    if Node = nil then
      Exit;
    Drop(Node.Left);
    Drop(Node.Right);
    PairNotify(Node.Data, cnRemoved);
    DisposeNode(Node);
  end;

var
  Old: PNode;
begin
  Old := FRoot;
  FRoot := nil;
  FCount := 0;
  if ADispose then
    Drop(Old);
end;

function TAVLTreeMap<TKey, TValue>.Find(constref Key: TKey): PNode;
var
  Order: Integer;
begin
  Result := FRoot;
  while Result <> nil do
  begin
    Order := FComparer.Compare(Key, Result.Data.Key);
    if Order = 0 then
      Exit;
    if Order < 0 then
      Result := Result.Left
    else
      Result := Result.Right;
  end;
end;

function TAVLTreeMap<TKey, TValue>.ContainsKey(constref Key: TKey; out Node: PNode): Boolean;
begin
  Node := Find(Key);
  Result := Node <> nil;
end;

function TAVLTreeMap<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
begin
  Result := Find(Key) <> nil;
end;

function TAVLTreeMap<TKey, TValue>.Existing(constref Key: TKey): PNode;
begin
  if not ContainsKey(Key, Result) then
    raise EAVLTree.Create(SNoSuchKey);
end;

function TAVLTreeMap<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  Result := Existing(Key).Data.Value;
end;

procedure TAVLTreeMap<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
begin
  Existing(Key).Data.Value := Value;
end;

function TAVLTreeMap<TKey, TValue>.GetNodeAtIndex(Index: SizeInt): PNode;
begin
  if (Index < 0) or (Index >= FCount) then
    raise EIndexedAVLTree.CreateFmt(SListIndexError, [Index]);
  Result := FRoot;
  while Index <> SizeOfTree(Result.Left) do
    if Index < SizeOfTree(Result.Left) then
      Result := Result.Left
    else
    begin
      Dec(Index, SizeOfTree(Result.Left) + 1);
      Result := Result.Right;
    end;
end;

function TAVLTreeMap<TKey, TValue>.NodeToIndex(Node: PNode): SizeInt;
begin
  if Node = nil then
    Exit(-1);
  Result := SizeOfTree(Node.Left);
  while Node.Parent <> nil do
  begin
    if Node.Parent.Right = Node then
      Inc(Result, SizeOfTree(Node.Parent.Left) + 1);
    Node := Node.Parent;
  end;
end;

function TAVLTreeMap<TKey, TValue>.FindLowest: PNode;
begin
  Result := nil;
  if FCount > 0 then
    Result := GetNodeAtIndex(0);
end;

function TAVLTreeMap<TKey, TValue>.FindHighest: PNode;
begin
  Result := nil;
  if FCount > 0 then
    Result := GetNodeAtIndex(FCount - 1);
end;

function TAVLTreeMap<TKey, TValue>.GetNodes: TNodeCollection;
begin
  Result.FLowest := FindLowest;
end;

{ A node begins with its pair. }
function TAVLTreeMap<TKey, TValue>.PairAfter(Pair: PDictionaryPair): PDictionaryPair;
begin
  if Pair = nil then
    Result := Pointer(FindLowest)
  else
    Result := Pointer(PNode(Pair).Successor);
end;

procedure TAVLTreeMap<TKey, TValue>.ConsistencyCheck;
begin
  for var Node in Nodes do
    if (Abs(HeightOf(Node.Left) - HeightOf(Node.Right)) > 1) or
      (Node.Successor <> nil) and (FComparer.Compare(Node.Data.Key, Node.Successor.Data.Key) > 0) then
      raise EAVLTree.Create('The tree is out of order or of balance');
end;

function TAVLTree<T>.Add(constref Value: T): PNode;
begin
  Result := inherited Add(Value, EmptyRecord);
end;
