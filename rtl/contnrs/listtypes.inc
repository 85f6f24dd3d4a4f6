{ Lists of objects, components and classes; stacks and queues. }

type
  TObjectListCallback = procedure(Data: TObject; Arg: Pointer) of object;
  TObjectListStaticCallback = procedure(Data: TObject; Arg: Pointer);

  TFPObjectList = class
  private
    FList: TFPList;
    FOwnsObjects: Boolean;
    function GetCount: Integer; inline;
    procedure SetCount(Value: Integer);
  protected
    function GetItem(Index: Integer): TObject; inline;
    procedure SetItem(Index: Integer; Item: TObject);
    function GetCapacity: Integer;
    procedure SetCapacity(Value: Integer);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    procedure Clear;
    function Add(Item: TObject): Integer;
    procedure Insert(Index: Integer; Item: TObject);
    procedure Delete(Index: Integer);
    function Remove(Item: TObject): Integer;
    function Extract(Item: TObject): TObject;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(CurIndex, NewIndex: Integer);
    function Expand: TFPObjectList;
    function IndexOf(Item: TObject): Integer;
    function FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
    function First: TObject;
    function Last: TObject;
    procedure Assign(Source: TFPObjectList);
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    procedure ForEachCall(Proc: TObjectListCallback; Arg: Pointer);
    procedure ForEachCall(Proc: TObjectListStaticCallback; Arg: Pointer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property List: TFPList read FList;
  end;

  TObjectList = class(TList)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; StartAt: Integer = 0): Integer;
    function Add(Item: TObject): Integer;
    procedure Insert(Index: Integer; Item: TObject);
    function Extract(Item: TObject): TObject;
    function Remove(Item: TObject): Integer;
    function IndexOf(Item: TObject): Integer;
    function First: TObject;
    function Last: TObject;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { A component that is freed leaves the list. }
  TComponentList = class(TObjectList)
  private
    FWatcher: TComponent;
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
    procedure HandleFreeNotify(Sender: TObject; Item: TComponent);
    function GetItems(Index: Integer): TComponent;
    procedure SetItems(Index: Integer; Item: TComponent);
  public
    destructor Destroy; override;
    function Add(Item: TComponent): Integer;
    procedure Insert(Index: Integer; Item: TComponent);
    function Extract(Item: TComponent): TComponent;
    function Remove(Item: TComponent): Integer;
    function IndexOf(Item: TComponent): Integer;
    function First: TComponent;
    function Last: TComponent;
    property Items[Index: Integer]: TComponent read GetItems write SetItems; default;
  end;

  TClassList = class(TList)
  protected
    function GetItems(Index: Integer): TClass;
    procedure SetItems(Index: Integer; Item: TClass);
  public
    function Add(Item: TClass): Integer;
    procedure Insert(Index: Integer; Item: TClass);
    function Extract(Item: TClass): TClass;
    function Remove(Item: TClass): Integer;
    function IndexOf(Item: TClass): Integer;
    function First: TClass;
    function Last: TClass;
    property Items[Index: Integer]: TClass read GetItems write SetItems; default;
  end;

  { Items leave from the end of the list. }
  TOrderedList = class
  private
    FList: TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    function PopItem: Pointer; virtual;
    function PeekItem: Pointer; virtual;
    property List: TList read FList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: Integer;
    function AtLeast(ACount: Integer): Boolean;
    function Push(Item: Pointer): Pointer;
    function Pop: Pointer;
    function Peek: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

  TObjectQueue = class(TQueue)
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;
