{ riscv32: the registers in a jmp_buf and in a signal's context. }

const
  UnalignedAccess = False;

  { Numbers of words in a jmp_buf. }
  FramePointerWord = 0;
  StackPointerWord = 12;
  ProgramCounterWord = 13;
  LinkWord = 14;

type
  TSignalContext = record
    Header: array[0..39] of PtrUInt;
    pc, ra, sp: PtrUInt;
    x: array[3..31] of PtrUInt;
  end;

procedure RecoverContext(const Signal: TSignalContext; var Context: jmp_buf);
begin
  Move(Signal.x[8], Context.s[0], 2 * WordSize);
  Move(Signal.x[18], Context.s[2], 10 * WordSize);
  Context.sp := Signal.sp;
  Context.pc := Signal.pc;
  Context.ra := Signal.ra;
end;
