program Translations;
{$mode objfpc}{$H+}

uses
  cwstring, SysUtils, StrUtils, WideStrUtils;

resourcestring
  SHello = 'Hello';
  SOther = 'Other';

type
  TBase = class
    procedure Greet;
  end;

  TDerived = class(TBase)
    procedure Run;
  end;

procedure TBase.Greet;
begin
  WriteLn('inherited');
end;

procedure TDerived.Run;

  procedure Greet;
  begin
    WriteLn(SHello, ' ', SOther);
  end;

begin
  Greet;
end;

function Translate(Name, Value: AnsiString; Hash: LongInt; Arg: Pointer): AnsiString;
begin
  Result := '';
  if Name = 'translations.shello' then
    Result := Value + PChar(Arg) + IntToStr(Hash)
  else if Name = 'sysconst.sinvalidinteger' then
    Result := 'keine Zahl: %s';
end;

const
  Names: array[0..1] of UnicodeString = ('one', 'two');

var
  Speaker: TDerived;
  Builder: TStringBuilder;
  Letters: array[0..3] of Char = '....';
  Path: RawByteString = '/usr/local/bin';
  Dirs: array[0..5] of PChar;
begin
  Speaker := TDerived.Create;
  SetResourceStrings(@Translate, PChar(' to all '));
  Speaker.Run;
  try
    StrToInt('x');
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
  ResetResourceTables;
  Speaker.Run;
  SetUnitResourceStrings('translations', @Translate, PChar(' again '));
  Speaker.Run;
  Speaker.Free;

  WriteLn(IndexText(UnicodeString('TWO'), Names), MatchStr(UnicodeString('TWO'), Names), IndexStr('b', ['a', 'b']));
  WriteLn(WideReplaceText('aXbx', 'x', '-'), DetectUTF8Encoding('plain'), DetectUTF8Encoding(#$C3#$A9), IsUTF8String(#$E9'x'),
    HasUTF8BOM(#$EF#$BB#$BF'a'), UTF8ToString(TBytes.Create(111, 107)));
  Builder := TStringBuilder.Create('abcdef');
  Builder.CopyTo(2, Letters, 1, 2);
  Builder.Free;
  WriteLn(Letters, GetDirs(Path, Dirs), Dirs[1]);
end.
