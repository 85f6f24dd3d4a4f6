{ Threads. }

type
  EThread = class(Exception);
  EThreadExternalException = class(EThread);
  EThreadDestroyCalled = class(EThread);

  TThread = class;
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);
  TThreadMethod = procedure of object;
  TThreadProcedure = reference to procedure;
  TSynchronizeProcVar = procedure;
  TThreadReportStatus = procedure(const Status: string) of object;
  TThreadStatusNotifyEvent = procedure(Sender: TThread; const Status: string) of object;
  TThreadExecuteHandler = TThreadMethod;
  TThreadExecuteStatusHandler = procedure(ReportStatus: TThreadReportStatus) of object;
  TNotifyCallBack = procedure(Sender: TObject; Data: Pointer);
  TThreadStatusNotifyCallBack = procedure(Sender: TThread; Data: Pointer; const Status: string);
  TThreadExecuteCallBack = procedure(Data: Pointer);
  TThreadExecuteStatusCallBack = procedure(Data: Pointer; ReportStatus: TThreadReportStatus);

  TThread = class
  public
    type TSystemTimes = record
      IdleTime, UserTime, KernelTime, NiceTime: QWord;
    end;
  private
    FHandle: TThreadID;
    FResumed: PRTLEvent;
    FTerminated, FFinished, FSuspended, FFreeOnTerminate, FExternalThread, FJoined: Boolean;
    FReturnValue: Integer;
    FOnTerminate: TNotifyEvent;
    FFatalException: TObject;
    procedure Live;
    procedure CallOnTerminate;
    procedure SetSuspended(Value: Boolean);
    function GetPriority: TThreadPriority;
    procedure SetPriority(Value: TThreadPriority);
    class function GetCurrentThread: TThread; static;
    class function GetProcessorCount: LongWord; static;
    class function GetIsSingleProcessor: Boolean; static;
  protected
    FThreadID: TThreadID;
    procedure Execute; virtual; abstract;
    procedure DoTerminate; virtual;
    procedure TerminatedSet; virtual;
    procedure Synchronize(Method: TThreadMethod); overload;
    procedure Synchronize(Proc: TThreadProcedure); overload;
    procedure Queue(Method: TThreadMethod); overload;
    procedure Queue(Proc: TThreadProcedure); overload;
    procedure ForceQueue(Method: TThreadMethod); overload;
    property ReturnValue: Integer read FReturnValue write FReturnValue;
    property Terminated: Boolean read FTerminated;
  public
    constructor Create(CreateSuspended: Boolean; const StackSize: SizeUInt = DefaultStackSize);
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure Start;
    procedure Resume;
    procedure Suspend;
    procedure Terminate;
    function WaitFor: Integer;
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod); overload;
    class procedure Synchronize(Thread: TThread; Proc: TThreadProcedure); overload;
    class procedure Queue(Thread: TThread; Method: TThreadMethod); overload; static;
    class procedure Queue(Thread: TThread; Proc: TThreadProcedure); overload; static;
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod); overload; static;
    class procedure ForceQueue(Thread: TThread; Proc: TThreadProcedure); overload; static;
    class procedure RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Thread: TThread); static;
    { It is suspended, and frees itself when it ends. }
    class function CreateAnonymousThread(Proc: TProcedure): TThread; static;
    class function CreateAnonymousThread(Proc: TThreadProcedure): TThread; static;
    { These run at once, and free themselves. }
    class function ExecuteInThread(Method: TThreadExecuteHandler; OnEnd: TNotifyEvent = nil): TThread; static;
    class function ExecuteInThread(Method: TThreadExecuteStatusHandler; OnStatus: TThreadStatusNotifyEvent;
      OnEnd: TNotifyEvent = nil): TThread; static;
    class function ExecuteInThread(Proc: TThreadExecuteCallBack; Data: Pointer = nil;
      OnEnd: TNotifyCallBack = nil): TThread; static;
    class function ExecuteInThread(Proc: TThreadExecuteStatusCallBack; OnStatus: TThreadStatusNotifyCallBack;
      Data: Pointer = nil; OnEnd: TNotifyCallBack = nil): TThread; static;
    class procedure NameThreadForDebugging(const Name: AnsiString; ID: TThreadID = High(TThreadID)); static;
    class procedure SetReturnValue(Value: Integer); static;
    class function CheckTerminated: Boolean; static;
    class procedure SpinWait(Iterations: LongWord); static;
    class procedure Sleep(Milliseconds: Cardinal); static;
    class procedure Yield; static;
    class procedure GetSystemTimes(out Times: TSystemTimes); static;
    class function GetTickCount: LongWord; static;
    class function GetTickCount64: QWord; static;
    class property CurrentThread: TThread read GetCurrentThread;
    class property ProcessorCount: LongWord read GetProcessorCount;
    class property IsSingleProcessor: Boolean read GetIsSingleProcessor;
    property ExternalThread: Boolean read FExternalThread;
    property FatalException: TObject read FFatalException;
    property Finished: Boolean read FFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property Handle: TThreadID read FHandle;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
    property Priority: TThreadPriority read GetPriority write SetPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property ThreadID: TThreadID read FThreadID;
  end;

var
  MainThreadID: TThreadID;
  WakeMainThread: TNotifyEvent;

{ Runs what other threads have left for the main one, waiting for at most Timeout milliseconds if there is nothing. }
function CheckSynchronize(Timeout: LongInt = 0): Boolean;
