{ Which custom types there are. }

var
  CustomTypes: array of TCustomVariantType;
  RetiredTypes: array of TVarType;  { values of them may still be around }

function CustomType(VType: TVarType): TCustomVariantType;
begin
  if (VType >= CFirstUserType) and (VType - CFirstUserType < Length(CustomTypes)) then
    Result := CustomTypes[VType - CFirstUserType]
  else
    Result := nil;
end;

function FindCustomVariantType(const VType: TVarType; out Found: TCustomVariantType): Boolean;
begin
  Found := CustomType(VType);
  Result := Found <> nil;
end;

function FindCustomVariantType(const TypeName: string; out Found: TCustomVariantType): Boolean;
var
  Each: TCustomVariantType;
begin
  Found := nil;
  for Each in CustomTypes do
    if (Each <> nil) and Each.ClassNameIs(TypeName) then
      Found := Each;
  Result := Found <> nil;
end;

constructor TCustomVariantType.Create;
begin
  Create(CFirstUserType + Length(CustomTypes));
end;

constructor TCustomVariantType.Create(Requested: TVarType);
begin
  if (Requested < CFirstUserType) or (Requested > CMaxVarType) then
    raise EVariantError.CreateFmt(SVarTypeOutOfRangeWithPrefix, [HexDisplayPrefix, Requested]);
  if CustomType(Requested) <> nil then
    raise EVariantError.CreateFmt(SVarTypeAlreadyUsedWithPrefix, [HexDisplayPrefix, Requested,
      CustomType(Requested).ClassName]);
  if IndexWord(Pointer(RetiredTypes)^, Length(RetiredTypes), Requested) >= 0 then
    raise EVariantError.CreateFmt(SVarTypeNotUsableWithPrefix, [HexDisplayPrefix, Requested]);
  if Requested - CFirstUserType >= Length(CustomTypes) then
    SetLength(CustomTypes, Requested - CFirstUserType + 1);
  CustomTypes[Requested - CFirstUserType] := Self;
  FVarType := Requested;
end;

destructor TCustomVariantType.Destroy;
begin
  if CustomType(FVarType) = Self then
  begin
    CustomTypes[FVarType - CFirstUserType] := nil;
    Insert(FVarType, RetiredTypes, 0);
  end;
  inherited Destroy;
end;
