{ The routines that WideStringManager starts with. Strings are ordered by the numbers of their characters. }

procedure DefaultUnicode2AnsiMove(Source: PWideChar; var Dest: RawByteString; CodePage: TSystemCodePage;
  Count: SizeInt);
begin
  ReplaceString(Pointer(Dest), Encoded(Source, Count, ActualCodePage(CodePage)));
end;

procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt);
begin
  ReplaceString(Pointer(Dest), Decoded(Source, Count, ActualCodePage(CodePage), not StrictUtf8));
end;

function SignOf(Difference: SizeInt): PtrInt; inline;
begin
  Result := Ord(Difference > 0) - Ord(Difference < 0);
end;

function DefaultCompareUnicode(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
begin
  if coIgnoreCase in Options then
    Result := SignOf(rtUnicodeCompare(DefaultUpperUnicode(A), DefaultUpperUnicode(B)))
  else
    Result := SignOf(rtUnicodeCompare(A, B));
end;

{ Whether a string is text beyond ASCII. Bytes that are no text must not be lost. }
function NeedsUnicode(const S: AnsiString): Boolean;
var
  C: Char;
begin
  for C in S do
    if C > #$7F then
      Exit(rtAnsiEqual(rtUnicodeToAnsi(rtAnsiToUnicode(S), StringCodePage(S)), S));
  Result := False;
end;

function DefaultUpperAnsi(const S: AnsiString): AnsiString;
begin
  if NeedsUnicode(S) then
    Result := rtUnicodeToAnsi(DefaultUpperUnicode(rtAnsiToUnicode(S)), CP_ACP)
  else
    Result := UpCase(S);
end;

function DefaultLowerAnsi(const S: AnsiString): AnsiString;
begin
  if NeedsUnicode(S) then
    Result := rtUnicodeToAnsi(DefaultLowerUnicode(rtAnsiToUnicode(S)), CP_ACP)
  else
    Result := LowerCase(S);
end;

function DefaultCompareStr(const A, B: AnsiString): PtrInt;
begin
  Result := SignOf(rtAnsiCompare(A, B));
end;

function CompareInLowerCase(const A, B: AnsiString): PtrInt; noinline;
begin
  Result := DefaultCompareStr(DefaultLowerAnsi(A), DefaultLowerAnsi(B));
end;

{ As in fpc, letters count as lower case, so that an underscore sorts before them. }
function DefaultCompareText(const A, B: AnsiString): PtrInt;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(A), Length(B)) do
  begin
    if (Ord(A[I]) or Ord(B[I])) > $7F then
      Exit(CompareInLowerCase(A, B));
    Result := Ord(LowerCase(A[I])) - Ord(LowerCase(B[I]));
    if Result <> 0 then
      Exit(SignOf(Result));
  end;
  Result := SignOf(Length(A) - Length(B));
end;

{ The characters before the null, but no more than Limit. }
function AnsiPrefix(P: PChar; Limit: PtrUInt): AnsiString;
var
  Count: PtrUInt = 0;
begin
  while (P <> nil) and (Count < Limit) and (P[Count] <> #0) do
    Inc(Count);
  Pointer(Result) := AnsiFrom(P, Count, CP_ACP);
end;

{ These serve null-terminated strings through the routines for long ones, whichever are installed. }
function DefaultStrLComp(A, B: PChar; Limit: PtrUInt): PtrInt;
begin
  Result := WideStringManager.CompareStrAnsiStringProc(AnsiPrefix(A, Limit), AnsiPrefix(B, Limit));
end;

function DefaultStrLIComp(A, B: PChar; Limit: PtrUInt): PtrInt;
begin
  Result := WideStringManager.CompareTextAnsiStringProc(AnsiPrefix(A, Limit), AnsiPrefix(B, Limit));
end;

function DefaultStrComp(A, B: PChar): PtrInt;
begin
  Result := DefaultStrLComp(A, B, High(PtrUInt));
end;

function DefaultStrIComp(A, B: PChar): PtrInt;
begin
  Result := DefaultStrLIComp(A, B, High(PtrUInt));
end;

{ The other case of a few letters takes more bytes, for which there is no room. }
function Overwritten(P: PChar; const Mapped, AsciiMapped: AnsiString): PChar;
begin
  Result := P;
  if Length(Mapped) <= Length(AsciiMapped) then
    rtMove(P, PChar(Mapped), Length(Mapped) + Ord(P <> nil))
  else
    rtMove(P, PChar(AsciiMapped), Length(AsciiMapped));
end;

function DefaultStrLower(P: PChar): PChar;
begin
  Result := Overwritten(P, WideStringManager.LowerAnsiStringProc(P), LowerCase(AnsiString(P)));
end;

function DefaultStrUpper(P: PChar): PChar;
begin
  Result := Overwritten(P, WideStringManager.UpperAnsiStringProc(P), UpCase(AnsiString(P)));
end;

function DefaultCharLength(const P: PChar): PtrInt;
begin
  Result := rtPCharLength(P);
end;

function DefaultCodePointLength(const P: PChar; MaxLookAhead: PtrInt): PtrInt;
begin
  Result := Ord(P^ <> #0);
end;

function DefaultStandardCodePage(const Which: TStandardCodePageEnum): TSystemCodePage;
begin
  if Which = scpFileSystemSingleByte then
    Result := DefaultFileSystemCodePage
  else
    Result := DefaultSystemCodePage;
end;

procedure GetUnicodeStringManager(var Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure GetWideStringManager(var Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
begin
  Old := WideStringManager;
  WideStringManager := Manager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
begin
  SetUnicodeStringManager(Manager, Old);
end;
