{ Without an operating system. The few system calls that make sense are answered here, from what a board supplies:
  BoardWrite, BoardExit, and the memory from BoardMemoryStart to BoardMemoryEnd. All others fail with ENOSYS. }

var
  ImageEnd: Byte; external name 'pxx.end';

{$ifdef CPURISCV32}
  {$I system/board_virt.inc}
{$else}
  {$I system/board_sim.inc}
{$endif}

const
  BoardStackSize = 8 * 1024 * 1024;

type
  PFreeRange = ^TFreeRange;
  TFreeRange = record
    Size: PtrUInt;
    Next: PFreeRange;
  end;

var
  InitialStack: PtrUInt = BoardMemoryEnd; public name 'pxx.stack';
  FreeRanges: PFreeRange;  { by rising address }

function WholePages(Size: PtrUInt): PtrUInt; inline;
begin
  Result := (Size + PageSize - 1) and not PtrUInt(PageSize - 1);
end;

function TakeRange(Size: PtrUInt): Pointer;
var
  Link: ^PFreeRange;
begin
  Link := @FreeRanges;
  while (Link^ <> nil) and (Link^^.Size < Size) do
    Link := @Link^^.Next;
  if (Link^ = nil) or (Size = 0) then
    Exit(nil);
  Dec(Link^^.Size, Size);
  Result := Pointer(Link^) + Link^^.Size;
  if Link^^.Size = 0 then
    Link^ := Link^^.Next;
  FillChar(Result^, Size, 0);
end;

procedure JoinNext(Range: PFreeRange);
begin
  if (Range <> nil) and (Pointer(Range) + Range^.Size = Range^.Next) then
  begin
    Inc(Range^.Size, Range^.Next^.Size);
    Range^.Next := Range^.Next^.Next;
  end;
end;

procedure GiveRange(Range: PFreeRange; Size: PtrUInt);
var
  Link: ^PFreeRange;
  Before: PFreeRange = nil;
begin
  Link := @FreeRanges;
  while (Link^ <> nil) and (PtrUInt(Link^) < PtrUInt(Range)) do
  begin
    Before := Link^;
    Link := @Before^.Next;
  end;
  Range^.Size := Size;
  Range^.Next := Link^;
  Link^ := Range;
  JoinNext(Range);
  JoinNext(Before);
end;

function AnswerCall(Number, A, B, C, D, E, F: PtrInt): PtrInt; [public, alias: 'pxx.syscall'];
const
  BadHandle = -9;
  NoMemory = -12;
  NoSuchCall = -38;
begin
  Result := 0;
  case Number of
    CallRead, CallClose, CallIoctl:
      if PtrUInt(A) > 2 then
        Result := BadHandle;
    CallWrite:
      if (A = 1) or (A = 2) then
        Result := BoardWrite(PByte(B), C)
      else
        Result := BadHandle;
    CallExitGroup: BoardExit(A and $FF);
    CallMmap:
      begin
        if D and MapAnonymous <> 0 then
          Result := PtrInt(TakeRange(WholePages(PtrUInt(B))));
        if Result = 0 then
          Result := NoMemory;
      end;
    CallMunmap: GiveRange(PFreeRange(A), WholePages(PtrUInt(B)));
  else
    Result := NoSuchCall;
  end;
end;

procedure StartProgram(Stack: PPointer); external name 'pxx.start';

procedure Boot; [public, alias: 'pxx.boot'];
const
  { What Linux would put on the stack: one argument, and no environment. }
  Arguments: array[0..3] of PChar = (PChar(1), 'program', nil, nil);
var
  Start: PtrUInt;
begin
  Start := WholePages(BoardMemoryStart);
  if Start < BoardMemoryEnd - BoardStackSize then
    GiveRange(PFreeRange(Start), BoardMemoryEnd - BoardStackSize - Start);
  StartProgram(@Arguments);
end;
