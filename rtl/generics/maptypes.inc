{ Dictionaries, trees, and the sets that are built on them. }

type
  { What dictionaries and trees have in common. Their pairs lie at places that only they can walk. }
  TCustomMap<TKey, TValue> = class abstract(TEnumerableWithPointers<TPair<TKey, TValue>>)
  public type
    TDictionaryPair = TPair<TKey, TValue>;
    PDictionaryPair = ^TDictionaryPair;
    PKey = ^TKey;
    PValue = ^TValue;

    TPairEnumerator = class(TCursor<TDictionaryPair>)
    private
      FMap: TCustomMap<TKey, TValue>;
    protected
      function DoMoveNext: Boolean; override;
    end;

    TKeyEnumerator = class(TCursor<TKey>)
    private
      FMap: TCustomMap<TKey, TValue>;
      FPair: PDictionaryPair;
    protected
      function DoMoveNext: Boolean; override;
    end;

    TValueEnumerator = class(TCursor<TValue>)
    private
      FMap: TCustomMap<TKey, TValue>;
      FPair: PDictionaryPair;
    protected
      function DoMoveNext: Boolean; override;
    end;

    TKeyCollection = class(TEnumerableWithPointers<TKey>)
    private
      FMap: TCustomMap<TKey, TValue>;
      function GetCount: SizeInt;
    protected
      function DoGetEnumerator: TEnumerator<TKey>; override;
    public
      function GetEnumerator: TKeyEnumerator; reintroduce;
      property Count: SizeInt read GetCount;
    end;

    TValueCollection = class(TEnumerableWithPointers<TValue>)
    private
      FMap: TCustomMap<TKey, TValue>;
      function GetCount: SizeInt;
    protected
      function DoGetEnumerator: TEnumerator<TValue>; override;
    public
      function GetEnumerator: TValueEnumerator; reintroduce;
      property Count: SizeInt read GetCount;
    end;
  private
    FCount: SizeInt;
    FKeys: TKeyCollection;
    FValues: TValueCollection;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
    function GetKeys: TKeyCollection;
    function GetValues: TValueCollection;
  protected
    { nil stands before the first pair and after the last. }
    function PairAfter(Pair: PDictionaryPair): PDictionaryPair; virtual; abstract;
    function DoGetEnumerator: TEnumerator<TDictionaryPair>; override;
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); virtual;
    procedure PairNotify(constref Pair: TDictionaryPair; Action: TCollectionNotification); inline;
    procedure SetValue(var Value: TValue; constref NewValue: TValue);
  public
    destructor Destroy; override;
    function GetEnumerator: TPairEnumerator; reintroduce;
    property Count: SizeInt read FCount;
    property Keys: TKeyCollection read GetKeys;
    property Values: TValueCollection read GetValues;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
  end;

  { Open addressing with linear probing. A removal moves later slots back, so there are no tombstones. }
  TDictionary<TKey, TValue> = class(TCustomMap<TKey, TValue>)
  private type
    PSlot = ^TSlot;
    TSlot = record
      Pair: TDictionaryPair;
      Hash: UInt32;  { 0 if the slot is empty }
    end;
  private
    FSlots: array of TSlot;
    FThreshold: SizeInt;
    FMaxLoadFactor: Single;
    FComparer: IEqualityComparer<TKey>;  { nil for the default }
    function HashOf(constref Key: TKey): UInt32; inline;
    function Probe(constref Key: TKey; Hash: UInt32): PSlot; inline;
    function Find(constref Key: TKey): PSlot;
    function FindOrAdd(constref Key: TKey; constref Value: TValue): PSlot;
    procedure AddGrowing(Key: TKey; Value: TValue);
    function Take(Slot: PSlot; Action: TCollectionNotification): TDictionaryPair;
    procedure Rehash(Size: SizeInt);
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
    function GetCapacity: SizeInt;
    procedure SetCapacity(Value: SizeInt);
    function GetLoadFactor: Single;
    procedure SetMaxLoadFactor(Value: Single);
  protected
    function PairAfter(Pair: PDictionaryPair): PDictionaryPair; override;
  public
    constructor Create; overload; virtual;
    constructor Create(ACapacity: SizeInt); overload; virtual;
    constructor Create(ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>); overload; virtual;
    constructor Create(const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Collection: TEnumerable<TDictionaryPair>; const Comparer: IEqualityComparer<TKey> = nil); overload;
    destructor Destroy; override;
    procedure Add(constref Pair: TDictionaryPair); overload; virtual;
    procedure Add(constref Key: TKey; constref Value: TValue); overload;
    function TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
    procedure AddOrSetValue(constref Key: TKey; constref Value: TValue);
    procedure Remove(constref Key: TKey);
    function ExtractPair(constref Key: TKey): TDictionaryPair;
    procedure Clear; virtual;
    procedure TrimExcess;
    function TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
    function ContainsKey(constref Key: TKey): Boolean;
    function ContainsValue(constref Value: TValue): Boolean; overload;
    function ContainsValue(constref Value: TValue; const Comparer: IEqualityComparer<TValue>): Boolean; overload;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property LoadFactor: Single read GetLoadFactor;
    property MaxLoadFactor: Single read FMaxLoadFactor write SetMaxLoadFactor;
  end;

  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships; const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt = 0;
      const Comparer: IEqualityComparer<TKey> = nil); overload;
  end;

  { In fpc these hash in other ways. }
  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TFastHashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TOpenAddressingLP<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
  TFastObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
  TObjectOpenAddressingLP<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);

  EAVLTree = class(Exception);
  EIndexedAVLTree = class(EAVLTree);

  { Each node knows the size of its subtree, so every tree can be indexed. }
  TAVLTreeMap<TKey, TValue> = class(TCustomMap<TKey, TValue>)
  public type
    TTreePair = TDictionaryPair;
    PNode = ^TNode;
    TNode = record
      Data: TTreePair;
      Parent, Left, Right: PNode;
    private
      FSize: SizeInt;
      FHeight: Integer;
    public
      function Successor: PNode;
      function Precessor: PNode;
      function TreeDepth: Integer;
      function GetCount: SizeInt;
      property Key: TKey read Data.Key write Data.Key;
      property Value: TValue read Data.Value write Data.Value;
    end;

    TNodeEnumerator = class
    private
      FCurrent, FNext: PNode;
    public
      function MoveNext: Boolean;
      property Current: PNode read FCurrent;
    end;

    TNodeCollection = record
    private
      FLowest: PNode;
    public
      function GetEnumerator: TNodeEnumerator;
    end;
  private
    FRoot: PNode;
    FComparer: IComparer<TKey>;
    FDuplicates: TDuplicates;
    class function HeightOf(Node: PNode): Integer; static; inline;
    class function SizeOfTree(Node: PNode): SizeInt; static; inline;
    class procedure Measure(Node: PNode); static;
    procedure Replace(Old, Node: PNode);
    procedure Lift(Node: PNode);
    procedure Rebalance(Node: PNode);
    procedure Unlink(Node: PNode; Action: TCollectionNotification);
    function Existing(constref Key: TKey): PNode;
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
    function GetNodes: TNodeCollection;
  protected
    function PairAfter(Pair: PDictionaryPair): PDictionaryPair; override;
  public
    constructor Create; overload; virtual;
    constructor Create(const Comparer: IComparer<TKey>); overload; virtual;
    destructor Destroy; override;
    function NewNode: PNode;
    procedure DisposeNode(Node: PNode);
    function AddNode(Node: PNode): Boolean;
    function Add(constref Pair: TTreePair): PNode; overload;
    function Add(constref Key: TKey; constref Value: TValue): PNode; overload;
    function Remove(constref Key: TKey; ADispose: Boolean = True): Boolean;
    procedure Delete(Node: PNode; ADispose: Boolean = True);
    function ExtractNode(Node: PNode; ADispose: Boolean): PNode;
    function Extract(constref Key: TKey; ADispose: Boolean): PNode;
    function ExtractPair(constref Key: TKey; ADispose: Boolean = True): TTreePair;
    procedure Clear(ADispose: Boolean = True); virtual;
    function FindLowest: PNode;
    function FindHighest: PNode;
    function Find(constref Key: TKey): PNode;
    function ContainsKey(constref Key: TKey): Boolean; overload;
    function ContainsKey(constref Key: TKey; out Node: PNode): Boolean; overload;
    function GetNodeAtIndex(Index: SizeInt): PNode;
    function NodeToIndex(Node: PNode): SizeInt;
    procedure ConsistencyCheck; virtual;
    property Root: PNode read FRoot;
    property Nodes: TNodeCollection read GetNodes;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
  end;

  TAVLTree<T> = class(TAVLTreeMap<T, TEmptyRecord>)
    function Add(constref Value: T): PNode; reintroduce;
    property OnNotify: TCollectionNotifyEvent<T> read FOnKeyNotify write FOnKeyNotify;
  end;

  TIndexedAVLTreeMap<TKey, TValue> = class(TAVLTreeMap<TKey, TValue>);
  TIndexedAVLTree<T> = class(TAVLTree<T>);

  TCustomSet<T> = class abstract(TEnumerableWithPointers<T>)
  private
    FMap: TCustomMap<T, TEmptyRecord>;
    FOnNotify: TCollectionNotifyEvent<T>;
    procedure PassOn(Sender: TObject; constref Item: T; Action: TCollectionNotification);
    procedure SetOnNotify(Value: TCollectionNotifyEvent<T>);
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
    function GetCount: SizeInt;
    function GetCapacity: SizeInt; virtual;
    procedure SetCapacity(Value: SizeInt); virtual;
  public
    constructor Create; overload; virtual; abstract;
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Add(constref Value: T): Boolean; virtual; abstract;
    function Remove(constref Value: T): Boolean; virtual; abstract;
    function Extract(constref Value: T): T; virtual; abstract;
    function Contains(constref Value: T): Boolean; virtual; abstract;
    procedure Clear; virtual; abstract;
    procedure TrimExcess; virtual;
    function AddRange(constref Values: array of T): Boolean; overload;
    function AddRange(const Values: IEnumerable<T>): Boolean; overload;
    function AddRange(Values: TEnumerable<T>): Boolean; overload;
    procedure UnionWith(Other: TCustomSet<T>);
    procedure IntersectWith(Other: TCustomSet<T>);
    procedure ExceptWith(Other: TCustomSet<T>);
    procedure SymmetricExceptWith(Other: TCustomSet<T>);
    property Count: SizeInt read GetCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write SetOnNotify;
  end;

  THashSet<T> = class(TCustomSet<T>)
  private
    FTable: TDictionary<T, TEmptyRecord>;
  protected
    function GetCapacity: SizeInt; override;
    procedure SetCapacity(Value: SizeInt); override;
  public
    constructor Create; overload; override;
    constructor Create(const Comparer: IEqualityComparer<T>); overload; virtual;
    function Add(constref Value: T): Boolean; override;
    function Remove(constref Value: T): Boolean; override;
    function Extract(constref Value: T): T; override;
    function Contains(constref Value: T): Boolean; override;
    procedure Clear; override;
  end;

  TSortedSet<T> = class(TCustomSet<T>)
  private
    FTree: TAVLTree<T>;
  public
    constructor Create; overload; override;
    constructor Create(const Comparer: IComparer<T>); overload; virtual;
    function Add(constref Value: T): Boolean; override;
    function Remove(constref Value: T): Boolean; override;
    function Extract(constref Value: T): T; override;
    function Contains(constref Value: T): Boolean; override;
    procedure Clear; override;
  end;

  TSortedHashSet<T> = class(TSortedSet<T>);
