{ x86_64: the registers in a jmp_buf and in a signal's context, and the thread register. }

const
  UnalignedAccess = True;

  { Numbers of words in a jmp_buf. }
  FramePointerWord = 1;
  StackPointerWord = 6;
  ProgramCounterWord = 7;
  LinkWord = ProgramCounterWord;

type
  TSignalContext = record
    Flags, Link: PtrUInt;
    Stack: array[0..2] of PtrUInt;
    r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip: PtrUInt;
    Unused: array[0..5] of PtrUInt;
    FloatState: PLongWord;
  end;

const
  SavedControl = 6;

function IsExcusedTrap(const Signal: TSignalContext): Boolean; inline;
begin
  Result := Assigned(ExcuseTrap) and ExcuseTrap(Signal.FloatState[SavedControl], Signal.rip);
end;

procedure RecoverContext(const Signal: TSignalContext; var Context: jmp_buf);
begin
  Context.rbx := Signal.rbx;
  Context.rbp := Signal.rbp;
  Context.r12 := Signal.r12;
  Context.r13 := Signal.r13;
  Context.r14 := Signal.r14;
  Context.r15 := Signal.r15;
  Context.rsp := Signal.rsp;
  Context.rip := Signal.rip;
  RecoverFloatControl(Signal.FloatState[SavedControl]);
end;

procedure SetThreadRegister(Block: PPointer);
const
  ArchPrctl = 158;
  SetFS = $1002;
begin
  Block^ := Block;
  Kernel(ArchPrctl, SetFS, PtrInt(Block));
end;
