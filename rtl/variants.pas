{ Variants: their operators, conversions and arrays. docs/runtime.md lists the rtVar routines, which generated code
  calls. Those work on TVarData, so that they do not call themselves. }
unit Variants;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils;

type
  EVariantArrayCreateError = class(EVariantError);
  EVariantArrayLockedError = class(EVariantError);
  EVariantBadIndexError = class(EVariantError);
  EVariantBadVarTypeError = class(EVariantError);
  EVariantDispatchError = class(EVariantError);
  EVariantInvalidArgError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);
  EVariantNotAnArrayError = class(EVariantError);
  EVariantNotImplError = class(EVariantError);
  EVariantOutOfMemoryError = class(EVariantError);
  EVariantOverflowError = class(EVariantError);
  EVariantParamNotFoundError = class(EVariantError);
  EVariantTypeCastError = class(EVariantError);
  EVariantUnexpectedError = class(EVariantError);
  EVariantRangeCheckError = class(EVariantOverflowError);
  EVariantInvalidNullOpError = class(EVariantInvalidOpError);

  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);
  TNullCompareRule = (ncrError, ncrStrict, ncrLoose);
  TVarDataArray = array of TVarData;
  TBooleanToStringRule = (bsrAsIs, bsrLower, bsrUpper);

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt, varByte, varWord, varLongWord, varInt64,
    varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency, varDecimal];
  VarOpAsText: array[TVarOp] of string = ('+', '-', '*', '/', 'div', 'mod', 'shl', 'shr', 'and', 'or', 'xor', 'cmp', '-',
    'not', '=', '<>', '<', '<=', '>', '>=', '**');

var
  NullEqualityRule: TNullCompareRule = ncrLoose;
  NullMagnitudeRule: TNullCompareRule = ncrLoose;
  NullStrictConvert: Boolean = True;
  NullAsStringValue: string = '';

{$I variants/customtypes.inc}

{ Errors }
function VarTypeAsText(const AType: TVarType): string;
procedure VarCastError(const ASourceType, ADestType: TVarType);
procedure VarOverflowError(const ASourceType, ADestType: TVarType);
procedure VarRangeCheckError(const ASourceType, ADestType: TVarType);
procedure VarInvalidOp(const ALeft, ARight: TVarType; Op: TVarOp);
procedure VarInvalidOp(const ARight: TVarType; Op: TVarOp);
procedure VarInvalidArgError(AType: TVarType);
procedure VarCastError;
procedure VarInvalidOp;
procedure VarInvalidNullOp;
procedure VarBadTypeError;
procedure VarOverflowError;
procedure VarBadIndexError;
procedure VarArrayLockedError;
procedure VarArrayCreateError;
procedure VarNotImplError;
procedure VarOutOfMemoryError;
procedure VarInvalidArgError;
procedure VarUnexpectedError;
procedure VarRangeCheckError(const AType: TVarType);
procedure VarResultCheck(Code: HResult);
procedure VarResultCheck(Code: HResult; SourceType, DestType: TVarType);

{ Conversions }
procedure VarCast(var Dest: Variant; const Source: Variant; VarType: LongInt);
function VarAsType(const V: Variant; VarType: TVarType): Variant;
function VarToStrDef(const V: Variant; const Default: string): string;
function VarToStr(const V: Variant): string;
function VarToWideStrDef(const V: Variant; const Default: WideString): WideString;
function VarToWideStr(const V: Variant): WideString;
function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
function VarToUnicodeStr(const V: Variant): UnicodeString;
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(const DateTime: TDateTime): Variant;
function VarAsError(Code: HResult): Variant;

{ Arrays }
function VarTypeIsValidArrayType(const VarType: TVarType): Boolean;
function VarTypeIsValidElementType(const VarType: TVarType): Boolean;
function VarArrayCreate(const Bounds: array of SizeInt; VarType: TVarType): Variant;
function VarArrayCreate(const Bounds: PVarArrayBoundArray; Dims: SizeInt; VarType: TVarType): Variant;
function VarArrayOf(const Values: array of Variant): Variant;
function VarArrayAsPSafeArray(const A: Variant): PVarArray;
function VarIsArray(const A: Variant; ResolveByRef: Boolean = True): Boolean;
function VarArrayDimCount(const A: Variant): LongInt;
function VarArrayLowBound(const A: Variant; Dim: LongInt): LongInt;
function VarArrayHighBound(const A: Variant; Dim: LongInt): LongInt;
function VarArrayLock(const A: Variant): Pointer;
procedure VarArrayUnlock(const A: Variant);
function VarArrayRef(const A: Variant): Variant;
procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);

procedure DynArrayToVariant(var V: Variant; const DynArray: Pointer; Info: Pointer);
procedure DynArrayFromVariant(var DynArray: Pointer; const V: Variant; Info: Pointer);

{ Enquiries }
function Unassigned: Variant;
function Null: Variant;
function EmptyParam: Variant;
procedure VarClear(var V: Variant);
procedure VarClear(var V: OleVariant);
procedure VarCopy(var Dest: Variant; const Source: Variant);
procedure VarCopyNoInd(var Dest: Variant; const Source: Variant);
function FindVarData(const V: Variant): PVarData;
function VarType(const V: Variant): TVarType;
function VarTypeDeRef(const V: Variant): TVarType;
function VarIsType(const V: Variant; AType: TVarType): Boolean;
function VarIsType(const V: Variant; const Types: array of TVarType): Boolean;
function VarIsByRef(const V: Variant): Boolean;
function VarIsEmpty(const V: Variant): Boolean;
function VarIsNull(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsCustom(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarIsError(const V: Variant): Boolean;
function VarIsError(const V: Variant; out Code: HResult): Boolean;
function VarIsEmptyParam(const V: Variant): Boolean;
procedure VarCheckEmpty(const V: Variant);
function VarSupports(const V: Variant; const IID: TGuid; out Intf): Boolean;
function VarSupports(const V: Variant; const IID: TGuid): Boolean;
function VarInRange(const Value, Min, Max: Variant): Boolean;
function VarEnsureRange(const Value, Min, Max: Variant): Variant;
function VarCompareValue(const A, B: Variant): TVariantRelationship;
function VarSameValue(const A, B: Variant): Boolean;
procedure SetClearVarToEmptyParam(var V: TVarData);
function VarTypeDeRef(const V: TVarData): TVarType;

implementation

uses
  SysConst, TypInfo;

{$I variants/codes.inc}
{$I containers/growth.inc}
{$I variants/registry.inc}
{$I variants/errors.inc}
{$I variants/values.inc}
{$I variants/convert.inc}
{$I variants/operators.inc}
{$I variants/compare.inc}
{$I variants/arrays.inc}
{$I variants/dynarrays.inc}
{$I variants/queries.inc}
{$I variants/custom.inc}

initialization
  VariantToText := @rtVarToUnicode;
end.
