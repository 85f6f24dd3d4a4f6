{ Turbo Pascal: procedure variables without @, comments that do not nest, headings that are not repeated. }
{$mode tp}
program Turbo(Input, Output);
type
  TColour = (Red, Green);
  TStep = function(N: Integer): Integer;
  TLoose = record A: Byte; B: LongInt end;
var
  Calls: Integer;

function Twice(N: Integer): Integer; far; forward;

function Twice;
begin
  Twice := 2 * N;
end;

function Depth: Integer;
begin
  Inc(Calls);
  if Calls < 4 then
    Depth := Depth + 1
  else
    Depth := 0;
end;

procedure Apply(Step: TStep);
begin
  WriteLn(Step(21));
end;

var
  Step: TStep;
  Operator, Result: Integer;
begin
  { an opening { does not nest }
  Step := Twice;
  Apply(Step);
  Apply(Twice);
  Operator := Depth;
  Result := SizeOf(Integer);
  WriteLn(Operator, ' ', Result, ' ', SizeOf(TColour), ' ', SizeOf(TLoose), ' ', @Step = @Twice, ' ', SizeOf(string));
  Result := 257;
  WriteLn(Result in [1..3], ' ', CompareByte(Twice, @Twice^, 1));
end.
