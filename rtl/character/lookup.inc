{ Looking characters up in the tables. }

type
  TCaseField = (First, Last, IntoUpper, IntoLower);
  { The distances to the other case. Where both are 0, capital and small letters come by turns. }
  TCaseRun = array[TCaseField] of LongInt;

{ An entry of CategoryRuns is the first character of a run, and then a byte for its category or for Alternating. }
{$I character/tables.inc}

const
  Alternating = 31;
  Letters = [ucUppercaseLetter..ucOtherLetter];
  Separators = [ucSpaceSeparator..ucParagraphSeparator];

function RunOf(Code: LongInt): LongInt;
var
  Least, Most, Middle: Integer;
begin
  Least := 0;
  Most := High(CategoryRuns);
  while Least < Most do
  begin
    Middle := (Least + Most + 1) div 2;
    if CategoryRuns[Middle] shr 8 <= Code then
      Least := Middle
    else
      Most := Middle - 1;
  end;
  Result := CategoryRuns[Least];
end;

function CategoryOf(Code: LongInt): TUnicodeCategory;
var
  Run: LongInt;
begin
  Run := RunOf(Code);
  if Byte(Run) = Alternating then
    Result := TUnicodeCategory((Code - Run shr 8) and 1)
  else
    Result := TUnicodeCategory(Byte(Run));
end;

{ Every script's decimal digits are in order. Of the other numbers, those of Latin-1 and the Roman ones are known. }
function ValueOf(Code: LongInt): Double;
const
  Roman: array[0..15] of Word = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 50, 100, 500, 1000);
begin
  case Code of
    $B9: Result := 1;
    $B2, $B3: Result := Code - $B0;
    $BC..$BE: Result := (Code - $BB) / 4;
    $2160..$217F: Result := Roman[Code and 15];
  else
    Result := 0;
    if CategoryOf(Code) = ucDecimalNumber then
      Result := (Code - RunOf(Code) shr 8) mod 10;
  end;
end;

function UnitAt(const S: UnicodeString; Index: Integer): UnicodeChar;
begin
  if (Index < 1) or (Index > Length(S)) then
    raise EArgumentOutOfRangeException.CreateFmt('String index %d out of range [1 - %d]', [Index, Length(S)]);
  Result := S[Index];
end;

function CodeAt(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  if IsSurrogatePair(S, Index) then
    Exit(ConvertToUtf32(S[Index], S[Index + 1]));
  if IsHighSurrogate(S[Index]) then
    raise EArgumentException.Create('Invalid unicode code point sequence');
  Result := Ord(S[Index]);
end;

function Recased(Code: LongInt; Into: TCaseField): LongInt;
var
  Least, Most, Middle: Integer;
begin
  Least := 0;
  Most := High(CaseRuns);
  while Least <= Most do
  begin
    Middle := (Least + Most) div 2;
    if Code < CaseRuns[Middle, First] then
      Most := Middle - 1
    else if Code > CaseRuns[Middle, Last] then
      Least := Middle + 1
    else if CaseRuns[Middle, IntoUpper] or CaseRuns[Middle, IntoLower] <> 0 then
      Exit(Code + CaseRuns[Middle, Into])
    else
      Exit(Code - (Code - CaseRuns[Middle, First]) and 1 + Ord(Into = IntoLower));
  end;
  Result := Code;
end;

function Recased(const S: UnicodeString; Into: TCaseField; Options: TCharacterOptions): UnicodeString;
var
  Index: Integer = 1;
begin
  Result := '';
  while Index <= Length(S) do
  begin
    if IsSurrogatePair(S, Index) then
      Result := Result + ConvertFromUtf32(Recased(CodeAt(S, Index), Into))
    else if coIgnoreInvalidSequence in Options then
      Result := Result + UnicodeChar(Recased(Ord(S[Index]), Into))
    else
      Result := Result + UnicodeChar(Recased(CodeAt(S, Index), Into));
    Index := Length(Result) + 1;
  end;
end;
