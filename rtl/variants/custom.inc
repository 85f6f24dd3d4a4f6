{ What a custom type does unless it says otherwise, and the tools that it inherits. }

function TCustomVariantType.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  if GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function TCustomVariantType._AddRef: LongInt; cdecl;
begin
  Result := -1;
end;

function TCustomVariantType._Release: LongInt; cdecl;
begin
  Result := -1;
end;

function TCustomVariantType.LeftPromotion(const V: TVarData; const Operation: TVarOp; out Required: TVarType): Boolean;
begin
  Required := FVarType;
  Result := True;
end;

function TCustomVariantType.RightPromotion(const V: TVarData; const Operation: TVarOp; out Required: TVarType): Boolean;
begin
  Required := FVarType;
  Result := True;
end;

function TCustomVariantType.IsClear(const V: TVarData): Boolean;
begin
  Result := False;
end;

procedure TCustomVariantType.Cast(var Dest: TVarData; const Source: TVarData);
begin
  if (CustomType(Source.VType) = nil) or (Source.VType = FVarType) then
    RaiseCastError;
  CustomType(Source.VType).CastTo(Dest, Source, FVarType);
end;

procedure TCustomVariantType.CastTo(var Dest: TVarData; const Source: TVarData; const Target: TVarType);
begin
  VarCastError(Source.VType, Target);
end;

procedure TCustomVariantType.BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp);
begin
  RaiseInvalidOp;
end;

procedure TCustomVariantType.UnaryOp(var Right: TVarData; const Operation: TVarOp);
begin
  RaiseInvalidOp;
end;

function TCustomVariantType.CompareOp(const Left, Right: TVarData; const Operation: TVarOp): Boolean;
var
  Order: TVarCompareResult = crEqual;
begin
  Compare(Left, Right, Order);
  Result := Satisfies(Ord(Order) - Ord(crEqual), Operation);
end;

procedure TCustomVariantType.Compare(const Left, Right: TVarData; var Relationship: TVarCompareResult);
begin
  RaiseInvalidOp;
end;

procedure TCustomVariantType.SimplisticClear(var V: TVarData);
begin
  VarDataInit(V);
end;

procedure TCustomVariantType.SimplisticCopy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Dest := Source;
end;

procedure TCustomVariantType.RaiseInvalidOp;
begin
  VarInvalidOp;
end;

procedure TCustomVariantType.RaiseCastError;
begin
  VarCastError;
end;

procedure TCustomVariantType.RaiseDispError;
begin
  raise EVariantDispatchError.Create(SDispatchError);
end;

procedure TCustomVariantType.VarDataInit(var Dest: TVarData);
begin
  Dest := Default(TVarData);
end;

procedure TCustomVariantType.VarDataClear(var Dest: TVarData);
begin
  Store(Dest, varEmpty, 0);
end;

procedure TCustomVariantType.VarDataCopy(var Dest: TVarData; const Source: TVarData);
begin
  StoreCopy(Dest, Source);
end;

procedure TCustomVariantType.VarDataCopyNoInd(var Dest: TVarData; const Source: TVarData);
begin
  VarCopyNoInd(Variant(Dest), Variant(Source));
end;

procedure TCustomVariantType.VarDataCast(var Dest: TVarData; const Source: TVarData);
begin
  VarDataCastTo(Dest, Source, FVarType);
end;

procedure TCustomVariantType.VarDataCastTo(var Dest: TVarData; const Source: TVarData; const Target: TVarType);
begin
  VarCast(Variant(Dest), Variant(Source), Target);
end;

procedure TCustomVariantType.VarDataCastTo(var Dest: TVarData; const Target: TVarType);
begin
  VarDataCastTo(Dest, Dest, Target);
end;

procedure TCustomVariantType.VarDataCastToOleStr(var Dest: TVarData);
begin
  VarDataCastTo(Dest, varOleStr);
end;

procedure TCustomVariantType.VarDataFromStr(var V: TVarData; const Value: string);
begin
  Variant(V) := Value;
end;

procedure TCustomVariantType.VarDataFromOleStr(var V: TVarData; const Value: WideString);
begin
  Variant(V) := Value;
end;

function TCustomVariantType.VarDataToStr(const V: TVarData): string;
begin
  Result := VarToStr(Variant(V));
end;

function TCustomVariantType.VarDataIsEmptyParam(const V: TVarData): Boolean;
begin
  Result := VarIsEmptyParam(Variant(V));
end;

function TCustomVariantType.VarDataIsByRef(const V: TVarData): Boolean;
begin
  Result := VarIsByRef(Variant(V));
end;

function TCustomVariantType.VarDataIsArray(const V: TVarData): Boolean;
begin
  Result := VarIsArray(Variant(V));
end;

function TCustomVariantType.VarDataIsOrdinal(const V: TVarData): Boolean;
begin
  Result := VarIsOrdinal(Variant(V));
end;

function TCustomVariantType.VarDataIsFloat(const V: TVarData): Boolean;
begin
  Result := VarIsFloat(Variant(V));
end;

function TCustomVariantType.VarDataIsNumeric(const V: TVarData): Boolean;
begin
  Result := VarIsNumeric(Variant(V));
end;

function TCustomVariantType.VarDataIsStr(const V: TVarData): Boolean;
begin
  Result := VarIsStr(Variant(V));
end;

function TInvokeableVariantType.DoFunction(var Dest: TVarData; const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.DoProcedure(const V: TVarData; const Name: string; const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.GetProperty(var Dest: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  Result := False;
end;

function TPublishableVariantType.GetProperty(var Dest: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Variant(Dest) := GetPropValue(GetInstance(V), Name);
  Result := True;
end;

function TPublishableVariantType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  SetPropValue(GetInstance(V), Name, Variant(Value));
  Result := True;
end;
