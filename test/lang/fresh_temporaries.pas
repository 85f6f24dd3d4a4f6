{ A record's constructor and an enumerator start with empty fields, whatever their temporaries held before. }
{$mode delphi}
type
  TPlain = record
    Text: string;
    Items: array of Integer;
    Any: Variant;
    Guard: IUnknown;
    constructor Create(C: Char);
  end;
  TManaged = record
    Text: string;
    constructor Create(C: Char);
    class operator Initialize(var R: TManaged);
    class operator Finalize(var R: TManaged);
  end;
  TWalker = record
    Inner: TManaged;
    Plain: TPlain;
    Done: Boolean;
    function MoveNext: Boolean;
    property Current: string read Inner.Text;
  end;
  TSource = record
    function GetEnumerator: TWalker;
  end;

constructor TPlain.Create(C: Char);
begin
  Write(Length(Items), Ord(Guard <> nil), TVarData(Any).VType, ' ');
  Text := Text + C;
  SetLength(Items, Length(Items) + 1);
  Any := 1;
  Guard := TInterfacedObject.Create;
end;

class operator TManaged.Initialize(var R: TManaged); begin end;
class operator TManaged.Finalize(var R: TManaged); begin end;
constructor TManaged.Create(C: Char); begin Text := Text + C end;

function TWalker.MoveNext: Boolean;
begin
  Result := not Done;
  Done := True;
end;

function TSource.GetEnumerator: TWalker;
begin
  Result.Plain.Text := Result.Plain.Text + 'p';
  Result.Inner.Text := Result.Inner.Text + 'e' + Result.Plain.Text;
  Result.Done := False;
end;

procedure Run;
var C: Char; Source: TSource; Item: string;
begin
  for C := 'a' to 'c' do
  begin
    Write(TPlain.Create(C).Text, TManaged.Create(C).Text, ' ');
    for Item in Source do Write(Item, ' ');
    for Item in Source do WriteLn(Item);
  end;
end;

begin
  Run;
end.
