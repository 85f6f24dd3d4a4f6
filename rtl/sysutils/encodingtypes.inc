{ The classes that convert between UTF-16 and bytes. }

type
  TEncoding = class
  private
    class function Standard(ACodePage: Integer): TEncoding; static;
    class function GetANSI: TEncoding; static;
    class function GetASCII: TEncoding; static;
    class function GetBigEndianUnicode: TEncoding; static;
    class function GetUnicode: TEncoding; static;
    class function GetUTF8: TEncoding; static;
    function Encode(Chars: PUnicodeChar; Count: Integer): TBytes;
    function EncodeInto(Chars: PUnicodeChar; Count: Integer; const Bytes: TBytes; Index: Integer): Integer;
    function Decode(Bytes: PByte; Count: Integer): UnicodeString;
  protected
    FIsSingleByte: Boolean;
    FMaxCharSize: Integer;
    function GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer; overload; virtual; abstract;
    function GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer; overload;
      virtual; abstract;
    function GetCharCount(Bytes: PByte; ByteCount: Integer): Integer; overload; virtual; abstract;
    function GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer; overload;
      virtual; abstract;
    function GetCodePage: Cardinal; virtual; abstract;
    function GetEncodingName: UnicodeString; virtual; abstract;
    function GetAnsiBytes(Chars: PChar; CharCount: Integer): TBytes; overload; virtual;
    function GetAnsiString(Bytes: PByte; ByteCount: Integer): string; overload; virtual;
  public
    function GetMaxByteCount(CharCount: Integer): Integer; virtual; abstract;
    function GetMaxCharCount(ByteCount: Integer): Integer; virtual; abstract;
    function GetPreamble: TBytes; virtual; abstract;
    class function IsStandardEncoding(AEncoding: TEncoding): Boolean; static;
    class function GetEncoding(ACodePage: Integer): TEncoding; static;
    class function GetEncoding(const Name: UnicodeString): TEncoding; static;
    class function GetBufferEncoding(const Buffer: TBytes; var AEncoding: TEncoding; ADefault: TEncoding): Integer;
      static;
    class function GetBufferEncoding(const Buffer: TBytes; var AEncoding: TEncoding): Integer; static;
    class function Convert(Source, Destination: TEncoding; const Bytes: TBytes; StartIndex, Count: Integer): TBytes;
    class function Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes;
    function Clone: TEncoding; virtual;
    function GetByteCount(const S: UnicodeString): Integer; overload;
    function GetByteCount(const S: UnicodeString; CharIndex, CharCount: Integer): Integer; overload;
    function GetBytes(const S: UnicodeString): TBytes; overload;
    function GetBytes(const S: UnicodeString; CharIndex, CharCount: Integer): TBytes; overload;
    function GetBytes(const S: UnicodeString; CharIndex, CharCount: Integer; const Bytes: TBytes;
      ByteIndex: Integer): Integer; overload;
    function GetByteCount(const Chars: TUnicodeCharArray): Integer; overload;
    function GetByteCount(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer): Integer; overload;
    function GetBytes(const Chars: TUnicodeCharArray): TBytes; overload;
    function GetBytes(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer): TBytes; overload;
    function GetBytes(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer; const Bytes: TBytes;
      ByteIndex: Integer): Integer; overload;
    function GetCharCount(const Bytes: TBytes; ByteIndex, ByteCount: Integer): Integer; overload;
    function GetCharCount(const Bytes: TBytes): Integer; overload;
    function GetChars(const Bytes: TBytes; ByteIndex, ByteCount: Integer; const Chars: TUnicodeCharArray;
      CharIndex: Integer): Integer; overload;
    function GetChars(const Bytes: TBytes; ByteIndex, ByteCount: Integer): TUnicodeCharArray; overload;
    function GetChars(const Bytes: TBytes): TUnicodeCharArray; overload;
    function GetString(const Bytes: TBytes; ByteIndex, ByteCount: Integer): UnicodeString;
    function GetString(const Bytes: TBytes): UnicodeString;
    function GetAnsiBytes(const S: string; CharIndex, CharCount: Integer): TBytes; overload;
    function GetAnsiBytes(const S: string): TBytes; overload;
    function GetAnsiString(const Bytes: TBytes; ByteIndex, ByteCount: Integer): string; overload;
    function GetAnsiString(const Bytes: TBytes): string; overload;
    property CodePage: Cardinal read GetCodePage;
    property EncodingName: UnicodeString read GetEncodingName;
    property IsSingleByte: Boolean read FIsSingleByte;
    class property ANSI: TEncoding read GetANSI;
    class property ASCII: TEncoding read GetASCII;
    class property BigEndianUnicode: TEncoding read GetBigEndianUnicode;
    class property Default: TEncoding read GetANSI;
    class property SystemEncoding: TEncoding read GetANSI;
    class property Unicode: TEncoding read GetUnicode;
    class property UTF8: TEncoding read GetUTF8;
  end;

  TMBCSEncoding = class(TEncoding)
  private
    FCodePage: Integer;
    function Narrowed(Chars: PUnicodeChar; Count: Integer): RawByteString;
    function Widened(Bytes: PByte; Count: Integer): UnicodeString;
  protected
    function GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer; overload; override;
    function GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer; overload;
      override;
    function GetCharCount(Bytes: PByte; ByteCount: Integer): Integer; overload; override;
    function GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer; overload;
      override;
    function GetCodePage: Cardinal; override;
    function GetEncodingName: UnicodeString; override;
  public
    constructor Create; overload; virtual;
    constructor Create(ACodePage: Integer); overload; virtual;
    function Clone: TEncoding; override;
    function GetMaxByteCount(CharCount: Integer): Integer; override;
    function GetMaxCharCount(ByteCount: Integer): Integer; override;
    function GetPreamble: TBytes; override;
  end;

  TUTF8Encoding = class(TMBCSEncoding)
    constructor Create; overload; override;
    function GetPreamble: TBytes; override;
  end;

  TUnicodeEncoding = class(TEncoding)
  private
    function CopyUnits(Source, Dest: PWord; Count: Integer): Integer;
  protected
    function GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer; overload; override;
    function GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer; overload;
      override;
    function GetCharCount(Bytes: PByte; ByteCount: Integer): Integer; overload; override;
    function GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer; overload;
      override;
    function GetCodePage: Cardinal; override;
    function GetEncodingName: UnicodeString; override;
  public
    constructor Create; virtual;
    function Clone: TEncoding; override;
    function GetMaxByteCount(CharCount: Integer): Integer; override;
    function GetMaxCharCount(ByteCount: Integer): Integer; override;
    function GetPreamble: TBytes; override;
  end;

  TBigEndianUnicodeEncoding = class(TUnicodeEncoding)
  protected
    function GetCodePage: Cardinal; override;
  end;

function CodePageToCodePageName(CodePage: TSystemCodePage): AnsiString;
function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
