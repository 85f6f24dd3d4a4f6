{ for in over classes, records, interfaces and an enumerator operator; the enumerator is freed on every way out. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TCursor = class
    At, Last: Integer;
    destructor Destroy; override;
    function MoveNext: Boolean;
    property Current: Integer read At;
  end;
  TRange = class
    function GetEnumerator: TCursor;
  end;
  TWords = record
    Rest, Word: string;
    function GetEnumerator: TWords;
    function MoveNext: Boolean;
    property Current: string read Word;
  end;
  ISteps = interface
    function MoveNext: Boolean;
    function GetCurrent: Char;
    function GetEnumerator: ISteps;
    property Current: Char read GetCurrent;
  end;
  TSteps = class(TInterfacedObject, ISteps)
    N: Integer;
    function MoveNext: Boolean;
    function GetCurrent: Char;
    function GetEnumerator: ISteps;
  end;
  TUpto = record Last: Integer end;

destructor TCursor.Destroy; begin WriteLn(' freed') end;
function TCursor.MoveNext: Boolean; begin Inc(At); Result := At <= Last end;
function TRange.GetEnumerator: TCursor; begin Result := TCursor.Create; Result.Last := 4 end;
function TWords.GetEnumerator: TWords; begin Result := Self end;
function TSteps.MoveNext: Boolean; begin Inc(N); Result := N < 4 end;
function TSteps.GetCurrent: Char; begin Result := Chr(96 + N) end;
function TSteps.GetEnumerator: ISteps; begin Result := Self end;

function TWords.MoveNext: Boolean;
begin
  Result := Rest <> '';
  Word := Copy(Rest, 1, Pos(' ', Rest + ' ') - 1);
  Delete(Rest, 1, Length(Word) + 1);
end;

operator enumerator(const Upto: TUpto): TCursor;
begin
  Result := TCursor.Create;
  Result.Last := Upto.Last;
end;

procedure Walk(Range: TRange; How: Integer);
var
  N: Int64;
begin
  for N in Range do
  begin
    if N = 2 then
      case How of
        0: Continue;
        1: Break;
        2: Exit;
        3: raise TObject.Create;
      end;
    Write(N);
  end;
end;

var
  Range: TRange;
  Words: TWords;
  Steps: ISteps;
  Upto: TUpto = (Last: 2);
  N: Integer;
  S: string;
  C: Char;
begin
  Range := TRange.Create;
  for N := 0 to 3 do
    try
      Walk(Range, N);
    except
      WriteLn('caught');
    end;
  Range.Free;
  Words.Rest := 'one two three';
  for S in Words do
    Write('<', S, '>');
  Steps := TSteps.Create;
  for C in Steps do
    Write(C);
  for S in ['some', 'more', 'text'] do
    Write(' ', S);
  for N in Upto do
    Write(N);
end.
