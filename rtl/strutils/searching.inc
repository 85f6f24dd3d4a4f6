{ Finding, taking and replacing parts of a string. }

function ContainsStr(const S, Part: string): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function StartsStr(const Part, S: string): Boolean;
begin
  Result := SameStr(Part, LeftStr(S, Length(Part)));
end;

function EndsStr(const Part, S: string): Boolean;
begin
  Result := SameStr(Part, RightStr(S, Length(Part)));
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
    if SameStr(S, Values[I]) then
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
  I: Integer;
begin
  SetLength(Result, Max(Count, 0) * Length(S));
  for I := 0 to Count - 1 do
    Move(Pointer(S)^, PChar(Result)[I * Length(S)], Length(S));
end;

function ReverseString(const S: string): string;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    PChar(Result)[Length(S) - I] := S[I];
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
    raise Exception.Create(SErrAmountStrings);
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

function CharsOf(const S: string): TSysCharSet;
var
  C: Char;
begin
  Result := [];
  for C in S do
    Include(Result, C);
end;

function PosSetEx(const Chars, S: string; Offset: Integer): SizeInt;
begin
  Result := PosSetEx(CharsOf(Chars), S, Offset);
end;

function PosSet(const Chars, S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function LeftBStr(const S: string; const Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function RightBStr(const S: string; const Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function MidBStr(const S: string; const Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function LeftStr(const S: WideString; const Count: SizeInt): WideString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: WideString; const Count: SizeInt): WideString;
begin
  Result := Copy(S, Max(Length(S) - Count, 0) + 1, Count);
end;

function MidStr(const S: WideString; const Start, Count: SizeInt): WideString;
begin
  Result := Copy(S, Start, Count);
end;

function PosEx(const Part, S: UnicodeString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, Offset);
end;

function RPosEx(const Part, S: UnicodeString; Offset: Cardinal): SizeInt;
begin
  if (Part = '') or (Offset > Length(S)) then
    Exit(0);
  Result := SizeInt(Offset) - Length(Part) + 1;
  while (Result > 0) and not CompareMem(@S[Result], Pointer(Part), 2 * Length(Part)) do
    Dec(Result);
  Result := Max(Result, 0);
end;

function RPos(const Part, S: UnicodeString): SizeInt;
begin
  Result := RPosEx(Part, S, Length(S));
end;

{ One algorithm serves for all. }
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: Integer;
  Algorithm: TStringReplaceAlgorithm): string;
begin
  Result := SysUtils.StringReplace(S, Old, New, Flags, Count);
end;

function StringReplace(const S, Old, New: string; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm): string;
begin
  Result := SysUtils.StringReplace(S, Old, New, Flags);
end;

function IndexStr(const S: UnicodeString; const Values: array of UnicodeString): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if UnicodeSameStr(S, Values[I]) then
      Exit(I);
  Result := -1;
end;

function MatchStr(const S: UnicodeString; const Values: array of UnicodeString): Boolean;
begin
  Result := IndexStr(S, Values) >= 0;
end;

function IndexText(const S: UnicodeString; const Values: array of UnicodeString): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if UnicodeSameText(S, Values[I]) then
      Exit(I);
  Result := -1;
end;

function MatchText(const S: UnicodeString; const Values: array of UnicodeString): Boolean;
begin
  Result := IndexText(S, Values) >= 0;
end;
