{ The contents of an array of const and of a Variant. Unit Variants has the operations. }

const
  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtQWord = 17;
  vtUnicodeString = 18;

  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varWord64 = varQWord;
  varUInt64 = varQWord;
  varRecord = 36;
  varStrArg = $48;
  varUStrArg = $49;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

type
  PVarRec = ^TVarRec;
  TVarRec = record
    case VType: SizeInt of
      vtInteger: (VInteger: LongInt);
      vtBoolean: (VBoolean: Boolean);
      vtChar: (VChar: Char);
      vtExtended: (VExtended: PExtended);
      vtString: (VString: PShortString);
      vtPointer: (VPointer: Pointer);
      vtPChar: (VPChar: PChar);
      vtObject: (VObject: TObject);
      vtClass: (VClass: TClass);
      vtWideChar: (VWideChar: WideChar);
      vtPWideChar: (VPWideChar: PWideChar);
      vtAnsiString: (VAnsiString: Pointer);
      vtCurrency: (VCurrency: PCurrency);
      vtVariant: (VVariant: PVariant);
      vtInterface: (VInterface: Pointer);
      vtWideString: (VWideString: Pointer);
      vtInt64: (VInt64: PInt64);
      vtQWord: (VQWord: PQWord);
      vtUnicodeString: (VUnicodeString: Pointer);
  end;

  TVarType = Word;
  TVarOp = (opAdd, opSubtract, opMultiply, opDivide, opIntDivide, opModulus, opShiftLeft, opShiftRight, opAnd, opOr,
    opXor, opCompare, opNegate, opNot, opCmpEq, opCmpNe, opCmpLt, opCmpLe, opCmpGt, opCmpGe, opPower);

  PVarArrayBound = ^TVarArrayBound;
  TVarArrayBound = record
    ElementCount, LowBound: LongInt;
  end;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  TVarArrayBoundArray = array[0..0] of TVarArrayBound;
  PVarArrayCoorArray = ^TVarArrayCoorArray;
  TVarArrayCoorArray = array[0..0] of LongInt;

  PVarArray = ^TVarArray;
  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: LongInt;
    Data: Pointer;
    Bounds: TVarArrayBoundArray;
  end;

  { 16 bytes on every target, with the payload at offset 8. }
  PVarData = ^TVarData;
  TVarData = packed record
    VType: TVarType;
    case Byte of
      0: (Res1: Word;
        case Byte of
          0: (Res2, Res3: Word;
            case Word of
              varSmallInt: (VSmallInt: SmallInt);
              varInteger: (VInteger: LongInt);
              varSingle: (VSingle: Single);
              varDouble: (VDouble: Double);
              varCurrency: (VCurrency: Currency);
              varDate: (VDate: TDateTime);
              varOleStr: (VOleStr: PWideChar);
              varDispatch: (VDispatch: Pointer);
              varError: (VError: HResult);
              varBoolean: (VBoolean: WordBool);
              varUnknown: (VUnknown: Pointer);
              varShortInt: (VShortInt: ShortInt);
              varByte: (VByte: Byte);
              varWord: (VWord: Word);
              varLongWord: (VLongWord: LongWord);
              varInt64: (VInt64: Int64);
              varQWord: (VQWord: QWord);
              varStrArg: (VWord64: QWord);
              varRecord: (VRecord: Pointer);
              varString: (VString: Pointer);
              varAny: (VAny: Pointer);
              varUString: (VUString: Pointer);
              varArray: (VArray: PVarArray);
              varByRef: (VPointer: Pointer));
          1: (VLongs: array[0..2] of LongInt));
      1: (VWords: array[0..6] of Word);
      2: (VBytes: array[0..13] of Byte);
  end;

function Unassigned: Variant;
function Null: Variant;
