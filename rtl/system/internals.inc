{ The machine primitives and the few declarations that the whole implementation shares. }

const
  WordSize = SizeOf(Pointer);
  NoWidth = -32767;

  ErrorFileNotFound = 2;
  ErrorPathNotFound = 3;
  ErrorAccessDenied = 5;
  ErrorInvalidFileMode = 12;
  ErrorRemovingCurrentDirectory = 16;
  ErrorDiskRead = 100;
  ErrorDiskWrite = 101;
  ErrorNotAssigned = 102;
  ErrorNotOpen = 103;
  ErrorNotOpenForInput = 104;
  ErrorNotOpenForOutput = 105;
  ErrorInvalidNumber = 106;
  ErrorInvalidEnum = 107;
  ErrorDivisionByZero = 200;
  ErrorRange = 201;
  ErrorStackOverflow = 202;
  ErrorOutOfMemory = 203;
  ErrorInvalidPointer = 204;
  ErrorFloatOverflow = 205;
  ErrorFloatUnderflow = 206;
  ErrorInvalidFloat = 207;
  ErrorFloatZeroDivide = 208;
  ErrorInvalidObject = 210;
  ErrorAbstract = 211;
  ErrorBus = 214;
  ErrorOverflow = 215;
  ErrorAccessViolation = 216;
  ErrorUnhandledException = 217;
  ErrorInvalidCast = 219;
  ErrorAssertion = 227;
  ErrorNoException = 231;
  ErrorNoThreads = 232;
  ErrorCodePage = 234;

type
  TValueOperation = procedure(P: Pointer);

  PLifetime = ^TLifetime;
  TLifetime = record
    Initialize, Finalize, Retain: TValueOperation;
    Assign: procedure(Dest, Source: Pointer);
  end;

  PElement = ^TElement;
  TElement = record
    Size: SizeInt;
    Lifetime: PLifetime;
    Inner: PElement;
  end;

function ReturnAddress: CodePointer; external name 'ir.returnaddr';
function FrameAddress: Pointer; external name 'ir.frameaddr';
procedure RestoreContext(var Context: jmp_buf; Value: LongInt); noreturn; external name 'pxx.longjmp';

procedure RuntimeErrorAt(Code: LongInt; Address: CodePointer; Frame: Pointer); noreturn; forward;
procedure RuntimeError(Code: LongInt); noreturn; forward;
procedure ReportFault(Code: LongInt; const Context: jmp_buf); noreturn; forward;

function Smaller(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Larger(A, B: SizeInt): SizeInt; inline;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;
