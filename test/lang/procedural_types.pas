{ Procedure variables, method pointers and nested procedure variables. }
{$mode objfpc}{$H+}{$modeswitch nestedprocvars}
type
  TBinary = function(A, B: Integer): Integer;
  TChooser = function(Name: Char): TBinary;
  TEvent = procedure(const Text: string) of object;
  TVisitor = procedure(N: Integer) is nested;
  TListener = class
    Name: string;
    procedure Hear(const Text: string); virtual;
    class procedure Announce(const Text: string);
    class function Least(A, B: Integer): Integer; static;
  end;
  TLoud = class(TListener)
    procedure Hear(const Text: string); override;
  end;

function Add(A, B: Integer): Integer; begin Result := A + B end;
function Times(A, B: Integer): Integer; begin Result := A * B end;
procedure Print(N: Integer); begin Write(N) end;
procedure TListener.Hear(const Text: string); begin WriteLn(Name, ' hears ', Text) end;
class procedure TListener.Announce(const Text: string); begin WriteLn(ClassName, ' announces ', Text) end;
class function TListener.Least(A, B: Integer): Integer; begin Result := B end;
procedure TLoud.Hear(const Text: string); begin inherited Hear(UpCase(Text)) end;

const
  Table: array[0..2] of record Name: Char; Apply: TBinary end =
    ((Name: '+'; Apply: @Add), (Name: '*'; Apply: @Times), (Name: '?'; Apply: nil));

function Choose(Name: Char): TBinary;
begin
  Result := Table[Ord(Name = '*')].Apply;
end;

procedure Each(Count: Integer; Visit: TVisitor);
begin
  if Count > 1 then
    Each(Count - 1, Visit);
  Visit(Count);
end;

function Total(Count: Integer): Integer;

  procedure Take(N: Integer);
  begin
    Inc(Result, N * Count);
  end;

begin
  Result := 0;
  Each(Count, @Take);
end;

function Handler(Listener: TListener): TEvent;
begin
  Result := @Listener.Hear;
end;

var
  F: TBinary;
  Chooser: TChooser = @Choose;
  Event: TEvent;
  One, Two: TListener;
  Raw: Pointer;
begin
  Write(Assigned(F), ' ');
  F := @Add;
  Raw := Pointer(F);
  WriteLn(F(2, 3), Chooser('*')(2, 3), Table[1].Apply(F(1, 1), 4), TBinary(Raw)(1, 1), F = @Add, F = Table[1].Apply, Table[2].Apply = nil);
  Each(3, @Print);
  WriteLn(' ', Total(4));
  One := TListener.Create;
  Two := TLoud.Create;
  One.Name := 'one';
  Two.Name := 'two';
  Write(Assigned(Event), ' ');
  Event := @One.Hear;
  Event('a');
  Handler(Two)('b');
  TMethod(Event).Data := Two;
  Event('c');
  Event := @TLoud.Announce;
  Event('d');
  Event := nil;
  WriteLn(Assigned(Event), SizeOf(Event) = 2 * SizeOf(Pointer));
  One.Free;
  Two.Free;
end.
