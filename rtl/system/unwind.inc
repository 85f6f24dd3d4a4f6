{ Walking the stack by the unwind table. docs/runtime.md describes the table. }

const
  FromFramePointer = LongWord(1) shl 31;
  ReturnsByLink = LongWord(1) shl 30;
  TailShift = 24;
  CachedRows = 256;

type
  PRow = ^TRow;
  TRow = record
    Start, Pad, FrameSize, Saved: LongWord;
  end;

  TUnwindTable = record
    Count, Code: LongInt;
    Rows: array[0..0] of TRow;
  end;

  { Where to go on when the walk comes to frames that the table does not cover. It lies in a frame below them. }
  PResumePoint = ^TResumePoint;
  TResumePoint = record
    Context: jmp_buf;
    Older: PResumePoint;
  end;

var
  UnwindTable: TUnwindTable; external name 'pxx.unwind';
  AbandonC: TProcedure;  { set if anything must be done when a call of C is left by a jump }

threadvar
  OutermostFrame: Pointer;
  ResumePoints: PResumePoint;
  RowCache: array[0..CachedRows - 1] of PRow;

function CodeStart: PtrUInt; inline;
begin
  Result := PtrUInt(PtrInt(@UnwindTable) + UnwindTable.Code);
end;

function SearchRows(Offset: PtrUInt): PRow;
var
  Count, Half: SizeInt;
begin
  Result := @UnwindTable.Rows[0];
  Count := UnwindTable.Count - 1;
  if (Offset < Result^.Start) or (Offset >= Result[Count].Start) then
    Exit(nil);
  while Count > 1 do
  begin
    Half := Count shr 1;
    if Result[Half].Start <= Offset then
      Inc(Result, Half);
    Dec(Count, Half);
  end;
end;

{ The row of the call that returns to Address, or nil. }
function RowOf(Address: PtrUInt): PRow;
var
  Offset: PtrUInt;
begin
  if Address = PtrUInt(@ReturnFromSignal) then
    Exit(nil);
  Offset := Address - 1 - CodeStart;
  Result := RowCache[Offset mod CachedRows];
  if (Result <> nil) and (Offset >= Result^.Start) and (Offset < Result[1].Start) then
    Exit;
  Result := SearchRows(Offset);
  RowCache[Offset mod CachedRows] := Result;
end;

{$ifdef FPC_ABI_WINDOWED}
{ The hardware has spilled a routine's first four registers below its callee's stack pointer,
  and the next four below its own spilled ones. SetJmp, or the kernel, has had it spill all. }
procedure LeaveFrame(var Registers: TRegisters; Row: PRow); inline;
type
  PFour = ^TFour;
  TFour = array[0..3] of PtrUInt;
begin
  Registers[ProgramCounterWord] := InCode(Registers[0]);
  PFour(@Registers[0])^ := PFour(Registers[StackPointerWord])[-1];
  if (Registers[StackPointerWord] <> PtrUInt(OutermostFrame)) and (RowOf(Registers[ProgramCounterWord]) <> nil) then
    PFour(@Registers[4])^ := PFour(PFour(Registers[StackPointerWord])[-1][StackPointerWord])[-2];
end;
{$else}
procedure LeaveFrame(var Registers: TRegisters; Row: PRow); inline;
var
  Slot: PPtrUInt;
  Saved, Number: LongWord;
begin
  if Row^.Saved and FromFramePointer <> 0 then
    Registers[StackPointerWord] := Registers[FramePointerWord];
  Inc(Registers[StackPointerWord], Row^.FrameSize);
  Slot := PPtrUInt(Registers[StackPointerWord] - Row^.Saved shr TailShift and 3 * 16);
  if Row^.Saved and ReturnsByLink <> 0 then
    Registers[ProgramCounterWord] := Registers[LinkWord]
  else
  begin
    Dec(Slot);
    Registers[ProgramCounterWord] := Slot^;
  end;
  Saved := Row^.Saved and (1 shl TailShift - 1);
  while Saved <> 0 do
  begin
    Number := BsrDWord(Saved);
    Dec(Slot);
    Registers[Number] := Slot^;
    Saved := Saved xor LongWord(1) shl Number;
  end;
end;
{$endif}

procedure DropResumePoints(Kept: PResumePoint); inline;
begin
  if (Kept <> ResumePoints) and Assigned(AbandonC) then
    AbandonC();
  ResumePoints := Kept;
end;

{ Turns the state of a routine into that of its caller. False when the stack is at its end. }
function StepOut(var Registers: TRegisters; Row: PRow; var Points: PResumePoint): Boolean;
begin
  if Row = nil then
  begin
    if Points = nil then
      Exit(False);
    Registers := TRegisters(Points^.Context);
    Points := Points^.Older;
    Exit(True);
  end;
  LeaveFrame(Registers, Row);
  Result := Registers[StackPointerWord] <> PtrUInt(OutermostFrame);
end;

{ Jumps to the innermost pad, and so returns only if there is none. }
procedure Unwind;
var
  Registers: TRegisters;
  Points: PResumePoint;
  Row: PRow;
begin
  SetJmp(jmp_buf(Registers));
  Points := ResumePoints;
  repeat
    Row := RowOf(Registers[ProgramCounterWord]);
    if (Row <> nil) and (Row^.Pad <> 0) then
    begin
      { The walk needs no point to get through C that was compiled with the program. }
      while (Points <> nil) and (TRegisters(Points^.Context)[StackPointerWord] <= Registers[StackPointerWord]) do
        Points := Points^.Older;
      DropResumePoints(Points);
      Registers[ProgramCounterWord] := CodeStart + Row^.Pad;
      RestoreContext(jmp_buf(Registers), 1);
    end;
  until not StepOut(Registers, Row, Points);
end;

procedure LongJmp(var Context: jmp_buf; Value: LongInt);
begin
  while (ResumePoints <> nil) and (PtrUInt(ResumePoints) < TRegisters(Context)[StackPointerWord]) do
    DropResumePoints(ResumePoints^.Older);
  RestoreContext(Context, Value + Ord(Value = 0));
end;

{ Lists the return addresses of the frames from Frame outwards, and leaves in Frame the last frame that it listed. }
function WalkStack(var Frame: Pointer; Skip, Count: SizeInt; Addresses: PCodePointer): SizeInt;
var
  Registers: TRegisters;
  Points: PResumePoint;
  First: PtrUInt;
begin
  Result := 0;
  First := PtrUInt(Frame);
  SetJmp(jmp_buf(Registers));
  Points := ResumePoints;
  while (Result < Count) and StepOut(Registers, RowOf(Registers[ProgramCounterWord]), Points) do
    if Registers[StackPointerWord] >= First then
      if Skip > 0 then
        Dec(Skip)
      else
      begin
        Frame := Pointer(Registers[StackPointerWord]);
        Addresses[Result] := CodePointer(Registers[ProgramCounterWord]);
        Inc(Result);
      end;
end;

function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
var
  Frame: Pointer;
begin
  Frame := FrameAddress;
  Result := WalkStack(Frame, SkipFrames + 1, Count, Frames);
end;

function Get_Caller_Addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  if (Frame = nil) or (WalkStack(Frame, 0, 1, @Result) = 0) then
    Result := nil;
end;

function Get_Caller_Frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  Result := Frame;
  if (Frame = nil) or (WalkStack(Result, 1, 1, @Address) = 0) then
    Result := nil;
end;

procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
begin
  Address := Get_Caller_Addr(Frame);
  Frame := Get_Caller_Frame(Frame);
end;

function Get_PC_Addr: CodePointer;
begin
  Result := ReturnAddress;
end;

function SPtr: Pointer;
begin
  Result := FrameAddress;
end;

function StackTop: Pointer;
begin
  Result := OutermostFrame;
end;

function StackBottom: Pointer;
begin
  Result := StackTop - StackLength;
end;

{$ifdef PXX_DEBUG}
  {$I system/backtraces.inc}
{$endif}

function SysBacktraceStr(Address: CodePointer): ShortString;
begin
  Result := '  $' + HexStr(Address) {$ifdef PXX_DEBUG} + DescribeAddress(Address) {$endif};
end;

procedure WriteBacktrace(var F: Text; Addresses: PCodePointer; Count: SizeInt);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    WriteLn(F, BacktraceStrFunc(Addresses[I]));
end;

procedure DumpFrames(var F: Text; Frame: Pointer; Skip: SizeInt);
var
  Addresses: array[0..255] of CodePointer;
  Count: SizeInt;
begin
  Count := WalkStack(Frame, Skip, Smaller(Max_Frame_Dump, Length(Addresses)), @Addresses[0]);
{$ifdef PXX_DEBUG}
  Count := UpToProgram(@Addresses[0], Count);
{$endif}
  WriteBacktrace(F, @Addresses[0], Count);
end;

procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer);
begin
  DumpFrames(F, Frame, 0);
end;

procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
begin
  DumpFrames(F, FrameAddress, SkipFrames);
end;
