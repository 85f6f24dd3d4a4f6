{ Pascal expects floating-point traps, and C expects none.

  Changing the masks costs as much as ten calls. So each place that calls C masks the traps only for its first calls,
  in which C starts threads and sets itself up. After that they stay armed, and one that springs in C is masked by the
  fault handler, which has the instruction run again. }

type
  { Counts the masked calls of one place. }
  PCallSite = ^LongInt;

  PTrapState = ^TTrapState;
  TTrapState = record
    Site: PCallSite;  { nil while Pascal runs }
    { PerhapsMasked follows a callback, which may have been a signal's handler, with a control word of its own. }
    Masks: (Untouched, PerhapsMasked, Masked);
  end;

{$if defined(CPUX86_64) or defined(CPUI386)}

const
  MaskedCalls = 4096;

threadvar
  TrapState: TTrapState;

{ Gives the control word for C. }
function MaskedForC(Control: LongWord): LongWord;
begin
  if TrapState.Masks <> Masked then
    ArmedTraps := not Control and FloatMaskBits;
  TrapState.Masks := Masked;
  Result := Control or FloatMaskBits;
end;

{ What C has left in the flags of the armed traps would be taken for the cause of the next one. }
procedure ArmTraps; noinline;
begin
  TrapState.Masks := Untouched;
  SetFloatTraps(GetMXCSR and not (ArmedTraps or ArmedTraps shr MaskDistance));
end;

procedure rtLeaveC(State: PTrapState); inline;
begin
  State^.Site := nil;
  if State^.Masks <> Untouched then
    ArmTraps;
end;

procedure LeaveCByJump;
begin
  rtLeaveC(@TrapState);
end;

function ExcuseTrapInC(var Control: LongWord; Address: PtrUInt): Boolean;
begin
  Result := (RowOf(Address) = nil) or (TrapState.Site <> nil);
  if not Result then
    Exit;
  Control := MaskedForC(Control);
  if TrapState.Site <> nil then
    TrapState.Site^ := 0;
end;

procedure MaskTraps; [public, alias: 'pxx.masktraps']; noinline;
begin
  ExcuseTrap := @ExcuseTrapInC;
  AbandonC := @LeaveCByJump;
  SetFloatTraps(MaskedForC(GetMXCSR));
end;

function rtEnterC(Site: PCallSite): PTrapState; inline;
begin
  Result := @TrapState;
  Result^.Site := Site;
  if Site^ < MaskedCalls then
  begin
    Inc(Site^);
    MaskTraps;
  end;
end;

{ A routine that C may call stands between these two. }
procedure rtEnterCallback(out Outer: TTrapState); inline;
begin
  with TrapState do
  begin
    Outer.Site := Site;
    Outer.Masks := Masks;
    Site := nil;
    if (Masks = Masked) and (Outer.Site <> nil) then
      ArmTraps;
  end;
end;

procedure rtLeaveCallback(var Outer: TTrapState); inline;
begin
  if Outer.Site = nil then
    Exit;
  if Outer.Masks <> Untouched then
    TrapState.Masks := PerhapsMasked;
  rtEnterC(Outer.Site);
end;

{$else}

procedure MaskTraps; [public, alias: 'pxx.masktraps'];
begin
end;

{$endif}
