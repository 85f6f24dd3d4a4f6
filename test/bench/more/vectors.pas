{ Single-precision vectors and matrices, and loops over long arrays. }
program Vectors;
{$mode objfpc}{$H+}{$Q-}{$R-}{$modeswitch advancedrecords}
{$I work.inc}

type
  TVector = record
    X, Y, Z: Single;
    class operator +(const A, B: TVector): TVector;
    class operator *(const A: TVector; Factor: Single): TVector;
    function Dot(const B: TVector): Single;
    function Cross(const B: TVector): TVector;
    function Normalized: TVector;
  end;
  TMatrix = array[0..2, 0..2] of Single;

function Vector(X, Y, Z: Single): TVector;
begin
  Result.X := X; Result.Y := Y; Result.Z := Z;
end;

class operator TVector.+(const A, B: TVector): TVector;
begin
  Result := Vector(A.X + B.X, A.Y + B.Y, A.Z + B.Z);
end;

class operator TVector.*(const A: TVector; Factor: Single): TVector;
begin
  Result := Vector(A.X * Factor, A.Y * Factor, A.Z * Factor);
end;

function TVector.Dot(const B: TVector): Single;
begin
  Result := X * B.X + Y * B.Y + Z * B.Z;
end;

function TVector.Cross(const B: TVector): TVector;
begin
  Result := Vector(Y * B.Z - Z * B.Y, Z * B.X - X * B.Z, X * B.Y - Y * B.X);
end;

function TVector.Normalized: TVector;
var
  Size: Single;
begin
  Size := Sqrt(Dot(Self));
  Result := Vector(X / Size, Y / Size, Z / Size);
end;

function Transformed(const M: TMatrix; const V: TVector): TVector;
var
  Row: Integer;
  Parts: array[0..2] of Single;
begin
  for Row := 0 to 2 do
    Parts[Row] := M[Row, 0] * V.X + M[Row, 1] * V.Y + M[Row, 2] * V.Z;
  Result := Vector(Parts[0], Parts[1], Parts[2]);
end;

procedure Blend(var Into: array of Single; const From: array of Single; Weight: Single);
var
  I: Integer;
begin
  for I := 0 to High(Into) do
    Into[I] := (Into[I] + From[I]) * Weight;
end;

const
  Turn: TMatrix = ((0.75, -0.5, 0.25), (0.5, 0.75, -0.125), (-0.25, 0.125, 0.875));
var
  Points: array[0..999] of TVector;
  Light, Glow: array[0..999] of Single;
  Axis: TVector;
  I, Step: Integer;
begin
  for I := 0 to High(Points) do
    Points[I] := Vector(I mod 13 + 1, I mod 7 - 3, Next mod 100);
  Axis := Vector(1, 2, 3).Normalized;
  for Step := 1 to Scale * 150 do
  begin
    for I := 0 to High(Points) do
    begin
      Points[I] := (Transformed(Turn, Points[I]) + Points[I].Cross(Axis) * 0.25).Normalized;
      Light[I] := Points[I].Dot(Axis);
    end;
    Blend(Glow, Light, 0.5);
    Add(PCardinal(@Glow[Step mod 1000])^);
  end;
  WriteLn('vectors ', Sum);
end.
