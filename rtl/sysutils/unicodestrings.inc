{ UTF-16 strings, and strings as bytes. }

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := WideStringManager.UpperUnicodeStringProc(S);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := WideStringManager.LowerUnicodeStringProc(S);
end;

function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := WideStringManager.CompareUnicodeStringProc(A, B, []);
end;

function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := WideStringManager.CompareUnicodeStringProc(A, B, [coIgnoreCase]);
end;

function UnicodeSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := UnicodeCompareStr(A, B) = 0;
end;

function UnicodeSameText(const A, B: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(A, B) = 0;
end;

function WideUpperCase(const S: WideString): WideString;
begin
  Result := WideStringManager.UpperWideStringProc(S);
end;

function WideLowerCase(const S: WideString): WideString;
begin
  Result := WideStringManager.LowerWideStringProc(S);
end;

function WideCompareStr(const A, B: WideString): PtrInt;
begin
  Result := WideStringManager.CompareWideStringProc(A, B, []);
end;

function WideCompareText(const A, B: WideString): PtrInt;
begin
  Result := WideStringManager.CompareWideStringProc(A, B, [coIgnoreCase]);
end;

function WideSameStr(const A, B: WideString): Boolean;
begin
  Result := WideCompareStr(A, B) = 0;
end;

function WideSameText(const A, B: WideString): Boolean;
begin
  Result := WideCompareText(A, B) = 0;
end;

function WideStringReplace(const S, OldPattern, NewPattern: WideString; Flags: TReplaceFlags): WideString;
begin
  Result := UnicodeStringReplace(S, OldPattern, NewPattern, Flags);
end;

function WideStringReplace(const S, OldPattern, NewPattern: WideString; Flags: TReplaceFlags;
  out Count: Integer): WideString;
begin
  Result := UnicodeStringReplace(S, OldPattern, NewPattern, Flags, Count);
end;

function IsLeadChar(C: WideChar): Boolean;
begin
  Result := (C >= #$D800) and (C <= #$DFFF);
end;

function ByteLength(const S: UnicodeString): Integer;
begin
  Result := Length(S) * SizeOf(WideChar);
end;

function BytesAt(P: Pointer; Count: SizeInt): TBytes;
begin
  Result := nil;
  SetLength(Result, Count);
  Move(P^, Pointer(Result)^, Count);
end;

function BytesOf(const S: RawByteString): TBytes;
begin
  Result := BytesAt(Pointer(S), Length(S));
end;

function BytesOf(const C: AnsiChar): TBytes;
begin
  Result := BytesAt(@C, 1);
end;

function BytesOf(const S: UnicodeString): TBytes;
begin
  Result := BytesOf(AnsiString(S));
end;

function BytesOf(const C: WideChar): TBytes;
begin
  Result := BytesOf(UnicodeString(C));
end;

function StringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TEncoding.Default.GetString(Bytes);
end;

function WideBytesOf(const S: UnicodeString): TBytes;
begin
  Result := BytesAt(Pointer(S), ByteLength(S));
end;

function WideStringOf(const Bytes: TBytes): UnicodeString;
begin
  SetString(Result, PWideChar(Bytes), Length(Bytes) div SizeOf(WideChar));
end;
