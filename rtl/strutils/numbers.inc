{ Number systems. }

function Numb2USA(const S: string): string;
var
  At: SizeInt;
begin
  Result := S;
  At := Length(Result) - 2;
  while At > 1 do
  begin
    Insert(',', Result, At);
    Dec(At, 3);
  end;
end;

const
  Digits: string = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function Dec2Numb(N: LongInt; Len, Base: Byte): string;
begin
  Result := '';
  repeat
    Result := Digits[Cardinal(N) mod Base + 1] + Result;
    N := Cardinal(N) div Base;
  until N = 0;
  Result := Result.PadLeft(Len, '0');
end;

function Numb2Dec(const S: string; Base: Byte): LongInt;
var
  C: Char;
begin
  Result := 0;
  for C in UpperCase(S) do
    Result := Result * Base + Pos(C, Digits) - 1;
end;

function Hex2Dec(const S: string): LongInt;
begin
  Result := StrToInt(IfThen(not StartsStr('$', S), '$') + S);
end;

function Hex2Dec64(const S: string): Int64;
begin
  Result := StrToInt64(IfThen(not StartsStr('$', S), '$') + S);
end;

function IntToBin(Value: Int64; Count: Integer): string;
begin
  Result := RightStr(string(BinStr(Value, 64)).PadLeft(Count, '0'), Count);
end;

const
  RomanValues: array[0..12] of Integer = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
  RomanSigns: array[0..12] of string = ('M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');

function IntToRoman(Value: LongInt): string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(RomanValues) do
  begin
    Result := Result + DupeString(RomanSigns[I], Value div RomanValues[I]);
    Value := Value mod RomanValues[I];
  end;
end;

function ValueOfSign(C: Char): Integer;
const
  Values: array[0..7] of Integer = (0, 1, 5, 10, 50, 100, 500, 1000);
begin
  Result := Values[Pos(UpCase(C), 'IVXLCDM')];
end;

{ The signs fall, and each pair, V, L and D stands at most once. Only a relaxed numeral has more than three of a kind. }
function IsWellFormed(S: string; Strictness: TRomanConversionStrictness): Boolean;
var
  I, Count: Integer;
begin
  I := 0;
  while I <= High(RomanSigns) do
  begin
    Count := 0;
    while StartsText(RomanSigns[I], S) do
    begin
      Delete(S, 1, Length(RomanSigns[I]));
      Inc(Count);
    end;
    if (I mod 4 <> 0) and (Count > 1) or (Strictness = rcsStrict) and (Count > 3) then
      Exit(False);
    if Odd(I) and (Count > 0) then
      I := I or 3 + 2
    else if (I mod 4 = 2) and (Count > 0) then
      Inc(I, 2)
    else
      Inc(I);
  end;
  Result := S = '';
end;

function TryRomanToInt(S: string; out N: LongInt; Strictness: TRomanConversionStrictness): Boolean;
var
  I: Integer;
  IsNegative: Boolean;
begin
  N := 0;
  IsNegative := (Strictness = rcsDontCare) and StartsStr('-', S);
  Delete(S, 1, Ord(IsNegative));
  Result := (Strictness = rcsDontCare) or IsWellFormed(S, Strictness);
  for I := 1 to Length(S) do
  begin
    Result := Result and (ValueOfSign(S[I]) > 0);
    Inc(N, IfThen(ValueOfSign(S[I]) < ValueOfSign(PChar(S)[I]), -1, 1) * ValueOfSign(S[I]));
  end;
  N := N * Ord(Result) * IfThen(IsNegative, -1, 1);
end;

function RomanToInt(const S: string; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    raise EConvertError.CreateFmt(SInvalidRomanNumeral, [S]);
end;

function RomanToIntDef(const S: string; const Default: LongInt;
  Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    Result := Default;
end;

function IntToBin(Value: LongInt; Count, GroupSize: Integer): string;
var
  At: Integer;
begin
  Result := IntToBin(Value, Min(Count, 32));
  At := Length(Result) - GroupSize;
  while (GroupSize > 0) and (At > 0) do
  begin
    Insert(' ', Result, At + 1);
    Dec(At, GroupSize);
  end;
end;
