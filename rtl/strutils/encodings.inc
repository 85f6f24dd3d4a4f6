{ Bytes as hexadecimal digits, and masked with a key. }

procedure BinToHex(BinValue, HexValue: PChar; BinBufSize: Integer);
var
  I: Integer;
begin
  for I := 0 to BinBufSize - 1 do
  begin
    HexValue[2 * I] := Digits[1 + Ord(BinValue[I]) shr 4];
    HexValue[2 * I + 1] := Digits[1 + Ord(BinValue[I]) and 15];
  end;
end;

procedure BinToHex(const BinValue; HexValue: PChar; BinBufSize: Integer);
begin
  BinToHex(PChar(@BinValue), HexValue, BinBufSize);
end;

procedure BinToHex(BinValue: Pointer; HexValue: PChar; BinBufSize: Integer);
begin
  BinToHex(PChar(BinValue), HexValue, BinBufSize);
end;

procedure BinToHex(BinValue: PChar; HexValue: PWideChar; BinBufSize: Integer);
var
  I: Integer;
begin
  BinToHex(BinValue, PChar(HexValue), BinBufSize);
  for I := 2 * BinBufSize - 1 downto 0 do
    HexValue[I] := WideChar(Ord(PChar(HexValue)[I]));
end;

procedure BinToHex(const BinBuffer: TBytes; BinOffset: Integer; var HexBuffer: TBytes; HexOffset, Count: Integer);
begin
  BinToHex(PChar(BinBuffer) + BinOffset, PChar(HexBuffer) + HexOffset, Count);
end;

function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
const
  HexDigits = ['0'..'9', 'A'..'F', 'a'..'f'];
begin
  Result := 0;
  while (Result < BinBufSize) and (HexValue[0] in HexDigits) and (HexValue[1] in HexDigits) do
  begin
    BinValue[Result] := Chr(Numb2Dec(HexValue[0] + HexValue[1], 16));
    Inc(Result);
    Inc(HexValue, 2);
  end;
end;

function Masked(const Key, S: string): string;
var
  I: SizeInt;
begin
  Result := S;
  if Key <> '' then
    for I := 1 to Length(S) do
      Result[I] := Chr(Ord(S[I]) xor Ord(Key[1 + (I - 1) mod Length(Key)]));
end;

function XorString(const Key, S: ShortString): ShortString;
begin
  Result := Masked(Key, S);
end;

function XorEncode(const Key, S: string): string;
begin
  SetLength(Result, 2 * Length(S));
  BinToHex(PChar(Masked(Key, S)), PChar(Result), Length(S));
  Result := LowerCase(Result);
end;

function XorDecode(const Key, S: string): string;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S) div 2);
  for I := 1 to Length(Result) do
    Result[I] := Chr(StrToIntDef('$' + Copy(S, 2 * I - 1, 2), Ord(' ')));
  Result := Masked(Key, Result);
end;
