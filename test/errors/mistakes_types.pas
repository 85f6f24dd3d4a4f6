{ Each message names the cure. }
{ test: differs fpc stops at the missing caret }
program MistakesTypes;
{$mode objfpc}{$H+}
type
  TPoint = record X, Y: Integer end;
  TAnimal = class
    Name: string;
    procedure Speak; { note: not declared virtual }
  end;
  TDog = class(TAnimal)
    procedure Speak; override; { error: no ancestor has a virtual method 'Speak' }
  end;
  TAction = procedure;
var
  Count: Integer;
  Ratio: Double;
  Title: string;
  Letter: Char;
  Chars: PChar;
  Point: ^TPoint;
  Items: array[1..3] of Integer;
  Animal: TAnimal;
  Dog: TDog;
  Action: TAction;

procedure TAnimal.Speak; begin end;
procedure TDog.Speak; begin end;
procedure Show(N: Integer); begin end; { note: argument 1 is TAnimal, not LongInt }
procedure Show(A, B: string); begin end; { note: it takes 2 arguments }
procedure Raise1(var N: Integer); begin end;

procedure Early;
begin
  Late; { error: move its declaration up }
  Result := 1; { error: only a function has a result }
end;

procedure Late; begin end; { note: it is declared here }

begin
  Cuont := 1; { error: did you mean 'Count'? }
  WritLn(1); { error: did you mean 'WriteLn'? }
  Title := IntToStr(Count); { error: add 'SysUtils' to the uses clause }
  Count := Max(1, 2); { error: add 'Math' to the uses clause }
  Animal := this; { error: write 'Self' }
  Animal.Nmae := 'Rex'; { error: did you mean 'Name'? }
  Point.X := 1; { error: write '^' before the '.' }
  Count := Items.Length; { error: write 'Length(...)' }
  Count := Count / 2; { error: use 'div' }
  Count := Ratio; { error: use Round or Trunc }
  Ratio := Ratio div 2; { error: reals are divided with '/' }
  Title := Count; { error: use IntToStr }
  Title := 'n = ' + Count; { error: use IntToStr }
  Count := Title; { error: use StrToInt }
  Letter := Title; { error: take one character }
  Count := Letter; { error: use Ord }
  Chars := Title; { error: write PChar(...) }
  if Count then; { error: compare it }
  if Count > 1 and Count < 5 then; { error: put each comparison in parentheses }
  if 1 < Count < 5 then; { error: comparisons do not chain }
  Count = 1; { error: an assignment is written ':=' }
  Action := Late; { error: write '@' before it }
  Animal := TAnimal; { error: make an instance with Create }
  Dog := Animal; { error: convert it with 'as TDog' }
  Show(Animal); { error: no overload of 'Show' takes (TAnimal) }
  Late(1); { error: it takes 0 arguments, not 1 }
  Raise1(1); { error: needs a variable }
  Count := Items(1); { error: an index stands in square brackets }
end.
