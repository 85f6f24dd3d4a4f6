{ What programs register for streaming: classes, names of integers, and ways to find and to load components. }

var
  NameSpaceLock: IReadWriteSync;
  RegisteredClasses: array of record
    Name: string;
    Value: TPersistentClass;
  end;
  NamedIntegers: array of record
    Info: Pointer;
    ToInt: TIdentToInt;
    ToIdent: TIntToIdent;
  end;
  GlobalFinders: array of TFindGlobalComponent;
  InitHandlers: array of record
    ComponentClass: TClass;
    Handler: TInitComponentHandler;
  end;

function GlobalNameSpace: IReadWriteSync;
begin
  EnterCriticalSection(CallsLock);
  if NameSpaceLock = nil then
    NameSpaceLock := TSimpleRWSync.Create;
  LeaveCriticalSection(CallsLock);
  Result := NameSpaceLock;
end;

function GetClass(const AClassName: string): TPersistentClass;
var
  I: Integer;
begin
  for I := High(RegisteredClasses) downto 0 do
    if SameText(RegisteredClasses[I].Name, AClassName) then
      Exit(RegisteredClasses[I].Value);
  Result := nil;
end;

function FindClass(const AClassName: string): TPersistentClass;
begin
  Result := GetClass(AClassName);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [AClassName]);
end;

procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
begin
  SetLength(RegisteredClasses, Length(RegisteredClasses) + 1);
  RegisteredClasses[High(RegisteredClasses)].Name := Alias;
  RegisteredClasses[High(RegisteredClasses)].Value := AClass;
end;

{ Its ancestors come with it. }
procedure RegisterClass(AClass: TPersistentClass);
begin
  if GetClass(AClass.ClassName) = AClass then
    Exit;
  if GetClass(AClass.ClassName) <> nil then
    raise EFilerError.CreateFmt(SDuplicateClass, [AClass.ClassName]);
  RegisterClassAlias(AClass, AClass.ClassName);
  if AClass <> TPersistent then
    RegisterClass(TPersistentClass(AClass.ClassParent));
end;

procedure RegisterClasses(const AClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in AClasses do
    RegisterClass(Each);
end;

procedure UnregisterClass(AClass: TPersistentClass);
var
  I: Integer;
begin
  for I := High(RegisteredClasses) downto 0 do
    if RegisteredClasses[I].Value = AClass then
      Delete(RegisteredClasses, I, 1);
end;

procedure UnregisterClasses(const AClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in AClasses do
    UnregisterClass(Each);
end;

procedure RegisterComponents(const Page: string; const ComponentClasses: array of TComponentClass);
begin
  if Assigned(RegisterComponentsProc) then
    RegisterComponentsProc(Page, ComponentClasses);
end;

procedure RegisterNoIcon(const ComponentClasses: array of TComponentClass);
begin
  if Assigned(RegisterNoIconProc) then
    RegisterNoIconProc(ComponentClasses);
end;

procedure RegisterIntegerConsts(IntegerType: Pointer; ToInt: TIdentToInt; ToIdent: TIntToIdent);
begin
  SetLength(NamedIntegers, Length(NamedIntegers) + 1);
  NamedIntegers[High(NamedIntegers)].Info := IntegerType;
  NamedIntegers[High(NamedIntegers)].ToInt := ToInt;
  NamedIntegers[High(NamedIntegers)].ToIdent := ToIdent;
end;

function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
var
  I: Integer;
begin
  for I := 0 to High(NamedIntegers) do
    if NamedIntegers[I].Info = IntegerType then
      Exit(NamedIntegers[I].ToIdent);
  Result := nil;
end;

function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
var
  I: Integer;
begin
  for I := 0 to High(NamedIntegers) do
    if NamedIntegers[I].Info = IntegerType then
      Exit(NamedIntegers[I].ToInt);
  Result := nil;
end;

function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
var
  I: Integer;
begin
  for I := 0 to High(Map) do
    if SameText(Map[I].Name, Ident) then
    begin
      Int := Map[I].Value;
      Exit(True);
    end;
  Result := False;
end;

function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
var
  I: Integer;
begin
  for I := 0 to High(Map) do
    if Map[I].Value = Int then
    begin
      Ident := Map[I].Name;
      Exit(True);
    end;
  Result := False;
end;

procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
begin
  UnregisterFindGlobalComponentProc(Finder);
  Insert(Finder, GlobalFinders, 0);
end;

procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
var
  I: Integer;
begin
  for I := High(GlobalFinders) downto 0 do
    if GlobalFinders[I] = Finder then
      Delete(GlobalFinders, I, 1);
end;

function FindGlobalComponent(const Name: string): TComponent;
var
  Finder: TFindGlobalComponent;
begin
  Result := nil;
  for Finder in GlobalFinders do
    if Result = nil then
      Result := Finder(Name);
end;

procedure RegisterInitComponentHandler(ComponentClass: TComponentClass; Handler: TInitComponentHandler);
begin
  SetLength(InitHandlers, Length(InitHandlers) + 1);
  InitHandlers[High(InitHandlers)].ComponentClass := ComponentClass;
  InitHandlers[High(InitHandlers)].Handler := Handler;
end;

{ The handler of the nearest class is asked first, and of one class only the latest. }
function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
var
  Each: TClass;
  I: Integer;
begin
  Result := False;
  Each := Instance.ClassType;
  while (Each <> nil) and not Result do
  begin
    I := High(InitHandlers);
    while (I >= 0) and (InitHandlers[I].ComponentClass <> Each) do
      Dec(I);
    Result := (I >= 0) and InitHandlers[I].Handler(Instance, RootAncestor);
    Each := Each.ClassParent;
  end;
end;
