{ Whatever decides the exit of a loop is read again each time round, so another thread can end each of these. }
{ test: targets x86_64,i386,aarch64,arm32 the others have no threads }
{$mode objfpc}
uses cthreads, SysUtils;
type
  TState = class
    Stop: Boolean;
    Flags: array[0..3] of Boolean;
    function IsStopped: Boolean;
  end;
const Endless = High(Int64);
var
  Stop, Seen: Boolean;
  Limit: Int64;
  State: TState;
  Outer: PBoolean;
  Waiting, Released: LongInt;

function TState.IsStopped: Boolean; begin Result := Stop end;
function Decide(Flag: Boolean): Boolean; {$ifdef PXX}noinline;{$endif} begin Result := Flag end;
procedure Note(Flag: Boolean); {$ifdef PXX}noinline;{$endif} begin Seen := Flag end;

function Work(N: Int64): Int64; {$ifdef PXX}noinline;{$endif}
var I: Integer;
begin
  Result := N;
  for I := 1 to 1000 do Result := Result xor (Result shl 3) xor I;
end;

function Wait(Way: Integer; S: TState; var Local: Boolean): Int64;
label Again;
var I: Int64; K: Integer; Done: Boolean;
begin
  Result := 0;
  Done := False;
  InterlockedIncrement(Waiting);
  case Way of
    1: for I := 1 to Endless do begin if Stop then Exit; Inc(Result, I) end;
    2: for I := 1 to Endless do if S.IsStopped then Break;
    3: while not Done do if S.Stop then Done := True;
    4: repeat Seen := Stop; Inc(Result) until Seen;
    5: repeat Inc(Result) until Decide(Stop);
    6: repeat Note(S.Stop) until Seen;
    7: while Result < Limit do Inc(Result);
    8: repeat for K := 0 to 3 do if S.Flags[K] then Exit until False;
    9: for I := 1 to Endless do if S.Stop then if Odd(I) then Break;
    10: try for I := 1 to Endless do if Stop then Abort except end;
    11: begin Again: Inc(Result); if (Result * Result <> 2) and not Local then goto Again end;
    12: for I := 1 to Endless do for K := 1 to 1000 do case Ord(S.Stop) of 1: Exit; 2: Inc(Result) end;
    13: repeat Done := Stop; Result := Work(Result) until Done <> Stop;
  end;
end;

function Releaser(Way: Pointer): PtrInt;
begin
  while Waiting < PtrUInt(Way) do ThreadSwitch;
  repeat
    Sleep(5);
    Stop := not Stop; State.Stop := True; State.Flags[2] := True; Limit := 0; Outer^ := True;
  until Waiting = Released;
  Result := 0;
end;

var Way: Integer; Thread: TThreadID; Flag: Boolean;
begin
  Outer := @Flag;
  State := TState.Create;
  for Way := 1 to 13 do
  begin
    Stop := False; Seen := False; State.Stop := False; State.Flags[2] := False; Limit := Endless; Flag := False;
    Thread := BeginThread(@Releaser, Pointer(PtrUInt(Way)));
    Wait(Way, State, Outer^);
    InterlockedIncrement(Released);
    WaitForThreadTerminate(Thread, 0);
    WriteLn('left ', Way);
  end;
  State.Free;
end.
