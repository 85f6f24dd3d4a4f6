{ One mistake draws one message, however much depends on it. }
{ test: differs fpc stops at the syntax error }
program NoAftermath;
{$mode objfpc}{$H+}
type
  TChild = class(TMissing) { error: unknown identifier 'TMissing' }
    procedure Paint; override;
    property Caption;
  end;
  TShape = class
    procedure Draw(N: Integer); { note: there is procedure Draw(LongInt) }
    procedure Broken(A B: Integer); { error: expected ':' }
  end;
var
  Child: TChild;
  Thing: TNothing; { error: unknown identifier 'TNothing' }
  Shape: TShape;

procedure TChild.Paint;
begin
  inherited Paint;
  Canvas.Clear
end;

procedure TShape.Drwa(N: Integer); begin end; { error: declares no method 'Drwa' }
procedure TShape.Broken(A, B: Integer); begin end;

begin
  Child.Show;
  Shape.Broken(1, 2);
  Thing.Field[1] := Thing + 1;
  with Thing do Field := 1;
  for Thing in Thing do;
  Total := 1; { error: unknown identifier 'Total' }
  Total := Total + 1;
  WriteLn(Total, Length(Thing))
end.
