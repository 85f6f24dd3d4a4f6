{ Makes the order of strings, their case and the default code page follow the user's locale. }
unit cwstring;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

procedure SetCWidestringManager;

implementation

uses
  BaseUnix;

{$I locale/files.inc}
{$I locale/collation.inc}

var
  StrictUtf8: Boolean; external name 'pxx.strictutf8';
  { What to add to a character for its other case. Nil in the C locale, where System knows that. }
  ToUpper, ToLower: PLongInt;

function Mapped(const S: UnicodeString; Table: PLongInt): UnicodeString;
var
  Codes: UCS4String;
  I: SizeInt;
begin
  Codes := UnicodeStringToUCS4String(S);
  for I := 0 to High(Codes) - 1 do
    Inc(Codes[I], LookUp(Table, Codes[I]));
  Result := UCS4StringToUnicodeString(Codes);
end;

function UpperUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := Mapped(S, ToUpper);
end;

function LowerUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := Mapped(S, ToLower);
end;

{ Bytes that are no text would be lost on the way through Unicode. }
function IsText(const S: AnsiString): Boolean;
begin
  Result := AnsiString(UnicodeString(S)) = S;
end;

function UpperAnsi(const S: AnsiString): AnsiString;
begin
  if IsText(S) then
    Result := AnsiString(UpperUnicode(UnicodeString(S)))
  else
    Result := UpCase(S);
end;

function LowerAnsi(const S: AnsiString): AnsiString;
begin
  if IsText(S) then
    Result := AnsiString(LowerUnicode(UnicodeString(S)))
  else
    Result := LowerCase(S);
end;

function SignOf(Difference: PtrInt): PtrInt; inline;
begin
  Result := Ord(Difference > 0) - Ord(Difference < 0);
end;

function CompareUnicode(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
begin
  if coIgnoreCase in Options then
    Result := CompareUnicode(UpCase(A), UpCase(B), [])
  else if LevelCount = 0 then
    Result := DefaultCompareStr(UTF8Encode(A), UTF8Encode(B))  { whose order is that of the code points }
  else
    Result := SignOf(Collate(A, B));
end;

function CollateAnsi(const A, B: AnsiString): PtrInt;
begin
  Result := SignOf(Collate(UnicodeString(A), UnicodeString(B)));
  if (Result = 0) and not (IsText(A) and IsText(B)) then
    Result := DefaultCompareStr(A, B);
end;

function CompareInUpperCase(const A, B: AnsiString): PtrInt;
begin
  with WideStringManager do
    Result := CompareStrAnsiStringProc(UpperAnsiStringProc(A), UpperAnsiStringProc(B));
end;

{ The same for the C locale, where ASCII needs no copies. }
function CompareTextByCode(const A, B: AnsiString): PtrInt;
var
  I: SizeInt = 1;
begin
  while (I <= Length(A)) and (I <= Length(B)) do
  begin
    if (Ord(A[I]) or Ord(B[I])) > $7F then
      Exit(CompareInUpperCase(A, B));
    if UpCase(A[I]) <> UpCase(B[I]) then
      Exit(SignOf(Ord(UpCase(A[I])) - Ord(UpCase(B[I]))));
    Inc(I);
  end;
  Result := SignOf(Length(A) - Length(B));
end;

function CodePointLength(const P: PChar; MaxLookAhead: PtrInt): PtrInt;
begin
  if (P^ = #0) or (DefaultSystemCodePage <> CP_UTF8) then
    Exit(Ord(P^ <> #0));
  Result := Utf8CodePointLen(P, MaxLookAhead, False);
  if Result <= 0 then
    Result := -1;
end;

{ Codeset is spelled as glibc does. UTF-8 stands in for those that System cannot convert. }
function CodePageNamed(const Codeset: string): TSystemCodePage;
var
  Number, Code: LongInt;
begin
  Val(Copy(Codeset, Length('ISO-8859-') + 1), Number, Code);
  case Codeset of
    'ISO-8859-1', 'ISO-8859-2', 'ISO-8859-5', 'ISO-8859-7', 'ISO-8859-9', 'ISO-8859-15': Result := 28590 + Number;
    'KOI8-R': Result := 20866;
    'KOI8-U': Result := 21866;
    'CP1251': Result := 1251;
    'CP1255': Result := 1255;
    'TIS-620': Result := 874;
  else
    Result := CP_UTF8;
  end;
end;

procedure AdoptCharacters(Locale: PLocaleFile);
const
  CodesetItem = 14;
  FirstMapItem = 18;  { it holds the number of the item with the first map }
var
  FirstMap: LongInt;
  Page: TSystemCodePage;
begin
  FirstMap := PLongInt(ItemOf(Locale, FirstMapItem))^;
  ToUpper := ItemOf(Locale, FirstMap);
  ToLower := ItemOf(Locale, FirstMap + 1);
  Page := CodePageNamed(PChar(ItemOf(Locale, CodesetItem)));
  DefaultSystemCodePage := Page;
  DefaultFileSystemCodePage := Page;
  DefaultRTLFileSystemCodePage := Page;
  SetTextCodePage(Input, Page);
  SetTextCodePage(Output, Page);
  SetTextCodePage(StdOut, Page);
  SetTextCodePage(ErrOutput, Page);
  SetTextCodePage(StdErr, Page);
end;

procedure SetCWidestringManager;
begin
  with WideStringManager do
  begin
    CompareWideStringProc := @CompareUnicode;
    CompareUnicodeStringProc := @CompareUnicode;
    CodePointLengthProc := @CodePointLength;
    CompareStrAnsiStringProc := @DefaultCompareStr;
    CompareTextAnsiStringProc := @CompareTextByCode;
    if LevelCount > 0 then
      CompareStrAnsiStringProc := @CollateAnsi;
    if (LevelCount > 0) or (ToUpper <> nil) then
      CompareTextAnsiStringProc := @CompareInUpperCase;
    if ToUpper = nil then
      Exit;
    UpperWideStringProc := @UpperUnicode;
    UpperUnicodeStringProc := @UpperUnicode;
    UpperAnsiStringProc := @UpperAnsi;
    LowerWideStringProc := @LowerUnicode;
    LowerUnicodeStringProc := @LowerUnicode;
    LowerAnsiStringProc := @LowerAnsi;
  end;
end;

procedure AdoptLocale;
var
  Locale: PLocaleFile;
begin
  Locale := UsersLocale(lcCType);
  if Locale <> nil then
    AdoptCharacters(Locale);
  Locale := UsersLocale(lcCollate);
  if Locale <> nil then
    LoadCollation(Locale);
end;

initialization
  StrictUtf8 := True;
  AdoptLocale;
  SetCWidestringManager;
end.
