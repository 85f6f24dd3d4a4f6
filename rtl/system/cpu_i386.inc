{ i386: the registers in a jmp_buf and in a signal's context, and the thread register. }

const
  UnalignedAccess = True;

  { Numbers of words in a jmp_buf. }
  FramePointerWord = 3;
  StackPointerWord = 4;
  ProgramCounterWord = 5;
  LinkWord = ProgramCounterWord;

type
  TSignalContext = record
    Flags, Link: PtrUInt;
    Stack: array[0..2] of PtrUInt;
    Segments: array[0..3] of PtrUInt;
    edi, esi, ebp, esp, ebx, edx, ecx, eax, Trap, Error, eip: PtrUInt;
    Unused: array[0..3] of PtrUInt;
    FloatState: PLongWord;
  end;

const
  SavedControl = 34;

function IsExcusedTrap(const Signal: TSignalContext): Boolean; inline;
begin
  Result := Assigned(ExcuseTrap) and ExcuseTrap(Signal.FloatState[SavedControl], Signal.eip);
end;

procedure RecoverContext(const Signal: TSignalContext; var Context: jmp_buf);
begin
  Context.ebx := Signal.ebx;
  Context.esi := Signal.esi;
  Context.edi := Signal.edi;
  Context.bp := Pointer(Signal.ebp);
  Context.sp := Pointer(Signal.esp);
  Context.pc := Pointer(Signal.eip);
  RecoverFloatControl(Signal.FloatState[SavedControl]);
end;

procedure SetThreadSegment(Selector: LongInt); external name 'pxx.setthread';

var
  { The kernel chooses one for the main thread, and each other thread has its own copy of it. }
  ThreadDescriptor: LongInt = -1;

procedure SetThreadRegister(Block: PPointer);
const
  SetThreadArea = 243;
  AllPages = $FFFFF;
  UsablePagedData = $51;
  UserLevel = 3;
var
  Area: array[0..3] of PtrInt;
begin
  Block^ := Block;
  Area[0] := ThreadDescriptor;
  Area[1] := PtrInt(Block);
  Area[2] := AllPages;
  Area[3] := UsablePagedData;
  Kernel(SetThreadArea, PtrInt(@Area));
  ThreadDescriptor := Area[0];
  SetThreadSegment(ThreadDescriptor shl 3 or UserLevel);
end;
