{ Declarations that exist for both kinds of string. }

function UpperCase(const S: TStr): TStr; overload;
function LowerCase(const S: TStr): TStr; overload;
function Trim(const S: TStr): TStr; overload;
function TrimLeft(const S: TStr): TStr; overload;
function TrimRight(const S: TStr): TStr; overload;
function CharInSet(C: TChr; const CSet: TSysCharSet): Boolean;
function ReplaceIn(const S, OldPattern, NewPattern: TStr; Flags: TReplaceFlags; out Count: Integer): TStr;
function ReplaceIn(const S, OldPattern, NewPattern: TStr; Flags: TReplaceFlags): TStr;
function StrPas(P: PChr): TStr; overload;
function StrPLCopy(Dest: PChr; const Source: TStr; MaxLen: SizeUInt): PChr; overload;
function StrPCopy(Dest: PChr; const Source: TStr): PChr; overload;
function StrNew(P: PChr): PChr; overload;
function StrBufSize(P: PChr): Cardinal; overload;
procedure StrDispose(P: PChr); overload;

function IsPathDelimiter(const Path: TRaw; Index: Integer): Boolean;
function ExtractFilePath(const FileName: TRaw): TRaw;
function ExtractFileName(const FileName: TRaw): TRaw;
function ExtractFileExt(const FileName: TRaw): TRaw;
function ChangeFileExt(const FileName, Extension: TRaw): TRaw;
function ExtractFileDir(const FileName: TRaw): TRaw;
function ExtractFileDrive(const FileName: TRaw): TRaw;
function ExtractShortPathName(const FileName: TRaw): TRaw;
function IncludeTrailingPathDelimiter(const Path: TRaw): TRaw;
function ExcludeTrailingPathDelimiter(const Path: TRaw): TRaw;
function IncludeTrailingBackslash(const Path: TRaw): TRaw;
function ExcludeTrailingBackslash(const Path: TRaw): TRaw;
function IncludeLeadingPathDelimiter(const Path: TRaw): TRaw;
function ExcludeLeadingPathDelimiter(const Path: TRaw): TRaw;
procedure DoDirSeparators(var FileName: TStr);
function SetDirSeparators(const FileName: TRaw): TRaw;
function ConcatPaths(const Paths: array of TRaw): TRaw;
function ExpandFileName(const FileName: TRaw): TRaw;
function ExpandUNCFileName(const FileName: TRaw): TRaw;
function ExtractRelativePath(const BaseName, DestName: TRaw): TRaw;

type
  TBuilder = class
  private
    procedure CheckRange(Index, Count, Limit: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(Value: Integer);
    function GetChar(Index: Integer): TChr;
    procedure SetChar(Index: Integer; Value: TChr);
    procedure Resize(Value: Integer);
    function Splice(Index, Removed: Integer; Source: PChr; Count: Integer): TBuilder;
  protected
    FData: TChrArray;
    FLength, FMaxCapacity: Integer;
  public
    constructor Create;
    constructor Create(ACapacity: Integer);
    constructor Create(ACapacity, AMaxCapacity: Integer);
    constructor Create(const Value: TStr);
    constructor Create(const Value: TStr; ACapacity: Integer);
    constructor Create(const Value: TStr; StartIndex, ALength, ACapacity: Integer);
    function EnsureCapacity(ACapacity: Integer): Integer;
    procedure Clear;
    function Insert(Index: Integer; const Value: TRaw): TBuilder;
    function Insert(Index: Integer; const Value: TStr; const RepeatCount: Integer): TBuilder;
    function Insert(Index: Integer; const Value: TChrArray; StartIndex, Count: Integer): TBuilder;
    function Insert(Index: Integer; const Value: TChrArray): TBuilder;
    function Insert(Index: Integer; const Value: TChr): TBuilder;
    function Insert(Index: Integer; const Value: Boolean): TBuilder;
    function Insert(Index: Integer; const Value: Int64): TBuilder;
    function Insert(Index: Integer; const Value: QWord): TBuilder;
    function Insert(Index: Integer; const Value: Single): TBuilder;
    function Insert(Index: Integer; const Value: Double): TBuilder;
    function Insert(Index: Integer; const Value: Currency): TBuilder;
    function Insert(Index: Integer; const Value: TObject): TBuilder;
    function Append(const Value: TRaw): TBuilder;
    function Append(const Value: TChr): TBuilder;
    function Append(const Value: TChrArray): TBuilder;
    function Append(const Value: Boolean): TBuilder;
    function Append(const Value: Int64): TBuilder;
    function Append(const Value: QWord): TBuilder;
    function Append(const Value: Single): TBuilder;
    function Append(const Value: Double): TBuilder;
    function Append(const Value: Currency): TBuilder;
    function Append(const Value: TObject): TBuilder;
    function Append(const Value: PChr): TBuilder;
    function Append(const Value: TChr; RepeatCount: Integer): TBuilder;
    function Append(const Value: TChrArray; StartIndex, Count: Integer): TBuilder;
    function Append(const Value: TStr; StartIndex, Count: Integer): TBuilder;
    function Append(const Fmt: TStr; const Args: array of const): TBuilder;
    function AppendFormat(const Fmt: TStr; const Args: array of const): TBuilder;
    function AppendLine(const Value: TRaw = ''): TBuilder;
    function Remove(StartIndex, Count: Integer): TBuilder;
    function Replace(const OldValue, NewValue: TRaw; StartIndex, Count: Integer): TBuilder;
    function Replace(const OldValue, NewValue: TRaw): TBuilder;
    procedure CopyTo(SourceIndex: Integer; var Destination: TChrArray; DestinationIndex, Count: Integer);
    function Equals(Other: TBuilder): Boolean; reintroduce;
    procedure CopyTo(SourceIndex: Integer; var Destination: array of TChr; DestinationIndex, Count: Integer);
    function ToString(StartIndex, Count: Integer): TStr; reintroduce;
    function ToString: TStr; {$ifdef WIDE} reintroduce; {$else} override; {$endif}
    property Chars[Index: Integer]: TChr read GetChar write SetChar; default;
    property Length: Integer read FLength write Resize;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property MaxCapacity: Integer read FMaxCapacity;
  end;
