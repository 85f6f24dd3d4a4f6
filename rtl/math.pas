{ Mathematics beyond System's: limits, powers, trigonometry, statistics and the floating-point mode. }
unit Math;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils;

type
  Float = Double;
  PFloat = ^Float;
  PInteger = ObjPas.PInteger;
  TValueRelationship = -1..1;
  TValueSign = -1..1;
  TRoundToRange = -37..37;
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);
  TFPURoundingMode = System.TFPURoundingMode;
  TFPUPrecisionMode = System.TFPUPrecisionMode;
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;
  EInvalidArgument = class(EMathError);

const
  MinSingle = 1.1754943508e-38;
  MaxSingle = 3.4028234664e+38;
  MinDouble = 2.2250738585072014e-308;
  MaxDouble = 1.7976931348623157e+308;
  MinExtended = MinDouble;
  MaxExtended = MaxDouble;
  MinFloat = MinDouble;
  MaxFloat = MaxDouble;
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;
  NegativeValue = -1;
  ZeroValue = 0;
  PositiveValue = 1;

{ Comparing and rounding }
function Min(A, B: Integer): Integer; overload; inline;
function Max(A, B: Integer): Integer; overload; inline;
function Sign(const Value: Integer): TValueSign; overload;
function Min(A, B: Int64): Int64; overload; inline;
function Max(A, B: Int64): Int64; overload; inline;
function Sign(const Value: Int64): TValueSign; overload;
function Min(A, B: QWord): QWord; overload; inline;
function Max(A, B: QWord): QWord; overload; inline;
function Sign(const Value: QWord): TValueSign; overload;
function Min(A, B: Single): Single; overload; inline;
function Max(A, B: Single): Single; overload; inline;
function Sign(const Value: Single): TValueSign; overload;
function Min(A, B: Double): Double; overload; inline;
function Max(A, B: Double): Double; overload; inline;
function Sign(const Value: Double): TValueSign; overload;
function InRange(const Value, Low, High: Integer): Boolean; overload;
function EnsureRange(const Value, Low, High: Integer): Integer; overload;
function IfThen(Val: Boolean; const IfTrue: Integer; const IfFalse: Integer = 0): Integer; overload;
function InRange(const Value, Low, High: Int64): Boolean; overload;
function EnsureRange(const Value, Low, High: Int64): Int64; overload;
function IfThen(Val: Boolean; const IfTrue: Int64; const IfFalse: Int64 = 0): Int64; overload;
function InRange(const Value, Low, High: Double): Boolean; overload;
function EnsureRange(const Value, Low, High: Double): Double; overload;
function IfThen(Val: Boolean; const IfTrue: Double; const IfFalse: Double = 0): Double; overload;
function CompareValue(const A, B: Integer): TValueRelationship;
function CompareValue(const A, B: Int64): TValueRelationship;
function CompareValue(const A, B: QWord): TValueRelationship;
function IsNan(const Value: Single): Boolean; overload;
function IsInfinite(const Value: Single): Boolean; overload;
function IsZero(const A: Single; Epsilon: Single = 0): Boolean; overload;
function SameValue(const A, B: Single; Epsilon: Single = 0): Boolean; overload;
function CompareValue(const A, B: Single; Delta: Single = 0): TValueRelationship;
function IsNan(const Value: Double): Boolean; overload;
function IsInfinite(const Value: Double): Boolean; overload;
function IsZero(const A: Double; Epsilon: Double = 0): Boolean; overload;
function SameValue(const A, B: Double; Epsilon: Double = 0): Boolean; overload;
function CompareValue(const A, B: Double; Delta: Double = 0): TValueRelationship;
procedure DivMod(Dividend: Integer; Divisor: Word; var Result, Remainder: Word);
procedure DivMod(Dividend: Integer; Divisor: Word; var Result, Remainder: SmallInt);
procedure DivMod(Dividend: DWord; Divisor: DWord; var Result, Remainder: DWord);
procedure DivMod(Dividend: Integer; Divisor: Integer; var Result, Remainder: Integer);
function Ceil64(X: Float): Int64;
function Floor64(X: Float): Int64;
function Ceil(X: Float): Integer;
function Floor(X: Float): Integer;
function FMod(const A, B: Float): Float;
operator mod(const A, B: Float): Float;
function RoundTo(const Value: Float; const Digits: TRoundToRange): Float;
function SimpleRoundTo(const Value: Float; const Digits: TRoundToRange = -2): Float;
function RoundTo(const Value: OnlyCurrency; const Digits: TRoundToRange): Currency;
function SimpleRoundTo(const Value: OnlyCurrency; const Digits: TRoundToRange = -2): Currency;
function IfThen(Val: Boolean; const IfTrue, IfFalse: OnlyCurrency): Currency; overload;
function Min(A, B: OnlyCurrency): Currency; overload;
function Max(A, B: OnlyCurrency): Currency; overload;
function InRange(const Value, Low, High: OnlyCurrency): Boolean; overload;
function EnsureRange(const Value, Low, High: OnlyCurrency): Currency; overload;
function CompareValue(const A, B: OnlyCurrency): TValueRelationship;
function RandomRange(const From, UpTo: Integer): Integer;
function RandomRange(const From, UpTo: Int64): Int64;

{ Powers, logarithms and angles }
function IntPower(Base: Float; const Exponent: Integer): Float;
function Power(Base, Exponent: Float): Float;
operator **(Base, Exponent: Float): Float;
operator **(Base, Exponent: Int64): Int64;
function Ldexp(X: Float; const P: Integer): Float;
procedure Frexp(X: Float; var Mantissa: Float; var Exponent: Integer);
function Log2(X: Float): Float;
function Log10(X: Float): Float;
function LogN(N, X: Float): Float;
function LnXP1(X: Float): Float;
function Hypot(X, Y: Float): Float;
function DegToRad(Deg: Float): Float;
function RadToDeg(Rad: Float): Float;
function GradToRad(Grad: Float): Float;
function RadToGrad(Rad: Float): Float;
function DegToGrad(Deg: Float): Float;
function GradToDeg(Grad: Float): Float;
function CycleToRad(Cycle: Float): Float;
function RadToCycle(Rad: Float): Float;
function DegNormalize(Deg: Float): Float;
function Tan(X: Float): Float;
function Cotan(X: Float): Float;
function Cot(X: Float): Float;
function Secant(X: Float): Float;
function Sec(X: Float): Float;
function Cosecant(X: Float): Float;
function Csc(X: Float): Float;
procedure SinCos(Theta: Single; out Sine, Cosine: Single);
procedure SinCos(Theta: Double; out Sine, Cosine: Double);
function ArcTan2(Y, X: Float): Float;
function ArcSin(X: Float): Float;
function ArcCos(X: Float): Float;
function Sinh(X: Float): Float;
function Cosh(X: Float): Float;
function Tanh(X: Float): Float;
function ArcSinh(X: Float): Float;
function ArcCosh(X: Float): Float;
function ArcTanh(X: Float): Float;
function ArSinh(X: Float): Float;
function ArCosh(X: Float): Float;
function ArTanh(X: Float): Float;

{ Statistics and money }
function MinValue(const Data: array of Integer): Integer;
function MaxValue(const Data: array of Integer): Integer;
function MinValue(const Data: array of Single): Single;
function MaxValue(const Data: array of Single): Single;
function MinValue(const Data: array of Double): Double;
function MaxValue(const Data: array of Double): Double;
function Sum(const Data: array of Single): Float;
function Mean(const Data: array of Single): Float;
function Sum(const Data: array of Double): Float;
function Mean(const Data: array of Double): Float;
function SumInt(const Data: array of Integer): Int64;
function Mean(const Data: array of Integer): Float;
function SumInt(const Data: array of Int64): Int64;
function Mean(const Data: array of Int64): Float;
function RandomFrom(const Values: array of Integer): Integer;
function RandomFrom(const Values: array of Int64): Int64;
function RandomFrom(const Values: array of Double): Double;
function MinIntValue(const Data: array of Integer): Integer;
function MaxIntValue(const Data: array of Integer): Integer;
function SumOfSquares(const Data: array of Double): Float;
function Norm(const Data: array of Double): Float;
function TotalVariance(const Data: array of Double): Float;
function Variance(const Data: array of Double): Float;
function PopnVariance(const Data: array of Double): Float;
function StdDev(const Data: array of Double): Float;
function PopnStdDev(const Data: array of Double): Float;
procedure SumsAndSquares(const Data: array of Double; var Total, Squares: Float);
procedure MeanAndStdDev(const Data: array of Double; var Average, Deviation: Float);
procedure MomentSkewKurtosis(const Data: array of Double; out M1, M2, M3, M4, Skew, Kurtosis: Float);
function RandG(Average, Deviation: Float): Float;
function FutureValue(Rate: Float; Periods: Integer; Amount, Present: Float; When: TPaymentTime): Float;
function PresentValue(Rate: Float; Periods: Integer; Amount, Future: Float; When: TPaymentTime): Float;
function Payment(Rate: Float; Periods: Integer; Present, Future: Float; When: TPaymentTime): Float;
function Sum(const Data: PSingle; const Count: Integer): Float;
function Mean(const Data: PSingle; const Count: Integer): Float;
function MinValue(const Data: PSingle; const Count: Integer): Single;
function MaxValue(const Data: PSingle; const Count: Integer): Single;
function Sum(const Data: PDouble; const Count: Integer): Float;
function Mean(const Data: PDouble; const Count: Integer): Float;
function MinValue(const Data: PDouble; const Count: Integer): Double;
function MaxValue(const Data: PDouble; const Count: Integer): Double;
function SumOfSquares(const Data: PDouble; const Count: Integer): Float;
function Norm(const Data: PDouble; const Count: Integer): Float;
function TotalVariance(const Data: PDouble; const Count: Integer): Float;
function Variance(const Data: PDouble; const Count: Integer): Float;
function PopnVariance(const Data: PDouble; const Count: Integer): Float;
function StdDev(const Data: PDouble; const Count: Integer): Float;
function PopnStdDev(const Data: PDouble; const Count: Integer): Float;
function SumInt(const Data: PInteger; const Count: Integer): Int64;
function Mean(const Data: PInteger; const Count: Integer): Float;
function MinValue(const Data: PInteger; const Count: Integer): Integer;
function MaxValue(const Data: PInteger; const Count: Integer): Integer;
function SumInt(const Data: PInt64; const Count: Integer): Int64;
function Mean(const Data: PInt64; const Count: Integer): Float;
procedure SumsAndSquares(const Data: PDouble; const Count: Integer; var Total, Squares: Float);
procedure MeanAndStdDev(const Data: PDouble; const Count: Integer; var Average, Deviation: Float);
procedure MomentSkewKurtosis(const Data: PDouble; const Count: Integer; out M1, M2, M3, M4, Skew, Kurtosis: Float);
function SumOfSquares(const Data: array of Single): Float;
function SumOfSquares(const Data: PSingle; const Count: Integer): Float;
function Norm(const Data: array of Single): Float;
function Norm(const Data: PSingle; const Count: Integer): Float;
function TotalVariance(const Data: array of Single): Float;
function TotalVariance(const Data: PSingle; const Count: Integer): Float;
function Variance(const Data: array of Single): Float;
function Variance(const Data: PSingle; const Count: Integer): Float;
function PopnVariance(const Data: array of Single): Float;
function PopnVariance(const Data: PSingle; const Count: Integer): Float;
function StdDev(const Data: array of Single): Float;
function StdDev(const Data: PSingle; const Count: Integer): Float;
function PopnStdDev(const Data: array of Single): Float;
function PopnStdDev(const Data: PSingle; const Count: Integer): Float;
procedure SumsAndSquares(const Data: array of Single; var Total, Squares: Float);
procedure MeanAndStdDev(const Data: array of Single; var Average, Deviation: Float);
procedure MomentSkewKurtosis(const Data: array of Single; out M1, M2, M3, M4, Skew, Kurtosis: Float);
function NumberOfPeriods(Rate, Amount, Present, Future: Float; When: TPaymentTime): Float;
function InterestRate(Periods: Integer; Amount, Present, Future: Float; When: TPaymentTime): Float;
generic function RandomFrom<T>(const Values: array of T): T;

{ The floating-point mode }
function GetExceptionMask: TFPUExceptionMask;
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
procedure ClearExceptions(RaisePending: Boolean = True);
function GetRoundMode: TFPURoundingMode;
function SetRoundMode(const Mode: TFPURoundingMode): TFPURoundingMode;
function GetPrecisionMode: TFPUPrecisionMode;
function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;

implementation

uses
  SysConst;

{$I math/ordering.inc}
{$I math/amounts.inc}
{$I math/functions.inc}
{$I math/statistics.inc}
{$I math/samples.inc}
{$I math/fpu.inc}

end.
