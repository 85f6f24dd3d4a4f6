{ Actions and their links. }

function Fired(Event: TNotifyEvent; Sender: TObject): Boolean;
begin
  Result := Assigned(Event);
  if Result then
    Event(Sender);
end;

constructor TBasicActionLink.Create(AClient: TObject);
begin
  AssignClient(AClient);
end;

destructor TBasicActionLink.Destroy;
begin
  if FAction <> nil then
    FAction.UnregisterChanges(Self);
  inherited Destroy;
end;

procedure TBasicActionLink.AssignClient(AClient: TObject);
begin
end;

procedure TBasicActionLink.Change;
begin
  Fired(FOnChange, FAction);
end;

function TBasicActionLink.IsOnExecuteLinked: Boolean;
begin
  Result := True;
end;

procedure TBasicActionLink.SetAction(Value: TBasicAction);
begin
  if Value = FAction then
    Exit;
  if FAction <> nil then
    FAction.UnregisterChanges(Self);
  if Value <> nil then
    Value.RegisterChanges(Self);
end;

procedure TBasicActionLink.SetOnExecute(Value: TNotifyEvent);
begin
end;

function TBasicActionLink.Execute(AComponent: TComponent): Boolean;
begin
  FAction.ActionComponent := AComponent;
  try
    Result := FAction.Execute;
  finally
    if FAction <> nil then
      FAction.ActionComponent := nil;
  end;
end;

function TBasicActionLink.Update: Boolean;
begin
  Result := FAction.Update;
end;

constructor TBasicAction.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FClients := TFPList.Create;
end;

destructor TBasicAction.Destroy;
begin
  inherited Destroy;
  while (FClients <> nil) and (FClients.Count > 0) do
    UnregisterChanges(TBasicActionLink(FClients.Last));
  FClients.Free;
end;

procedure TBasicAction.Change;
begin
  Fired(FOnChange, Self);
end;

procedure TBasicAction.SetOnExecute(Value: TNotifyEvent);
var
  Link: Pointer;
begin
  if CompareMem(@TMethod(Value), @TMethod(FOnExecute), SizeOf(TMethod)) then
    Exit;
  for Link in FClients do
    TBasicActionLink(Link).SetOnExecute(Value);
  FOnExecute := Value;
  Change;
end;

function TBasicAction.HandlesTarget(Target: TObject): Boolean;
begin
  Result := False;
end;

procedure TBasicAction.UpdateTarget(Target: TObject);
begin
end;

procedure TBasicAction.ExecuteTarget(Target: TObject);
begin
end;

function TBasicAction.Execute: Boolean;
begin
  Result := Fired(FOnExecute, Self);
end;

function TBasicAction.Update: Boolean;
begin
  Result := Fired(FOnUpdate, Self);
end;

procedure TBasicAction.RegisterChanges(Value: TBasicActionLink);
begin
  Value.FAction := Self;
  FClients.Add(Value);
end;

procedure TBasicAction.UnregisterChanges(Value: TBasicActionLink);
begin
  if FClients.Remove(Value) >= 0 then
    Value.FAction := nil;
end;
