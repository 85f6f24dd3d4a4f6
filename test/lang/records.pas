{ Records: layout, variant parts, packing, copying, with, and passing in every size. }
{$mode objfpc}{$H+}
type
  TPadded = record A: Byte; B: LongInt; C: Word end;
  TPacked = packed record A: Byte; B: LongInt; C: Word end;
  {$packrecords 2}
  TTwo = record A: Byte; B: LongInt; C: Byte end;
  {$packrecords c}
  TLikeC = record A: Char; B: SmallInt; C: array[0..2] of Char; D: Single end;
  {$packrecords default}
  TEmpty = record end;
  TShape = record
    Id: Byte;
    case Kind: (Dot, Box, Raw) of
      Dot: ();
      Box: (Width, Height: Word; case Boolean of True: (Depth: LongInt); False: (Tag: Char));
      Raw: (Bytes: array[0..7] of Byte);
  end;
  TThree = packed record A, B, C: Byte end;
  TFloats = record X, Y, Z: Single end;
  TMixed = record D: Double; N: LongInt end;
  TPerson = record
    Name: string;
    Home: record Street: string; Number: Integer end;
    { Directives are no reserved words. }
    read, write, index, default, name2, absolute, message, forward, &type: Byte;
  end;

function Turn(T: TThree): TThree;
begin
  Result.A := T.B;
  Result.B := T.C;
  Result.C := T.A;
  T.A := 0;
end;

function Blend(A, B, C: Integer; F: TFloats; M: TMixed; P: TPacked; Last: TMixed): TMixed;
begin
  Result.D := F.X + F.Y * F.Z + M.D + Last.D;
  Result.N := A + B + C + M.N + P.B + Last.N;
end;

function Moved(P: TPerson): TPerson;
begin
  P.Home.Street := P.Home.Street + ' East';
  Inc(P.Home.Number);
  Result := P;
end;

const
  Three: TThree = (A: 1; B: 2; C: 3);
  Floats: TFloats = (X: 0.5; Y: 2; Z: 4);
  Mixed: TMixed = (D: 0.25; N: 100);
  Tight: TPacked = (A: 1; B: 70000);
var
  Shape: TShape;
  People: array[0..1] of TPerson;
  T: TThree;
  I, Number: Integer;
begin
  WriteLn(SizeOf(TPadded), ' ', SizeOf(TPacked), ' ', SizeOf(TTwo), ' ', SizeOf(TLikeC), ' ', SizeOf(TEmpty), ' ', SizeOf(TShape));
  Shape.Width := $0201;
  Shape.Height := $0403;
  Shape.Tag := 'A';
  WriteLn(Shape.Bytes[2], ' ', Shape.Bytes[4], ' ', Shape.Depth, ' ', PByte(@Shape.Depth) - PByte(@Shape));
  T := Three;
  T := Turn(Turn(T));
  WriteLn(T.A, T.B, T.C, Three.A);
  with Blend(1, 2, 3, Floats, Mixed, Tight, Mixed) do
    WriteLn(D:0:2, ' ', N, ' ', Tight.C);
  I := 0;
  Number := -1;
  with People[I], Home do
  begin
    I := 1;
    Name := 'Ann';
    Street := Name + ' Road';
    Number := 7;
    read := 1;
    &type := 2;
  end;
  People[1] := Moved(People[0]);
  People[1] := Moved(People[1]);
  People[0] := People[0];
  WriteLn(People[0].Home.Street, '/', People[1].Home.Street, People[1].Home.Number, Number, People[1].read + People[1].&type);
  with Moved(People[0]).Home do
    WriteLn(Street);
end.
