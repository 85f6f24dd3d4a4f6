{ Integers and Booleans to and from text. }

function IntToStr(Value: LongInt): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: Int64): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: QWord): string;
begin
  Result := IntToStr(Value);
end;

function UIntToStr(Value: Cardinal): string;
begin
  Result := IntToStr(QWord(Value));
end;

function IntToHex(Value: QWord; Digits: Integer): string;
var
  Needed: Integer = 1;
begin
  while (Needed < 16) and (Value shr (4 * Needed) <> 0) do
    Inc(Needed);
  Result := StringOfChar('0', Larger(Digits - Needed, 0)) + HexStr(Value, Needed);
end;

function IntToHex(Value: Int64; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value: LongInt; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), Digits);
end;

{ As in fpc, a negative value of a narrow type has eight digits. }
function IntToHex(Value: ShortInt): string;
begin
  Result := IntToHex(LongInt(Value), 2);
end;

function IntToHex(Value: Byte): string;
begin
  Result := HexStr(Value, 2);
end;

function IntToHex(Value: SmallInt): string;
begin
  Result := IntToHex(LongInt(Value), 4);
end;

function IntToHex(Value: Word): string;
begin
  Result := HexStr(Value, 4);
end;

function IntToHex(Value: LongInt): string;
begin
  Result := HexStr(Value, 8);
end;

function IntToHex(Value: Cardinal): string;
begin
  Result := HexStr(Value, 8);
end;

function IntToHex(Value: Int64): string;
begin
  Result := HexStr(Value, 16);
end;

function IntToHex(Value: QWord): string;
begin
  Result := HexStr(Value, 16);
end;

function TryStrToInt(const S: string; out Value: LongInt): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToInt(const S: string): LongInt;
begin
  if not TryStrToInt(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToIntDef(const S: string; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function TryStrToDWord(const S: string; out Value: DWord): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToDWord(const S: string): DWord;
begin
  if not TryStrToDWord(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToDWordDef(const S: string; Default: DWord): DWord;
begin
  if not TryStrToDWord(S, Result) then
    Result := Default;
end;

function TryStrToInt64(const S: string; out Value: Int64): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToInt64(const S: string): Int64;
begin
  if not TryStrToInt64(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToInt64Def(const S: string; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function TryStrToQWord(const S: string; out Value: QWord): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToQWord(const S: string): QWord;
begin
  if not TryStrToQWord(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

function StrToQWordDef(const S: string; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function TryStrToUInt(const S: string; out Value: DWord): Boolean;
begin
  Result := TryStrToDWord(S, Value);
end;

function StrToUInt(const S: string): DWord;
begin
  Result := StrToDWord(S);
end;

function StrToUIntDef(const S: string; Default: DWord): DWord;
begin
  Result := StrToDWordDef(S, Default);
end;

function TryStrToUInt64(const S: string; out Value: QWord): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function StrToUInt64(const S: string): QWord;
begin
  Result := StrToQWord(S);
end;

function StrToUInt64Def(const S: string; Default: QWord): QWord;
begin
  Result := StrToQWordDef(S, Default);
end;

function BCDToInt(Value: Integer): Integer;
begin
  if not TryStrToInt(IntToHex(Value, 1), Result) then
    raise EConvertError.CreateFmt(SInvalidBCD, [Value]);
end;

function BoolName(B: Boolean): string;
begin
  if TrueBoolStrs = nil then
    TrueBoolStrs := TStringArray.Create('True');
  if FalseBoolStrs = nil then
    FalseBoolStrs := TStringArray.Create('False');
  Result := BoolToStr(B, TrueBoolStrs[0], FalseBoolStrs[0]);
end;

function BoolToStr(B: Boolean; const TrueS, FalseS: string): string;
begin
  if B then
    Result := TrueS
  else
    Result := FalseS;
end;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean): string;
begin
  if UseBoolStrs then
    Result := BoolName(B)
  else
    Result := BoolToStr(B, '-1', '0');
end;

function NamesBool(const S: string; B: Boolean; const Names: array of string): Boolean;
var
  Name: string;
begin
  for Name in Names do
    if SameText(S, Name) then
      Exit(True);
  Result := SameText(S, BoolName(B));
end;

function TryStrToBool(const S: string; out Value: Boolean; const Settings: TFormatSettings): Boolean;
var
  Number: Double;
  Code: Integer;
begin
  Val(S, Number, Code);
  Result := (Code = 0) or TryStrToFloat(S, Number, Settings);
  if Result then
    Value := Number <> 0
  else
  begin
    Value := NamesBool(S, True, TrueBoolStrs);
    Result := Value or NamesBool(S, False, FalseBoolStrs);
  end;
end;

function TryStrToBool(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value, FormatSettings);
end;

function StrToBool(const S: string; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    ConvertError(SInvalidBoolean, S);
end;

function StrToBool(const S: string): Boolean;
begin
  Result := StrToBool(S, FormatSettings);
end;

function StrToBoolDef(const S: string; Default: Boolean; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    Result := Default;
end;

function StrToBoolDef(const S: string; Default: Boolean): Boolean;
begin
  Result := StrToBoolDef(S, Default, FormatSettings);
end;
