{ The signals by which the kernel reports a fault become run-time errors. }

const
  SignalIllegal = 4;
  SignalBus = 7;
  SignalArithmetic = 8;
  SignalSegment = 11;
  FirstFloatCause = 3;

type
  TRegisters = array[0..SizeOf(jmp_buf) div WordSize - 1] of PtrUInt;

  TSignalInfo = record
    Number, ErrorNumber, Cause: LongInt;
    Address: PtrUInt;
  end;

function ErrorOfFault(const Info: TSignalInfo): LongInt;
const
  ArithmeticErrors: array[1..5] of Byte =
    (ErrorDivisionByZero, ErrorOverflow, ErrorFloatZeroDivide, ErrorFloatOverflow, ErrorFloatUnderflow);
begin
  if Info.Number = SignalBus then
    Result := ErrorBus
  else if Info.Number <> SignalArithmetic then
    Result := ErrorAccessViolation
  else if (Info.Cause >= Low(ArithmeticErrors)) and (Info.Cause <= High(ArithmeticErrors)) then
    Result := ArithmeticErrors[Info.Cause]
  else
    Result := ErrorInvalidFloat;
end;

procedure HandleFault(Signal: LongInt; constref Info: TSignalInfo; var State: TSignalContext); cdecl;
var
  Context: jmp_buf;
  Registers: TRegisters absolute Context;
begin
{$if defined(CPUXTENSA)}
  if (Signal = SignalBus) and CompletedUnaligned(State, PByte(Info.Address)) then
    Exit;
{$elseif defined(CPUX86_64) or defined(CPUI386)}
  if (Signal = SignalArithmetic) and (Info.Cause >= FirstFloatCause) and IsExcusedTrap(State) then
    Exit;
{$endif}
  { The floating-point registers that a call preserves are still those of the interrupted routine. }
  SetJmp(Context);
  RecoverContext(State, Context);
  if (Signal <> SignalSegment) or (Info.Address <> Registers[ProgramCounterWord]) then
    Inc(Registers[ProgramCounterWord])  { as if the faulting instruction were a call }
  else if LinkWord <> ProgramCounterWord then
    Registers[ProgramCounterWord] := Registers[LinkWord]  { a call went where no code is, so the fault is its caller's }
  else
  begin
    Registers[ProgramCounterWord] := PPtrUInt(Registers[StackPointerWord])^;
    Inc(Registers[StackPointerWord], WordSize);
  end;
  ReportFault(ErrorOfFault(Info), Context);
end;

{ The handler seldom returns, so its signal must not be blocked while it runs. }
procedure OsCatchFaults;
const
  WithInfo = 4;
  NotDeferred = $40000000;
  Faults: array[0..3] of Byte = (SignalIllegal, SignalBus, SignalArithmetic, SignalSegment);
var
  Action: TKernelSignalAction;
  I: LongInt;
begin
  Action.Handler := @HandleFault;
  Action.Flags := WithInfo or NotDeferred or SignalHasRestorer;
  Action.Restorer := @ReturnFromSignal;
  Action.Mask[0] := 0;
  Action.Mask[1] := 0;
  for I := Low(Faults) to High(Faults) do
    Kernel(CallRtSigaction, Faults[I], PtrInt(@Action), 0, SizeOf(Action.Mask));
end;
