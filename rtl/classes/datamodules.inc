{ TDataModule: a component that loads itself when it is made. }

const
  UsualPPI = 96;

constructor TDataModule.Create(AOwner: TComponent);
var
  HasStoredState: Boolean;
begin
  CreateNew(AOwner);
  { Only descendants have anything to load, and a designer loads it itself. }
  HasStoredState := ClassType <> TDataModule;
  if not HasStoredState or (csDesigning in ComponentState) then
    Exit;
  if not InitInheritedComponent(Self, TDataModule) then
    raise EStreamError.CreateFmt(SErrNoStreaming, [ClassName]);
  if FOldCreateOrder then
    DoCreate;
end;

constructor TDataModule.CreateNew(AOwner: TComponent);
begin
  CreateNew(AOwner, 0);
end;

constructor TDataModule.CreateNew(AOwner: TComponent; CreateMode: Integer);
begin
  inherited Create(AOwner);
  FDesignPPI := UsualPPI;
  if Assigned(AddDataModule) and (CreateMode >= 0) then
    AddDataModule(Self);
end;

procedure TDataModule.AfterConstruction;
begin
  if not FOldCreateOrder then
    DoCreate;
end;

procedure TDataModule.BeforeDestruction;
begin
  Destroying;
  RemoveFixupReferences(Self, '');
  if not FOldCreateOrder then
    DoDestroy;
end;

destructor TDataModule.Destroy;
begin
  if FOldCreateOrder then
    DoDestroy;
  if Assigned(RemoveDataModule) then
    RemoveDataModule(Self);
  inherited Destroy;
end;

procedure TDataModule.DoCreate;
begin
  try
    Fired(FOnCreate, Self);
  except
    if not HandleCreateException then
      raise;
  end;
end;

procedure TDataModule.DoDestroy;
begin
  try
    Fired(FOnDestroy, Self);
  except
    Fired(ApplicationHandleException, Self);
  end;
end;

function TDataModule.HandleCreateException: Boolean;
begin
  Result := Fired(ApplicationHandleException, Self);
end;

procedure TDataModule.DefineProperties(Filer: TFiler);
var
  Base: TDataModule;
  Moved: Boolean;
begin
  inherited DefineProperties(Filer);
  Base := TDataModule(Filer.Ancestor);
  Moved := (Base = nil) or (Base.FDesignSize <> FDesignSize) or (Base.FDesignOffset <> FDesignOffset) or
    (Base.FDesignPPI <> FDesignPPI);
  Filer.DefineInteger('Height', FDesignSize.Y, otSLong, Moved);
  Filer.DefineInteger('HorizontalOffset', FDesignOffset.X, otSLong, Moved);
  Filer.DefineInteger('VerticalOffset', FDesignOffset.Y, otSLong, Moved);
  Filer.DefineInteger('Width', FDesignSize.X, otSLong, Moved);
  Filer.DefineInteger('PPI', FDesignPPI, otSLong, Moved and (FDesignPPI <> UsualPPI));
end;

procedure TDataModule.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  if Root = Self then
    for Child in Self do
      if not Child.HasParent then
        Proc(Child);
end;

procedure TDataModule.ReadState(Reader: TReader);
begin
  FOldCreateOrder := False;
  inherited ReadState(Reader);
end;
