{ Reading components and their properties. }

function TReader.Error(const Message: string): Boolean;
begin
  Result := False;
  if Assigned(FOnError) then
    FOnError(Self, Message, Result);
end;

{ Whether the program lets reading go on after the exception that is being handled. }
function TReader.Forgiven: Boolean;
begin
  Result := (ExceptObject is Exception) and Error(Exception(ExceptObject).Message);
end;

{ Properties }

procedure TReader.DefineProperty(const Name: string; AReadData: TReaderProc; WriteData: TWriterProc; HasData: Boolean);
begin
  if Assigned(AReadData) and SameText(Name, FPropName) then
  begin
    AReadData(Self);
    FPropName := '';
  end;
end;

procedure TReader.DefineBinaryProperty(const Name: string; AReadData, WriteData: TStreamProc; HasData: Boolean);
var
  Data: TMemoryStream;
begin
  if not Assigned(AReadData) or not SameText(Name, FPropName) then
    Exit;
  if NextValue <> vaBinary then
  begin
    FDriver.SkipValue;
    FCanHandleExceptions := True;
    InvalidValue;
  end;
  ReadValue;
  Data := TMemoryStream.Create;
  try
    FDriver.ReadBinary(Data);
    FCanHandleExceptions := True;
    AReadData(Data);
  finally
    Data.Free;
  end;
  FPropName := '';
end;

procedure TReader.PropertyError;
begin
  FDriver.SkipValue;
  raise EReadError.CreateFmt(SUnknownProperty, [FPropName]);
end;

{ Deals with PropName. If that reads or skips the value too, it gives False. }
function TReader.LookUp(Instance: TPersistent; IsPath: Boolean; out Prop: PPropInfo): Boolean;
var
  Handled: Boolean = False;
  Skip: Boolean = False;
begin
  Prop := GetPropInfo(Instance, FPropName);
  if (Prop = nil) and not IsPath then
  begin
    FCanHandleExceptions := False;
    Instance.DefineProperties(Self);
    FCanHandleExceptions := True;
    if FPropName = '' then
      Exit(False);
  end;
  if (Prop = nil) and Assigned(FOnPropertyNotFound) then
  begin
    FOnPropertyNotFound(Self, Instance, FPropName, IsPath, Handled, Skip);
    if Skip then
      FDriver.SkipValue
    else if Handled then
      Prop := GetPropInfo(Instance, FPropName);
  end;
  if (Prop = nil) and not Skip then
    PropertyError;
  Result := not Skip;
end;

procedure TReader.ReadPath(Instance: TPersistent; const Path: string);
var
  Dot: SizeInt;
  Prop: PPropInfo;
begin
  Dot := Pos('.', Path + '.');
  FPropName := Copy(Path, 1, Dot - 1);
  if not LookUp(Instance, Dot <= Length(Path), Prop) then
    Exit;
  if Dot > Length(Path) then
    ReadPropValue(Instance, Prop)
  else if (Prop^.PropType^.Kind = tkClass) and (GetObjectProp(Instance, Prop) is TPersistent) then
    ReadPath(TPersistent(GetObjectProp(Instance, Prop)), Copy(Path, Dot + 1))
  else
  begin
    FDriver.SkipValue;
    raise EReadError.Create(SInvalidPropertyPath);
  end;
end;

procedure TReader.ReadProperty(AInstance: TPersistent);
var
  Path, Name, Message: string;
begin
  Path := FDriver.BeginProperty;
  FCanHandleExceptions := True;
  try
    ReadPath(AInstance, Path);
  except
    on E: Exception do
    begin
      Name := AInstance.ClassName;
      if (AInstance is TComponent) and (TComponent(AInstance).Name <> '') then
        Name := TComponent(AInstance).Name;
      Message := Format(SPropertyException, [Name, DotSep, Path, E.Message]);
      if not FCanHandleExceptions or not Error(Message) then
        raise EReadError.Create(Message);
    end;
  end;
end;

function TReader.FindMethod(ARoot: TComponent; const AMethodName: string): CodePointer;
var
  IsError: Boolean;
begin
  Result := ARoot.MethodAddress(AMethodName);
  IsError := Result = nil;
  if Assigned(FOnFindMethod) then
    FOnFindMethod(Self, AMethodName, Result, IsError);
  if IsError then
    InvalidValue;
end;

procedure TReader.ReadMethod(Instance: TPersistent; Prop: PPropInfo);
var
  Method: TMethod = (Code: nil; Data: nil);
  Name: string;
  Handled: Boolean = False;
begin
  if NextValue = vaNil then
    ReadValue
  else
  begin
    Name := ReadIdent;
    if Assigned(FOnSetMethodProperty) then
      FOnSetMethodProperty(Self, Instance, Prop, Name, Handled);
    if not Handled then
      Method.Code := FindMethod(Root, Name);
    if Method.Code = nil then
      Exit;
    Method.Data := Root;
  end;
  SetMethodProp(Instance, Prop, Method);
end;

procedure TReader.ReadReference(Instance: TPersistent; Prop: PPropInfo);
var
  Fixup: TFixup;
begin
  if NextValue = vaNil then
  begin
    ReadValue;
    if Prop^.PropType^.Kind = tkInterface then
      SetInterfaceProp(Instance, Prop, nil)
    else
      SetObjectProp(Instance, Prop, nil);
    Exit;
  end;
  Fixup := TFixup.Create;
  Fixup._AddRef;
  FFixups.Add(Fixup);
  Fixup.Root := FRoot;
  Fixup.Instance := Instance;
  Fixup.Prop := Prop;
  Fixup.Path := ReadIdent;
end;

procedure TReader.ReadPropValue(Instance: TPersistent; PropInfo: Pointer);
var
  Prop: PPropInfo absolute PropInfo;

  function NamedInteger: LongInt;
  var
    Name: string;
  begin
    Name := ReadIdent;
    Result := 0;
    if not Assigned(FindIdentToInt(Prop^.PropType)) or not FindIdentToInt(Prop^.PropType)(Name, Result) then
      InvalidValue;
  end;

  function Enumerator: Integer;
  begin
    Result := GetEnumValue(Prop^.PropType, ReadIdent);
    if Result = -1 then
      InvalidValue;
  end;

  function Text: string;
  begin
    Result := ReadString;
    if Assigned(FOnReadStringProperty) then
      FOnReadStringProperty(Self, Instance, Prop, Result);
  end;

begin
  if not IsWriteableProp(Prop) and (NextValue <> vaCollection) then
  begin
    FDriver.SkipValue;
    raise EReadError.Create(SReadOnlyProperty);
  end;
  case Prop^.PropType^.Kind of
    tkInteger, tkInt64, tkQWord:
      if NextValue = vaIdent then
        SetOrdProp(Instance, Prop, NamedInteger)
      else
        SetOrdProp(Instance, Prop, ReadInt64);
    tkBool: SetOrdProp(Instance, Prop, Ord(ReadBoolean));
    tkChar: SetOrdProp(Instance, Prop, Ord(ReadChar));
    tkWChar, tkUChar: SetOrdProp(Instance, Prop, Ord(ReadWideChar));
    tkEnumeration: SetOrdProp(Instance, Prop, Enumerator);
    tkSet: SetOrdProp(Instance, Prop, ReadSet(GetTypeData(Prop^.PropType)^.CompType));
    tkFloat:
      case GetTypeData(Prop^.PropType)^.FloatType of
        ftCurr: SetInt64Prop(Instance, Prop, ReadUnits(CurrencyScale));
        ftComp: SetInt64Prop(Instance, Prop, ReadUnits(1));
      else
        SetFloatProp(Instance, Prop, ReadFloat);
      end;
    tkSString, tkLString, tkAString: SetStrProp(Instance, Prop, Text);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, ReadUnicodeString);
    tkVariant: SetVariantProp(Instance, Prop, ReadVariant);
    tkMethod: ReadMethod(Instance, Prop);
    tkClass, tkInterface, tkInterfaceRaw:
      if NextValue <> vaCollection then
        ReadReference(Instance, Prop)
      else
      begin
        ReadValue;
        ReadCollection(GetObjectProp(Instance, Prop) as TCollection);
      end;
  else
    raise EReadError.CreateFmt(SUnknownPropertyType, [Ord(Prop^.PropType^.Kind)]);
  end;
end;

procedure TReader.ReadCollection(Collection: TCollection);
var
  Item: TCollectionItem;
begin
  Collection.BeginUpdate;
  try
    Collection.Clear;
    while not EndOfList do
    begin
      if NextValue <> vaList then
        ReadInteger;
      ReadListBegin;
      Item := Collection.Add;
      while not EndOfList do
        ReadProperty(Item);
      ReadListEnd;
    end;
    ReadListEnd;
  finally
    Collection.EndUpdate;
  end;
end;

{ References }

procedure TReader.DropReferences;
var
  Each: Pointer;
begin
  for Each in FFixups do
    TFixup(Each)._Release;
  FFixups.Clear;
end;

procedure TReader.ResolveReferences;
var
  Each: Pointer;
  Target: TComponent;
begin
  for Each in FFixups do
    with TFixup(Each) do
    begin
      if Assigned(FOnReferenceName) then
        FOnReferenceName(Self, Path);
      if (Root = nil) or (Path = '') then
        Continue;
      Target := FindNestedComponent(Root, Path);
      if (Target = nil) and SameText(RootName, Root.Name) then
        Target := FindNestedComponent(Root, RestOfPath);
      if not Resolve(Target) then
        PutOff(TFixup(Each));
    end;
  DropReferences;
end;

procedure TReader.BeginReferences;
begin
  FLoaded := TFPList.Create;
end;

procedure TReader.FixupReferences;
begin
  ResolveReferences;
  GlobalFixupReferences;
  TellLoaded(FLoaded);
end;

procedure TReader.EndReferences;
begin
  FreeAndNil(FLoaded);
end;

{ Components }

{ A class need not be registered if a root has a published field of it. }
function ClassOfField(Root: TComponent; const Name: string): TClass;
var
  Each: TClass;
  Fields: PVmtFieldTable;
  I: Integer;
begin
  Each := nil;
  if Root <> nil then
    Each := Root.ClassType;
  while Each <> nil do
  begin
    Fields := PVmt(Each)^.vFieldTable;
    if Fields <> nil then
      for I := 0 to Fields^.ClassTab^.Count - 1 do
        if Fields^.ClassTab^.ClassRef[I]^.ClassNameIs(Name) then
          Exit(Fields^.ClassTab^.ClassRef[I]^);
    Each := Each.ClassParent;
  end;
  Result := nil;
end;

function TReader.FindComponentClass(const AClassName: string): TComponentClass;
var
  Found: TClass;
begin
  Found := ClassOfField(FRoot, AClassName);
  if Found = nil then
    Found := ClassOfField(FLookupRoot, AClassName);
  if Found = nil then
    Found := GetClass(AClassName);
  Result := nil;
  if (Found <> nil) and Found.InheritsFrom(TComponent) then
    Result := TComponentClass(Found);
  if Assigned(FOnFindComponentClass) then
    FOnFindComponentClass(Self, AClassName, Result);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [AClassName]);
end;

function TReader.InheritedComponent(const AClassName, Name: string): TComponent;
begin
  Result := nil;
  if FLookupRoot <> nil then
    Result := FLookupRoot.FindComponent(Name);
  if (Result = nil) and Assigned(FOnAncestorNotFound) then
    FOnAncestorNotFound(Self, Name, FindComponentClass(AClassName), Result);
  if Result = nil then
    raise EReadError.CreateFmt(SAncestorNotFound, [Name]);
end;

{ The constructor already sees that it is being loaded. }
function TReader.NewComponent(const AClassName: string; IsInline: Boolean): TComponent;
var
  Wanted: TComponentClass;
begin
  Wanted := FindComponentClass(AClassName);
  Result := nil;
  if Assigned(FOnCreateComponent) then
    FOnCreateComponent(Self, Wanted, Result);
  if Result <> nil then
    Exit;
  Result := TComponent(Wanted.NewInstance);
  Result.SetState([csLoading, csInline], IsInline);
  try
    Result.Create(FOwner);
  except
    Result.Free;
    raise;
  end;
end;

procedure TReader.Place(Component: TComponent; Name: string; IsNew: Boolean);
begin
  Include(Component.FComponentState, csLoading);
  if not IsNew then
    Exit;
  Component.SetParentComponent(FParent);
  if Assigned(FOnSetName) then
    FOnSetName(Self, Component, Name);
  Component.Name := Name;
  if FindGlobalComponent(Name) = Component then
    Include(Component.FComponentState, csInline);
end;

procedure TReader.MarkLoaded(Component: TComponent);
var
  Part: TComponent;
begin
  for Part in Component do
    if csSubComponent in Part.ComponentStyle then
      MarkLoaded(Part);
  if (FLoaded <> nil) and (not (csSubComponent in Component.ComponentStyle) or (FLoaded.IndexOf(Component) < 0)) then
    FLoaded.Add(Component);
end;

procedure ReadStateOf(Component: TComponent; Reader: TReader);

  procedure MarkParts(Whole: TComponent; State: TComponentState; Value: Boolean);
  var
    Part: TComponent;
  begin
    Whole.SetState(State, Value);
    for Part in Whole do
      if csSubComponent in Part.ComponentStyle then
        MarkParts(Part, State, Value);
  end;

begin
  MarkParts(Component, [csLoading, csReading], True);
  Component.ReadState(Reader);
  MarkParts(Component, [csReading], False);
end;

function TReader.ReadComponent(Component: TComponent): TComponent;
var
  Flags: TFilerFlags;
  Position: Integer;
  AClassName, Name: string;
  OuterParent, OuterRoot: TComponent;
  IsNew: Boolean;
begin
  FDriver.BeginComponent(Flags, Position, AClassName, Name);
  IsNew := (Component = nil) and not (ffInherited in Flags);
  OuterParent := FParent;
  OuterRoot := FLookupRoot;
  Result := Component;
  try
    if IsNew then
      Result := NewComponent(AClassName, ffInline in Flags)
    else if Component = nil then
      Result := InheritedComponent(AClassName, Name);
    Place(Result, Name, not (ffInherited in Flags));
  except
    if IsNew then
      FreeAndNil(Result);
    if not Forgiven then
      raise;
    FDriver.SkipComponent(False);
    Exit(nil);
  end;
  try
    if ffInherited in Flags then
      FParent := Result.GetParentComponent;
    if FParent = nil then
      FParent := FRoot;
    if csInline in Result.ComponentState then
      FLookupRoot := Result;
    ReadStateOf(Result, Self);
    if ffChildPos in Flags then
      FParent.SetChildOrder(Result, Position);
  except
    DropReferences;
    if IsNew then
      Result.Free;
    raise;
  end;
  if not IsNew and (FLoaded <> nil) then
    FLoaded.Remove(Result);
  MarkLoaded(Result);
  FParent := OuterParent;
  FLookupRoot := OuterRoot;
end;

procedure TReader.ReadData(Instance: TComponent);
var
  OuterOwner, OuterParent: TComponent;
begin
  while not EndOfList do
    ReadProperty(Instance);
  ReadListEnd;
  OuterOwner := FOwner;
  OuterParent := FParent;
  try
    FOwner := Instance.GetChildOwner;
    if FOwner = nil then
      FOwner := FRoot;
    FParent := Instance.GetChildParent;
    while not EndOfList do
      ReadComponent(nil);
    ReadListEnd;
  finally
    FOwner := OuterOwner;
    FParent := OuterParent;
  end;
  if Instance = FRoot then
    ResolveReferences;
end;

procedure TReader.ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
var
  Component: TComponent;
begin
  Root := AOwner;
  FOwner := AOwner;
  FParent := AParent;
  BeginReferences;
  try
    while not EndOfList do
    begin
      FDriver.BeginRootComponent;
      Component := ReadComponent(nil);
      if Assigned(Proc) then
        Proc(Component);
    end;
    ReadListEnd;
    FixupReferences;
  finally
    EndReferences;
  end;
end;

function UnusedName(const Name: string): string;
var
  Number: Integer = 0;
begin
  Result := Name;
  while (Name <> '') and (FindGlobalComponent(Result) <> nil) do
  begin
    Inc(Number);
    Result := Name + '_' + IntToStr(Number);
  end;
end;

function TReader.ReadRootComponent(ARoot: TComponent): TComponent;
var
  Flags: TFilerFlags;
  Position: Integer;
  AClassName, Name: string;
begin
  FDriver.BeginRootComponent;
  FDriver.BeginComponent(Flags, Position, AClassName, Name);
  Result := ARoot;
  if Result = nil then
    Result := TComponentClass(FindClass(AClassName)).Create(nil);
  BeginReferences;
  try
    Include(Result.FComponentState, csLoading);
    if ARoot = nil then
      Result.Name := Name
    else if not (csDesigning in Result.ComponentState) and not SameText(Result.Name, Name) then
      Result.Name := UnusedName(Name);
    FRoot := Result;
    FLookupRoot := Result;
    FOwner := Result;
    FLoaded.Add(Result);
    ReadStateOf(Result, Self);
    for Position := 0 to Result.ComponentCount - 1 do
      if csSubComponent in Result.Components[Position].ComponentStyle then
        MarkLoaded(Result.Components[Position]);
    if LoadingLists = nil then
      TellLoaded(FLoaded)
    else
      LoadingLists[0].Assign(FLoaded, laOr);
    GlobalFixupReferences;
  except
    EndReferences;
    DropReferences;
    RemoveFixupReferences(Result, '');
    if ARoot = nil then
      Result.Free;
    raise;
  end;
  EndReferences;
end;
