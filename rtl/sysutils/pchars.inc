{ Null-terminated strings. Unit Strings has the bodies for PChar. }

function StrLen(P: PChar): SizeInt;
begin
  Result := Length(P);
end;

function StrEnd(P: PChar): PChar;
begin
  Result := Strings.StrEnd(P);
end;

function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
begin
  Result := Strings.StrMove(Dest, Source, Count);
end;

function StrCopy(Dest, Source: PChar): PChar;
begin
  Result := Strings.StrCopy(Dest, Source);
end;

function StrECopy(Dest, Source: PChar): PChar;
begin
  Result := Strings.StrECopy(Dest, Source);
end;

function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar;
begin
  Result := Strings.StrLCopy(Dest, Source, MaxLen);
end;

function StrCat(Dest, Source: PChar): PChar;
begin
  Result := Strings.StrCat(Dest, Source);
end;

function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
begin
  Result := Strings.StrLCat(Dest, Source, MaxLen);
end;

function StrComp(A, B: PChar): SizeInt;
begin
  Result := Strings.StrComp(A, B);
end;

function StrIComp(A, B: PChar): SizeInt;
begin
  Result := Strings.StrIComp(A, B);
end;

function StrLComp(A, B: PChar; MaxLen: SizeInt): SizeInt;
begin
  Result := Strings.StrLComp(A, B, MaxLen);
end;

function StrLIComp(A, B: PChar; MaxLen: SizeInt): SizeInt;
begin
  Result := Strings.StrLIComp(A, B, MaxLen);
end;

function StrScan(P: PChar; C: Char): PChar;
begin
  Result := Strings.StrScan(P, C);
end;

function StrRScan(P: PChar; C: Char): PChar;
begin
  Result := Strings.StrRScan(P, C);
end;

function StrPos(Haystack, Needle: PChar): PChar;
begin
  Result := Strings.StrPos(Haystack, Needle);
end;

function StrLower(P: PChar): PChar;
begin
  Result := Strings.StrLower(P);
end;

function StrUpper(P: PChar): PChar;
begin
  Result := Strings.StrUpper(P);
end;

function AnsiStrComp(A, B: PChar): Integer;
begin
  Result := SignOf(WideStringManager.StrCompAnsiStringProc(A, B));
end;

function AnsiStrIComp(A, B: PChar): Integer;
begin
  Result := SignOf(WideStringManager.StrICompAnsiStringProc(A, B));
end;

function AnsiStrLComp(A, B: PChar; MaxLen: SizeUInt): Integer;
begin
  Result := SignOf(WideStringManager.StrLCompAnsiStringProc(A, B, MaxLen));
end;

function AnsiStrLIComp(A, B: PChar; MaxLen: SizeUInt): Integer;
begin
  Result := SignOf(WideStringManager.StrLICompAnsiStringProc(A, B, MaxLen));
end;

function AnsiStrLower(P: PChar): PChar;
begin
  Result := WideStringManager.StrLowerAnsiStringProc(P);
end;

function AnsiStrUpper(P: PChar): PChar;
begin
  Result := WideStringManager.StrUpperAnsiStringProc(P);
end;

function AnsiStrPos(Haystack, Needle: PChar): PChar;
begin
  Result := StrPos(Haystack, Needle);
end;

function AnsiStrScan(P: PChar; C: Char): PChar;
begin
  Result := StrScan(P, C);
end;

function AnsiStrRScan(P: PChar; C: Char): PChar;
begin
  Result := StrRScan(P, C);
end;

function AnsiStrLastChar(P: PChar): PChar;
begin
  Result := StrEnd(P) - 1;
end;

function StrCharLength(const P: PChar): SizeInt;
begin
  Result := Ord(P^ <> #0);
end;

function StrNextChar(const P: PChar): PChar;
begin
  Result := P + StrCharLength(P);
end;

{ The size stands before the characters, for StrBufSize. }
function StrAlloc(Size: Cardinal): PChar;
begin
  Result := GetMem(Size + SizeOf(Cardinal));
  PCardinal(Result)^ := Size;
  Inc(Result, SizeOf(Cardinal));
end;

function WideStrAlloc(Size: Cardinal): PWideChar;
begin
  Result := PWideChar(StrAlloc(Size * SizeOf(WideChar)));
end;

function StrLen(P: PWideChar): SizeInt;
begin
  Result := Length(P);
end;

function StrEnd(P: PWideChar): PWideChar;
begin
  Result := P + Length(P);
end;

function StrMove(Dest, Source: PWideChar; Count: SizeInt): PWideChar;
begin
  Move(Source^, Dest^, Count * SizeOf(WideChar));
  Result := Dest;
end;

function StrCopy(Dest, Source: PWideChar): PWideChar;
begin
  Result := StrPCopy(Dest, UnicodeString(Source));
end;

function StrECopy(Dest, Source: PWideChar): PWideChar;
begin
  Result := StrEnd(StrCopy(Dest, Source));
end;

function Prefix(P: PWideChar; MaxLen: SizeInt): UnicodeString;
var
  Count: SizeInt = 0;
begin
  while (Count < MaxLen) and (P[Count] <> #0) do
    Inc(Count);
  SetString(Result, P, Count);
end;

function StrLCopy(Dest, Source: PWideChar; MaxLen: SizeInt): PWideChar;
begin
  Result := StrPCopy(Dest, Prefix(Source, MaxLen));
end;

function StrCat(Dest, Source: PWideChar): PWideChar;
begin
  Result := StrLCat(Dest, Source, High(SizeInt));
end;

function StrLCat(Dest, Source: PWideChar; MaxLen: SizeInt): PWideChar;
begin
  StrLCopy(StrEnd(Dest), Source, MaxLen - Length(Dest));
  Result := Dest;
end;

function StrComp(A, B: PWideChar): SizeInt;
begin
  Result := UnicodeCompareStr(A, B);
end;

function StrIComp(A, B: PWideChar): SizeInt;
begin
  Result := UnicodeCompareText(A, B);
end;

function StrLComp(A, B: PWideChar; MaxLen: SizeInt): SizeInt;
begin
  Result := UnicodeCompareStr(Prefix(A, MaxLen), Prefix(B, MaxLen));
end;

function StrLIComp(A, B: PWideChar; MaxLen: SizeInt): SizeInt;
begin
  Result := UnicodeCompareText(Prefix(A, MaxLen), Prefix(B, MaxLen));
end;

function StrScan(P: PWideChar; C: WideChar): PWideChar;
begin
  while (P^ <> C) and (P^ <> #0) do
    Inc(P);
  if P^ = C then
    Result := P
  else
    Result := nil;
end;

function StrRScan(P: PWideChar; C: WideChar): PWideChar;
var
  I: SizeInt;
begin
  for I := Length(P) downto 0 do
    if P[I] = C then
      Exit(P + I);
  Result := nil;
end;

function StrPos(Haystack, Needle: PWideChar): PWideChar;
var
  At: SizeInt;
begin
  At := Pos(UnicodeString(Needle), UnicodeString(Haystack));
  if At = 0 then
    Result := nil
  else
    Result := Haystack + At - 1;
end;

function StrLower(P: PWideChar): PWideChar;
begin
  Result := StrPCopy(P, LowerCase(UnicodeString(P)));
end;

function StrUpper(P: PWideChar): PWideChar;
begin
  Result := StrPCopy(P, UpperCase(UnicodeString(P)));
end;
