{ From a Variant to a plain type. Target is the type that a failed conversion of Null names. }

function IsText(VType: TVarType): Boolean; inline;
begin
  Result := (VType = varString) or (VType = varOleStr) or (VType = varUString);
end;

{ Reads the types whose values all fit a LongInt. }
function ReadSmallInteger(constref V: TVarData; out Value: Int64): Boolean; inline;
begin
  Result := True;
  if V.VType = varInteger then
    Value := V.VInteger
  else if V.VType = varShortInt then
    Value := V.VShortInt
  else if V.VType = varByte then
    Value := V.VByte
  else if V.VType = varSmallInt then
    Value := V.VSmallInt
  else if V.VType = varWord then
    Value := V.VWord
  else
  begin
    Value := 0;
    Result := False;
  end;
end;

procedure CheckNull(const V: TVarData; Target: TVarType);
begin
  if (V.VType = varNull) and NullStrictConvert then
    VarCastError(varNull, Target);
end;

function DoubleOf(const Source: TVarData; Target: TVarType = varDouble): Double; forward;
function Int64Of(const Source: TVarData; Target: TVarType = varInt64): Int64; forward;

function FromCustom(const V: TVarData; Target: TVarType): Variant;
begin
  rtVarClear(Result);
  CustomType(V.VType).CastTo(TVarData(Result), V, Target);
  if TVarData(Result).VType = V.VType then
    VarCastError(V.VType, Target);
end;

{ These two keep the temporary Variant out of their callers. }
function IntegerOfCustom(const V: TVarData; Target: TVarType): Int64; noinline;
begin
  Result := Int64Of(TVarData(FromCustom(V, Target)));
end;

function DoubleOfCustom(const V: TVarData; Target: TVarType): Double; noinline;
begin
  Result := DoubleOf(TVarData(FromCustom(V, Target)));
end;

function DateText(Value: TDateTime): string;
begin
  if Trunc(Value) = 0 then
    Result := TimeToStr(Value)
  else
    Result := DateTimeToStr(Value);
end;

function AnsiOf(const Source: TVarData; Target: TVarType = varString): AnsiString;
var
  V: TVarData;
begin
  V := Plain(Source);
  CheckNull(V, Target);
  case V.VType of
    varString: Result := AnsiString(V.VString);
    varOleStr, varUString: Result := AnsiString(UnicodeString(V.VPointer));
    varEmpty: Result := '';
    varNull: Result := NullAsStringValue;
    varBoolean: Result := BoolToStr(V.VBoolean, True);
    varSingle: Result := FloatToStr(V.VSingle);
    varDouble: Result := FloatToStr(V.VDouble);
    varCurrency: Result := CurrToStr(V.VCurrency);
    varDate: Result := DateText(V.VDate);
    varQWord: Result := IntToStr(V.VQWord);
  else
    if CustomType(V.VType) <> nil then
      Result := AnsiOf(TVarData(FromCustom(V, Target)))
    else
      Result := IntToStr(Int64Of(V));
  end;
end;

function UnicodeOf(const Source: TVarData): UnicodeString;
var
  V: TVarData;
begin
  V := Plain(Source);
  if (V.VType = varOleStr) or (V.VType = varUString) then
    Result := UnicodeString(V.VPointer)
  else
    Result := UnicodeString(AnsiOf(V, varOleStr));
end;

function ParsedInteger(const V: TVarData; Target: TVarType): Int64;
begin
  if not TryStrToInt64(AnsiOf(V), Result) and not ((Target = varQWord) and TryStrToQWord(AnsiOf(V), QWord(Result))) then
    TypeMismatch;
end;

{ A number as Val reads it. A point serves beside the locale's separator, unless it groups thousands there. }
function Numeral(const V: TVarData): string;
begin
  Result := Trim(AnsiOf(V).Replace(FormatSettings.ThousandSeparator, '').Replace(FormatSettings.DecimalSeparator, '.'));
end;

function ParsedFloat(const V: TVarData): Double;
var
  Code: Integer;
begin
  Val(Numeral(V), Result, Code);
  if Code <> 0 then
    TypeMismatch;
end;

function ParsedCurrency(const V: TVarData): Currency;
var
  Code: Integer;
begin
  Val(Numeral(V), Result, Code);
  if Code <> 0 then
    TypeMismatch;
end;

function Int64Of(const Source: TVarData; Target: TVarType): Int64;
var
  V: TVarData;
begin
  V := Plain(Source);
  CheckNull(V, Target);
  if not ReadSmallInteger(V, Result) then
    case V.VType of
      varEmpty, varNull: Result := 0;
      varLongWord: Result := V.VLongWord;
      varInt64, varQWord: Result := V.VInt64;
      varBoolean: Result := V.VSmallInt;
      varSingle, varDouble, varDate: Result := Round(DoubleOf(V));
      varCurrency: Result := Round(V.VCurrency);
      varString, varOleStr, varUString: Result := ParsedInteger(V, Target);
    else
      if CustomType(V.VType) = nil then
        TypeMismatch;
      Result := IntegerOfCustom(V, Target);
    end;
end;

function DoubleOf(const Source: TVarData; Target: TVarType): Double;
var
  V: TVarData;
begin
  V := Plain(Source);
  case V.VType of
    varDouble, varDate: Result := V.VDouble;
    varSingle: Result := V.VSingle;
    varCurrency: Result := V.VCurrency;
    varQWord: Result := V.VQWord;
    varString, varOleStr, varUString: Result := ParsedFloat(V);
  else
    if CustomType(V.VType) <> nil then
      Exit(DoubleOfCustom(V, Target));
    Result := Int64Of(V, Target);
  end;
end;

function DateOf(const V: TVarData): TDateTime;
begin
  if not IsText(Plain(V).VType) then
  begin
    Result := DoubleOf(V, varDate);
    if (Result < MinDateTime) or (Result > MaxDateTime) then
      TypeMismatch;
  end
  else if not TryStrToDateTime(AnsiOf(V), Result) then
    TypeMismatch;
end;

function CurrencyOf(const Source: TVarData): Currency; forward;

function CurrencyOfCustom(const V: TVarData): Currency; noinline;
begin
  Result := CurrencyOf(TVarData(FromCustom(V, varCurrency)));
end;

function CurrencyOf(const Source: TVarData): Currency;
var
  V: TVarData;
begin
  V := Plain(Source);
  if V.VType = varCurrency then
    Result := V.VCurrency
  else if IsText(V.VType) then
    Result := ParsedCurrency(V)
  else if CustomType(V.VType) <> nil then
    Result := CurrencyOfCustom(V)
  else if not TryFloatToCurr(DoubleOf(V, varCurrency), Result) then
    TypeMismatch
  else if V.VType in OrdinalVarTypes then
    Result := Int64Of(V);
end;

function BooleanOf(const V: TVarData): Boolean;
begin
  if not IsText(Plain(V).VType) then
    Result := DoubleOf(V, varBoolean) <> 0
  else if not TryStrToBool(AnsiOf(V), Result) then
    TypeMismatch;
end;

function InterfaceOf(const Source: TVarData; Target: TVarType): Pointer;
var
  V: TVarData;
begin
  V := Plain(Source);
  CheckNull(V, Target);
  Result := nil;
  if V.VType in [varUnknown, varDispatch] then
    Result := V.VUnknown
  else if V.VType > varNull then
    VarCastError(V.VType, Target);
end;

function IntegerOf(constref V: TVarData; Target: TVarType): Int64; inline;
begin
  if V.VType = varInteger then
    Result := V.VInteger
  else
    Result := Int64Of(V, Target);
end;

function rtVarToInt(const V: Variant): LongInt;
begin
  Result := LongInt(IntegerOf(TVarData(V), varInteger));
end;

function rtVarToCardinal(const V: Variant): Cardinal;
begin
  Result := Cardinal(IntegerOf(TVarData(V), varInt64));
end;

function rtVarToInt64(const V: Variant): Int64;
begin
  Result := IntegerOf(TVarData(V), varInt64);
end;

function rtVarToQWord(const V: Variant): QWord;
begin
  Result := QWord(IntegerOf(TVarData(V), varQWord));
end;

function rtVarToBoolean(const V: Variant): Boolean;
begin
  if TVarData(V).VType = varBoolean then
    Result := TVarData(V).VWord <> 0
  else
    Result := BooleanOf(TVarData(V));
end;

function rtVarToDouble(const V: Variant): Double;
begin
  if TVarData(V).VType = varDouble then
    Result := TVarData(V).VDouble
  else
    Result := DoubleOf(TVarData(V));
end;

function rtVarToSingle(const V: Variant): Single;
begin
  Result := rtVarToDouble(V);
end;

function rtVarToDate(const V: Variant): TDateTime;
begin
  Result := DateOf(TVarData(V));
end;

function rtVarToCurrency(const V: Variant): Currency;
begin
  Result := CurrencyOf(TVarData(V));
end;

function rtVarToAnsi(const V: Variant): AnsiString;
begin
  if TVarData(V).VType = varString then
    Result := AnsiString(TVarData(V).VString)
  else
    Result := AnsiOf(TVarData(V));
end;

function rtVarToUnicode(const V: Variant): UnicodeString;
begin
  Result := UnicodeOf(TVarData(V));
end;

function rtVarToChar(const V: Variant): Char;
begin
  Result := PChar(AnsiOf(TVarData(V)))^;
end;

function rtVarToWideChar(const V: Variant): WideChar;
begin
  Result := PWideChar(UnicodeOf(TVarData(V)))^;
end;

function rtVarToInterface(const V: Variant): IUnknown;
begin
  Result := IUnknown(InterfaceOf(TVarData(V), varUnknown));
end;

procedure rtWriteVariant(var F: Text; const V: Variant; Width: LongInt);
begin
  Write(F, AnsiOf(TVarData(V)): Width);
end;

procedure CastCustom(var Dest: TVarData; const Source: TVarData; Target: TVarType);
var
  Value: Variant;
begin
  if CustomType(Source.VType) <> nil then
    Value := FromCustom(Source, Target)
  else
    CustomType(Target).Cast(TVarData(Value), Source);
  Transfer(Dest, TVarData(Value));
end;

procedure Cast(var Dest: TVarData; const Source: TVarData; Target: TVarType);
begin
  if (Source.VType = Target) or (Target = varVariant) then
    StoreCopy(Dest, Source)
  else if (CustomType(Target) <> nil) or (CustomType(Source.VType) <> nil) then
    CastCustom(Dest, Source, Target)
  else
    case Target of
      varEmpty:
      begin
        CheckNull(Source, varEmpty);
        Store(Dest, varEmpty, 0);
      end;
      varNull: Store(Dest, varNull, 0);
      varSmallInt, varInteger, varShortInt..varQWord, varError: Store(Dest, Target, Int64Of(Source, Target));
      varBoolean: Store(Dest, varBoolean, -Ord(BooleanOf(Source)));
      varSingle: StoreSingle(Dest, DoubleOf(Source, varSingle));
      varDouble: StoreFloat(Dest, varDouble, DoubleOf(Source));
      varDate: StoreFloat(Dest, varDate, DateOf(Source));
      varCurrency: StoreCurrency(Dest, CurrencyOf(Source));
      varString: StoreShared(Dest, varString, Pointer(AnsiOf(Source)));
      varOleStr, varUString: StoreShared(Dest, Target, Pointer(UnicodeOf(Source)));
      varUnknown, varDispatch: StoreShared(Dest, Target, InterfaceOf(Source, Target));
    else
      VarCastError(Source.VType, Target);
    end;
end;

procedure VarCast(var Dest: Variant; const Source: Variant; VarType: LongInt);
begin
  Cast(TVarData(Dest), TVarData(Source), VarType);
end;

function VarAsType(const V: Variant; VarType: TVarType): Variant;
begin
  Cast(TVarData(Result), TVarData(V), VarType);
end;

function VarToStrDef(const V: Variant; const Default: string): string;
begin
  if VarIsNull(V) then
    Result := Default
  else
    Result := rtVarToAnsi(V);
end;

function VarToStr(const V: Variant): string;
begin
  Result := VarToStrDef(V, '');
end;

function VarToWideStrDef(const V: Variant; const Default: WideString): WideString;
begin
  if VarIsNull(V) then
    Result := Default
  else
    Result := rtVarToUnicode(V);
end;

function VarToWideStr(const V: Variant): WideString;
begin
  Result := VarToWideStrDef(V, '');
end;

function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
begin
  if VarIsNull(V) then
    Result := Default
  else
    Result := rtVarToUnicode(V);
end;

function VarToUnicodeStr(const V: Variant): UnicodeString;
begin
  Result := VarToUnicodeStrDef(V, '');
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  Result := rtVarToDate(V);
end;

function VarFromDateTime(const DateTime: TDateTime): Variant;
begin
  StoreFloat(TVarData(Result), varDate, DateTime);
end;

function VarAsError(Code: HResult): Variant;
begin
  Store(TVarData(Result), varError, Code);
end;
