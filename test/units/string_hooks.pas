{ Which of WideStringManager's hooks each operation calls, and the names of code pages. }
{$mode objfpc}{$H+}
uses
  SysUtils, Classes, StrUtils;

type
  TWestern = type AnsiString(1252);

var
  Old: TUnicodeStringManager;
  Log: ShortString;

procedure Note(const Hook: ShortString);
begin
  Log := Log + ' ' + Hook;
end;

procedure Show(const Operation: ShortString);
begin
  WriteLn(Operation, ':', Log);
  Log := '';
end;

procedure Narrowing(Source: PWideChar; var Dest: RawByteString; Page: TSystemCodePage; Count: SizeInt);
begin
  Note('to ' + HexStr(Page, 4));
  Old.Unicode2AnsiMoveProc(Source, Dest, Page, Count);
end;

procedure Widening(Source: PChar; Page: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt);
begin
  Note('from ' + HexStr(Page, 4));
  Old.Ansi2UnicodeMoveProc(Source, Page, Dest, Count);
end;

procedure WideningChars(Source: PChar; Page: TSystemCodePage; var Dest: WideString; Count: SizeInt);
begin
  Note('chars');
  Old.Ansi2WideMoveProc(Source, Page, Dest, Count);
end;

function UpperWide(const S: WideString): WideString;
begin
  Result := 'wide';
end;

function UpperUnicode(const S: UnicodeString): UnicodeString;
begin
  Result := 'unicode';
end;

function CompareWide(const A, B: WideString; Options: TCompareOptions): PtrInt;
begin
  Result := 7 * Ord(coIgnoreCase in Options);
end;

function CompareAnsi(const A, B: string): PtrInt;
begin
  Result := 0;
end;

function CompareChars(A, B: PChar; Limit: PtrUInt): PtrInt;
begin
  Result := Limit;
end;

function LowerChars(P: PChar): PChar;
begin
  Result := 'lower';
end;

var
  Mine: TUnicodeStringManager;
  U: UnicodeString = 'abc';
  S: string;
  Western: TWestern;
  Short: ShortString;
  C: Char;
  W: WideChar = 'w';
  Buffer: array[0..7] of WideChar;
  Page: Word;
begin
  DefaultSystemCodePage := CP_UTF8;
  Mine := WideStringManager;
  Mine.Unicode2AnsiMoveProc := @Narrowing;
  Mine.Ansi2UnicodeMoveProc := @Widening;
  Mine.Ansi2WideMoveProc := @WideningChars;
  Mine.UpperWideStringProc := @UpperWide;
  Mine.UpperUnicodeStringProc := @UpperUnicode;
  Mine.CompareWideStringProc := @CompareWide;
  Mine.CompareStrAnsiStringProc := @CompareAnsi;
  Mine.StrLCompAnsiStringProc := @CompareChars;
  Mine.StrLowerAnsiStringProc := @LowerChars;
  SetUnicodeStringManager(Mine, Old);
  S := string(U); Show('string');
  Western := TWestern(U); Show('western');
  Short := ShortString(U); Show('short');
  C := Char(W); Show('char');
  W := WideChar(C); Show('wide char');
  U := UnicodeString(Western); Show('unicode');
  U := UnicodeString(Short); Show('unicode of short');
  S := string(Western); Show('recode');
  StringToWideChar(S, Buffer, Length(Buffer)); Show('buffer');
  U := UTF8Decode(UTF8Encode(U)); Show('utf-8');
  Log := ShortString(WideUpperCase(U) + UnicodeUpperCase(U) + UpCase(U)); Show('upper');
  WriteLn(WideCompareText(U, U), WideSameStr(U, 'x'): 5, AnsiSameStr('a', 'b'): 5, AnsiStartsStr('a', 'b'): 6,
    AnsiStrLComp('abcd', 'abcd', 3): 2, ' ', AnsiStrLower(nil));
  SetUnicodeStringManager(Old);
  for Page in [37, 100] do
    WriteLn('[', CodePageToCodePageName(Page), ']');
  for S in TStringArray.Create('L2', 'csShiftJIS', 'euc-jp', 'UTF-16LE', 'latin', '', 'l1,l2') do
    WriteLn(S, ' ', CodePageNameToCodePage(S));
end.
