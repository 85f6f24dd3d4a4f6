{ Conversions between code pages. fpc needs cwstring and a UTF-8 locale for them. }
{$mode objfpc}{$H+}
{$ifndef PXX}
uses
  cwstring;
{$endif}
type
  TLatin1 = type AnsiString(28591);
  TWestern = type AnsiString(1252);

procedure Dump(const S: RawByteString);
var
  C: Char;
begin
  Write(StringCodePage(S), ':');
  for C in S do
    Write(' ', HexStr(Ord(C), 2));
  WriteLn;
end;

procedure Run;
var
  Wide: UnicodeString;
  Latin: TLatin1;
  Western: TWestern;
  Utf8: UTF8String;
  Raw: RawByteString;
begin
  Wide := UnicodeString(WideChar($E9)) + WideChar($20AC) + WideChar($436);
  Latin := TLatin1(Wide);
  Western := TWestern(Wide);
  Utf8 := Western;
  Dump(Latin);
  Dump(Western);
  Dump(Utf8);
  WriteLn(Utf8 = Western, ' ', Utf8 = Latin, ' ', Western, ' ', UpCase(Wide));
  Utf8 := Utf8 + Latin;
  Dump(Utf8);
  Raw := Western;
  SetCodePage(Raw, 28591, False);
  SetCodePage(Raw, CP_UTF8);
  Dump(Raw);
  Wide := UTF8Decode('a'#$F0#$9F#$98#$80);
  WriteLn(Length(Wide), ' ', HexStr(LongInt(UnicodeStringToUCS4String(Wide)[1]), 5));
  Dump(UTF8Encode(Wide));
end;

begin
  Run;
end.
