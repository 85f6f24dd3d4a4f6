{ Exception objects, and the hooks that turn System's run-time errors into them. }

constructor Exception.Create(const Msg: string);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: string; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateRes(ResString: PString);
begin
  FMessage := ResString^;
end;

constructor Exception.CreateResFmt(ResString: PString; const Args: array of const);
begin
  CreateFmt(ResString^, Args);
end;

constructor Exception.CreateHelp(const Msg: string; AHelpContext: LongInt);
begin
  FMessage := Msg;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
begin
  CreateHelp(Format(Msg, Args), AHelpContext);
end;

constructor Exception.CreateResHelp(ResString: PString; AHelpContext: LongInt);
begin
  CreateHelp(ResString^, AHelpContext);
end;

constructor Exception.CreateResFmtHelp(ResString: PString; const Args: array of const; AHelpContext: LongInt);
begin
  CreateFmtHelp(ResString^, Args, AHelpContext);
end;

function Exception.ToString: string;
begin
  Result := ClassName + ': ' + FMessage;
end;

constructor EVariantError.CreateCode(Code: LongInt);
begin
  case Code of
    LongInt($80020005): Message := SInvalidVarCast;
    LongInt($80020008): Message := SVarBadType;
    LongInt($8002000A): Message := SVarOverflow;
    LongInt($8002000B): Message := SVarArrayBounds;
    LongInt($8002000D): Message := SVarArrayLocked;
    LongInt($80004001): Message := SVarNotImplemented;
    LongInt($8007000E): Message := SVarOutOfMemory;
    LongInt($80070057): Message := SVarInvalid;
    LongInt($8000FFFF): Message := SVarUnexpected;
  else
    Message := SUnknown + IntToStr(Code);
  end;
  ErrCode := Code;
end;

{ Raises EConvertError for a message with one %s, without linking Format. }
procedure ConvertError(const Pattern, Subject: string);
var
  At: SizeInt;
begin
  At := Pos('%s', Pattern);
  raise EConvertError.Create(Copy(Pattern, 1, At - 1) + Subject + Copy(Pattern, At + 2, MaxInt));
end;

function ZeroPadded(Value: Int64; Width: Integer): string;
begin
  Result := IntToStr(Value);
  if Length(Result) < Width then
    Result := StringOfChar('0', Width - Length(Result)) + Result;
end;

function RunErrorClass(Code: LongInt): ExceptClass;
begin
  case Code of
    1, 203: Result := EOutOfMemory;
    200: Result := EDivByZero;
    201: Result := ERangeError;
    202: Result := EStackOverflow;
    204: Result := EInvalidPointer;
    205: Result := EOverflow;
    206: Result := EUnderflow;
    207: Result := EInvalidOp;
    208: Result := EZeroDivide;
    210: Result := EObjectCheck;
    211: Result := EAbstractError;
    212: Result := EExternalException;
    214: Result := EBusError;
    215: Result := EIntOverflow;
    216: Result := EAccessViolation;
    217: Result := EControlC;
    218: Result := EPrivilege;
    219: Result := EInvalidCast;
    220..225: Result := EVariantError;
    227: Result := EAssertionFailed;
    228: Result := EIntfCastError;
    229: Result := ESafecallException;
    231: Result := EConvertError;
    232: Result := ENoThreadSupport;
    233: Result := ESigQuit;
    234: Result := ENoWideStringSupport;
    235: Result := ENoDynLibsSupport;
    236: Result := EThreadError;
  else
    Result := EInOutError;
  end;
end;

var
  { The exception that says that the heap is full cannot lie in it. This has the layout of an EOutOfMemory. }
  HeapIsFull: record
    Kind: TClass;
    Message: Pointer;
    HelpContext: LongInt;
  end;

function HeapIsFullError: Exception;
begin
  HeapIsFull.Kind := EOutOfMemory;
  Result := Exception(@HeapIsFull);
  Result.Message := SOutOfMemory;
end;

procedure EOutOfMemory.FreeInstance;
begin
  if Pointer(Self) = @HeapIsFull then
    Message := SOutOfMemory
  else
    inherited FreeInstance;
end;

procedure RaiseRunError(Code: LongInt; Address: CodePointer; Frame: Pointer);
var
  E: Exception;
begin
  if RunErrorClass(Code) = EOutOfMemory then
    raise HeapIsFullError at Address, Frame;
  E := RunErrorClass(Code).Create(GetRunError(Code));
  if E is EInOutError then
  begin
    EInOutError(E).ErrorCode := Code;
    InOutRes := 0;
    if not (Code in [2..6, 15, 100..106]) then
      E.Message := 'Unknown Run-Time error : ' + ZeroPadded(Code, 3);
  end;
  raise E at Address, Frame;
end;

procedure RaiseAssertion(const Msg, FileName: ShortString; Line: LongInt; Address: Pointer);
var
  Reason: string;
begin
  Reason := Msg;
  if Reason = '' then
    Reason := SAssertionFailed;
  raise EAssertionFailed.Create(Reason + ' (' + FileName + ', line ' + IntToStr(Line) + ')') at Address;
end;

procedure RaiseAbstract;
begin
  raise EAbstractError.Create(SAbstractError);
end;

{ System ends the program with status 217 when this returns. }
procedure ReportUnhandled(Obj: TObject; Address: CodePointer; FrameCount: LongInt; Frames: PCodePointer);
var
  I: Integer;
begin
  WriteLn(StdErr, 'An unhandled exception occurred at $', HexStr(Address), ':');
  if Obj is Exception then
    WriteLn(StdErr, Obj.ClassName, ': ', Exception(Obj).Message)
  else if Obj <> nil then
    WriteLn(StdErr, 'Exception object ', Obj.ClassName, ' is not of class Exception.');
  WriteLn(StdErr, BackTraceStrFunc(Address));
  for I := 0 to FrameCount - 1 do
    WriteLn(StdErr, BackTraceStrFunc(Frames[I]));
  WriteLn(StdErr);
end;

function ExceptObject: TObject;
begin
  if RaiseList = nil then
    Result := nil
  else
    Result := RaiseList^.FObject;
end;

function ExceptAddr: CodePointer;
begin
  if RaiseList = nil then
    Result := nil
  else
    Result := RaiseList^.Addr;
end;

function ExceptFrameCount: LongInt;
begin
  if RaiseList = nil then
    Result := 0
  else
    Result := RaiseList^.FrameCount;
end;

function ExceptFrames: PCodePointer;
begin
  if RaiseList = nil then
    Result := nil
  else
    Result := RaiseList^.Frames;
end;

function ExceptionErrorMessage(ExceptObject: TObject; ExceptAddr: Pointer; Buffer: PChar; Size: Integer): Integer;
var
  S: string;
begin
  S := Format(SExceptionErrorMessage, [ExceptAddr, ExceptObject.ClassName]);
  if ExceptObject is Exception then
  begin
    S := S + ':' + LineEnding + Exception(ExceptObject).Message;
    if S[Length(S)] <> '.' then
      S := S + '.';
  end;
  Result := Length(S);
  if Result > Size then
    Result := Size;
  Move(Pointer(S)^, Buffer^, Result);
end;

procedure ShowException(ExceptObject: TObject; ExceptAddr: Pointer);
var
  S: ShortString;
begin
  S[0] := Chr(ExceptionErrorMessage(ExceptObject, ExceptAddr, @S[1], High(S)));
  if IsConsole then
    WriteLn(S)
  else if Assigned(OnShowException) then
    OnShowException(S);
end;

procedure Abort;
begin
  raise EAbort.Create(SAbortError);
end;

procedure OutOfMemoryError;
begin
  raise HeapIsFullError;
end;

procedure RaiseLastOSError(LastError: Integer);
var
  E: EOSError;
begin
  if LastError = 0 then
    E := EOSError.Create(SUnkOSError)
  else
    E := EOSError.CreateFmt(SOSError, [LastError, SysErrorMessage(LastError)]);
  E.ErrorCode := LastError;
  raise E;
end;

procedure RaiseLastOSError;
begin
  RaiseLastOSError(GetLastOSError);
end;

procedure CheckOSError(LastError: Integer);
begin
  if LastError <> 0 then
    RaiseLastOSError(LastError);
end;

procedure Beep;
begin
  if Assigned(OnBeep) then
    OnBeep;
end;

var
  TerminateProcs: array of TTerminateProc;

procedure AddTerminateProc(TermProc: TTerminateProc);
begin
  Insert(TermProc, TerminateProcs, 0);
end;

function CallTerminateProcs: Boolean;
var
  Proc: TTerminateProc;
begin
  for Proc in TerminateProcs do
    if not Proc() then
      Exit(False);
  Result := True;
end;
