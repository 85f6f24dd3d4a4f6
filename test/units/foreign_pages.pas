{ A code page that System has no table for is refused, unless the text is ASCII and the page spells that as ASCII does. }
{ test: differs fpc asks the C library, or takes every code page for Latin-1 }
{$mode objfpc}{$H+}
uses
  SysUtils;

const
  Texts: array[0..1] of UnicodeString = ('a+b', #$0416);

var
  Name: string;
  Text: UnicodeString;
  Encoding: TEncoding;
begin
  for Name in TStringArray.Create('utf-7', 'utf-32', 'ibm037', 'shift_jis', 'koi8-r') do
  begin
    Encoding := TEncoding.GetEncoding(UnicodeString(Name));
    Write(Name);
    for Text in Texts do
    try
      Write(Length(Encoding.GetBytes(Text)): 2);
    except
      on ENoWideStringSupport do Write(' refused');
    end;
    WriteLn;
    Encoding.Free;
  end;
end.
