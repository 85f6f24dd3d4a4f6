{ Patterns, and all the places where a string occurs. }

function FindMatchesBoyerMooreCaseSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
var
  At: SizeInt;
  Count: SizeInt = 0;
begin
  Matches := nil;
  At := Pos(Pattern, S);
  while (At > 0) and (MatchAll or (Count = 0)) do
  begin
    if Count = Length(Matches) then
      SetLength(Matches, 2 * Count + 8);
    Matches[Count] := At;
    Inc(Count);
    At := Pos(Pattern, S, At + 1);
  end;
  SetLength(Matches, Count);
  Result := Count > 0;
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(UpperCase(S), UpperCase(Pattern), Matches, MatchAll);
end;

function TextAt(P: PChar; Count: SizeInt): string;
begin
  SetString(Result, P, Count);
end;

{ In a PChar, places count from 0. }
function FindMatchesBoyerMooreCaseSensitive(const S, Pattern: PChar; const Size, PatternSize: SizeInt;
  out Matches: SizeIntArray; const MatchAll: Boolean): Boolean;
var
  I: SizeInt;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(TextAt(S, Size), TextAt(Pattern, PatternSize), Matches, MatchAll);
  for I := 0 to High(Matches) do
    Dec(Matches[I]);
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, Pattern: PChar; const Size, PatternSize: SizeInt;
  out Matches: SizeIntArray; const MatchAll: Boolean): Boolean;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(PChar(UpperCase(TextAt(S, Size))),
    PChar(UpperCase(TextAt(Pattern, PatternSize))), Size, PatternSize, Matches, MatchAll);
end;

{ Downwards it starts after the selection, and upwards before it. }
function SearchBuf(Buf: PChar; BufLen, SelStart, SelLength: SizeInt; const Sought: string;
  Options: TStringSearchOptions): PChar;

  function EndsWord(At: SizeInt): Boolean;
  begin
    Result := (At < 0) or (At >= BufLen) or (Buf[At] in WordDelimiters);
  end;

  function Matches(At: SizeInt): Boolean;
  begin
    if soMatchCase in Options then
      Result := CompareMem(Buf + At, Pointer(Sought), Length(Sought))
    else
      Result := StrLIComp(Buf + At, PChar(Sought), Length(Sought)) = 0;
    Result := Result and (not (soWholeWord in Options) or EndsWord(At - 1) and EndsWord(At + Length(Sought)));
  end;

var
  At, Step: SizeInt;
begin
  Step := 2 * Ord(soDown in Options) - 1;
  if soDown in Options then
    At := SelStart + SelLength
  else
    At := Min(SelStart, BufLen) - Length(Sought);
  while (Sought <> '') and (At >= 0) and (At <= BufLen - Length(Sought)) do
    if Matches(At) then
      Exit(Buf + At)
    else
      Inc(At, Step);
  Result := nil;
end;

{ A question mark stands for any character. }
function FindPart(const Pattern, S: string): SizeInt;
var
  At, Count: SizeInt;
begin
  for At := 0 to Length(S) - Length(Pattern) do
  begin
    Count := 0;
    while (Count < Length(Pattern)) and (Pattern[Count + 1] in ['?', S[At + Count + 1]]) do
      Inc(Count);
    if (Count = Length(Pattern)) and (Count > 0) then
      Exit(At + 1);
  end;
  Result := 0;
end;

{$I unix/wildcards.inc}

function IsWild(const S, Wildcards: string; IgnoreCase: Boolean): Boolean;
begin
  if IgnoreCase then
    Result := IsWild(AnsiUpperCase(S), AnsiUpperCase(Wildcards), False)
  else
    Result := MatchesWildcards(PChar(S), PChar(Wildcards));
end;
