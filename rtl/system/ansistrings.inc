{ AnsiString. Each value carries its code page, and operands that differ in it are converted. }

{ S is not empty. }
function CodePageOf(S: Pointer): TSystemCodePage; inline;
begin
  Result := ActualCodePage(StringHeader(S)^.CodePage);
end;

function IsInCodePage(S: Pointer; Actual: TSystemCodePage): Boolean; inline;
begin
  Result := (S = nil) or (CodePageOf(S) = Actual);
end;

function ShareCodePage(A, B: Pointer): Boolean; inline;
begin
  Result := (A = nil) or (B = nil) or (StringHeader(A)^.CodePage = StringHeader(B)^.CodePage) or
    (CodePageOf(A) = CodePageOf(B));
end;

{ The same text in that code page. }
function InCodePage(const S: RawByteString; CodePage: TSystemCodePage): RawByteString;
begin
  if IsInCodePage(Pointer(S), ActualCodePage(CodePage)) then
    Pointer(Result) := SharedString(Pointer(S))
  else
    Pointer(Result) := Recode(Pointer(S), Length(S), CodePageOf(Pointer(S)), CodePage);
end;

function rtAnsiToAnsi(const Source: RawByteString; CodePage: Word): RawByteString;
begin
  if CodePage = CP_NONE then
    Result := Source
  else if (CodePage > CP_OEMCP) and (Pointer(Source) <> nil) and (StringHeader(Pointer(Source))^.CodePage <> CodePage) then
    Pointer(Result) := Recode(Pointer(Source), Length(Source), CodePageOf(Pointer(Source)), CodePage)
  else
    Result := InCodePage(Source, CodePage);
end;

function JoinThroughUnicode(Parts: PRawByteString; Count: SizeInt; CodePage: Word): Pointer;
var
  Whole: UnicodeString = '';
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    Whole := Whole + UnicodeString(Parts[I]);
  Result := Narrow(Pointer(Whole), Length(Whole), CodePage);
end;

{ A destination without a code page takes the one that the parts agree on, or else the system's. }
function JoinAnsi(Parts: PPointer; Count: SizeInt; CodePage: Word): Pointer;
var
  I: SizeInt;
begin
  if CodePage = CP_NONE then
    for I := 0 to Count - 1 do
      if (Parts[I] <> nil) and (CodePage = CP_NONE) then
        CodePage := CodePageOf(Parts[I])
      else if not IsInCodePage(Parts[I], CodePage) then
        CodePage := DefaultSystemCodePage;
  CodePage := ActualCodePage(CodePage);
  for I := 0 to Count - 1 do
    if not IsInCodePage(Parts[I], CodePage) then
      Exit(JoinThroughUnicode(PRawByteString(Parts), Count, CodePage));
  Result := JoinStrings(Parts, Count, 1, CodePage);
end;

function JoinAnsiPair(A, B: Pointer; CodePage: Word): Pointer;
var
  Parts: array[0..1] of Pointer;
begin
  Parts[0] := A;
  Parts[1] := B;
  Result := JoinAnsi(@Parts[0], 2, CodePage);
end;

function rtAnsiJoin(const Parts: array of RawByteString; CodePage: Word): RawByteString;
begin
  Pointer(Result) := JoinAnsi(@Parts[0], Length(Parts), CodePage);
end;

function rtAnsiConcat(const A, B: RawByteString; CodePage: Word): RawByteString;
begin
  Pointer(Result) := JoinAnsiPair(Pointer(A), Pointer(B), CodePage);
end;

{ Whether bytes in code page Actual may be added to Dest, which is declared with CodePage, as they are. }
function AcceptsBytes(Dest: Pointer; CodePage, Actual: Word): Boolean; inline;
begin
  Result := IsInCodePage(Dest, Actual) and ((CodePage = CP_NONE) or (ActualCodePage(CodePage) = Actual));
end;

procedure rtAnsiAppend(var Dest: RawByteString; const Tail: RawByteString; CodePage: Word);
var
  Actual: Word;
begin
  if Pointer(Tail) = nil then
    Exit;
  Actual := CodePageOf(Pointer(Tail));
  if AcceptsBytes(Pointer(Dest), CodePage, Actual) then
  begin
    AppendString(Pointer(Dest), Pointer(Tail), 1, Actual);
    StringHeader(Pointer(Dest))^.CodePage := Actual;
  end
  else
    ReplaceString(Pointer(Dest), JoinAnsiPair(Pointer(Dest), Pointer(Tail), CodePage));
end;

{ Text of any other type than a long string has no code page, and takes the destination's. }
function AnsiFrom(Chars: Pointer; Count: SizeInt; CodePage: Word): Pointer;
begin
  Result := StringFrom(Chars, Count, 1, ActualCodePage(CodePage));
end;

function rtCharToAnsi(Source: Char; CodePage: Word): RawByteString;
begin
  Pointer(Result) := AnsiFrom(@Source, 1, CodePage);
end;

procedure AppendCharSlowly(var Dest: RawByteString; C: Char; CodePage: Word);
begin
  rtAnsiAppend(Dest, rtCharToAnsi(C, CP_ACP), CodePage);
end;

procedure rtAnsiAppendChar(var Dest: RawByteString; C: Char; CodePage: Word);
begin
  if AcceptsBytes(Pointer(Dest), CodePage, DefaultSystemCodePage) then
  begin
    PChar(ExtendString(Pointer(Dest), 1, 1, DefaultSystemCodePage))^ := C;
    StringHeader(Pointer(Dest))^.CodePage := DefaultSystemCodePage;
  end
  else
    AppendCharSlowly(Dest, C, CodePage);
end;

function CompareAsUtf8(const A, B: RawByteString): SizeInt;
var
  Left, Right: RawByteString;
begin
  Left := InCodePage(A, CP_UTF8);
  Right := InCodePage(B, CP_UTF8);
  Result := CompareRuns(Pointer(Left), Length(Left), Pointer(Right), Length(Right));
end;

function rtAnsiCompare(const A, B: RawByteString): SizeInt;
begin
  if ShareCodePage(Pointer(A), Pointer(B)) then
    Result := CompareRuns(Pointer(A), Length(A), Pointer(B), Length(B))
  else
    Result := CompareAsUtf8(A, B);
end;

function rtAnsiEqual(const A, B: RawByteString): Boolean;
begin
  if ShareCodePage(Pointer(A), Pointer(B)) then
    Result := EqualStrings(Pointer(A), Pointer(B), 1)
  else
    Result := CompareAsUtf8(A, B) = 0;
end;

function rtAnsiCopy(const Source: RawByteString; From, Count: SizeInt): RawByteString;
begin
  Pointer(Result) := CopyOfString(Pointer(Source), From, Count, 1);
end;

procedure rtAnsiDelete(var Dest: RawByteString; From, Count: SizeInt);
begin
  DeleteFromString(Pointer(Dest), From, Count, 1);
end;

procedure rtAnsiInsert(const Source: RawByteString; var Dest: RawByteString; At: SizeInt);
var
  Converted: RawByteString;
begin
  if ShareCodePage(Pointer(Source), Pointer(Dest)) then
    InsertIntoString(Pointer(Source), Pointer(Dest), At, 1)
  else
  begin
    Converted := InCodePage(Source, CodePageOf(Pointer(Dest)));
    InsertIntoString(Pointer(Converted), Pointer(Dest), At, 1);
  end;
end;

procedure rtAnsiSetLength(var Dest: RawByteString; N: SizeInt; CodePage: Word);
begin
  ResizeString(Pointer(Dest), N, 1, ActualCodePage(CodePage));
end;

function rtPCharToAnsi(Source: PChar; CodePage: Word): RawByteString;
begin
  Pointer(Result) := AnsiFrom(Source, rtPCharLength(Source), CodePage);
end;

function rtCharsToAnsi(const Source: array of Char; StopAtNull: Boolean; CodePage: Word): RawByteString;
begin
  Pointer(Result) := AnsiFrom(@Source[0], CharsLength(Source, StopAtNull), CodePage);
end;

function rtShortToAnsi(const Source: ShortString; CodePage: Word): RawByteString;
begin
  Pointer(Result) := AnsiFrom(@Source[1], Length(Source), CodePage);
end;

procedure rtAnsiToChars(var Dest: array of Char; const Source: RawByteString);
begin
  StringToArray(@Dest[0], Length(Dest), Pointer(Source), 1);
end;

function StringOfChar(C: Char; Count: SizeInt): AnsiString;
begin
  Pointer(Result) := NewString(Count, 1, DefaultSystemCodePage);
  FillChar(Pointer(Result)^, Count, C);
end;

procedure rtSetStringFromChar(var S: RawByteString; Buf: PChar; Count: SizeInt; CodePage: Word);
begin
  SetStringTo(Pointer(S), Buf, Count, 1, ActualCodePage(CodePage));
end;

procedure SetString(var S: RawByteString; Buf: PChar; Count: SizeInt);
begin
  rtSetStringFromChar(S, Buf, Count, CP_ACP);
end;

procedure UniqueString(var S: RawByteString);
begin
  rtStringUnique(Pointer(S));
end;

function Pos(C: Char; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  if (Offset < 1) or (Offset > Length(S)) then
    Exit(0);
  Result := IndexChar(PChar(Pointer(S))[Offset - 1], Length(S) - Offset + 1, C);
  if Result < 0 then
    Exit(0);
  Inc(Result, Offset);
end;

function Pos(const Part: ShortString; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := FindRun(@Part[1], Length(Part), Pointer(S), Length(S), Offset, 1);
end;

function PosAfterConversion(const Part, S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(InCodePage(Part, CodePageOf(Pointer(S))), S, Offset);
end;

function Pos(const Part, S: RawByteString; Offset: SizeInt): SizeInt;
begin
  if ShareCodePage(Pointer(Part), Pointer(S)) then
    Result := FindRun(Pointer(Part), Length(Part), Pointer(S), Length(S), Offset, 1)
  else
    Result := PosAfterConversion(Part, S, Offset);
end;

function StringCodePage(const S: RawByteString): TSystemCodePage;
begin
  if Pointer(S) = nil then
    Exit(DefaultSystemCodePage);
  Result := StringHeader(Pointer(S))^.CodePage;
end;

function StringElementSize(const S: RawByteString): Word;
begin
  Result := SizeOf(Char);
end;

function StringRefCount(const S: RawByteString): SizeInt;
begin
  Result := ReferencesTo(Pointer(S));
end;

procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean);
begin
  if (Pointer(S) = nil) or (StringCodePage(S) = CodePage) then
    Exit;
  if Convert and (CodePage <> CP_NONE) and (CodePageOf(Pointer(S)) <> ActualCodePage(CodePage)) then
    ReplaceString(Pointer(S), Recode(Pointer(S), Length(S), CodePageOf(Pointer(S)), CodePage))
  else
    StringHeader(rtStringUnique(Pointer(S)))^.CodePage := CodePage;
end;
