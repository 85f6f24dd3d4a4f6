{ Sums and moments of samples, and the value of money over time. }

function MinValue(const Data: array of Integer): Integer;
var
  X: Integer;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxValue(const Data: array of Integer): Integer;
var
  X: Integer;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

function MinValue(const Data: array of Single): Single;
var
  X: Single;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxValue(const Data: array of Single): Single;
var
  X: Single;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

function MinValue(const Data: array of Double): Double;
var
  X: Double;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxValue(const Data: array of Double): Double;
var
  X: Double;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

function Sum(const Data: array of Single): Float;
var
  X: Single;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function Mean(const Data: array of Single): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function Sum(const Data: array of Double): Float;
var
  X: Double;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function Mean(const Data: array of Double): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function SumInt(const Data: array of Integer): Int64;
var
  X: Integer;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function Mean(const Data: array of Integer): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function SumInt(const Data: array of Int64): Int64;
var
  X: Int64;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function Mean(const Data: array of Int64): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function RandomFrom(const Values: array of Integer): Integer;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomFrom(const Values: array of Int64): Int64;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomFrom(const Values: array of Double): Double;
begin
  Result := Values[Random(Length(Values))];
end;

function MinIntValue(const Data: array of Integer): Integer;
begin
  Result := MinValue(Data);
end;

function MaxIntValue(const Data: array of Integer): Integer;
begin
  Result := MaxValue(Data);
end;

function SumOfPowers(const Data: array of Double; Centre: Float; Exponent: Integer): Float;
var
  X: Double;
begin
  Result := 0;
  for X in Data do
    Result := Result + WholePower(X - Centre, Exponent);
end;

function SumOfSquares(const Data: array of Double): Float;
begin
  Result := SumOfPowers(Data, 0, 2);
end;

function Norm(const Data: array of Double): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function TotalVariance(const Data: array of Double): Float;
begin
  Result := SumOfPowers(Data, Mean(Data), 2);
end;

function Variance(const Data: array of Double): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of Double): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of Double): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of Double): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure SumsAndSquares(const Data: array of Double; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

procedure MeanAndStdDev(const Data: array of Double; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure MomentSkewKurtosis(const Data: array of Double; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  M1 := Mean(Data);
  M2 := PopnVariance(Data);
  M3 := SumOfPowers(Data, M1, 3) / Length(Data);
  M4 := SumOfPowers(Data, M1, 4) / Length(Data);
  Skew := M3 / (M2 * Sqrt(M2));
  Kurtosis := M4 / Sqr(M2);
end;

{ Marsaglia's polar method. }
function RandG(Average, Deviation: Float): Float;
var
  X, Radius: Float;
begin
  repeat
    X := 2 * Random - 1;
    Radius := Sqr(X) + Sqr(2 * Random - 1);
  until (Radius > 0) and (Radius < 1);
  Result := Average + Deviation * X * Sqrt(-2 * Ln(Radius) / Radius);
end;

{ What a payment of one in each period has grown to. }
function Annuity(Rate: Float; Periods: Integer; When: TPaymentTime): Float;
begin
  if Rate = 0 then
    Result := Periods
  else
    Result := (IntPower(1 + Rate, Periods) - 1) / Rate * (1 + Rate * Ord(When));
end;

function FutureValue(Rate: Float; Periods: Integer; Amount, Present: Float; When: TPaymentTime): Float;
begin
  Result := -(Present * IntPower(1 + Rate, Periods) + Amount * Annuity(Rate, Periods, When));
end;

function PresentValue(Rate: Float; Periods: Integer; Amount, Future: Float; When: TPaymentTime): Float;
begin
  Result := -(Future + Amount * Annuity(Rate, Periods, When)) / IntPower(1 + Rate, Periods);
end;

function Payment(Rate: Float; Periods: Integer; Present, Future: Float; When: TPaymentTime): Float;
begin
  Result := -(Future + Present * IntPower(1 + Rate, Periods)) / Annuity(Rate, Periods, When);
end;

function NumberOfPeriods(Rate, Amount, Present, Future: Float; When: TPaymentTime): Float;
begin
  if Rate = 0 then
    Exit(-(Present + Future) / Amount);
  Amount := Amount * (1 + Rate * Ord(When)) / Rate;
  if (Amount - Future) * (Amount + Present) <= 0 then
    Result := Infinity
  else
    Result := Ln((Amount - Future) / (Amount + Present)) / Ln(1 + Rate);
end;

{ Newton's method, with a difference for the derivative. }
function InterestRate(Periods: Integer; Amount, Present, Future: Float; When: TPaymentTime): Float;
const
  Nearby = 1e-6;
var
  Excess, Step: Float;
  I: Integer;
begin
  Result := 0.05;
  for I := 1 to 50 do
  begin
    Excess := FutureValue(Result, Periods, Amount, Present, When) - Future;
    Step := Excess * Nearby / (FutureValue(Result + Nearby, Periods, Amount, Present, When) - Future - Excess);
    Result := Result - Step;
    if Abs(Step) < 1e-12 then
      Break;
  end;
end;

generic function RandomFrom<T>(const Values: array of T): T;
begin
  Result := Values[Random(Length(Values))];
end;
