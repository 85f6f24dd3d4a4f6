{ Records with methods, constructors, properties and operators, in Delphi's spelling. }
{$mode delphi}
type
  TMoney = record
  private
    FCents: Int64;
    function GetDigit(I: Integer): Integer;
  public
    const Scale = 100;
    class var Made: Integer;
    constructor Create(Whole: Integer; Cents: Integer = 0);
    procedure Double;
    class function Zero: TMoney; static;
    property Cents: Int64 read FCents;
    property Digits[I: Integer]: Integer read GetDigit; default;
    class operator Add(const A, B: TMoney): TMoney;
    class operator Multiply(const A: TMoney; K: Integer): TMoney;
    class operator Negative(const A: TMoney): TMoney;
    class operator Inc(const A: TMoney): TMoney;
    class operator Equal(const A, B: TMoney): Boolean;
    class operator LessThan(const A, B: TMoney): Boolean;
    class operator Implicit(Whole: Integer): TMoney;
    class operator Implicit(const A: TMoney): string;
    class operator Explicit(const A: TMoney): Integer;
    class operator In(const A: TMoney; const List: array of Integer): Boolean;
  end;

function TMoney.GetDigit(I: Integer): Integer;
begin
  Result := Ord(string(Self)[I]) - Ord('0');
end;

constructor TMoney.Create(Whole, Cents: Integer);
begin
  FCents := Whole * Scale + Cents;
  Inc(Made);
end;

procedure TMoney.Double; begin Self := Self + Self end;
class function TMoney.Zero: TMoney; begin Result := Default(TMoney) end;
class operator TMoney.Add(const A, B: TMoney): TMoney; begin Result.FCents := A.FCents + B.FCents end;
class operator TMoney.Multiply(const A: TMoney; K: Integer): TMoney; begin Result.FCents := A.FCents * K end;
class operator TMoney.Negative(const A: TMoney): TMoney; begin Result := A * -1 end;
class operator TMoney.Inc(const A: TMoney): TMoney; begin Result := A + 1 end;
class operator TMoney.Equal(const A, B: TMoney): Boolean; begin Result := A.FCents = B.FCents end;
class operator TMoney.LessThan(const A, B: TMoney): Boolean; begin Result := A.FCents < B.FCents end;
class operator TMoney.Implicit(Whole: Integer): TMoney; begin Result := TMoney.Create(Whole) end;
class operator TMoney.Implicit(const A: TMoney): string; begin Str(A.FCents / Scale:0:2, Result) end;
class operator TMoney.Explicit(const A: TMoney): Integer; begin Result := A.FCents div Scale end;
class operator TMoney.In(const A: TMoney; const List: array of Integer): Boolean; begin Result := A = List[0] end;

procedure Show(const S: string);
begin
  Write(S, ' ');
end;

var
  A, B: TMoney;
begin
  A := TMoney.Create(12, 34);
  B := 5;
  B.Double;
  Inc(B);
  Show(A + B * 2);
  Show(-A + 1);
  Show(TMoney.Zero);
  WriteLn(Integer(A), A = B, A <> B, B < A, B = 11, A[2], TMoney.Create(7).Cents, ' ', TMoney.Made);
  A.Create(1, 1);
  with A do
  begin
    Double;
    WriteLn(Cents, ' ', Scale);
  end;
end.
