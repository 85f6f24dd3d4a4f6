{ Soundex: names that sound alike. }

function Soundex(const S: string; Count: Integer): string;
const
  { The groups of A to Z. Vowels, 0, separate equal sounds; H and W, marked with a dash, do not. }
  Groups: array['A'..'Z'] of Char = '0123012-02245501262301-202';
var
  C, Group: Char;
  Previous: Char = '0';
begin
  Result := '';
  for C in UpperCase(S) do
  begin
    if (C in ['A'..'Z']) and (Result <> '') then { as in fpc, the first letter's sound may follow it }
      Group := Groups[C]
    else
      Group := '0';
    if Result = '' then
      Result := C
    else if not (Group in ['0', '-', Previous]) then
      Result := Result + Group;
    if Group <> '-' then
      Previous := Group;
  end;
  Result := LeftStr(Result.PadRight(Count, '0'), Count);
end;

function SoundexSimilar(const A, B: string; Count: Integer): Boolean;
begin
  Result := Soundex(A, Count) = Soundex(B, Count);
end;

function SoundexCompare(const A, B: string; Count: Integer): Integer;
begin
  Result := AnsiCompareStr(Soundex(A, Count), Soundex(B, Count));
end;

function ResemblesText(const A, B: string): Boolean;
begin
  Result := Assigned(ResemblesProc) and ResemblesProc(A, B);
end;

function AnsiResemblesText(const A, B: string): Boolean;
begin
  Result := Assigned(AnsiResemblesProc) and AnsiResemblesProc(A, B);
end;

function SoundexProc(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

{ The letter, then each digit in base 7 but the first in base 26, then the length in base 9. }
function SoundexInt(const S: string; Count: TSoundexIntLength): Integer;
var
  Code: string;
  I: Integer;
begin
  Code := Soundex(S, Count);
  Result := Ord(Code[1]) - Ord('A');
  for I := 2 to Count do
    Result := Result * IfThen(I = 2, 26, 7) + Ord(Code[I]) - Ord('0');
  Result := Result * 9 + Count;
end;

function DecodeSoundexInt(Value: Integer): string;
var
  I: Integer;
begin
  Result := '';
  I := Value mod 9;
  Value := Value div 9;
  for I := I downto 2 do
  begin
    Result := IntToStr(Value mod IfThen(I = 2, 26, 7)) + Result;
    Value := Value div IfThen(I = 2, 26, 7);
  end;
  Result := Chr(Ord('A') + Value) + Result;
end;

function SoundexWord(const S: string): Word;
begin
  Result := SoundexInt(S) div 9;
end;

function DecodeSoundexWord(Value: Word): string;
begin
  Result := DecodeSoundexInt(9 * Value + 4);
end;
