{ Types and properties. }

type
  TRttiTypeClass = class of TRttiType;

var
  KnownTypes: array of TRttiType;
  TypesLock: TRTLCriticalSection;

function ClassFor(Kind: TTypeKind): TRttiTypeClass;
begin
  case Kind of
    tkInteger, tkChar, tkWChar, tkUChar: Result := TRttiOrdinalType;
    tkInt64, tkQWord: Result := TRttiInt64Type;
    tkFloat: Result := TRttiFloatType;
    tkSString, tkAString, tkWString, tkUString: Result := TRttiStringType;
    tkPointer: Result := TRttiPointerType;
    tkClass: Result := TRttiInstanceType;
  else
    Result := TRttiType;
  end;
end;

function TypeFor(Info: PTypeInfo): TRttiType;
var
  Known: TRttiType;
begin
  Result := nil;
  EnterCriticalSection(TypesLock);
  for Known in KnownTypes do
    if Known.Handle = Info then
      Result := Known;
  if (Result = nil) and (Info <> nil) then
  begin
    Result := ClassFor(Info^.Kind).Create(Info);
    Insert(Result, KnownTypes, 0);
  end;
  LeaveCriticalSection(TypesLock);
end;

procedure FreeTypes;
var
  Known: TRttiType;
begin
  for Known in KnownTypes do
    Known.Free;
end;

class function TRttiContext.Create: TRttiContext;
begin
end;

procedure TRttiContext.Free;
begin
end;

function TRttiContext.GetType(Info: PTypeInfo): TRttiType;
begin
  Result := TypeFor(Info);
end;

function TRttiContext.GetType(AClass: TClass): TRttiType;
begin
  if AClass = nil then
    Result := nil
  else
    Result := TypeFor(AClass.ClassInfo);
end;

constructor TRttiType.Create(Info: PTypeInfo);
var
  Props: PPropList;
  I: Integer;
begin
  FHandle := Info;
  FName := Info^.Name;
  FTypeData := GetTypeData(Info);
  if not IsInstance then
    Exit;
  SetLength(FProperties, GetPropList(Info, Props));
  for I := 0 to High(FProperties) do
    FProperties[I] := TRttiProperty.Create(Self, Props^[I]);
  FreeMem(Props);
end;

destructor TRttiType.Destroy;
var
  Each: TRttiProperty;
begin
  for Each in FProperties do
    Each.Free;
  inherited Destroy;
end;

function TRttiType.GetProperties: specialize TArray<TRttiProperty>;
begin
  Result := Copy(FProperties);
end;

function TRttiType.GetProperty(const AName: string): TRttiProperty;
var
  Each: TRttiProperty;
begin
  for Each in FProperties do
    if SameText(Each.Name, AName) then
      Exit(Each);
  Result := nil;
end;

function TRttiType.TypeKind: TTypeKind;
begin
  Result := PTypeInfo(Handle)^.Kind;
end;

function TRttiType.TypeSize: Integer;
begin
  Result := SizeOfType(Handle);
end;

function TRttiType.IsInstance: Boolean;
begin
  Result := TypeKind = tkClass;
end;

function TRttiType.IsManaged: Boolean;
begin
  Result := Rtti.IsManaged(Handle);
end;

function TRttiType.IsOrdinal: Boolean;
begin
  Result := TypeKind in OrdinalKinds;
end;

function TRttiType.IsRecord: Boolean;
begin
  Result := TypeKind = tkRecord;
end;

function TRttiType.IsSet: Boolean;
begin
  Result := TypeKind = tkSet;
end;

function TRttiType.AsInstance: TRttiInstanceType;
begin
  Result := Self as TRttiInstanceType;
end;

function TRttiOrdinalType.OrdType: TOrdType;
begin
  Result := FTypeData^.OrdType;
end;

function TRttiOrdinalType.MinValue: LongInt;
begin
  Result := FTypeData^.MinValue;
end;

function TRttiOrdinalType.MaxValue: LongInt;
begin
  Result := FTypeData^.MaxValue;
end;

function TRttiInt64Type.MinValue: Int64;
begin
  Result := FTypeData^.MinInt64Value;
end;

function TRttiInt64Type.MaxValue: Int64;
begin
  Result := FTypeData^.MaxInt64Value;
end;

function TRttiInt64Type.Unsigned: Boolean;
begin
  Result := TypeKind = tkQWord;
end;

function TRttiFloatType.FloatType: TFloatType;
begin
  Result := FTypeData^.FloatType;
end;

function TRttiPointerType.ReferredType: TRttiType;
begin
  Result := TypeFor(FTypeData^.RefType);
end;

function TRttiInstanceType.MetaClassType: TClass;
begin
  Result := FTypeData^.ClassType;
end;

function TRttiInstanceType.DeclaringUnitName: string;
begin
  Result := FTypeData^.UnitName;
end;

function TRttiMember.Visibility: TMemberVisibility;
begin
  Result := mvPublished;
end;

function TRttiProperty.PropertyType: TRttiType;
begin
  Result := TypeFor(PPropInfo(Handle)^.PropType);
end;

function TRttiProperty.IsReadable: Boolean;
begin
  Result := IsReadableProp(Handle);
end;

function TRttiProperty.IsWritable: Boolean;
begin
  Result := IsWriteableProp(Handle);
end;

function TRttiType.BaseType: TRttiType;
begin
  if IsInstance then
    Result := TypeFor(FTypeData^.ParentInfo)
  else
    Result := nil;
end;

function TRttiStringType.StringKind: TRttiStringKind;
begin
  case TypeKind of
    tkSString: Result := skShortString;
    tkWString: Result := skWideString;
    tkUString: Result := skUnicodeString;
  else
    Result := skAnsiString;
  end;
end;

constructor TRttiProperty.Create(AParent: TRttiType; Prop: PPropInfo);
begin
  FParent := AParent;
  FHandle := Prop;
  FName := Prop^.Name;
end;

function TRttiProperty.GetValue(Instance: Pointer): TValue;
var
  Owner: TObject absolute Instance;
  Prop: PPropInfo;
  Data: Pointer;
  Bits: Int64;
  Short: ShortString;
begin
  Prop := Handle;
  TValue.Make(nil, Prop^.PropType, Result);
  Data := Result.FData;
  case Result.Kind of
    tkAString: PAnsiString(Data)^ := GetStrProp(Owner, Prop);
    tkWString, tkUString: PUnicodeString(Data)^ := GetUnicodeStrProp(Owner, Prop);
    tkVariant: PVariant(Data)^ := GetVariantProp(Owner, Prop);
    tkInterface: PUnknown(Data)^ := GetInterfaceProp(Owner, Prop);
    tkMethod: PMethod(Data)^ := GetMethodProp(Owner, Prop);
    tkDynArray:
    begin
      Data := GetDynArrayProp(Owner, Prop);
      CopyValue(Result.FData, @Data, Prop^.PropType);
    end;
    tkSString:
    begin
      Short := GetStrProp(Owner, Prop);
      Move(Short, Data^, 1 + Length(Short));
    end;
    tkFloat:
      case Result.TypeData^.FloatType of
        ftSingle: PSingle(Data)^ := GetFloatProp(Owner, Prop);
        ftComp, ftCurr: PInt64(Data)^ := GetInt64Prop(Owner, Prop);
      else
        PDouble(Data)^ := GetFloatProp(Owner, Prop);
      end;
  else
    Bits := GetOrdProp(Owner, Prop);
    Move(Bits, Data^, Result.DataSize);
  end;
end;

procedure TRttiProperty.SetValue(Instance: Pointer; const Value: TValue);
var
  Owner: TObject absolute Instance;
  Prop: PPropInfo;
  Bits: Int64 = 0;
begin
  Prop := Handle;
  if not (Prop^.PropType^.Kind in OrdinalKinds + StringKinds + [tkFloat, tkClass]) then
    Value.Require([Prop^.PropType^.Kind]);
  case Prop^.PropType^.Kind of
    tkSString, tkAString: SetStrProp(Owner, Prop, Value.AsString);
    tkWString, tkUString: SetUnicodeStrProp(Owner, Prop, Value.AsUnicodeString);
    tkFloat:
      if (Value.Kind = tkFloat) and (Value.TypeData^.FloatType in [ftComp, ftCurr]) and
        (Value.TypeData^.FloatType = GetTypeData(Prop^.PropType)^.FloatType) then
        SetInt64Prop(Owner, Prop, PInt64(Value.FData)^)
      else if (Value.Kind in IntegerKinds) and (GetTypeData(Prop^.PropType)^.FloatType = ftComp) then
        SetInt64Prop(Owner, Prop, Value.AsInt64)
      else
        SetFloatProp(Owner, Prop, Value.AsExtended);
    tkClass: SetObjectProp(Owner, Prop, Value.AsObject);
    tkVariant: SetVariantProp(Owner, Prop, PVariant(Value.FData)^);
    tkInterface: SetInterfaceProp(Owner, Prop, Value.AsInterface);
    tkMethod: SetMethodProp(Owner, Prop, PMethod(Value.FData)^);
    tkDynArray: SetDynArrayProp(Owner, Prop, PPointer(Value.FData)^);
    tkSet, tkClassRef, tkInterfaceRaw:
    begin
      Value.ExtractRawDataNoCopy(@Bits);
      SetOrdProp(Owner, Prop, Bits);
    end;
  else
    SetOrdProp(Owner, Prop, Value.AsOrdinal);
  end;
end;
