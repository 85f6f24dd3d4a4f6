{ Classes, interfaces and their tables, in FPC's layouts. }

const
  vmtInstanceSize = 0;
  vmtParent = 2 * SizeOf(Pointer);
  vmtClassName = 3 * SizeOf(Pointer);
  vmtDynamicTable = 4 * SizeOf(Pointer);
  vmtMethodTable = 5 * SizeOf(Pointer);
  vmtFieldTable = 6 * SizeOf(Pointer);
  vmtTypeInfo = 7 * SizeOf(Pointer);
  vmtInitTable = 8 * SizeOf(Pointer);
  vmtAutoTable = 9 * SizeOf(Pointer);
  vmtIntfTable = 10 * SizeOf(Pointer);
  vmtMsgStrPtr = 11 * SizeOf(Pointer);
  vmtMethodStart = 12 * SizeOf(Pointer);
  vmtDestroy = vmtMethodStart;
  vmtNewInstance = 13 * SizeOf(Pointer);
  vmtFreeInstance = 14 * SizeOf(Pointer);
  vmtSafeCallException = 15 * SizeOf(Pointer);
  vmtDefaultHandler = 16 * SizeOf(Pointer);
  vmtAfterConstruction = 17 * SizeOf(Pointer);
  vmtBeforeDestruction = 18 * SizeOf(Pointer);
  vmtDefaultHandlerStr = 19 * SizeOf(Pointer);
  vmtDispatch = 20 * SizeOf(Pointer);
  vmtDispatchStr = 21 * SizeOf(Pointer);
  vmtEquals = 22 * SizeOf(Pointer);
  vmtGetHashCode = 23 * SizeOf(Pointer);
  vmtToString = 24 * SizeOf(Pointer);

  S_OK = 0;
  S_FALSE = 1;
  E_NOTIMPL = HResult($80004001);
  E_NOINTERFACE = HResult($80004002);
  E_UNEXPECTED = HResult($8000FFFF);

type
  PGuid = ^TGuid;
  TGuid = packed record
    case Byte of
      1: (Data1: LongWord; Data2, Data3: Word; Data4: array[0..7] of Byte);
      2: (D1: LongWord; D2, D3: Word; D4: array[0..7] of Byte);
      3: (time_low: LongWord; time_mid, time_hi_and_version: Word;
          clock_seq_hi_and_reserved, clock_seq_low: Byte; node: array[0..5] of Byte);
  end;

  PMethod = ^TMethod;
  TMethod = record
    Code: CodePointer;
    Data: Pointer;
  end;

  PMsgStrTable = ^TMsgStrTable;
  TMsgStrTable = record
    Name: PShortString;
    Method: CodePointer;
  end;

  PStringMessageTable = ^TStringMessageTable;
  TStringMessageTable = record
    Count: LongInt;
    MsgStrTable: array[0..0] of TMsgStrTable;
  end;

  TInterfaceEntryType = (etStandard, etVirtualMethodResult, etStaticMethodResult, etFieldValue,
    etVirtualMethodClass, etStaticMethodClass, etFieldValueClass);

  PInterfaceEntry = ^TInterfaceEntry;
  TInterfaceEntry = record
  private
    function GetIID: PGuid;
    function GetIIDStr: PShortString;
  public
    property IID: PGuid read GetIID;
    property IIDStr: PShortString read GetIIDStr;
  public
    IIDRef: ^PGuid;
    VTable: Pointer;
    case Byte of
      1: (IOffset: SizeUInt);
      2: (IOffsetAsCodePtr: CodePointer; IIDStrRef: ^PShortString; IType: TInterfaceEntryType);
  end;

  PInterfaceTable = ^TInterfaceTable;
  TInterfaceTable = record
    EntryCount: SizeUInt;
    Entries: array[0..0] of TInterfaceEntry;
  end;

  PVmt = ^TVmt;
  PPVmt = ^PVmt;
  TVmt = record
    vInstanceSize, vInstanceSize2: SizeInt;
    vParentRef: PPVmt;
    vClassName: PShortString;
    vDynamicTable, vMethodTable, vFieldTable, vTypeInfo, vInitTable, vAutoTable: Pointer;
    vIntfTable: PInterfaceTable;
    vMsgStrPtr: PStringMessageTable;
    vDestroy, vNewInstance, vFreeInstance, vSafeCallException, vDefaultHandler, vAfterConstruction,
    vBeforeDestruction, vDefaultHandlerStr, vDispatch, vDispatchStr, vEquals, vGetHashCode, vToString: CodePointer;
  private
    function GetvParent: PVmt;
  public
    property vParent: PVmt read GetvParent;
  end;

  TObject = class;
  TClass = class of TObject;
  PClass = ^TClass;

  { The virtual methods stand in the order of TVmt. }
  TObject = class
  public
    constructor Create;
    destructor Destroy; virtual;
    class function NewInstance: TObject; virtual;
    procedure FreeInstance; virtual;
    function SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult; virtual;
    procedure DefaultHandler(var Message); virtual;
    procedure AfterConstruction; virtual;
    procedure BeforeDestruction; virtual;
    procedure DefaultHandlerStr(var Message); virtual;
    procedure Dispatch(var Message); virtual;
    procedure DispatchStr(var Message); virtual;
    function Equals(Obj: TObject): Boolean; virtual;
    function GetHashCode: PtrInt; virtual;
    function ToString: AnsiString; virtual;

    procedure Free;
    class function InitInstance(Instance: Pointer): TObject;
    procedure CleanupInstance;
    class function ClassType: TClass;
    class function ClassInfo: Pointer;
    class function ClassName: ShortString;
    class function ClassNameIs(const Name: ShortString): Boolean;
    class function ClassParent: TClass;
    class function InstanceSize: SizeInt;
    class function InheritsFrom(AClass: TClass): Boolean;
    class function UnitName: AnsiString;
    class function QualifiedClassName: AnsiString;
    class function StringMessageTable: PStringMessageTable;
    class function MethodAddress(const Name: ShortString): CodePointer;
    class function MethodName(Address: CodePointer): ShortString;
    function FieldAddress(const Name: ShortString): Pointer;
    function GetInterface(const IID: TGuid; out Obj): Boolean;
    function GetInterface(const IIDStr: ShortString; out Obj): Boolean;
    function GetInterfaceByStr(const IIDStr: ShortString; out Obj): Boolean;
    function GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
    class function GetInterfaceEntry(const IID: TGuid): PInterfaceEntry;
    class function GetInterfaceEntryByStr(const IIDStr: ShortString): PInterfaceEntry;
    class function GetInterfaceTable: PInterfaceTable;
  end;

  IUnknown = interface
    ['{00000000-0000-0000-C000-000000000046}']
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  end;
  IInterface = IUnknown;

{$M+}
  IInvokable = interface(IUnknown)
  end;
{$M-}

  IEnumerator = interface(IUnknown)
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject read GetCurrent;
  end;

  IEnumerable = interface(IUnknown)
    function GetEnumerator: IEnumerator;
  end;

  IDispatch = interface(IUnknown)
    ['{00020400-0000-0000-C000-000000000046}']
    function GetTypeInfoCount(out Count: LongInt): HResult; stdcall;
    function GetTypeInfo(Index, LocaleID: LongInt; out TypeInfo): HResult; stdcall;
    function GetIDsOfNames(const IID: TGuid; Names: Pointer; NameCount, LocaleID: LongInt;
      DispIDs: Pointer): HResult; stdcall;
    function Invoke(DispID: LongInt; const IID: TGuid; LocaleID: LongInt; Flags: Word; var Params;
      VarResult, ExcepInfo, ArgErr: Pointer): HResult; stdcall;
  end;

  PUnknown = ^IUnknown;
  PPUnknown = ^PUnknown;
  PInterface = PUnknown;
  PDispatch = ^IDispatch;
  PPDispatch = ^PDispatch;

  TInterfacedObject = class(TObject, IUnknown)
  protected
    FRefCount: LongInt;
    FDestroyCount: LongInt;
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    class function NewInstance: TObject; override;
    property RefCount: LongInt read FRefCount;
  end;
  TInterfacedClass = class of TInterfacedObject;

  TAggregatedObject = class(TObject)
  private
    FController: Pointer;
    function GetController: IUnknown;
  protected
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    constructor Create(const AController: IUnknown);
    property Controller: IUnknown read GetController;
  end;

  TContainedObject = class(TAggregatedObject, IUnknown)
  protected
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; virtual; cdecl;
  end;

  TExceptProc = procedure(Obj: TObject; Addr: CodePointer; FrameCount: LongInt; Frames: PCodePointer);

  PExceptObject = ^TExceptObject;
  TExceptObject = record
    FObject: TObject;
    Addr: CodePointer;
    Next: PExceptObject;
    RefCount: LongInt;
    FrameCount: LongInt;
    Frames: PCodePointer;
  end;

const
  { An object answers a query for this interface with itself. }
  IObjectInstance: TGuid = (Data1: $D91C9AF4; Data2: $3C93; Data3: $420F;
    Data4: ($A3, $03, $BF, $5B, $A8, $2B, $FD, $23));
