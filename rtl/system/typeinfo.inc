{ Operations on values whose type is given by its TTypeInfo. }

{ The tables are packed on every target. }
function AfterName(Name: PShortString): Pointer;
begin
  Result := Pointer(Name) + 1 + Length(Name^);
end;

function TypeData(Info: Pointer): Pointer;
begin
  Result := AfterName(Info + SizeOf(TTypeKind));
end;

function ElementOf(Info: Pointer): TElement;
begin
  Result.Size := PSizeInt(Info)[-2];
  Result.Lifetime := PPointer(Info)[-1];
  Result.Inner := nil;
end;

{ The type data of a dynamic array begins with the size of its items and a reference to their type. }
function ItemInfo(ArrayInfo: Pointer): Pointer;
begin
  Result := Unaligned(PPPointer(TypeData(ArrayInfo))[1])^;
end;

procedure InitializeArray(P, Info: Pointer; Count: SizeInt);
var
  E: TElement;
begin
  E := ElementOf(Info);
  if E.Lifetime <> nil then
    rtInitializeItems(P, @E, Count);
end;

procedure FinalizeArray(P, Info: Pointer; Count: SizeInt);
var
  E: TElement;
begin
  E := ElementOf(Info);
  rtFinalizeItems(P, @E, Count);
end;

procedure CopyArray(Dest, Source, Info: Pointer; Count: SizeInt);
var
  E: TElement;
  I: SizeInt;
begin
  E := ElementOf(Info);
  if E.Lifetime = nil then
    rtMove(Dest, Source, Count * E.Size)
  else
    for I := 0 to Count - 1 do
      E.Lifetime^.Assign(Dest + I * E.Size, Source + I * E.Size);
end;

procedure DynArraySetLength(var A: Pointer; Info: Pointer; Dimensions: SizeInt; Lengths: PSizeInt);
var
  E: TElement;
  I: SizeInt;
begin
  E := ElementOf(ItemInfo(Info));
  rtArraySetLength(A, @E, Lengths^);
  if Dimensions > 1 then
    for I := 0 to Lengths^ - 1 do
      DynArraySetLength(PPointer(A)[I], ItemInfo(Info), Dimensions - 1, Lengths + 1);
end;

procedure DynArrayClear(var A: Pointer; Info: Pointer);
begin
  FinalizeArray(@A, Info, 1);
end;

function DynArrayDim(Info: Pointer): Integer;
begin
  Result := 0;
  while (Info <> nil) and (TTypeKind(Info^) = tkDynArray) do
  begin
    Inc(Result);
    Info := ItemInfo(Info);
  end;
end;

function DynArrayBounds(A, Info: Pointer): TBoundArray;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, DynArrayDim(Info));
  for I := 0 to High(Result) do
  begin
    Result[I] := DynArraySize(A) - 1;
    if (A <> nil) and (I < High(Result)) then
      A := PPointer(A)^;
  end;
end;

function DynArrayIndex(A: Pointer; const Indices: array of SizeInt; Info: Pointer): Pointer;
var
  I: SizeInt;
begin
  for I := 0 to High(Indices) - 1 do
  begin
    A := PPointer(A)[Indices[I]];
    Info := ItemInfo(Info);
  end;
  Result := A + Indices[High(Indices)] * ElementOf(ItemInfo(Info)).Size;
end;

{ Whether A, and every array within it, has the length of the first at its depth in Model. }
function HasShapeOf(A, Model: Pointer; Dimensions: SizeInt): Boolean;
var
  I: SizeInt;
begin
  Result := DynArraySize(A) = DynArraySize(Model);
  if Result and (Dimensions > 1) then
    for I := 0 to DynArraySize(A) - 1 do
      if not HasShapeOf(PPointer(A)[I], PPointer(Model)^, Dimensions - 1) then
        Exit(False);
end;

function IsDynArrayRectangular(A, Info: Pointer): Boolean;
begin
  Result := HasShapeOf(A, A, DynArrayDim(Info));
end;

function Unassigned: Variant;
begin
  Finalize(Result);
  TVarData(Result).VType := varEmpty;
end;

function Null: Variant;
begin
  Finalize(Result);
  TVarData(Result).VType := varNull;
end;
