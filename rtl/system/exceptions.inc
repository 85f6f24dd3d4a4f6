{ The stack of exceptions that are in flight or being handled. RefCount counts the acquisitions of an object. }

const
  OwnNodeCount = 8;

threadvar
  Exceptions: PExceptObject;
  { The first few need no heap, so that EOutOfMemory can be raised, and raised again. }
  OwnNodes: array[0..OwnNodeCount - 1] of TExceptObject;
  OwnNodesInUse: DWord;

function NewNode: PExceptObject;
var
  Index: DWord;
begin
  Index := BsfDWord(not OwnNodesInUse);
  if Index < OwnNodeCount then
  begin
    Inc(OwnNodesInUse, 1 shl Index);
    Exit(@OwnNodes[Index]);
  end;
  Result := AllocateBlock(SizeOf(TExceptObject));
  if Result = nil then
    RunError(ErrorOutOfMemory);
end;

procedure FreeNode(Node: PExceptObject);
var
  Offset: PtrUInt;
begin
{$ifdef PXX_DEBUG}
  if Node^.Frames <> nil then
    FreeBlock(Node^.Frames);
{$endif}
  Offset := PtrUInt(Node) - PtrUInt(@OwnNodes);
  if Offset < SizeOf(OwnNodes) then
    Dec(OwnNodesInUse, 1 shl (Offset div SizeOf(TExceptObject)))
  else
    FreeBlock(Node);
end;

function RaiseList: PExceptObject;
begin
  Result := Exceptions;
end;

procedure PushException(Obj: TObject; Address: CodePointer);
var
  Node: PExceptObject;
begin
  Node := NewNode;
  Node^.FObject := Obj;
  Node^.Addr := Address;
  Node^.Next := Exceptions;
  Node^.RefCount := 0;
  Node^.FrameCount := 0;
  Node^.Frames := nil;
{$ifdef PXX_DEBUG}
  KeepFrames(Node^);
{$endif}
  Exceptions := Node;
end;

{ An object that was raised again is on the stack more than once, and goes with the last of its nodes. }
procedure DropException(var Link: PExceptObject);
var
  Node, Other: PExceptObject;
  Obj: TObject;
begin
  Node := Link;
  Link := Node^.Next;
  Other := Exceptions;
  while (Other <> nil) and (Other^.FObject <> Node^.FObject) do
    Other := Other^.Next;
  Obj := nil;
  if (Other = nil) and (Node^.RefCount = 0) then
    Obj := Node^.FObject
  else if (Other <> nil) and (Other = Node^.Next) then
    Other^.RefCount := Node^.RefCount;
  FreeNode(Node);
  Obj.Free;
end;

procedure rtResume;
begin
  Unwind;
  if Assigned(ExceptProc) then
  begin
    ExceptProc(Exceptions^.FObject, Exceptions^.Addr, Exceptions^.FrameCount, Exceptions^.Frames);
    Halt(ErrorUnhandledException);
  end;
  ErrorAddr := Exceptions^.Addr;
  ErrorCode := ErrorUnhandledException;
  Halt(ErrorUnhandledException);
end;

procedure rtRaise(Obj: TObject; Address: CodePointer; Frame: Pointer);
begin
  if Address = nil then
    Address := ReturnAddress;
  PushException(Obj, Address);
  if Assigned(RaiseProc) then
    RaiseProc(Obj, Address, 0, nil);
  rtResume;
end;

{ As in fpc, this gives back an object that has been acquired. }
procedure rtReraise;
begin
  PushException(Exceptions^.FObject, Exceptions^.Addr);
  rtResume;
end;

function rtCaught: TObject;
begin
  Result := Exceptions^.FObject;
end;

procedure rtEndCatch;
begin
  DropException(Exceptions);
end;

procedure rtAbandonCatch;
begin
  DropException(Exceptions^.Next);
end;

function AcquireExceptionObject: Pointer;
begin
  if Exceptions = nil then
    RunError(ErrorNoException);
  Inc(Exceptions^.RefCount);
  Result := Exceptions^.FObject;
end;

procedure ReleaseExceptionObject;
begin
  if Exceptions = nil then
    RunError(ErrorNoException);
  if Exceptions^.RefCount > 0 then
    Dec(Exceptions^.RefCount);
end;

{ Without -g a raise records only its own address, since a backtrace would cost more than the rest of it. }
procedure DumpExceptionBacktrace(var F: Text);
begin
  if Exceptions = nil then
    Exit;
  WriteBacktrace(F, @Exceptions^.Addr, 1);
  WriteBacktrace(F, Exceptions^.Frames, Exceptions^.FrameCount);
end;
