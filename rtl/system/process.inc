{ The start and the end of a program, and its arguments. }

type
  PUnitNode = ^TUnitNode;
  TUnitNode = record
    Next: PUnitNode;
    Finalize: TProcedure;
  end;

  PExitNode = ^TExitNode;
  TExitNode = record
    Next: PExitNode;
    Proc: TProcedure;
    FormerExitProc: CodePointer;
  end;

var
  StartedUnits: PUnitNode;
  AddedExitProcs: PExitNode;

procedure rtMain; external name 'pxx.main';

procedure StartProcess(Count: LongInt; Arguments: PPChar); inline;
begin
  argc := Count;
  argv := Arguments;
  envp := argv + argc + 1;
  StartC(argv);
  SysInitStdIO;
end;

{ The way into a unit that has been built as an object for a C program, which expects no traps. }
procedure StartUnits(Count: LongInt; Arguments: PPChar); [public, alias: 'pxx.startunits'];
begin
  MaskFloatTraps;
  StartProcess(Count, Arguments);
  rtMain;
end;

{ A shared library leaves signals and the floating-point control to its host, any of whose threads may call it. }
procedure StartLibrary(Count: LongInt; Arguments: PPChar); [public, alias: 'pxx.startlibrary'];
begin
  IsLibrary := True;
  ModuleIsLib := True;
  UseThreads;
  StartUnits(Count, Arguments);
end;

procedure rtStart(Stack: PPointer); [public, alias: 'pxx.start'];
begin
  OutermostFrame := FrameAddress;
  ReadAuxiliaryVector(Pointer(Stack + PtrInt(Stack[0]) + 2));
  OsCatchFaults;
  StartProcess(PtrInt(Stack[0]), PPChar(Stack + 1));
  SysInitFPU;
  rtMain;
  Halt(ExitCode);
end;

procedure rtUnitStarted(Node: Pointer);
begin
  PUnitNode(Node)^.Next := StartedUnits;
  StartedUnits := Node;
end;

procedure RunAddedExitProc;
var
  Node: TExitNode;
begin
  Node := AddedExitProcs^;
  rtFree(AddedExitProcs);
  AddedExitProcs := Node.Next;
  ExitProc := Node.FormerExitProc;
  Node.Proc();
end;

procedure AddExitProc(Proc: TProcedure);
var
  Node: PExitNode;
begin
  Node := Required(rtAllocate(SizeOf(TExitNode)));
  Node^.Next := AddedExitProcs;
  Node^.Proc := Proc;
  Node^.FormerExitProc := ExitProc;
  AddedExitProcs := Node;
  ExitProc := @RunAddedExitProc;
end;

{ Each step is taken off its list before it runs, since it may halt too. }
procedure StopUnits; [public, alias: 'pxx.stopunits'];
var
  Step: TProcedure;
begin
  while ExitProc <> nil do
  begin
    Step := TProcedure(ExitProc);
    ExitProc := nil;
    InOutRes := 0;
    Step();
  end;
  SysFlushStdIO;
  ReportPendingError;
  while StartedUnits <> nil do
  begin
    Step := StartedUnits^.Finalize;
    StartedUnits := StartedUnits^.Next;
    Step();
  end;
  SysFlushStdIO;
{$ifdef PXX_HEAPCHECK}
  while Exceptions <> nil do
    rtEndCatch;
  ReportLeaks;
{$endif}
end;

procedure StopLibrary; [public, alias: 'pxx.stoplibrary'];
begin
  StopUnits;
  ReturnFreeMemory;  { what is in use stays, since the host may hold it }
  ForgetHostThreads;
end;

procedure Halt(Status: LongInt);
begin
  ExitCode := Smaller(Status, MaxExitCode);
  StopUnits;
  ExitThroughC(ExitCode);
  OsExit(ExitCode);
end;

function ParamCount: LongInt;
begin
  Result := argc - 1;
end;

function ParamStr(Index: LongInt): ShortString;
var
  Path: array[0..High(ShortString) - 1] of Char;
begin
  Result := '';
  if Index = 0 then
    Result := ShortFrom(@Path, OsExecutablePath(Path));
  if (Result = '') and (Index >= 0) and (Index < argc) then
    Result := StrPas(argv[Index]);
end;

var
  CommandLine: array[0..4095] of Char;

{ An argument with a blank in it is quoted. }
function CmdLine: PChar;
const
  Quotes: array[Boolean] of string[1] = ('', '"');
var
  Line: RawByteString = '';
  I: LongInt;
  HasBlank: Boolean;
begin
  for I := 0 to argc - 1 do
  begin
    HasBlank := IndexChar(argv[I]^, StrLen(argv[I]), ' ') >= 0;
    if I > 0 then
      Line := Line + ' ';
    Line := Line + Quotes[HasBlank] + rtPCharToAnsi(argv[I], CP_ACP) + Quotes[HasBlank];
  end;
  StringToArray(@CommandLine, High(CommandLine), Pointer(Line), 1);
  Result := @CommandLine[0];
end;
