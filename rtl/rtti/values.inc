{ TValue. }

const
  OrdinalKinds = [tkInteger, tkInt64, tkQWord, tkBool, tkEnumeration, tkChar, tkWChar, tkUChar];
  IntegerKinds = [tkInteger, tkInt64, tkQWord];
  StringKinds = [tkSString, tkAString, tkWString, tkUString];

type
  TKeeper = class(TInterfacedObject)
    Info: PTypeInfo;
    Data: Pointer;
    destructor Destroy; override;
  end;

{ The size and the TLifetime stand before a TTypeInfo. }
function SizeOfType(Info: PTypeInfo): SizeInt;
begin
  Result := PSizeInt(Info)[-2];
end;

function IsManaged(Info: PTypeInfo): Boolean;
begin
  Result := (Info <> nil) and (PPointer(Info)[-1] <> nil);
end;

procedure CopyValue(Dest, Source: Pointer; Info: PTypeInfo);
begin
  if IsManaged(Info) then
    CopyArray(Dest, Source, Info, 1)
  else
    Move(Source^, Dest^, SizeOfType(Info));
end;

destructor TKeeper.Destroy;
begin
  FinalizeArray(Data, Info, 1);
  FreeMem(Data);
end;

class function TValue.Empty: TValue;
begin
  Result := Default(TValue);
end;

class procedure TValue.Make(Buffer: Pointer; Info: PTypeInfo; out Made: TValue);
var
  Keeper: TKeeper;
begin
  Made := Empty;
  if Info = nil then
    Exit;
  Keeper := TKeeper.Create;
  Keeper.Info := Info;
  Keeper.Data := AllocMem(SizeOfType(Info));
  InitializeArray(Keeper.Data, Info, 1);
  if Buffer <> nil then
    CopyValue(Keeper.Data, Buffer, Info);
  Made.FInfo := Info;
  Made.FData := Keeper.Data;
  Made.FKeeper := Keeper;
end;

generic class function TValue.From<T>(constref Value: T): TValue;
begin
  Make(@Value, System.TypeInfo(T), Result);
end;

class function TValue.FromOrdinal(Info: PTypeInfo; Value: Int64): TValue;
begin
  if (Info = nil) or not (Info^.Kind in OrdinalKinds) then
    raise EInvalidCast.Create(SInvalidCast);
  Make(@Value, Info, Result);
end;

class operator TValue.:=(const Value: string): TValue;
begin
  Make(@Value, System.TypeInfo(string), Result);
end;

class operator TValue.:=(Value: LongInt): TValue;
begin
  Make(@Value, System.TypeInfo(LongInt), Result);
end;

class operator TValue.:=(Value: Int64): TValue;
begin
  Make(@Value, System.TypeInfo(Int64), Result);
end;

class operator TValue.:=(Value: QWord): TValue;
begin
  Make(@Value, System.TypeInfo(QWord), Result);
end;

class operator TValue.:=(Value: Single): TValue;
begin
  Make(@Value, System.TypeInfo(Single), Result);
end;

class operator TValue.:=(Value: Double): TValue;
begin
  Make(@Value, System.TypeInfo(Double), Result);
end;

class operator TValue.:=(Value: Currency): TValue;
begin
  Make(@Value, System.TypeInfo(Currency), Result);
end;

class operator TValue.:=(Value: Boolean): TValue;
begin
  Make(@Value, System.TypeInfo(Boolean), Result);
end;

class operator TValue.:=(Value: IUnknown): TValue;
begin
  Make(@Value, System.TypeInfo(IUnknown), Result);
end;

class operator TValue.:=(Value: TObject): TValue;
begin
  Make(@Value, System.TypeInfo(TObject), Result);
end;

class operator TValue.:=(Value: TClass): TValue;
begin
  Make(@Value, System.TypeInfo(TClass), Result);
end;

function TValue.GetKind: TTypeKind;
begin
  if FInfo = nil then
    Result := tkUnknown
  else
    Result := FInfo^.Kind;
end;

function TValue.GetTypeData: PTypeData;
begin
  Result := TypInfo.GetTypeData(FInfo);
end;

function TValue.GetDataSize: SizeInt;
begin
  if FInfo = nil then
    Result := 0
  else
    Result := SizeOfType(FInfo);
end;

function TValue.GetIsEmpty: Boolean;
begin
  Result := (FInfo = nil) or (Kind in [tkClass, tkClassRef, tkInterface, tkInterfaceRaw, tkDynArray]) and
    (PPointer(FData)^ = nil);
end;

procedure TValue.Require(Kinds: TTypeKinds);
begin
  if not (Kind in Kinds) then
    raise EInvalidCast.Create(SInvalidCast);
end;

function TValue.IsType(Info: PTypeInfo): Boolean;
begin
  Result := Info = FInfo;
end;

generic function TValue.IsType<T>: Boolean;
begin
  Result := System.TypeInfo(T) = FInfo;
end;

function TValue.IsArray: Boolean;
begin
  Result := Kind in [tkArray, tkDynArray];
end;

function TValue.IsClass: Boolean;
begin
  Result := (Kind = tkClassRef) or (Kind in [tkClass, tkInterfaceRaw, tkUnknown]) and IsEmpty;
end;

function TValue.IsObject: Boolean;
begin
  Result := (Kind = tkClass) or (Kind in [tkClassRef, tkInterfaceRaw, tkUnknown]) and IsEmpty;
end;

function TValue.IsOrdinal: Boolean;
begin
  Result := (Kind in OrdinalKinds) or (Kind in [tkClass, tkClassRef, tkInterfaceRaw, tkUnknown]) and IsEmpty;
end;

function TValue.TryAsOrdinal(out Value: Int64): Boolean;
begin
  Result := IsOrdinal;
  Value := 0;
  if Kind in OrdinalKinds then
    case TypeData^.OrdType of
      otSByte: Value := PShortInt(FData)^;
      otSWord: Value := PSmallInt(FData)^;
      otSLong: Value := PLongInt(FData)^;
    else
      Move(FData^, Value, DataSize);
    end;
end;

function TValue.AsOrdinal: Int64;
begin
  if not TryAsOrdinal(Result) then
    Require([]);
end;

function TValue.AsBoolean: Boolean;
begin
  Require([tkBool]);
  Result := AsOrdinal <> 0;
end;

function TValue.AsInt64: Int64;
begin
  Require(IntegerKinds);
  Result := AsOrdinal;
end;

function TValue.AsWideChar: WideChar;
begin
  Require([tkChar, tkWChar, tkUChar]);
  Result := WideChar(AsOrdinal);
end;

function TValue.AsInterface: IInterface;
begin
  Require([tkInterface]);
  Result := PUnknown(FData)^;
end;

function TValue.AsInteger: Integer;
begin
  Result := AsInt64;
end;

function TValue.AsUInt64: QWord;
begin
  Result := QWord(AsInt64);
end;

function TValue.AsAnsiChar: AnsiChar;
begin
  Result := Chr(Ord(AsWideChar));
end;

function TValue.AsChar: Char;
begin
  Result := AsAnsiChar;
end;

function TValue.AsString: string;
begin
  Result := AsAnsiString;
end;

function TValue.AsExtended: Extended;
begin
  if Kind in IntegerKinds then
    Exit(AsInt64);
  Require([tkFloat]);
  case TypeData^.FloatType of
    ftSingle: Result := PSingle(FData)^;
    ftComp: Result := PComp(FData)^;
    ftCurr: Result := PCurrency(FData)^;
  else
    Result := PDouble(FData)^;
  end;
end;

function TValue.AsCurrency: Currency;
begin
  if (Kind = tkFloat) and (TypeData^.FloatType = ftCurr) then
    Result := PCurrency(FData)^
  else if Kind in IntegerKinds then
    Result := AsInt64
  else
    Result := AsExtended;
end;

function TValue.AsAnsiString: AnsiString;
begin
  case Kind of
    tkSString: Result := PShortString(FData)^;
    tkAString: Result := PAnsiString(FData)^;
  else
    Result := AnsiString(AsUnicodeString);
  end;
end;

function TValue.AsUnicodeString: UnicodeString;
begin
  Require(StringKinds);
  if Kind in [tkWString, tkUString] then
    Result := PUnicodeString(FData)^
  else
    Result := UnicodeString(AsAnsiString);
end;

function TValue.AsClass: TClass;
begin
  if IsClass and IsEmpty then
    Exit(nil);
  Require([tkClassRef]);
  Result := TClass(FData^);
end;

function TValue.AsObject: TObject;
begin
  if IsObject and IsEmpty then
    Exit(nil);
  Require([tkClass]);
  Result := TObject(FData^);
end;

function TValue.ToString: string;
begin
  case Kind of
    tkSString, tkAString, tkWString, tkUString: Result := AsString;
    tkInteger, tkInt64: Result := IntToStr(AsInt64);
    tkQWord: Result := IntToStr(AsUInt64);
    tkBool, tkEnumeration: Result := GetEnumName(FInfo, AsOrdinal);
    tkChar, tkWChar, tkUChar: Result := string(AsWideChar);
    tkFloat: Result := FloatToStr(AsExtended);
    tkSet: Result := SetToString(FInfo, FData, True);
  else
    Result := '';
  end;
end;

function TValue.GetArrayLength: SizeInt;
begin
  Require([tkArray, tkDynArray]);
  if Kind = tkArray then
    Result := TypeData^.ArrayData.ElCount
  else
    Result := DynArraySize(PPointer(FData)^);
end;

function TValue.Element(Index: SizeInt; out Info: PTypeInfo): Pointer;
begin
  if (Index < 0) or (Index >= GetArrayLength) then
    raise ERangeError.Create(SRangeError);
  Result := FData;
  if Kind = tkArray then
    Info := TypeData^.ArrayData.ElType
  else
  begin
    Info := TypeData^.ElType2;
    Result := PPointer(FData)^;
  end;
  Inc(Result, Index * SizeOfType(Info));
end;

function TValue.GetArrayElement(Index: SizeInt): TValue;
var
  Info: PTypeInfo;
  Place: Pointer;
begin
  Place := Element(Index, Info);
  Make(Place, Info, Result);
end;

procedure TValue.SetArrayElement(Index: SizeInt; constref Value: TValue);
var
  Info: PTypeInfo;
  Place: Pointer;
begin
  Place := Element(Index, Info);
  if (Value.Kind <> Info^.Kind) or (Value.DataSize <> SizeOfType(Info)) then
    Require([]);
  Value.ExtractRawData(Place);
end;

function TValue.GetReferenceToRawData: Pointer;
begin
  Result := FData;
end;

procedure TValue.ExtractRawData(Buffer: Pointer);
begin
  if FInfo <> nil then
    CopyValue(Buffer, FData, FInfo);
end;

procedure TValue.ExtractRawDataNoCopy(Buffer: Pointer);
begin
  Move(FData^, Buffer^, DataSize);
end;
