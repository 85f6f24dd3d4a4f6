program RestrictionsMembers;
{$mode objfpc}{$H+}{$M+}
type
  TPoint = record X: Integer end;
  IFirst = interface end;
  ISecond = interface(IFirst) end;
  TShape = class(TInterfacedObject, ISecond)
  private
    FPoint: TPoint;
    FName: string;
    FSize: Integer;
    function Item(I: Integer): Integer; virtual; abstract;
    procedure Take(var N: Integer); virtual; abstract;
  public
    procedure Move(Item: Integer); virtual; abstract; { error: already declared }
    procedure Draw;
    property Point: TPoint read FPoint write FPoint;
    property Size: Integer read FSize write FSize;
    property Name: string read FName default 'a'; { error: default value }
    property Taken: Integer write Take; { error: does not have the heading }
    property A[I: Integer]: Integer read Item; default;
    property B[I: Integer]: Integer read Item; default; { error: already the default }
  published
    property Place: TPoint read FPoint; { error: cannot be published }
  end;
  TCircle = class(TShape)
  public
    Draw: Integer; { error: already declared }
    procedure Paint;
  end;
var
  RestrictionsMembers: Integer; { error: already declared }

procedure TShape.Draw;
var Size: Integer; { error: already declared }
begin
end;

procedure TCircle.Paint;
begin
  TShape.Draw; { error: write 'inherited' }
end;

procedure Count(var N: Integer; Shape: TShape; Bytes: PByte; Words: PWord; Items: TBoundArray);
var
  First: IFirst;
  Small: Byte;
  P: Pointer;
begin
  for N := 1 to 2 do; { error: variable of a for loop }
  for Small := 1 to 300 do; { error: outside the range }
  Shape.Point.X := 1; { error: part of a property }
  Shape.Size += 1; { error: not a property }
  First := Shape; { error: expected IFirst }
  if Bytes = Words then; { error: does not apply }
  P := Items; { error: expected Pointer }
  Dispose(P); { error: typed pointer }
  Inc(N, 'a'); { error: needs an integer }
  Byte(N); { error: expected a statement }
  try except try raise finally end end { error: only in an except part }
end;

begin
end.
