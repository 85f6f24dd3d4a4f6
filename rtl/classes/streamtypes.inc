{ Streams. }

  TSeekOrigin = (soBeginning, soCurrent, soEnd);

  TStream = class
  protected
    procedure InvalidSeek; virtual;
    procedure ReadNotImplemented;
    procedure WriteNotImplemented;
    function GetPosition: Int64; virtual;
    procedure SetPosition(const Pos: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    procedure SetSize(NewSize: LongInt); overload; virtual;
    procedure SetSize(const NewSize: Int64); overload; virtual;
    procedure Discard(const Count: Int64);
    procedure DiscardLarge(Count: Int64; const MaxBufferSize: LongInt);
    procedure FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Pos: Int64);
  public
    function Read(var Buffer; Count: LongInt): LongInt; overload; virtual;
    function Write(const Buffer; Count: LongInt): LongInt; overload; virtual;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; virtual;
    function Seek(Offset: LongInt; Origin: Word): LongInt; overload; virtual;
    procedure ReadBuffer(var Buffer; Count: LongInt);
    procedure WriteBuffer(const Buffer; Count: LongInt);
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    function ReadComponent(Instance: TComponent): TComponent;
    function ReadComponentRes(Instance: TComponent): TComponent;
    procedure WriteComponent(Instance: TComponent);
    procedure WriteComponentRes(const ResName: string; Instance: TComponent);
    procedure WriteDescendent(Instance, Ancestor: TComponent);
    procedure WriteDescendentRes(const ResName: string; Instance, Ancestor: TComponent);
    procedure WriteResourceHeader(const ResName: string; var FixupInfo: LongInt);
    procedure FixupResourceHeader(FixupInfo: LongInt);
    procedure ReadResHeader;
    function ReadByte: Byte;
    procedure WriteByte(Value: Byte);
    function ReadWord: Word;
    procedure WriteWord(Value: Word);
    function ReadDWord: DWord;
    procedure WriteDWord(Value: DWord);
    function ReadQWord: QWord;
    procedure WriteQWord(Value: QWord);
    function ReadAnsiString: string;
    procedure WriteAnsiString(const S: string); virtual;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  IStreamPersist = interface
    ['{B8CD12A3-267A-11D4-83DA-00C04F60B2DD}']
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  TOwnerStream = class(TStream)
  protected
    FOwner: Boolean;
    FSource: TStream;
  public
    constructor Create(ASource: TStream);
    destructor Destroy; override;
    property Source: TStream read FSource;
    property SourceOwner: Boolean read FOwner write FOwner;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: LongInt); override;
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  private
    FFileName: string;
  public
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal = &666);
    destructor Destroy; override;
    property FileName: string read FFileName;
  end;

  TCustomMemoryStream = class(TStream)
  private
    FMemory: Pointer;
    FSize, FPosition: PtrInt;
  protected
    procedure SetPointer(Ptr: Pointer; ASize: PtrInt);
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure SaveToStream(Stream: TStream);
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer read FMemory;
  end;

  TMemoryStream = class(TCustomMemoryStream)
  private
    FCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; virtual;
    property Capacity: PtrInt read FCapacity write SetCapacity;
  public
    destructor Destroy; override;
    procedure SetSize(const NewSize: Int64); override;
    procedure Clear;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const FileName: string);
  end;

  TBytesStream = class(TMemoryStream)
  private
    FBytes: TBytes;
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
  public
    constructor Create(const ABytes: TBytes); overload; virtual;
    property Bytes: TBytes read FBytes;
  end;

  TRawByteStringStream = class(TBytesStream)
    constructor Create(const S: RawByteString); overload;
    function DataString: RawByteString;
    function ReadString(Count: LongInt): RawByteString;
    procedure WriteString(const S: RawByteString);
  end;

  TStringStream = class(TBytesStream)
  private
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    function GetEncoding: TEncoding;
    function GetDataString: string;
    function GetUnicodeDataString: UnicodeString;
    function Take(Count: LongInt): TBytes;
    procedure Give(const Data: TBytes);
  public
    constructor Create(const ABytes: TBytes); overload; override;
    constructor Create(const S: string = ''); overload;
    constructor CreateRaw(const S: RawByteString);
    constructor Create(const S: UnicodeString); overload;
    constructor Create(const S: string; AEncoding: TEncoding; AOwnsEncoding: Boolean = True); overload;
    constructor Create(const S: string; CodePage: Integer); overload;
    constructor Create(const S: UnicodeString; AEncoding: TEncoding; AOwnsEncoding: Boolean = True); overload;
    constructor Create(const S: UnicodeString; CodePage: Integer); overload;
    destructor Destroy; override;
    function ReadString(Count: LongInt): string;
    function ReadAnsiString(Count: LongInt): AnsiString; overload;
    function ReadUnicodeString(Count: LongInt): UnicodeString;
    procedure WriteString(const S: string);
    procedure WriteAnsiString(const S: AnsiString); override;
    procedure WriteUnicodeString(const S: UnicodeString);
    property DataString: string read GetDataString;
    property UnicodeDataString: UnicodeString read GetUnicodeDataString;
    property OwnsEncoding: Boolean read FOwnsEncoding;
    property Encoding: TEncoding read GetEncoding;
  end;

  TResourceStream = class(TCustomMemoryStream)
    constructor Create(Instance: TFPResourceHModule; const ResName: string; ResType: PChar);
    constructor CreateFromID(Instance: TFPResourceHModule; ResID: Integer; ResType: PChar);
  end;

  { A TStream on COM's IStream, and the other way round. }
  TProxyStream = class(TStream)
  private
    FStream: IStream;
  protected
    function GetIStream: IStream;
  public
    constructor Create(const Stream: IStream);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure Check(Status: Integer); virtual;
  end;

  TStreamOwnership = (soReference, soOwned);

  TStreamAdapter = class(TInterfacedObject, IStream)
  private
    FStream: TStream;
    FOwnership: TStreamOwnership;
  public
    constructor Create(AStream: TStream; Ownership: TStreamOwnership = soReference);
    destructor Destroy; override;
    function Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; virtual; stdcall;
    function Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; virtual; stdcall;
    function Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult; virtual; stdcall;
    function SetSize(NewSize: LargeUInt): HResult; virtual; stdcall;
    function CopyTo(Dest: IStream; Count: LargeUInt; out Taken, Given: LargeUInt): HResult; virtual; stdcall;
    function Commit(Flags: DWord): HResult; virtual; stdcall;
    function Revert: HResult; virtual; stdcall;
    function LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; virtual; stdcall;
    function UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; virtual; stdcall;
    function Stat(out Status: TStatStg; Flags: DWord): HResult; virtual; stdcall;
    function Clone(out Twin: IStream): HResult; virtual; stdcall;
    property Stream: TStream read FStream;
    property StreamOwnership: TStreamOwnership read FOwnership write FOwnership;
  end;
