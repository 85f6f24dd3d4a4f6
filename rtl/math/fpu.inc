{ Only x86 has traps and a rounding mode to set. Elsewhere every exception is masked and results round to nearest. }

const
  FlagBits = $3F;
  MaskShift = 7;
  RoundingShift = 13;

{$if defined(CPUX86_64) or defined(CPUI386)}
function ControlWord: DWord;
begin
  Result := GetMXCSR;
end;

procedure ChangeControlWord(Cleared, Added: DWord);
begin
  SetMXCSR(GetMXCSR and not (Cleared or FlagBits) or Added);
end;
{$else}
function ControlWord: DWord;
begin
  Result := FlagBits shl MaskShift;
end;

procedure ChangeControlWord(Cleared, Added: DWord);
begin
end;
{$endif}

function GetExceptionMask: TFPUExceptionMask;
var
  Kind: TFPUException;
begin
  Result := [];
  for Kind in TFPUException do
    if Odd(ControlWord shr (MaskShift + Ord(Kind))) then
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
  ChangeControlWord(FlagBits shl MaskShift, Bits);
end;

procedure ClearExceptions(RaisePending: Boolean);
begin
  ChangeControlWord(0, 0);
end;

function GetRoundMode: TFPURoundingMode;
begin
  Result := TFPURoundingMode(ControlWord shr RoundingShift and 3);
end;

function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := GetRoundMode;
  ChangeControlWord(3 shl RoundingShift, Ord(Mode) shl RoundingShift);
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
