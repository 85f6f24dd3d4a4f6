{ The rounding mode, and on x86 the traps. Elsewhere every exception stays masked. }

type
  TRoundingCodes = array[TFPURoundingMode] of Byte;

{$if defined(CPUX86_64) or defined(CPUI386)}
const
  FlagBits = $3F;
  TrapBits = $3F;
  MaskShift = 7;
  RoundingShift = 13;
  RoundingCodes: TRoundingCodes = (0, 1, 2, 3);

function ControlWord: DWord; inline;
begin
  Result := GetMXCSR;
end;

procedure SetControlWord(Value: DWord); inline;
begin
  SetMXCSR(Value);
end;
{$else}
{ ARM's FPSCR, which soft float imitates. }
const
  FlagBits = $9F;
  TrapBits = 0;
  MaskShift = 0;
  RoundingShift = 22;
  RoundingCodes: TRoundingCodes = (0, 2, 1, 3);

function ControlWord: DWord; external name 'pxx.getfpcontrol';
procedure SetControlWord(Value: DWord); external name 'pxx.setfpcontrol';
{$endif}

procedure ChangeControlWord(Cleared, Added: DWord);
begin
  SetControlWord(ControlWord and not (Cleared or FlagBits) or Added and Cleared);
end;

function GetExceptionMask: TFPUExceptionMask;
var
  Kind: TFPUException;
begin
  Result := [];
  for Kind in TFPUException do
    if Odd((ControlWord shr MaskShift or not TrapBits) shr Ord(Kind)) then
      Include(Result, Kind);
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
var
  Kind: TFPUException;
  Bits: DWord = 0;
begin
  Result := GetExceptionMask;
  for Kind in Mask do
    Inc(Bits, 1 shl (MaskShift + Ord(Kind)));
  ChangeControlWord(TrapBits shl MaskShift, Bits);
end;

procedure ClearExceptions(RaisePending: Boolean);
begin
  ChangeControlWord(0, 0);
end;

function GetRoundMode: TFPURoundingMode;
begin
  Result := rmNearest;
  while RoundingCodes[Result] <> ControlWord shr RoundingShift and 3 do
    Inc(Result);
end;

function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := GetRoundMode;
  ChangeControlWord(3 shl RoundingShift, RoundingCodes[Mode] shl RoundingShift);
end;

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := pmDouble;
end;

{ The precision is that of each operand's type, and cannot be changed. }
function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;
begin
  Result := GetPrecisionMode;
end;
