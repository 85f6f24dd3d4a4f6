{ The routines that WideStringManager starts with. Strings are ordered by code point, as in the C.UTF-8 locale. }

procedure DefaultUnicode2AnsiMove(Source: PWideChar; var Dest: RawByteString; CodePage: TSystemCodePage;
  Count: SizeInt);
begin
  ReplaceString(Pointer(Dest), Narrow(Source, Count, CodePage));
end;

procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt);
begin
  ReplaceString(Pointer(Dest), Widen(Source, Count, CodePage));
end;

function DefaultUpperUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := UpCase(S);
end;

function DefaultLowerUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := LowerCase(S);
end;

function DefaultCompareUnicode(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
begin
  if coIgnoreCase in Options then
    Result := rtUnicodeCompare(UpCase(A), UpCase(B))
  else
    Result := rtUnicodeCompare(A, B);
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
    Result := rtUnicodeToAnsi(UpCase(rtAnsiToUnicode(S)), CP_ACP)
  else
    Result := UpCase(S);
end;

function DefaultLowerAnsi(const S: AnsiString): AnsiString;
begin
  if NeedsUnicode(S) then
    Result := rtUnicodeToAnsi(LowerCase(rtAnsiToUnicode(S)), CP_ACP)
  else
    Result := LowerCase(S);
end;

function DefaultCompareStr(const A, B: AnsiString): PtrInt;
begin
  Result := rtAnsiCompare(A, B);
end;

{ As in fpc, letters count as lower case, so that an underscore sorts before them. }
function DefaultCompareText(const A, B: AnsiString): PtrInt;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(A), Length(B)) do
  begin
    if (Ord(A[I]) or Ord(B[I])) > $7F then
      Exit(DefaultCompareUnicode(LowerCase(rtAnsiToUnicode(A)), LowerCase(rtAnsiToUnicode(B)), []));
    Result := Ord(LowerCase(A[I])) - Ord(LowerCase(B[I]));
    if Result <> 0 then
      Exit;
  end;
  Result := Length(A) - Length(B);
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
