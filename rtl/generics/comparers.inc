{ The comparers. A type that has no order of its own is compared as bytes. }

const
  OrdinalKinds = [tkInteger, tkChar, tkEnumeration, tkWChar, tkBool, tkInt64, tkQWord, tkUChar, tkClass, tkClassRef,
    tkPointer, tkProcVar, tkInterface, tkInterfaceRaw];

function BinaryCompare(const Left, Right: Pointer; Size: PtrUInt): Integer;
begin
  Result := CompareByte(Left^, Right^, Size);
end;

function Order<T>(const Left, Right: T): Integer; inline;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function CompareSigned(Left, Right: Pointer; Size: SizeInt): Integer; inline;
begin
  case Size of
    1: Result := PInt8(Left)^ - PInt8(Right)^;
    2: Result := PInt16(Left)^ - PInt16(Right)^;
    4: Result := Order<Int32>(PInt32(Left)^, PInt32(Right)^);
  else
    Result := Order<Int64>(PInt64(Left)^, PInt64(Right)^);
  end;
end;

function CompareUnsigned(Left, Right: Pointer; Size: SizeInt): Integer; inline;
begin
  case Size of
    1: Result := PByte(Left)^ - PByte(Right)^;
    2: Result := PWord(Left)^ - PWord(Right)^;
    4: Result := Order<UInt32>(PUInt32(Left)^, PUInt32(Right)^);
  else
    Result := Order<QWord>(PQWord(Left)^, PQWord(Right)^);
  end;
end;

function CompareReals(Left, Right: Pointer; Info: PTypeInfo): Integer;
begin
  case GetTypeData(Info).FloatType of
    ftSingle: Result := Order<Single>(PSingle(Left)^, PSingle(Right)^);
    ftComp, ftCurr: Result := CompareSigned(Left, Right, SizeOf(Int64));
  else
    Result := Order<Double>(PDouble(Left)^, PDouble(Right)^);
  end;
end;

{ Zero has two patterns of bits, which must hash alike. }
function HashOfReal(Value: Pointer; Size: SizeInt; Info: PTypeInfo): UInt32;
const
  Zero: Int64 = 0;
begin
  if CompareReals(Value, @Zero, Info) = 0 then
    Value := @Zero;
  Result := TDefaultHashFactory.GetHashCode(Value, Size);
end;

function ArrayBytes(Items: Pointer; Info: PTypeInfo): SizeInt;
begin
  Result := DynArraySize(Items) * SizeInt(GetTypeData(Info).ElSize);
end;

function CompareArrays(Left, Right: Pointer; Info: PTypeInfo): Integer;
var
  Shorter: Pointer;
begin
  Shorter := Left;
  if DynArraySize(Right) < DynArraySize(Left) then
    Shorter := Right;
  Result := BinaryCompare(Left, Right, ArrayBytes(Shorter, Info));
  if Result = 0 then
    Result := Order<SizeInt>(DynArraySize(Left), DynArraySize(Right));
end;

function CompareVariants(const Left, Right: Variant): Integer;
const
  Signs: array[TVariantRelationship] of Integer = (0, -1, 1, 1);
begin
  if VarIsStr(Left) <> VarIsStr(Right) then
    Result := CompareStr(VarToStr(Left), VarToStr(Right))
  else if VarIsEmpty(Left) or VarIsNull(Left) or VarIsEmpty(Right) or VarIsNull(Right) then
    Result := Order<Word>(VarType(Left), VarType(Right))
  else
    Result := Signs[VarCompareValue(Left, Right)];
end;

function HashOfText(const Text: RawByteString): UInt32; overload; inline;
begin
  Result := TDefaultHashFactory.GetHashCode(Pointer(Text), Length(Text));
end;

function HashOfText(const Text: UnicodeString): UInt32; overload; inline;
begin
  Result := TDefaultHashFactory.GetHashCode(Pointer(Text), Length(Text) * SizeOf(WideChar));
end;

function SameObject(Left, Right: TObject): Boolean;
begin
  if (Left = nil) or (Right = nil) then
    Result := Left = Right
  else
    Result := Left.Equals(Right);
end;

function HashOfObject(Value: TObject): UInt32;
var
  Code: PtrInt;
begin
  Code := 0;
  if Value <> nil then
    Code := Value.GetHashCode;
  Result := TDefaultHashFactory.GetHashCode(@Code, SizeOf(Code));
end;

class function TComparer<T>.Default: IComparer<T>;
begin
  Result := TDefaultComparer<T>.Create;
end;

class function TComparer<T>.Construct(const Comparison: TOnComparison<T>): IComparer<T>;
begin
  Result := TDelegatedComparerEvents<T>.Create(Comparison);
end;

class function TComparer<T>.Construct(const Comparison: TComparisonFunc<T>): IComparer<T>;
begin
  Result := TDelegatedComparerFunc<T>.Create(Comparison);
end;

constructor TDefaultComparer<T>.Create;
begin
  if GetTypeKind(T) in [tkInteger, tkEnumeration, tkInt64] then
    FSigned := GetTypeData(TypeInfo(T)).OrdType in [otSByte, otSWord, otSLong, otSQWord];
end;

function TDefaultComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  if GetTypeKind(T) in OrdinalKinds then
  begin
    if FSigned then
      Exit(CompareSigned(@Left, @Right, SizeOf(T)));
    Exit(CompareUnsigned(@Left, @Right, SizeOf(T)));
  end;
  case GetTypeKind(T) of
    tkAString: Result := CompareStr(PAnsiString(@Left)^, PAnsiString(@Right)^);
    tkSString: Result := Order<ShortString>(PShortString(@Left)^, PShortString(@Right)^);
    tkUString, tkWString: Result := Order<UnicodeString>(PUnicodeString(@Left)^, PUnicodeString(@Right)^);
    tkFloat: Result := CompareReals(@Left, @Right, TypeInfo(T));
    tkDynArray: Result := CompareArrays(PPointer(@Left)^, PPointer(@Right)^, TypeInfo(T));
    tkVariant: Result := CompareVariants(PVariant(@Left)^, PVariant(@Right)^);
  else
    Result := BinaryCompare(@Left, @Right, SizeOf(T));
  end;
end;

constructor TDelegatedComparerEvents<T>.Create(Comparison: TOnComparison<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparerEvents<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

constructor TDelegatedComparerFunc<T>.Create(Comparison: TComparisonFunc<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparerFunc<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>;
begin
  Result := TDefaultEqualityComparer<T>.Create;
end;

class function TEqualityComparer<T>.Construct(const Comparison: TOnEqualityComparison<T>;
  const Hasher: TOnHasher<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerEvents<T>.Create(Comparison, Hasher);
end;

class function TEqualityComparer<T>.Construct(const Comparison: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerFunc<T>.Create(Comparison, Hasher);
end;

class function TDefaultEqualityComparer<T>.Same(constref Left, Right: T): Boolean;
begin
  case GetTypeKind(T) of
    tkAString: Result := PAnsiString(@Left)^ = PAnsiString(@Right)^;
    tkSString: Result := PShortString(@Left)^ = PShortString(@Right)^;
    tkUString, tkWString: Result := PUnicodeString(@Left)^ = PUnicodeString(@Right)^;
    tkFloat: Result := CompareReals(@Left, @Right, TypeInfo(T)) = 0;
    tkDynArray: Result := CompareArrays(PPointer(@Left)^, PPointer(@Right)^, TypeInfo(T)) = 0;
    tkVariant: Result := CompareVariants(PVariant(@Left)^, PVariant(@Right)^) = 0;
    tkClass: Result := SameObject(PPointer(@Left)^, PPointer(@Right)^);
  else
    if GetTypeKind(T) in OrdinalKinds then
      Result := CompareUnsigned(@Left, @Right, SizeOf(T)) = 0
    else
      Result := CompareMem(@Left, @Right, SizeOf(T));
  end;
end;

class function TDefaultEqualityComparer<T>.Hash(constref Value: T): UInt32;
begin
  case GetTypeKind(T) of
    tkAString: Result := HashOfText(PRawByteString(@Value)^);
    tkSString: Result := TDefaultHashFactory.GetHashCode(PByte(@Value) + 1, PByte(@Value)^);
    tkUString, tkWString: Result := HashOfText(PUnicodeString(@Value)^);
    tkFloat: Result := HashOfReal(@Value, SizeOf(T), TypeInfo(T));
    tkDynArray: Result := TDefaultHashFactory.GetHashCode(PPointer(@Value)^, ArrayBytes(PPointer(@Value)^, TypeInfo(T)));
    tkVariant: Result := HashOfText(VarToUnicodeStr(PVariant(@Value)^));
    tkClass: Result := HashOfObject(PPointer(@Value)^);
  else
    if (GetTypeKind(T) in OrdinalKinds) and (SizeOf(T) = 4) then
      Result := HashOfWord(PUInt32(@Value)^)
    else
      Result := TDefaultHashFactory.GetHashCode(@Value, SizeOf(T));
  end;
end;

function TDefaultEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := Same(Left, Right);
end;

function TDefaultEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := Hash(Value);
end;

constructor TDelegatedEqualityComparerEvents<T>.Create(const Comparison: TOnEqualityComparison<T>;
  const Hasher: TOnHasher<T>);
begin
  FComparison := Comparison;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerEvents<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FComparison(Left, Right);
end;

function TDelegatedEqualityComparerEvents<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

constructor TDelegatedEqualityComparerFunc<T>.Create(const Comparison: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>);
begin
  FComparison := Comparison;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerFunc<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FComparison(Left, Right);
end;

function TDelegatedEqualityComparerFunc<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

function TSingletonImplementation.QueryInterface(constref IID: TGuid; out Obj): HResult;
begin
  if GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function TSingletonImplementation._AddRef: LongInt;
begin
  Result := -1;
end;

function TSingletonImplementation._Release: LongInt;
begin
  Result := -1;
end;

{ Keeps the first instance that any thread made. }
procedure Publish(var Shared; Made: TObject);
begin
  if InterlockedCompareExchange(Pointer(Shared), Pointer(Made), nil) <> nil then
    Made.Free;
end;

class destructor TGStringComparer<T>.Destroy;
begin
  FOrdinal.Free;
end;

class function TGStringComparer<T>.Ordinal: TCustomComparer<T>;
begin
  if FOrdinal = nil then
    Publish(FOrdinal, TGStringComparer<T>.Create);
  Result := FOrdinal;
end;

function TGStringComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := Order<T>(Left, Right);
end;

function TGStringComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := Compare(Left, Right) = 0;
end;

function TGStringComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := HashOfText(Value);
end;

function Folded(const Text: AnsiString): AnsiString; overload;
begin
  Result := AnsiLowerCase(Text);
end;

function Folded(const Text: UnicodeString): UnicodeString; overload;
begin
  Result := UnicodeLowerCase(Text);
end;

class destructor TGIStringComparer<T>.Destroy;
begin
  FCaseless.Free;
end;

class function TGIStringComparer<T>.Ordinal: TCustomComparer<T>;
begin
  if FCaseless = nil then
    Publish(FCaseless, TGIStringComparer<T>.Create);
  Result := FCaseless;
end;

function TGIStringComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := Order<T>(Folded(Left), Folded(Right));
end;

function TGIStringComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := HashOfText(Folded(Value));
end;
