{ The public routines for UTF-8 and UCS-4. }

function WithoutLoneSurrogates(const S: UnicodeString): UnicodeString;
var
  Next, Limit: PWord;
  Code: LongInt;
begin
  Result := '';
  Next := Pointer(S);
  Limit := Next + Length(S);
  while Next < Limit do
  begin
    Code := NextUtf16(Next, Limit);
    if not IsSurrogate(Code) then
      PutUtf16(ExtendString(Pointer(Result), Utf16Length(Code), Wide, CP_UTF16), Code);
  end;
end;

function AsUtf8(const S: UnicodeString): RawByteString;
begin
  Pointer(Result) := Encoded(Pointer(S), Length(S), CP_UTF8);
end;

{ Where an assignment writes a question mark for half a pair, this writes nothing. }
function UTF8Encode(const S: UnicodeString): RawByteString;
var
  C: WideChar;
begin
  for C in S do
    if IsSurrogate(Ord(C)) then
      Exit(AsUtf8(WithoutLoneSurrogates(S)));
  Result := AsUtf8(S);
end;

function UTF8Encode(const S: RawByteString): RawByteString;
begin
  Result := S;
  SetCodePage(Result, CP_UTF8);
end;

function UTF8Decode(const S: RawByteString): UnicodeString;
begin
  Pointer(Result) := Decoded(Pointer(S), Length(S), CP_UTF8, False);
end;

function UTF8ToString(const S: RawByteString): UnicodeString;
begin
  Result := UTF8Decode(S);
end;

function AnsiToUtf8(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(S);
end;

function Utf8ToAnsi(const S: RawByteString): RawByteString;
begin
  Pointer(Result) := Recode(Pointer(S), Length(S), CP_UTF8, CP_ACP);
end;

function UnicodeToUtf8(Dest: PChar; MaxBytes: SizeUInt; Source: PWideChar; SourceChars: SizeUInt): SizeUInt;
begin
  if (Source = nil) or (Dest <> nil) and (MaxBytes = 0) then
    Exit(0);
  if Dest = nil then
    Exit(EncodeUtf8(nil, High(SizeInt), PWord(Source), SourceChars) + 1);
  Result := EncodeUtf8(PByte(Dest), MaxBytes - 1, PWord(Source), SourceChars) + 1;
  Dest[Result - 1] := #0;
end;

function UnicodeToUtf8(Dest: PChar; Source: PWideChar; MaxBytes: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Dest, MaxBytes, Source, rtPWideCharLength(Source));
end;

function Utf8ToUnicode(Dest: PWideChar; MaxChars: SizeUInt; Source: PChar; SourceBytes: SizeUInt): SizeUInt;
begin
  if Source = nil then
    Exit(0);
  if Dest = nil then
    MaxChars := High(SizeInt);
  Result := DecodeUtf8(PWord(Dest), MaxChars, PByte(Source), SourceBytes) + 1;
  if (Dest <> nil) and (Result <= MaxChars) then
    Dest[Result - 1] := #0;
end;

function Utf8ToUnicode(Dest: PWideChar; Source: PChar; MaxChars: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Dest, MaxChars, Source, rtPCharLength(Source));
end;

function IsCombiningMark(Code: LongInt): Boolean;
begin
  case Code of
    $300..$36F, $1AB0..$1AFF, $1DC0..$1DFF, $20D0..$20FF, $FE20..$FE2F: Result := True;
  else
    Result := False;
  end;
end;

{ Whether the last Count bytes, at P, could be the start of a combining mark. }
function IsCutShortMark(P: PByte; Count: SizeInt): Boolean;
begin
  Result := (Count = 1) and (P[0] in [$CC, $CD, $E1, $E2, $EF]) or
    (Count = 2) and ((P[0] = $E1) and (P[1] in [$AA, $AB, $B7]) or (P[0] = $E2) and (P[1] = $83) or (P[0] = $EF) and (P[1] = $B8));
end;

{ Gives 0 for a sequence that MaxLookAhead cuts short, and a negative length for one that is ill-formed. }
function Utf8CodePointLen(P: PChar; MaxLookAhead: SizeInt; IncludeCombiningMarks: Boolean): SizeInt;
var
  Next, Limit: PByte;
begin
  if MaxLookAhead <= 0 then
    Exit(0);
  Next := PByte(P);
  Limit := Next + MaxLookAhead;
  if NextUtf8(Next, Limit) = NotACodePoint then
  begin
    if (Next = Limit) and (Ord(P^) in [$C2..$F4]) then
      Exit(0);
    { The length of what was well begun, negated. }
    while (Ord(P^) in [$C2..$F4]) and (Next - PByte(P) < 2 + Ord(P^ >= #$E0) + Ord(P^ >= #$F0)) and (Next^ and $C0 = $80) do
      Inc(Next);
    Exit(PByte(P) - Next);
  end;
  repeat
    Result := Next - PByte(P);
    if IncludeCombiningMarks and IsCutShortMark(Next, Limit - Next) then
      Exit(0);
  until not IncludeCombiningMarks or (Next = Limit) or not IsCombiningMark(NextUtf8(Next, Limit));
end;

{ A UCS4String ends in a null, which its length includes. }
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  Next, Limit: PWord;
  Count: SizeInt = 0;
begin
  Result := nil;
  SetLength(Result, Length(S) + 1);
  Next := Pointer(S);
  Limit := Next + Length(S);
  while Next < Limit do
  begin
    Result[Count] := NextUtf16(Next, Limit);
    Inc(Count);
  end;
  SetLength(Result, Count + 1);
end;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
var
  I: SizeInt;
  Code: LongWord;
begin
  Result := '';
  for I := 0 to Length(S) - 2 do
  begin
    Code := PLongWord(S)[I];
    if Code > High(UCS4Char) then
      Code := Unconvertible;
    PutUtf16(ExtendString(Pointer(Result), Utf16Length(Code), Wide, CP_UTF16), Code);
  end;
end;

function WideStringToUCS4String(const S: UnicodeString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToWideString(const S: UCS4String): UnicodeString;
begin
  Result := UCS4StringToUnicodeString(S);
end;

function UTF8ToString(const Bytes: array of Byte): UnicodeString;
begin
  Pointer(Result) := Decoded(@Bytes, Length(Bytes), CP_UTF8, False);
end;
