{ Interfaces: finding them in an object, counting references to them, and closures, which are interfaces too. }

procedure rtInterfaceRetain(P: Pointer); inline;
begin
  if P <> nil then
    IUnknown(P)._AddRef;
end;

procedure rtInterfaceRelease(P: Pointer); inline;
begin
  if P <> nil then
    IUnknown(P)._Release;
end;

function TInterfaceEntry.GetIID: PGuid;
begin
  if IIDRef = nil then
    Exit(nil);
  Result := IIDRef^;
end;

function TInterfaceEntry.GetIIDStr: PShortString;
begin
  if IIDStrRef = nil then
    Exit(nil);
  Result := IIDStrRef^;
end;

function SameGuid(A, B: PGuid): Boolean;
begin
  Result := (A <> nil) and (CommonBytes(PByte(A), PByte(B), SizeOf(TGuid)) = SizeOf(TGuid));
end;

{ These two look for an interface by its IID or, if that is nil, by its name. }
function FindInterfaceEntry(Vmt: PVmt; IID: PGuid; Name: PShortString): PInterfaceEntry;
var
  I: SizeInt;
begin
  while Vmt <> nil do
  begin
    if Vmt^.vIntfTable <> nil then
      for I := 0 to SizeInt(Vmt^.vIntfTable^.EntryCount) - 1 do
      begin
        Result := @Vmt^.vIntfTable^.Entries[I];
        if (IID <> nil) and SameGuid(Result^.IID, IID) or
          (IID = nil) and (Result^.IIDStr <> nil) and (Result^.IIDStr^ = Name^) then
          Exit;
      end;
    Vmt := Vmt^.vParent;
  end;
  Result := nil;
end;

{ The caller owns the result if Counted, which it is unless the interface is a CORBA one. }
function FindInterface(Obj: Pointer; IID: PGuid; Name: PShortString; out Counted: Boolean): Pointer;
type
  TGetter = function(Obj: Pointer): Pointer;
var
  Entry: PInterfaceEntry;
begin
  Counted := False;
  if Obj = nil then
    Exit(nil);
  if SameGuid(IID, @IObjectInstance) then
    Exit(Obj);
  Entry := FindInterfaceEntry(PPVmt(Obj)^, IID, Name);
  if Entry = nil then
    Exit(nil);
  case Entry^.IType of
    etStandard: Result := Obj + Entry^.IOffset;
    etFieldValue, etFieldValueClass: Result := PPointer(Obj + Entry^.IOffset)^;
    etStaticMethodResult, etStaticMethodClass: Result := TGetter(Entry^.IOffsetAsCodePtr)(Obj);
  else
    Result := TGetter(PCodePointer(PPointer(Obj)^ + Entry^.IOffset)^)(Obj);
  end;
  if Entry^.IType >= etVirtualMethodClass then
    Exit(FindInterface(Result, IID, Name, Counted));
  Counted := Entry^.IID <> nil;
  if Counted and (Entry^.IType in [etStandard, etFieldValue]) then
    rtInterfaceRetain(Result);
end;

function TObject.GetInterface(const IID: TGuid; out Obj): Boolean;
var
  Counted: Boolean;
begin
  Pointer(Obj) := FindInterface(Self, @IID, nil, Counted);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
var
  Entry: PInterfaceEntry;
  Counted: Boolean;
begin
  { An object that nothing refers to yet must not be counted up and down again. }
  Entry := GetInterfaceEntry(IID);
  if (Entry <> nil) and (Entry^.IType = etStandard) then
    Pointer(Obj) := Pointer(Self) + Entry^.IOffset
  else
  begin
    Pointer(Obj) := FindInterface(Self, @IID, nil, Counted);
    if Counted then
      rtInterfaceRelease(Pointer(Obj));
  end;
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterfaceByStr(const IIDStr: ShortString; out Obj): Boolean;
var
  Counted: Boolean;
begin
  Pointer(Obj) := FindInterface(Self, nil, @IIDStr, Counted);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterface(const IIDStr: ShortString; out Obj): Boolean;
begin
  Result := GetInterfaceByStr(IIDStr, Obj);
end;

class function TObject.GetInterfaceEntry(const IID: TGuid): PInterfaceEntry;
begin
  Result := FindInterfaceEntry(PVmt(Self), @IID, nil);
end;

class function TObject.GetInterfaceEntryByStr(const IIDStr: ShortString): PInterfaceEntry;
begin
  Result := FindInterfaceEntry(PVmt(Self), nil, @IIDStr);
end;

class function TObject.GetInterfaceTable: PInterfaceTable;
begin
  Result := PVmt(Self)^.vIntfTable;
end;

{ An object that is an IUnknown has its QueryInterface asked first, which may know more than its table does. }
function rtObjectAsInterface(Obj: TObject; const IID: TGuid): IUnknown;
var
  Unknown: Pointer;
begin
  Result := nil;
  if Obj = nil then
    Exit;
  if Obj.GetInterfaceWeak(IUnknown, Unknown) and (IUnknown(Unknown).QueryInterface(IID, Result) = S_OK) then
    Exit;
  if not Obj.GetInterface(IID, Result) then
    RuntimeErrorAt(ErrorInvalidCast, ReturnAddress, FrameAddress);
end;

function rtInterfaceAsInterface(const I: IUnknown; const IID: TGuid): IUnknown;
begin
  Result := nil;
  if (I <> nil) and (I.QueryInterface(IID, Result) <> S_OK) then
    RuntimeErrorAt(ErrorInvalidCast, ReturnAddress, FrameAddress);
end;

function rtObjectIsInterface(Obj: TObject; const IID: TGuid): Boolean;
var
  Found: Pointer;
begin
  Result := (Obj <> nil) and Obj.GetInterfaceWeak(IID, Found);
end;

function rtInterfaceIsInterface(const I: IUnknown; const IID: TGuid): Boolean;
var
  Found: IUnknown;
begin
  Result := (I <> nil) and (I.QueryInterface(IID, Found) = S_OK);
end;

function rtObjectToCorba(Obj: TObject; const Name: ShortString): Pointer;
var
  Counted: Boolean;
begin
  Result := FindInterface(Obj, nil, @Name, Counted);
end;

function rtInterfaceToObject(I: Pointer): TObject;
begin
  if (I = nil) or (IUnknown(I).QueryInterface(IObjectInstance, Result) <> S_OK) then
    Result := nil;
end;

function QueryOutcome(Found: Boolean): LongInt; inline;
begin
  if Found then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function ChangeCount(var Count: LongInt; Amount: LongInt): LongInt; inline;
begin
  if IsMultiThread then
    Exit(InterlockedExchangeAdd(Count, Amount) + Amount);
  Inc(Count, Amount);
  Result := Count;
end;

function TInterfacedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := QueryOutcome(GetInterface(IID, Obj));
end;

function TInterfacedObject._AddRef: LongInt; cdecl;
begin
  Result := ChangeCount(FRefCount, 1);
end;

{ The destructor may take references of its own, and must not run again when it drops them. }
function TInterfacedObject._Release: LongInt; cdecl;
begin
  Result := ChangeCount(FRefCount, -1);
  if (Result = 0) and (ChangeCount(FDestroyCount, 1) = 1) then
    Destroy;
end;

{ The constructor holds a reference, so that it may hand itself out. }
class function TInterfacedObject.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  TInterfacedObject(Result).FRefCount := 1;
end;

procedure TInterfacedObject.AfterConstruction;
begin
  ChangeCount(FRefCount, -1);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    RuntimeError(ErrorInvalidPointer);
end;

destructor TInterfacedObject.Destroy;
begin
  FRefCount := 0;
  FDestroyCount := 0;
end;

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := IUnknown(FController).QueryInterface(IID, Obj);
end;

function TAggregatedObject._AddRef: LongInt; cdecl;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: LongInt; cdecl;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := QueryOutcome(GetInterface(IID, Obj));
end;

{ Closures }

type
  PCapturedFrame = ^TCapturedFrame;
  TCapturedFrame = record
    Count: SizeInt;
    Finalize: TValueOperation;
  end;

  { A closure carries its own method table. }
  PClosure = ^TClosure;
  TClosure = record
    Table: PCodePointer;
    Frame: PCapturedFrame;
    Count: LongInt;
    QueryInterface, AddRef, Release, Invoke: CodePointer;
  end;

function rtNewFrame(Size: SizeInt; Finalize: CodePointer): Pointer;
begin
  Result := Required(AllocMem(Size));
  PCapturedFrame(Result)^.Count := 1;
  PCapturedFrame(Result)^.Finalize := TValueOperation(Finalize);
end;

procedure rtFrameRetain(P: Pointer);
begin
  if P <> nil then
    AddReference(PCapturedFrame(P)^.Count);
end;

procedure rtFrameRelease(P: Pointer);
begin
  if (P = nil) or not DropReference(PCapturedFrame(P)^.Count) then
    Exit;
  ApplyToItems(PCapturedFrame(P)^.Finalize, P, 0, 1);
  rtFree(P);
end;

function RetainClosure(Closure: PClosure): LongInt; cdecl;
begin
  Result := ChangeCount(Closure^.Count, 1);
end;

function ReleaseClosure(Closure: PClosure): LongInt; cdecl;
begin
  Result := ChangeCount(Closure^.Count, -1);
  if Result > 0 then
    Exit;
  rtFrameRelease(Closure^.Frame);
  rtFree(Closure);
end;

function QueryClosure(Closure: PClosure; IID: PGuid; out Found: Pointer): LongInt; cdecl;
const
  UnknownIID: TGuid = IUnknown;
begin
  Found := nil;
  if SameGuid(IID, @UnknownIID) then
    Found := Closure;
  rtInterfaceRetain(Found);
  Result := QueryOutcome(Found <> nil);
end;

function rtNewClosure(Invoke: CodePointer; Frame: Pointer): Pointer;
var
  Closure: PClosure;
begin
  Closure := Required(rtAllocate(SizeOf(TClosure)));
  Closure^.Table := @Closure^.QueryInterface;
  Closure^.Frame := Frame;
  Closure^.Count := 1;
  Closure^.QueryInterface := @QueryClosure;
  Closure^.AddRef := @RetainClosure;
  Closure^.Release := @ReleaseClosure;
  Closure^.Invoke := Invoke;
  rtFrameRetain(Frame);
  Result := Closure;
end;
