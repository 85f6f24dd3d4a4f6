{ TObject, and the tables of published methods, fields and message handlers. }

type
  TMessageHandler = procedure(Obj: TObject; var Message);

  TMessageTable = record
    Count: LongInt;
    Entries: array[0..0] of record
      Number: LongWord;
      Handler: TMessageHandler;
    end;
  end;

  PPublishedMethod = ^TPublishedMethod;
  TPublishedMethod = record
    Name: PShortString;
    Address: CodePointer;
  end;

  PPublishedField = ^TPublishedField;
  TPublishedField = packed record
    Offset: SizeUInt;
    ClassIndex: Word;
    Name: ShortString;
  end;

function VmtOf(Obj: TObject): PVmt; inline;
begin
  Result := PPVmt(Obj)^;
end;

function TVmt.GetvParent: PVmt;
begin
  if vParentRef = nil then
    Exit(nil);
  Result := vParentRef^;
end;

function Descends(Vmt, Ancestor: PVmt): Boolean; inline;
begin
  while (Vmt <> Ancestor) and (Vmt^.vParentRef <> nil) do
    Vmt := Vmt^.vParentRef^;
  Result := Vmt = Ancestor;
end;

function rtIs(Obj: TObject; Cls: TClass): Boolean;
begin
  Result := (Obj <> nil) and Descends(VmtOf(Obj), PVmt(Cls));
end;

function rtAs(Obj: TObject; Cls: TClass): TObject;
begin
  if (Obj <> nil) and not Descends(VmtOf(Obj), PVmt(Cls)) then
    RuntimeErrorAt(ErrorInvalidCast, ReturnAddress, FrameAddress);
  Result := Obj;
end;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

{ Gives each interface of the class and of its ancestors its method table. }
procedure SetInterfaceTables(Instance: Pointer; Vmt: PVmt);
var
  I: SizeInt;
begin
  repeat
    if Vmt^.vIntfTable <> nil then
      for I := 0 to SizeInt(Vmt^.vIntfTable^.EntryCount) - 1 do
        with Vmt^.vIntfTable^.Entries[I] do
          if (IType = etStandard) and (PPointer(Instance + IOffset)^ = nil) then
            PPointer(Instance + IOffset)^ := VTable;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
end;

class function TObject.InitInstance(Instance: Pointer): TObject;
var
  Lifetime: PLifetime;
begin
  rtClear(Instance, PVmt(Self)^.vInstanceSize);
  PPVmt(Instance)^ := PVmt(Self);
  SetInterfaceTables(Instance, PVmt(Self));
  Lifetime := PVmt(Self)^.vInitTable;
  if (Lifetime <> nil) and Assigned(Lifetime^.Initialize) then
    Lifetime^.Initialize(Instance);
  Result := TObject(Instance);
end;

class function TObject.NewInstance: TObject;
begin
  Result := InitInstance(Required(rtAllocate(PVmt(Self)^.vInstanceSize)));
end;

procedure TObject.CleanupInstance;
var
  Lifetime: PLifetime;
begin
  Lifetime := VmtOf(Self)^.vInitTable;
  if Lifetime <> nil then
    Lifetime^.Finalize(Pointer(Self));
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  rtFree(Pointer(Self));
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

function TObject.SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
begin
  Result := E_UNEXPECTED;
end;

function TObject.Equals(Obj: TObject): Boolean;
begin
  Result := Obj = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := PtrInt(Self);
end;

function TObject.ToString: AnsiString;
begin
  Result := ClassName;
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassInfo: Pointer;
begin
  Result := PVmt(Self)^.vTypeInfo;
end;

class function TObject.ClassName: ShortString;
begin
  Result := PVmt(Self)^.vClassName^;
end;

class function TObject.ClassNameIs(const Name: ShortString): Boolean;
begin
  Result := ShortCompareText(PVmt(Self)^.vClassName^, Name) = 0;
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(PVmt(Self)^.vParent);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := PVmt(Self)^.vInstanceSize;
end;

class function TObject.InheritsFrom(AClass: TClass): Boolean;
begin
  Result := (Self <> nil) and Descends(PVmt(Self), PVmt(AClass));
end;

{ In the type data of a class it follows the class, its parent's type and the number of properties. }
class function TObject.UnitName: AnsiString;
begin
  if ClassInfo = nil then
    Exit('');
  Result := PShortString(TypeData(ClassInfo) + 2 * WordSize + SizeOf(SmallInt))^;
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitName;
  if Result <> '' then
    Result := Result + '.';
  Result := Result + ClassName;
end;

{ Looks for a method by its name or, if that is nil, by its address. A table is a LongWord count and the methods. }
function FindPublishedMethod(Vmt: PVmt; Name: PShortString; Address: CodePointer): PPublishedMethod;
var
  I: LongWord;
begin
  while Vmt <> nil do
  begin
    if Vmt^.vMethodTable <> nil then
    begin
      Result := Vmt^.vMethodTable + SizeOf(LongWord);
      for I := 1 to PLongWord(Vmt^.vMethodTable)^ do
      begin
        if (Name = nil) and (Result^.Address = Address) or
          (Name <> nil) and (ShortCompareText(Result^.Name^, Name^) = 0) then
          Exit;
        Inc(Result);
      end;
    end;
    Vmt := Vmt^.vParent;
  end;
  Result := nil;
end;

class function TObject.MethodAddress(const Name: ShortString): CodePointer;
var
  Method: PPublishedMethod;
begin
  Method := FindPublishedMethod(PVmt(Self), @Name, nil);
  if Method = nil then
    Exit(nil);
  Result := Method^.Address;
end;

class function TObject.MethodName(Address: CodePointer): ShortString;
var
  Method: PPublishedMethod;
begin
  Method := FindPublishedMethod(PVmt(Self), nil, Address);
  if Method = nil then
    Exit('');
  Result := Method^.Name^;
end;

{ A table is a Word count, a pointer to the fields' classes, and the fields. }
function TObject.FieldAddress(const Name: ShortString): Pointer;
var
  Vmt: PVmt;
  Field: PPublishedField;
  I: LongInt;
begin
  Vmt := VmtOf(Self);
  while Vmt <> nil do
  begin
    if Vmt^.vFieldTable <> nil then
    begin
      Field := Vmt^.vFieldTable + SizeOf(Word) + WordSize;
      for I := 1 to PWord(Vmt^.vFieldTable)^ do
      begin
        if ShortCompareText(Field^.Name, Name) = 0 then
          Exit(Pointer(Self) + Field^.Offset);
        Field := AfterName(@Field^.Name);
      end;
    end;
    Vmt := Vmt^.vParent;
  end;
  Result := nil;
end;

class function TObject.StringMessageTable: PStringMessageTable;
begin
  Result := PVmt(Self)^.vMsgStrPtr;
end;

procedure TObject.DefaultHandler(var Message);
begin
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
end;

procedure TObject.Dispatch(var Message);
var
  Vmt: PVmt;
  Table: ^TMessageTable;
  I: LongInt;
begin
  Vmt := VmtOf(Self);
  repeat
    Table := Vmt^.vDynamicTable;
    if Table <> nil then
      for I := 0 to Table^.Count - 1 do
        if Table^.Entries[I].Number = LongWord(Message) then
        begin
          Table^.Entries[I].Handler(Self, Message);
          Exit;
        end;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  DefaultHandler(Message);
end;

procedure TObject.DispatchStr(var Message);
var
  Vmt: PVmt;
  I: LongInt;
begin
  Vmt := VmtOf(Self);
  repeat
    if Vmt^.vMsgStrPtr <> nil then
      for I := 0 to Vmt^.vMsgStrPtr^.Count - 1 do
        with Vmt^.vMsgStrPtr^.MsgStrTable[I] do
          if Name^ = PShortString(@Message)^ then
          begin
            TMessageHandler(Method)(Self, Message);
            Exit;
          end;
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  DefaultHandlerStr(Message);
end;
