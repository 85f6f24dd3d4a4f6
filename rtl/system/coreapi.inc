{ The public routines for memory, the process and errors. }

{ Blocks of memory }

procedure Move(const Source; var Dest; Count: SizeInt);
procedure MoveChar0(const Source; var Dest; Count: SizeInt);
procedure FillChar(var X; Count: SizeInt; Value: Byte);
procedure FillChar(var X; Count: SizeInt; Value: Char);
procedure FillChar(var X; Count: SizeInt; Value: Boolean);
procedure FillByte(var X; Count: SizeInt; Value: Byte);
procedure FillWord(var X; Count: SizeInt; Value: Word);
procedure FillDWord(var X; Count: SizeInt; Value: DWord);
procedure FillQWord(var X; Count: SizeInt; Value: QWord);
{ To the Index functions a negative Count means no limit. }
function IndexByte(const Buf; Count: SizeInt; Value: Byte): SizeInt;
function IndexChar(const Buf; Count: SizeInt; Value: Char): SizeInt;
function IndexChar0(const Buf; Count: SizeInt; Value: Char): SizeInt;
function IndexWord(const Buf; Count: SizeInt; Value: Word): SizeInt;
function IndexDWord(const Buf; Count: SizeInt; Value: DWord): SizeInt;
function IndexQWord(const Buf; Count: SizeInt; Value: QWord): SizeInt;
function CompareByte(const A, B; Count: SizeInt): SizeInt;
function CompareChar(const A, B; Count: SizeInt): SizeInt;
function CompareChar0(const A, B; Count: SizeInt): SizeInt;
function CompareWord(const A, B; Count: SizeInt): SizeInt;
function CompareDWord(const A, B; Count: SizeInt): SizeInt;
procedure Prefetch(const Mem);
function Align(Address, Alignment: PtrUInt): PtrUInt;
function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
function Ptr(Segment, Offset: LongInt): Pointer;
function Seg(const X): Word;
function CSeg: Word;
function DSeg: Word;
function SSeg: Word;

{ The heap }

type
  TFPCHeapStatus = record
    MaxHeapSize, MaxHeapUsed, CurrHeapSize, CurrHeapUsed, CurrHeapFree: PtrUInt;
  end;

  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree, FreeSmall, FreeBig, Unused,
    Overhead, HeapErrorCode: Cardinal;
  end;

  PMemoryManager = ^TMemoryManager;
  TMemoryManager = record
    NeedLock: Boolean;
    GetMem: function(Size: PtrUInt): Pointer;
    FreeMem: function(P: Pointer): PtrUInt;
    FreeMemSize: function(P: Pointer; Size: PtrUInt): PtrUInt;
    AllocMem: function(Size: PtrUInt): Pointer;
    ReallocMem: function(var P: Pointer; Size: PtrUInt): Pointer;
    MemSize: function(P: Pointer): PtrUInt;
    InitThread, DoneThread, RelocateHeap: procedure;
    GetHeapStatus: function: THeapStatus;
    GetFPCHeapStatus: function: TFPCHeapStatus;
  end;

var
  ReturnNilIfGrowHeapFails: Boolean;
  { Programs set these to tune FPC's heap. Ours has no use for them. }
  MaxKeptOSChunks: DWord = 4;
  GrowHeapSizeSmall: PtrUInt = 32 * 1024;
  GrowHeapSize1: PtrUInt = 256 * 1024;
  GrowHeapSize2: PtrUInt = 1024 * 1024;

procedure GetMem(out P: Pointer; Size: PtrUInt);
function GetMem(Size: PtrUInt): Pointer;
procedure GetMemory(out P: Pointer; Size: PtrUInt);
function GetMemory(Size: PtrUInt): Pointer; cdecl;
function AllocMem(Size: PtrUInt): Pointer;
procedure FreeMem(P: Pointer; Size: PtrUInt);
function FreeMem(P: Pointer): PtrUInt;
procedure FreeMemory(P: Pointer; Size: PtrUInt);
function FreeMemory(P: Pointer): PtrUInt; cdecl;
function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer; cdecl;
function MemSize(P: Pointer): PtrUInt;
function GetHeapStatus: THeapStatus;
function GetFPCHeapStatus: TFPCHeapStatus;
procedure GetMemoryManager(var Manager: TMemoryManager);
procedure SetMemoryManager(const Manager: TMemoryManager);
function IsMemoryManagerSet: Boolean;
function SysGetMem(Size: PtrUInt): Pointer;
function SysAllocMem(Size: PtrUInt): Pointer;
function SysFreeMem(P: Pointer): PtrUInt;
function SysFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
function SysReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
function SysMemSize(P: Pointer): PtrUInt;
function SysGetHeapStatus: THeapStatus;
function SysGetFPCHeapStatus: TFPCHeapStatus;

{ Values of a type that is known by its TypeInfo }

procedure InitializeArray(P, Info: Pointer; Count: SizeInt);
procedure FinalizeArray(P, Info: Pointer; Count: SizeInt);
procedure CopyArray(Dest, Source, Info: Pointer; Count: SizeInt);
procedure DynArraySetLength(var A: Pointer; Info: Pointer; Dimensions: SizeInt; Lengths: PSizeInt);
procedure DynArrayClear(var A: Pointer; Info: Pointer);
function DynArraySize(A: Pointer): TDynArrayIndex;
function DynArrayDim(Info: Pointer): Integer;
function DynArrayBounds(A, Info: Pointer): TBoundArray;
function DynArrayIndex(A: Pointer; const Indices: array of SizeInt; Info: Pointer): Pointer;
function IsDynArrayRectangular(A, Info: Pointer): Boolean;

{ The process }

const
  MaxExitCode = 255;
  IsLibrary: Boolean = False;
  ModuleIsLib: Boolean = False;
  ModuleIsPackage = False;
  ModuleIsCpp = False;
  NilHandle = 0;
  SharedSuffix = 'so';

type
  TLibHandle = PtrInt;  { of unit DynLibs }

var
  argc: LongInt;
  argv, envp: PPChar;
  IsConsole: Boolean = True;
  ExitCode: LongInt;
  ExitProc: CodePointer;

function ParamCount: LongInt;
function ParamStr(Index: LongInt): ShortString;
function CmdLine: PChar;
function GetProcessID: SizeUInt;
procedure AddExitProc(Proc: TProcedure);
procedure Halt(Status: LongInt = 0); noreturn;

{ Errors and exceptions }

type
  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow, reInvalidOp,
    reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation, rePrivInstruction, reControlBreak,
    reStackOverflow, reVarTypeCast, reVarInvalidOp, reVarDispatch, reVarArrayCreate, reVarNotArray,
    reVarArrayBounds, reAssertionFailed, reExternalException, reIntfCastError, reSafeCallError, reQuit,
    reCodesetConversion, reNoDynLibsSupport, reThreadError);
  TErrorProc = procedure(ErrNo: LongInt; Address: CodePointer; Frame: Pointer);
  TAbstractErrorProc = procedure;
  TAssertErrorProc = procedure(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
  TSafeCallErrorProc = procedure(Error: HResult; Address: Pointer);
  TBacktraceStrFunc = function(Address: CodePointer): ShortString;

const
  RuntimeErrorExitCodes: array[TRuntimeError] of Byte = (0, 203, 204, 200, 201, 215, 207, 200, 205, 206, 219, 216,
    218, 217, 202, 220, 221, 222, 223, 224, 225, 227, 212, 228, 229, 233, 234, 235, 236);

procedure RunError(Code: Word = 0); noreturn;
procedure Error(Kind: TRuntimeError);
procedure AbstractError;
procedure SysAssert(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
function SysBacktraceStr(Address: CodePointer): ShortString;

var
  ErrorAddr: CodePointer;
  ErrorCode: Word;
  ErrorProc: TErrorProc;
  AbstractErrorProc: TAbstractErrorProc;
  AssertErrorProc: TAssertErrorProc = @SysAssert;
  SafeCallErrorProc: TSafeCallErrorProc;
  BacktraceStrFunc: TBacktraceStrFunc = @SysBacktraceStr;
  ExceptProc, RaiseProc: TExceptProc;
  WriteErrorsToStdErr: Boolean = True;
  NoErrMsg, StackError: Boolean;
  Max_Frame_Dump: Word = 8;
  RaiseMaxFrameCount: LongInt = 16;

function RaiseList: PExceptObject;
function AcquireExceptionObject: Pointer;
procedure ReleaseExceptionObject;
function SetJmp(var Context: jmp_buf): LongInt; external name 'pxx.setjmp';
procedure LongJmp(var Context: jmp_buf; Value: LongInt);

{ A frame, as Get_Frame gives it, is the stack pointer of a routine's caller. }
function Get_Caller_Addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
function Get_Caller_Frame(Frame: Pointer; Address: CodePointer = nil): Pointer;
procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
function Get_PC_Addr: CodePointer;
function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer = nil);
procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
procedure DumpExceptionBacktrace(var F: Text);
function SPtr: Pointer;
function StackTop: Pointer;
function StackBottom: Pointer;
function StackLength: SizeUInt;
