{ Floating-point control on x86. }

const
  FloatMaskBits = $1F80;
  FloatStatusBits = $3F;

procedure SetFloatControl(Value: LongWord); external name 'pxx.setfpcontrol';

var
  Control8087: Word = $1372;

procedure SetMXCSR(Value: DWord);
begin
  DefaultMXCSR := Value;
  SetFloatControl(Value);
end;

procedure SetSSECSR(Value: DWord);
begin
  SetMXCSR(Value);
end;

function Get8087CW: Word;
begin
  Result := Control8087;
end;

procedure Set8087CW(Value: Word);
begin
  Default8087CW := Value;
  Control8087 := Value;
end;

procedure SysInitFPU;
begin
  SetFloatControl(DefaultMXCSR);
end;

procedure SysResetFPU;
begin
  SetFloatControl(GetMXCSR and not FloatStatusBits);
end;

procedure MaskFloatTraps; inline;
begin
  DefaultMXCSR := DefaultMXCSR or FloatMaskBits;
end;

{ The kernel resets the control for a signal's handler. }
procedure RecoverFloatControl(Interrupted: LongWord);
begin
  SetFloatControl(Interrupted and not FloatStatusBits);
end;
