{ arm32: the registers in a jmp_buf and in a signal's context, and the thread register. }

const
  UnalignedAccess = True;

  { Numbers of words in a jmp_buf. }
  FramePointerWord = 23;
  StackPointerWord = 24;
  ProgramCounterWord = 25;
  LinkWord = 26;

type
  TSignalContext = record
    Header: array[0..7] of PtrUInt;
    r: array[0..12] of PtrUInt;
    sp, lr, pc: PtrUInt;
  end;

procedure RecoverContext(const Signal: TSignalContext; var Context: jmp_buf);
begin
  Move(Signal.r[Low(Context.r)], Context.r, SizeOf(Context.r));
  Context.sp := Signal.sp;
  Context.pc := Signal.pc;
  Context.lr := Signal.lr;
end;

procedure SetThreadRegister(Block: Pointer); external name 'pxx.setthread';
