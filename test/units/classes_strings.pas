{ Classes: string lists and streams. }
program ClassesStrings;
{$mode objfpc}{$H+}
uses SysUtils, Classes;

const
  Texts: array[0..6] of string = ('', 'a,b c,,"d ""e""",', ' a , b ', '""', ',', 'a;b'#13#10'c'#13#13'd'#10, '"a"b,"c');

var
  List: TStringList;
  S: string;
  IsStrict: Boolean;
  Memory: TMemoryStream;
  Strung: TStringStream;
  Disk: TFileStream;
  I: Integer;
begin
  List := TStringList.Create;
  for S in Texts do
  begin
    for IsStrict in Boolean do
    begin
      List.StrictDelimiter := IsStrict;
      List.DelimitedText := S;
      Write(List.Count, '[', List.DelimitedText.Replace(#13, '^'), '] ');
    end;
    List.Text := S;
    WriteLn(List.Count, ' ', Length(List.Text));
  end;
  List.StrictDelimiter := False;
  List.CommaText := 'pear=1,Apple=2,fig,_x=3';
  List.Values['apple'] := '5';
  List.Values['kiwi'] := '';
  List.Move(0, 2);
  WriteLn(List.CommaText, ' ', List.Names[1], List.ValueFromIndex[1], List.IndexOfName('PEAR'), List.IndexOf('FIG'));
  with List.Reverse do
  begin
    Fill('x', 1, -2);
    WriteLn(CommaText);
    Free;
  end;
  List.Sorted := True;
  List.OwnsObjects := True;
  List.AddObject('grape', TObject.Create);
  WriteLn(List.Add('FIG'), List.Find('h', I), I, ' ', List.CommaText);
  List.Duplicates := dupError;
  for I := 0 to 4 do
    try
      case I of
        0: List.Add('fig');
        1: List[0] := '';
        2: List.Delete(20);
        3: List.LoadFromFile('missing');
        4: List.Assign(nil);
      end;
    except
      on E: Exception do WriteLn(E.ToString);
    end;
  List.SaveToFile('list');
  List.Sorted := False;
  Disk := TFileStream.Create('list', fmOpenReadWrite);
  Disk.Size := 12;
  Memory := TMemoryStream.Create;
  Memory.WriteBuffer(PChar(#$EF#$BB#$BF)^, 3);
  WriteLn(Memory.CopyFrom(Disk, 0), ' ', Memory.Size, ' ', Memory.Seek(-2, soFromEnd), ' ', Memory.ReadWord);
  Disk.Free;
  Memory.Position := 0;
  List.LoadFromStream(Memory);
  WriteLn(List.CommaText);
  Memory.Clear;
  Memory.WriteAnsiString('text');
  Memory.Position := 0;
  WriteLn(Memory.ReadAnsiString);
  try
    Memory.ReadByte;
  except
    on E: EReadError do WriteLn(E.Message);
  end;
  Memory.Free;
  Strung := TStringStream.Create('abcdef');
  Write(Strung.ReadString(2), ' ');
  Strung.WriteString('-longer');
  WriteLn(Strung.DataString, Strung.ReadString(5), Strung.Position);
  Strung.Free;
  List.Clear;
  WriteLn(ExtractStrings([','], [' '], ' a,,"b,c" d,e', List), List.CommaText);
  List.Free;
end.
