{ Between dynamic arrays and Variant arrays. Each level of nesting is a dimension. }

type
  { What follows the kind and the name in the type information of a dynamic array. }
  PDynArrayData = ^TDynArrayData;
  TDynArrayData = packed record
    ElementSize: SizeUInt;
    ElementInfo: PPointer;
    VarType: LongInt;
  end;

function DataOf(Info: Pointer): PDynArrayData;
begin
  Result := PDynArrayData(PByte(Info) + 2 + PByte(Info)[1]);
end;

{ The type of the rows, or nil at the innermost level. }
function RowInfo(Info: Pointer): Pointer;
begin
  Result := nil;
  if (DataOf(Info)^.ElementInfo <> nil) and (PByte(DataOf(Info)^.ElementInfo^)^ = Ord(tkDynArray)) then
    Result := DataOf(Info)^.ElementInfo^;
end;

function LeafType(Info: Pointer): TVarType;
begin
  if RowInfo(Info) <> nil then
    Exit(LeafType(RowInfo(Info)));
  Result := TVarType(DataOf(Info)^.VarType);
  if not IsText(Result) and not VarTypeIsValidArrayType(Result) then
    VarCastError;
end;

procedure CopyElement(var V: Variant; const Indices: array of LongInt; Leaf: PByte; Info: Pointer; ToVariant: Boolean);
var
  Value: TVarData;
begin
  if not ToVariant then
    Value := ViewOf(ElementTypeOf(V), ElementAt(V, Indices));
  if LeafType(Info) = varBoolean then
  begin
    { A Pascal Boolean may have any size. }
    if ToVariant then
      PWordBool(ElementAt(V, Indices))^ := Leaf^ <> 0
    else
      Leaf^ := Ord(BooleanOf(Value));
  end
  else if ToVariant then
    PutElement(ElementAt(V, Indices), ElementTypeOf(V), ViewOf(LeafType(Info), Leaf))
  else
    PutElement(Leaf, LeafType(Info), Value);
end;

{ Visits the elements of Row, which is dimension Dim + 1 of V. }
procedure CopyRow(var V: Variant; var Indices: array of LongInt; Dim: Integer; var Row: Pointer; Info: Pointer;
  ToVariant: Boolean);
var
  I, Count: SizeInt;
begin
  Count := VarArrayHighBound(V, Dim + 1) - VarArrayLowBound(V, Dim + 1) + 1;
  if ToVariant then
    Count := DynArraySize(Row)
  else
    DynArraySetLength(Row, Info, 1, @Count);
  for I := 0 to Count - 1 do
  begin
    Indices[Dim] := VarArrayLowBound(V, Dim + 1) + I;
    if RowInfo(Info) <> nil then
      CopyRow(V, Indices, Dim + 1, PPointer(Row)[I], RowInfo(Info), ToVariant)
    else
      CopyElement(V, Indices, PByte(Row) + I * SizeInt(DataOf(Info)^.ElementSize), Info, ToVariant);
  end;
end;

function rtVarFromArray(P, Info: Pointer): Variant;
var
  Built: Variant;
  Bounds: array of SizeInt = nil;
  Indices: array of LongInt = nil;
  Level, Row: Pointer;
begin
  Level := Info;
  Row := P;
  while Level <> nil do
  begin
    SetLength(Bounds, Length(Bounds) + 2);
    Bounds[High(Bounds)] := DynArraySize(Row) - 1;
    Level := RowInfo(Level);
    if (Level <> nil) and (Row <> nil) then
      Row := PPointer(Row)^;
  end;
  if IsText(LeafType(Info)) then
    Built := VarArrayCreate(Bounds, varOleStr)
  else
    Built := VarArrayCreate(Bounds, LeafType(Info));
  SetLength(Indices, Length(Bounds) div 2);
  CopyRow(Built, Indices, 0, P, Info, True);
  Transfer(TVarData(Result), TVarData(Built));
end;

function rtVarToArray(const V: Variant; Info: Pointer): Pointer;
var
  Indices: array of LongInt = nil;
begin
  Result := nil;
  if VarArrayDimCount(V) <> DynArrayDim(Info) then
    VarCastError;
  SetLength(Indices, VarArrayDimCount(V));
  try
    CopyRow(PVariant(@V)^, Indices, 0, Result, Info, False);
  except
    DynArrayClear(Result, Info);
    raise;
  end;
end;

procedure DynArrayToVariant(var V: Variant; const DynArray: Pointer; Info: Pointer);
begin
  V := rtVarFromArray(DynArray, Info);
end;

procedure DynArrayFromVariant(var DynArray: Pointer; const V: Variant; Info: Pointer);
var
  Built: Pointer;
begin
  Built := rtVarToArray(V, Info);
  DynArrayClear(DynArray, Info);
  DynArray := Built;
end;
