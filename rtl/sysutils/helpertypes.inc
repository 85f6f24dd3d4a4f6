{ The type helpers. Those that many types share are written once, in terms of the macros THelper and TSubject. }

type
  TEndian = ObjPas.TEndian;
  TCompareOption = System.TCompareOption;
  TCompareOptions = System.TCompareOptions;
  {$scopedenums on}
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);
  TUseBoolStrs = (False, True);
  {$scopedenums off}

const
  CPUEndian = TEndian.Little;

type
  TByteBitIndex = 0..7;
  TShortIntBitIndex = 0..7;
  TWordBitIndex = 0..15;
  TSmallIntBitIndex = 0..15;
  TCardinalBitIndex = 0..31;
  TIntegerBitIndex = 0..31;
  TLongIntBitIndex = 0..31;
  TQWordBitIndex = 0..63;
  TInt64BitIndex = 0..63;
  TNativeIntBitIndex = 0..8 * SizeOf(NativeInt) - 1;
  TNativeUIntBitIndex = TNativeIntBitIndex;

  TGuidHelper = record helper for TGuid
    class function Create(const Data; DataEndian: TEndian = CPUEndian): TGuid; static;
    class function Create(const Data; BigEndian: Boolean): TGuid; static;
    class function Create(const B: TBytes; StartIndex: Cardinal; DataEndian: TEndian = CPUEndian): TGuid; static;
    class function Create(const B: TBytes; DataEndian: TEndian = CPUEndian): TGuid; static;
    class function Create(const S: string): TGuid; static;
    class function Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid; static;
    class function NewGuid: TGuid; static;
    function ToByteArray(DataEndian: TEndian = CPUEndian): TBytes;
    function ToString(SkipBrackets: Boolean = False): string;
  end;

  TStringHelper = type helper for AnsiString
  private
    function GetChar(Index: SizeInt): Char;
    function GetLength: SizeInt;
  public
    const Empty = '';
    class function Compare(const A, B: string; IgnoreCase: Boolean = False): Integer; static;
    class function Compare(const A, B: string; Options: TCompareOptions): Integer; static;
    class function Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, Count: SizeInt;
      IgnoreCase: Boolean = False): Integer; static;
    class function Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, Count: SizeInt;
      Options: TCompareOptions): Integer; static;
    class function CompareOrdinal(const A, B: string): Integer; static;
    class function CompareOrdinal(const A: string; IndexA: SizeInt; const B: string; IndexB, Count: SizeInt): Integer;
      static;
    class function CompareText(const A, B: string): Integer; static;
    class function Copy(const S: string): string; static;
    class function Create(C: Char; Count: SizeInt): string; static;
    class function Create(const Value: array of Char): string; static;
    class function Create(const Value: array of Char; StartIndex, Count: SizeInt): string; static;
    class function EndsText(const SubText, S: string): Boolean; static;
    class function Equals(const A, B: string): Boolean; overload; static;
    class function Format(const Fmt: string; const Args: array of const): string; overload; static;
    class function IsNullOrEmpty(const Value: string): Boolean; static;
    class function IsNullOrWhiteSpace(const Value: string): Boolean; static;
    class function Join(const Separator: string; const Values: array of string; StartIndex, Count: SizeInt): string;
      static;
    class function Join(const Separator: string; const Values: array of const): string; static;
    class function Join(const Separator: string; const Values: array of string): string; static;
    class function LowerCase(const S: string): string; static;
    function ToLower: string;
    function ToLowerInvariant: string;
    class function UpperCase(const S: string): string; static;
    function ToUpper: string;
    function ToUpperInvariant: string;
    class function Parse(const Value: Boolean): string; static;
    class function Parse(const Value: Double): string; static;
    class function Parse(const Value: Int64): string; static;
    class function ToBoolean(const S: string): Boolean; overload; static;
    function ToBoolean: Boolean; overload;
    class function ToInteger(const S: string): Integer; overload; static;
    function ToInteger: Integer; overload;
    class function ToInt64(const S: string): Int64; overload; static;
    function ToInt64: Int64; overload;
    class function ToSingle(const S: string): Single; overload; static;
    function ToSingle: Single; overload;
    class function ToDouble(const S: string): Double; overload; static;
    function ToDouble: Double; overload;
    class function ToExtended(const S: string): Extended; overload; static;
    function ToExtended: Extended; overload;
    function CompareTo(const B: string): Integer;
    function Contains(const Value: string): Boolean;
    function Equals(const Value: string): Boolean; overload;
    function Format(const Args: array of const): string; overload;
    function IsEmpty: Boolean;
    function IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
    function LastDelimiter(const Delimiters: string): SizeInt;
    function StartsWith(const Value: string; IgnoreCase: Boolean = False): Boolean;
    function EndsWith(const Value: string; IgnoreCase: Boolean = False): Boolean;
    function IndexOf(const Value: string; StartIndex: SizeInt = 0; Count: SizeInt = High(SizeInt)): SizeInt;
    function IndexOfUnquoted(const Value: string; StartQuote, EndQuote: Char; StartIndex: SizeInt = 0): SizeInt;
    function IndexOfAny(const AnyOf: array of Char; StartIndex: SizeInt = 0; Count: SizeInt = High(SizeInt)): SizeInt;
    function IndexOfAny(const AnyOf: array of string; StartIndex: SizeInt = 0; Count: SizeInt = High(SizeInt)): SizeInt;
    function IndexOfAny(const AnyOf: array of string; StartIndex, Count: SizeInt; out Match: SizeInt): SizeInt;
    function IndexOfAnyUnquoted(const AnyOf: array of Char; StartQuote, EndQuote: Char; StartIndex: SizeInt = 0;
      Count: SizeInt = High(SizeInt)): SizeInt;
    function IndexOfAnyUnquoted(const AnyOf: array of string; StartQuote, EndQuote: Char; StartIndex: SizeInt;
      out Match: SizeInt): SizeInt;
    function LastIndexOf(const Value: string; StartIndex: SizeInt = High(SizeInt);
      Count: SizeInt = High(SizeInt)): SizeInt;
    function LastIndexOfAny(const AnyOf: array of Char; StartIndex: SizeInt = High(SizeInt);
      Count: SizeInt = High(SizeInt)): SizeInt;
    function PadLeft(TotalWidth: SizeInt; Padding: Char = ' '): string;
    function PadRight(TotalWidth: SizeInt; Padding: Char = ' '): string;
    function QuotedString(const Quote: Char = #39): string;
    function Replace(const OldValue, NewValue: string; Flags: TReplaceFlags = [rfReplaceAll]): string;
    function Substring(StartIndex: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function Split(const Separators: array of string; StartQuote, EndQuote: Char; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of string; Options: TStringSplitOptions = TStringSplitOptions.None):
      TStringArray;
    function Split(const Separators: array of string; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of string; Quote: Char): TStringArray;
    function Split(const Separators: array of string; StartQuote, EndQuote: Char;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of Char; Options: TStringSplitOptions = TStringSplitOptions.None):
      TStringArray;
    function Split(const Separators: array of Char; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of Char; Quote: Char): TStringArray;
    function Split(const Separators: array of Char; StartQuote, EndQuote: Char;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Split(const Separators: array of Char; StartQuote, EndQuote: Char; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
    function Trim: string;
    function TrimLeft: string;
    function TrimRight: string;
    function Trim(const TrimChars: array of Char): string;
    function TrimStart(const TrimChars: array of Char): string;
    function TrimEnd(const TrimChars: array of Char): string;
    function TrimLeft(const TrimChars: array of Char): string;
    function TrimRight(const TrimChars: array of Char): string;
    function DeQuotedString(const Quote: Char = #39): string;
    function Insert(StartIndex: SizeInt; const Value: string): string;
    function Remove(StartIndex: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function CountChar(const C: Char): SizeInt;
    procedure CopyTo(SourceIndex: SizeInt; var Destination: array of Char; DestinationIndex, Count: SizeInt);
    function ToCharArray(StartIndex, Count: SizeInt): TCharArray;
    function ToCharArray: TCharArray;
    function GetHashCode: Integer;
    property Chars[Index: SizeInt]: Char read GetChar;
    property Length: SizeInt read GetLength;
  end;

{$define DECLARING}
{$I sysutils/helperlist.inc}
{$undef DECLARING}

type
  TExtendedHelper = TDoubleHelper;
