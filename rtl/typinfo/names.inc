{ Enumerations and sets to and from text, and finding properties. }

var
  Aliases: array of record
    Info: PTypeInfo;
    Name: string;
    Value: Integer;
  end;

procedure AddEnumElementAliases(Info: PTypeInfo; const Names: array of string; StartValue: Integer);
var
  I: Integer;
begin
  if Info^.Kind <> tkEnumeration then
    raise EArgumentException.Create('Not an enumerated type');
  with GetTypeData(Info)^ do
    if (Length(Names) = 0) or (StartValue < MinValue) or (StartValue + High(Names) > MaxValue) then
      raise EArgumentException.Create('Invalid number of enumerated values');
  for I := 0 to High(Names) do
  begin
    SetLength(Aliases, Length(Aliases) + 1);
    Aliases[High(Aliases)].Info := Info;
    Aliases[High(Aliases)].Name := Names[I];
    Aliases[High(Aliases)].Value := StartValue + I;
  end;
end;

procedure RemoveEnumElementAliases(Info: PTypeInfo);
var
  I: Integer;
begin
  for I := High(Aliases) downto 0 do
    if Aliases[I].Info = Info then
      Delete(Aliases, I, 1);
end;

function GetEnumeratedAliasValue(Info: PTypeInfo; const Name: string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Aliases) do
    if (Aliases[I].Info = Info) and SameText(Aliases[I].Name, Name) then
      Exit(Aliases[I].Value);
  Result := -1;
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
  Result := GetEnumeratedAliasValue(Info, Name);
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

function SetToString(Prop: PPropInfo; Value: Pointer; Brackets: Boolean): string;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

procedure StringToSet(Prop: PPropInfo; const Value: string; Result: Pointer);
begin
  StringToSet(Prop^.PropType, Value, Result);
end;

{ A property that a class declares again keeps its ancestor's place. }
procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
var
  Own: PPropData;
  Prop: PPropInfo;
  I: Integer;
begin
  if GetTypeData(Info)^.ParentInfo <> nil then
    GetPropInfos(GetTypeData(Info)^.ParentInfo, List);
  Own := PClassData(GetTypeData(Info))^.PropertyTable;
  Prop := Own^.Prop[0];
  for I := 1 to Own^.PropCount do
  begin
    List^[Prop^.NameIndex] := Prop;
    Prop := Prop^.Next;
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

  function Order(I, J: SizeInt): Integer;
  begin
    Result := CompareStr(List^[I]^.Name, List^[J]^.Name);
  end;

  procedure Swap(I, J: SizeInt);
  var
    Kept: PPropInfo;
  begin
    Kept := List^[I];
    List^[I] := List^[J];
    List^[J] := Kept;
  end;

  {$I containers/sort.inc}

var
  Prop: PPropInfo;
begin
  Result := 0;
  for Prop in PropsOf(Info) do
    if Prop^.PropType^.Kind in Kinds then
    begin
      if List <> nil then
        List^[Result] := Prop;
      Inc(Result);
    end;
  if Sorted and (List <> nil) then
    SortItems(0, Result - 1);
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

function HasName(Prop: PPropInfo; const Name: string): Boolean;
begin
  Result := (Length(Prop^.Name) = Length(Name)) and (StrLIComp(@Prop^.Name[1], PChar(Name), Length(Name)) = 0);
end;

function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds): PPropInfo;
var
  Own: PPropData;
  I: Integer;
begin
  while Info <> nil do
  begin
    Own := PClassData(GetTypeData(Info))^.PropertyTable;
    Result := Own^.Prop[0];
    for I := 1 to Own^.PropCount do
      if not HasName(Result, Name) then
        Result := Result^.Next
      else if (Kinds = []) or (Result^.PropType^.Kind in Kinds) then
        Exit
      else
        Exit(nil);
    Info := GetTypeData(Info)^.ParentInfo;
  end;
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

function FindPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(AClass, Name, Kinds);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
end;

function FindPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, Name, Kinds);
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
