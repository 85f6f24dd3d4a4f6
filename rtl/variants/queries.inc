{ Questions about a Variant, and other small routines. }

function Unassigned: Variant;
begin
  rtVarClear(Result);
end;

function Null: Variant;
begin
  Store(TVarData(Result), varNull, 0);
end;

function EmptyParam: Variant;
begin
  Result := VarAsError(VAR_PARAMNOTFOUND);
end;

procedure VarClear(var V: Variant);
begin
  rtVarClear(V);
end;

procedure VarClear(var V: OleVariant);
begin
  Store(TVarData(V), varEmpty, 0);
end;

procedure VarCopy(var Dest: Variant; const Source: Variant);
begin
  Dest := Source;
end;

procedure VarCopyNoInd(var Dest: Variant; const Source: Variant);
var
  Value: TVarData;
begin
  Value := Plain(TVarData(Source));
  StoreCopy(TVarData(Dest), Value);
end;

function FindVarData(const V: Variant): PVarData;
begin
  Result := @TVarData(V);
  while Result^.VType = varByRef or varVariant do
    Result := Result^.VPointer;
end;

function VarType(const V: Variant): TVarType;
begin
  Result := TVarData(V).VType;
end;

function VarTypeDeRef(const V: Variant): TVarType;
begin
  Result := Plain(TVarData(V)).VType;
end;

function VarIsType(const V: Variant; AType: TVarType): Boolean;
begin
  Result := VarType(V) and varTypeMask = AType;
end;

function VarIsType(const V: Variant; const Types: array of TVarType): Boolean;
begin
  Result := IndexWord(Types, Length(Types), VarType(V) and varTypeMask) >= 0;
end;

function VarIsByRef(const V: Variant): Boolean;
begin
  Result := VarType(V) and varByRef <> 0;
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := VarType(V) = varEmpty;
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := VarType(V) = varNull;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  if CustomType(VarType(V)) <> nil then
    Exit(CustomType(VarType(V)).IsClear(TVarData(V)));
  Result := VarIsEmpty(V) or ((VarType(V) in [varDispatch, varUnknown]) and (TVarData(V).VUnknown = nil));
end;

function VarIsCustom(const V: Variant): Boolean;
begin
  Result := VarType(V) and varTypeMask > varUString;
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := VarType(V) and varTypeMask in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := VarType(V) and varTypeMask in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := IsText(VarType(V) and varTypeMask);
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := VarIsType(V, varBoolean);
end;

function VarIsError(const V: Variant): Boolean;
begin
  Result := VarType(V) = varError;
end;

function VarIsError(const V: Variant; out Code: HResult): Boolean;
begin
  Result := VarIsError(V);
  if Result then
    Code := TVarData(V).VError;
end;

function VarIsEmptyParam(const V: Variant): Boolean;
begin
  Result := VarIsError(V) and (TVarData(V).VError = VAR_PARAMNOTFOUND);
end;

procedure VarCheckEmpty(const V: Variant);
begin
  if VarIsEmpty(V) then
    VarCastError;
end;

function VarSupports(const V: Variant; const IID: TGuid; out Intf): Boolean;
begin
  Result := (VarType(V) in [varDispatch, varUnknown]) and Supports(IUnknown(TVarData(V).VUnknown), IID, Intf);
end;

function VarSupports(const V: Variant; const IID: TGuid): Boolean;
var
  Found: IUnknown;
begin
  Result := VarSupports(V, IID, Found);
end;

function VarInRange(const Value, Min, Max: Variant): Boolean;
begin
  Result := (Value >= Min) and (Value <= Max);
end;

function VarEnsureRange(const Value, Min, Max: Variant): Variant;
begin
  if Value > Max then
    Result := Max
  else if Value < Min then
    Result := Min
  else
    Result := Value;
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
begin
  if (VarType(A) <= varNull) and (VarType(A) = VarType(B)) then
    Result := vrEqual
  else if (VarType(A) <= varNull) or (VarType(B) <= varNull) then
    Result := vrNotEqual
  else if A = B then
    Result := vrEqual
  else if A > B then
    Result := vrGreaterThan
  else
    Result := vrLessThan;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := VarCompareValue(A, B) = vrEqual;
end;

procedure SetClearVarToEmptyParam(var V: TVarData);
begin
  Store(V, varError, VAR_PARAMNOTFOUND);
end;

function VarTypeDeRef(const V: TVarData): TVarType;
begin
  Result := Plain(V).VType;
end;
