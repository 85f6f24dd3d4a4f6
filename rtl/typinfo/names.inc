{ Walking type information; enumerations and sets to and from text. }

function Referenced(Ref: PPTypeInfo): PTypeInfo;
begin
  if Ref = nil then
    Result := nil
  else
    Result := Ref^;
end;

function After(Name: PShortString): Pointer;
begin
  Result := PByte(Name) + 1 + Length(Name^);
end;

function TTypeData.BaseType: PTypeInfo;
begin
  Result := Referenced(BaseTypeRef);
end;

function TTypeData.CompType: PTypeInfo;
begin
  Result := Referenced(CompTypeRef);
end;

function TTypeData.ParentInfo: PTypeInfo;
begin
  Result := Referenced(ParentInfoRef);
end;

function TTypeData.IntfParent: PTypeInfo;
begin
  Result := Referenced(IntfParentRef);
end;

function TTypeData.ElType: PTypeInfo;
begin
  Result := Referenced(ElTypeRef);
end;

function TTypeData.ElType2: PTypeInfo;
begin
  Result := Referenced(ElType2Ref);
end;

function TTypeData.InstanceType: PTypeInfo;
begin
  Result := Referenced(InstanceTypeRef);
end;

function TTypeData.RefType: PTypeInfo;
begin
  Result := Referenced(RefTypeRef);
end;

function TArrayTypeData.ElType: PTypeInfo;
begin
  Result := Referenced(ElTypeRef);
end;

function TManagedField.TypeRef: PTypeInfo;
begin
  Result := Referenced(TypeRefRef);
end;

function TPropInfo.PropType: PTypeInfo;
begin
  Result := Referenced(PropTypeRef);
end;

function GetTypeData(Info: PTypeInfo): PTypeData;
begin
  Result := After(@Info^.Name);
end;

function GetEnumNameCount(Info: PTypeInfo): SizeInt;
begin
  if Info^.Kind = tkBool then
    Result := 2
  else
    Result := GetTypeData(Info)^.MaxValue - GetTypeData(Info)^.MinValue + 1;
end;

function GetEnumName(Info: PTypeInfo; Value: Integer): string;
var
  Name: PShortString;
  I: Integer;
begin
  if Info^.Kind = tkBool then
    Exit(BooleanIdents[Value <> 0]);
  if (Value < GetTypeData(Info)^.MinValue) or (Value > GetTypeData(Info)^.MaxValue) then
    Exit('');
  Name := @GetTypeData(Info)^.NameList;
  for I := GetTypeData(Info)^.MinValue + 1 to Value do
    Name := After(Name);
  Result := Name^;
end;

function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
var
  Each: PShortString;
  I: Integer;
begin
  if Info^.Kind = tkBool then
    Exit(Ord(SameText(Name, 'False')) + 2 * Ord(SameText(Name, 'True')) - 1);
  Each := @GetTypeData(Info)^.NameList;
  for I := GetTypeData(Info)^.MinValue to GetTypeData(Info)^.MaxValue do
  begin
    if SameText(Each^, Name) then
      Exit(I);
    Each := After(Each);
  end;
  Result := -1;
end;

function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean): string;
var
  Element: PTypeInfo;
  I: Integer;
begin
  Element := GetTypeData(Info)^.CompType;
  Result := '';
  for I := 0 to 8 * GetTypeData(Info)^.SetSize - 1 do
    if Odd(PByte(Value)[I shr 3] shr (I and 7)) then
    begin
      if Result <> '' then
        Result := Result + ',';
      if Element^.Kind in [tkEnumeration, tkBool] then
        Result := Result + GetEnumName(Element, I)
      else
        Result := Result + IntToStr(I);
    end;
  if Brackets then
    Result := '[' + Result + ']';
end;

type
  TLargestSet = array[0..7] of LongInt;

function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean): string;
var
  Bits: TLargestSet;
begin
  Bits := Default(TLargestSet);
  Bits[0] := Value;
  Result := SetToString(Info, @Bits, Brackets);
end;

function SetToString(Prop: PPropInfo; Value: LongInt; Brackets: Boolean): string;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

procedure StringToSet(Info: PTypeInfo; const Value: string; Result: Pointer);
var
  Element: PTypeInfo;
  Name: string;
  Bit: Integer;
begin
  Element := GetTypeData(Info)^.CompType;
  FillChar(Result^, GetTypeData(Info)^.SetSize, 0);
  for Name in Value.Split(['[', ']', ',', ' '], TStringSplitOptions.ExcludeEmpty) do
  begin
    if Element^.Kind in [tkEnumeration, tkBool] then
      Bit := GetEnumValue(Element, Name)
    else
      Bit := StrToIntDef(Name, -1);
    if (Bit < 0) or (Bit >= 8 * GetTypeData(Info)^.SetSize) then
      raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Name]);
    PByte(Result)[Bit shr 3] := PByte(Result)[Bit shr 3] or (1 shl (Bit and 7));
  end;
end;

function StringToSet(Info: PTypeInfo; const Value: string): LongInt;
var
  Bits: TLargestSet;
begin
  Bits[0] := 0;
  StringToSet(Info, Value, @Bits);
  Result := Bits[0];
end;

function StringToSet(Prop: PPropInfo; const Value: string): LongInt;
begin
  Result := StringToSet(Prop^.PropType, Value);
end;

{ A property that a class declares again keeps its ancestor's place. }
procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
var
  Count: PWord;
  Prop: PPropInfo;
  I: Integer;
begin
  if GetTypeData(Info)^.ParentInfo <> nil then
    GetPropInfos(GetTypeData(Info)^.ParentInfo, List);
  Count := After(@GetTypeData(Info)^.UnitName);
  Prop := PPropInfo(Count + 1);
  for I := 1 to Unaligned(Count^) do
  begin
    List^[Prop^.NameIndex] := Prop;
    Prop := After(@Prop^.Name);
  end;
end;

type
  TProps = array of PPropInfo;

function PropsOf(Info: PTypeInfo): TProps;
begin
  Result := nil;
  if Info = nil then
    Exit;
  SetLength(Result, GetTypeData(Info)^.PropCount);
  GetPropInfos(Info, Pointer(Result));
end;

function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList; Sorted: Boolean): LongInt;
var
  Prop: PPropInfo;
  At: Integer;
begin
  Result := 0;
  for Prop in PropsOf(Info) do
    if Prop^.PropType^.Kind in Kinds then
    begin
      At := Result;
      Inc(Result);
      if List = nil then
        Continue;
      while Sorted and (At > 0) and (List^[At - 1]^.Name > Prop^.Name) do
      begin
        List^[At] := List^[At - 1];
        Dec(At);
      end;
      List^[At] := Prop;
    end;
end;

function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
begin
  Result := GetTypeData(Info)^.PropCount;
  List := nil;
  if Result = 0 then
    Exit;
  List := GetMem(Result * SizeOf(Pointer));
  GetPropInfos(Info, List);
end;

function GetPropList(AClass: TClass; out List: PPropList): Integer;
begin
  Result := GetPropList(PTypeInfo(AClass.ClassInfo), List);
end;

function GetPropList(Instance: TObject; out List: PPropList): Integer;
begin
  Result := GetPropList(Instance.ClassType, List);
end;

function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds): PPropInfo;
var
  Prop: PPropInfo;
begin
  for Prop in PropsOf(Info) do
    if SameText(Prop^.Name, Name) and ((Kinds = []) or (Prop^.PropType^.Kind in Kinds)) then
      Exit(Prop);
  Result := nil;
end;

function GetPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(PTypeInfo(AClass.ClassInfo), Name, Kinds);
end;

function GetPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, Name, Kinds);
end;

function FindPropInfo(AClass: TClass; const Name: string): PPropInfo;
begin
  Result := GetPropInfo(AClass, Name);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
end;

function FindPropInfo(Instance: TObject; const Name: string): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, Name);
end;

function IsPublishedProp(AClass: TClass; const Name: string): Boolean;
begin
  Result := GetPropInfo(AClass, Name) <> nil;
end;

function PropType(AClass: TClass; const Name: string): TTypeKind;
begin
  Result := FindPropInfo(AClass, Name)^.PropType^.Kind;
end;

function PropIsType(AClass: TClass; const Name: string; Kind: TTypeKind): Boolean;
begin
  Result := PropType(AClass, Name) = Kind;
end;

function GetObjectPropClass(AClass: TClass; const Name: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(AClass, Name)^.PropType)^.ClassType;
end;

function IsPublishedProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := GetPropInfo(Instance, Name) <> nil;
end;

function PropType(Instance: TObject; const Name: string): TTypeKind;
begin
  Result := FindPropInfo(Instance, Name)^.PropType^.Kind;
end;

function PropIsType(Instance: TObject; const Name: string; Kind: TTypeKind): Boolean;
begin
  Result := PropType(Instance, Name) = Kind;
end;

function GetObjectPropClass(Instance: TObject; const Name: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(Instance, Name)^.PropType)^.ClassType;
end;
