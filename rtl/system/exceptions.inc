{ The stack of exceptions that are in flight or being handled. RefCount counts the acquisitions of an object. }

threadvar
  Exceptions: PExceptObject;

function RaiseList: PExceptObject;
begin
  Result := Exceptions;
end;

procedure PushException(Obj: TObject; Address: CodePointer);
var
  Node: PExceptObject;
begin
  Node := Required(rtAllocate(SizeOf(TExceptObject)));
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
{$ifdef PXX_DEBUG}
  rtFree(Node^.Frames);
{$endif}
  rtFree(Node);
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

{ A raise records only its own address, since a backtrace would cost more than the rest of it. }
procedure DumpExceptionBacktrace(var F: Text);
begin
  if Exceptions <> nil then
    WriteBacktrace(F, @Exceptions^.Addr, 1);
end;
