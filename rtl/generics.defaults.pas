{ How values of any type are ordered, compared and hashed. }
unit Generics.Defaults;
{$mode delphi}{$Q-}{$R-}{$pointermath on}

interface

uses
  SysUtils, TypInfo;

type
  IComparer<T> = interface
    function Compare(constref Left, Right: T): Integer;
  end;

  IEqualityComparer<T> = interface
    function Equals(constref Left, Right: T): Boolean;
    function GetHashCode(constref Value: T): UInt32;
  end;

  TOnComparison<T> = function(constref Left, Right: T): Integer of object;
  TComparisonFunc<T> = function(constref Left, Right: T): Integer;
  TOnEqualityComparison<T> = function(constref Left, Right: T): Boolean of object;
  TEqualityComparisonFunc<T> = function(constref Left, Right: T): Boolean;
  TOnHasher<T> = function(constref Value: T): UInt32 of object;
  THasherFunc<T> = function(constref Value: T): UInt32;

  TComparer<T> = class(TInterfacedObject, IComparer<T>)
    class function Default: IComparer<T>; static;
    class function Construct(const Comparison: TOnComparison<T>): IComparer<T>; overload;
    class function Construct(const Comparison: TComparisonFunc<T>): IComparer<T>; overload;
    function Compare(constref Left, Right: T): Integer; overload; virtual; abstract;
  end;

  TDefaultComparer<T> = class(TComparer<T>)
  private
    FSigned: Boolean;
  public
    constructor Create;
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparerEvents<T> = class(TComparer<T>)
  private
    FComparison: TOnComparison<T>;
  public
    constructor Create(Comparison: TOnComparison<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparerFunc<T> = class(TComparer<T>)
  private
    FComparison: TComparisonFunc<T>;
  public
    constructor Create(Comparison: TComparisonFunc<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const Comparison: TOnEqualityComparison<T>;
      const Hasher: TOnHasher<T>): IEqualityComparer<T>; overload;
    class function Construct(const Comparison: TEqualityComparisonFunc<T>;
      const Hasher: THasherFunc<T>): IEqualityComparer<T>; overload;
    function Equals(constref Left, Right: T): Boolean; reintroduce; overload; virtual; abstract;
    function GetHashCode(constref Value: T): UInt32; reintroduce; overload; virtual; abstract;
  end;

  { A container that was given no comparer calls Same and Hash, which fold to the case for T. }
  TDefaultEqualityComparer<T> = class(TEqualityComparer<T>)
    class function Same(constref Left, Right: T): Boolean; static; inline;
    class function Hash(constref Value: T): UInt32; static; inline;
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerEvents<T> = class(TEqualityComparer<T>)
  private
    FComparison: TOnEqualityComparison<T>;
    FHasher: TOnHasher<T>;
  public
    constructor Create(const Comparison: TOnEqualityComparison<T>; const Hasher: TOnHasher<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerFunc<T> = class(TEqualityComparer<T>)
  private
    FComparison: TEqualityComparisonFunc<T>;
    FHasher: THasherFunc<T>;
  public
    constructor Create(const Comparison: TEqualityComparisonFunc<T>; const Hasher: THasherFunc<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  { Its interfaces do not count references. }
  TSingletonImplementation = class(TObject, IInterface)
    function QueryInterface(constref IID: TGuid; out Obj): HResult; virtual; cdecl;
    function _AddRef: LongInt; virtual; cdecl;
    function _Release: LongInt; virtual; cdecl;
  end;

  TCustomComparer<T> = class(TSingletonImplementation, IComparer<T>, IEqualityComparer<T>)
    function Compare(constref Left, Right: T): Integer; virtual; abstract;
    function Equals(constref Left, Right: T): Boolean; reintroduce; overload; virtual; abstract;
    function GetHashCode(constref Value: T): UInt32; reintroduce; overload; virtual; abstract;
  end;

  TGStringComparer<T> = class(TCustomComparer<T>)
  private
    class var FOrdinal: TCustomComparer<T>;
    class destructor Destroy;
  public
    class function Ordinal: TCustomComparer<T>;
    function Compare(constref Left, Right: T): Integer; override;
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  { Ignores letter case. }
  TGIStringComparer<T> = class(TGStringComparer<T>)
  private
    class var FCaseless: TCustomComparer<T>;
    class destructor Destroy;
  public
    class function Ordinal: TCustomComparer<T>;
    function Compare(constref Left, Right: T): Integer; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TStringComparer = TGStringComparer<string>;
  TAnsiStringComparer = TStringComparer;
  TOrdinalStringComparer = TStringComparer;
  TUnicodeStringComparer = TGStringComparer<UnicodeString>;
  TIStringComparer = TGIStringComparer<string>;
  TIAnsiStringComparer = TIStringComparer;
  TOrdinalIStringComparer = TIStringComparer;
  TIUnicodeStringComparer = TGIStringComparer<UnicodeString>;

  TDefaultHashFactory = class
    class function GetHashCode(Key: Pointer; Size: SizeInt; Seed: UInt32 = 0): UInt32; reintroduce; static;
  end;
  TGenericsHashFactory = TDefaultHashFactory;

function BobJenkinsHash(const Data; Size, Seed: Integer): Integer;
function BinaryCompare(const Left, Right: Pointer; Size: PtrUInt): Integer;

implementation

uses
  Variants;

{$I generics/hashes.inc}
{$I generics/comparers.inc}

end.
