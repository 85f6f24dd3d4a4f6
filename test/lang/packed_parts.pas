{ The parts of a packed record can be used in every way, on targets that need alignment too. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch typehelpers}
uses SysUtils, Variants;
type
  TPoint = record
    X, Y: Double;
    procedure Scale(By: Double);
  end;
  TNamed = record Name: string; Weight: Double end;
  TBig = record Values: array[0..7] of Double end;
  TPacket = packed record
    Tag: Byte;
    Where: TPoint;
    Big: TBig;
    Samples: array[0..2] of Double;
    Points: array[0..1] of TPoint;
    Named: TNamed;
    Text: string;
    List: array of Int64;
    Any: Variant;
    Ratio: Single;
    Count: Int64;
  end;
  TRealHelper = type helper for Single
    procedure Halve;
  end;

procedure TPoint.Scale(By: Double); begin X := X * By; Y := Y * By end;
procedure TRealHelper.Halve; begin Self := Self / 2 end;
function ByValue(P: TPoint): Double; {$ifdef PXX}noinline;{$endif} begin Result := P.X + P.Y end;
function ByConst(const B: TBig): Double; {$ifdef PXX}noinline;{$endif} begin Result := B.Values[7] + 1 end;
function ByRef(constref P: TPoint): Double; {$ifdef PXX}noinline;{$endif} begin Result := P.X - P.Y end;
function WhereOf(var P: TPacket): TPoint; {$ifdef PXX}noinline;{$endif} begin Result := P.Where end;
procedure Origin(out P: TPoint); {$ifdef PXX}noinline;{$endif} begin P.X := 0.5; P.Y := 0.25 end;
procedure Bump(var N: Int64; var R: Single); {$ifdef PXX}noinline;{$endif} begin Inc(N); R := R + 1 end;
procedure Spoil(var P: TPoint); {$ifdef PXX}noinline;{$endif} begin P.X := P.X + 100; Abort end;
procedure Name(var N: TNamed); {$ifdef PXX}noinline;{$endif} begin N.Name := N.Name + 'n'; N.Weight := N.Weight + 1 end;

function Sum(var A: array of Double): Double; {$ifdef PXX}noinline;{$endif}
var X: Double;
begin
  Result := 0;
  for X in A do Result := Result + X;
  A[0] := Result;
end;

var Packets: array of TPacket; Index: Integer = 1;

function Next: Integer; begin Result := Index end;

procedure Use(var P: TPacket);
var Point: TPoint; Sample: Double; Other: TPacket;
begin
  Origin(P.Where);
  P.Where.Scale(8);
  P.Big.Values[7] := 6;
  WriteLn(ByValue(P.Where):0:1, ' ', ByConst(P.Big):0:1, ' ', ByRef(P.Where):0:1, ' ', WhereOf(P).X:0:1);
  try Spoil(P.Where) except WriteLn(P.Where.X:0:1) end;
  P.Samples[0] := 1; P.Samples[1] := 2; P.Samples[2] := 3;
  WriteLn(Sum(P.Samples):0:1, ' ', P.Samples[0]:0:1);
  with P.Points[Next] do begin X := 3; Y := X * 2; Scale(2) end;
  for Point in P.Points do Write(Point.Y:0:1, ' ');
  for Sample in P.Samples do Write(Sample:0:1, ' ');
  P.Samples[Next] += 0.5;
  Bump(P.Count, P.Ratio);
  P.Ratio.Halve;
  WriteLn(P.Samples[1]:0:1, ' ', P.Count, ' ', P.Ratio:0:1);
  Name(P.Named);
  P.Text := P.Text + P.Named.Name + 'ab';
  P.Text[1] := 'T';
  SetLength(P.List, 2);
  P.Any := 1.5;
  P.Any := P.Any * 2;
  Other := P;
  WriteLn(Other.Text, ' ', Other.Named.Weight:0:1, ' ', Length(Other.List), ' ', Other.Any, ' ', Format('%.1f', [P.Where.Y]));
  WriteLn(Format('%.1f %d %s', [P.Samples[Next], P.Count, P.Any]));
end;

begin
  SetLength(Packets, 2);
  Use(Packets[0]);
  Use(Packets[Next]);
end.
