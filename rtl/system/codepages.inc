{ Conversion between UTF-16 and the code pages: UTF-8, ASCII, and those of one byte that the compiler has tables for.

  A character that has no equivalent becomes a question mark. In any other code page only ASCII can be converted,
  and nothing in those that spell it otherwise.
  Without cwstring, fpc takes bytes for Latin-1; so then a byte that is no UTF-8 stands for the letter of its number. }

const
  Unconvertible = Ord('?');
  NotACodePoint = -1;
  HighSurrogates = $D800;
  LowSurrogates = $DC00;
  FirstSupplementary = $10000;

type
  PBytePage = ^TBytePage;
  TBytePage = record
    Number: Word;  { 0 after the last }
    Upper: array[$80..$FF] of Word;
  end;

var
  FirstBytePage: TBytePage; external name 'pxx.codepages';
  StrictUtf8: Boolean; public name 'pxx.strictutf8';

{ Nil in a program that does not name WideStringManager, which therefore need not hold all its routines. }
function ManagerInUse: PUnicodeStringManager; external name 'pxx.reached.System.WideStringManager';

function ActualCodePage(CodePage: TSystemCodePage): TSystemCodePage; inline;
begin
  if (CodePage <= CP_OEMCP) or (CodePage = CP_NONE) then
    Result := DefaultSystemCodePage
  else
    Result := CodePage;
end;

function IsSurrogate(Code: LongInt): Boolean; inline;
begin
  Result := Code shr 11 = HighSurrogates shr 11;
end;

{ Decodes the sequence at P and steps past it, or past one byte if it is ill-formed. }
function NextUtf8(var P: PByte; Limit: PByte): LongInt;
const
  Least: array[1..3] of LongInt = ($80, $800, FirstSupplementary);
var
  Following, I: LongInt;
begin
  Result := P^;
  Inc(P);
  if Result < $80 then
    Exit;
  if (Result < $C2) or (Result > $F4) then
    Exit(NotACodePoint);
  Following := 1 + Ord(Result >= $E0) + Ord(Result >= $F0);
  Result := Result and ($3F shr Following);
  for I := 0 to Following - 1 do
  begin
    if P + I = Limit then
    begin
      P := Limit;
      Exit(NotACodePoint);
    end;
    if P[I] and $C0 <> $80 then
      Exit(NotACodePoint);
    Result := Result shl 6 or P[I] and $3F;
  end;
  if (Result < Least[Following]) or (Result > High(UCS4Char)) or IsSurrogate(Result) then
    Exit(NotACodePoint);
  Inc(P, Following);
end;

{ A surrogate without its partner is given as it is. }
function NextUtf16(var P: PWord; Limit: PWord): LongInt;
begin
  Result := P^;
  Inc(P);
  if (Result and $FC00 = HighSurrogates) and (P < Limit) and (P^ and $FC00 = LowSurrogates) then
  begin
    Result := FirstSupplementary + (Result - HighSurrogates) shl 10 + (P^ - LowSurrogates);
    Inc(P);
  end;
end;

function Utf8Length(Code: LongInt): SizeInt; inline;
begin
  Result := 1 + Ord(Code >= $80) + Ord(Code >= $800) + Ord(Code >= FirstSupplementary);
end;

function Utf16Length(Code: LongInt): SizeInt; inline;
begin
  Result := 1 + Ord(Code >= FirstSupplementary);
end;

procedure PutUtf8(Dest: PByte; Code: LongInt);
const
  Lead: array[1..4] of Byte = (0, $C0, $E0, $F0);
var
  Count, I: SizeInt;
begin
  Count := Utf8Length(Code);
  for I := Count - 1 downto 1 do
  begin
    Dest[I] := $80 or Code and $3F;
    Code := Code shr 6;
  end;
  Dest[0] := Lead[Count] or Code;
end;

procedure PutUtf16(Dest: PWord; Code: LongInt);
begin
  if Code < FirstSupplementary then
    Dest[0] := Code
  else
  begin
    Dest[0] := HighSurrogates + (Code - FirstSupplementary) shr 10;
    Dest[1] := LowSurrogates + Code and $3FF;
  end;
end;

{ These two convert as many whole characters as fit in Room, and give their size. A nil Dest only measures. }
function EncodeUtf8(Dest: PByte; Room: SizeInt; Source: PWord; Count: SizeInt): SizeInt;
var
  Limit: PWord;
  Code: LongInt;
begin
  Result := 0;
  Limit := Source + Count;
  while Source < Limit do
  begin
    if (Source^ < $80) and (Result < Room) then
    begin
      if Dest <> nil then
        Dest[Result] := Byte(Source^);
      Inc(Source);
      Inc(Result);
      Continue;
    end;
    Code := NextUtf16(Source, Limit);
    if IsSurrogate(Code) then
      Code := Unconvertible;
    if Utf8Length(Code) > Room - Result then
      Break;
    if Dest <> nil then
      PutUtf8(Dest + Result, Code);
    Inc(Result, Utf8Length(Code));
  end;
end;

function DecodeUtf8(Dest: PWord; Room: SizeInt; Source: PByte; Count: SizeInt; KeepStrays: Boolean = False): SizeInt;
var
  Start, Limit: PByte;
  Code: LongInt;
begin
  Result := 0;
  Limit := Source + Count;
  while Source < Limit do
  begin
    Start := Source;
    Code := NextUtf8(Source, Limit);
    if (Code = NotACodePoint) and KeepStrays then
    begin
      Code := Start^;
      Source := Start + 1;
    end
    else if Code = NotACodePoint then
      Code := Unconvertible;
    if Utf16Length(Code) > Room - Result then
      Break;
    if Dest <> nil then
      PutUtf16(Dest + Result, Code);
    Inc(Result, Utf16Length(Code));
  end;
end;

{ Nil if there is none. }
function BytePage(CodePage: TSystemCodePage): PBytePage;
begin
  Result := @FirstBytePage;
  while Result^.Number <> CodePage do
    if Result^.Number = 0 then
      Exit(nil)
    else
      Inc(Result);
end;

function UpperHalf(CodePage: TSystemCodePage): PWord;
begin
  if BytePage(CodePage) = nil then
    RuntimeError(ErrorCodePage);
  Result := @BytePage(CodePage)^.Upper[$80];
end;

function DecodeByte(Code: Byte; CodePage: TSystemCodePage): Word;
begin
  if (Code < $80) or (CodePage = CP_ACP) or (CodePage = CP_UTF8) and not StrictUtf8 then
    Result := Code
  else if (CodePage = CP_ASCII) or (CodePage = CP_UTF8) then
    Result := Unconvertible
  else
    Result := UpperHalf(CodePage)[Code - $80];
end;

function EncodeByte(Code: Word; CodePage: TSystemCodePage): Byte;
var
  Place: SizeInt;
begin
  if DecodeByte(Byte(Code), CodePage) = Code then
    Exit(Code);
  if (CodePage = CP_ACP) or (CodePage = CP_ASCII) or (CodePage = CP_UTF8) then
    Exit(Unconvertible);
  Place := IndexWord(UpperHalf(CodePage)^, $80, Code);
  if Place < 0 then
    Exit(Unconvertible);
  Result := $80 + Place;
end;

{ Not so in EBCDIC, UTF-7, UTF-16, UTF-32, the national forms of ISO 646, and those with escape sequences. }
function ExtendsAscii(CodePage: TSystemCodePage): Boolean;
begin
  case CodePage of
    37, 500, 870, 875, 1026, 1047, 1140..1149, 1200, 1201, 12000, 12001, 20105..20108, 20273..20838, 20871..20924, 21025,
      50220..50939, 52936, 65000: Result := False;
  else
    Result := True;
  end;
end;

{ The next two copy as if all characters were ASCII, and tell whether they were. }
function WidenAscii(Dest: PWord; Source: PByte; Count: SizeInt): Boolean;
var
  I: SizeInt;
  Seen: LongWord = 0;
begin
  for I := 0 to Count - 1 do
  begin
    Seen := Seen or Source[I];
    Dest[I] := Source[I];
  end;
  Result := Seen < $80;
end;

function NarrowAscii(Dest: PByte; Source: PWord; Count: SizeInt): Boolean;
var
  I: SizeInt;
  Seen: LongWord = 0;
begin
  for I := 0 to Count - 1 do
  begin
    Seen := Seen or Source[I];
    Dest[I] := Byte(Source[I]);
  end;
  Result := Seen < $80;
end;

procedure RequireTable(CodePage: TSystemCodePage; Unfinished: Pointer);
begin
  if (CodePage = CP_ACP) or (CodePage = CP_ASCII) or (BytePage(CodePage) <> nil) then
    Exit;
  rtStringRelease(Unfinished);
  RuntimeError(ErrorCodePage);
end;

{ The rest give a new string. }
function Decoded(Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage; KeepStrays: Boolean): Pointer;
var
  I: SizeInt;
begin
  Result := NewString(Count, SizeOf(WideChar), CP_UTF16);
  if WidenAscii(Result, Source, Count) and ((CodePage = CP_UTF8) or (Count = 0) or ExtendsAscii(CodePage)) then
    Exit;
  if CodePage = CP_UTF8 then
  begin
    ResizeString(Result, DecodeUtf8(Result, Count, Source, Count, KeepStrays), SizeOf(WideChar), CP_UTF16);
    Exit;
  end;
  RequireTable(CodePage, Result);
  for I := 0 to Count - 1 do
    PWord(Result)[I] := DecodeByte(PByte(Source)[I], CodePage);
end;

function Encoded(Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer;
var
  I: SizeInt;
begin
  Result := NewString(Count, 1, CodePage);
  if NarrowAscii(Result, Source, Count) and ((CodePage = CP_UTF8) or (Count = 0) or ExtendsAscii(CodePage)) then
    Exit;
  if CodePage = CP_UTF8 then
  begin
    ResizeString(Result, EncodeUtf8(nil, High(SizeInt), Source, Count), 1, CodePage);
    EncodeUtf8(Result, High(SizeInt), Source, Count);
    Exit;
  end;
  RequireTable(CodePage, Result);
  for I := 0 to Count - 1 do
    PByte(Result)[I] := EncodeByte(PWord(Source)[I], CodePage);
end;

function WidenedBy(Hook: TWideningProc; Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer; noinline;
var
  Converted: UnicodeString = '';
begin
  if Count > 0 then
    Hook(Source, ActualCodePage(CodePage), Converted, Count);
  Result := SharedString(Pointer(Converted));
end;

function NarrowedBy(Hook: TNarrowingProc; Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer; noinline;
var
  Converted: RawByteString = '';
begin
  if Count > 0 then
    Hook(Source, Converted, ActualCodePage(CodePage), Count);
  Result := SharedString(Pointer(Converted));
end;

function WideningIsHooked: Boolean; inline;
begin
  Result := (ManagerInUse <> nil) and (ManagerInUse^.Ansi2UnicodeMoveProc <> @DefaultAnsi2UnicodeMove);
end;

function NarrowingIsHooked: Boolean; inline;
begin
  Result := (ManagerInUse <> nil) and (ManagerInUse^.Unicode2AnsiMoveProc <> @DefaultUnicode2AnsiMove);
end;

function Widen(Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer;
begin
  if WideningIsHooked then
    Exit(WidenedBy(ManagerInUse^.Ansi2UnicodeMoveProc, Source, Count, CodePage));
  Result := Decoded(Source, Count, ActualCodePage(CodePage), not StrictUtf8);
end;

function Narrow(Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer;
begin
  if NarrowingIsHooked then
    Exit(NarrowedBy(ManagerInUse^.Unicode2AnsiMoveProc, Source, Count, CodePage));
  Result := Encoded(Source, Count, ActualCodePage(CodePage));
end;

{ For what is no UnicodeString the manager has hooks of their own. }
function WidenChars(Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer;
begin
  if ManagerInUse <> nil then
    Exit(WidenedBy(ManagerInUse^.Ansi2WideMoveProc, Source, Count, CodePage));
  Result := Widen(Source, Count, CodePage);
end;

function NarrowChars(Source: Pointer; Count: SizeInt; CodePage: TSystemCodePage): Pointer;
begin
  if ManagerInUse <> nil then
    Exit(NarrowedBy(ManagerInUse^.Wide2AnsiMoveProc, Source, Count, CodePage));
  Result := Narrow(Source, Count, CodePage);
end;

function Recode(Source: Pointer; Count: SizeInt; From, Into: TSystemCodePage): Pointer;
var
  Units: UnicodeString;
begin
  if ActualCodePage(From) = ActualCodePage(Into) then
    Exit(StringFrom(Source, Count, 1, ActualCodePage(Into)));
  Pointer(Units) := Widen(Source, Count, From);
  Result := Narrow(Pointer(Units), Length(Units), Into);
end;

procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
begin
  DefaultSystemCodePage := CodePage;
end;

procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultFileSystemCodePage := CodePage;
end;

procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultRTLFileSystemCodePage := CodePage;
end;
