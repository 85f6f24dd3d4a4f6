{ Walking the tables. }

function DerefTypeInfoPtr(Ref: PPTypeInfo): PTypeInfo;
begin
  if Ref = nil then
    Result := nil
  else
    Result := Ref^;
end;

function After(Name: PShortString): Pointer;
begin
  Result := PByte(Name) + 1 + Length(Name^);
end;

function TTypeData.BaseType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(BaseTypeRef);
end;

function TTypeData.CompType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(CompTypeRef);
end;

function TTypeData.ParentInfo: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParentInfoRef);
end;

function TTypeData.IntfParent: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(IntfParentRef);
end;

function TTypeData.ElType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElTypeRef);
end;

function TTypeData.RecInitData: PRecInitData;
begin
  Result := PRecInitData(GetTypeData(RecInitInfo));
end;

function TTypeData.ElType2: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElType2Ref);
end;

function TTypeData.InstanceType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(InstanceTypeRef);
end;

function TTypeData.RefType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(RefTypeRef);
end;

function TArrayTypeData.ElType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElTypeRef);
end;

function TManagedField.TypeRef: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(TypeRefRef);
end;

function TPropInfo.PropType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(PropTypeRef);
end;

function GetTypeData(Info: PTypeInfo): PTypeData;
begin
  Result := After(@Info^.Name);
end;

function AlignTypeData(P: Pointer): Pointer;
begin
  Result := P;
end;

function AlignTParamFlags(P: Pointer): Pointer;
begin
  Result := P;
end;

function AlignPTypeInfo(P: Pointer): Pointer;
begin
  Result := P;
end;

function TTypeData.RawIntfParent: PTypeInfo;
begin
  Result := IntfParent;
end;

function TTypeData.IIDStr: ShortString;
begin
  Result := PShortString(After(@RawIntfUnit))^;
end;

function TTypeData.HelperParent: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(HelperParentRef);
end;

function TTypeData.ExtendedInfo: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ExtendedInfoRef);
end;

function TArrayTypeData.GetDim(Index: Byte): PTypeInfo;
begin
  Result := DerefTypeInfoPtr(DimsRef[Index]);
end;

function TProcedureParam.ParamType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParamTypeRef);
end;

function TProcedureParam.Flags: Byte;
begin
  Result := PByte(@ParamFlags)^;
end;

function TProcedureSignature.ResultType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ResultTypeRef);
end;

function TProcedureSignature.GetParam(Index: Integer): PProcedureParam;
var
  I: Integer;
begin
  if (Index < 0) or (Index >= ParamCount) then
    Exit(nil);
  Result := PProcedureParam(PByte(@ParamCount) + 1);
  for I := 1 to Index do
    Result := After(@Result^.Name);
end;

function TPropInfo.Tail: Pointer;
begin
  Result := After(@Name);
end;

function TPropInfo.Next: PPropInfo;
begin
  Result := Tail;
end;

function TPropData.GetProp(Index: Word): PPropInfo;
var
  I: Integer;
begin
  Result := PPropInfo(@PropList);
  for I := 1 to Index do
    Result := Result^.Next;
end;

function TPropData.Tail: Pointer;
begin
  Result := Prop[PropCount];
end;

function TClassData.PropertyTable: PPropData;
begin
  Result := After(@UnitName);
end;

function TInterfaceData.PropertyTable: PPropData;
begin
  Result := After(@UnitName);
end;

function TInterfaceRawData.IIDStr: ShortString;
begin
  Result := PShortString(After(@UnitName))^;
end;

function TInterfaceRawData.PropertyTable: PPropData;
begin
  Result := After(After(@UnitName));
end;

function TVmtFieldEntry.Tail: Pointer;
begin
  Result := After(@Name);
end;

function TVmtFieldEntry.Next: PVmtFieldEntry;
begin
  Result := Tail;
end;

function TVmtFieldTable.GetField(Index: Word): PVmtFieldEntry;
var
  I: Integer;
begin
  if Index >= Count then
    Exit(nil);
  Result := @Fields;
  for I := 1 to Index do
    Result := Result^.Next;
end;

function TVmtMethodTable.GetEntry(Index: LongWord): PVmtMethodEntry;
begin
  Result := PVmtMethodEntry(@Entries) + Index;
end;
