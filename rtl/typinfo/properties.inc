{ Reading and writing published properties. }

const
  Indexed = $40;

type
  { Calls the accessors of a property whose type is passed like T. }
  generic TAccess<T> = class
  type
    TGetter = function: T of object;
    TIndexedGetter = function(Index: Integer): T of object;
    TSetter = procedure(const Value: T) of object;
    TIndexedSetter = procedure(Index: Integer; const Value: T) of object;
  public
    class function Call(Instance: TObject; Prop: PPropInfo; Proc: CodePointer; How: Byte): T; static;
    class function Get(Instance: TObject; Prop: PPropInfo): T; static;
    class procedure Put(Instance: TObject; Prop: PPropInfo; const Value: T); static;
  end;
  TLongIntAccess = specialize TAccess<LongInt>;
  TInt64Access = specialize TAccess<Int64>;
  TPointerAccess = specialize TAccess<Pointer>;
  TSingleAccess = specialize TAccess<Single>;
  TDoubleAccess = specialize TAccess<Double>;
  TCurrencyAccess = specialize TAccess<Currency>;
  TShortStringAccess = specialize TAccess<ShortString>;
  TAnsiStringAccess = specialize TAccess<AnsiString>;
  TUnicodeStringAccess = specialize TAccess<UnicodeString>;
  TVariantAccess = specialize TAccess<Variant>;
  TMethodAccess = specialize TAccess<TMethod>;
  TIInterfaceAccess = specialize TAccess<IInterface>;
  TByteAccess = specialize TAccess<Byte>;
  TWordAccess = specialize TAccess<Word>;

function FieldAt(Instance: TObject; Offset: CodePointer): Pointer;
begin
  Result := PByte(Instance) + PtrUInt(Offset);
end;

function MethodOf(Instance: TObject; Proc: CodePointer; How: Byte): TMethod;
begin
  Result.Data := Instance;
  if How = ptVirtual then
    Result.Code := PCodePointer(PByte(Instance.ClassType) + PtrUInt(Proc))^
  else
    Result.Code := Proc;
end;

function IsReadableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.PropProcs and 3 <> ptConst;
end;

function IsWriteableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.PropProcs shr 2 and 3 <> ptConst;
end;

class function TAccess.Call(Instance: TObject; Prop: PPropInfo; Proc: CodePointer; How: Byte): T;
begin
  if How = ptConst then
    raise EPropertyError.CreateFmt('Cannot read property "%s".', [Prop^.Name]);
  if How = ptField then
    Result := T(FieldAt(Instance, Proc)^)
  else if Prop^.PropProcs and Indexed <> 0 then
    Result := TIndexedGetter(MethodOf(Instance, Proc, How))(Prop^.Index)
  else
    Result := TGetter(MethodOf(Instance, Proc, How))();
end;

class function TAccess.Get(Instance: TObject; Prop: PPropInfo): T;
begin
  Result := Call(Instance, Prop, Prop^.GetProc, Prop^.PropProcs and 3);
end;

class procedure TAccess.Put(Instance: TObject; Prop: PPropInfo; const Value: T);
var
  How: Byte;
begin
  How := Prop^.PropProcs shr 2 and 3;
  if How = ptConst then
    raise EPropertyError.CreateFmt('Cannot write to property "%s".', [Prop^.Name]);
  if How = ptField then
    T(FieldAt(Instance, Prop^.SetProc)^) := Value
  else if Prop^.PropProcs and Indexed <> 0 then
    TIndexedSetter(MethodOf(Instance, Prop^.SetProc, How))(Prop^.Index, Value)
  else
    TSetter(MethodOf(Instance, Prop^.SetProc, How))(Value);
end;

function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
var
  How: Byte;
begin
  How := Prop^.PropProcs shr 4 and 3;
  if How = ptConst then
    Result := Prop^.StoredProc <> nil
  else
    Result := TByteAccess.Call(Instance, Prop, Prop^.StoredProc, How) <> 0;
end;

function OrdTypeOf(Prop: PPropInfo): TOrdType;
begin
  case Prop^.PropType^.Kind of
    tkInteger, tkChar, tkWChar, tkUChar, tkEnumeration, tkSet, tkBool, tkInt64,
      tkQWord: Result := GetTypeData(Prop^.PropType)^.OrdType;
    tkFloat: Result := otSQWord;  { the units of a Currency or a Comp }
  else
    if SizeOf(Pointer) = 8 then
      Result := otUQWord
    else
      Result := otULong;
  end;
end;

function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64;
begin
  case OrdTypeOf(Prop) of
    otSByte: Result := ShortInt(TByteAccess.Get(Instance, Prop));
    otUByte: Result := TByteAccess.Get(Instance, Prop);
    otSWord: Result := SmallInt(TWordAccess.Get(Instance, Prop));
    otUWord: Result := TWordAccess.Get(Instance, Prop);
    otSLong: Result := TLongIntAccess.Get(Instance, Prop);
    otULong: Result := Cardinal(TLongIntAccess.Get(Instance, Prop));
  else
    Result := TInt64Access.Get(Instance, Prop);
  end;
end;

{ A method gets a whole register, extended as its type asks; a field gets only its own bytes. }
procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; Value: Int64);
begin
  if OrdTypeOf(Prop) >= otSQWord then
    TInt64Access.Put(Instance, Prop, Value)
  else if Prop^.PropProcs shr 2 and 3 = ptField then
    Move(Value, FieldAt(Instance, Prop^.SetProc)^, 1 shl (Ord(OrdTypeOf(Prop)) div 2))
  else
    case OrdTypeOf(Prop) of
      otSByte: TLongIntAccess.Put(Instance, Prop, ShortInt(Value));
      otUByte: TByteAccess.Put(Instance, Prop, Value);
      otSWord: TLongIntAccess.Put(Instance, Prop, SmallInt(Value));
      otUWord: TWordAccess.Put(Instance, Prop, Value);
    else
      TLongIntAccess.Put(Instance, Prop, Value);
    end;
end;

function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64;
begin
  Result := GetOrdProp(Instance, Prop);
end;

procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; const Value: Int64);
begin
  SetOrdProp(Instance, Prop, Value);
end;

function GetEnumProp(Instance: TObject; Prop: PPropInfo): string;
begin
  Result := GetEnumName(Prop^.PropType, GetOrdProp(Instance, Prop));
end;

procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  if GetEnumValue(Prop^.PropType, Value) < 0 then
    raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Value]);
  SetOrdProp(Instance, Prop, GetEnumValue(Prop^.PropType, Value));
end;

function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean): string;
begin
  Result := SetToString(Prop, LongInt(GetOrdProp(Instance, Prop)), Brackets);
end;

function GetSetProp(Instance: TObject; const Name: string; Brackets: Boolean): string;
begin
  Result := GetSetProp(Instance, FindPropInfo(Instance, Name), Brackets);
end;

procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  SetOrdProp(Instance, Prop, StringToSet(Prop, Value));
end;

function GetFloatProp(Instance: TObject; Prop: PPropInfo): Extended;
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: Result := TSingleAccess.Get(Instance, Prop);
    ftComp: Result := TInt64Access.Get(Instance, Prop);
    ftCurr: Result := TCurrencyAccess.Get(Instance, Prop);
  else
    Result := TDoubleAccess.Get(Instance, Prop);
  end;
end;

procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; Value: Extended);
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: TSingleAccess.Put(Instance, Prop, Value);
    ftComp: TInt64Access.Put(Instance, Prop, Round(Value));
    ftCurr: TCurrencyAccess.Put(Instance, Prop, Value);
  else
    TDoubleAccess.Put(Instance, Prop, Value);
  end;
end;

function GetStrProp(Instance: TObject; Prop: PPropInfo): AnsiString;
begin
  case Prop^.PropType^.Kind of
    tkSString: Result := TShortStringAccess.Get(Instance, Prop);
    tkAString, tkLString: Result := TAnsiStringAccess.Get(Instance, Prop);
    tkWString, tkUString: Result := AnsiString(TUnicodeStringAccess.Get(Instance, Prop));
  else
    Result := '';
  end;
end;

procedure SetStrProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
var
  Short: ShortString;
begin
  case Prop^.PropType^.Kind of
    tkSString:
    begin
      Short := Copy(Value, 1, GetTypeData(Prop^.PropType)^.MaxLength);
      if Prop^.PropProcs shr 2 and 3 = ptField then
        Move(Short, FieldAt(Instance, Prop^.SetProc)^, 1 + Length(Short))
      else
        TShortStringAccess.Put(Instance, Prop, Short);
    end;
    tkAString, tkLString: TAnsiStringAccess.Put(Instance, Prop, Value);
    tkWString, tkUString: TUnicodeStringAccess.Put(Instance, Prop, UnicodeString(Value));
  end;
end;

function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    Result := TUnicodeStringAccess.Get(Instance, Prop)
  else
    Result := UnicodeString(GetStrProp(Instance, Prop));
end;

procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; const Value: UnicodeString);
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    TUnicodeStringAccess.Put(Instance, Prop, Value)
  else
    SetStrProp(Instance, Prop, AnsiString(Value));
end;

function GetWideStrProp(Instance: TObject; Prop: PPropInfo): WideString;
begin
  Result := GetUnicodeStrProp(Instance, Prop);
end;

procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; const Value: WideString);
begin
  SetUnicodeStrProp(Instance, Prop, Value);
end;

function GetObjectProp(Instance: TObject; Prop: PPropInfo; MinClass: TClass): TObject;
begin
  Result := TObject(TPointerAccess.Get(Instance, Prop));
  if (MinClass <> nil) and not (Result is MinClass) then
    Result := nil;
end;

function GetObjectProp(Instance: TObject; const Name: string; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, Name), MinClass);
end;

procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; Value: TObject);
begin
  TPointerAccess.Put(Instance, Prop, Value);
end;

function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant;
begin
  Result := TVariantAccess.Get(Instance, Prop);
end;

procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; const Value: Variant);
begin
  TVariantAccess.Put(Instance, Prop, Value);
end;

function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod;
begin
  Result := TMethodAccess.Get(Instance, Prop);
end;

procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; const Value: TMethod);
begin
  TMethodAccess.Put(Instance, Prop, Value);
end;

function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IInterface;
begin
  Result := TIInterfaceAccess.Get(Instance, Prop);
end;

procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: IInterface);
begin
  TIInterfaceAccess.Put(Instance, Prop, Value);
end;

function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): RawByteString;
begin
  Result := GetStrProp(Instance, Prop);
end;

procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; const Value: RawByteString);
begin
  SetStrProp(Instance, Prop, Value);
end;

function GetRawInterfaceProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  Result := TPointerAccess.Get(Instance, Prop);
end;

procedure SetRawInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: Pointer);
begin
  TPointerAccess.Put(Instance, Prop, Value);
end;

{ The caller does not own the array. }
function GetDynArrayProp(Instance: TObject; Prop: PPropInfo): Pointer;
var
  Owned: Pointer;
begin
  Result := TPointerAccess.Get(Instance, Prop);
  Owned := Result;
  if Prop^.PropProcs and 3 <> ptField then
    DynArrayClear(Owned, Prop^.PropType);
end;

procedure SetDynArrayProp(Instance: TObject; Prop: PPropInfo; const Value: Pointer);
begin
  if Prop^.PropProcs shr 2 and 3 = ptField then
    CopyArray(FieldAt(Instance, Prop^.SetProc), @Value, Prop^.PropType, 1)
  else
    TPointerAccess.Put(Instance, Prop, Value);
end;

procedure Unsupported(Prop: PPropInfo);
begin
  raise EPropertyConvertError.CreateFmt('Invalid Property Type: %s', [Prop^.PropType^.Name]);
end;

{ A Double, as in fpc, unless that would lose digits. }
function RealOf(Instance: TObject; Prop: PPropInfo): Variant;
const
  Exact = 1000000000000000;
var
  Units: Int64;
begin
  if not (GetTypeData(Prop^.PropType)^.FloatType in [ftCurr, ftComp]) then
    Exit(GetFloatProp(Instance, Prop));
  Units := TInt64Access.Get(Instance, Prop);
  if GetTypeData(Prop^.PropType)^.FloatType = ftCurr then
    Result := PCurrency(@Units)^
  else
    Result := Units;
  if (Units > -Exact) and (Units < Exact) then
    Result := Double(Result);
end;

function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean): Variant;
begin
  case Prop^.PropType^.Kind of
    tkBool, tkInteger, tkChar, tkWChar, tkClass, tkInt64: Result := GetOrdProp(Instance, Prop);
    tkQWord: Result := QWord(GetOrdProp(Instance, Prop));
    tkEnumeration:
      if PreferStrings then
        Result := GetEnumProp(Instance, Prop)
      else
        Result := GetOrdProp(Instance, Prop);
    tkSet:
      if PreferStrings then
        Result := GetSetProp(Instance, Prop)
      else
        Result := GetOrdProp(Instance, Prop);
    tkFloat: Result := RealOf(Instance, Prop);
    tkSString, tkLString, tkAString: Result := GetStrProp(Instance, Prop);
    tkWString, tkUString: Result := GetUnicodeStrProp(Instance, Prop);
    tkVariant: Result := GetVariantProp(Instance, Prop);
  else
    Unsupported(Prop);
  end;
end;

function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean): Variant;
begin
  Result := GetPropValue(Instance, FindPropInfo(Instance, Name), PreferStrings);
end;

function IsText(const Value: Variant): Boolean;
begin
  with TVarData(Value) do
    Result := (VType = varString) or (VType = varOleStr) or (VType = varUString);
end;

function TextOf(const Value: Variant): Variant;
begin
  if TVarData(Value).VType = varNull then
    Result := ''
  else
    Result := Value;
end;

function InRangeOf(Prop: PPropInfo; const Value: Variant): Int64;
var
  Data: PTypeData;
  Fits: Boolean;
begin
  Result := Value;
  Data := GetTypeData(Prop^.PropType);
  case Data^.OrdType of
    otUQWord: Fits := (QWord(Result) >= Data^.MinQWordValue) and (QWord(Result) <= Data^.MaxQWordValue);
    otSQWord: Fits := (Result >= Data^.MinInt64Value) and (Result <= Data^.MaxInt64Value);
    otULong: Fits := (Result >= Cardinal(Data^.MinValue)) and (Result <= Cardinal(Data^.MaxValue));
  else
    Fits := (Result >= Data^.MinValue) and (Result <= Data^.MaxValue);
  end;
  if not Fits then
    raise ERangeError.Create('Range error');
end;

{ A number must be 0 or 1, unless the type is one of C's, for which every other is True. }
function TruthOf(Prop: PPropInfo; const Value: Variant): Boolean;
begin
  if IsText(Value) or (TVarData(Value).VType = varBoolean) or
    (GetTypeData(Prop^.PropType)^.OrdType in [otSByte, otSWord, otSLong, otSQWord]) then
    Result := Value
  else
    Result := InRangeOf(Prop, Value) <> 0;
end;

procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
begin
  case Prop^.PropType^.Kind of
    tkBool: SetOrdProp(Instance, Prop, Ord(TruthOf(Prop, Value)));
    tkInteger, tkChar, tkWChar, tkInt64, tkQWord: SetOrdProp(Instance, Prop, InRangeOf(Prop, Value));
    tkEnumeration:
      if IsText(Value) then
        SetEnumProp(Instance, Prop, Value)
      else
        SetOrdProp(Instance, Prop, InRangeOf(Prop, Value));
    tkSet:
      if IsText(Value) then
        SetSetProp(Instance, Prop, Value)
      else
        SetOrdProp(Instance, Prop, Value);
    tkFloat:
      case GetTypeData(Prop^.PropType)^.FloatType of
        ftCurr: TCurrencyAccess.Put(Instance, Prop, Value);
        ftComp: TInt64Access.Put(Instance, Prop, Value);
      else
        SetFloatProp(Instance, Prop, Value);
      end;
    tkSString, tkLString, tkAString: SetStrProp(Instance, Prop, TextOf(Value));
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, TextOf(Value));
    tkVariant: SetVariantProp(Instance, Prop, Value);
  else
    Unsupported(Prop);
  end;
end;

procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);
begin
  SetPropValue(Instance, FindPropInfo(Instance, Name), Value);
end;
