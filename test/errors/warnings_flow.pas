program WarningsFlow;
{$mode objfpc}{$H+}
type
  TPoint = record X, Y: Integer end;
  TShape = class procedure Draw; virtual; abstract; end;
var
  Spare: Integer; { warning: variable 'Spare' is never used [unused] }

procedure Forgotten; begin end; { warning: routine 'Forgotten' is never used }

function Sum(const Items: array of Integer): Integer;
var
  Item, Total: Integer;
  Extra: Integer; { warning: variable 'Extra' is never used }
begin
  for Item in Items do
    Total := Total + Item; { warning: 'Total' is read before it has a value [uninitialized] }
  Result := Total
end;

procedure Unset;
var
  Shape: TShape;
  Point: TPoint;
  Count: Integer;
begin
  Shape.Draw; { warning: 'Shape' is read before }
  WriteLn(Point.X); { warning: 'Point' is read before }
  Inc(Count); { warning: 'Count' is read before }
  Shape := TShape.Create { warning: TShape has the abstract method 'Draw' }
end;

function Never(N: Integer): Integer; { warning: 'Never' never sets its result [no_retval] }
begin
  WriteLn(N)
end;

function Sometimes(N: Integer): Integer; { warning: does not set its result on every way }
begin
  if N > 0 then Result := 1
end;

function Early(N: Integer): Integer;
begin
  if N > 0 then Exit; { warning: no result yet when it exits here }
  Result := 1;
  Exit;
  WriteLn(N) { warning: this statement is never reached [unreachable] }
end;

{ All of this is right. }
function Quiet(N: Integer): Integer;
var
  I, Previous, Code, Shared: Integer;
  Point, Other: TPoint;
  Text: string;
  P: ^Integer;
  procedure Fill; begin Shared := 1 end;
begin
  for I := 1 to N do
  begin
    if I > 1 then WriteLn(Previous);
    Previous := I
  end;
  Fill;
  FillChar(Point, SizeOf(Point), 0);
  with Other do X := 1;
  New(P);
  Val(Text, P^, Code);
  WriteLn(Shared, Point.X, Other.X, Code);
  if N = 0 then
    Exit(1)
  else if N = 1 then
    Result := 2
  else if N = 2 then
    Halt
  else
  begin
    raise TObject.Create;
    Result := 0
  end
end;

{$push}{$warn uninitialized off}{$warn 5025 off}
procedure Silenced;
var A, B: Integer;
begin
  WriteLn(A)
end;
{$pop}

{$warnings off}
function Hushed: Integer; begin end;
{$warnings on}

begin
  WriteLn(Sum([1]), Never(1), Sometimes(1), Early(1), Quiet(1), Hushed);
  Unset;
  Silenced
end.
