{ Objects, interfaces and GUIDs. }

procedure FreeAndNil(var Obj);
var
  Old: TObject;
begin
  Old := TObject(Obj);
  TObject(Obj) := nil;
  Old.Free;
end;

procedure FreeMemAndNil(var P);
begin
  FreeMem(Pointer(P));
  Pointer(P) := nil;
end;

generic function IfThen<T>(Val: Boolean; const IfTrue, IfFalse: T): T;
begin
  if Val then
    Result := IfTrue
  else
    Result := IfFalse;
end;

{ The object behind an interface, if it is of that class. }
function ObjectBehind(const Instance: IInterface; AClass: TClass): TObject;
begin
  if (Instance = nil) or (Instance.QueryInterface(IObjectInstance, Result) <> S_OK) or not (Result is AClass) then
    Result := nil;
end;

function Ask(Unknown: Pointer; const IID: TGuid; out Intf): Boolean;
begin
  Result := False;
  if Unknown <> nil then
    Result := IUnknown(Unknown).QueryInterface(IID, Intf) = S_OK;
end;

function Supports(const Instance: IInterface; const AClass: TClass; out Obj): Boolean;
begin
  TObject(Obj) := ObjectBehind(Instance, AClass);
  Result := TObject(Obj) <> nil;
end;

function Supports(const Instance: IInterface; const IID: TGuid; out Intf): Boolean;
begin
  Result := Ask(Pointer(Instance), IID, Intf);
end;

{ The object's own QueryInterface comes first. It is reached without counting a reference, which might free it. }
function Supports(const Instance: TObject; const IID: TGuid; out Intf): Boolean;
var
  Uncounted: Pointer = nil;
begin
  if Instance = nil then
    Exit(False);
  Instance.GetInterfaceWeak(IUnknown, Uncounted);
  if Ask(Uncounted, IID, Intf) then
    Exit(True);
  Result := Instance.GetInterface(IID, Intf);
end;

function Supports(const Instance: TObject; const IID: ShortString; out Intf): Boolean;
begin
  Result := False;
  if Instance <> nil then
    Result := Instance.GetInterfaceByStr(IID, Intf);
end;

function Supports(const Instance: IInterface; const AClass: TClass): Boolean;
begin
  Result := ObjectBehind(Instance, AClass) <> nil;
end;

function Supports(const Instance: IInterface; const IID: TGuid): Boolean;
var
  Dropped: IInterface;
begin
  Result := Ask(Pointer(Instance), IID, Dropped);
end;

function Supports(const Instance: TObject; const IID: TGuid): Boolean;
var
  Dropped: IInterface;
begin
  Result := Supports(Instance, IID, Dropped);
end;

function Supports(const Instance: TObject; const IID: ShortString): Boolean;
begin
  Result := False;
  if Instance <> nil then
    Result := Supports(Instance.ClassType, IID);
end;

function Supports(const AClass: TClass; const IID: TGuid): Boolean;
begin
  Result := False;
  if AClass <> nil then
    Result := Assigned(AClass.GetInterfaceEntry(IID));
end;

function Supports(const AClass: TClass; const IID: ShortString): Boolean;
begin
  Result := False;
  if AClass <> nil then
    Result := Assigned(AClass.GetInterfaceEntryByStr(IID));
end;

function WithOtherByteOrder(const GUID: TGuid): TGuid;
begin
  Result := GUID;
  Result.D1 := SwapEndian(GUID.D1);
  Result.D2 := SwapEndian(GUID.D2);
  Result.D3 := SwapEndian(GUID.D3);
end;

const
  GuidPattern: string = '{xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx}';

function TryStringToGUID(const S: string; out GUID: TGuid): Boolean;
var
  Digits: string = '';
  I: Integer;
begin
  if Length(S) <> Length(GuidPattern) then
    Exit(False);
  for I := 1 to Length(S) do
    if (GuidPattern[I] = 'x') and (S[I] in ['0'..'9', 'a'..'f', 'A'..'F']) then
      Digits := Digits + S[I]
    else if (GuidPattern[I] = 'x') or (GuidPattern[I] <> S[I]) then
      Exit(False);
  for I := 0 to SizeOf(GUID) - 1 do
    PByte(@GUID)[I] := StrToInt('$' + Copy(Digits, 2 * I + 1, 2));
  GUID := WithOtherByteOrder(GUID);
  Result := True;
end;

function StringToGUID(const S: string): TGuid;
begin
  if not TryStringToGUID(S, Result) then
    ConvertError(SInvalidGUID, S);
end;

function GUIDToString(const GUID: TGuid): string;
var
  I: Integer;
begin
  Result := '{' + IntToHex(GUID.D1) + '-' + IntToHex(GUID.D2) + '-' + IntToHex(GUID.D3);
  for I := 0 to 7 do
  begin
    if I in [0, 2] then
      Result := Result + '-';
    Result := Result + IntToHex(GUID.D4[I]);
  end;
  Result := Result + '}';
end;

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := CompareByte(A, B, SizeOf(TGuid)) = 0;
end;

function GuidCase(const GUID: TGuid; const List: array of TGuid): Integer;
begin
  Result := High(List);
  while (Result >= 0) and not IsEqualGUID(GUID, List[Result]) do
    Dec(Result);
end;

function CreateGUID(out GUID: TGuid): Integer;
var
  Source: THandle;
begin
  if Assigned(OnCreateGUID) then
    Exit(OnCreateGUID(GUID));
  Source := FileOpen('/dev/urandom', fmOpenRead or fmShareDenyNone);
  Result := Ord(FileRead(Source, GUID, SizeOf(GUID)) <> SizeOf(GUID));
  FileClose(Source);
  { Version 4 and the standard variant, as RFC 4122 has them. }
  GUID.D3 := GUID.D3 and $0FFF or $4000;
  GUID.D4[0] := GUID.D4[0] and $3F or $80;
end;
