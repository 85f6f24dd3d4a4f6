{ Run-time type information, in Free Pascal's layouts: the names of enumerations, and published properties. }
unit TypInfo;
{$mode objfpc}{$H+}{$Q-}{$R-}{$modeswitch advancedrecords}

interface

uses
  SysUtils;

type
  {$push}{$packenum 1}{$packset 1}
  TTypeKind = System.TTypeKind;
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  TMethodKind = (mkProcedure, mkFunction, mkConstructor, mkDestructor, mkClassProcedure, mkClassFunction,
    mkClassConstructor, mkClassDestructor, mkOperatorOverload);
  TIntfFlag = (ifHasGuid, ifDispInterface, ifDispatch, ifHasStrGUID);
  TIntfFlagsBase = set of TIntfFlag;
  {$pop}
  TTypeKinds = set of TTypeKind;
  EPropertyError = class(Exception);
  EPropertyConvertError = class(Exception);

  PTypeInfo = ^TTypeInfo;
  PPTypeInfo = ^PTypeInfo;
  { A TTypeData follows the last character of Name. }
  TTypeInfo = record
    Kind: TTypeKind;
    Name: ShortString;
  end;

  TArrayTypeData = packed record
    function ElType: PTypeInfo;
  public
    Size, ElCount: SizeInt;
    ElTypeRef: PPTypeInfo;
    DimCount: Byte;
    DimsRef: array[0..255] of PPTypeInfo;
  end;

  PManagedField = ^TManagedField;
  TManagedField = packed record
    function TypeRef: PTypeInfo;
  public
    TypeRefRef: PPTypeInfo;
    FldOffset: SizeInt;
  end;

  PTypeData = ^TTypeData;
  TTypeData = packed record
    function BaseType: PTypeInfo;
    function CompType: PTypeInfo;
    function ParentInfo: PTypeInfo;
    function IntfParent: PTypeInfo;
    function ElType: PTypeInfo;
    function ElType2: PTypeInfo;
    function InstanceType: PTypeInfo;
    function RefType: PTypeInfo;
    case TTypeKind of
      tkAString: (CodePage: Word);
      tkInteger: (OrdType: TOrdType;
        case TTypeKind of
          tkEnumeration: (MinValue, MaxValue: LongInt; BaseTypeRef: PPTypeInfo; NameList: ShortString);
          tkInt64: (MinInt64Value, MaxInt64Value: Int64);
          tkQWord: (MinQWordValue, MaxQWordValue: QWord);
          tkSet: (SetSize: SizeInt; CompTypeRef: PPTypeInfo));
      tkFloat: (FloatType: TFloatType);
      tkSString: (MaxLength: Byte);
      { The class's own properties follow UnitName: a Word that counts them, and a TPropInfo for each. }
      tkClass: (ClassType: TClass; ParentInfoRef: PPTypeInfo; PropCount: SmallInt; UnitName: ShortString);
      { A TManagedField follows for each field. }
      tkRecord: (RecInitInfo: Pointer; RecSize, TotalFieldCount: LongInt);
      tkMethod: (MethodKind: TMethodKind; ParamCount: Byte; ParamList: array[0..1023] of Char);
      tkInterface: (IntfParentRef: PPTypeInfo; IntfFlags: TIntfFlagsBase; GUID: TGuid; IntfUnit: ShortString);
      tkArray: (ArrayData: TArrayTypeData);
      tkDynArray: (ElSize: PtrUInt; ElType2Ref: PPTypeInfo; VarType: LongInt; ElTypeRef: PPTypeInfo;
        DynUnitName: ShortString);
      tkClassRef: (InstanceTypeRef: PPTypeInfo);
      tkPointer: (RefTypeRef: PPTypeInfo);
  end;

  PPropInfo = ^TPropInfo;
  TPropInfo = packed record
    function PropType: PTypeInfo;
  public
    PropTypeRef: PPTypeInfo;
    GetProc, SetProc, StoredProc: CodePointer;
    Index, Default: LongInt;
    NameIndex: SmallInt;
    { Two bits each say what GetProc, SetProc and StoredProc are. Bit 6 says that Index is passed. }
    PropProcs: Byte;
    Name: ShortString;
  end;
  PPropList = ^TPropList;
  TPropList = array[0..65535] of PPropInfo;

const
  ptField = 0;
  ptStatic = 1;
  ptVirtual = 2;
  ptConst = 3;
  tkString = tkSString;
  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];
  BooleanIdents: array[Boolean] of string = ('False', 'True');

function GetTypeData(Info: PTypeInfo): PTypeData;
function GetEnumNameCount(Info: PTypeInfo): SizeInt;
function GetEnumName(Info: PTypeInfo; Value: Integer): string;
function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean = False): string;
function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean = False): string;
function SetToString(Prop: PPropInfo; Value: LongInt; Brackets: Boolean = False): string;
procedure StringToSet(Info: PTypeInfo; const Value: string; Result: Pointer);
function StringToSet(Info: PTypeInfo; const Value: string): LongInt;
function StringToSet(Prop: PPropInfo; const Value: string): LongInt;
procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList; Sorted: Boolean = True): LongInt;
function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
function GetPropList(AClass: TClass; out List: PPropList): Integer;
function GetPropList(Instance: TObject; out List: PPropList): Integer;
function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds = []): PPropInfo;
function GetPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds = []): PPropInfo;
function GetPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds = []): PPropInfo;
function FindPropInfo(AClass: TClass; const Name: string): PPropInfo;
function FindPropInfo(Instance: TObject; const Name: string): PPropInfo;
function IsPublishedProp(AClass: TClass; const Name: string): Boolean;
function PropType(AClass: TClass; const Name: string): TTypeKind;
function PropIsType(AClass: TClass; const Name: string; Kind: TTypeKind): Boolean;
function GetObjectPropClass(AClass: TClass; const Name: string): TClass;
function IsPublishedProp(Instance: TObject; const Name: string): Boolean;
function PropType(Instance: TObject; const Name: string): TTypeKind;
function PropIsType(Instance: TObject; const Name: string; Kind: TTypeKind): Boolean;
function GetObjectPropClass(Instance: TObject; const Name: string): TClass;

function IsReadableProp(Prop: PPropInfo): Boolean;
function IsWriteableProp(Prop: PPropInfo): Boolean;
function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64;
procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; Value: Int64);
function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64;
procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; const Value: Int64);
function GetEnumProp(Instance: TObject; Prop: PPropInfo): string;
procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: string);
function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean = False): string;
function GetSetProp(Instance: TObject; const Name: string; Brackets: Boolean = False): string;
procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: string);
function GetFloatProp(Instance: TObject; Prop: PPropInfo): Extended;
procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; Value: Extended);
function GetStrProp(Instance: TObject; Prop: PPropInfo): AnsiString;
procedure SetStrProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; const Value: UnicodeString);
function GetWideStrProp(Instance: TObject; Prop: PPropInfo): WideString;
procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; const Value: WideString);
function GetObjectProp(Instance: TObject; Prop: PPropInfo; MinClass: TClass = nil): TObject;
function GetObjectProp(Instance: TObject; const Name: string; MinClass: TClass = nil): TObject;
procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; Value: TObject);
function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant;
procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; const Value: Variant);
function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod;
procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; const Value: TMethod);
function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IInterface;
procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: IInterface);
function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean = True): Variant;
function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean = True): Variant;
procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);
function IsStoredProp(Instance: TObject; const Name: string): Boolean;
function GetOrdProp(Instance: TObject; const Name: string): Int64;
procedure SetOrdProp(Instance: TObject; const Name: string; const Value: Int64);
function GetInt64Prop(Instance: TObject; const Name: string): Int64;
procedure SetInt64Prop(Instance: TObject; const Name: string; const Value: Int64);
function GetEnumProp(Instance: TObject; const Name: string): string;
procedure SetEnumProp(Instance: TObject; const Name: string; const Value: string);
procedure SetSetProp(Instance: TObject; const Name: string; const Value: string);
function GetFloatProp(Instance: TObject; const Name: string): Extended;
procedure SetFloatProp(Instance: TObject; const Name: string; const Value: Extended);
function GetStrProp(Instance: TObject; const Name: string): AnsiString;
procedure SetStrProp(Instance: TObject; const Name: string; const Value: AnsiString);
function GetUnicodeStrProp(Instance: TObject; const Name: string): UnicodeString;
procedure SetUnicodeStrProp(Instance: TObject; const Name: string; const Value: UnicodeString);
function GetWideStrProp(Instance: TObject; const Name: string): WideString;
procedure SetWideStrProp(Instance: TObject; const Name: string; const Value: WideString);
procedure SetObjectProp(Instance: TObject; const Name: string; const Value: TObject);
function GetVariantProp(Instance: TObject; const Name: string): Variant;
procedure SetVariantProp(Instance: TObject; const Name: string; const Value: Variant);
function GetMethodProp(Instance: TObject; const Name: string): TMethod;
procedure SetMethodProp(Instance: TObject; const Name: string; const Value: TMethod);
function GetInterfaceProp(Instance: TObject; const Name: string): IInterface;
procedure SetInterfaceProp(Instance: TObject; const Name: string; const Value: IInterface);

implementation

uses
  Variants;

{$I typinfo/names.inc}
{$I typinfo/properties.inc}

end.
