program SmallValues;
{$mode objfpc}{$H+}

uses
  SysUtils, Types, Nullable, UComplex;

procedure Show(const R: TRect);
begin
  Write(R.Left, ',', R.Top, ',', R.Right, ',', R.Bottom, ' ');
end;

procedure Geometry;
var
  R: TRect;
  P: TPointF;
  Frame: TRectF;
  Bytes: array[0..5] of Byte;
begin
  R := TRect.Create(Point(9, 8), Point(1, 2), True);
  Show(R);
  R.Location := Point(0, 0);
  R.Size := R.Size + TSize.Create(2, 4);
  Show(R);
  Show(R.SplitRect(srRight, 3));
  Show(R.SplitRect(srTop, 0.25));
  Show(TRect.Union([Point(1, 5), Point(-2, 7), Point(3, 0)]));
  Show(TRect.Intersect(R, Rect(5, 5, 20, 20)));
  WriteLn(TPoint.PointInCircle(Point(3, 3), TPoint.Zero, 5));
  P := TPointF.Create(1.5, -2.5) * 2 + TPointF.Create(Point(0, 1));
  WriteLn(P.Length:0:2, ' ', P * P:0:1, ' ', P.Scale(0.5).Ceiling.X, P.Scale(0.3).Floor.Y, P = TPointF.Create(3, -4));
  Frame.TopLeft := P;
  Frame.Width := 2;
  Frame.Height := 3;
  Frame.Offset(1, 1);
  WriteLn(Frame.Right:0:1, ' ', Frame.Bottom:0:1);
  TBitConverter.specialize From<LongInt>($01020304, Bytes, 1);
  WriteLn(Bytes[1], ' ', TBitConverter.specialize InTo<Word>(Bytes, 2));
end;

procedure Missing;
var
  Age: specialize TNullable<Integer>;
  Plain: Integer;
begin
  Write(Age.HasValue, Age.ValueOrDefault);
  Age := 7;
  Plain := Age;
  WriteLn(Age.IsNull, Plain, specialize IfThen<string>(Age.HasValue, ' yes', ' no'));
  Age.Clear;
  try
    WriteLn(Age.Value);
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
end;

procedure Complexes;
var
  Z: Complex;
begin
  Z := cinit(3, -4);
  WriteLn(cstr(Z * Z + 1, 0, 2), ' ', cstr(2 / Z, 0, 2), ' ', cstr(csqrt(-Z), 0, 2), ' ', cmod(Z):0:1, ' ', cstr(Z * cong(Z), 0, 1));
  WriteLn(cstr(Z ** 0.5, 0, 4), ' ', cstr(cexp(i + 1), 0, 4), ' ', cstr(ctg(Z), 0, 4), ' ', cstr(csh(Z), 0, 4));
  WriteLn(cstr(carc_cos(Z), 0, 4), ' ', cstr(carc_sin(Z), 0, 4), ' ', cstr(carc_tg(Z), 0, 4), ' ', cstr(carg_ch(Z), 0, 4));
end;

begin
  Geometry;
  Missing;
  Complexes;
end.
