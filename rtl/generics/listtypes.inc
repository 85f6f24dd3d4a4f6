{ The containers that keep their items in one array. }

type
  TBinarySearchResult = record
    FoundIndex, CandidateIndex, CompareResult: SizeInt;
  end;

  TArrayHelper<T> = class
  protected
    class procedure QuickSort(var Values: array of T; First, Last: SizeInt; const Comparer: IComparer<T>); virtual;
  public
    class procedure Sort(var Values: array of T); overload;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>); overload;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt); overload;
    class function BinarySearch(constref Values: array of T; constref Item: T; out Found: TBinarySearchResult;
      const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload;
    class function BinarySearch(constref Values: array of T; constref Item: T; out Found: TBinarySearchResult;
      const Comparer: IComparer<T> = nil): Boolean; overload;
    class function BinarySearch(constref Values: array of T; constref Item: T; out FoundIndex: SizeInt;
      const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload;
    class function BinarySearch(constref Values: array of T; constref Item: T; out FoundIndex: SizeInt;
      const Comparer: IComparer<T> = nil): Boolean; overload;
  end;

  { The items are FItems[FFirst..FLength - 1], and only a queue moves FFirst. The other places are empty. }
  TCustomList<T> = class abstract(TEnumerableWithPointers<T>)
  public type
    TEnumerator = class(TCursor<T>)
    private
      FList: TCustomList<T>;
      FNext: SizeInt;
    protected
      function DoMoveNext: Boolean; override;
    public
      constructor Create(List: TCustomList<T>);
      function MoveNext: Boolean; inline;
    end;
  private
    FFirst: SizeInt;
    FOnNotify: TCollectionNotifyEvent<T>;
    function GetCapacity: SizeInt;
    procedure Reserve(Extra: SizeInt);
    procedure Append(constref Value: T); inline;
    procedure AppendGrowing(Value: T);
  protected
    FLength: SizeInt;
    FItems: array of T;
    function DoGetEnumerator: TEnumerator<T>; override;
    procedure Notify(constref Value: T; Action: TCollectionNotification); virtual;
    function DoRemove(Index: SizeInt; Action: TCollectionNotification): T; virtual;
    procedure SetCapacity(Value: SizeInt); virtual;
    function GetCount: SizeInt; inline;
  public
    function GetEnumerator: TEnumerator; reintroduce;
    function ToArray: TArray<T>; override;
    procedure TrimExcess; virtual;
    property Count: SizeInt read GetCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  TList<T> = class(TCustomList<T>)
  private
    FComparer: IComparer<T>;
    function GetItem(Index: SizeInt): T; inline;
    procedure SetItem(Index: SizeInt; const Value: T);
    procedure OpenGap(Index, Size: SizeInt);
  protected
    procedure SetCapacity(Value: SizeInt); override;
    procedure SetCount(Value: SizeInt);
    procedure InitializeList; virtual;
    procedure InternalInsert(Index: SizeInt; Value: T);
  public
    constructor Create; overload;
    constructor Create(const Comparer: IComparer<T>); overload;
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Add(constref Value: T): SizeInt; virtual;
    procedure AddRange(constref Values: array of T); overload; virtual;
    procedure AddRange(const Values: IEnumerable<T>); overload;
    procedure AddRange(Values: TEnumerable<T>); overload;
    procedure Insert(Index: SizeInt; constref Value: T); virtual;
    procedure InsertRange(Index: SizeInt; constref Values: array of T); overload; virtual;
    procedure InsertRange(Index: SizeInt; const Values: IEnumerable<T>); overload;
    procedure InsertRange(Index: SizeInt; const Values: TEnumerable<T>); overload;
    function Remove(constref Value: T): SizeInt;
    procedure Delete(Index: SizeInt);
    procedure DeleteRange(Index, ACount: SizeInt);
    function ExtractIndex(const Index: SizeInt): T;
    function Extract(constref Value: T): T;
    procedure Exchange(Index1, Index2: SizeInt); virtual;
    procedure Move(Index, NewIndex: SizeInt); virtual;
    function First: T;
    function Last: T;
    procedure Clear;
    function Contains(constref Value: T): Boolean;
    function IndexOf(constref Value: T): SizeInt; virtual;
    function LastIndexOf(constref Value: T): SizeInt; virtual;
    procedure Reverse;
    procedure Sort; overload;
    procedure Sort(const Comparer: IComparer<T>); overload;
    function BinarySearch(constref Item: T; out Index: SizeInt): Boolean; overload;
    function BinarySearch(constref Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean; overload;
    property Count: SizeInt read FLength write SetCount;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  TCollectionSortStyle = (cssNone, cssUser, cssAuto);
  TCollectionSortStyles = set of TCollectionSortStyle;

  TSortedList<T> = class(TList<T>)
  private
    FDuplicates: TDuplicates;
    FSortStyle: TCollectionSortStyle;
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TCollectionSortStyle);
    procedure RefuseIfSorted;
  protected
    procedure InitializeList; override;
  public
    function Add(constref Value: T): SizeInt; override;
    procedure AddRange(constref Values: array of T); overload; override;
    procedure Insert(Index: SizeInt; constref Value: T); override;
    procedure InsertRange(Index: SizeInt; constref Values: array of T); overload; override;
    procedure Exchange(Index1, Index2: SizeInt); override;
    procedure Move(Index, NewIndex: SizeInt); override;
    function ConsistencyCheck(RaiseException: Boolean = True): Boolean; virtual;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TCollectionSortStyle read FSortStyle write SetSortStyle;
  end;

  TThreadList<T> = class
  private
    FList: TList<T>;
    FDuplicates: TDuplicates;
    FLock: TRTLCriticalSection;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(constref Value: T);
    procedure Remove(constref Value: T);
    procedure Clear;
    function LockList: TList<T>;
    procedure UnlockList;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  TQueue<T> = class(TCustomList<T>)
  protected
    function DoRemove(Index: SizeInt; Action: TCollectionNotification): T; override;
  public
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Enqueue(constref Value: T);
    function Dequeue: T;
    function Extract: T;
    function Peek: T;
    procedure Clear;
  end;

  TStack<T> = class(TCustomList<T>)
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Push(constref Value: T);
    function Pop: T;
    function Extract: T;
    function Peek: T;
    procedure Clear;
  end;

  TObjectList<T: class> = class(TList<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Value: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean = True); overload;
    constructor Create(Collection: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TObjectQueue<T: class> = class(TQueue<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Value: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Collection: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TObjectStack<T: class> = class(TStack<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Value: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Collection: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;
