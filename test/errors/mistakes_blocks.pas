{ A begin or an end that is missing or misspelt draws one message, and what follows is still checked. }
{ test: differs fpc stops at the first }
program Blocks;
{$mode objfpc}{$H+}
var
  Blocks: Integer; { error: it is the name of the program }
  Names: specialize TList<string>; { error: add 'Generics.Collections' }
type
  TCounter = class { note: this has no 'end' of its own }
    procedure Count;

procedure TCounter.Count; { error: expected 'end', found 'procedure' }
begin
  Blocks++; { error: Inc(X) }
  WriteLn('it's'); { error: written twice }
  if Blocks > 0 then
  begn
    WriteLn(1); { error: is 'begn' meant to be 'begin'? }
  end;
  Blocks := 'text' { error: expected LongInt }
end;

procedure NoBegin;
var
  I: Integer;
  I := 1; { error: a 'begin' is missing }
  WriteLn(I)
end;

begin
  NoBegin;
  repeat
    Dec(Blocks)
  end; { error: expected 'until' }
end.
