{ The tables that the compiler writes. }

type
  {$push}{$packenum 1}{$packset 1}
  TTypeKind = System.TTypeKind;
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  TMethodKind = (mkProcedure, mkFunction, mkConstructor, mkDestructor, mkClassProcedure, mkClassFunction,
    mkClassConstructor, mkClassDestructor, mkOperatorOverload);
  TIntfFlag = (ifHasGuid, ifDispInterface, ifDispatch, ifHasStrGUID);
  TIntfFlags = set of TIntfFlag;
  TIntfFlagsBase = TIntfFlags;
  TParamFlag = (pfVar, pfConst, pfArray, pfAddress, pfReference, pfOut, pfConstRef, pfHidden, pfHigh, pfSelf, pfVmt,
    pfResult);
  TParamFlags = set of TParamFlag;
  TCallConv = (ccReg, ccCdecl, ccPascal, ccStdCall, ccSafeCall, ccCppdecl, ccFar16, ccOldFPCCall, ccInternProc,
    ccSysCall, ccSoftFloat, ccMWPascal);
  {$pop}
  TTypeKinds = set of TTypeKind;
  ShortStringBase = ShortString;

  PTypeInfo = ^TTypeInfo;
  PPTypeInfo = ^PTypeInfo;
  { A TTypeData follows the last character of Name. }
  TTypeInfo = record
    Kind: TTypeKind;
    Name: ShortString;
  end;

  TArrayTypeData = packed record
  private
    function GetDim(Index: Byte): PTypeInfo;
  public
    function ElType: PTypeInfo;
    property Dims[Index: Byte]: PTypeInfo read GetDim;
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

  { What a record's RecInitInfo describes. A TManagedField follows for each managed field. }
  PRecInitData = ^TRecInitData;
  TRecInitData = packed record
    Terminator: Pointer;
    Size: Integer;
    InitOffsetOp, ManagementOp: Pointer;
    ManagedFieldCount: Integer;
  end;

  PProcedureParam = ^TProcedureParam;
  TProcedureParam = packed record
    function ParamType: PTypeInfo;
    function Flags: Byte;
  public
    ParamFlags: TParamFlags;
    ParamTypeRef: PPTypeInfo;
    Name: ShortString;
  end;

  TProcedureSignature = packed record
    function ResultType: PTypeInfo;
    function GetParam(Index: Integer): PProcedureParam;
  public
    Flags: Byte;
    CC: TCallConv;
    ResultTypeRef: PPTypeInfo;
    ParamCount: Byte;
  end;

  PTypeData = ^TTypeData;
  TTypeData = packed record
    function BaseType: PTypeInfo;
    function CompType: PTypeInfo;
    function ParentInfo: PTypeInfo;
    function IntfParent: PTypeInfo;
    function RawIntfParent: PTypeInfo;
    function IIDStr: ShortString;
    function HelperParent: PTypeInfo;
    function ExtendedInfo: PTypeInfo;
    function ElType: PTypeInfo;
    function ElType2: PTypeInfo;
    function RecInitData: PRecInitData;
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
      { A TPropData with the class's own properties follows UnitName. }
      tkClass: (ClassType: TClass; ParentInfoRef: PPTypeInfo; PropCount: SmallInt; UnitName: ShortString);
      { A TManagedField follows for each field. }
      tkRecord: (RecInitInfo: Pointer; RecSize: LongInt;
        case Boolean of
          False: (ManagedFldCount: LongInt);
          True: (TotalFieldCount: LongInt));
      tkHelper: (HelperParentRef, ExtendedInfoRef: PPTypeInfo; HelperProps: SmallInt; HelperUnit: ShortString);
      tkProcVar: (ProcSig: TProcedureSignature);
      tkMethod: (MethodKind: TMethodKind; ParamCount: Byte; ParamList: array[0..1023] of Char);
      tkInterface: (IntfParentRef: PPTypeInfo; IntfFlags: TIntfFlagsBase; GUID: TGuid; IntfUnit: ShortString);
      tkInterfaceRaw: (RawIntfParentRef: PPTypeInfo; RawIntfFlags: TIntfFlagsBase; IID: TGuid; RawIntfUnit: ShortString);
      tkArray: (ArrayData: TArrayTypeData);
      tkDynArray: (ElSize: PtrUInt; ElType2Ref: PPTypeInfo; VarType: LongInt; ElTypeRef: PPTypeInfo;
        DynUnitName: ShortString);
      tkClassRef: (InstanceTypeRef: PPTypeInfo);
      tkPointer: (RefTypeRef: PPTypeInfo);
  end;

  PPropInfo = ^TPropInfo;
  TPropInfo = packed record
    function PropType: PTypeInfo;
    function Tail: Pointer;
    function Next: PPropInfo;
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

  PPropData = ^TPropData;
  TPropData = packed record
  private
    function GetProp(Index: Word): PPropInfo;
  public
    function Tail: Pointer;
    property Prop[Index: Word]: PPropInfo read GetProp;
  public
    PropCount: Word;
    PropList: record end;
  end;

  { Other views of a TTypeData. }
  PClassData = ^TClassData;
  TClassData = packed record
    function PropertyTable: PPropData;
  public
    ClassType: TClass;
    Parent: PPTypeInfo;
    PropCount: SmallInt;
    UnitName: ShortString;
  end;

  PInterfaceData = ^TInterfaceData;
  TInterfaceData = packed record
    function PropertyTable: PPropData;
  public
    Parent: PPTypeInfo;
    Flags: TIntfFlagsBase;
    GUID: TGuid;
    UnitName: ShortString;
  end;

  PInterfaceRawData = ^TInterfaceRawData;
  TInterfaceRawData = packed record
    function IIDStr: ShortString;
    function PropertyTable: PPropData;
  public
    Parent: PPTypeInfo;
    Flags: TIntfFlagsBase;
    IID: TGuid;
    UnitName: ShortString;
  end;

  { The published fields and methods, which a TVmt points to. }
  PVmtFieldClassTab = ^TVmtFieldClassTab;
  TVmtFieldClassTab = packed record
    Count: Word;
    ClassRef: array[0..0] of PClass;
  end;

  PVmtFieldEntry = ^TVmtFieldEntry;
  TVmtFieldEntry = packed record
    function Tail: Pointer;
    function Next: PVmtFieldEntry;
  public
    FieldOffset: PtrUInt;
    TypeIndex: Word;  { in ClassRef, from 1 }
    Name: ShortString;
  end;

  PVmtFieldTable = ^TVmtFieldTable;
  TVmtFieldTable = packed record
  private
    function GetField(Index: Word): PVmtFieldEntry;
  public
    property Field[Index: Word]: PVmtFieldEntry read GetField;
  public
    Count: Word;
    ClassTab: PVmtFieldClassTab;
    Fields: array[0..0] of TVmtFieldEntry;
  end;

  PVmtMethodEntry = ^TVmtMethodEntry;
  TVmtMethodEntry = packed record
    Name: PShortString;
    CodeAddress: CodePointer;
  end;

  PVmtMethodTable = ^TVmtMethodTable;
  TVmtMethodTable = packed record
  private
    function GetEntry(Index: LongWord): PVmtMethodEntry;
  public
    property Entry[Index: LongWord]: PVmtMethodEntry read GetEntry;
  public
    Count: LongWord;
    Entries: array[0..0] of TVmtMethodEntry;
  end;
