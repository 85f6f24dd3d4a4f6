{ Locks for readers and writers. }

type
  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  { Readers take turns, as writers do. }
  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;
  TMREWException = class(Exception);

  { Any number of readers, or one writer. A thread may nest both kinds of access. }
  TMultiReadExclusiveWriteSynchronizer = class(TInterfacedObject, IReadWriteSync)
  private
    FWriting, FCounting: TRTLCriticalSection;
    FLeft: PRTLEvent;
    FReaders: array of TThreadID;  { one entry for each BeginRead }
    FWriter: TThreadID;
    FWriteDepth: Integer;
    FRevision: Cardinal;
    function Enter(Count: Integer; OnlyAgain: Boolean): Boolean;
    function Leave(Limit: Integer): Integer;
    function HasReaders: Boolean;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    procedure BeginRead;
    procedure EndRead;
    { A reader gives way while it waits. The result says that no other writer came in between. }
    function BeginWrite: Boolean;
    procedure EndWrite;
    property RevisionLevel: Cardinal read FRevision;
    property WriterThreadID: TThreadID read FWriter;
  end;
