{ Lists of pointers, interfaces and bits. }

  TFPObservedOperation = (ooChange, ooFree, ooAddItem, ooDeleteItem, ooCustom);

  {$interfaces corba}
  IFPObserved = interface
    [SGUIDObserved]
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
  end;

  IFPObserver = interface
    [SGUIDObserver]
    procedure FPOObservedChanged(ASender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  {$interfaces com}

  PPointerList = ^TPointerList;
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);
  TFPList = class;

  TFPListEnumerator = class
  private
    FList: TFPList;
    FPosition: Integer;
  public
    constructor Create(AList: TFPList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TFPList = class
  private
    FList: PPointerList;
    FCount, FCapacity: Integer;
    FHeadroom: Integer;  { free slots before the first item }
    procedure MakeHeadroom(Slots: Integer);
  protected
    procedure RaiseIndexError(Index: Integer);
    procedure CheckIndex(Index: Integer); inline;
    function Get(Index: Integer): Pointer; inline;
    procedure Put(Index: Integer; Item: Pointer); inline;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
  public
    type TDirection = (FromBeginning, FromEnd);
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: PtrInt);
    function Expand: TFPList;
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TFPList);
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    procedure Delete(Index: Integer);
    procedure Clear;
    procedure Exchange(Index1, Index2: Integer);
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TFPListEnumerator;
    function IndexOf(Item: Pointer): Integer;
    function IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    procedure Pack;
    procedure Assign(ListA: TFPList; Op: TListAssignOp = laCopy; ListB: TFPList = nil);
    procedure Sort(Compare: TListSortCompare);
    procedure ForEachCall(Proc: TListCallback; Arg: Pointer);
    procedure ForEachCall(Proc: TListStaticCallback; Arg: Pointer);
    property Capacity: Integer read FCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PPointerList read FList;
  end;

  TList = class;

  TListEnumerator = class(TFPListEnumerator)
    constructor Create(AList: TList);
  end;

  { A list that tells its descendants and observers what comes and goes. }
  TList = class(TObject, IFPObserved)
  private
    FList, FObservers: TFPList;
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); virtual;
    procedure Grow; virtual;
    function GetList: PPointerList;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCount(NewCount: Integer);
    function Get(Index: Integer): Pointer; inline;
    function GetCount: Integer; inline;
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: PtrInt); virtual;
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
    procedure Clear; virtual;
    procedure Insert(Index: Integer; Item: Pointer);
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TList);
    procedure Delete(Index: Integer);
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    function Expand: TList;
    procedure Assign(ListA: TList; Op: TListAssignOp = laCopy; ListB: TList = nil);
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    function IndexOf(Item: Pointer): Integer;
    procedure Move(CurIndex, NewIndex: Integer);
    procedure Sort(Compare: TListSortCompare);
    procedure Exchange(Index1, Index2: Integer);
    procedure Pack;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PPointerList read GetList;
  end;

  TThreadList = class
  private
    FList: TList;
    FDuplicates: TDuplicates;
    FLock: TRTLCriticalSection;
  public
    constructor Create;
    destructor Destroy; override;
    function LockList: TList;
    procedure UnlockList;
    procedure Add(Item: Pointer);
    procedure Remove(Item: Pointer);
    procedure Clear;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  IInterfaceList = interface
    ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(Index: Integer): IUnknown;
    function GetCapacity: Integer;
    function GetCount: Integer;
    procedure Put(Index: Integer; Item: IUnknown);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function IndexOf(const Item: IUnknown): Integer;
    function Add(Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    function Last: IUnknown;
    function Remove(Item: IUnknown): Integer;
    procedure Lock;
    procedure Unlock;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TInterfaceList = class;

  TInterfaceListEnumerator = class(TFPListEnumerator)
    constructor Create(AList: TInterfaceList);
    function GetCurrent: IUnknown;
    property Current: IUnknown read GetCurrent;
  end;

  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private
    FList: TFPList;
    FLock: TRTLCriticalSection;
  protected
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    procedure SetCount(NewCount: Integer);
    function GetCount: Integer;
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    procedure Lock;
    procedure Unlock;
    procedure Clear;
    procedure Insert(Index: Integer; Item: IUnknown);
    function Add(Item: IUnknown): Integer;
    procedure Delete(Index: Integer);
    function Remove(Item: IUnknown): Integer;
    function IndexOf(const Item: IUnknown): Integer;
    function First: IUnknown;
    function Last: IUnknown;
    function GetEnumerator: TInterfaceListEnumerator;
    function Expand: TInterfaceList;
    procedure Exchange(Index1, Index2: Integer);
    procedure Pack;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TBits = class
  private
    FBytes: TBytes;
    FSize, FFoundAt: LongInt;
    FSought: Boolean;
    procedure CheckIndex(Bit, Limit: LongInt);
    procedure SetSize(Value: LongInt);
    procedure SetBit(Bit: LongInt; Value: Boolean);
    function Seek(Step: Integer): LongInt;
    function ByteAt(Index: Integer): Byte;
  protected
    procedure CheckBitIndex(Bit: LongInt; CurrentSize: Boolean);
  public
    constructor Create(ASize: LongInt = 0); virtual;
    function GetFSize: LongInt;
    function Get(Bit: LongInt): Boolean;
    procedure Grow(Count: LongInt);
    procedure SetOn(Bit: LongInt);
    procedure Clear(Bit: LongInt);
    procedure ClearAll;
    procedure CopyBits(Other: TBits);
    procedure AndBits(Other: TBits);
    procedure OrBits(Other: TBits);
    procedure XorBits(Other: TBits);
    procedure NotBits(Other: TBits);
    function Equals(Other: TBits): Boolean; overload;
    function Equals(Obj: TObject): Boolean; overload; override;
    procedure SetIndex(Index: LongInt);
    function FindFirstBit(State: Boolean): LongInt;
    function FindNextBit: LongInt;
    function FindPrevBit: LongInt;
    function OpenBit: LongInt;
    property Bits[Bit: LongInt]: Boolean read Get write SetBit; default;
    property Size: LongInt read FSize write SetSize;
  end;
