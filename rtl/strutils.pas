{ More string routines: searching, padding, words and number systems. }
unit StrUtils;
{$mode objfpc}{$H+}

interface

uses
  SysUtils, Types;

const
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  StdSwitchChars = ['-', '/'];
  DigitChars = ['0'..'9'];
  WordDelimiters: set of Char = [#0..#255] - ['a'..'z', 'A'..'Z', '0'..'9'];

resourcestring
  SErrAmountStrings = 'Amount of search and replace strings don''t match';
  SInvalidRomanNumeral = '%s is not a valid Roman numeral';

type
  TStringSearchOption = (soDown, soMatchCase, soWholeWord);
  TStringSearchOptions = set of TStringSearchOption;
  TStringReplaceAlgorithm = (sraDefault, sraManySmall, sraBoyerMoore);
  TRomanConversionStrictness = (rcsStrict, rcsRelaxed, rcsDontCare);
  TSoundexLength = 1..MaxInt;
  TSoundexIntLength = 1..8;
  TCompareTextProc = function(const A, B: string): Boolean;
  SizeIntArray = array of SizeInt;
  TRawByteStringArray = array of RawByteString;
  TUnicodeStringArray = array of UnicodeString;

function ContainsStr(const S, Part: string): Boolean;
function StartsStr(const Part, S: string): Boolean;
function EndsStr(const Part, S: string): Boolean;
function ReplaceStr(const S, Old, New: string): string;
function IndexStr(const S: string; const Values: array of string): Integer;
function MatchStr(const S: string; const Values: array of string): Boolean;
function AnsiContainsStr(const S, Part: string): Boolean;
function AnsiStartsStr(const Part, S: string): Boolean;
function AnsiEndsStr(const Part, S: string): Boolean;
function AnsiReplaceStr(const S, Old, New: string): string;
function AnsiIndexStr(const S: string; const Values: array of string): Integer;
function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
function ContainsText(const S, Part: string): Boolean;
function StartsText(const Part, S: string): Boolean;
function EndsText(const Part, S: string): Boolean;
function ReplaceText(const S, Old, New: string): string;
function IndexText(const S: string; const Values: array of string): Integer;
function MatchText(const S: string; const Values: array of string): Boolean;
function AnsiContainsText(const S, Part: string): Boolean;
function AnsiStartsText(const Part, S: string): Boolean;
function AnsiEndsText(const Part, S: string): Boolean;
function AnsiReplaceText(const S, Old, New: string): string;
function AnsiIndexText(const S: string; const Values: array of string): Integer;
function AnsiMatchText(const S: string; const Values: array of string): Boolean;
function IndexStr(const S: UnicodeString; const Values: array of UnicodeString): Integer;
function MatchStr(const S: UnicodeString; const Values: array of UnicodeString): Boolean;
function IndexText(const S: UnicodeString; const Values: array of UnicodeString): Integer;
function MatchText(const S: UnicodeString; const Values: array of UnicodeString): Boolean;
function IfThen(Condition: Boolean; const IfTrue: string; const IfFalse: string = ''): string; overload;
function LeftStr(const S: string; const Count: SizeInt): string; overload;
function RightStr(const S: string; const Count: SizeInt): string; overload;
function MidStr(const S: string; const Start, Count: SizeInt): string;
function AnsiLeftStr(const S: string; const Count: SizeInt): string;
function AnsiRightStr(const S: string; const Count: SizeInt): string;
function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
function DupeString(const S: string; Count: Integer): string;
function ReverseString(const S: string): string;
function AnsiReverseString(const S: string): string;
function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
function RandomFrom(const Values: array of string): string; overload;
function SplitString(const S, Delimiters: string): TStringDynArray;
function StringsReplace(const S: string; const Old, New: array of string; Flags: TReplaceFlags): string;
function PosEx(const Part, S: string; Offset: SizeUInt = 1): SizeInt;
function RPosEx(const Part, S: string; Offset: Cardinal): SizeInt;
function RPos(const Part, S: string): SizeInt;
function NPos(const Part, S: string; N: Integer): SizeInt;
function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: Integer): SizeInt;
function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
function TrimSet(const S: string; const Chars: TSysCharSet): string;
procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
function DelChars(const S: string; C: Char): string;
function DelSpace(const S: string): string;
function DelSpace1(const S: string): string;
function Tab2Space(const S: string; Numb: Byte): string;
function AddChar(C: Char; const S: string; N: Integer): string;
function AddCharR(C: Char; const S: string; N: Integer): string;
function PadLeft(const S: string; N: Integer): string;
function PadRight(const S: string; N: Integer): string;
function PadCenter(const S: string; N: SizeInt): string;
function Copy2Symb(const S: string; Symb: Char): string;
function Copy2SymbDel(var S: string; Symb: Char): string;
function Copy2Space(const S: string): string;
function Copy2SpaceDel(var S: string): string;
function AnsiProperCase(const S: string; const Delims: TSysCharSet): string;
function WordCount(const S: string; const Delims: TSysCharSet): SizeInt;
function WordPosition(N: Integer; const S: string; const Delims: TSysCharSet): SizeInt;
function ExtractWordPos(N: Integer; const S: string; const Delims: TSysCharSet; out At: Integer): string;
function ExtractWord(N: Integer; const S: string; const Delims: TSysCharSet): string;
function ExtractDelimited(N: Integer; const S: string; const Delims: TSysCharSet): string;
function ExtractSubstr(const S: string; var At: Integer; const Delims: TSysCharSet): string;
function IsWordPresent(const W, S: string; const Delims: TSysCharSet): Boolean;
function Soundex(const S: string; Count: Integer = 4): string;
function SoundexSimilar(const A, B: string; Count: Integer = 4): Boolean;
function SoundexCompare(const A, B: string; Count: Integer = 4): Integer;
function ResemblesText(const A, B: string): Boolean;
function AnsiResemblesText(const A, B: string): Boolean;
function Numb2USA(const S: string): string;
function Dec2Numb(N: LongInt; Len, Base: Byte): string;
function Numb2Dec(const S: string; Base: Byte): LongInt;
function Hex2Dec(const S: string): LongInt;
function Hex2Dec64(const S: string): Int64;
function IntToBin(Value: Int64; Count: Integer): string;
function IntToRoman(Value: LongInt): string;
function PosSetEx(const Chars, S: string; Offset: Integer): SizeInt;
function PosSet(const Chars, S: string): SizeInt;
function LeftBStr(const S: string; const Count: SizeInt): string;
function RightBStr(const S: string; const Count: SizeInt): string;
function MidBStr(const S: string; const Start, Count: SizeInt): string;
function LeftStr(const S: WideString; const Count: SizeInt): WideString; overload;
function RightStr(const S: WideString; const Count: SizeInt): WideString; overload;
function MidStr(const S: WideString; const Start, Count: SizeInt): WideString;
function PosEx(const Part, S: UnicodeString; Offset: SizeUInt = 1): SizeInt;
function RPosEx(const Part, S: UnicodeString; Offset: Cardinal): SizeInt;
function RPos(const Part, S: UnicodeString): SizeInt;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: Integer;
  Algorithm: TStringReplaceAlgorithm = sraDefault): string; overload;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm = sraDefault): string; overload;
function FindMatchesBoyerMooreCaseSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseSensitive(const S, Pattern: PChar; const Size, PatternSize: SizeInt;
  out Matches: SizeIntArray; const MatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, Pattern: PChar; const Size, PatternSize: SizeInt;
  out Matches: SizeIntArray; const MatchAll: Boolean): Boolean;
function SearchBuf(Buf: PChar; BufLen, SelStart, SelLength: SizeInt; const Sought: string;
  Options: TStringSearchOptions = [soDown]): PChar;
function FindPart(const Pattern, S: string): SizeInt;
function IsWild(const S, Wildcards: string; IgnoreCase: Boolean): Boolean;
function TrimLeftSet(const S: UnicodeString; const Chars: TSysCharSet): UnicodeString;
function TrimRightSet(const S: UnicodeString; const Chars: TSysCharSet): UnicodeString;
function TrimSet(const S: UnicodeString; const Chars: TSysCharSet): UnicodeString;
procedure RemoveLeadingChars(var S: UnicodeString; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: UnicodeString; const Chars: TSysCharSet);
procedure RemovePadChars(var S: UnicodeString; const Chars: TSysCharSet);
{$ifdef CPU64}
function ExtractWordPos(N: Integer; const S: string; const Delims: TSysCharSet; out At: SizeInt): string;
function ExtractSubstr(const S: string; var At: SizeInt; const Delims: TSysCharSet): string;
{$endif}
function NaturalCompareText(const A, B: string; const DecimalSeparator, ThousandSeparator: Char): Integer;
function NaturalCompareText(const A, B: string): Integer;
function SplitCommandLine(const S: RawByteString): TRawByteStringArray;
function SplitCommandLine(const S: UnicodeString): TUnicodeStringArray;
function GetCmdLineArg(const Switch: string; SwitchChars: TSysCharSet): string;
function SoundexProc(const A, B: string): Boolean;
function SoundexInt(const S: string; Count: TSoundexIntLength = 4): Integer;
function DecodeSoundexInt(Value: Integer): string;
function SoundexWord(const S: string): Word;
function DecodeSoundexWord(Value: Word): string;
function TryRomanToInt(S: string; out N: LongInt; Strictness: TRomanConversionStrictness = rcsRelaxed): Boolean;
function RomanToInt(const S: string; Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function RomanToIntDef(const S: string; const Default: LongInt = 0;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function IntToBin(Value: LongInt; Count, GroupSize: Integer): string;
procedure BinToHex(BinValue, HexValue: PChar; BinBufSize: Integer); overload;
procedure BinToHex(const BinValue; HexValue: PChar; BinBufSize: Integer); overload;
procedure BinToHex(BinValue: Pointer; HexValue: PChar; BinBufSize: Integer); overload;
procedure BinToHex(BinValue: PChar; HexValue: PWideChar; BinBufSize: Integer); overload;
procedure BinToHex(const BinBuffer: TBytes; BinOffset: Integer; var HexBuffer: TBytes; HexOffset, Count: Integer); overload;
function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
function XorString(const Key, S: ShortString): ShortString;
function XorEncode(const Key, S: string): string;
function XorDecode(const Key, S: string): string;

var
  AnsiResemblesProc: TCompareTextProc = @SoundexProc;
  ResemblesProc: TCompareTextProc = @SoundexProc;

implementation

uses
  Math;

{$I strutils/searching.inc}
{$I strutils/matches.inc}
{$I strutils/blanks.inc}
{$I strutils/words.inc}
{$I strutils/soundex.inc}
{$I strutils/numbers.inc}
{$I strutils/encodings.inc}

end.
