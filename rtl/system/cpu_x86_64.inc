{ x86_64: the registers in a jmp_buf and in a signal's context, and floating-point control. }

const
  UnalignedAccess = True;

  { Numbers of words in a jmp_buf. }
  FramePointerWord = 1;
  StackPointerWord = 6;
  ProgramCounterWord = 7;

type
  TSignalContext = record
    Flags, Link: PtrUInt;
    Stack: array[0..2] of PtrUInt;
    r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip: PtrUInt;
    Unused: array[0..5] of PtrUInt;
    FloatState: PLongWord;
  end;

const
  SavedControlIndex = 6;  { of MXCSR in FloatState }
  FloatMaskBits = $1F80;
  FloatStatusBits = $3F;

procedure SetFloatControl(Value: LongWord); external name 'pxx.setfpcontrol';

var
  Control8087: Word = $1372;

procedure SetMXCSR(Value: DWord);
begin
  DefaultMXCSR := Value;
  SetFloatControl(Value);
end;

procedure SetSSECSR(Value: DWord);
begin
  SetMXCSR(Value);
end;

function Get8087CW: Word;
begin
  Result := Control8087;
end;

procedure Set8087CW(Value: Word);
begin
  Default8087CW := Value;
  Control8087 := Value;
end;

procedure SysInitFPU;
begin
  SetFloatControl(DefaultMXCSR);
end;

procedure SysResetFPU;
begin
  SetFloatControl(GetMXCSR and not FloatStatusBits);
end;

{ Gives the state of the interrupted routine as if the faulting instruction were a call, and takes back its
  floating-point control, which the kernel resets for a handler. }
procedure RecoverContext(const Signal: TSignalContext; FaultAddress: PtrUInt; out Context: jmp_buf);
begin
  Context.rbx := Signal.rbx;
  Context.rbp := Signal.rbp;
  Context.r12 := Signal.r12;
  Context.r13 := Signal.r13;
  Context.r14 := Signal.r14;
  Context.r15 := Signal.r15;
  Context.rsp := Signal.rsp;
  Context.rip := Signal.rip + 1;
  if FaultAddress = Signal.rip then
  begin
    { A call went where no code is, so the fault is its caller's. }
    Context.rip := PPtrUInt(Signal.rsp)^;
    Inc(Context.rsp, WordSize);
  end;
  SetFloatControl(Signal.FloatState[SavedControlIndex] and not FloatStatusBits);
end;
