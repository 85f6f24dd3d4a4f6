{ The same routines, for a property that is known by its name. }

function IsStoredProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsStoredProp(Instance, FindPropInfo(Instance, Name));
end;

function GetOrdProp(Instance: TObject; const Name: string): Int64;
begin
  Result := GetOrdProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetOrdProp(Instance: TObject; const Name: string; const Value: Int64);
begin
  SetOrdProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetInt64Prop(Instance: TObject; const Name: string): Int64;
begin
  Result := GetInt64Prop(Instance, FindPropInfo(Instance, Name));
end;

procedure SetInt64Prop(Instance: TObject; const Name: string; const Value: Int64);
begin
  SetInt64Prop(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetEnumProp(Instance: TObject; const Name: string): string;
begin
  Result := GetEnumProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetEnumProp(Instance: TObject; const Name: string; const Value: string);
begin
  SetEnumProp(Instance, FindPropInfo(Instance, Name), Value);
end;

procedure SetSetProp(Instance: TObject; const Name: string; const Value: string);
begin
  SetSetProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetFloatProp(Instance: TObject; const Name: string): Extended;
begin
  Result := GetFloatProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetFloatProp(Instance: TObject; const Name: string; const Value: Extended);
begin
  SetFloatProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetStrProp(Instance: TObject; const Name: string): AnsiString;
begin
  Result := GetStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetStrProp(Instance: TObject; const Name: string; const Value: AnsiString);
begin
  SetStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetUnicodeStrProp(Instance: TObject; const Name: string): UnicodeString;
begin
  Result := GetUnicodeStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetUnicodeStrProp(Instance: TObject; const Name: string; const Value: UnicodeString);
begin
  SetUnicodeStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetWideStrProp(Instance: TObject; const Name: string): WideString;
begin
  Result := GetWideStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetWideStrProp(Instance: TObject; const Name: string; const Value: WideString);
begin
  SetWideStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

procedure SetObjectProp(Instance: TObject; const Name: string; const Value: TObject);
begin
  SetObjectProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetVariantProp(Instance: TObject; const Name: string): Variant;
begin
  Result := GetVariantProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetVariantProp(Instance: TObject; const Name: string; const Value: Variant);
begin
  SetVariantProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetMethodProp(Instance: TObject; const Name: string): TMethod;
begin
  Result := GetMethodProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetMethodProp(Instance: TObject; const Name: string; const Value: TMethod);
begin
  SetMethodProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetInterfaceProp(Instance: TObject; const Name: string): IInterface;
begin
  Result := GetInterfaceProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetInterfaceProp(Instance: TObject; const Name: string; const Value: IInterface);
begin
  SetInterfaceProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetRawByteStrProp(Instance: TObject; const Name: string): RawByteString;
begin
  Result := GetRawByteStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetRawByteStrProp(Instance: TObject; const Name: string; const Value: RawByteString);
begin
  SetRawByteStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetRawInterfaceProp(Instance: TObject; const Name: string): Pointer;
begin
  Result := GetRawInterfaceProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetRawInterfaceProp(Instance: TObject; const Name: string; const Value: Pointer);
begin
  SetRawInterfaceProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetDynArrayProp(Instance: TObject; const Name: string): Pointer;
begin
  Result := GetDynArrayProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetDynArrayProp(Instance: TObject; const Name: string; const Value: Pointer);
begin
  SetDynArrayProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function IsReadableProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(Instance, Name));
end;

function IsReadableProp(AClass: TClass; const Name: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(AClass, Name));
end;

function IsWriteableProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(Instance, Name));
end;

function IsWriteableProp(AClass: TClass; const Name: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(AClass, Name));
end;
