{ Floating-point control on x86. }

const
  FloatMaskBits = $1F80;
  FloatStatusBits = $3F;

procedure SetFloatControl(Value: LongWord); external name 'pxx.setfpcontrol';
{ The same, with the promise that the rounding mode stays as the program has set it. }
procedure SetFloatTraps(Value: LongWord); external name 'pxx.setfptraps';

var
  Control8087: Word = $1372;
  { Set once C has been called: masks a trap that has sprung in C, and says whether it did. }
  ExcuseTrap: function(var Control: LongWord; Address: PtrUInt): Boolean;

threadvar
  ArmedTraps: LongWord;  { the mask bits that Pascal wants clear, while they are set for C }

procedure SetMXCSR(Value: DWord);
begin
  DefaultMXCSR := Value;
  ArmedTraps := not Value and FloatMaskBits;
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
  SetFloatTraps(DefaultMXCSR);
end;

procedure SysResetFPU;
begin
  SetFloatTraps(GetMXCSR and not FloatStatusBits);
end;

procedure MaskFloatTraps; inline;
begin
  DefaultMXCSR := DefaultMXCSR or FloatMaskBits;
end;

{ The kernel resets the control for a signal's handler. }
procedure RecoverFloatControl(Interrupted: LongWord);
begin
  SetFloatTraps(Interrupted and not FloatStatusBits);
end;
