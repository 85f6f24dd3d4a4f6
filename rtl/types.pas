{ Array types, points and rectangles that many units share. }
unit Types;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

const
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';
  E_FAIL = HResult($80004005);
  E_INVALIDARG = HResult($80070057);

type
  DWord = LongWord;
  LargeInt = Int64;
  LargeUInt = QWord;
  PLargeInt = ^LargeInt;
  TOleChar = WideChar;
  POleStr = PWideChar;
  TEndian = ObjPas.TEndian;
  TDirection = (FromBeginning, FromEnd);
  TValueRelationship = -1..1;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TListCallback = procedure(Data, Arg: Pointer) of object;
  TListStaticCallback = procedure(Data, Arg: Pointer);

  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TCardinalDynArray = array of Cardinal;
  TCompDynArray = array of Comp;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TInt64DynArray = array of Int64;
  TIntegerDynArray = array of Integer;
  TLongWordDynArray = array of LongWord;
  TPointerDynArray = array of Pointer;
  TQWordDynArray = array of QWord;
  TShortIntDynArray = array of ShortInt;
  TSingleDynArray = array of Single;
  TSmallIntDynArray = array of SmallInt;
  TWideStringDynArray = array of WideString;
  TWordDynArray = array of Word;
  TStringDynArray = array of AnsiString;
  TObjectDynArray = array of TObject;
  TCurrencyArray = array of Currency;

  PSmallPoint = ^TSmallPoint;
  TSmallPoint = record
    X, Y: SmallInt;
  end;

  PSize = ^TSize;
  TSize = record
    CX, CY: LongInt;
    constructor Create(AWidth, AHeight: LongInt);
    class operator =(const A, B: TSize): Boolean;
    property Width: LongInt read CX write CX;
    property Height: LongInt read CY write CY;
  end;

  PPoint = ^TPoint;
  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt);
    class function Zero: TPoint; static;
    class operator =(const A, B: TPoint): Boolean;
    class operator +(const A, B: TPoint): TPoint;
    class operator -(const A, B: TPoint): TPoint;
    function Add(const P: TPoint): TPoint;
    function Subtract(const P: TPoint): TPoint;
    function Distance(const P: TPoint): Double;
    function IsZero: Boolean;
    procedure SetLocation(AX, AY: LongInt);
    procedure Offset(DX, DY: LongInt);
    procedure Offset(const P: TPoint);
  end;

  PRect = ^TRect;
  TRect = record
  private
    function GetWidth: LongInt;
    function GetHeight: LongInt;
    procedure SetWidth(Value: LongInt);
    procedure SetHeight(Value: LongInt);
  public
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt);
    constructor Create(Origin: TPoint; AWidth, AHeight: LongInt);
    constructor Create(P, Q: TPoint);
    class function Empty: TRect; static;
    class operator =(const A, B: TRect): Boolean;
    class operator +(const A, B: TRect): TRect;
    class operator *(const A, B: TRect): TRect;
    function IsEmpty: Boolean;
    function Contains(const P: TPoint): Boolean;
    function Contains(const R: TRect): Boolean;
    function IntersectsWith(const R: TRect): Boolean;
    function CenterPoint: TPoint;
    procedure Intersect(const R: TRect);
    procedure Union(const R: TRect);
    procedure Offset(DX, DY: LongInt);
    procedure Inflate(DX, DY: LongInt);
    procedure SetLocation(X, Y: LongInt);
    procedure NormalizeRect;
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    case Integer of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
  end;

function Point(X, Y: Integer): TPoint;
function Size(Width, Height: Integer): TSize;
function Size(const R: TRect): TSize;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(Left, Top, Width, Height: Integer): TRect;
function EqualRect(const A, B: TRect): Boolean;
function IsRectEmpty(const R: TRect): Boolean;
function PtInRect(const R: TRect; const P: TPoint): Boolean;
function CenterPoint(const R: TRect): TPoint;
function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
function UnionRect(var R: TRect; const A, B: TRect): Boolean;
function OffsetRect(var R: TRect; DX, DY: Integer): Boolean;
function InflateRect(var R: TRect; DX, DY: Integer): Boolean;

implementation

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

constructor TPoint.Create(AX, AY: LongInt);
begin
  SetLocation(AX, AY);
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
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

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

constructor TRect.Create(Origin: TPoint; AWidth, AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

constructor TRect.Create(P, Q: TPoint);
begin
  Self := Rect(P.X, P.Y, Q.X, Q.Y);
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

end.
