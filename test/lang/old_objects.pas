{ Old-style objects: on the stack and the heap, with and without virtual methods. }
type
  TPlain = object
    X: LongInt;
    procedure Bump;
  end;
  PShape = ^TShape;
  TShape = object(TPlain)
    Name: AnsiString;
    constructor Init(AName: string);
    destructor Done; virtual;
    function Area: LongInt; virtual;
    procedure Show;
  end;
  PSquare = ^TSquare;
  TSquare = object(TShape)
  private
    Side: LongInt;
  public
    constructor Init(ASide: LongInt);
    destructor Done; virtual;
    function Area: LongInt; virtual;
  end;

procedure TPlain.Bump; begin Inc(Self.X) end;
constructor TShape.Init(AName: string); begin X := 0; Name := AName end;
destructor TShape.Done; begin WriteLn('done ', Name) end;
function TShape.Area: LongInt; begin Area := 0 end;
procedure TShape.Show; begin Bump; WriteLn(Name, ' ', Area, ' ', X) end;

constructor TSquare.Init(ASide: LongInt);
begin
  if ASide < 0 then
    Fail;
  inherited Init('square');
  Side := ASide;
end;

destructor TSquare.Done; begin Write('square '); TShape.Done end;
function TSquare.Area: LongInt; begin Area := Side * Side + inherited Area end;

procedure Inspect(var Shape: TShape);
begin
  Shape.Show;
  WriteLn(TypeOf(Shape) = TypeOf(TSquare), SizeOf(Shape) = SizeOf(TSquare));
end;

const
  Start: TPlain = (X: 41);
var
  Square, Twin: TSquare;
  Shape: TShape;
  P: PShape;
begin
  Start.Bump;
  WriteLn(Start.X, SizeOf(TPlain));
  Square.Init(3);
  Shape.Init('shape');
  Inspect(Square);
  Inspect(Shape);
  Twin := Square;
  Twin.Side := 4;
  Twin.Show;
  Square.Done;
  P := New(PSquare, Init(5));
  P^.Show;
  Dispose(P, Done);
  New(P, Init('heap'));
  with P^ do
    Show;
  Dispose(P, Done);
  WriteLn(New(PSquare, Init(-1)) = nil);
end.
