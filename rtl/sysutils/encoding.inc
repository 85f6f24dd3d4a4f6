{ TEncoding and its descendants. System does the conversions. }

var
  StandardEncodings: array of TEncoding;
  { Set with the first standard encoding, so that only programs with one link the code that frees them. }
  ReleaseEncodings: TProcedure;

procedure FreeStandardEncodings;
var
  Encoding: TEncoding;
begin
  for Encoding in StandardEncodings do
    Encoding.Free;
  StandardEncodings := nil;
end;

procedure CheckSpan(Index, Count, Limit: SizeInt);
begin
  if Count < 0 then
    raise EEncodingError.CreateFmt(SInvalidCount, [Count]);
  if (Index < 0) or (Index > Limit - Count) then
    raise EEncodingError.CreateFmt(SCharacterIndexOutOfBounds, [Index]);
end;

function PreambleOf(CodePage: Cardinal): TBytes;
begin
  case CodePage of
    CP_UTF8: Result := TBytes.Create($EF, $BB, $BF);
    CP_UTF16: Result := TBytes.Create($FF, $FE);
    CP_UTF16BE: Result := TBytes.Create($FE, $FF);
  else
    Result := nil;
  end;
end;

{ CP_ACP stands for the system's code page. That encoding has no preamble, even if it is UTF-8. }
class function TEncoding.Standard(ACodePage: Integer): TEncoding;
begin
  for Result in StandardEncodings do
    if (ACodePage = CP_ACP) and (Result.ClassType = TMBCSEncoding) and (Result.CodePage = DefaultSystemCodePage) then
      Exit
    else if (Result.CodePage = ACodePage) and ((ACodePage <> CP_UTF8) or (Result is TUTF8Encoding)) then
      Exit;
  Result := GetEncoding(ACodePage);
  Insert(Result, StandardEncodings, 0);
  ReleaseEncodings := @FreeStandardEncodings;
end;

class function TEncoding.GetANSI: TEncoding;
begin
  Result := Standard(CP_ACP);
end;

class function TEncoding.GetASCII: TEncoding;
begin
  Result := Standard(CP_ASCII);
end;

class function TEncoding.GetBigEndianUnicode: TEncoding;
begin
  Result := Standard(CP_UTF16BE);
end;

class function TEncoding.GetUnicode: TEncoding;
begin
  Result := Standard(CP_UTF16);
end;

class function TEncoding.GetUTF8: TEncoding;
begin
  Result := Standard(CP_UTF8);
end;

class function TEncoding.IsStandardEncoding(AEncoding: TEncoding): Boolean;
var
  Encoding: TEncoding;
begin
  for Encoding in StandardEncodings do
    if Encoding = AEncoding then
      Exit(True);
  Result := False;
end;

class function TEncoding.GetEncoding(ACodePage: Integer): TEncoding;
begin
  case ACodePage of
    CP_UTF8: Result := TUTF8Encoding.Create;
    CP_UTF16: Result := TUnicodeEncoding.Create;
    CP_UTF16BE: Result := TBigEndianUnicodeEncoding.Create;
    CP_ACP: Result := TMBCSEncoding.Create;
  else
    Result := TMBCSEncoding.Create(ACodePage);
  end;
end;

class function TEncoding.GetEncoding(const Name: UnicodeString): TEncoding;
var
  Page: TSystemCodePage;
begin
  Page := CodePageNameToCodePage(AnsiString(Name));
  if Page = CP_NONE then
    raise EEncodingError.CreateFmt(SNotValidCodePageName, [Name]);
  Result := GetEncoding(Page);
end;

function StartsWithPreamble(const Buffer: TBytes; Encoding: TEncoding): Boolean;
var
  Preamble: TBytes;
begin
  Preamble := Encoding.GetPreamble;
  Result := (Length(Buffer) >= Length(Preamble)) and CompareMem(Pointer(Buffer), Pointer(Preamble), Length(Preamble));
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var AEncoding: TEncoding;
  ADefault: TEncoding): Integer;
begin
  if AEncoding = nil then
    if StartsWithPreamble(Buffer, UTF8) then
      AEncoding := UTF8
    else if StartsWithPreamble(Buffer, Unicode) then
      AEncoding := Unicode
    else if StartsWithPreamble(Buffer, BigEndianUnicode) then
      AEncoding := BigEndianUnicode
    else
      AEncoding := ADefault;
  Result := 0;
  if (AEncoding <> nil) and StartsWithPreamble(Buffer, AEncoding) then
    Result := Length(AEncoding.GetPreamble);
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var AEncoding: TEncoding): Integer;
begin
  Result := GetBufferEncoding(Buffer, AEncoding, ANSI);
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes;
  StartIndex, Count: Integer): TBytes;
begin
  Result := Destination.GetBytes(Source.GetString(Bytes, StartIndex, Count));
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes;
begin
  Result := Convert(Source, Destination, Bytes, 0, Length(Bytes));
end;

function TEncoding.Clone: TEncoding;
begin
  Result := nil;
end;

function TEncoding.Encode(Chars: PUnicodeChar; Count: Integer): TBytes;
begin
  Result := nil;
  SetLength(Result, GetByteCount(Chars, Count));
  GetBytes(Chars, Count, Pointer(Result), Length(Result));
end;

function TEncoding.EncodeInto(Chars: PUnicodeChar; Count: Integer; const Bytes: TBytes; Index: Integer): Integer;
begin
  CheckSpan(Index, GetByteCount(Chars, Count), Length(Bytes));
  Result := GetBytes(Chars, Count, PByte(Bytes) + Index, Length(Bytes) - Index);
end;

function CharsAt(const S: UnicodeString; Index, Count: Integer): PUnicodeChar;
begin
  CheckSpan(Index - 1, Count, Length(S));
  Result := PUnicodeChar(S) + Index - 1;
end;

function CharsAt(const Chars: TUnicodeCharArray; Index, Count: Integer): PUnicodeChar;
begin
  CheckSpan(Index, Count, Length(Chars));
  Result := PUnicodeChar(Chars) + Index;
end;

function BytesFrom(const Bytes: TBytes; Index, Count: Integer): PByte;
begin
  CheckSpan(Index, Count, Length(Bytes));
  Result := PByte(Bytes) + Index;
end;

function TEncoding.GetByteCount(const S: UnicodeString): Integer;
begin
  Result := GetByteCount(PUnicodeChar(S), Length(S));
end;

function TEncoding.GetByteCount(const S: UnicodeString; CharIndex, CharCount: Integer): Integer;
begin
  Result := GetByteCount(CharsAt(S, CharIndex, CharCount), CharCount);
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
begin
  Result := Encode(PUnicodeChar(S), Length(S));
end;

function TEncoding.GetBytes(const S: UnicodeString; CharIndex, CharCount: Integer): TBytes;
begin
  Result := Encode(CharsAt(S, CharIndex, CharCount), CharCount);
end;

function TEncoding.GetBytes(const S: UnicodeString; CharIndex, CharCount: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
begin
  Result := EncodeInto(CharsAt(S, CharIndex, CharCount), CharCount, Bytes, ByteIndex);
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray): Integer;
begin
  Result := GetByteCount(PUnicodeChar(Chars), Length(Chars));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer): Integer;
begin
  Result := GetByteCount(CharsAt(Chars, CharIndex, CharCount), CharCount);
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray): TBytes;
begin
  Result := Encode(PUnicodeChar(Chars), Length(Chars));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer): TBytes;
begin
  Result := Encode(CharsAt(Chars, CharIndex, CharCount), CharCount);
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
begin
  Result := EncodeInto(CharsAt(Chars, CharIndex, CharCount), CharCount, Bytes, ByteIndex);
end;

function TEncoding.GetCharCount(const Bytes: TBytes; ByteIndex, ByteCount: Integer): Integer;
begin
  Result := GetCharCount(BytesFrom(Bytes, ByteIndex, ByteCount), ByteCount);
end;

function TEncoding.GetCharCount(const Bytes: TBytes): Integer;
begin
  Result := GetCharCount(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetChars(const Bytes: TBytes; ByteIndex, ByteCount: Integer; const Chars: TUnicodeCharArray;
  CharIndex: Integer): Integer;
begin
  Result := GetCharCount(Bytes, ByteIndex, ByteCount);
  GetChars(PByte(Bytes) + ByteIndex, ByteCount, CharsAt(Chars, CharIndex, Result), Result);
end;

function TEncoding.GetChars(const Bytes: TBytes; ByteIndex, ByteCount: Integer): TUnicodeCharArray;
begin
  Result := nil;
  SetLength(Result, GetCharCount(Bytes, ByteIndex, ByteCount));
  GetChars(Bytes, ByteIndex, ByteCount, Result, 0);
end;

function TEncoding.GetChars(const Bytes: TBytes): TUnicodeCharArray;
begin
  Result := GetChars(Bytes, 0, Length(Bytes));
end;

function TEncoding.Decode(Bytes: PByte; Count: Integer): UnicodeString;
begin
  Result := '';
  SetLength(Result, GetCharCount(Bytes, Count));
  GetChars(Bytes, Count, Pointer(Result), Length(Result));
end;

function TEncoding.GetString(const Bytes: TBytes; ByteIndex, ByteCount: Integer): UnicodeString;
begin
  Result := Decode(BytesFrom(Bytes, ByteIndex, ByteCount), ByteCount);
end;

function TEncoding.GetString(const Bytes: TBytes): UnicodeString;
begin
  Result := GetString(Bytes, 0, Length(Bytes));
end;

{ Text that is in this encoding already passes unchanged, even if it is malformed. }
function TEncoding.GetAnsiBytes(Chars: PChar; CharCount: Integer): TBytes;
var
  S: string;
begin
  if CodePage = DefaultSystemCodePage then
    Exit(BytesAt(Chars, CharCount));
  SetString(S, Chars, CharCount);
  Result := GetBytes(UnicodeString(S));
end;

function TEncoding.GetAnsiString(Bytes: PByte; ByteCount: Integer): string;
begin
  if CodePage = DefaultSystemCodePage then
    SetString(Result, PChar(Bytes), ByteCount)
  else
    Result := AnsiString(Decode(Bytes, ByteCount));
end;

function TEncoding.GetAnsiBytes(const S: string; CharIndex, CharCount: Integer): TBytes;
begin
  CheckSpan(CharIndex - 1, CharCount, Length(S));
  Result := GetAnsiBytes(PChar(S) + CharIndex - 1, CharCount);
end;

function TEncoding.GetAnsiBytes(const S: string): TBytes;
begin
  Result := GetAnsiBytes(S, 1, Length(S));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes; ByteIndex, ByteCount: Integer): string;
begin
  Result := GetAnsiString(BytesFrom(Bytes, ByteIndex, ByteCount), ByteCount);
end;

function TEncoding.GetAnsiString(const Bytes: TBytes): string;
begin
  Result := GetAnsiString(Bytes, 0, Length(Bytes));
end;

constructor TMBCSEncoding.Create;
begin
  Create(DefaultSystemCodePage);
end;

constructor TMBCSEncoding.Create(ACodePage: Integer);
begin
  FCodePage := ACodePage;
  FIsSingleByte := ACodePage <> CP_UTF8;
  FMaxCharSize := 3 - 2 * Ord(FIsSingleByte);
end;

function TMBCSEncoding.Narrowed(Chars: PUnicodeChar; Count: Integer): RawByteString;
begin
  Result := '';
  if FCodePage = CP_UTF8 then
    Result := UTF8Encode(WideStringOf(BytesAt(Chars, Count * SizeOf(WideChar))))
  else
    WideStringManager.Unicode2AnsiMoveProc(Chars, Result, FCodePage, Count);
end;

function TMBCSEncoding.Widened(Bytes: PByte; Count: Integer): UnicodeString;
var
  S: RawByteString;
begin
  SetString(S, PChar(Bytes), Count);
  SetCodePage(S, FCodePage, False);
  if FCodePage = CP_UTF8 then
    Result := UTF8Decode(S)
  else
    Result := UnicodeString(S);
end;

function TMBCSEncoding.GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer;
begin
  Result := Length(Narrowed(Chars, CharCount));
end;

function TMBCSEncoding.GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer;
var
  S: RawByteString;
begin
  S := Narrowed(Chars, CharCount);
  Result := Smaller(Length(S), ByteCount);
  Move(Pointer(S)^, Bytes^, Result);
end;

function TMBCSEncoding.GetCharCount(Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := Length(Widened(Bytes, ByteCount));
end;

function TMBCSEncoding.GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer;
var
  S: UnicodeString;
begin
  S := Widened(Bytes, ByteCount);
  Result := Smaller(Length(S), CharCount);
  StrMove(Chars, Pointer(S), Result);
end;

function TMBCSEncoding.GetCodePage: Cardinal;
begin
  Result := FCodePage;
end;

function TMBCSEncoding.GetEncodingName: UnicodeString;
begin
  Result := UnicodeString(CodePageToCodePageName(FCodePage));
end;

function TMBCSEncoding.Clone: TEncoding;
begin
  Result := TMBCSEncoding(NewInstance).Create(FCodePage);
end;

function TMBCSEncoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  Result := CharCount * FMaxCharSize;
end;

function TMBCSEncoding.GetMaxCharCount(ByteCount: Integer): Integer;
begin
  Result := ByteCount;
end;

function TMBCSEncoding.GetPreamble: TBytes;
begin
  Result := nil;
end;

constructor TUTF8Encoding.Create;
begin
  Create(CP_UTF8);
end;

function TUTF8Encoding.GetPreamble: TBytes;
begin
  Result := PreambleOf(CP_UTF8);
end;

constructor TUnicodeEncoding.Create;
begin
  FMaxCharSize := 4;
end;

function TUnicodeEncoding.CopyUnits(Source, Dest: PWord; Count: Integer): Integer;
var
  I: Integer;
begin
  Move(Source^, Dest^, 2 * Count);
  if CodePage = CP_UTF16BE then
    for I := 0 to Count - 1 do
      Unaligned(Dest[I]) := SwapEndian(Unaligned(Dest[I]));
  Result := Count;
end;

function TUnicodeEncoding.GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer;
begin
  Result := 2 * CharCount;
end;

function TUnicodeEncoding.GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := 2 * CopyUnits(PWord(Chars), PWord(Bytes), Smaller(CharCount, ByteCount div 2));
end;

function TUnicodeEncoding.GetCharCount(Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := ByteCount div 2;
end;

function TUnicodeEncoding.GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer;
begin
  Result := CopyUnits(PWord(Bytes), PWord(Chars), Smaller(CharCount, ByteCount div 2));
end;

function TUnicodeEncoding.GetCodePage: Cardinal;
begin
  Result := CP_UTF16;
end;

function TUnicodeEncoding.GetEncodingName: UnicodeString;
begin
  Result := UnicodeString(CodePageToCodePageName(CodePage));
end;

function TUnicodeEncoding.Clone: TEncoding;
begin
  Result := GetEncoding(CodePage);
end;

function TUnicodeEncoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  Result := 2 * CharCount;
end;

function TUnicodeEncoding.GetMaxCharCount(ByteCount: Integer): Integer;
begin
  Result := ByteCount div 2;
end;

function TUnicodeEncoding.GetPreamble: TBytes;
begin
  Result := PreambleOf(CodePage);
end;

function TBigEndianUnicodeEncoding.GetCodePage: Cardinal;
begin
  Result := CP_UTF16BE;
end;
