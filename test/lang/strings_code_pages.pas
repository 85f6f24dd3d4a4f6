{ A source file in Windows-1251, and strings in other code pages of one byte. }
{$mode objfpc}{$H+}{$codepage cp1251}
uses cwstring;

type
  TDos = type AnsiString(866);
  TKoi = type AnsiString(20866);

procedure Show(const S: RawByteString);
var
  C: Char;
begin
  Write(StringCodePage(S), ':');
  for C in S do
    Write(' ', Ord(C));
  WriteLn;
end;

const
  Typed: TDos = 'да';
var
  Dos: TDos;
  Koi: TKoi;
  Wide: UnicodeString;
  Raw: RawByteString;
  Short: ShortString = #200#201;
begin
  DefaultSystemCodePage := CP_UTF8;
  Show('да');
  Show(Typed);
  Show(TDos('да'));
  Show(UTF8String('да'));
  Wide := 'да';
  WriteLn(Ord(Wide[1]), ' ', Ord(WideChar('д')), ' ', Ord('д'));
  Dos := Wide;
  Koi := Dos;
  Show(Koi);
  Raw := Dos + Dos;
  Show(Raw);
  Raw := Dos + Koi;
  Show(Raw);
  Dos := Short;
  Show(Dos);
  DefaultSystemCodePage := CP_ASCII;
  WriteStr(Wide, Koi, 1);
  WriteLn(Length(Wide), ' ', Ord(Wide[2]));
  WriteLn(Utf8CodePointLen('e'#$CC, 2, True), ' ', Utf8CodePointLen(#$E1#$B7'b', 3, False));
end.
