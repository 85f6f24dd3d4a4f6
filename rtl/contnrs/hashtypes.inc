{ Lists whose items have names, hash tables with strings for keys, and buckets with pointers for keys. }

const
  MaxHashListSize = MaxInt div 16;

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);

  PHashItem = ^THashItem;
  THashItem = record
    HashValue: LongWord;
    StrIndex, NextIndex: Integer;
    Data: Pointer;
  end;
  PHashItemList = ^THashItemList;
  THashItemList = array[0..MaxHashListSize div 2 - 1] of THashItem;

  { The names lie one after another in Strs. A search finds the newest item of a name whose data is not nil. }
  TFPHashList = class
  private
    FItems: array of THashItem;
    FHeads: array of Integer;
    FNames: array of Char;
    FCount, FNamesSize: Integer;
    procedure CheckIndex(Index: Integer);
    function NameAt(Index: Integer): PShortString; inline;
    procedure SetName(Index: Integer; const Name: ShortString);
    function Search(const Name: ShortString; Hash: LongWord): Integer;
    function GetCapacity: Integer;
    function GetList: PHashItemList;
    function GetStrs: PChar;
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCapacity(Value: Integer);
    procedure SetCount(Value: Integer);
    procedure AddToHashTable(Index: Integer);
    procedure ReHash;
  public
    class procedure Error(const Msg: string; Data: PtrInt);
    function Add(const Name: ShortString; Item: Pointer): Integer;
    procedure Clear;
    function NameOfIndex(Index: Integer): ShortString;
    function HashOfIndex(Index: Integer): LongWord;
    function GetNextCollision(Index: Integer): Integer;
    procedure Delete(Index: Integer);
    function Expand: TFPHashList;
    function Extract(Item: Pointer): Pointer;
    function Remove(Item: Pointer): Integer;
    function IndexOf(Item: Pointer): Integer;
    function Find(const Name: ShortString): Pointer;
    function FindIndexOf(const Name: ShortString): Integer;
    function FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
    function Rename(const OldName, NewName: ShortString): Integer;
    procedure Pack;
    procedure ForEachCall(Proc: TListCallback; Arg: Pointer);
    procedure ForEachCall(Proc: TListStaticCallback; Arg: Pointer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PHashItemList read GetList;
    property Strs: PChar read GetStrs;
  end;

  TFPHashObjectList = class
  private
    FList: TFPHashList;
    FOwnsObjects: Boolean;
    function GetCount: Integer;
    procedure SetCount(Value: Integer);
  protected
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
    function GetCapacity: Integer;
    procedure SetCapacity(Value: Integer);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    procedure Clear;
    function Add(const Name: ShortString; Item: TObject): Integer;
    function NameOfIndex(Index: Integer): ShortString;
    function HashOfIndex(Index: Integer): LongWord;
    function GetNextCollision(Index: Integer): Integer;
    procedure Delete(Index: Integer);
    function Expand: TFPHashObjectList;
    function Extract(Item: TObject): TObject;
    function Remove(Item: TObject): Integer;
    function IndexOf(Item: TObject): Integer;
    function Find(const Name: ShortString): TObject;
    function FindIndexOf(const Name: ShortString): Integer;
    function FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
    function Rename(const OldName, NewName: ShortString): Integer;
    function FindInstanceOf(AClass: TClass; Exact: Boolean; StartAt: Integer): Integer;
    procedure Pack;
    procedure ForEachCall(Proc: TObjectListCallback; Arg: Pointer);
    procedure ForEachCall(Proc: TObjectListStaticCallback; Arg: Pointer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property List: TFPHashList read FList;
  end;

  TFPHashObject = class
  private
    FOwner: TFPHashObjectList;
    FName: string;
  protected
    function GetName: ShortString; virtual;
    function GetHash: LongWord; virtual;
  public
    constructor CreateNotOwned;
    constructor Create(Owner: TFPHashObjectList; const AName: ShortString);
    procedure ChangeOwner(Owner: TFPHashObjectList);
    procedure ChangeOwnerAndName(Owner: TFPHashObjectList; const AName: ShortString);
    procedure Rename(const NewName: ShortString);
    property Name: ShortString read GetName;
    property Hash: LongWord read GetHash;
  end;

  THashFunction = function(const S: string; const TableSize: LongWord): LongWord;

  THTCustomNode = class
  private
    FKey: string;
  public
    constructor CreateWith(const AKey: string);
    function HasKey(const AKey: string): Boolean;
    property Key: string read FKey;
  end;
  THTCustomNodeClass = class of THTCustomNode;

  { Each slot of HashTable is nil or a list of nodes. It grows only when it is told to. }
  TFPCustomHashTable = class
  private
    FHashTable: TFPObjectList;
    FHashFunction: THashFunction;
    FCount: LongWord;
    function AddKey(const Key: string): THTCustomNode;
    procedure SetHashTableSize(const Value: LongWord);
    function GetDensity: LongWord;
    function GetVoidSlots: LongWord;
    function GetLoadFactor: Double;
    function GetAVGChainLen: Double;
    function GetMaxChainLength: LongWord;
    function GetNumberOfCollisions: LongWord;
  protected
    FHashTableSize: LongWord;
    function Chain(const Index: LongWord): TFPObjectList;
    function CreateNewNode(const Key: string): THTCustomNode; virtual; abstract;
    procedure AddNode(Node: THTCustomNode); virtual;
    function ChainLength(const Index: LongWord): LongWord; virtual;
    function FindOrCreateNew(const Key: string): THTCustomNode; virtual;
    procedure SetHashFunction(Value: THashFunction); virtual;
    function FindChainForAdd(const Key: string): TFPObjectList;
  public
    constructor Create;
    constructor CreateWith(Size: LongWord; Hash: THashFunction);
    destructor Destroy; override;
    procedure ChangeTableSize(const NewSize: LongWord); virtual;
    procedure Clear; virtual;
    procedure Delete(const Key: string); virtual;
    function Find(const Key: string): THTCustomNode;
    function IsEmpty: Boolean;
    property HashFunction: THashFunction read FHashFunction write SetHashFunction;
    property Count: LongWord read FCount;
    property HashTableSize: LongWord read FHashTableSize write SetHashTableSize;
    property HashTable: TFPObjectList read FHashTable;
    property VoidSlots: LongWord read GetVoidSlots;
    property LoadFactor: Double read GetLoadFactor;
    property AVGChainLen: Double read GetAVGChainLen;
    property MaxChainLength: LongWord read GetMaxChainLength;
    property NumberOfCollisions: LongWord read GetNumberOfCollisions;
    property Density: LongWord read GetDensity;
  end;

  THTDataNode = class(THTCustomNode)
  private
    FData: Pointer;
  public
    property Data: Pointer read FData write FData;
  end;

  TDataIteratorMethod = procedure(Item: Pointer; const Key: string; var Continue: Boolean) of object;
  TDataIteratorCallback = procedure(Item: Pointer; const Key: string; var Continue: Boolean);

  TFPDataHashTable = class(TFPCustomHashTable)
  private
    FCallback: TDataIteratorCallback;
    procedure CallBack(Item: Pointer; const Key: string; var Continue: Boolean);
  protected
    function CreateNewNode(const Key: string): THTCustomNode; override;
    function GetData(const Key: string): Pointer; virtual;
    procedure SetData(const Key: string; const Value: Pointer); virtual;
    function ForEachCall(Method: TDataIteratorMethod): THTDataNode; virtual;
  public
    function Iterate(Method: TDataIteratorMethod): Pointer; virtual;
    function Iterate(Routine: TDataIteratorCallback): Pointer; virtual;
    procedure Add(const Key: string; Item: Pointer); virtual;
    property Items[const Key: string]: Pointer read GetData write SetData; default;
  end;
  THTNode = THTDataNode;
  TIteratorMethod = TDataIteratorMethod;

  THTStringNode = class(THTCustomNode)
  private
    FData: string;
  public
    property Data: string read FData write FData;
  end;

  TStringIteratorMethod = procedure(Item: string; const Key: string; var Continue: Boolean) of object;
  TStringIteratorCallback = procedure(Item: string; const Key: string; var Continue: Boolean);

  TFPStringHashTable = class(TFPCustomHashTable)
  private
    FCallback: TStringIteratorCallback;
    procedure CallBack(Item: string; const Key: string; var Continue: Boolean);
  protected
    function CreateNewNode(const Key: string): THTCustomNode; override;
    function GetData(const Key: string): string; virtual;
    procedure SetData(const Key: string; const Value: string); virtual;
    function ForEachCall(Method: TStringIteratorMethod): THTStringNode; virtual;
  public
    function Iterate(Method: TStringIteratorMethod): string; virtual;
    function Iterate(Routine: TStringIteratorCallback): string; virtual;
    procedure Add(const Key: string; const Item: string); virtual;
    property Items[const Key: string]: string read GetData write SetData; default;
  end;

  THTObjectNode = class(THTCustomNode)
  private
    FData: TObject;
  public
    property Data: TObject read FData write FData;
  end;

  TObjectIteratorMethod = procedure(Item: TObject; const Key: string; var Continue: Boolean) of object;
  TObjectIteratorCallback = procedure(Item: TObject; const Key: string; var Continue: Boolean);

  TFPObjectHashTable = class(TFPCustomHashTable)
  private
    FCallback: TObjectIteratorCallback;
    FOwnsObjects: Boolean;
    procedure CallBack(Item: TObject; const Key: string; var Continue: Boolean);
  protected
    function CreateNewNode(const Key: string): THTCustomNode; override;
    function GetData(const Key: string): TObject; virtual;
    procedure SetData(const Key: string; Value: TObject); virtual;
    function ForEachCall(Method: TObjectIteratorMethod): THTObjectNode; virtual;
  public
    constructor Create(AOwnsObjects: Boolean = True);
    constructor CreateWith(Size: LongWord; Hash: THashFunction; AOwnsObjects: Boolean = True);
    function Iterate(Method: TObjectIteratorMethod): TObject; virtual;
    function Iterate(Routine: TObjectIteratorCallback): TObject; virtual;
    procedure Add(const Key: string; Item: TObject); virtual;
    property Items[const Key: string]: TObject read GetData write SetData; default;
    property OwnsObjects: Boolean read FOwnsObjects;
  end;

  THTOwnedObjectNode = class(THTObjectNode)
    destructor Destroy; override;
  end;

  TBucketItem = record
    Item, Data: Pointer;
  end;
  TBucketItemArray = array of TBucketItem;
  PBucket = ^TBucket;
  TBucket = record
    Count: Integer;
    Items: TBucketItemArray;
  end;
  TBucketArray = array of TBucket;
  TBucketProc = procedure(Info, Item, Data: Pointer; out Continue: Boolean);
  TBucketProcObject = procedure(Item, Data: Pointer; out Continue: Boolean) of object;
  TBucketListSizes = (bl2, bl4, bl8, bl16, bl32, bl64, bl128, bl256);

  TCustomBucketList = class
  private
    FBuckets: TBucketArray;
    function DataAt(Item: Pointer): PPointer;
    function GetData(Item: Pointer): Pointer;
    procedure SetData(Item: Pointer; const Value: Pointer);
    function GetBucketCount: Integer;
    procedure SetBucketCount(const Value: Integer);
  protected
    procedure GetBucketItem(Item: Pointer; out Bucket, Index: Integer);
    function AddItem(Bucket: Integer; Item, Data: Pointer): Pointer; virtual;
    function BucketFor(Item: Pointer): Integer; virtual; abstract;
    function DeleteItem(Bucket: Integer; Index: Integer): Pointer; virtual;
    procedure Error(Msg: string; Args: array of const);
    function FindItem(Item: Pointer; out Bucket, Index: Integer): Boolean; virtual;
    property Buckets: TBucketArray read FBuckets;
    property BucketCount: Integer read GetBucketCount write SetBucketCount;
  public
    destructor Destroy; override;
    procedure Clear;
    function Add(Item, AData: Pointer): Pointer;
    procedure Assign(Source: TCustomBucketList);
    function Exists(Item: Pointer): Boolean;
    function Find(Item: Pointer; out AData: Pointer): Boolean;
    function ForEach(Proc: TBucketProc; Info: Pointer = nil): Boolean;
    function ForEach(Proc: TBucketProcObject): Boolean;
    function Remove(Item: Pointer): Pointer;
    property Data[Item: Pointer]: Pointer read GetData write SetData; default;
  end;

  TBucketList = class(TCustomBucketList)
  protected
    function BucketFor(Item: Pointer): Integer; override;
  public
    constructor Create(Size: TBucketListSizes = bl16);
  end;

  TObjectBucketList = class(TBucketList)
  protected
    function GetData(Item: TObject): TObject;
    procedure SetData(Item: TObject; const Value: TObject);
  public
    function Add(Item, AData: TObject): TObject;
    function Remove(Item: TObject): TObject;
    property Data[Item: TObject]: TObject read GetData write SetData; default;
  end;

function RSHash(const S: string; const TableSize: LongWord): LongWord;
