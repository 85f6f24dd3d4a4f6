{ Run-time type information, in Free Pascal's layouts: the names of enumerations, and published properties. }
unit TypInfo;
{$mode objfpc}{$H+}{$Q-}{$R-}{$modeswitch advancedrecords}

interface

uses
  SysUtils;

{$I typinfo/layouts.inc}

type
  EPropertyError = class(Exception);
  EPropertyConvertError = class(Exception);
  TProcInfoProc = procedure(Prop: PPropInfo) of object;

const
  ptField = 0;
  ptStatic = 1;
  ptVirtual = 2;
  ptConst = 3;
  tkUnknown = System.tkUnknown;
  tkInteger = System.tkInteger;
  tkChar = System.tkChar;
  tkEnumeration = System.tkEnumeration;
  tkFloat = System.tkFloat;
  tkSet = System.tkSet;
  tkMethod = System.tkMethod;
  tkSString = System.tkSString;
  tkLString = System.tkLString;
  tkAString = System.tkAString;
  tkWString = System.tkWString;
  tkVariant = System.tkVariant;
  tkArray = System.tkArray;
  tkRecord = System.tkRecord;
  tkInterface = System.tkInterface;
  tkClass = System.tkClass;
  tkObject = System.tkObject;
  tkWChar = System.tkWChar;
  tkBool = System.tkBool;
  tkInt64 = System.tkInt64;
  tkQWord = System.tkQWord;
  tkDynArray = System.tkDynArray;
  tkInterfaceRaw = System.tkInterfaceRaw;
  tkProcVar = System.tkProcVar;
  tkUString = System.tkUString;
  tkUChar = System.tkUChar;
  tkHelper = System.tkHelper;
  tkFile = System.tkFile;
  tkClassRef = System.tkClassRef;
  tkPointer = System.tkPointer;
  tkProcedure = tkProcVar;
  tkString = tkSString;
  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];
  BooleanIdents: array[Boolean] of string = ('False', 'True');
  DotSep: string = '.';

function GetTypeData(Info: PTypeInfo): PTypeData;
function DerefTypeInfoPtr(Ref: PPTypeInfo): PTypeInfo;
{ The tables are packed on every target, so these change nothing. }
function AlignTypeData(P: Pointer): Pointer;
function AlignTParamFlags(P: Pointer): Pointer;
function AlignPTypeInfo(P: Pointer): Pointer;
function GetEnumNameCount(Info: PTypeInfo): SizeInt;
function GetEnumName(Info: PTypeInfo; Value: Integer): string;
function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
procedure AddEnumElementAliases(Info: PTypeInfo; const Names: array of string; StartValue: Integer = 0);
procedure RemoveEnumElementAliases(Info: PTypeInfo);
function GetEnumeratedAliasValue(Info: PTypeInfo; const Name: string): Integer;
function SetToString(Prop: PPropInfo; Value: Pointer; Brackets: Boolean = False): string;
procedure StringToSet(Prop: PPropInfo; const Value: string; Result: Pointer);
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
function FindPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds = []): PPropInfo;
function FindPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds = []): PPropInfo;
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
function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): RawByteString;
procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; const Value: RawByteString);
function GetRawByteStrProp(Instance: TObject; const Name: string): RawByteString;
procedure SetRawByteStrProp(Instance: TObject; const Name: string; const Value: RawByteString);
function GetRawInterfaceProp(Instance: TObject; Prop: PPropInfo): Pointer;
procedure SetRawInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: Pointer);
function GetRawInterfaceProp(Instance: TObject; const Name: string): Pointer;
procedure SetRawInterfaceProp(Instance: TObject; const Name: string; const Value: Pointer);
function GetDynArrayProp(Instance: TObject; Prop: PPropInfo): Pointer;
procedure SetDynArrayProp(Instance: TObject; Prop: PPropInfo; const Value: Pointer);
function GetDynArrayProp(Instance: TObject; const Name: string): Pointer;
procedure SetDynArrayProp(Instance: TObject; const Name: string; const Value: Pointer);
function IsReadableProp(Instance: TObject; const Name: string): Boolean;
function IsReadableProp(AClass: TClass; const Name: string): Boolean;
function IsWriteableProp(Instance: TObject; const Name: string): Boolean;
function IsWriteableProp(AClass: TClass; const Name: string): Boolean;

implementation

{ Unit Variants is not named, so that only programs that reach a Variant pay for it. }

{$I typinfo/tables.inc}
{$I typinfo/names.inc}
{$I typinfo/properties.inc}
{$I typinfo/byname.inc}

end.
