{ COM's streams. }

const
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';
  E_FAIL = HResult($80004005);
  E_INVALIDARG = HResult($80070057);
  STGTY_STORAGE = 1;
  STGTY_STREAM = 2;
  STGTY_LOCKBYTES = 3;
  STGTY_PROPERTY = 4;
  STREAM_SEEK_SET = 0;
  STREAM_SEEK_CUR = 1;
  STREAM_SEEK_END = 2;
  LOCK_WRITE = 1;
  LOCK_EXCLUSIVE = 2;
  LOCK_ONLYONCE = 4;
  STATFLAG_DEFAULT = 0;
  STATFLAG_NONAME = 1;
  STATFLAG_NOOPEN = 2;
  STG_E_INVALIDFUNCTION = HResult($80030001);
  STG_E_FILENOTFOUND = HResult($80030002);
  STG_E_PATHNOTFOUND = HResult($80030003);
  STG_E_TOOMANYOPENFILES = HResult($80030004);
  STG_E_ACCESSDENIED = HResult($80030005);
  STG_E_INVALIDHANDLE = HResult($80030006);
  STG_E_INSUFFICIENTMEMORY = HResult($80030008);
  STG_E_INVALIDPOINTER = HResult($80030009);
  STG_E_NOMOREFILES = HResult($80030012);
  STG_E_DISKISWRITEPROTECTED = HResult($80030013);
  STG_E_SEEKERROR = HResult($80030019);
  STG_E_WRITEFAULT = HResult($8003001D);
  STG_E_READFAULT = HResult($8003001E);
  STG_E_SHAREVIOLATION = HResult($80030020);
  STG_E_LOCKVIOLATION = HResult($80030021);
  STG_E_FILEALREADYEXISTS = HResult($80030050);
  STG_E_INVALIDPARAMETER = HResult($80030057);
  STG_E_MEDIUMFULL = HResult($80030070);
  STG_E_PROPSETMISMATCHED = HResult($800300F0);
  STG_E_ABNORMALAPIEXIT = HResult($800300FA);
  STG_E_INVALIDHEADER = HResult($800300FB);
  STG_E_INVALIDNAME = HResult($800300FC);
  STG_E_UNKNOWN = HResult($800300FD);
  STG_E_UNIMPLEMENTEDFUNCTION = HResult($800300FE);
  STG_E_INVALIDFLAG = HResult($800300FF);
  STG_E_INUSE = HResult($80030100);
  STG_E_NOTCURRENT = HResult($80030101);
  STG_E_REVERTED = HResult($80030102);
  STG_E_CANTSAVE = HResult($80030103);
  STG_E_OLDFORMAT = HResult($80030104);
  STG_E_OLDDLL = HResult($80030105);
  STG_E_SHAREREQUIRED = HResult($80030106);
  STG_E_EXTANTMARSHALLINGS = HResult($80030108);
  STG_E_DOCFILECORRUPT = HResult($80030109);
  STG_E_BADBASEADDRESS = HResult($80030110);
  STG_E_INCOMPLETE = HResult($80030201);
  STG_E_TERMINATED = HResult($80030202);
  STG_S_CONVERTED = $30200;
  STG_S_BLOCK = $30201;
  STG_S_RETRYNOW = $30202;
  STG_S_MONITORING = $30203;

type
  LargeInt = Int64;
  LargeUInt = QWord;
  Large_Int = LargeInt;
  Large_UInt = LargeUInt;
  PLargeInt = ^LargeInt;
  PLargeUInt = ^LargeUInt;
  TOleChar = WideChar;
  POleStr = PWideChar;
  PPOleStr = ^POleStr;
  PClsID = PGuid;
  TClsID = TGuid;

  PFileTime = ^TFileTime;
  TFileTime = packed record
    dwLowDateTime, dwHighDateTime: DWord;
  end;
  FileTime = TFileTime;
  _FileTime = TFileTime;

  PStatStg = ^TStatStg;
  TStatStg = record
    pwcsName: POleStr;
    dwType: DWord;
    cbSize: LargeUInt;
    mtime, ctime, atime: TFileTime;
    grfMode, grfLocksSupported: DWord;
    clsid: TClsID;
    grfStateBits, reserved: DWord;
  end;
  StatStg = TStatStg;
  tagStatStg = TStatStg;

  IClassFactory = interface
    ['{00000001-0000-0000-C000-000000000046}']
    function CreateInstance(const Outer: IUnknown; const IID: TGuid; out Obj): HResult; stdcall;
    function LockServer(Lock: LongBool): HResult; stdcall;
  end;

  ISequentialStream = interface
    ['{0C733A30-2A1C-11CE-ADE5-00AA0044773D}']
    function Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; stdcall;
    function Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; stdcall;
  end;

  IStream = interface(ISequentialStream)
    ['{0000000C-0000-0000-C000-000000000046}']
    function Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult; stdcall;
    function SetSize(NewSize: LargeUInt): HResult; stdcall;
    function CopyTo(Dest: IStream; Count: LargeUInt; out Taken, Given: LargeUInt): HResult; stdcall;
    function Commit(Flags: DWord): HResult; stdcall;
    function Revert: HResult; stdcall;
    function LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; stdcall;
    function UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; stdcall;
    function Stat(out Status: TStatStg; Flags: DWord): HResult; stdcall;
    function Clone(out Twin: IStream): HResult; stdcall;
  end;
