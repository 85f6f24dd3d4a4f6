{ The exception classes. }

type
  Exception = class
  private
    FMessage: string;
    FHelpContext: LongInt;
  public
    constructor Create(const Msg: string);
    constructor CreateFmt(const Msg: string; const Args: array of const);
    constructor CreateRes(ResString: PString);
    constructor CreateResFmt(ResString: PString; const Args: array of const);
    constructor CreateHelp(const Msg: string; AHelpContext: LongInt);
    constructor CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
    constructor CreateResHelp(ResString: PString; AHelpContext: LongInt);
    constructor CreateResFmtHelp(ResString: PString; const Args: array of const; AHelpContext: LongInt);
    function ToString: string; override;
    property HelpContext: LongInt read FHelpContext write FHelpContext;
    property Message: string read FMessage write FMessage;
  end;
  ExceptClass = class of Exception;

  EInOutError = class(Exception)
    ErrorCode: Integer;
  end;
  EOSError = class(Exception)
    ErrorCode: LongInt;
  end;
  EVariantError = class(Exception)
    ErrCode: LongInt;
    constructor CreateCode(Code: LongInt);
  end;

  EExternal = class(Exception);
  EIntError = class(EExternal);
  EMathError = class(EExternal);
  EExternalException = class(EExternal);
  EAccessViolation = class(EExternal);
  EPrivilege = class(EExternal);
  EStackOverflow = class(EExternal);
  EControlC = class(EExternal);
  EDivByZero = class(EIntError);
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);
  EInvalidOp = class(EMathError);
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);
  EBusError = class(EAccessViolation);

  EHeapMemoryError = class(Exception);
  EHeapException = EHeapMemoryError;
  EInvalidPointer = class(EHeapMemoryError);
  EOutOfMemory = class(EHeapMemoryError)
    procedure FreeInstance; override;
  end;

  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EArgumentException = class(Exception);
  EArgumentNilException = class(EArgumentException);
  EArgumentOutOfRangeException = class(EArgumentException);
  EAssertionFailed = class(Exception);
  EConvertError = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EEncodingError = class(Exception);
  EFileNotFoundException = class(Exception);
  EFormatError = class(Exception);
  EIntfCastError = class(Exception);
  EInvalidCast = class(Exception);
  EInvalidContainer = class(Exception);
  EInvalidInsert = class(Exception);
  EInvalidOpException = class(Exception);
  ENoConstructException = class(Exception);
  ENoDynLibsSupport = class(Exception);
  ENoThreadSupport = class(Exception);
  ENotImplemented = class(Exception);
  ENotSupportedException = class(Exception);
  ENoWideStringSupport = class(Exception);
  EObjectCheck = class(Exception);
  EPackageError = class(Exception);
  EPathNotFoundException = class(Exception);
  EPathTooLongException = class(Exception);
  EProgrammerNotFound = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  ESafecallException = class(Exception);
  ESigQuit = class(Exception);
  EThreadError = class(Exception);
