{ Who owns what. A Variant holds a counted reference to its string or interface, and has its array to itself. }

const
  OwningTypes = 1 shl varOleStr or 1 shl varDispatch or 1 shl varUnknown;

function CopyOfArray(Source: PVarArray; ElementType: TVarType): PVarArray; forward;
procedure FreeArray(Items: PVarArray; ElementType: TVarType); forward;

function MayOwn(VType: TVarType): Boolean; inline;
begin
  Result := (VType > varQWord) or Odd(OwningTypes shr VType);
end;

function HoldsArray(VType: TVarType): Boolean; inline;
begin
  Result := VType and (varArray or varByRef) = varArray;
end;

{ Makes a bitwise copy of a custom value one of its own. }
procedure RetainCustom(var V: TVarData);
var
  Source, Copied: TVarData;
begin
  Source := V;
  V.VType := varEmpty;
  Copied := Default(TVarData);
  CustomType(Source.VType).Copy(Copied, Source, False);
  V := Copied;
end;

procedure RetainPayload(VType: TVarType; Payload: Pointer);
var
  Extra: Pointer = nil;
begin
  if VType = varString then
    AnsiString(Extra) := AnsiString(Payload)
  else if (VType = varOleStr) or (VType = varUString) then
    UnicodeString(Extra) := UnicodeString(Payload)
  else if VType in [varDispatch, varUnknown] then
    IUnknown(Extra) := IUnknown(Payload);
end;

procedure ReleasePayload(VType: TVarType; Payload: Pointer);
begin
  if VType = varString then
    AnsiString(Payload) := ''
  else if (VType = varOleStr) or (VType = varUString) then
    UnicodeString(Payload) := ''
  else if VType in [varDispatch, varUnknown] then
    IUnknown(Payload) := nil
  else if HoldsArray(VType) then
    FreeArray(Payload, VType and varTypeMask);
end;

procedure Release(var V: TVarData); inline;
begin
  if V.VType = varString then
    AnsiString(V.VString) := ''
  else if CustomType(V.VType) <> nil then
    CustomType(V.VType).Clear(V)
  else
    ReleasePayload(V.VType, V.VPointer);
end;

{ Dest takes over a value. Its old one goes last, because a destructor may look at Dest. }
procedure Replace(var Dest: TVarData; const Value: TVarData);
var
  Old: TVarData;
begin
  Old := Dest;
  Dest := Value;
  if MayOwn(Old.VType) then
    Release(Old);
end;

procedure StoreOverOwner(var Dest: TVarData; VType: TVarType; Payload: Int64); noinline;
var
  Old: TVarData;
begin
  Old := Dest;
  Dest.VType := VType;
  Dest.VInt64 := Payload;
  Release(Old);
end;

{ Hands Source's value to Dest without copying it. }
procedure Transfer(var Dest, Source: TVarData);
var
  Value: TVarData;
begin
  Value := Source;
  Source.VType := varEmpty;
  Replace(Dest, Value);
end;

procedure Store(var Dest: TVarData; VType: TVarType; Payload: Int64); inline;
begin
  if MayOwn(Dest.VType) then
    StoreOverOwner(Dest, VType, Payload)
  else
  begin
    Dest.VType := VType;
    Dest.VInt64 := Payload;
  end;
end;

procedure StoreFloat(var Dest: TVarData; VType: TVarType; Value: Double); inline;
begin
  if MayOwn(Dest.VType) then
    Store(Dest, varEmpty, 0);
  Dest.VType := VType;
  Dest.VDouble := Value;
end;

procedure StoreCurrency(var Dest: TVarData; Value: Currency); inline;
begin
  Store(Dest, varCurrency, 0);
  Dest.VCurrency := Value;
end;

procedure StoreSingle(var Dest: TVarData; Value: Single); inline;
begin
  Store(Dest, varSingle, 0);
  Dest.VSingle := Value;
end;

procedure StoreShared(var Dest: TVarData; VType: TVarType; Payload: Pointer); inline;
begin
  RetainPayload(VType, Payload);
  Store(Dest, VType, PtrUInt(Payload));
end;

procedure RetainArray(var V: TVarData);
var
  VType: TVarType;
begin
  VType := V.VType;
  V.VType := varEmpty;
  V.VArray := CopyOfArray(V.VArray, VType and varTypeMask);
  V.VType := VType;
end;

{ If a copy fails, V is left empty. }
procedure RetainData(var V: TVarData);
begin
  if HoldsArray(V.VType) then
    RetainArray(V)
  else if (V.VType >= CFirstUserType) and (CustomType(V.VType) <> nil) then
    RetainCustom(V)
  else
    RetainPayload(V.VType, V.VPointer);
end;

procedure StoreOwned(var Dest: TVarData; Copied: TVarData);
begin
  RetainData(Copied);
  Replace(Dest, Copied);
end;

procedure StoreCopy(var Dest: TVarData; constref Source: TVarData); inline;
begin
  if Source.VType = varString then
    StoreShared(Dest, varString, Source.VString)
  else if MayOwn(Source.VType) then
    StoreOwned(Dest, Source)
  else
    Store(Dest, Source.VType, Source.VInt64);
end;

{ An Integer if the value fits one. }
procedure StoreInteger(var Dest: TVarData; Value: Int64); inline;
begin
  if Value = LongInt(Value) then
    Store(Dest, varInteger, Value)
  else
    Store(Dest, varInt64, Value);
end;

function PayloadSize(VType: TVarType): Integer;
begin
  case VType of
    varShortInt, varByte: Result := 1;
    varSmallInt, varWord, varBoolean: Result := 2;
    varInteger, varLongWord, varSingle, varError: Result := 4;
    varDouble, varCurrency, varDate, varInt64, varQWord: Result := 8;
    varVariant: Result := SizeOf(Variant);
  else
    Result := SizeOf(Pointer);
  end;
end;

{ The value at an address, seen as a Variant that owns nothing. }
function ViewOf(VType: TVarType; Address: Pointer): TVarData;
begin
  Result := Default(TVarData);
  Result.VType := VType;
  if VType = varVariant then
    Result := PVarData(Address)^
  else
    Move(Address^, Result.VInt64, PayloadSize(VType));
end;

{ V with its references followed. }
function Plain(const V: TVarData): TVarData;
begin
  Result := V;
  while Result.VType and varByRef <> 0 do
    Result := ViewOf(Result.VType and not varByRef, Result.VPointer);
end;

procedure rtVarClear(var V: Variant);
begin
  Store(TVarData(V), varEmpty, 0);
end;

procedure rtVarRetain(var V: Variant);
begin
  if MayOwn(TVarData(V).VType) then
    RetainData(TVarData(V));
end;

procedure rtVarAssign(var Dest: Variant; const Source: Variant);
begin
  StoreCopy(TVarData(Dest), TVarData(Source));
end;

function rtVarFromInt(Value: Int64; VType: Word): Variant;
begin
  Store(TVarData(Result), VType, Value);
end;

function rtVarFromBoolean(Value: Boolean): Variant;
begin
  Store(TVarData(Result), varBoolean, -Ord(Value));
end;

function rtVarFromSingle(Value: Single): Variant;
begin
  StoreSingle(TVarData(Result), Value);
end;

function rtVarFromDouble(Value: Double): Variant;
begin
  StoreFloat(TVarData(Result), varDouble, Value);
end;

function rtVarFromDate(Value: TDateTime): Variant;
begin
  StoreFloat(TVarData(Result), varDate, Value);
end;

function rtVarFromCurrency(Value: Currency): Variant;
begin
  StoreCurrency(TVarData(Result), Value);
end;

function rtVarFromAnsi(const Value: AnsiString): Variant;
begin
  StoreShared(TVarData(Result), varString, Pointer(Value));
end;

function rtVarFromUnicode(const Value: UnicodeString): Variant;
begin
  StoreShared(TVarData(Result), varOleStr, Pointer(Value));
end;

function rtVarFromInterface(const Value: IUnknown): Variant;
begin
  StoreShared(TVarData(Result), varUnknown, Pointer(Value));
end;
