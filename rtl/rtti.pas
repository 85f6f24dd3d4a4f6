{ Values of any type, and types and their published properties as objects. }
unit Rtti;
{$mode objfpc}{$H+}{$Q-}{$R-}{$modeswitch advancedrecords}

interface

uses
  SysUtils, TypInfo;

type
  TValue = record
  private
    FInfo: PTypeInfo;
    FData: Pointer;
    FKeeper: IUnknown;  { owns FData, which copies of the value share }
    function GetKind: TTypeKind;
    function GetTypeData: PTypeData;
    function GetDataSize: SizeInt;
    function GetIsEmpty: Boolean;
    procedure Require(Kinds: TTypeKinds);
    function Element(Index: SizeInt; out Info: PTypeInfo): Pointer;
  public
    class function Empty: TValue; static;
    { Without a buffer the value is all zeros. }
    class procedure Make(Buffer: Pointer; Info: PTypeInfo; out Made: TValue); static;
    generic class function From<T>(constref Value: T): TValue; static;
    class function FromOrdinal(Info: PTypeInfo; Value: Int64): TValue; static;
    class operator :=(const Value: string): TValue;
    class operator :=(Value: LongInt): TValue;
    class operator :=(Value: Int64): TValue;
    class operator :=(Value: QWord): TValue;
    class operator :=(Value: Single): TValue;
    class operator :=(Value: Double): TValue;
    class operator :=(Value: Currency): TValue;
    class operator :=(Value: Boolean): TValue;
    class operator :=(Value: IUnknown): TValue;
    class operator :=(Value: TObject): TValue;
    class operator :=(Value: TClass): TValue;
    function IsType(Info: PTypeInfo): Boolean;
    generic function IsType<T>: Boolean;
    function IsArray: Boolean;
    function IsClass: Boolean;
    function IsObject: Boolean;
    function IsOrdinal: Boolean;
    function TryAsOrdinal(out Value: Int64): Boolean;
    function AsOrdinal: Int64;
    function AsBoolean: Boolean;
    function AsInteger: Integer;
    function AsInt64: Int64;
    function AsUInt64: QWord;
    function AsChar: Char;
    function AsAnsiChar: AnsiChar;
    function AsWideChar: WideChar;
    function AsExtended: Extended;
    function AsCurrency: Currency;
    function AsString: string;
    function AsAnsiString: AnsiString;
    function AsUnicodeString: UnicodeString;
    function AsClass: TClass;
    function AsObject: TObject;
    function AsInterface: IInterface;
    function ToString: string;
    function GetArrayLength: SizeInt;
    function GetArrayElement(Index: SizeInt): TValue;
    procedure SetArrayElement(Index: SizeInt; constref Value: TValue);
    function GetReferenceToRawData: Pointer;
    procedure ExtractRawData(Buffer: Pointer);
    procedure ExtractRawDataNoCopy(Buffer: Pointer);
    property DataSize: SizeInt read GetDataSize;
    property IsEmpty: Boolean read GetIsEmpty;
    property Kind: TTypeKind read GetKind;
    property TypeData: PTypeData read GetTypeData;
    property TypeInfo: PTypeInfo read FInfo;
  end;
  TValueArray = specialize TArray<TValue>;

  TRttiProperty = class;
  TRttiInstanceType = class;
  TRttiStringKind = (skShortString, skAnsiString, skWideString, skUnicodeString);
  TMemberVisibility = (mvPrivate, mvProtected, mvPublic, mvPublished);

  TRttiObject = class
  private
    FHandle: Pointer;
  public
    property Handle: Pointer read FHandle;
  end;

  TRttiNamedObject = class(TRttiObject)
  private
    FName: string;
  public
    property Name: string read FName;
  end;

  TRttiType = class(TRttiNamedObject)
  private
    FProperties: specialize TArray<TRttiProperty>;
  protected
    FTypeData: PTypeData;
  public
    constructor Create(Info: PTypeInfo);
    destructor Destroy; override;
    function GetProperties: specialize TArray<TRttiProperty>;
    function GetProperty(const AName: string): TRttiProperty;
    function TypeKind: TTypeKind;
    function TypeSize: Integer;
    function IsInstance: Boolean;
    function IsManaged: Boolean;
    function IsOrdinal: Boolean;
    function IsRecord: Boolean;
    function IsSet: Boolean;
    function BaseType: TRttiType;
    function AsInstance: TRttiInstanceType;
  end;

  TRttiOrdinalType = class(TRttiType)
    function OrdType: TOrdType;
    function MinValue: LongInt;
    function MaxValue: LongInt;
  end;

  TRttiInt64Type = class(TRttiType)
    function MinValue: Int64;
    function MaxValue: Int64;
    function Unsigned: Boolean;
  end;

  TRttiFloatType = class(TRttiType)
    function FloatType: TFloatType;
  end;

  TRttiStringType = class(TRttiType)
    function StringKind: TRttiStringKind;
  end;

  TRttiPointerType = class(TRttiType)
    function ReferredType: TRttiType;
  end;

  TRttiStructuredType = class(TRttiType);

  TRttiInstanceType = class(TRttiStructuredType)
    function MetaClassType: TClass;
    function DeclaringUnitName: string;
  end;

  TRttiMember = class(TRttiNamedObject)
  private
    FParent: TRttiType;
  public
    function Visibility: TMemberVisibility;
    property Parent: TRttiType read FParent;
  end;

  TRttiProperty = class(TRttiMember)
    constructor Create(AParent: TRttiType; Prop: PPropInfo);
    function GetValue(Instance: Pointer): TValue;
    procedure SetValue(Instance: Pointer; const Value: TValue);
    function PropertyType: TRttiType;
    function IsReadable: Boolean;
    function IsWritable: Boolean;
  end;

  { All contexts share their objects, which last as long as the program. }
  TRttiContext = record
    class function Create: TRttiContext; static;
    procedure Free;
    function GetType(Info: PTypeInfo): TRttiType;
    function GetType(AClass: TClass): TRttiType;
  end;

function IsManaged(Info: PTypeInfo): Boolean;

implementation

uses
  SysConst;

{$I rtti/values.inc}
{$I rtti/types.inc}

finalization
  FreeTypes;
end.
