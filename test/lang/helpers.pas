{ Class, record and type helpers. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch typehelpers}
type
  TBase = class
    N: Integer;
    function Name: string;
  end;
  TChild = class(TBase) end;
  TBaseHelper = class helper for TBase
    function Name: string;
    function GetTwice: Integer;
    class function Title: string;
    constructor Make(Value: Integer);
    property Twice: Integer read GetTwice;
  end;
  TMoreHelper = class helper(TBaseHelper) for TChild
    function Name: string;
  end;
  TPoint = record X, Y: Integer end;
  TPointHelper = record helper for TPoint
    procedure Shift(By: Integer);
    function Sum: Integer;
  end;
  TOldHelper = type helper for LongInt
    function Text: string;
  end;
  TIntHelper = type helper for LongInt
    const Answer = 42;
    function Text: string;
    procedure Clear;
    class function Size: Integer; static;
  end;
  TTextHelper = type helper for AnsiString
    function Twice: string;
    procedure Add(C: Char);
  end;
  TColour = (Red, Green);
  TColourHelper = type helper for TColour
    function Other: TColour;
  end;
  TInts = array of LongInt;
  TIntsHelper = type helper for TInts
    procedure Push(N: LongInt);
  end;

function TBase.Name: string; begin Result := 'base' end;
function TBaseHelper.Name: string; begin Result := 'helped ' + inherited Name end;
function TBaseHelper.GetTwice: Integer; begin Result := N * 2 end;
class function TBaseHelper.Title: string; begin Result := ClassName end;
constructor TBaseHelper.Make(Value: Integer); begin Create; N := Value end;
function TMoreHelper.Name: string; begin Result := 'more ' + Title end;
procedure TPointHelper.Shift(By: Integer); begin Inc(X, By); Inc(Self.Y, By) end;
function TPointHelper.Sum: Integer; begin Result := X + Y end;
function TOldHelper.Text: string; begin Result := 'old' end;
function TIntHelper.Text: string; begin Str(Self, Result) end;
procedure TIntHelper.Clear; begin Self := 0 end;
class function TIntHelper.Size: Integer; begin Result := SizeOf(LongInt) end;
function TTextHelper.Twice: string; begin Result := Self + Self end;
procedure TTextHelper.Add(C: Char); begin Self := Self + C end;
function TColourHelper.Other: TColour; begin Result := TColour(1 - Ord(Self)) end;
procedure TIntsHelper.Push(N: LongInt); begin Insert(N, Self, Length(Self)) end;

var
  Child: TChild;
  P: TPoint;
  N: LongInt = 12;
  S: string;
  Ints: TInts;
begin
  Child := TChild.Make(4);
  WriteLn(Child.Name, ', ', TBase(Child).Name, ', ', Child.Twice, TChild.Title);
  Child.Free;
  P.Shift(2);
  with P do
    WriteLn(Sum, P.Sum.Text.Twice);
  S := N.Text;
  S.Add('!');
  N.Clear;
  Ints.Push(5);
  Ints.Push(100000);
  WriteLn(S.Twice, N, LongInt.Size, LongInt.Answer, 'lit'.Twice, 100000.Text, Red.Other, Ints[1].Text);
end.
