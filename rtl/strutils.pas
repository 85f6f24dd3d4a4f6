{ More string routines: searching, padding, words and number systems. }
unit StrUtils;
{$mode objfpc}{$H+}

interface

uses
  SysUtils, Types;

const
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  StdSwitchChars = ['-', '/'];
  DigitChars = ['0'..'9'];

function ContainsStr(const S, Part: string): Boolean;
function StartsStr(const Part, S: string): Boolean;
function EndsStr(const Part, S: string): Boolean;
function ReplaceStr(const S, Old, New: string): string;
function IndexStr(const S: string; const Values: array of string): Integer;
function MatchStr(const S: string; const Values: array of string): Boolean;
function AnsiContainsStr(const S, Part: string): Boolean;
function AnsiStartsStr(const Part, S: string): Boolean;
function AnsiEndsStr(const Part, S: string): Boolean;
function AnsiReplaceStr(const S, Old, New: string): string;
function AnsiIndexStr(const S: string; const Values: array of string): Integer;
function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
function ContainsText(const S, Part: string): Boolean;
function StartsText(const Part, S: string): Boolean;
function EndsText(const Part, S: string): Boolean;
function ReplaceText(const S, Old, New: string): string;
function IndexText(const S: string; const Values: array of string): Integer;
function MatchText(const S: string; const Values: array of string): Boolean;
function AnsiContainsText(const S, Part: string): Boolean;
function AnsiStartsText(const Part, S: string): Boolean;
function AnsiEndsText(const Part, S: string): Boolean;
function AnsiReplaceText(const S, Old, New: string): string;
function AnsiIndexText(const S: string; const Values: array of string): Integer;
function AnsiMatchText(const S: string; const Values: array of string): Boolean;
function IfThen(Condition: Boolean; const IfTrue: string; const IfFalse: string = ''): string; overload;
function LeftStr(const S: string; const Count: SizeInt): string; overload;
function RightStr(const S: string; const Count: SizeInt): string; overload;
function MidStr(const S: string; const Start, Count: SizeInt): string;
function AnsiLeftStr(const S: string; const Count: SizeInt): string;
function AnsiRightStr(const S: string; const Count: SizeInt): string;
function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
function DupeString(const S: string; Count: Integer): string;
function ReverseString(const S: string): string;
function AnsiReverseString(const S: string): string;
function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
function RandomFrom(const Values: array of string): string; overload;
function SplitString(const S, Delimiters: string): TStringDynArray;
function StringsReplace(const S: string; const Old, New: array of string; Flags: TReplaceFlags): string;
function PosEx(const Part, S: string; Offset: SizeUInt = 1): SizeInt;
function RPosEx(const Part, S: string; Offset: Cardinal): SizeInt;
function RPos(const Part, S: string): SizeInt;
function NPos(const Part, S: string; N: Integer): SizeInt;
function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: Integer): SizeInt;
function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
function TrimSet(const S: string; const Chars: TSysCharSet): string;
procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
function DelChars(const S: string; C: Char): string;
function DelSpace(const S: string): string;
function DelSpace1(const S: string): string;
function Tab2Space(const S: string; Numb: Byte): string;
function AddChar(C: Char; const S: string; N: Integer): string;
function AddCharR(C: Char; const S: string; N: Integer): string;
function PadLeft(const S: string; N: Integer): string;
function PadRight(const S: string; N: Integer): string;
function PadCenter(const S: string; N: SizeInt): string;
function Copy2Symb(const S: string; Symb: Char): string;
function Copy2SymbDel(var S: string; Symb: Char): string;
function Copy2Space(const S: string): string;
function Copy2SpaceDel(var S: string): string;
function AnsiProperCase(const S: string; const Delims: TSysCharSet): string;
function WordCount(const S: string; const Delims: TSysCharSet): SizeInt;
function WordPosition(N: Integer; const S: string; const Delims: TSysCharSet): SizeInt;
function ExtractWordPos(N: Integer; const S: string; const Delims: TSysCharSet; out At: Integer): string;
function ExtractWord(N: Integer; const S: string; const Delims: TSysCharSet): string;
function ExtractDelimited(N: Integer; const S: string; const Delims: TSysCharSet): string;
function ExtractSubstr(const S: string; var At: Integer; const Delims: TSysCharSet): string;
function IsWordPresent(const W, S: string; const Delims: TSysCharSet): Boolean;
function Soundex(const S: string; Count: Integer = 4): string;
function SoundexSimilar(const A, B: string; Count: Integer = 4): Boolean;
function SoundexCompare(const A, B: string; Count: Integer = 4): Integer;
function ResemblesText(const A, B: string): Boolean;
function AnsiResemblesText(const A, B: string): Boolean;
function Numb2USA(const S: string): string;
function Dec2Numb(N: LongInt; Len, Base: Byte): string;
function Numb2Dec(const S: string; Base: Byte): LongInt;
function Hex2Dec(const S: string): LongInt;
function Hex2Dec64(const S: string): Int64;
function IntToBin(Value: Int64; Count: Integer): string;
function IntToRoman(Value: LongInt): string;
function TryRomanToInt(S: string; out N: LongInt): Boolean;
function RomanToInt(const S: string): LongInt;

implementation

uses
  Math;

function ContainsStr(const S, Part: string): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function StartsStr(const Part, S: string): Boolean;
begin
  Result := AnsiSameStr(Part, LeftStr(S, Length(Part)));
end;

function EndsStr(const Part, S: string): Boolean;
begin
  Result := AnsiSameStr(Part, RightStr(S, Length(Part)));
end;

function ReplaceStr(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll]);
end;

function IndexStr(const S: string; const Values: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if AnsiSameStr(S, Values[I]) then
      Exit(I);
  Result := -1;
end;

function MatchStr(const S: string; const Values: array of string): Boolean;
begin
  Result := IndexStr(S, Values) >= 0;
end;

function AnsiContainsStr(const S, Part: string): Boolean;
begin
  Result := ContainsStr(S, Part);
end;

function AnsiStartsStr(const Part, S: string): Boolean;
begin
  Result := StartsStr(Part, S);
end;

function AnsiEndsStr(const Part, S: string): Boolean;
begin
  Result := EndsStr(Part, S);
end;

function AnsiReplaceStr(const S, Old, New: string): string;
begin
  Result := ReplaceStr(S, Old, New);
end;

function AnsiIndexStr(const S: string; const Values: array of string): Integer;
begin
  Result := IndexStr(S, Values);
end;

function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
begin
  Result := MatchStr(S, Values);
end;

function ContainsText(const S, Part: string): Boolean;
begin
  Result := Pos(AnsiUpperCase(Part), AnsiUpperCase(S)) > 0;
end;

function StartsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(Part, LeftStr(S, Length(Part)));
end;

function EndsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(Part, RightStr(S, Length(Part)));
end;

function ReplaceText(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function IndexText(const S: string; const Values: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if AnsiSameText(S, Values[I]) then
      Exit(I);
  Result := -1;
end;

function MatchText(const S: string; const Values: array of string): Boolean;
begin
  Result := IndexText(S, Values) >= 0;
end;

function AnsiContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsText(S, Part);
end;

function AnsiStartsText(const Part, S: string): Boolean;
begin
  Result := StartsText(Part, S);
end;

function AnsiEndsText(const Part, S: string): Boolean;
begin
  Result := EndsText(Part, S);
end;

function AnsiReplaceText(const S, Old, New: string): string;
begin
  Result := ReplaceText(S, Old, New);
end;

function AnsiIndexText(const S: string; const Values: array of string): Integer;
begin
  Result := IndexText(S, Values);
end;

function AnsiMatchText(const S: string; const Values: array of string): Boolean;
begin
  Result := MatchText(S, Values);
end;

function IfThen(Condition: Boolean; const IfTrue: string; const IfFalse: string): string;
begin
  Result := BoolToStr(Condition, IfTrue, IfFalse);
end;

function LeftStr(const S: string; const Count: SizeInt): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; const Count: SizeInt): string;
begin
  Result := Copy(S, Max(Length(S) - Count, 0) + 1, Count);
end;

function MidStr(const S: string; const Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function AnsiLeftStr(const S: string; const Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function AnsiRightStr(const S: string; const Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function DupeString(const S: string; Count: Integer): string;
var
  Built: string = '';
  I: Integer;
begin
  for I := 1 to Count do
    Built := Built + S;
  Result := Built;
end;

function ReverseString(const S: string): string;
var
  Built: string;
  I: SizeInt;
begin
  Built := S;
  for I := 1 to Length(S) do
    Built[I] := S[Length(S) + 1 - I];
  Result := Built;
end;

function AnsiReverseString(const S: string): string;
begin
  Result := ReverseString(S);
end;

function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
begin
  Result := Copy(S, 1, SizeInt(Start) - 1) + Part + Copy(S, Start + Count, MaxInt);
end;

function RandomFrom(const Values: array of string): string;
begin
  Result := Values[Random(Length(Values))];
end;

function SplitString(const S, Delimiters: string): TStringDynArray;
begin
  Result := S.Split([Delimiters]);
end;

{ At each place, the first pattern that matches is replaced. }
function StringsReplace(const S: string; const Old, New: array of string; Flags: TReplaceFlags): string;
var
  Subject, Built: string;
  Patterns: TStringArray = nil;
  From: SizeInt = 0;
  At, Match: SizeInt;
begin
  if Length(Old) <> Length(New) then
    raise Exception.Create('Amount of search and replace strings don''t match');
  Subject := IfThen(rfIgnoreCase in Flags, AnsiUpperCase(S), S);
  SetLength(Patterns, Length(Old));
  for At := 0 to High(Old) do
    Patterns[At] := IfThen(rfIgnoreCase in Flags, AnsiUpperCase(Old[At]), Old[At]);
  repeat
    At := Subject.IndexOfAny(Patterns, From, Length(S), Match);
    if At < 0 then
      Break;
    Built := Built + S.Substring(From, At - From) + New[Match];
    From := At + Length(Old[Match]);
  until not (rfReplaceAll in Flags);
  Result := Built + S.Substring(From);
end;

function PosEx(const Part, S: string; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, Offset);
end;

function RPosEx(const Part, S: string; Offset: Cardinal): SizeInt;
begin
  if Offset > Length(S) then
    Result := 0
  else
    Result := S.LastIndexOf(Part, SizeInt(Offset) - 1) + 1;
end;

function RPos(const Part, S: string): SizeInt;
begin
  Result := S.LastIndexOf(Part) + 1;
end;

function NPos(const Part, S: string; N: Integer): SizeInt;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to N do
  begin
    Result := Pos(Part, S, Result + 1);
    if Result = 0 then
      Break;
  end;
end;

function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: Integer): SizeInt;
var
  I: SizeInt;
begin
  for I := Max(Offset, 1) to Length(S) do
    if S[I] in Chars then
      Exit(I);
  Result := 0;
end;

function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
begin
  Result := PosSet([#0..#255] - Blanks, S) = 0;
end;

function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := IfThen(IsEmptyStr(S, Chars), '', Copy(S, PosSet([#0..#255] - Chars, S), MaxInt));
end;

function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := ReverseString(TrimLeftSet(ReverseString(S), Chars));
end;

function TrimSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function DelChars(const S: string; C: Char): string;
begin
  Result := S.Replace(C, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: string): string;
begin
  Result := S;
  while Pos('  ', Result) > 0 do
    Result := Result.Replace('  ', ' ');
end;

function Tab2Space(const S: string; Numb: Byte): string;
begin
  Result := S.Replace(#9, Space(Numb));
end;

function AddChar(C: Char; const S: string; N: Integer): string;
begin
  Result := S.PadLeft(N, C);
end;

function AddCharR(C: Char; const S: string; N: Integer): string;
begin
  Result := S.PadRight(N, C);
end;

function PadLeft(const S: string; N: Integer): string;
begin
  Result := S.PadLeft(N);
end;

function PadRight(const S: string; N: Integer): string;
begin
  Result := S.PadRight(N);
end;

function PadCenter(const S: string; N: SizeInt): string;
begin
  Result := S.PadLeft(N div 2 - Length(S) div 2 + Length(S)).PadRight(N);
end;

function Copy2Symb(const S: string; Symb: Char): string;
begin
  Result := Copy(S, 1, Pos(Symb, S + Symb) - 1);
end;

function Copy2SymbDel(var S: string; Symb: Char): string;
var
  Head: string;
begin
  Head := Copy2Symb(S, Symb);
  Delete(S, 1, Length(Head) + 1);
  Result := Head;
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function StartsWord(const S: string; At: SizeInt; const Delims: TSysCharSet): Boolean;
begin
  Result := not (S[At] in Delims) and ((At = 1) or (S[At - 1] in Delims));
end;

function UpTo(const S: string; Start: SizeInt; const Delims: TSysCharSet): string;
var
  Stop: SizeInt;
begin
  Stop := PosSetEx(Delims, S, Start);
  if Stop = 0 then
    Result := Copy(S, Start, MaxInt)
  else
    Result := Copy(S, Start, Stop - Start);
end;

function AnsiProperCase(const S: string; const Delims: TSysCharSet): string;
var
  Built: string;
  I: SizeInt;
begin
  Built := AnsiLowerCase(S);
  for I := 1 to Length(Built) do
    if StartsWord(Built, I, Delims) then
      Built[I] := UpCase(Built[I]);
  Result := Built;
end;

function WordCount(const S: string; const Delims: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, I, Delims)));
end;

function WordPosition(N: Integer; const S: string; const Delims: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  for I := 1 to Length(S) do
    if StartsWord(S, I, Delims) then
    begin
      Dec(N);
      if N = 0 then
        Exit(I);
    end;
  Result := 0;
end;

function ExtractWordPos(N: Integer; const S: string; const Delims: TSysCharSet; out At: Integer): string;
begin
  At := WordPosition(N, S, Delims);
  Result := IfThen(At > 0, UpTo(S, At, Delims));
end;

function ExtractWord(N: Integer; const S: string; const Delims: TSysCharSet): string;
var
  At: Integer;
begin
  Result := ExtractWordPos(N, S, Delims, At);
end;

function ExtractDelimited(N: Integer; const S: string; const Delims: TSysCharSet): string;
var
  Before: SizeInt = 0;
  I: Integer;
begin
  for I := 2 to N do
  begin
    Before := PosSetEx(Delims, S, Before + 1);
    if Before = 0 then
      Exit('');
  end;
  Result := IfThen(N > 0, UpTo(S, Before + 1, Delims));
end;

function ExtractSubstr(const S: string; var At: Integer; const Delims: TSysCharSet): string;
begin
  Result := UpTo(S, At, Delims);
  Inc(At, Length(Result));
  while (At <= Length(S)) and (S[At] in Delims) do
    Inc(At);
end;

function IsWordPresent(const W, S: string; const Delims: TSysCharSet): Boolean;
var
  I: SizeInt;
begin
  for I := 1 to Length(S) do
    if StartsWord(S, I, Delims) and (UpTo(S, I, Delims) = W) then
      Exit(True);
  Result := False;
end;

function Soundex(const S: string; Count: Integer): string;
const
  { The groups of A to Z. Vowels, 0, separate equal sounds; H and W, marked with a dash, do not. }
  Groups: array['A'..'Z'] of Char = '0123012-02245501262301-202';
var
  C, Group: Char;
  Previous: Char = '0';
begin
  if S = '' then
    Exit('');
  Result := '';
  for C in UpperCase(S) do
  begin
    if C in ['A'..'Z'] then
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
  Result := SoundexSimilar(A, B);
end;

function AnsiResemblesText(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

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

function TryRomanToInt(S: string; out N: LongInt): Boolean;
var
  I: Integer;
begin
  N := 0;
  for I := 0 to High(RomanValues) do
    while StartsText(RomanSigns[I], S) do
    begin
      Inc(N, RomanValues[I]);
      Delete(S, 1, Length(RomanSigns[I]));
    end;
  Result := (S = '') and (N > 0);
end;

function RomanToInt(const S: string): LongInt;
begin
  if not TryRomanToInt(S, Result) then
    raise EConvertError.CreateFmt('%s is not a valid Roman numeral', [S]);
end;

end.
