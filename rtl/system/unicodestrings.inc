{ UnicodeString, which WideString is too. }

const
  Wide = SizeOf(WideChar);

function rtPWideCharLength(P: PWideChar): SizeInt;
begin
  if P = nil then
    Exit(0);
  Result := IndexWord(P^, -1, 0);
end;

function WideCharsLength(const Source: array of WideChar; StopAtNull: Boolean): SizeInt;
begin
  Result := -1;
  if StopAtNull then
    Result := IndexWord(Source[0], Length(Source), 0);
  if Result < 0 then
    Result := Length(Source);
end;

function rtUnicodeJoin(const Parts: array of UnicodeString): UnicodeString;
begin
  Pointer(Result) := JoinStrings(@Parts[0], Length(Parts), Wide, CP_UTF16);
end;

function rtUnicodeConcat(const A, B: UnicodeString): UnicodeString;
begin
  Pointer(Result) := NewString(Length(A) + Length(B), Wide, CP_UTF16);
  rtMove(Pointer(Result), Pointer(A), Length(A) * Wide);
  rtMove(Pointer(Result) + Length(A) * Wide, Pointer(B), Length(B) * Wide);
end;

procedure rtUnicodeAppend(var Dest: UnicodeString; const Tail: UnicodeString);
begin
  if Pointer(Tail) <> nil then
    AppendString(Pointer(Dest), Pointer(Tail), Wide, CP_UTF16);
end;

procedure rtUnicodeAppendChar(var Dest: UnicodeString; C: WideChar);
begin
  PWideChar(ExtendString(Pointer(Dest), 1, Wide, CP_UTF16))^ := C;
end;

function rtUnicodeCompare(const A, B: UnicodeString): SizeInt;
begin
  Result := CompareWord(Pointer(A)^, Pointer(B)^, Smaller(Length(A), Length(B)));
  if Result = 0 then
    Result := Length(A) - Length(B);
end;

function rtUnicodeEqual(const A, B: UnicodeString): Boolean;
begin
  Result := EqualStrings(Pointer(A), Pointer(B), Wide);
end;

function rtUnicodeCopy(const Source: UnicodeString; From, Count: SizeInt): UnicodeString;
begin
  Pointer(Result) := CopyOfString(Pointer(Source), From, Count, Wide);
end;

procedure rtUnicodeDelete(var Dest: UnicodeString; From, Count: SizeInt);
begin
  DeleteFromString(Pointer(Dest), From, Count, Wide);
end;

procedure rtUnicodeInsert(const Source: UnicodeString; var Dest: UnicodeString; At: SizeInt);
begin
  InsertIntoString(Pointer(Source), Pointer(Dest), At, Wide);
end;

procedure rtUnicodeSetLength(var Dest: UnicodeString; N: SizeInt);
begin
  ResizeString(Pointer(Dest), N, Wide, CP_UTF16);
end;

function rtCharToUnicode(Source: Char): UnicodeString;
begin
  Pointer(Result) := Widen(@Source, 1, CP_ACP);
end;

function rtPCharToUnicode(Source: PChar): UnicodeString;
begin
  Pointer(Result) := Widen(Source, rtPCharLength(Source), CP_ACP);
end;

function rtCharsToUnicode(const Source: array of Char; StopAtNull: Boolean): UnicodeString;
begin
  Pointer(Result) := Widen(@Source[0], CharsLength(Source, StopAtNull), CP_ACP);
end;

function rtAnsiToUnicode(const Source: RawByteString): UnicodeString;
begin
  Pointer(Result) := Widen(Pointer(Source), Length(Source), StringCodePage(Source));
end;

function WideCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
begin
  Pointer(Result) := StringFrom(S, Count, Wide, CP_UTF16);
end;

function rtWideCharToUnicode(Source: WideChar): UnicodeString;
begin
  Result := WideCharLenToString(@Source, 1);
end;

function rtPWideCharToUnicode(Source: PWideChar): UnicodeString;
begin
  Result := WideCharLenToString(Source, rtPWideCharLength(Source));
end;

function rtWideCharsToUnicode(const Source: array of WideChar; StopAtNull: Boolean): UnicodeString;
begin
  Result := WideCharLenToString(@Source[0], WideCharsLength(Source, StopAtNull));
end;

function rtUnicodeToAnsi(const Source: UnicodeString; CodePage: Word): RawByteString;
begin
  Pointer(Result) := Narrow(Pointer(Source), Length(Source), CodePage);
end;

procedure rtUnicodeToWideChars(var Dest: array of WideChar; const Source: UnicodeString);
begin
  StringToArray(@Dest[0], Length(Dest), Pointer(Source), Wide);
end;

function HookedChar(C: WideChar): Char; noinline;
var
  Converted: RawByteString;
begin
  Pointer(Converted) := Narrow(@C, 1, CP_ACP);
  Result := Chr(Unconvertible);
  if Length(Converted) = 1 then
    Result := Converted[1];
end;

function HookedWideChar(C: Char): WideChar; noinline;
var
  Converted: UnicodeString;
begin
  Pointer(Converted) := Widen(@C, 1, CP_ACP);
  Result := WideChar(Unconvertible);
  if Length(Converted) = 1 then
    Result := Converted[1];
end;

function rtWideCharToChar(C: WideChar): Char; inline;
begin
  if NarrowingIsHooked then
    Result := HookedChar(C)
  else if Ord(C) < $80 then
    Result := Chr(Ord(C))
  else
    Result := Chr(EncodeByte(Ord(C), DefaultSystemCodePage));
end;

function rtCharToWideChar(C: Char): WideChar; inline;
begin
  if WideningIsHooked then
    Result := HookedWideChar(C)
  else if Ord(C) < $80 then
    Result := WideChar(Ord(C))
  else
    Result := WideChar(DecodeByte(Ord(C), DefaultSystemCodePage));
end;

procedure SetString(var S: UnicodeString; Buf: PWideChar; Count: SizeInt);
begin
  SetStringTo(Pointer(S), Buf, Count, Wide, CP_UTF16);
end;

procedure SetString(var S: UnicodeString; Buf: PChar; Count: SizeInt);
begin
  if Buf = nil then
    SetStringTo(Pointer(S), nil, Count, Wide, CP_UTF16)
  else
    ReplaceString(Pointer(S), Widen(Buf, Count, CP_ACP));
end;

procedure rtSetStringFromWideChar(var S: RawByteString; Buf: PWideChar; Count: SizeInt; CodePage: Word);
begin
  if Buf = nil then
    SetStringTo(Pointer(S), nil, Count, 1, ActualCodePage(CodePage))
  else
    ReplaceString(Pointer(S), NarrowChars(Buf, Count, CodePage));
end;

procedure SetString(var S: RawByteString; Buf: PWideChar; Count: SizeInt);
begin
  rtSetStringFromWideChar(S, Buf, Count, CP_ACP);
end;

procedure UniqueString(var S: UnicodeString);
begin
  rtStringUnique(Pointer(S));
end;

function StringCodePage(const S: UnicodeString): TSystemCodePage;
begin
  Result := CP_UTF16;
end;

function StringElementSize(const S: UnicodeString): Word;
begin
  Result := Wide;
end;

function StringRefCount(const S: UnicodeString): SizeInt;
begin
  Result := ReferencesTo(Pointer(S));
end;

function Pos(const Part, S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := FindRun(Pointer(Part), Length(Part), Pointer(S), Length(S), Offset, Wide);
end;

function Pos(C: WideChar; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := FindRun(@C, 1, Pointer(S), Length(S), Offset, Wide);
end;

function Pos(C: Char; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(rtCharToWideChar(C), S, Offset);
end;

function Pos(const Part: ShortString; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(rtAnsiToUnicode(rtShortToAnsi(Part, CP_ACP)), S, Offset);
end;

function Pos(const Part: RawByteString; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(rtAnsiToUnicode(Part), S, Offset);
end;

function Pos(const Part: UnicodeString; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, rtAnsiToUnicode(S), Offset);
end;

{ Truncates to leave room for the null. }
function StringToWideChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
var
  Source: UnicodeString;
  Count: SizeInt;
begin
  Result := Dest;
  Pointer(Source) := WidenChars(Pointer(S), Length(S), StringCodePage(S));
  Count := Smaller(Length(Source), DestSize - 1);
  if Count < 0 then
    Exit;
  rtMove(Dest, Pointer(Source), Count * Wide);
  Dest[Count] := #0;
end;

function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
begin
  Result := StringToWideChar(S, Dest, DestSize);
end;

function UnicodeCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
begin
  Result := WideCharLenToString(S, Count);
end;

function WideCharToString(S: PWideChar): UnicodeString;
begin
  Result := rtPWideCharToUnicode(S);
end;

procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  Dest := WideCharLenToString(S, Count);
end;

procedure WideCharToStrVar(S: PWideChar; out Dest: AnsiString);
begin
  Dest := rtPWideCharToUnicode(S);
end;

procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  SetString(Dest, S, Count);
end;

procedure WideCharToStrVar(S: PWideChar; out Dest: UnicodeString);
begin
  SetString(Dest, S, rtPWideCharLength(S));
end;

function UnicodeCharToString(S: PWideChar): UnicodeString;
begin
  Result := rtPWideCharToUnicode(S);
end;

procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  Dest := WideCharLenToString(S, Count);
end;

procedure UnicodeCharToStrVar(S: PWideChar; out Dest: AnsiString);
begin
  Dest := rtPWideCharToUnicode(S);
end;

procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  SetString(Dest, S, Count);
end;
