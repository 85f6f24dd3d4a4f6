{ The code page that a string carries, and characters in a default code page other than UTF-8. }
{$mode objfpc}{$H+}
uses
  cwstring;

type
  TCyrillic = type AnsiString(1251);

procedure Show(const S: RawByteString);
begin
  Write(StringCodePage(S), '/', Length(S), ' ');
end;

var
  Cyrillic: TCyrillic;
  Utf8: UTF8String;
  Raw: RawByteString;
  S: string = 'plain';
  C: Char = #$C6;
  W: WideChar = #$0416;
begin
  DefaultSystemCodePage := CP_UTF8;
  Utf8 := S;
  Show(Utf8);
  SetString(Cyrillic, @C, 1);
  Show(Cyrillic);
  Show(UTF8String(Cyrillic));
  SetString(Cyrillic, PWideChar(@W), 1);
  Show(Cyrillic);
  Raw := Cyrillic;
  SetCodePage(Raw, CP_OEMCP);
  Show(Raw);
  Raw := Cyrillic;
  SetCodePage(Raw, CP_ACP, False);
  Show(Raw);
  WriteLn(Ord(Char(W)), ' ', Ord(WideChar(C)), ' ', Ord(UnicodeString(C)[1]));
  DefaultSystemCodePage := 1251;
  Cyrillic := S;
  Show(Cyrillic);
  SetString(Utf8, PChar(S), 2);
  Show(Utf8);
  WriteLn(Ord(Char(W)), ' ', Ord(WideChar(C)), ' ', WideChar(C) = W);
end.
