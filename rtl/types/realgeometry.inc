{ Points and rectangles of reals. }

class function TPointF.Create(const AX, AY: Single): TPointF;
begin
  Result.X := AX;
  Result.Y := AY;
end;

class function TPointF.Create(const P: TPoint): TPointF;
begin
  Result := Create(P.X, P.Y);
end;

{ Equal but for rounding. }
function AreClose(A, B: Single): Boolean;
begin
  Result := (Abs(A - B) <= 1e-4) or (Abs(A - B) <= 1e-4 * Abs(A)) and (Abs(A - B) <= 1e-4 * Abs(B));
end;

class operator TPointF.=(const A, B: TPointF): Boolean;
begin
  Result := AreClose(A.X, B.X) and AreClose(A.Y, B.Y);
end;

class operator TPointF.+(const A, B: TPointF): TPointF;
begin
  Result := Create(A.X + B.X, A.Y + B.Y);
end;

class operator TPointF.-(const A, B: TPointF): TPointF;
begin
  Result := Create(A.X - B.X, A.Y - B.Y);
end;

class operator TPointF.-(const P: TPointF): TPointF;
begin
  Result := Create(-P.X, -P.Y);
end;

class operator TPointF.*(const A, B: TPointF): Single;
begin
  Result := A.X * B.X + A.Y * B.Y;
end;

class operator TPointF.*(const P: TPointF; Factor: Single): TPointF;
begin
  Result := Create(P.X * Factor, P.Y * Factor);
end;

class operator TPointF.*(Factor: Single; const P: TPointF): TPointF;
begin
  Result := P * Factor;
end;

function TPointF.Add(const P: TPoint): TPointF;
begin
  Result := Self + Create(P);
end;

function TPointF.Add(const P: TPointF): TPointF;
begin
  Result := Self + P;
end;

function TPointF.Subtract(const P: TPoint): TPointF;
begin
  Result := Self - Create(P);
end;

function TPointF.Subtract(const P: TPointF): TPointF;
begin
  Result := Self - P;
end;

function TPointF.Scale(Factor: Single): TPointF;
begin
  Result := Self * Factor;
end;

function TPointF.DotProduct(const P: TPointF): Single;
begin
  Result := Self * P;
end;

function TPointF.Distance(const P: TPointF): Single;
begin
  Result := (Self - P).Length;
end;

function TPointF.Length: Single;
begin
  Result := Sqrt(Self * Self);
end;

function TPointF.IsZero: Boolean;
begin
  Result := Self = Create(0, 0);
end;

procedure TPointF.SetLocation(const P: TPointF);
begin
  Self := P;
end;

procedure TPointF.SetLocation(const P: TPoint);
begin
  Self := Create(P);
end;

procedure TPointF.SetLocation(AX, AY: LongInt);
begin
  Self := Create(AX, AY);
end;

procedure TPointF.Offset(const P: TPointF);
begin
  Self := Add(P);
end;

procedure TPointF.Offset(const P: TPoint);
begin
  Self := Add(P);
end;

procedure TPointF.Offset(DX, DY: LongInt);
begin
  Offset(Point(DX, DY));
end;

function TPointF.Ceiling: TPoint;
begin
  Result := Truncate + Point(Ord(Frac(X) > 0), Ord(Frac(Y) > 0));
end;

function TPointF.Floor: TPoint;
begin
  Result := Truncate - Point(Ord(Frac(X) < 0), Ord(Frac(Y) < 0));
end;

function TPointF.Truncate: TPoint;
begin
  Result := Point(Trunc(X), Trunc(Y));
end;

function TPointF.Round: TPoint;
begin
  Result := Point(System.Round(X), System.Round(Y));
end;

function TRectF.GetWidth: Single;
begin
  Result := Right - Left;
end;

function TRectF.GetHeight: Single;
begin
  Result := Bottom - Top;
end;

procedure TRectF.SetWidth(Value: Single);
begin
  Right := Left + Value;
end;

procedure TRectF.SetHeight(Value: Single);
begin
  Bottom := Top + Value;
end;

function TRectF.Union(const R: TRectF): TRectF;
begin
  Result := Self;
  if R.Left < Left then
    Result.Left := R.Left;
  if R.Top < Top then
    Result.Top := R.Top;
  if R.Right > Right then
    Result.Right := R.Right;
  if R.Bottom > Bottom then
    Result.Bottom := R.Bottom;
end;

procedure TRectF.Offset(const DX, DY: Single);
begin
  TopLeft.Offset(TPointF.Create(DX, DY));
  BottomRight.Offset(TPointF.Create(DX, DY));
end;
