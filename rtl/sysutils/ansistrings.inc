{ One-byte strings. The Ansi routines follow System's string manager; the others know ASCII letters only. }

function Smaller(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Larger(A, B: SizeInt): SizeInt; inline;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function CompareMemRange(A, B: Pointer; Length: PtrUInt): Integer;
var
  I: SizeInt;
begin
  for I := 0 to SizeInt(Length) - 1 do
    if PByte(A)[I] <> PByte(B)[I] then
      Exit(PByte(A)[I] - PByte(B)[I]);
  Result := 0;
end;

function CompareMem(A, B: Pointer; Length: PtrUInt): Boolean;
begin
  Result := CompareByte(A^, B^, Length) = 0;
end;

function CompareLengths(const A, B: string): Integer; inline;
begin
  Result := Ord(Length(A) > Length(B)) - Ord(Length(A) < Length(B));
end;

function CompareStr(const A, B: string): Integer;
begin
  Result := CompareMemRange(Pointer(A), Pointer(B), Smaller(Length(A), Length(B)));
  if Result = 0 then
    Result := CompareLengths(A, B);
end;

function CompareText(const A, B: string): Integer;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(A), Length(B)) do
    if (A[I] <> B[I]) and (UpCase(A[I]) <> UpCase(B[I])) then
      Exit(Ord(UpCase(A[I])) - Ord(UpCase(B[I])));
  Result := CompareLengths(A, B);
end;

function SignOf(Difference: PtrInt): Integer; inline;
begin
  Result := Ord(Difference > 0) - Ord(Difference < 0);
end;

function AnsiCompareText(const A, B: string): Integer;
begin
  Result := SignOf(WideStringManager.CompareTextAnsiStringProc(A, B));
end;

function AnsiCompareStr(const A, B: string): Integer;
begin
  Result := SignOf(WideStringManager.CompareStrAnsiStringProc(A, B));
end;

function SameText(const A, B: string): Boolean;
begin
  Result := (Length(A) = Length(B)) and (CompareText(A, B) = 0);
end;

function SameStr(const A, B: string): Boolean;
begin
  Result := CompareStr(A, B) = 0;
end;

function AnsiSameText(const A, B: string): Boolean;
begin
  Result := AnsiCompareText(A, B) = 0;
end;

function AnsiSameStr(const A, B: string): Boolean;
begin
  Result := AnsiCompareStr(A, B) = 0;
end;

function AnsiUpperCase(const S: string): string;
begin
  Result := WideStringManager.UpperAnsiStringProc(S);
end;

function AnsiLowerCase(const S: string): string;
begin
  Result := WideStringManager.LowerAnsiStringProc(S);
end;

function UpperCase(const S: string; Options: TLocaleOptions): string;
begin
  if Options = loUserLocale then
    Result := AnsiUpperCase(S)
  else
    Result := UpperCase(S);
end;

function LowerCase(const S: string; Options: TLocaleOptions): string;
begin
  if Options = loUserLocale then
    Result := AnsiLowerCase(S)
  else
    Result := LowerCase(S);
end;

function CompareStr(const A, B: string; Options: TLocaleOptions): Integer;
begin
  if Options = loUserLocale then
    Result := AnsiCompareStr(A, B)
  else
    Result := CompareStr(A, B);
end;

function CompareText(const A, B: string; Options: TLocaleOptions): Integer;
begin
  if Options = loUserLocale then
    Result := AnsiCompareText(A, B)
  else
    Result := CompareText(A, B);
end;

function SameStr(const A, B: string; Options: TLocaleOptions): Boolean;
begin
  if Options = loUserLocale then
    Result := AnsiSameStr(A, B)
  else
    Result := SameStr(A, B);
end;

function SameText(const A, B: string; Options: TLocaleOptions): Boolean;
begin
  if Options = loUserLocale then
    Result := AnsiSameText(A, B)
  else
    Result := SameText(A, B);
end;

function AnsiCompareFileName(const A, B: string): SizeInt;
begin
  Result := AnsiCompareStr(A, B);
end;

function SameFileName(const A, B: string): Boolean;
begin
  Result := AnsiCompareFileName(A, B) = 0;
end;

function AnsiLowerCaseFileName(const S: string): string;
begin
  Result := AnsiLowerCase(S);
end;

function AnsiUpperCaseFileName(const S: string): string;
begin
  Result := AnsiUpperCase(S);
end;

function AnsiPos(const Needle, S: string): SizeInt;
begin
  Result := Pos(Needle, S);
end;

function AnsiLastChar(const S: string): PChar;
begin
  Result := PChar(S) + Length(S) - 1;
end;

function LeftStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, Length(S) - Smaller(Count, Length(S)) + 1, Count);
end;

function AnsiQuotedStr(const S: string; Quote: Char): string;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function QuotedStr(const S: string): string;
begin
  Result := AnsiQuotedStr(S, '''');
end;

function AnsiExtractQuotedStr(var Src: PChar; Quote: Char): string;
begin
  Result := '';
  if (Src = nil) or (Src^ <> Quote) then
    Exit(Src);
  Inc(Src);
  while Src^ <> #0 do
  begin
    if Src^ = Quote then
    begin
      Inc(Src);
      if Src^ <> Quote then
        Break;
    end;
    Result := Result + Src^;
    Inc(Src);
  end;
end;

function AnsiDequotedStr(const S: string; Quote: Char): string;
var
  P: PChar;
begin
  P := PChar(S);
  Result := AnsiExtractQuotedStr(P, Quote);
end;

function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
const
  Breaks: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
begin
  Result := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
  Result := StringReplace(Result, #10, Breaks[Style], [rfReplaceAll]);
end;

function AdjustLineBreaks(const S: string): string;
begin
  Result := AdjustLineBreaks(S, DefaultTextLineBreakStyle);
end;

function IsValidIdent(const Ident: string; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  C: Char;
  AtStart: Boolean = True;
begin
  for C in Ident do
    if (C in ['A'..'Z', 'a'..'z', '_']) or (not AtStart and (C in ['0'..'9'])) then
      AtStart := False
    else if AllowDots and not AtStart and (C = '.') then
      AtStart := StrictDots
    else
      Exit(False);
  Result := not AtStart;
end;

function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: string): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and (Pos(S[Result], Delimiters) = 0) do
    Dec(Result);
end;

{ A line ends after the first break character from MaxCol on. Quotes are kept whole. }
function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string;
var
  Wrapped: string = '';
  Start: SizeInt = 1;
  I: SizeInt = 1;
  Quote: Char = #0;
begin
  while I <= Length(Line) do
  begin
    if (BreakStr <> '') and (Copy(Line, I, Length(BreakStr)) = BreakStr) then
    begin
      Inc(I, Length(BreakStr) - 1);
      Wrapped := Wrapped + Copy(Line, Start, I - Start + 1);
      Start := I + 1;
    end
    else if Line[I] = Quote then
      Quote := #0
    else if (Quote = #0) and (Line[I] in ['''', '"']) then
      Quote := Line[I]
    else if (Quote = #0) and (Line[I] in BreakChars) and (I - Start + 1 >= MaxCol) and (I < Length(Line)) then
    begin
      Wrapped := Wrapped + Copy(Line, Start, I - Start + 1) + BreakStr;
      Start := I + 1;
    end;
    Inc(I);
  end;
  Result := Wrapped + Copy(Line, Start, MaxInt);
end;

function WrapText(const Line: string; MaxCol: Integer): string;
begin
  Result := WrapText(Line, sLineBreak, [' ', '-', #9], MaxCol);
end;

function IsLeadChar(C: AnsiChar): Boolean;
begin
  Result := C in LeadBytes;
end;

function IsLeadChar(B: Byte): Boolean;
begin
  Result := Chr(B) in LeadBytes;
end;

function ByteType(const S: string; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function StrByteType(P: PChar; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function ByteToCharLen(const S: string; MaxLen: SizeInt): SizeInt;
begin
  Result := Smaller(Length(S), MaxLen);
end;

function CharToByteLen(const S: string; MaxLen: SizeInt): SizeInt;
begin
  Result := Smaller(Length(S), MaxLen);
end;

function ByteToCharIndex(const S: string; Index: SizeInt): SizeInt;
begin
  Result := Index;
end;

function NewStr(const S: string): PString;
begin
  if S = '' then
    Exit(nil);
  New(Result);
  Result^ := S;
end;

procedure DisposeStr(S: PString);
begin
  if (S <> nil) and (S <> NullStr) then
    Dispose(S);
end;

procedure DisposeStr(S: PShortString);
begin
  FreeMem(S);
end;

procedure AssignStr(var P: PString; const S: string);
begin
  P^ := S;
end;

procedure AppendStr(var Dest: string; const S: string);
begin
  Dest := Dest + S;
end;

function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean;
var
  I: Integer;
  Arg: string;
begin
  for I := 1 to ParamCount do
  begin
    Arg := ParamStr(I);
    if (Arg = '') or not (Arg[1] in Chars) then
      Continue;
    Delete(Arg, 1, 1);
    if (Arg = Switch) or (IgnoreCase and SameText(Arg, Switch)) then
      Exit(True);
  end;
  Result := False;
end;

function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, IgnoreCase);
end;
