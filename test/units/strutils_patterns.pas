program StrUtilsPatterns;
{$mode objfpc}{$H+}

uses
  cwstring, SysUtils, StrUtils;

const
  Haystack = 'the cat scattered The CAT';

var
  Places: SizeIntArray;
  At: SizeInt;
  Number, Count: Integer;
  Part: RawByteString;
  Hex: string;
  Wide: UnicodeString;
  Buf: PChar = Haystack;
begin
  WriteLn(NaturalCompareText('item9', 'Item10'), NaturalCompareText('v1-10', 'v1-9'), NaturalCompareText('b', 'a2'),
    NaturalCompareText('a01', 'a1'), NaturalCompareText('x', 'X'));
  WriteLn(SearchBuf(Buf, Length(Haystack), 5, 0, 'cat') - Buf, ' ',
    SearchBuf(Buf, Length(Haystack), 5, 0, 'cat', [soDown, soWholeWord]) - Buf, ' ',
    SearchBuf(Buf, Length(Haystack), 20, 0, 'the', [soMatchCase]) - Buf, ' ', SearchBuf(Buf, 7, 0, 0, 'dog') = nil);
  FindMatchesBoyerMooreCaseSensitive(Haystack, 'at', Places, True);
  for At in Places do
    Write(At, ' ');
  WriteLn(FindMatchesBoyerMooreCaseSensitive(Haystack, 'cat', Places, False), Length(Places));
  WriteLn(StringReplace(Haystack, 'cat', 'dog', [rfReplaceAll], Count, sraBoyerMoore), Count);
  WriteLn(IsWild('Readme.txt', 'r*.t?t', True), IsWild('Readme.txt', 'r*', False), FindPart('c?t', Haystack));
  WriteLn(PosSet('xyzc', Haystack), PosSetEx('e', Haystack, 4), LeftBStr(Haystack, 3), MidBStr(Haystack, 5, 3));
  WriteLn(SoundexInt('Robert'), ' ', DecodeSoundexInt(SoundexInt('Tymczak', 5)), ' ', DecodeSoundexWord(SoundexWord('Rubin')));
  WriteLn(TryRomanToInt('IIII', Number, rcsStrict), RomanToInt('iiii'), ' ', RomanToIntDef('VX', -1), ' ',
    RomanToInt('IC', rcsDontCare), ' ', RomanToInt('MCMXCIV'));
  WriteLn(IntToBin(173, 10, 4), ' ', XorEncode('key', 'secret'), ' ', XorDecode('key', XorEncode('key', 'secret')));
  SetLength(Hex, 4);
  BinToHex(PChar('Az'), PChar(Hex), 2);
  WriteLn(Hex, HexToBin('4869', PChar(Hex), 2), Hex);
  for Part in SplitCommandLine(RawByteString(' one "two words" x' + #39 + 'y z' + #39)) do
    Write('<', Part, '>');
  Wide := '..a' + WideChar($416) + 'a.';
  WriteLn(RPos(UnicodeString('a'), Wide), Ord(RightStr(Wide, 3)[1]));
end.
