{ aarch64: the registers in a jmp_buf and in a signal's context, and the thread register. }

const
  UnalignedAccess = True;

  { Numbers of words in a jmp_buf. }
  FramePointerWord = 18;
  StackPointerWord = 19;
  ProgramCounterWord = 20;
  LinkWord = 21;

type
  TSignalContext = record
    Header: array[0..22] of PtrUInt;
    x: array[0..30] of PtrUInt;
    sp, pc: PtrUInt;
  end;

procedure RecoverContext(const Signal: TSignalContext; var Context: jmp_buf);
begin
  Move(Signal.x[Low(Context.x)], Context.x, SizeOf(Context.x));
  Context.sp := Signal.sp;
  Context.pc := Signal.pc;
  Context.lr := Signal.x[30];
end;

procedure SetThreadRegister(Block: Pointer); external name 'pxx.setthread';
