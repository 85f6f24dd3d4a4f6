{ COM's routines for Variants and their arrays, which report an error by their result. }
unit VarUtils;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils;

{$I variants/codes.inc}
  VAR_LOCALE_USER_DEFAULT = $400;

procedure VariantInit(var V: TVarData); stdcall;
function VariantClear(var V: TVarData): HResult; stdcall;
function VariantCopy(var Dest: TVarData; const Source: TVarData): HResult; stdcall;
function VariantCopyInd(var Dest: TVarData; const Source: TVarData): HResult; stdcall;
function VariantChangeTypeEx(var Dest: TVarData; const Source: TVarData; Locale: Integer; Flags, VType: Word): HResult; stdcall;
function VariantToShortInt(const Source: TVarData): ShortInt;
function VariantToSmallInt(const Source: TVarData): SmallInt;
function VariantToLongInt(const Source: TVarData): LongInt;
function VariantToInt64(const Source: TVarData): Int64;
function VariantToByte(const Source: TVarData): Byte;
function VariantToCardinal(const Source: TVarData): Cardinal;
function VariantToQWord(const Source: TVarData): QWord;
function VariantToSingle(const Source: TVarData): Single;
function VariantToDouble(const Source: TVarData): Double;
function VariantToCurrency(const Source: TVarData): Currency;
function VariantToBoolean(const Source: TVarData): Boolean;
function VariantToWideString(const Source: TVarData): WideString;
function VariantToAnsiString(const Source: TVarData): AnsiString;
function VariantToShortString(const Source: TVarData): ShortString;
function VariantToDate(const Source: TVarData): TDateTime;
function SafeArrayCreate(VType, Dims: DWord; constref Bounds: TVarArrayBoundArray): PVarArray; stdcall;
function SafeArrayDestroy(Items: PVarArray): HResult; stdcall;
function SafeArrayCopy(Items: PVarArray; var Copied: PVarArray): HResult; stdcall;
function SafeArrayRedim(Items: PVarArray; const NewBound: TVarArrayBound): HResult; stdcall;
function SafeArrayGetDim(Items: PVarArray): HResult; stdcall;
function SafeArrayGetElemSize(Items: PVarArray): LongWord; stdcall;
function SafeArrayGetLBound(Items: PVarArray; Dim: LongWord; var Bound: LongInt): HResult; stdcall;
function SafeArrayGetUBound(Items: PVarArray; Dim: LongWord; var Bound: LongInt): HResult; stdcall;
function SafeArrayLock(Items: PVarArray): HResult; stdcall;
function SafeArrayUnlock(Items: PVarArray): HResult; stdcall;
function SafeArrayAccessData(Items: PVarArray; var Data: Pointer): HResult; stdcall;
function SafeArrayUnaccessData(Items: PVarArray): HResult; stdcall;
function SafeArrayPtrOfIndex(Items: PVarArray; Indices: PVarArrayCoorArray; var Address: Pointer): HResult; stdcall;
function SafeArrayGetElement(Items: PVarArray; Indices: PVarArrayCoorArray; Data: Pointer): HResult; stdcall;
function SafeArrayPutElement(Items: PVarArray; Indices: PVarArrayCoorArray; const Data: Pointer): HResult; stdcall;

implementation

uses
  Variants;

procedure VariantInit(var V: TVarData); stdcall;
begin
  V := Default(TVarData);
end;

function VariantClear(var V: TVarData): HResult; stdcall;
begin
  if (V.VType and (varArray or varByRef) = varArray) and (V.VArray^.LockCount > 0) then
    Exit(VAR_ARRAYISLOCKED);
  VarClear(Variant(V));
  Result := VAR_OK;
end;

function VariantCopy(var Dest: TVarData; const Source: TVarData): HResult; stdcall;
begin
  Variant(Dest) := Variant(Source);
  Result := VAR_OK;
end;

function VariantCopyInd(var Dest: TVarData; const Source: TVarData): HResult; stdcall;
begin
  VarCopyNoInd(Variant(Dest), Variant(Source));
  Result := VAR_OK;
end;

function VariantChangeTypeEx(var Dest: TVarData; const Source: TVarData; Locale: Integer; Flags, VType: Word): HResult; stdcall;
begin
  Result := VAR_OK;
  try
    VarCast(Variant(Dest), Variant(Source), VType);
  except
    on EVariantError do
      Result := VAR_TYPEMISMATCH;
  end;
end;

function VariantToShortInt(const Source: TVarData): ShortInt;
begin
  Result := Variant(Source);
end;

function VariantToSmallInt(const Source: TVarData): SmallInt;
begin
  Result := Variant(Source);
end;

function VariantToLongInt(const Source: TVarData): LongInt;
begin
  Result := Variant(Source);
end;

function VariantToInt64(const Source: TVarData): Int64;
begin
  Result := Variant(Source);
end;

function VariantToByte(const Source: TVarData): Byte;
begin
  Result := Variant(Source);
end;

function VariantToCardinal(const Source: TVarData): Cardinal;
begin
  Result := Variant(Source);
end;

function VariantToQWord(const Source: TVarData): QWord;
begin
  Result := Variant(Source);
end;

function VariantToSingle(const Source: TVarData): Single;
begin
  Result := Variant(Source);
end;

function VariantToDouble(const Source: TVarData): Double;
begin
  Result := Variant(Source);
end;

function VariantToCurrency(const Source: TVarData): Currency;
begin
  Result := Variant(Source);
end;

function VariantToBoolean(const Source: TVarData): Boolean;
begin
  Result := Variant(Source);
end;

function VariantToWideString(const Source: TVarData): WideString;
begin
  Result := Variant(Source);
end;

function VariantToAnsiString(const Source: TVarData): AnsiString;
begin
  Result := Variant(Source);
end;

function VariantToShortString(const Source: TVarData): ShortString;
begin
  Result := Variant(Source);
end;

function VariantToDate(const Source: TVarData): TDateTime;
begin
  Result := Variant(Source);
end;

{ The array as a Variant that owns nothing. Elements that own nothing differ only in their size. }
function ViewOf(Items: PVarArray): TVarData;
const
  Plain: array[0..3] of TVarType = (varByte, varWord, varLongWord, varInt64);
begin
  Result := Default(TVarData);
  Result.VArray := Items;
  case Items^.Flags and not ARR_FIXEDSIZE of
    ARR_OLESTR: Result.VType := varOleStr;
    ARR_UNKNOWN: Result.VType := varUnknown;
    ARR_DISPATCH: Result.VType := varDispatch;
    ARR_VARIANT: Result.VType := varVariant;
  else
    Result.VType := Plain[BsrDWord(Items^.ElementSize)];
  end;
  Inc(Result.VType, varArray);
end;

function TakeArray(var V: Variant): PVarArray;
begin
  Result := TVarData(V).VArray;
  TVarData(V).VType := varEmpty;
end;

function SafeArrayCreate(VType, Dims: DWord; constref Bounds: TVarArrayBoundArray): PVarArray; stdcall;
var
  Made: Variant;
begin
  if (Dims = 0) or not VarTypeIsValidArrayType(VType) then
    Exit(nil);
  Made := VarArrayCreate(@Bounds, Dims, VType);
  Result := TakeArray(Made);
end;

function SafeArrayDestroy(Items: PVarArray): HResult; stdcall;
var
  Owner: TVarData;
begin
  if Items = nil then
    Exit(VAR_INVALIDARG);
  Owner := ViewOf(Items);
  Result := VariantClear(Owner);
end;

function SafeArrayCopy(Items: PVarArray; var Copied: PVarArray): HResult; stdcall;
var
  Made: Variant;
begin
  if Items = nil then
    Exit(VAR_INVALIDARG);
  Result := VariantCopy(TVarData(Made), ViewOf(Items));
  Copied := TakeArray(Made);
end;

function SafeArrayRedim(Items: PVarArray; const NewBound: TVarArrayBound): HResult; stdcall;
var
  View: TVarData;
begin
  if (Items = nil) or (NewBound.ElementCount < 0) or (Items^.Flags and ARR_FIXEDSIZE <> 0) then
    Exit(VAR_INVALIDARG);
  if Items^.LockCount > 0 then
    Exit(VAR_ARRAYISLOCKED);
  View := ViewOf(Items);
  Items^.Bounds[0].LowBound := NewBound.LowBound;
  VarArrayRedim(Variant(View), NewBound.LowBound + NewBound.ElementCount - 1);
  Result := VAR_OK;
end;

function SafeArrayGetDim(Items: PVarArray): HResult; stdcall;
begin
  Result := Items^.DimCount;
end;

function SafeArrayGetElemSize(Items: PVarArray): LongWord; stdcall;
begin
  Result := Items^.ElementSize;
end;

function BoundOf(Items: PVarArray; Dim: LongWord): PVarArrayBound;
begin
  Result := PVarArrayBound(@Items^.Bounds) + Items^.DimCount - Dim;
end;

function SafeArrayGetLBound(Items: PVarArray; Dim: LongWord; var Bound: LongInt): HResult; stdcall;
begin
  if Items = nil then
    Exit(VAR_INVALIDARG);
  if (Dim < 1) or (Dim > Items^.DimCount) then
    Exit(VAR_BADINDEX);
  Bound := BoundOf(Items, Dim)^.LowBound;
  Result := VAR_OK;
end;

function SafeArrayGetUBound(Items: PVarArray; Dim: LongWord; var Bound: LongInt): HResult; stdcall;
begin
  Result := SafeArrayGetLBound(Items, Dim, Bound);
  if Result = VAR_OK then
    Inc(Bound, BoundOf(Items, Dim)^.ElementCount - 1);
end;

function SafeArrayLock(Items: PVarArray): HResult; stdcall;
begin
  if Items = nil then
    Exit(VAR_INVALIDARG);
  Inc(Items^.LockCount);
  Result := VAR_OK;
end;

function SafeArrayUnlock(Items: PVarArray): HResult; stdcall;
begin
  if Items = nil then
    Exit(VAR_INVALIDARG);
  if Items^.LockCount = 0 then
    Exit(VAR_UNEXPECTED);
  Dec(Items^.LockCount);
  Result := VAR_OK;
end;

function SafeArrayAccessData(Items: PVarArray; var Data: Pointer): HResult; stdcall;
begin
  Result := SafeArrayLock(Items);
  if Result = VAR_OK then
    Data := Items^.Data;
end;

function SafeArrayUnaccessData(Items: PVarArray): HResult; stdcall;
begin
  Result := SafeArrayUnlock(Items);
end;

function SafeArrayPtrOfIndex(Items: PVarArray; Indices: PVarArrayCoorArray; var Address: Pointer): HResult; stdcall;
var
  Dim: Integer;
  Offset: SizeInt = 0;
begin
  if Items = nil then
    Exit(VAR_INVALIDARG);
  for Dim := 1 to Items^.DimCount do
    with BoundOf(Items, Dim)^ do
    begin
      if (Indices^[Dim - 1] < LowBound) or (Int64(Indices^[Dim - 1]) - LowBound >= ElementCount) then
        Exit(VAR_BADINDEX);
      Offset := Offset * ElementCount + Indices^[Dim - 1] - LowBound;
    end;
  Address := Items^.Data + Offset * Items^.ElementSize;
  Result := VAR_OK;
end;

procedure CopyElement(Items: PVarArray; Dest, Source: Pointer);
begin
  case ViewOf(Items).VType - varArray of
    varVariant: PVariant(Dest)^ := PVariant(Source)^;
    varOleStr: PWideString(Dest)^ := PWideString(Source)^;
    varUnknown, varDispatch: PUnknown(Dest)^ := PUnknown(Source)^;
  else
    Move(Source^, Dest^, Items^.ElementSize);
  end;
end;

function SafeArrayGetElement(Items: PVarArray; Indices: PVarArrayCoorArray; Data: Pointer): HResult; stdcall;
var
  Element: Pointer;
begin
  Result := SafeArrayPtrOfIndex(Items, Indices, Element);
  if Result = VAR_OK then
    CopyElement(Items, Data, Element);
end;

{ A string or an interface is passed itself, and anything else by its address. }
function SafeArrayPutElement(Items: PVarArray; Indices: PVarArrayCoorArray; const Data: Pointer): HResult; stdcall;
var
  Element: Pointer;
begin
  Result := SafeArrayPtrOfIndex(Items, Indices, Element);
  if Result <> VAR_OK then
    Exit;
  if Items^.Flags and ARR_OLESTR <> 0 then
    PWideString(Element)^ := PWideChar(Data)
  else if Items^.Flags and (ARR_UNKNOWN or ARR_DISPATCH) <> 0 then
    CopyElement(Items, Element, @Data)
  else
    CopyElement(Items, Element, Data);
end;

end.
