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

const
  { The masks and the rounding mode in the x87's control word, and how far above them they lie in MXCSR. }
  Masks8087 = $3F;
  Rounding8087 = $C00;
  MaskDistance = 7;
  RoundingDistance = 3;

{ On i386 fpc computes on the x87, so there this word must govern what pxx computes with SSE. }
function Get8087CW: Word;
begin
  Result := Control8087;
{$ifdef CPUI386}
  Result := Result and not (Masks8087 or Rounding8087) or GetMXCSR shr MaskDistance and Masks8087 or
    GetMXCSR shr RoundingDistance and Rounding8087;
{$endif}
end;

procedure Set8087CW(Value: Word);
begin
  Default8087CW := Value;
  Control8087 := Value;
{$ifdef CPUI386}
  SetMXCSR((Value and Masks8087) shl MaskDistance or (Value and Rounding8087) shl RoundingDistance);
{$endif}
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
