{ Run-time errors. ErrorProc hears of each first, and SysUtils raises an exception there. }

var
  ErrorFrame: Pointer;
  ErrorReported: Boolean;

procedure StopAt(Code: LongInt; Address: CodePointer; Frame: Pointer); noreturn;
begin
  ErrorCode := Code;
  ErrorAddr := Address;
  ErrorFrame := Frame;
  Halt(Code);
end;

procedure RuntimeErrorAt(Code: LongInt; Address: CodePointer; Frame: Pointer);
begin
  if Assigned(ErrorProc) then
    ErrorProc(Code, Address, Frame);
  StopAt(Code, Address, Frame);
end;

procedure RuntimeError(Code: LongInt);
begin
  RuntimeErrorAt(Code, ReturnAddress, FrameAddress);
end;

procedure RunError(Code: Word);
begin
  StopAt(Code, ReturnAddress, FrameAddress);
end;

procedure Error(Kind: TRuntimeError);
begin
  StopAt(RuntimeErrorExitCodes[Kind], ReturnAddress, FrameAddress);
end;

{ Runs in the signal's handler, with the state of the routine that faulted. }
procedure ReportFault(Code: LongInt; const Context: jmp_buf);
var
  Point: TResumePoint;
begin
  Point.Context := Context;
  Point.Older := ResumePoints;
  ResumePoints := @Point;
{$ifdef PXX_DEBUG}
  FaultAddress := CodePointer(TRegisters(Context)[ProgramCounterWord] - 1);
{$endif}
  RuntimeErrorAt(Code, CodePointer(TRegisters(Context)[ProgramCounterWord] - 1),
    Pointer(TRegisters(Context)[StackPointerWord]));
end;

procedure rtRangeError;
begin
  RuntimeErrorAt(ErrorRange, ReturnAddress, FrameAddress);
end;

procedure rtOverflowError;
begin
  RuntimeErrorAt(ErrorOverflow, ReturnAddress, FrameAddress);
end;

procedure rtDivisionByZero;
begin
  RuntimeErrorAt(ErrorDivisionByZero, ReturnAddress, FrameAddress);
end;

procedure rtInvalidCast; [public, alias: 'pxx.invalidcast'];
begin
  RuntimeErrorAt(ErrorInvalidCast, ReturnAddress, FrameAddress);
end;

{ A VMT starts with the size of an instance, and then that negated. }
procedure rtCheckObject(Instance: Pointer; VmtOffset: SizeInt; Expected: PVmt);
var
  Vmt: PSizeInt = nil;
begin
  if Instance <> nil then
    Vmt := PPointer(Instance + VmtOffset)^;
  if (Vmt = nil) or (Vmt[0] = 0) or (Vmt[0] + Vmt[1] <> 0) then
    RuntimeErrorAt(ErrorInvalidObject, ReturnAddress, FrameAddress);
  if (Expected <> nil) and not Descends(PVmt(Vmt), Expected) then
    RuntimeErrorAt(ErrorInvalidCast, ReturnAddress, FrameAddress);
end;

threadvar
  StackLimit: Pointer;

{ It complains once, since the way out needs stack too. A thread that C has started has no known limit. }
procedure rtCheckStack(Frame: Pointer);
const
  Margin = 256 * 1024;
begin
  if (StackLimit = nil) and (StackTop <> nil) then
    StackLimit := StackBottom + Smaller(Margin, StackLength div 4);
  if (Frame < StackLimit) and not StackError then
  begin
    StackError := True;
    RuntimeErrorAt(ErrorStackOverflow, ReturnAddress, FrameAddress);
  end;
end;

procedure AbstractError;
begin
  if Assigned(AbstractErrorProc) then
    AbstractErrorProc();
  RuntimeErrorAt(ErrorAbstract, ReturnAddress, FrameAddress);
end;

procedure rtAbstractError;
begin
  AbstractError;
end;

procedure rtCheckIO;
begin
  if not NoIOError then
    RuntimeError(IOResult);
end;

procedure SysAssert(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
const
  Unexplained: string[16] = 'Assertion failed';
var
  Reason: PShortString;
begin
  Reason := @Message;
  if Length(Message) = 0 then
    Reason := @Unexplained;
  WriteLn(StdErr, Reason^, ' (', FileName, ', line ', Line, ').', LineEnding);
  Halt(ErrorAssertion);
end;

procedure rtAssertFailed(const Message, FileName: ShortString; Line: LongInt);
begin
  if Assigned(AssertErrorProc) then
    AssertErrorProc(Message, FileName, Line, ReturnAddress)
  else
    RuntimeErrorAt(ErrorAssertion, ReturnAddress, FrameAddress);
end;

procedure WriteErrorReport(var F: Text);
begin
  WriteLn(F, 'Runtime error ', ErrorCode, ' at $', HexStr(ErrorAddr));
  WriteBacktrace(F, @ErrorAddr, 1);
  if ErrorFrame <> nil then
    DumpFrames(F, ErrorFrame, 1)
  else if (RaiseList <> nil) and (RaiseList^.Addr = ErrorAddr) then
    WriteBacktrace(F, RaiseList^.Frames, RaiseList^.FrameCount);
  WriteLn(F);
end;

{ Reports once, even if the report itself goes wrong. }
procedure ReportPendingError;
begin
  if (ErrorAddr = nil) or NoErrMsg or ErrorReported then
    Exit;
  ErrorReported := True;
  InOutRes := 0;
  if WriteErrorsToStdErr then
    WriteErrorReport(StdErr)
  else
    WriteErrorReport(StdOut);
end;

{ What a safecall routine makes of the exception that it has caught. }
function rtSafeCallResult(Instance: TObject): HResult;
begin
  if Instance = nil then
    Exit(E_UNEXPECTED);
  Result := Instance.SafeCallException(Exceptions^.FObject, Exceptions^.Addr);
end;

procedure rtCheckSafeCall(Code: HResult);
const
  ErrorSafeCall = 229;
begin
  if Code >= 0 then
    Exit;
  if Assigned(SafeCallErrorProc) then
    SafeCallErrorProc(Code, ReturnAddress);
  RuntimeErrorAt(ErrorSafeCall, ReturnAddress, FrameAddress);
end;
