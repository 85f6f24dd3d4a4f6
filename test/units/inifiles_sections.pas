program IniFilesSections;
{$mode objfpc}{$H+}

uses
  cwstring, SysUtils, Classes, IniFiles;

const
  Source = '; top'#10'; more'#10'[Main]'#10' key = value '#10'; note'#10'junk'#10'quoted="a b"'#10'KEY=2'#10'empty='#10 +
    'long=one\'#10'two'#10#10'[Bare]'#10'[Last]'#10'n=$1F'#10;

var
  Lines: TStringList;

procedure Show;
begin
  WriteLn(StringReplace(Lines.Text, #10, '|', [rfReplaceAll]));
  Lines.Clear;
end;

procedure Reading(Options: TIniFileOptions);
var
  Ini: TMemIniFile;
begin
  Ini := TMemIniFile.Create('', Options);
  Lines.Text := Source;
  Ini.SetStrings(Lines);
  Lines.Clear;
  Ini.GetStrings(Lines);
  Show;
  Ini.ReadSections(Lines);
  Show;
  Ini.ReadSection('Main', Lines);
  Show;
  Ini.ReadSectionValues('Main', Lines);
  Show;
  Ini.ReadSectionValues('Main', Lines, [svoIncludeComments, svoIncludeQuotes]);
  Show;
  WriteLn(Ini.ReadString('main', 'Key', '?'), Ini.ReadString('Main', 'quoted', '?'), Ini.ReadString('Main', 'empty', '?'),
    Ini.SectionExists('Bare'), Ini.ValueExists('Main', 'empty'), Ini.ReadInteger('Last', 'n', 0));
  Ini.Free;
end;

procedure Writing(Options: TIniFileOptions);
var
  Ini: TIniFile;
  Bytes: TStringStream;
begin
  Lines.Text := Source;
  Lines.SaveToFile('test.ini');
  Bytes := TStringStream.Create('Az');
  Ini := TIniFile.Create('test.ini', Options);
  Ini.EraseSection('Main');
  Ini.DeleteKey('Last', 'N');
  Ini.WriteBool('New', 'flag', True);
  Ini.WriteDateTime('New', 'when', 40000.5);
  Ini.WriteFloat('New', 'real', 1234.5);
  Ini.WriteInt64('Bare', 'big', High(Int64));
  Ini.WriteBinaryStream('New', 'bytes', Bytes);
  Lines.LoadFromFile('test.ini');
  Show;
  WriteLn(Ini.ReadDateTime('New', 'when', 0):0:2, ' ', Ini.ReadFloat('New', 'flag', 7):0:1, ' ',
    Ini.ReadBinaryStream('New', 'bytes', Bytes), Bytes.DataString);
  Ini.Free;
  Bytes.Free;
end;

procedure Caching;
var
  Ini: TMemIniFile;
begin
  Lines.Text := #$EF#$BB#$BF'[A]'#13#10'k=v';
  Lines.SaveToFile('marked.ini');
  Ini := TMemIniFile.Create('marked.ini');
  Ini.WriteString('A', 'j', Ini.ReadString('A', 'k', '?'));
  Ini.Free;
  Lines.LoadFromFile('marked.ini', nil);
  Show;
  with TFileStream.Create('marked.ini', fmOpenRead) do
  begin
    WriteLn(Size);
    Free;
  end;
end;

procedure Hashes;
var
  List: THashedStringList;
begin
  List := THashedStringList.Create;
  List.CommaText := 'a=1,b=2,c';
  WriteLn(List.IndexOf('C'), List.IndexOfName('b'), List.Values['A']);
  List.Delete(0);
  WriteLn(List.IndexOf('c'), List.IndexOfName('a'));
  List.Free;
end;

begin
  Lines := TStringList.Create;
  Reading([]);
  Reading([ifoStripComments, ifoStripQuotes]);
  Reading([ifoStripInvalid, ifoEscapeLineFeeds, ifoCaseSensitive]);
  Writing([]);
  Writing([ifoWriteStringBoolean, ifoFormatSettingsActive]);
  Caching;
  Hashes;
  Lines.Free;
end.
