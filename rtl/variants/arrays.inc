{ Variant arrays. The last index runs fastest, and Bounds starts with the last dimension. }

function BoundOf(Items: PVarArray; Dim: Integer): PVarArrayBound;
begin
  if (Dim < 1) or (Dim > Items^.DimCount) then
    VarBadIndexError;
  Result := PVarArrayBound(@Items^.Bounds) + Items^.DimCount - Dim;
end;

function ElementCount(Items: PVarArray; LastDim: Integer): SizeInt;
var
  Dim: Integer;
begin
  Result := 1;
  for Dim := 1 to LastDim do
    Result := Result * BoundOf(Items, Dim)^.ElementCount;
end;

function HeaderSize(Dims: Integer): SizeInt;
begin
  Result := SizeOf(TVarArray) + (Dims - 1) * SizeOf(TVarArrayBound);
end;

procedure ReleaseElements(Items: PVarArray; ElementType: TVarType; From, Count: SizeInt);
var
  I: SizeInt;
begin
  for I := From to From + Count - 1 do
    if ElementType = varVariant then
      rtVarClear(PVariant(Items^.Data)[I])
    else if MayOwn(ElementType) then
      ReleasePayload(ElementType, PPointer(Items^.Data)[I]);
end;

procedure FreeArray(Items: PVarArray; ElementType: TVarType);
begin
  ReleaseElements(Items, ElementType, 0, ElementCount(Items, Items^.DimCount));
  FreeMem(Items^.Data);
  FreeMem(Items);
end;

{ The copy is a whole array at each step, so that it can be freed if one fails. }
function CopyOfArray(Source: PVarArray; ElementType: TVarType): PVarArray;
var
  I, Count: SizeInt;
begin
  Count := ElementCount(Source, Source^.DimCount);
  Result := GetMem(HeaderSize(Source^.DimCount));
  Move(Source^, Result^, HeaderSize(Source^.DimCount));
  Result^.LockCount := 0;
  Result^.Data := nil;
  try
    Result^.Data := AllocMem(Count * Source^.ElementSize);
    if ElementType = varVariant then
      for I := 0 to Count - 1 do
        StoreCopy(PVarData(Result^.Data)[I], PVarData(Source^.Data)[I])
    else
      Move(Source^.Data^, Result^.Data^, Count * Source^.ElementSize);
  except
    if Result^.Data = nil then
      FreeMem(Result)
    else
      FreeArray(Result, ElementType);
    raise;
  end;
  if MayOwn(ElementType) then
    for I := 0 to Count - 1 do
      RetainPayload(ElementType, PPointer(Result^.Data)[I]);
end;

function VarTypeIsValidArrayType(const VarType: TVarType): Boolean;
begin
  Result := VarType in [varSmallInt..varUnknown, varShortInt..varQWord];
end;

function VarTypeIsValidElementType(const VarType: TVarType): Boolean;
begin
  Result := (VarType and not (varByRef or varArray) <= varNull) or VarTypeIsValidArrayType(VarType and not (varByRef or
    varArray));
end;

function VarArrayCreate(const Bounds: array of SizeInt; VarType: TVarType): Variant;
var
  Items: PVarArray;
  Data: Pointer;
  Dim, Dims: Integer;
  Size, Count: Int64;
begin
  Dims := Length(Bounds) div 2;
  if Odd(Length(Bounds)) or (Dims = 0) or not VarTypeIsValidArrayType(VarType) then
    VarArrayCreateError;
  Size := PayloadSize(VarType);
  for Dim := 0 to Dims - 1 do
  begin
    Count := Int64(Bounds[2 * Dim + 1]) - Bounds[2 * Dim] + 1;
    if (Count < 0) or (Count > High(LongInt)) or ((Count > 0) and (Size > High(SizeInt) div Count)) then
      VarArrayCreateError;
    Size := Size * Count;
  end;
  Data := AllocMem(Size);
  Items := AllocMem(HeaderSize(Dims));
  Items^.DimCount := Dims;
  Items^.ElementSize := PayloadSize(VarType);
  Items^.Data := Data;
  case VarType of
    varOleStr: Items^.Flags := ARR_OLESTR;
    varUnknown: Items^.Flags := ARR_UNKNOWN;
    varDispatch: Items^.Flags := ARR_DISPATCH;
    varVariant: Items^.Flags := ARR_VARIANT;
  end;
  for Dim := 1 to Dims do
  begin
    BoundOf(Items, Dim)^.LowBound := Bounds[2 * Dim - 2];
    BoundOf(Items, Dim)^.ElementCount := Bounds[2 * Dim - 1] - Bounds[2 * Dim - 2] + 1;
  end;
  Store(TVarData(Result), varArray or VarType, PtrUInt(Items));
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  Built: Variant;
  I: SizeInt;
begin
  Built := VarArrayCreate([0, High(Values)], varVariant);
  for I := 0 to High(Values) do
    rtVarAssign(PVariant(TVarData(Built).VArray^.Data)[I], Values[I]);
  Transfer(TVarData(Result), TVarData(Built));
end;

function VarArrayAsPSafeArray(const A: Variant): PVarArray;
begin
  if not VarIsArray(A) then
    VarInvalidArgError;
  Result := Plain(TVarData(A)).VArray;
end;

function ElementTypeOf(const A: Variant): TVarType;
begin
  Result := Plain(TVarData(A)).VType and varTypeMask;
end;

function VarIsArray(const A: Variant; ResolveByRef: Boolean): Boolean;
begin
  Result := (TVarData(A).VType and varArray <> 0) or (ResolveByRef and HoldsArray(Plain(TVarData(A)).VType));
end;

function VarArrayDimCount(const A: Variant): LongInt;
begin
  if VarIsArray(A) then
    Result := VarArrayAsPSafeArray(A)^.DimCount
  else
    Result := 0;
end;

function VarArrayLowBound(const A: Variant; Dim: LongInt): LongInt;
begin
  Result := BoundOf(VarArrayAsPSafeArray(A), Dim)^.LowBound;
end;

function VarArrayHighBound(const A: Variant; Dim: LongInt): LongInt;
begin
  Result := VarArrayLowBound(A, Dim) + BoundOf(VarArrayAsPSafeArray(A), Dim)^.ElementCount - 1;
end;

function VarArrayLock(const A: Variant): Pointer;
begin
  Inc(VarArrayAsPSafeArray(A)^.LockCount);
  Result := VarArrayAsPSafeArray(A)^.Data;
end;

procedure VarArrayUnlock(const A: Variant);
begin
  if VarArrayAsPSafeArray(A)^.LockCount = 0 then
    VarUnexpectedError;
  Dec(VarArrayAsPSafeArray(A)^.LockCount);
end;

function VarArrayRef(const A: Variant): Variant;
begin
  if not VarIsArray(A, False) then
    VarInvalidArgError(TVarData(A).VType);
  if HoldsArray(TVarData(A).VType) then
    Store(TVarData(Result), TVarData(A).VType or varByRef, PtrUInt(@TVarData(A).VArray))
  else
    StoreCopy(TVarData(Result), TVarData(A));
end;

{ The block keeps room to spare, so that adding one element after another takes linear time. }
procedure Lengthen(var Data: Pointer; OldSize, NewSize: SizeInt);
begin
  if (Data = nil) or (SizeInt(MemSize(Data)) < NewSize) then
    ReallocMem(Data, GrownCapacity(OldSize, NewSize, High(SizeInt)));
  FillChar(PByte(Data)[OldSize], NewSize - OldSize, 0);
end;

procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
var
  Items: PVarArray;
  Data: PByte;
  Count, OldCount, Kept, Rows, Row, Size: SizeInt;
begin
  Items := VarArrayAsPSafeArray(A);
  if Items^.LockCount > 0 then
    VarArrayLockedError;
  Count := HighBound - Items^.Bounds[0].LowBound + 1;
  if (Count < 0) or (Count > High(LongInt)) then
    VarInvalidArgError;
  OldCount := Items^.Bounds[0].ElementCount;
  if Count < OldCount then
    Kept := Count
  else
    Kept := OldCount;
  Rows := ElementCount(Items, Items^.DimCount - 1);
  Size := Items^.ElementSize;
  if 1.0 * Rows * Count * Size > High(SizeInt) div 2 then
    VarArrayCreateError;
  if (Rows = 1) and (Count >= OldCount) then
  begin
    Lengthen(Items^.Data, OldCount * Size, Count * Size);
    Items^.Bounds[0].ElementCount := Count;
    Exit;
  end;
  Data := AllocMem(Rows * Count * Size);
  for Row := 0 to Rows - 1 do
  begin
    Move(PByte(Items^.Data)[Row * OldCount * Size], Data[Row * Count * Size], Kept * Size);
    ReleaseElements(Items, ElementTypeOf(A), Row * OldCount + Kept, OldCount - Kept);
  end;
  FreeMem(Items^.Data);
  Items^.Data := Data;
  Items^.Bounds[0].ElementCount := Count;
end;

function ElementAt(const A: Variant; const Indices: array of LongInt): Pointer;
var
  Items: PVarArray;
  Dim: Integer;
  Offset: SizeInt = 0;
begin
  if not VarIsArray(A) then
    VarInvalidArgError(TVarData(A).VType);
  Items := Plain(TVarData(A)).VArray;
  if Length(Indices) <> Items^.DimCount then
    VarInvalidArgError;
  for Dim := 1 to Items^.DimCount do
    with BoundOf(Items, Dim)^ do
    begin
      if (Indices[Dim - 1] < LowBound) or (Int64(Indices[Dim - 1]) - LowBound >= ElementCount) then
        VarBadIndexError;
      Offset := Offset * ElementCount + Indices[Dim - 1] - LowBound;
    end;
  Result := PByte(Items^.Data) + Offset * Items^.ElementSize;
end;

{ Converts Value to an element type and stores it. The old element is released with the temporary. }
procedure PutElement(Element: Pointer; ElementType: TVarType; const Value: TVarData);
var
  Converted: Variant;
  Old: TVarData;
begin
  if ElementType = varVariant then
    StoreCopy(PVarData(Element)^, Value)
  else
  begin
    Cast(TVarData(Converted), Value, ElementType);
    Old := ViewOf(ElementType, Element);
    Move(TVarData(Converted).VInt64, Element^, PayloadSize(ElementType));
    TVarData(Converted) := Old;
  end;
end;

function rtVarGet(const V: Variant; const Indices: array of LongInt): Variant;
var
  Element: TVarData;
begin
  Element := ViewOf(ElementTypeOf(V), ElementAt(V, Indices));
  StoreCopy(TVarData(Result), Element);
end;

procedure rtVarPut(var V: Variant; const Value: Variant; const Indices: array of LongInt);
begin
  PutElement(ElementAt(V, Indices), ElementTypeOf(V), TVarData(Value));
end;

function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
begin
  Result := rtVarGet(A, Indices);
end;

procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
begin
  rtVarPut(A, Value, Indices);
end;

function VarArrayCreate(const Bounds: PVarArrayBoundArray; Dims: SizeInt; VarType: TVarType): Variant;
var
  Limits: array of SizeInt = nil;
  I: Integer;
begin
  for I := 0 to Dims - 1 do
    with PVarArrayBound(Bounds)[I] do
      Limits := Concat(Limits, [LowBound, LowBound + ElementCount - 1]);
  Result := VarArrayCreate(Limits, VarType);
end;
