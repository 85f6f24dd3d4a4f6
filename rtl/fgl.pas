{ Generic lists and maps. They are thin typed layers over a list and a map of untyped items. }
unit fgl;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  Types, SysUtils;

const
  MaxListSize = MaxInt div 16;

type
  EListError = class(Exception);
  TFPSListCompareFunc = function(Key1, Key2: Pointer): Integer of object;

  { The slots beyond Count are all zeros. }
  TFPSList = class
  private
    function Bytes(ItemCount: Integer): SizeInt; inline;
    procedure Reserve(Needed: Integer);
    procedure Splice(Index, Removed, Added: Integer);
  protected
    FList: PByte;
    FCount, FCapacity, FItemSize: Integer;
    procedure RaiseIndexError(Index: Integer);
    procedure CheckIndex(Index: Integer); inline;
    procedure CopyItem(Src, Dest: Pointer); virtual;
    procedure Deref(Item: Pointer); overload; virtual;
    procedure Deref(FromIndex, ToIndex: Integer); overload;
    function InternalGet(Index: Integer): Pointer; inline;
    procedure InternalPut(Index: Integer; Item: Pointer);
    procedure InternalExchange(Index1, Index2: Integer);
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    function GetFirst: Pointer;
    function GetLast: Pointer;
    procedure SetFirst(const Value: Pointer);
    procedure SetLast(const Value: Pointer);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    procedure CopyItems(Src, Dest: Pointer; ACount: Integer); virtual;
    procedure QuickSort(L, R: Integer; Compare: TFPSListCompareFunc);
    property InternalItems[Index: Integer]: Pointer read InternalGet write InternalPut;
  public
    constructor Create(AItemSize: Integer = SizeOf(Pointer));
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: PtrInt);
    class function ItemIsManaged: Boolean; virtual;
    function Expand: TFPSList;
    function Insert(Index: Integer): Pointer;
    procedure Insert(Index: Integer; Item: Pointer);
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TFPSList);
    procedure Assign(Source: TFPSList);
    procedure Clear;
    procedure DeleteRange(IndexFrom, IndexTo: Integer);
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(CurIndex, NewIndex: Integer);
    function IndexOf(Item: Pointer): Integer;
    function Remove(Item: Pointer): Integer;
    procedure Extract(Item, ResultPtr: Pointer);
    procedure Pack;
    procedure Sort(Compare: TFPSListCompareFunc);
    property Capacity: Integer read FCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property ItemSize: Integer read FItemSize;
    property List: PByte read FList;
    property First: Pointer read GetFirst write SetFirst;
    property Last: Pointer read GetLast write SetLast;
  end;

  generic TFPGListEnumerator<T> = class
  protected
    FList: TFPSList;
    FPosition: Integer;
    function GetCurrent: T;
  public
    constructor Create(AList: TFPSList);
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  { What the three lists share. }
  generic TFPGCustomList<T> = class(TFPSList)
  public type
    TCompareFunc = function(const Item1, Item2: T): Integer;
    PT = ^T;
    TTypeList = PT;
    PTypeList = ^TTypeList;
    TFPGListEnumeratorSpec = specialize TFPGListEnumerator<T>;
  protected
    FOnCompare: TCompareFunc;
    procedure CopyItem(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
    function Get(Index: Integer): T; inline;
    procedure Put(Index: Integer; const Item: T);
    function GetList: PTypeList;
    function GetFirst: T;
    function GetLast: T;
    procedure SetFirst(const Value: T);
    procedure SetLast(const Value: T);
    function ItemPtrCompare(Item1, Item2: Pointer): Integer;
  public
    constructor Create;
    class function ItemIsManaged: Boolean; override;
    function Add(const Item: T): Integer;
    procedure Insert(Index: Integer; const Item: T);
    function GetEnumerator: TFPGListEnumeratorSpec;
    function IndexOf(const Item: T): Integer;
    function Remove(const Item: T): Integer;
    function Extract(const Item: T): T;
    procedure Sort(Compare: TCompareFunc);
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property Items[Index: Integer]: T read Get write Put; default;
    property List: PTypeList read GetList;
  end;

  generic TFPGList<T> = class(specialize TFPGCustomList<T>)
  end;

  generic TFPGObjectList<T: TObject> = class(specialize TFPGCustomList<T>)
  protected
    FFreeObjects: Boolean;
    procedure Deref(Item: Pointer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  generic TFPGInterfacedObjectList<T> = class(specialize TFPGCustomList<T>)
  protected
    procedure CopyItem(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
  end;

  { Each item is a key and then its data. }
  TFPSMap = class(TFPSList)
  private
    FKeySize, FDataSize, FDataOffset: Integer;
    FDuplicates: TDuplicates;
    FSorted: Boolean;
    FOnKeyPtrCompare, FOnDataPtrCompare: TFPSListCompareFunc;
    procedure CheckUnsorted;
    procedure SetSorted(Value: Boolean);
  protected
    procedure InitOnPtrCompare; virtual;
    function BinaryCompareKey(Key1, Key2: Pointer): Integer;
    function BinaryCompareData(Data1, Data2: Pointer): Integer;
    procedure CopyKey(Src, Dest: Pointer); virtual;
    procedure CopyData(Src, Dest: Pointer); virtual;
    function DataIn(Item: Pointer): Pointer; inline;
    procedure CopyItem(Src, Dest: Pointer); override;
    function GetKey(Index: Integer): Pointer;
    function GetData(Index: Integer): Pointer;
    function GetKeyData(Key: Pointer): Pointer;
    procedure PutKey(Index: Integer; Key: Pointer);
    procedure PutData(Index: Integer; AData: Pointer);
    procedure PutKeyData(Key, AData: Pointer);
  public
    constructor Create(AKeySize: Integer = SizeOf(Pointer); ADataSize: Integer = SizeOf(Pointer));
    function Find(Key: Pointer; out Index: Integer): Boolean;
    function IndexOf(Key: Pointer): Integer;
    function IndexOfData(AData: Pointer): Integer;
    function Add(Key: Pointer): Integer;
    function Add(Key, AData: Pointer): Integer;
    procedure InsertKey(Index: Integer; Key: Pointer);
    procedure InsertKeyData(Index: Integer; Key, AData: Pointer);
    function Remove(Key: Pointer): Integer;
    procedure Sort;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property KeySize: Integer read FKeySize;
    property DataSize: Integer read FDataSize;
    property Keys[Index: Integer]: Pointer read GetKey write PutKey;
    property Data[Index: Integer]: Pointer read GetData write PutData;
    property KeyData[Key: Pointer]: Pointer read GetKeyData write PutKeyData; default;
    property Sorted: Boolean read FSorted write SetSorted;
    property OnPtrCompare: TFPSListCompareFunc read FOnKeyPtrCompare write FOnKeyPtrCompare;
    property OnKeyPtrCompare: TFPSListCompareFunc read FOnKeyPtrCompare write FOnKeyPtrCompare;
    property OnDataPtrCompare: TFPSListCompareFunc read FOnDataPtrCompare write FOnDataPtrCompare;
  end;

  generic TFPGMap<TKey, TData> = class(TFPSMap)
  public type
    TKeyCompareFunc = function(const Key1, Key2: TKey): Integer;
    TDataCompareFunc = function(const Data1, Data2: TData): Integer;
  protected
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
    procedure InitOnPtrCompare; override;
    function KeyCompare(Key1, Key2: Pointer): Integer;
    function DataCompare(Data1, Data2: Pointer): Integer;
    procedure CopyKey(Src, Dest: Pointer); override;
    procedure CopyData(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
    function GetKey(Index: Integer): TKey;
    function GetData(Index: Integer): TData;
    function GetKeyData(const Key: TKey): TData;
    procedure PutKey(Index: Integer; const Key: TKey);
    procedure PutData(Index: Integer; const AData: TData);
    procedure PutKeyData(const Key: TKey; const AData: TData);
  public
    constructor Create;
    function Add(const Key: TKey; const AData: TData): Integer;
    function Add(const Key: TKey): Integer;
    procedure AddOrSetData(const Key: TKey; const AData: TData);
    function Find(const Key: TKey; out Index: Integer): Boolean;
    function IndexOf(const Key: TKey): Integer;
    function IndexOfData(const AData: TData): Integer;
    procedure InsertKey(Index: Integer; const Key: TKey);
    procedure InsertKeyData(Index: Integer; const Key: TKey; const AData: TData);
    function Remove(const Key: TKey): Integer;
    function TryGetData(const Key: TKey; out AData: TData): Boolean;
    property Keys[Index: Integer]: TKey read GetKey write PutKey;
    property Data[Index: Integer]: TData read GetData write PutData;
    property KeyData[const Key: TKey]: TData read GetKeyData write PutKeyData; default;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write FOnDataCompare;
  end;

  generic TFPGMapObject<TKey; TData: TObject> = class(specialize TFPGMap<TKey, TData>)
  protected
    FFreeObjects: Boolean;
    procedure CopyData(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  generic TFPGMapInterfacedObjectData<TKey, TData> = class(specialize TFPGMap<TKey, TData>)
  protected
    procedure CopyData(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
  end;

implementation

uses
  RtlConsts;

{$I containers/growth.inc}
{$I fgl/untyped.inc}
{$I fgl/typed.inc}
{$I fgl/maps.inc}

end.
