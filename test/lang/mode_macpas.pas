{ test: units parts }
{$mode macpas}
program Mac;
uses mac_settings;

label 9;

type
  Shade = (Light, Dark);
  Flags = packed array[1..16] of Boolean;
  Shape = object
    function Sides: Integer;
  end;
  Square = object(Shape)
    function Sides: Integer; override;
  end;

{$J+}
var
  SharedCount: LongInt;
{$J-}

function Shape.Sides: Integer;
begin
  return 0
end;

function Square.Sides: Integer;
begin
  return inherited Sides + 4
end;

procedure Each(procedure Visit(N: Integer));
var
  N: Integer;
begin
  for N := 1 to 9 do
  begin
    if (N = 2) | (N = 3) & True then
      Cycle;
    if N = 6 then
      Leave;
    Visit(N)
  end
end;

function FirstAbove(Limit: Integer): Integer;
  procedure Look(N: Integer);
  begin
    FirstAbove := N;
    if N > Limit then
      Exit(FirstAbove)
  end;
begin
  Each(Look);
  FirstAbove := -1
end;

procedure GiveUp(N: Integer);
begin
  goto 9
end;

var
  Thing: Shape;
  Box: Square;
  Code: LongWord;
begin
{$ifc (Level = 3) and not undefined FPC_MACPAS and not option(J)}
  WriteLn(SizeOf(Shade), ' ', SizeOf(Flags), ' ', -1 and 3, ' ', SharedCount);
{$elsec}
  {$errorc the unit has not passed on its variable}
{$endc}
  New(Box);
  Thing := Box;
  WriteLn(Thing.Sides, ' ', Member(Thing, Square));
  Dispose(Thing);
  WriteLn(FirstAbove(1), ' ', FirstAbove(7));
  Code := 'TEXT';
  WriteLn(HexStr(Code, 8), ' ', Code = 'TEXT', ' ', BRotL(Code, 8) = 'EXTT', ' ', BTst(Code, 2), ' ', Bsr(-8, 28));
  Each(GiveUp);
  WriteLn('not reached');
9:
  case Code of
    0: WriteLn('zero');
  otherwise
    WriteLn('done')
  end
end.
