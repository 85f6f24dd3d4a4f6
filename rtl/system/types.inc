{ The basic types and constants. }

type
  DWord = LongWord;
  Cardinal = LongWord;
  Integer = SmallInt;
  Int8 = ShortInt;
  Int16 = SmallInt;
  Int32 = LongInt;
  UInt8 = Byte;
  UInt16 = Word;
  UInt32 = LongWord;
  UInt64 = QWord;
  Boolean8 = Boolean;
{$ifdef CPU64}
  PtrInt = Int64;
  PtrUInt = QWord;
{$else}
  PtrInt = LongInt;
  PtrUInt = LongWord;
{$endif}
  SizeInt = PtrInt;
  SizeUInt = PtrUInt;
  ValSInt = PtrInt;
  ValUInt = PtrUInt;
  ALUSInt = PtrInt;
  ALUUInt = PtrUInt;
  IntPtr = PtrInt;
  UIntPtr = PtrUInt;
  NativeInt = type PtrInt;
  NativeUInt = type PtrUInt;
  CodePointer = Pointer;
  CodePtrInt = PtrInt;
  CodePtrUInt = PtrUInt;
  FarPointer = Pointer;
  HResult = type LongInt;
  TError = type LongInt;
  THandle = LongInt;
  TThreadID = PtrUInt;

  Real = type Double;
  ValReal = Extended;
  TDateTime = type Double;
  TDate = type TDateTime;
  TTime = type TDateTime;

const
  CP_ACP = 0;
  CP_OEMCP = 1;
  CP_UTF16 = 1200;
  CP_UTF16BE = 1201;
  CP_ASCII = 20127;
  CP_UTF7 = 65000;
  CP_UTF8 = 65001;
  CP_NONE = $FFFF;

  MaxSmallint = 32767;
  MaxLongint = $7FFFFFFF;
  MaxInt = MaxSmallint;
  MaxSIntValue = High(ValSInt);
  MaxUIntValue = High(ValUInt);

type
  AnsiChar = Char;
  TAnsiChar = Char;
  UTF8Char = Char;
  WChar = WideChar;
  UCS2Char = WideChar;
  UnicodeChar = WideChar;
  UCS4Char = type 0..$10FFFF;
  TSystemCodePage = Word;
  UTF8String = type AnsiString(CP_UTF8);
  RawByteString = type AnsiString(CP_NONE);
  UCS4String = array of UCS4Char;

  PChar = ^Char;
  PPChar = ^PChar;
  PPPChar = ^PPChar;
  PAnsiChar = PChar;
  PPAnsiChar = PPChar;
  PPPAnsiChar = PPPChar;
  PUTF8Char = PChar;
  PWideChar = ^WideChar;
  PPWideChar = ^PWideChar;
  PPPWideChar = ^PPWideChar;
  PUCS2Char = PWideChar;
  PUnicodeChar = PWideChar;
  PUCS4Char = ^UCS4Char;
  MarshaledString = PWideChar;
  MarshaledAString = PChar;
  PMarshaledString = PPWideChar;
  PMarshaledAString = PPChar;
  PShortString = ^ShortString;
  PAnsiString = ^AnsiString;
  PRawByteString = ^RawByteString;
  PUTF8String = ^UTF8String;
  PWideString = ^WideString;
  PUnicodeString = ^UnicodeString;

  PByte = ^Byte;
  PPByte = ^PByte;
  PShortInt = ^ShortInt;
  PWord = ^Word;
  PSmallInt = ^SmallInt;
  PInteger = ^Integer;
  PLongWord = ^LongWord;
  PDWord = PLongWord;
  PCardinal = PLongWord;
  PLongInt = ^LongInt;
  PPLongInt = ^PLongInt;
  PQWord = ^QWord;
  PInt64 = ^Int64;
  PInt8 = PShortInt;
  PInt16 = PSmallInt;
  PInt32 = PLongInt;
  PUInt8 = PByte;
  PUInt16 = PWord;
  PUInt32 = PLongWord;
  PUInt64 = PQWord;
  PPtrInt = ^PtrInt;
  PPtrUInt = ^PtrUInt;
  PIntPtr = PPtrInt;
  PUIntPtr = PPtrUInt;
  PSizeInt = ^SizeInt;
  PSizeUInt = ^SizeUInt;
  PNativeInt = ^NativeInt;
  PNativeUInt = ^NativeUInt;
  PError = ^TError;

  PBoolean = ^Boolean;
  PBoolean8 = PBoolean;
  PBoolean16 = ^Boolean16;
  PBoolean32 = ^Boolean32;
  PBoolean64 = ^Boolean64;
  PByteBool = ^ByteBool;
  PWordBool = ^WordBool;
  PLongBool = ^LongBool;
  PQWordBool = ^QWordBool;

  PSingle = ^Single;
  PDouble = ^Double;
  PPDouble = ^PDouble;
  PExtended = ^Extended;
  PComp = ^Comp;
  PCurrency = ^Currency;
  { A parameter that takes nothing but a Currency. The library has such overloads where fpc's Extended holds an amount
    exactly; they never compete for other numbers. }
  OnlyCurrency = type Currency;
  PDateTime = ^TDateTime;
  PDate = PDateTime;
  PVariant = ^Variant;
  POleVariant = ^OleVariant;

  PPointer = ^Pointer;
  PPPointer = ^PPointer;
  PCodePointer = ^CodePointer;
  PPCodePointer = ^PCodePointer;
  TOpaqueData = record
  end;
  POpaqueData = ^TOpaqueData;
  OpaquePointer = type POpaqueData;
  TProcedure = procedure;

  IntegerArray = array[0..$EFFFFFF] of Integer;
  PIntegerArray = ^IntegerArray;
  PointerArray = array[0..512 * 1024 * 1024 - 2] of Pointer;
  PPointerArray = ^PointerArray;
  TPCharArray = packed array[0..MaxLongint div SizeOf(PChar) - 1] of PChar;
  PPCharArray = ^TPCharArray;
  TUCS4CharArray = array[0..$EFFFFFF] of UCS4Char;
  PUCS4CharArray = ^TUCS4CharArray;
  TBoundArray = array of SizeInt;
  TDynArrayIndex = SizeInt;
  PDynArrayIndex = ^TDynArrayIndex;

{$push}{$packenum 1}
  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkSet, tkMethod, tkSString, tkLString,
    tkAString, tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkClass, tkObject, tkWChar, tkBool, tkInt64,
    tkQWord, tkDynArray, tkInterfaceRaw, tkProcVar, tkUString, tkUChar, tkHelper, tkFile, tkClassRef, tkPointer);
{$pop}

  jmp_buf = record
{$if defined(CPUX86_64)}
    rbx, rbp, r12, r13, r14, r15, rsp, rip: QWord;
{$elseif defined(CPUI386)}
    ebx, esi, edi: LongWord;
    bp, sp, pc: Pointer;
{$elseif defined(CPUAARCH64)}
    d: array[8..15] of QWord;
    x: array[19..29] of QWord;
    sp, pc, lr: QWord;
{$elseif defined(CPUARM)}
    d: array[8..15] of QWord;
    r: array[4..11] of LongWord;
    sp, pc, lr: LongWord;
{$elseif defined(CPURISCV32)}
    s: array[0..11] of LongWord;
    sp, pc, ra: LongWord;
{$elseif defined(FPC_ABI_WINDOWED)}
    a: array[0..7] of LongWord;
    pc, Link: LongWord;
{$else}
    a: array[12..15] of LongWord;
    sp, pc, Link: LongWord;
{$endif}
  end;
  PJmp_buf = ^jmp_buf;

const
  tkAnsiChar = tkChar;
  tkWideChar = tkWChar;
  tkShortString = tkSString;
  tkAnsiString = tkAString;
  tkWideString = tkWString;
  tkUnicodeString = tkUString;
