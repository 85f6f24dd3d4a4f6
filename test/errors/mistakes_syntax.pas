{ Every syntax error is reported once, and the checker still runs. }
{ test: differs fpc stops at the first }
program MistakesSyntax;
{$mode objfpc}{$H+}
const
  Limit := 10; { error: expected '=', found ':=' }
type
  TPoint = record
    X: Integer { note: the ';' belongs here }
    Y: Integer; { error: expected ';', found 'Y' }
    Z = Integer; { error: expected ':' }
    W: Integer;
  end;
  TList = array[1..Limit] Integer; { error: expected 'of' }
var
  N: Integer := 0; { error: expected '=', found ':=' }
  Label: string; { error: expected an identifier }
  List: TList;
  P: TPoint;

procedure Add(A: Integer, B: Integer); { error: parameters are separated by ';' }
begin
  N := A + B
end;

procedure Twice(A: Integer): Integer; { error: only a function has a result type }
begin
end;

procedur Misspelt; { error: did you mean 'procedure'? }
begin
end;

procedure NoVar;
  I: Integer; { error: variables are declared after 'var' }
begin
  I := 1
end;

function Habits(A: Integer): Integer;
begin
  if A == 1 then Exit; { error: a single '=' }
  if A != 1 then Exit; { error: Pascal writes '<>' for '!=' }
  if (A > 1) && (A < 5) then Exit; { error: Pascal writes 'and' for '&&' }
  A := A % 2; { error: Pascal writes 'mod' for '%' }
  if A := 1 then Exit; { error: ':=' assigns, and '=' compares }
  WriteLn("text"); { error: single quotes }
  return A; { error: 'Exit(Value)' }
end;

procedure Statements;
var
  I: Integer;
begin
  WriteLn(1) { note: the ';' belongs here }
  WriteLn(2); { error: expected ';', found 'WriteLn' }
  if N > 0 then
    WriteLn(1); { note: this ';' ends the if statement }
  else { error: remove the ';' before it }
    WriteLn(2);
  if N > 0 then
    WriteLn(1);
  if N > 0
    WriteLn(1); { error: expected 'then' }
  while N > 0 then Dec(N); { error: expected 'do', found 'then' }
  for I = 1 to 2 do WriteLn(I); { error: expected ':=', found '=' }
  whlie N > 0 do begin Dec(N); WriteLn(N) end; { error: is 'whlie' meant to be 'while'? }
  WriteLn((1 + 2); { error: expected ')', found ';' }
  N := 1 + ; { error: expected an expression }
  { error: not closed } WriteLn('open);
  case N of
    1: WriteLn(1);
       WriteLn(2); { error: several statements in one case need 'begin' and 'end' }
    2: WriteLn(3)
  end
end;

procedure Unclosed;
begin
  if N > 0 then
  begin { note: this has no 'end' of its own }
    WriteLn(1);
end;

procedure After; { error: expected 'end', found 'procedure' }
begin
  N := 'text' { error: expected LongInt }
end;

begin
  Add(1, 2);
  Misspelt;
  List[1] := P.Y + P.Z + P.W + Limit
end.
