{ Comparing, limiting and rounding. }

function Min(A, B: Integer): Integer;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Integer): Integer;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Integer): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Min(A, B: Int64): Int64;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Int64): Int64;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Int64): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Min(A, B: QWord): QWord;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: QWord): QWord;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: QWord): TValueSign;
begin
  Result := Ord(Value > 0);
end;

function Min(A, B: Single): Single;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Single): Single;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Single): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Min(A, B: Double): Double;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Double): Double;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(const Value: Double): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function InRange(const Value, Low, High: Integer): Boolean;
begin
  Result := (Value >= Low) and (Value <= High);
end;

function EnsureRange(const Value, Low, High: Integer): Integer;
begin
  Result := Min(Max(Value, Low), High);
end;

function IfThen(Val: Boolean; const IfTrue: Integer; const IfFalse: Integer): Integer;
begin
  if Val then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function InRange(const Value, Low, High: Int64): Boolean;
begin
  Result := (Value >= Low) and (Value <= High);
end;

function EnsureRange(const Value, Low, High: Int64): Int64;
begin
  Result := Min(Max(Value, Low), High);
end;

function IfThen(Val: Boolean; const IfTrue: Int64; const IfFalse: Int64): Int64;
begin
  if Val then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function InRange(const Value, Low, High: Double): Boolean;
begin
  Result := (Value >= Low) and (Value <= High);
end;

function EnsureRange(const Value, Low, High: Double): Double;
begin
  Result := Min(Max(Value, Low), High);
end;

function IfThen(Val: Boolean; const IfTrue: Double; const IfFalse: Double): Double;
begin
  if Val then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function CompareValue(const A, B: Integer): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(const A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(const A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function IsNan(const Value: Single): Boolean;
begin
  Result := Value.IsNan;
end;

function IsInfinite(const Value: Single): Boolean;
begin
  Result := Value.IsInfinity;
end;

function IsZero(const A: Single; Epsilon: Single): Boolean;
begin
  Result := Abs(A) <= IfThen(Epsilon = 0, 1e-4, Epsilon);
end;

function SameValue(const A, B: Single; Epsilon: Single): Boolean;
begin
  Result := Abs(A - B) <= IfThen(Epsilon = 0, Max(Min(Abs(A), Abs(B)), Single(1.0)) * 1e-4, Epsilon);
end;

function CompareValue(const A, B: Single; Delta: Single): TValueRelationship;
begin
  if Abs(A - B) <= Delta then
    Result := EqualsValue
  else
    Result := 1 - 2 * Ord(A < B);
end;

function IsNan(const Value: Double): Boolean;
begin
  Result := Value.IsNan;
end;

function IsInfinite(const Value: Double): Boolean;
begin
  Result := Value.IsInfinity;
end;

function IsZero(const A: Double; Epsilon: Double): Boolean;
begin
  Result := Abs(A) <= IfThen(Epsilon = 0, 1e-12, Epsilon);
end;

function SameValue(const A, B: Double; Epsilon: Double): Boolean;
begin
  Result := Abs(A - B) <= IfThen(Epsilon = 0, Max(Min(Abs(A), Abs(B)), Double(1.0)) * 1e-12, Epsilon);
end;

function CompareValue(const A, B: Double; Delta: Double): TValueRelationship;
begin
  if Abs(A - B) <= Delta then
    Result := EqualsValue
  else
    Result := 1 - 2 * Ord(A < B);
end;

procedure DivMod(Dividend: Integer; Divisor: Word; var Result, Remainder: Word);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Integer; Divisor: Word; var Result, Remainder: SmallInt);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: DWord; Divisor: DWord; var Result, Remainder: DWord);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Integer; Divisor: Integer; var Result, Remainder: Integer);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(X) + Ord(X > Trunc(X));
end;

function Floor64(X: Float): Int64;
begin
  Result := Trunc(X) - Ord(X < Trunc(X));
end;

function Ceil(X: Float): Integer;
begin
  Result := Ceil64(X);
end;

function Floor(X: Float): Integer;
begin
  Result := Floor64(X);
end;

function FMod(const A, B: Float): Float;
begin
  Result := A - B * Int(A / B);
end;

operator mod(const A, B: Float): Float;
begin
  Result := FMod(A, B);
end;

{ Powers of ten above one are exact, so these two scale by those alone. }
function Shifted(Value: Float; Digits: Integer): Float;
begin
  if Digits < 0 then
    Result := Value / IntPower(10, -Digits)
  else
    Result := Value * IntPower(10, Digits);
end;

function RoundTo(const Value: Float; const Digits: TRoundToRange): Float;
begin
  Result := Shifted(Round(Shifted(Value, -Digits)), Digits);
end;

function SimpleRoundTo(const Value: Float; const Digits: TRoundToRange): Float;
begin
  Result := Shifted(Int(Shifted(Value, -Digits) + 0.5 * Sign(Value)), Digits);
end;

function RandomRange(const From, UpTo: Integer): Integer;
begin
  Result := Random(LongInt(Abs(From - UpTo))) + Min(From, UpTo);
end;

function RandomRange(const From, UpTo: Int64): Int64;
begin
  Result := Random(Abs(From - UpTo)) + Min(From, UpTo);
end;
