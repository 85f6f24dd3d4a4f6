{ Points, sizes and rectangles of integers. }

function Point(X, Y: Integer): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(Width, Height: Integer): TSize;
begin
  Result.CX := Width;
  Result.CY := Height;
end;

function Size(const R: TRect): TSize;
begin
  Result := Size(R.Width, R.Height);
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result.TopLeft := Point(Left, Top);
  Result.BottomRight := Point(Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: Integer): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function EqualRect(const A, B: TRect): Boolean;
begin
  Result := (A.TopLeft = B.TopLeft) and (A.BottomRight = B.BottomRight);
end;

function IsRectEmpty(const R: TRect): Boolean;
begin
  Result := (R.Right <= R.Left) or (R.Bottom <= R.Top);
end;

function PtInRect(const R: TRect; const P: TPoint): Boolean;
begin
  Result := (P.X >= R.Left) and (P.X < R.Right) and (P.Y >= R.Top) and (P.Y < R.Bottom);
end;

function CenterPoint(const R: TRect): TPoint;
begin
  Result := Point(R.Left + R.Width div 2, R.Top + R.Height div 2);
end;

function Pick(A, B: LongInt; Larger: Boolean): LongInt;
begin
  if (A > B) = Larger then
    Result := A
  else
    Result := B;
end;

{ An empty result is all zeros. }
function Combine(out R: TRect; A, B: TRect; Inner: Boolean): Boolean;
begin
  R := Rect(Pick(A.Left, B.Left, Inner), Pick(A.Top, B.Top, Inner), Pick(A.Right, B.Right, not Inner), Pick(A.Bottom,
    B.Bottom, not Inner));
  Result := not IsRectEmpty(R);
  if not Result then
    R := TRect.Empty;
end;

function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
begin
  Result := Combine(R, A, B, True);
end;

function UnionRect(var R: TRect; const A, B: TRect): Boolean;
begin
  Result := Combine(R, A, B, False);
end;

function OffsetRect(var R: TRect; DX, DY: Integer): Boolean;
begin
  R := Rect(R.Left + DX, R.Top + DY, R.Right + DX, R.Bottom + DY);
  Result := True;
end;

function InflateRect(var R: TRect; DX, DY: Integer): Boolean;
begin
  R := Rect(R.Left - DX, R.Top - DY, R.Right + DX, R.Bottom + DY);
  Result := True;
end;

constructor TSize.Create(AWidth, AHeight: LongInt);
begin
  Self := Size(AWidth, AHeight);
end;

class operator TSize.=(const A, B: TSize): Boolean;
begin
  Result := (A.CX = B.CX) and (A.CY = B.CY);
end;

constructor TSize.Create(const Other: TSize);
begin
  Self := Other;
end;

class operator TSize.+(const A, B: TSize): TSize;
begin
  Result := Size(A.CX + B.CX, A.CY + B.CY);
end;

class operator TSize.-(const A, B: TSize): TSize;
begin
  Result := Size(A.CX - B.CX, A.CY - B.CY);
end;

function TSize.Add(const Other: TSize): TSize;
begin
  Result := Self + Other;
end;

function TSize.Subtract(const Other: TSize): TSize;
begin
  Result := Self - Other;
end;

function TSize.Distance(const Other: TSize): Double;
begin
  Result := TPoint(Self).Distance(TPoint(Other));
end;

function TSize.IsZero: Boolean;
begin
  Result := TPoint(Self).IsZero;
end;

constructor TPoint.Create(const P: TPoint);
begin
  Self := P;
end;

constructor TPoint.Create(AX, AY: LongInt);
begin
  SetLocation(AX, AY);
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

class function TPoint.PointInCircle(const P, Center: TPoint; Radius: Integer): Boolean;
begin
  Result := P.Distance(Center) <= Radius;
end;

class operator TPoint.:=(const P: TSmallPoint): TPoint;
begin
  Result := Point(P.X, P.Y);
end;

class operator TPoint.Explicit(const P: TPoint): TSmallPoint;
begin
  Result.X := P.X;
  Result.Y := P.Y;
end;

class operator TPoint.=(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.+(const A, B: TPoint): TPoint;
begin
  Result := Point(A.X + B.X, A.Y + B.Y);
end;

class operator TPoint.-(const A, B: TPoint): TPoint;
begin
  Result := Point(A.X - B.X, A.Y - B.Y);
end;

function TPoint.Add(const P: TPoint): TPoint;
begin
  Result := Self + P;
end;

function TPoint.Subtract(const P: TPoint): TPoint;
begin
  Result := Self - P;
end;

function TPoint.Distance(const P: TPoint): Double;
begin
  Result := Sqrt(Sqr(Int(X) - P.X) + Sqr(Int(Y) - P.Y));
end;

function TPoint.IsZero: Boolean;
begin
  Result := Self = Zero;
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

procedure TPoint.SetLocation(const P: TPoint);
begin
  Self := P;
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  SetLocation(X + DX, Y + DY);
end;

procedure TPoint.Offset(const P: TPoint);
begin
  Self := Self + P;
end;

function TRect.GetWidth: LongInt;
begin
  Result := Right - Left;
end;

function TRect.GetHeight: LongInt;
begin
  Result := Bottom - Top;
end;

procedure TRect.SetWidth(Value: LongInt);
begin
  Right := Left + Value;
end;

procedure TRect.SetHeight(Value: LongInt);
begin
  Bottom := Top + Value;
end;

function TRect.GetSize: TSize;
begin
  Result := Types.Size(Self);
end;

procedure TRect.SetSize(const Value: TSize);
begin
  Width := Value.CX;
  Height := Value.CY;
end;

function TRect.GetLocation: TPoint;
begin
  Result := TopLeft;
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

constructor TRect.Create(Origin: TPoint; AWidth, AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

constructor TRect.Create(Origin: TPoint);
begin
  Create(Origin, 0, 0);
end;

constructor TRect.Create(P, Q: TPoint; Normalize: Boolean);
begin
  Create(Rect(P.X, P.Y, Q.X, Q.Y), Normalize);
end;

constructor TRect.Create(R: TRect; Normalize: Boolean);
begin
  Self := R;
  if Normalize then
    NormalizeRect;
end;

class function TRect.Intersect(const A, B: TRect): TRect;
begin
  Result := A * B;
end;

class function TRect.Union(const A, B: TRect): TRect;
begin
  Result := A + B;
end;

class function TRect.Union(const Points: array of TPoint): TRect;
var
  P: TPoint;
begin
  if Length(Points) = 0 then
    Exit(Empty);
  Result := TRect.Create(Points[0]);
  for P in Points do
    with Result do
      Result := Rect(Pick(Left, P.X, False), Pick(Top, P.Y, False), Pick(Right, P.X, True), Pick(Bottom, P.Y, True));
end;

class function TRect.Empty: TRect;
begin
  Result := Rect(0, 0, 0, 0);
end;

class operator TRect.=(const A, B: TRect): Boolean;
begin
  Result := EqualRect(A, B);
end;

class operator TRect.+(const A, B: TRect): TRect;
begin
  Combine(Result, A, B, False);
end;

class operator TRect.*(const A, B: TRect): TRect;
begin
  Combine(Result, A, B, True);
end;

function TRect.IsEmpty: Boolean;
begin
  Result := IsRectEmpty(Self);
end;

function TRect.Contains(const P: TPoint): Boolean;
begin
  Result := PtInRect(Self, P);
end;

function TRect.Contains(const R: TRect): Boolean;
begin
  Result := (Left <= R.Left) and (Top <= R.Top) and (Right >= R.Right) and (Bottom >= R.Bottom);
end;

function TRect.IntersectsWith(const R: TRect): Boolean;
begin
  Result := not IsRectEmpty(Self * R);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Types.CenterPoint(Self);
end;

procedure TRect.Intersect(const R: TRect);
begin
  Self := Self * R;
end;

procedure TRect.Union(const R: TRect);
begin
  Self := Self + R;
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  OffsetRect(Self, DX, DY);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  InflateRect(Self, DX, DY);
end;

procedure TRect.SetLocation(X, Y: LongInt);
begin
  Offset(X - Left, Y - Top);
end;

procedure TRect.NormalizeRect;
begin
  Self := Rect(Pick(Left, Right, False), Pick(Top, Bottom, False), Pick(Left, Right, True), Pick(Top, Bottom, True));
end;

procedure TRect.SetLocation(const P: TPoint);
begin
  SetLocation(P.X, P.Y);
end;

procedure TRect.Offset(const P: TPoint);
begin
  Offset(P.X, P.Y);
end;

procedure TRect.Inflate(DL, DT, DR, DB: LongInt);
begin
  Self := Rect(Left - DL, Top - DT, Right + DR, Bottom + DB);
end;

function TRect.SplitRect(Side: TSplitRectType; Amount: LongInt): TRect;
begin
  case Side of
    srLeft: Result := Rect(Left, Top, Left + Amount, Bottom);
    srRight: Result := Rect(Right - Amount, Top, Right, Bottom);
    srTop: Result := Rect(Left, Top, Right, Top + Amount);
  else
    Result := Rect(Left, Bottom - Amount, Right, Bottom);
  end;
end;

function TRect.SplitRect(Side: TSplitRectType; Part: Double): TRect;
var
  Across: array[Boolean] of LongInt;
begin
  Across[False] := Width;
  Across[True] := Height;
  Result := SplitRect(Side, LongInt(Trunc(Part * Across[Side in [srTop, srBottom]])));
end;
