{ Writing components. A property is written if it differs from the ancestor's, or without one from its default. }

const
  NoDefault = Low(LongInt);

procedure TWriter.SetRoot(ARoot: TComponent);
begin
  inherited SetRoot(ARoot);
  FLookupRoot := ARoot;
end;

procedure TWriter.DefineProperty(const Name: string; ReadData: TReaderProc; AWriteData: TWriterProc; HasData: Boolean);
begin
  if not HasData or not Assigned(AWriteData) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Name);
  AWriteData(Self);
  FDriver.EndProperty;
end;

procedure TWriter.DefineBinaryProperty(const Name: string; ReadData, AWriteData: TStreamProc; HasData: Boolean);
begin
  if not HasData or not Assigned(AWriteData) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Name);
  WriteBinary(AWriteData);
  FDriver.EndProperty;
end;

procedure TWriter.WriteBinary(AWriteData: TStreamProc);
var
  Data: TMemoryStream;
begin
  Data := TMemoryStream.Create;
  try
    AWriteData(Data);
    FDriver.WriteBinary(Data.Memory^, Data.Size);
  finally
    Data.Free;
  end;
end;

procedure TWriter.WriteOrdinal(Prop: PPropInfo; Value: Int64);
var
  Name: string = '';
begin
  case Prop^.PropType^.Kind of
    tkBool: WriteBoolean(Value <> 0);
    tkChar: WriteChar(Chr(Value));
    tkWChar, tkUChar: WriteWideChar(WideChar(Value));
    tkEnumeration: WriteIdent(GetEnumName(Prop^.PropType, Value));
    tkSet: WriteSet(Value, GetTypeData(Prop^.PropType)^.CompType);
    tkInteger:
      if Assigned(FindIntToIdent(Prop^.PropType)) and FindIntToIdent(Prop^.PropType)(Value, Name) then
        WriteIdent(Name)
      else
        WriteInteger(LongInt(Value));
  else
    WriteInteger(Value);
  end;
end;

procedure TWriter.WriteMethod(Instance, Base: TPersistent; Prop: PPropInfo);
var
  Method: TMethod;
  Former: TMethod = (Code: nil; Data: nil);
  Handled: Boolean = False;
  Name: string = '';
begin
  Method := GetMethodProp(Instance, Prop);
  if Base <> nil then
    Former := GetMethodProp(Base, Prop);
  if Assigned(FOnWriteMethodProperty) then
    FOnWriteMethodProperty(Self, Instance, Prop, Method, Former, Handled);
  if (Method.Code <> nil) and (FLookupRoot <> nil) then
    Name := FLookupRoot.MethodName(Method.Code);
  if Handled or (Method.Code = Former.Code) or ((Method.Code <> nil) and (Name = '')) then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Prop^.Name);
  FDriver.WriteMethodName(Name);
  FDriver.EndProperty;
end;

{ The names from the root, or else from the outermost owner. It is empty if one of them is. }
function TWriter.PathTo(Component: TComponent): string;
begin
  Result := Component.Name;
  if Component = FLookupRoot then
    Exit('Owner');
  if (Component.Owner = nil) and (Result <> '') then
    Result := Result + '.Owner';
  while (Result <> '') and (Component.Owner <> nil) and (Component.Owner <> FLookupRoot) do
  begin
    Component := Component.Owner;
    if Component.Name = '' then
      Exit('');
    Result := Component.Name + '.' + Result;
  end;
end;

procedure TWriter.WriteReference(Prop: PPropInfo; Target, Former: TComponent);
var
  Path: string = 'nil';
begin
  if (Target <> nil) and (Former <> nil) and (Former.Owner = FRootAncestor) and (Target.Owner = FRoot) and
    SameText(Target.Name, Former.Name) then
    Former := Target;
  if (Target = Former) or ((Target <> nil) and (csTransient in Target.ComponentStyle)) then
    Exit;
  if Target <> nil then
    Path := PathTo(Target);
  if Path = '' then
    Exit;
  FDriver.BeginProperty(FPropertyPath + Prop^.Name);
  WriteIdent(Path);
  FDriver.EndProperty;
end;

procedure TWriter.WriteObject(Instance, Base: TPersistent; Prop: PPropInfo);
var
  Value: TObject;
  Former: TObject = nil;
  OuterPath: string;
  OuterAncestor: TPersistent;
begin
  Value := GetObjectProp(Instance, Prop);
  if Base <> nil then
    Former := GetObjectProp(Base, Prop, TPersistent);
  if (Value = nil) or (Value is TComponent) and not ((csSubComponent in TComponent(Value).ComponentStyle) and
    ((TComponent(Value).Owner = Instance) or (TComponent(Value).Owner = nil))) then
  begin
    if IsWriteableProp(Prop) and ((Former = nil) or (Former is TComponent)) then
      WriteReference(Prop, TComponent(Value), TComponent(Former));
    Exit;
  end;
  if not (Value is TPersistent) then
    Exit;
  OuterPath := FPropertyPath;
  OuterAncestor := FAncestor;
  try
    FPropertyPath := OuterPath + Prop^.Name + '.';
    FAncestor := TPersistent(Former);
    WriteProperties(TPersistent(Value));
    if (Value is TCollection) and
      not ((Former is TCollection) and CollectionsEqual(TCollection(Value), TCollection(Former), FRoot, FRootAncestor)) then
    begin
      FDriver.BeginProperty(OuterPath + Prop^.Name);
      WriteCollection(TCollection(Value));
      FDriver.EndProperty;
    end;
  finally
    FPropertyPath := OuterPath;
    FAncestor := OuterAncestor;
  end;
end;

function HasVariant(Instance: TPersistent; Prop: PPropInfo): Boolean;
begin
  Result := TVarData(GetVariantProp(Instance, Prop)).VType <> varEmpty;
end;

function DiffersFrom(Base, Instance: TPersistent; Prop: PPropInfo): Boolean;
begin
  case Prop^.PropType^.Kind of
    tkInteger, tkChar, tkWChar, tkUChar, tkEnumeration, tkSet, tkBool, tkInt64, tkQWord:
      Result := GetOrdProp(Instance, Prop) <> GetOrdProp(Base, Prop);
    tkFloat:
      if IsCounted(Prop) then
        Result := GetInt64Prop(Instance, Prop) <> GetInt64Prop(Base, Prop)
      else
        Result := GetFloatProp(Instance, Prop) <> GetFloatProp(Base, Prop);
    tkSString, tkLString, tkAString: Result := GetStrProp(Instance, Prop) <> GetStrProp(Base, Prop);
    tkWString, tkUString: Result := GetUnicodeStrProp(Instance, Prop) <> GetUnicodeStrProp(Base, Prop);
    tkVariant: Result := HasVariant(Instance, Prop) or HasVariant(Base, Prop);
  else
    Result := False;
  end;
end;

function DiffersFromDefault(Instance: TPersistent; Prop: PPropInfo): Boolean;
var
  Default: LongInt;
begin
  Default := Prop^.Default;
  case Prop^.PropType^.Kind of
    tkInteger, tkChar, tkWChar, tkUChar, tkEnumeration, tkSet, tkBool:
      Result := (Default = NoDefault) or (LongInt(GetOrdProp(Instance, Prop)) <> Default);
    tkInt64, tkQWord: Result := (Default = NoDefault) or (GetOrdProp(Instance, Prop) <> Default);
    tkFloat: Result := (Default = NoDefault) or (GetFloatProp(Instance, Prop) <> PSingle(@Default)^);
    tkSString, tkLString, tkAString: Result := (Default = NoDefault) or (GetStrProp(Instance, Prop) <> '');
    tkWString, tkUString: Result := (Default = NoDefault) or (GetUnicodeStrProp(Instance, Prop) <> '');
    tkVariant: Result := HasVariant(Instance, Prop);
  else
    Result := False;
  end;
end;

procedure TWriter.WriteProperty(Instance: TPersistent; PropInfo: Pointer);
var
  Prop: PPropInfo absolute PropInfo;
  Base: TPersistent = nil;

  function Implementor(Holder: TPersistent): TComponent;
  begin
    if Holder = nil then
      Result := nil
    else
      Result := ComponentOf(GetInterfaceProp(Holder, Prop));
  end;

  function Text: string;
  begin
    Result := GetStrProp(Instance, Prop);
    if Assigned(FOnWriteStringProperty) then
      FOnWriteStringProperty(Self, Instance, Prop, Result);
  end;

  { An amount with more digits than a real holds is written in its own form. }
  procedure WriteReal;
  const
    Exact = 1000000000000000;
  var
    Units: Int64 = 0;
  begin
    if IsCounted(Prop) then
      Units := GetInt64Prop(Instance, Prop);
    if (Units > -Exact) and (Units < Exact) then
      WriteFloat(GetFloatProp(Instance, Prop))
    else if GetTypeData(Prop^.PropType)^.FloatType = ftCurr then
      WriteCurrency(PCurrency(@Units)^)
    else
      WriteInteger(Units);
  end;

  procedure WritePlainValue;
  begin
    FDriver.BeginProperty(FPropertyPath + Prop^.Name);
    case Prop^.PropType^.Kind of
      tkFloat: WriteReal;
      tkSString, tkLString, tkAString: WriteString(Text);
      tkWString: WriteWideString(GetWideStrProp(Instance, Prop));
      tkUString: WriteUnicodeString(GetUnicodeStrProp(Instance, Prop));
      tkVariant: WriteVariant(GetVariantProp(Instance, Prop));
    else
      WriteOrdinal(Prop, GetOrdProp(Instance, Prop));
    end;
    FDriver.EndProperty;
  end;

begin
  if not IsReadableProp(Prop) or (not IsWriteableProp(Prop) and (Prop^.PropType^.Kind <> tkClass)) then
    Exit;
  if (FAncestor <> nil) and ((FAncestor.ClassType = Instance.ClassType) or
    (Instance = FRoot) and (GetPropInfo(FAncestor, Prop^.Name) <> nil)) then
    Base := FAncestor;
  case Prop^.PropType^.Kind of
    tkClass: WriteObject(Instance, Base, Prop);
    tkMethod: WriteMethod(Instance, Base, Prop);
    tkInterface: WriteReference(Prop, Implementor(Instance), Implementor(Base));
  else
    if (Base = nil) and DiffersFromDefault(Instance, Prop) or (Base <> nil) and DiffersFrom(Base, Instance, Prop) then
      WritePlainValue;
  end;
end;

procedure TWriter.WriteProperties(Instance: TPersistent);
var
  Declared: array of PPropInfo = nil;
  Prop: PPropInfo;
begin
  if Instance.ClassInfo <> nil then
    SetLength(Declared, GetTypeData(Instance.ClassInfo)^.PropCount);
  if Declared <> nil then
    GetPropInfos(Instance.ClassInfo, Pointer(Declared));
  for Prop in Declared do
    if IsStoredProp(Instance, Prop) then
      WriteProperty(Instance, Prop);
  Instance.DefineProperties(Self);
end;

procedure TWriter.WriteCollection(Value: TCollection);
var
  Item: TCollectionItem;
  OuterPath: string;
  OuterAncestor: TPersistent;
begin
  OuterPath := FPropertyPath;
  OuterAncestor := FAncestor;
  FPropertyPath := '';
  FAncestor := nil;
  FDriver.BeginCollection;
  if Value <> nil then
    for Item in Value do
    begin
      WriteListBegin;
      WriteProperties(Item);
      WriteListEnd;
    end;
  WriteListEnd;
  FPropertyPath := OuterPath;
  FAncestor := OuterAncestor;
end;

function Written(Collection: TCollection; Root: TComponent): RawByteString;
var
  Bytes: TRawByteStringStream;
  Writer: TWriter;
begin
  Bytes := TRawByteStringStream.Create('');
  Writer := TWriter.Create(Bytes, 1024);
  try
    Writer.Root := Root;
    Writer.WriteCollection(Collection);
    Writer.FlushBuffer;
    Result := Bytes.DataString;
  finally
    Writer.Free;
    Bytes.Free;
  end;
end;

function CollectionsEqual(A, B: TCollection; OwnerA, OwnerB: TComponent): Boolean;
begin
  Result := (A.ClassType = B.ClassType) and (A.Count = B.Count) and (Written(A, OwnerA) = Written(B, OwnerB));
end;

procedure TWriter.AddAncestorChild(Child: TComponent);
begin
  FAncestorChildren.Add(Child);
end;

procedure TWriter.WriteChildren(Component: TComponent);
var
  OuterChildren: TFPList;
  OuterRoot, OuterRootAncestor: TComponent;
  OuterPos: Integer;
begin
  OuterChildren := FAncestorChildren;
  OuterRoot := FRoot;
  OuterRootAncestor := FRootAncestor;
  OuterPos := FChildPos;
  FAncestorChildren := TFPList.Create;
  try
    FChildPos := 0;
    if csInline in Component.ComponentState then
      FRoot := Component;
    if FAncestor is TComponent then
    begin
      if csInline in TComponent(FAncestor).ComponentState then
        FRootAncestor := TComponent(FAncestor);
      TComponent(FAncestor).GetChildren(@AddAncestorChild, FRootAncestor);
    end;
    Component.GetChildren(@WriteComponent, FRoot);
  finally
    FAncestorChildren.Free;
    FAncestorChildren := OuterChildren;
    FRoot := OuterRoot;
    FRootAncestor := OuterRootAncestor;
    FChildPos := OuterPos;
  end;
end;

procedure TWriter.WriteData(Instance: TComponent);
begin
  WriteProperties(Instance);
  WriteListEnd;
  if not FIgnoreChildren then
    WriteChildren(Instance);
end;

procedure TWriter.WriteComponent(Component: TComponent);
var
  OuterAncestor: TPersistent;
  OuterRootAncestor, Base: TComponent;
  Flags: TFilerFlags = [];
  FormerPos: Integer = -1;
begin
  OuterAncestor := FAncestor;
  OuterRootAncestor := FRootAncestor;
  Base := TComponent(FAncestor);
  if FAncestorChildren <> nil then
  begin
    FormerPos := FAncestorChildren.Count - 1;
    while (FormerPos >= 0) and not SameText(TComponent(FAncestorChildren[FormerPos]).Name, Component.Name) do
      Dec(FormerPos);
    Base := nil;
    if FormerPos >= 0 then
      Base := TComponent(FAncestorChildren[FormerPos]);
    if (FAncestorChildren.Count > 0) and (FormerPos <> FChildPos) then
      Include(Flags, ffChildPos);
  end;
  if Assigned(FOnFindAncestor) then
    FOnFindAncestor(Self, Component, Component.Name, Base, FRootAncestor);
  if (csInline in Component.ComponentState) and (FormerPos < 0) then
    Include(Flags, ffInline)
  else if Base <> nil then
    Include(Flags, ffInherited);
  FAncestor := Base;
  Include(Component.FComponentState, csWriting);
  try
    FDriver.BeginComponent(Component, Flags, FChildPos);
    Inc(FChildPos);
    Component.WriteState(Self);
    WriteListEnd;
  finally
    Exclude(Component.FComponentState, csWriting);
    FAncestor := OuterAncestor;
    FRootAncestor := OuterRootAncestor;
  end;
end;

procedure TWriter.WriteDescendent(ARoot, AAncestor: TComponent);
begin
  Root := ARoot;
  FAncestor := AAncestor;
  FRootAncestor := AAncestor;
  WriteSignature;
  WriteComponent(ARoot);
end;

procedure TWriter.WriteRootComponent(ARoot: TComponent);
begin
  WriteDescendent(ARoot, nil);
end;
