{ Queues and stacks. }

function TQueue<T>.DoRemove(Index: SizeInt; Action: TCollectionNotification): T;
begin
  Result := Peek;
  FItems[FFirst] := Default(T);
  Inc(FFirst);
  if FFirst = FLength then
  begin
    FFirst := 0;
    FLength := 0;
  end;
  Notify(Result, Action);
end;

constructor TQueue<T>.Create(Collection: TEnumerable<T>);
begin
  for var Item in Collection do
    Enqueue(Item);
end;

destructor TQueue<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TQueue<T>.Enqueue(constref Value: T);
begin
  Append(Value);
end;

function TQueue<T>.Dequeue: T;
begin
  Result := DoRemove(FFirst, cnRemoved);
end;

function TQueue<T>.Extract: T;
begin
  Result := DoRemove(FFirst, cnExtracted);
end;

function TQueue<T>.Peek: T;
begin
  CheckIndex(FFirst, FLength);
  Result := FItems[FFirst];
end;

procedure TQueue<T>.Clear;
begin
  while Count > 0 do
    Dequeue;
end;

constructor TObjectQueue<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectQueue<T>.Create(Collection: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Collection);
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectQueue<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  inherited Notify(Value, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Value).Free;
end;

constructor TStack<T>.Create(Collection: TEnumerable<T>);
begin
  for var Item in Collection do
    Push(Item);
end;

destructor TStack<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TStack<T>.Push(constref Value: T);
begin
  Append(Value);
end;

function TStack<T>.Pop: T;
begin
  Result := DoRemove(FLength - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := DoRemove(FLength - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  CheckIndex(FLength - 1, FLength);
  Result := FItems[FLength - 1];
end;

procedure TStack<T>.Clear;
begin
  while Count > 0 do
    Pop;
end;

constructor TObjectStack<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectStack<T>.Create(Collection: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Collection);
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectStack<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  inherited Notify(Value, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Value).Free;
end;
