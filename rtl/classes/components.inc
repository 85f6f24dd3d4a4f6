{ Components, which free what they own and tell others when they go. }

constructor TComponentEnumerator.Create(AComponent: TComponent);
begin
  inherited Create(AComponent.Children);
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := TComponent(inherited GetCurrent);
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponentStyle := [csInheritable];
  if AOwner <> nil then
    AOwner.InsertComponent(Self);
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

destructor TComponent.Destroy;
var
  Watcher: TComponent;
begin
  Destroying;
  while (FFreeNotifies <> nil) and (FFreeNotifies.Count > 0) do
  begin
    Watcher := TComponent(FFreeNotifies.Extract(FFreeNotifies.Last));
    Watcher.Forget(Self);
    Watcher.Notification(Self, opRemove);
  end;
  DestroyComponents;
  RemoveFixups(Self);
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
  FFreeNotifies.Free;
  FComponents.Free;
  inherited Destroy;
end;

{ The list is made when it is first needed: descendants need not call the constructor first. }
function TComponent.Children: TFPList;
begin
  if FComponents = nil then
    FComponents := TFPList.Create;
  Result := FComponents;
end;

function TComponent.GetComponentCount: Integer;
begin
  if FComponents = nil then
    Result := 0
  else
    Result := FComponents.Count;
end;

function TComponent.GetComponent(Index: Integer): TComponent;
begin
  if ComponentCount = 0 then
    Result := nil
  else
    Result := TComponent(FComponents[Index]);
end;

function TComponent.GetComponentIndex: Integer;
begin
  if FOwner = nil then
    Result := -1
  else
    Result := FOwner.Children.IndexOf(Self);
end;

procedure TComponent.SetComponentIndex(Value: Integer);
begin
  if FOwner = nil then
    Exit;
  if Value >= FOwner.ComponentCount then
    Value := FOwner.ComponentCount - 1
  else if Value < 0 then
    Value := 0;
  FOwner.Children.Move(ComponentIndex, Value);
end;

procedure TComponent.Forget(Other: TComponent);
begin
  if FFreeNotifies = nil then
    Exit;
  FFreeNotifies.Remove(Other);
  if FFreeNotifies.Count = 0 then
    Exclude(FComponentState, csFreeNotification);
end;

{ An owner's published field with a component's name refers to that component. }
procedure TComponent.SetOwnersField(Value: TComponent);
begin
  if (FOwner <> nil) and (FOwner.FieldAddress(FName) <> nil) then
    TComponent(FOwner.FieldAddress(FName)^) := Value;
end;

procedure TComponent.Destroying;
var
  I: Integer;
begin
  if csDestroying in FComponentState then
    Exit;
  Include(FComponentState, csDestroying);
  for I := 0 to ComponentCount - 1 do
    Components[I].Destroying;
end;

procedure TComponent.DestroyComponents;
var
  Child: TComponent;
begin
  while ComponentCount > 0 do
  begin
    Child := Components[ComponentCount - 1];
    FComponents.Delete(ComponentCount - 1);
    Child.FOwner := nil;
    Child.Destroy;
  end;
end;

procedure TComponent.InsertComponent(AComponent: TComponent);
begin
  AComponent.ValidateContainer(Self);
  ValidateRename(AComponent, '', AComponent.FName);
  if AComponent.FOwner <> nil then
    AComponent.FOwner.RemoveComponent(AComponent);
  Children.Add(AComponent);
  AComponent.FOwner := Self;
  AComponent.SetOwnersField(AComponent);
  if csDesigning in FComponentState then
    AComponent.SetDesigning(True);
  Notification(AComponent, opInsert);
end;

procedure TComponent.RemoveComponent(AComponent: TComponent);
begin
  Notification(AComponent, opRemove);
  AComponent.SetOwnersField(nil);
  Children.Remove(AComponent);
  AComponent.FOwner := nil;
  AComponent.SetDesigning(False);
  ValidateRename(AComponent, AComponent.FName, '');
end;

procedure TComponent.FreeNotification(AComponent: TComponent);
begin
  if (FOwner <> nil) and (AComponent = FOwner) then
    Exit;
  if FFreeNotifies = nil then
    FFreeNotifies := TFPList.Create;
  if FFreeNotifies.IndexOf(AComponent) >= 0 then
    Exit;
  FFreeNotifies.Add(AComponent);
  Include(FComponentState, csFreeNotification);
  AComponent.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(AComponent: TComponent);
begin
  Forget(AComponent);
  AComponent.Forget(Self);
end;

{ A child may free others when it is told, so the count is read again at each step. }
procedure TComponent.Notification(AComponent: TComponent; Operation: TOperation);
var
  I: Integer;
begin
  if Operation = opRemove then
    RemoveFreeNotification(AComponent);
  for I := ComponentCount - 1 downto 0 do
    if I < ComponentCount then
      Components[I].Notification(AComponent, Operation);
end;

function TComponent.FindComponent(const AName: string): TComponent;
var
  I: Integer;
begin
  for I := 0 to ComponentCount - 1 do
    if (AName <> '') and SameText(Components[I].Name, AName) then
      Exit(Components[I]);
  Result := nil;
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(Self);
end;

function TComponent.GetNamePath: string;
begin
  Result := FName;
end;

function TComponent.GetParentComponent: TComponent;
begin
  Result := nil;
end;

function TComponent.HasParent: Boolean;
begin
  Result := False;
end;

procedure TComponent.SetSubComponent(IsSubComponent: Boolean);
begin
  if IsSubComponent then
    Include(FComponentStyle, csSubComponent)
  else
    Exclude(FComponentStyle, csSubComponent);
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

procedure TComponent.ChangeName(const NewName: TComponentName);
begin
  FName := NewName;
end;

procedure TComponent.SetName(const NewName: TComponentName);
var
  Judge: TComponent;
  Subject: TComponent = nil;
begin
  if NewName = FName then
    Exit;
  if not IsValidIdent(NewName) and (NewName <> '') then
    raise EComponentError.CreateFmt(SInvalidName, [NewName]);
  { A component without an owner approves of its own name, and is then told of no component. }
  Judge := Self;
  if FOwner <> nil then
  begin
    Judge := FOwner;
    Subject := Self;
  end;
  Judge.ValidateRename(Subject, FName, NewName);
  SetOwnersField(nil);
  try
    ChangeName(NewName);
  finally
    SetOwnersField(Self);
  end;
end;

procedure TComponent.ValidateRename(AComponent: TComponent; const CurName, NewName: string);
begin
  if (AComponent <> nil) and (AComponent.Owner = Self) and not SameText(CurName, NewName) and
    (FindComponent(NewName) <> nil) then
    raise EComponentError.CreateFmt(SDuplicateName, [NewName]);
end;

procedure TComponent.ValidateContainer(AComponent: TComponent);
begin
  AComponent.ValidateInsert(Self);
end;

procedure TComponent.ValidateInsert(AComponent: TComponent);
begin
end;

procedure TComponent.GetChildren(Proc: TGetChildProc; Root: TComponent);
begin
end;

procedure TComponent.SetParentComponent(Value: TComponent);
begin
end;

function TComponent.GetChildOwner: TComponent;
begin
  Result := nil;
end;

function TComponent.GetChildParent: TComponent;
begin
  Result := Self;
end;

procedure TComponent.SetChildOrder(Child: TComponent; Order: Integer);
begin
end;

procedure TComponent.PaletteCreated;
begin
end;

procedure TComponent.ReadState(Reader: TReader);
begin
  Reader.ReadData(Self);
end;

procedure TComponent.WriteState(Writer: TWriter);
begin
  Writer.WriteData(Self);
end;

procedure TComponent.DefineProperties(Filer: TFiler);
var
  Base: LongInt = 0;
begin
  if Filer.Ancestor is TComponent then
    Base := TComponent(Filer.Ancestor).FDesignInfo;
  Filer.DefineInteger('Left', FDesignInfo, otUWord, LongRec(FDesignInfo).Lo <> LongRec(Base).Lo);
  Filer.DefineInteger('Top', LongRec(FDesignInfo).Hi, otUWord, LongRec(FDesignInfo).Hi <> LongRec(Base).Hi);
end;

procedure TComponent.SetState(State: TComponentState; Value: Boolean);
begin
  if Value then
    FComponentState := FComponentState + State
  else
    FComponentState := FComponentState - State;
end;

procedure TComponent.SetAncestor(Value: Boolean);
var
  I: Integer;
begin
  SetState([csAncestor], Value);
  for I := 0 to ComponentCount - 1 do
    Components[I].SetAncestor(Value);
end;

procedure TComponent.SetDesignInstance(Value: Boolean);
begin
  SetState([csDesignInstance], Value);
end;

procedure TComponent.SetInline(Value: Boolean);
begin
  SetState([csInline], Value);
end;

procedure TComponent.SetDesigning(Value: Boolean; SetChildren: Boolean);
var
  I: Integer;
begin
  SetState([csDesigning], Value);
  if SetChildren then
    for I := 0 to ComponentCount - 1 do
      Components[I].SetDesigning(Value);
end;

procedure TComponent.Loading;
begin
  Include(FComponentState, csLoading);
end;

procedure TComponent.Loaded;
begin
  Exclude(FComponentState, csLoading);
end;

procedure TComponent.Updating;
begin
  Include(FComponentState, csUpdating);
end;

procedure TComponent.Updated;
begin
  Exclude(FComponentState, csUpdating);
end;

function TComponent.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  if GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function TComponent._AddRef: LongInt; cdecl;
begin
  Result := -1;
end;

function TComponent._Release: LongInt; cdecl;
begin
  Result := -1;
end;

function TComponent.Itself: TComponent;
begin
  Result := Self;
end;

function ComponentOf(const Intf: IInterface): TComponent;
var
  Reference: IInterfaceComponentReference;
begin
  if Supports(Intf, IInterfaceComponentReference, Reference) then
    Result := Reference.GetComponent
  else
    Result := nil;
end;

function TComponent.IsImplementorOf(const Intf: IInterface): Boolean;
begin
  Result := ComponentOf(Intf) = Self;
end;

procedure TComponent.ReferenceInterface(const Intf: IInterface; Operation: TOperation);
begin
  if ComponentOf(Intf) = nil then
    Exit;
  if Operation = opInsert then
    ComponentOf(Intf).FreeNotification(Self)
  else
    ComponentOf(Intf).RemoveFreeNotification(Self);
end;

function TComponent.ExecuteAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.ExecuteTarget(Self);
end;

function TComponent.UpdateAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.UpdateTarget(Self);
end;
