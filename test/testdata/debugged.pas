{$mode objfpc}{$H+}
uses SysUtils;
type
  TColour = (Red, Green, Blue);
  TPoint = record X, Y: Integer end;
  TShape = class
    Name: string;
  end;
  TCircle = class(TShape)
    Centre: TPoint;
    function Area(Scale: Double; const Parts: array of Integer): Double;
  end;
var
  Total: Int64 = 1234567890123;

function Twice(N: Integer): Integer;
begin
  Result := 2 * N;
end;

function TCircle.Area(Scale: Double; const Parts: array of Integer): Double;
begin
  Result := Scale * Twice(Parts[1]);
  Inc(Total);
end;

procedure Work(Count: Integer; var Corner: TPoint; Small: TPoint);
var
  Text: string;
  Short: string[9];
  Numbers, None: array of Integer;
  Colours: set of TColour;
  Digits: set of 0..99;
  Circle: TCircle;
  Price: Currency;
  V: Variant;

  procedure Inner;
  begin
    Inc(Count);
  end;

begin
  Text := 'long' + IntToStr(Count); Short := 'short'; Numbers := [10, 20, 30]; None := nil; Price := 1.25;
  Colours := [Red, Blue]; Digits := [3, 40..42]; V := Text;
  Circle := TCircle.Create; Circle.Name := 'disc'; Circle.Centre := Corner;
  Inner;
  if Circle.Area(1.5, Numbers) > 0 then
    Circle.Free;
  if ParamStr(1) = 'raise' then
    raise Exception.Create('on purpose');
  if ParamStr(1) = 'fault' then
    PInteger(None)^ := 1;
  if ParamStr(1) = 'leak' then
    TShape.Create;
end;

const
  Origin: TPoint = (X: 3; Y: 4);
begin
  Work(7, Origin, Origin);
end.
