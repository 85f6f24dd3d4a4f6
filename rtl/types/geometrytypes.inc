{ Points, sizes and rectangles. }

type
  PSmallPoint = ^TSmallPoint;
  TSmallPoint = record
    X, Y: SmallInt;
  end;

  PSize = ^TSize;
  TSize = record
    CX, CY: LongInt;
    constructor Create(AWidth, AHeight: LongInt);
    constructor Create(const Other: TSize);
    class operator =(const A, B: TSize): Boolean;
    class operator +(const A, B: TSize): TSize;
    class operator -(const A, B: TSize): TSize;
    function Add(const Other: TSize): TSize;
    function Subtract(const Other: TSize): TSize;
    function Distance(const Other: TSize): Double;
    function IsZero: Boolean;
    property Width: LongInt read CX write CX;
    property Height: LongInt read CY write CY;
  end;

  PPoint = ^TPoint;
  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt);
    constructor Create(const P: TPoint);
    class function Zero: TPoint; static;
    class function PointInCircle(const P, Center: TPoint; Radius: Integer): Boolean; static;
    class operator :=(const P: TSmallPoint): TPoint;
    class operator Explicit(const P: TPoint): TSmallPoint;
    class operator =(const A, B: TPoint): Boolean;
    class operator +(const A, B: TPoint): TPoint;
    class operator -(const A, B: TPoint): TPoint;
    function Add(const P: TPoint): TPoint;
    function Subtract(const P: TPoint): TPoint;
    function Distance(const P: TPoint): Double;
    function IsZero: Boolean;
    procedure SetLocation(AX, AY: LongInt);
    procedure SetLocation(const P: TPoint);
    procedure Offset(DX, DY: LongInt);
    procedure Offset(const P: TPoint);
  end;

  TSplitRectType = (srLeft, srRight, srTop, srBottom);
  TArray4IntegerType = array[0..3] of LongInt;

  PRect = ^TRect;
  TRect = record
  private
    function GetWidth: LongInt;
    function GetHeight: LongInt;
    procedure SetWidth(Value: LongInt);
    procedure SetHeight(Value: LongInt);
    function GetSize: TSize;
    procedure SetSize(const Value: TSize);
    function GetLocation: TPoint;
  public
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt);
    constructor Create(Origin: TPoint; AWidth, AHeight: LongInt);
    constructor Create(Origin: TPoint);
    constructor Create(P, Q: TPoint; Normalize: Boolean = False);
    constructor Create(R: TRect; Normalize: Boolean = False);
    class function Intersect(const A, B: TRect): TRect; static;
    class function Union(const A, B: TRect): TRect; static;
    class function Union(const Points: array of TPoint): TRect; static;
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
    procedure SetLocation(const P: TPoint);
    procedure Offset(const P: TPoint);
    procedure Inflate(DL, DT, DR, DB: LongInt);
    function SplitRect(Side: TSplitRectType; Amount: LongInt): TRect;
    function SplitRect(Side: TSplitRectType; Part: Double): TRect;
    procedure NormalizeRect;
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    property Size: TSize read GetSize write SetSize;
    property Location: TPoint read GetLocation write SetLocation;
    case Integer of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
      2: (Vector: TArray4IntegerType);
  end;

  TPointF = record
    X, Y: Single;
    class function Create(const AX, AY: Single): TPointF; static;
    class function Create(const P: TPoint): TPointF; static;
    class operator =(const A, B: TPointF): Boolean;
    class operator +(const A, B: TPointF): TPointF;
    class operator -(const A, B: TPointF): TPointF;
    class operator -(const P: TPointF): TPointF;
    class operator *(const A, B: TPointF): Single;
    class operator *(const P: TPointF; Factor: Single): TPointF;
    class operator *(Factor: Single; const P: TPointF): TPointF;
    function Add(const P: TPoint): TPointF;
    function Add(const P: TPointF): TPointF;
    function Subtract(const P: TPoint): TPointF;
    function Subtract(const P: TPointF): TPointF;
    function Scale(Factor: Single): TPointF;
    function DotProduct(const P: TPointF): Single;
    function Distance(const P: TPointF): Single;
    function Length: Single;
    function IsZero: Boolean;
    procedure SetLocation(const P: TPointF);
    procedure SetLocation(const P: TPoint);
    procedure SetLocation(AX, AY: LongInt);
    procedure Offset(const P: TPointF);
    procedure Offset(const P: TPoint);
    procedure Offset(DX, DY: LongInt);
    function Ceiling: TPoint;
    function Floor: TPoint;
    function Truncate: TPoint;
    function Round: TPoint;
  end;

  TRectF = record
  private
    function GetWidth: Single;
    function GetHeight: Single;
    procedure SetWidth(Value: Single);
    procedure SetHeight(Value: Single);
  public
    function Union(const R: TRectF): TRectF;
    procedure Offset(const DX, DY: Single);
    property Width: Single read GetWidth write SetWidth;
    property Height: Single read GetHeight write SetHeight;
    case Integer of
      0: (Left, Top, Right, Bottom: Single);
      1: (TopLeft, BottomRight: TPointF);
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
