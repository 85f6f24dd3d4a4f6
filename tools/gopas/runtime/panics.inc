{ Panics travel as Pascal exceptions. A function that defers catches them all, runs its calls, and raises again. }

type
  GoDeferredCode = procedure(Closure: GoFunc);

var
  GoRaised: GoAny; { no root: nothing is allocated between raising and catching }
  GoFinishing: ^GoFrame; { the innermost function that is running its deferred calls }

procedure GoPanic(Cause: GoAny);
begin
  if Cause.kind = 0 then runtime_NilFault();
  GoRaised := Cause;
  raise TObject.Create;
end;

procedure GoCatch(var Frame: GoFrame);
begin
  Frame.Cause := GoRaised;
end;

function GoRecover: GoAny;
begin
  if GoFinishing = nil then Exit(Default(GoAny));
  Result := GoFinishing^.Cause;
  GoFinishing^.Cause := Default(GoAny);
end;

procedure GoDefer(var Frame: GoFrame; Call: GoFunc);
var
  Added: GoDeferredList;
begin
  Added := GoNew(SizeOf(GoDeferred), True);
  Added^.Call := Call;
  Added^.Next := Frame.Deferred;
  Frame.Deferred := Added;
end;

procedure GoRunDeferred(var Frame: GoFrame);
var
  Outer: Pointer;
  Call: GoFunc;
begin
  Outer := GoFinishing;
  GoFinishing := @Frame;
  while Frame.Deferred <> nil do begin
    Call := Frame.Deferred^.Call;
    Frame.Deferred := Frame.Deferred^.Next;
    try
      GoDeferredCode(Call^.code)(Call);
    except
      GoCatch(Frame);
    end;
  end;
  GoFinishing := Outer;
  if Frame.Cause.kind <> 0 then GoPanic(Frame.Cause);
end;

{ Turns what the processor traps into panics. }
procedure GoRuntimeError(Number: LongInt; Address: CodePointer; Frame: Pointer);
const
  DivisionByZero = 200;
begin
  if Number = DivisionByZero then runtime_DivisionFault() else runtime_NilFault();
end;
