{ The public routines for strings. }

var
  DefaultSystemCodePage: TSystemCodePage = CP_UTF8;
  DefaultUnicodeCodePage: TSystemCodePage = CP_UTF16;
  DefaultFileSystemCodePage: TSystemCodePage = CP_UTF8;
  DefaultRTLFileSystemCodePage: TSystemCodePage = CP_UTF8;
  UTF8CompareLocale: TSystemCodePage;

function StrPas(P: PChar): ShortString;
function StrLen(P: PChar): SizeInt;
function Space(Count: Byte): ShortString;
function StringOfChar(C: Char; Count: SizeInt): AnsiString;
function ShortCompareText(const A, B: ShortString): SizeInt;
function HexStr(Value: LongInt; Digits: Byte): ShortString;
function HexStr(Value: Int64; Digits: Byte): ShortString;
function HexStr(Value: QWord; Digits: Byte): ShortString;
function HexStr(Value: Pointer): ShortString;
function OctStr(Value: LongInt; Digits: Byte): ShortString;
function OctStr(Value: Int64; Digits: Byte): ShortString;
function OctStr(Value: QWord; Digits: Byte): ShortString;
function BinStr(Value: LongInt; Digits: Byte): ShortString;
function BinStr(Value: Int64; Digits: Byte): ShortString;
function BinStr(Value: QWord; Digits: Byte): ShortString;

function Pos(C: Char; const S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(C: Char; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(C: Char; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(C: WideChar; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; C: Char; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: RawByteString; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: UnicodeString; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: UnicodeString; Offset: SizeInt = 1): SizeInt;

function UpCase(C: Char): Char;
function UpCase(C: WideChar): WideChar;
function UpCase(const S: ShortString): ShortString;
function UpCase(const S: AnsiString): AnsiString;
function UpCase(const S: UnicodeString): UnicodeString;
function LowerCase(C: Char): Char; overload;
function LowerCase(C: WideChar): WideChar; overload;
function LowerCase(const S: ShortString): ShortString; overload;
function LowerCase(const S: AnsiString): AnsiString; overload;
function LowerCase(const S: UnicodeString): UnicodeString; overload;

{ Buf may point into S. }
procedure SetString(var S: OpenString; Buf: PChar; Count: SizeInt);
procedure SetString(var S: RawByteString; Buf: PChar; Count: SizeInt);
procedure SetString(var S: RawByteString; Buf: PWideChar; Count: SizeInt);
procedure SetString(var S: UnicodeString; Buf: PChar; Count: SizeInt);
procedure SetString(var S: UnicodeString; Buf: PWideChar; Count: SizeInt);
procedure UniqueString(var S: RawByteString);
procedure UniqueString(var S: UnicodeString);
function StringCodePage(const S: RawByteString): TSystemCodePage; overload;
function StringCodePage(const S: UnicodeString): TSystemCodePage; overload;
function StringElementSize(const S: RawByteString): Word; overload;
function StringElementSize(const S: UnicodeString): Word; overload;
function StringRefCount(const S: RawByteString): SizeInt; overload;
function StringRefCount(const S: UnicodeString): SizeInt; overload;
procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean = True);
procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
function ToSingleByteFileSystemEncodedFileName(const Name: array of WideChar): RawByteString;

function UTF8Encode(const S: RawByteString): RawByteString;
function UTF8Encode(const S: UnicodeString): RawByteString;
function UTF8Decode(const S: RawByteString): UnicodeString;
function UTF8ToString(const Bytes: array of Byte): UnicodeString;
function UTF8ToString(const S: RawByteString): UnicodeString;
function AnsiToUtf8(const S: RawByteString): RawByteString;
function Utf8ToAnsi(const S: RawByteString): RawByteString;
function Utf8CodePointLen(P: PChar; MaxLookAhead: SizeInt; IncludeCombiningMarks: Boolean): SizeInt;
{ These count the terminator that they write. With a nil Dest they only count. }
function UnicodeToUtf8(Dest: PChar; Source: PWideChar; MaxBytes: SizeInt): SizeInt;
function UnicodeToUtf8(Dest: PChar; MaxBytes: SizeUInt; Source: PWideChar; SourceChars: SizeUInt): SizeUInt;
function Utf8ToUnicode(Dest: PWideChar; Source: PChar; MaxChars: SizeInt): SizeInt;
function Utf8ToUnicode(Dest: PWideChar; MaxChars: SizeUInt; Source: PChar; SourceBytes: SizeUInt): SizeUInt;
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
function WideStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToWideString(const S: UCS4String): UnicodeString;

function WideCharToString(S: PWideChar): UnicodeString;
function WideCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
procedure WideCharToStrVar(S: PWideChar; out Dest: AnsiString);
procedure WideCharToStrVar(S: PWideChar; out Dest: UnicodeString);
procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
function StringToWideChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
function UnicodeCharToString(S: PWideChar): UnicodeString;
function UnicodeCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
procedure UnicodeCharToStrVar(S: PWideChar; out Dest: AnsiString);
procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;

type
  TCompareOption = (coIgnoreCase);
  TCompareOptions = set of TCompareOption;
  TStandardCodePageEnum = (scpAnsi, scpConsoleInput, scpConsoleOutput, scpFileSystemSingleByte);

  TNarrowingProc = procedure(Source: PWideChar; var Dest: RawByteString; CodePage: TSystemCodePage; Count: SizeInt);
  TWideningProc = procedure(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt);

  { Conversions, changes of case and comparisons by the locale go through these. }
  TUnicodeStringManager = record
    Wide2AnsiMoveProc: TNarrowingProc;
    Ansi2WideMoveProc: TWideningProc;
    UpperWideStringProc, LowerWideStringProc: function(const S: UnicodeString): UnicodeString;
    CompareWideStringProc: function(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
    CharLengthPCharProc: function(const P: PChar): PtrInt;
    CodePointLengthProc: function(const P: PChar; MaxLookAhead: PtrInt): PtrInt;
    UpperAnsiStringProc, LowerAnsiStringProc: function(const S: AnsiString): AnsiString;
    CompareStrAnsiStringProc, CompareTextAnsiStringProc: function(const A, B: AnsiString): PtrInt;
    StrCompAnsiStringProc, StrICompAnsiStringProc: function(A, B: PChar): PtrInt;
    StrLCompAnsiStringProc, StrLICompAnsiStringProc: function(A, B: PChar; Limit: PtrUInt): PtrInt;
    StrLowerAnsiStringProc, StrUpperAnsiStringProc: function(P: PChar): PChar;
    ThreadInitProc, ThreadFiniProc: procedure;
    Unicode2AnsiMoveProc: TNarrowingProc;
    Ansi2UnicodeMoveProc: TWideningProc;
    UpperUnicodeStringProc, LowerUnicodeStringProc: function(const S: UnicodeString): UnicodeString;
    CompareUnicodeStringProc: function(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
    GetStandardCodePageProc: function(const Which: TStandardCodePageEnum): TSystemCodePage;
  end;
  TWideStringManager = TUnicodeStringManager;
  PUnicodeStringManager = ^TUnicodeStringManager;

procedure DefaultUnicode2AnsiMove(Source: PWideChar; var Dest: RawByteString; CodePage: TSystemCodePage;
  Count: SizeInt);
procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt);
function DefaultUpperUnicode(const S: UnicodeString): UnicodeString;
function DefaultLowerUnicode(const S: UnicodeString): UnicodeString;
function DefaultCompareUnicode(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
function DefaultUpperAnsi(const S: AnsiString): AnsiString;
function DefaultLowerAnsi(const S: AnsiString): AnsiString;
function DefaultCompareStr(const A, B: AnsiString): PtrInt;
function DefaultCompareText(const A, B: AnsiString): PtrInt;
function DefaultStrComp(A, B: PChar): PtrInt;
function DefaultStrIComp(A, B: PChar): PtrInt;
function DefaultStrLComp(A, B: PChar; Limit: PtrUInt): PtrInt;
function DefaultStrLIComp(A, B: PChar; Limit: PtrUInt): PtrInt;
function DefaultStrLower(P: PChar): PChar;
function DefaultStrUpper(P: PChar): PChar;
function DefaultCharLength(const P: PChar): PtrInt;
function DefaultCodePointLength(const P: PChar; MaxLookAhead: PtrInt): PtrInt;
function DefaultStandardCodePage(const Which: TStandardCodePageEnum): TSystemCodePage;
procedure GetUnicodeStringManager(var Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
procedure GetWideStringManager(var Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);

var
  WideStringManager: TUnicodeStringManager = (
    Wide2AnsiMoveProc: @DefaultUnicode2AnsiMove; Ansi2WideMoveProc: @DefaultAnsi2UnicodeMove;
    UpperWideStringProc: @DefaultUpperUnicode; LowerWideStringProc: @DefaultLowerUnicode;
    CompareWideStringProc: @DefaultCompareUnicode;
    CharLengthPCharProc: @DefaultCharLength; CodePointLengthProc: @DefaultCodePointLength;
    UpperAnsiStringProc: @DefaultUpperAnsi; LowerAnsiStringProc: @DefaultLowerAnsi;
    CompareStrAnsiStringProc: @DefaultCompareStr; CompareTextAnsiStringProc: @DefaultCompareText;
    StrCompAnsiStringProc: @DefaultStrComp; StrICompAnsiStringProc: @DefaultStrIComp;
    StrLCompAnsiStringProc: @DefaultStrLComp; StrLICompAnsiStringProc: @DefaultStrLIComp;
    StrLowerAnsiStringProc: @DefaultStrLower; StrUpperAnsiStringProc: @DefaultStrUpper;
    ThreadInitProc: nil; ThreadFiniProc: nil;
    Unicode2AnsiMoveProc: @DefaultUnicode2AnsiMove; Ansi2UnicodeMoveProc: @DefaultAnsi2UnicodeMove;
    UpperUnicodeStringProc: @DefaultUpperUnicode; LowerUnicodeStringProc: @DefaultLowerUnicode;
    CompareUnicodeStringProc: @DefaultCompareUnicode; GetStandardCodePageProc: @DefaultStandardCodePage);
