{ xtensa: the registers in a jmp_buf and in a signal's context. }

const
  UnalignedAccess = False;

  { Numbers of words in a jmp_buf. }
{$ifdef FPC_ABI_WINDOWED}
  StackPointerWord = 1;
  ProgramCounterWord = 8;
  LinkWord = 9;
{$else}
  FramePointerWord = 3;
  StackPointerWord = 4;
  ProgramCounterWord = 5;
  LinkWord = 6;
{$endif}

type
  TSignalContext = record
    Header: array[0..4] of PtrUInt;
    pc: PtrUInt;
    Special: array[0..6] of PtrUInt;
    a: array[0..15] of PtrUInt;
  end;

{ Under windows a return address has the size of the window in place of its two highest bits. }
function InCode(Address: PtrUInt): PtrUInt; inline;
begin
  Result := Address shl 2 shr 2 or PtrUInt(@RestoreContext) shr 30 shl 30;
end;

procedure RecoverContext(const Signal: TSignalContext; var Context: jmp_buf);
begin
  Move(Signal.a[Low(Context.a)], Context.a, SizeOf(Context.a));
  Context.pc := Signal.pc;
{$ifdef FPC_ABI_WINDOWED}
  Context.Link := InCode(Signal.a[8]);
{$else}
  Context.sp := Signal.a[1];
  Context.Link := Signal.a[0];
{$endif}
end;

{ Does the work of a load or a store whose address is not aligned, as some kernels would, and steps over it. }
function CompletedUnaligned(var Signal: TSignalContext; Address: PByte): Boolean;
const
  NarrowLoad = 8;
  NarrowStore = 9;
  WithOffset = 2;
var
  Code: PByte;
  Operation, Size: LongInt;
  Operand: ^PtrUInt;
begin
  Code := PByte(Signal.pc);
  Operand := @Signal.a[Code[0] shr 4];
  case Code[0] and 15 of
    NarrowLoad: Operation := 2;
    NarrowStore: Operation := 6;
    WithOffset: Operation := Code[1] shr 4;
  else
    Exit(False);
  end;
  Result := (Operation in [1, 2, 5, 6, 9]) and (PtrUInt(Address) >= 4096);
  if not Result then
    Exit;
  Size := 2 * (Operation and 3);
  if Operation and 4 <> 0 then
    Move(Operand^, Address^, Size)
  else
  begin
    Operand^ := 0;
    Move(Address^, Operand^, Size);
    if Operation = 9 then
      Operand^ := PtrUInt(LongInt(SmallInt(Operand^)));
  end;
  Inc(Signal.pc, 3 - Code[0] shr 3 and 1);
end;
