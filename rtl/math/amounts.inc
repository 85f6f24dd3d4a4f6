{ Comparing and rounding Currency, in all its digits. }

function RoundedAmount(Value: Currency; Digits: Integer; HalvesToEven: Boolean): Currency;
const
  Decimals = 4;
  Places = 19;
var
  Units: Int64 absolute Value;
  Step: Int64 = 1;
  Steps, Rest: Int64;
  I: Integer;
begin
  if Digits + Decimals >= Places then
    Exit(0);
  for I := 1 to Digits + Decimals do
    Step := Step * 10;
  Steps := Units div Step;
  Rest := Abs(Units mod Step);
  if (2 * Rest > Step) or (2 * Rest = Step) and (Odd(Steps) or not HalvesToEven) then
    Inc(Steps, Sign(Units));
  if Abs(Steps) > High(Int64) div Step then
    raise EInvalidOp.Create(SInvalidOp);
  PInt64(@Result)^ := Steps * Step;
end;

function RoundTo(const Value: OnlyCurrency; const Digits: TRoundToRange): Currency;
begin
  Result := RoundedAmount(Value, Digits, True);
end;

function SimpleRoundTo(const Value: OnlyCurrency; const Digits: TRoundToRange): Currency;
begin
  Result := RoundedAmount(Value, Digits, False);
end;

function IfThen(Val: Boolean; const IfTrue, IfFalse: OnlyCurrency): Currency;
begin
  if Val then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function Min(A, B: OnlyCurrency): Currency;
begin
  Result := IfThen(A < B, A, B);
end;

function Max(A, B: OnlyCurrency): Currency;
begin
  Result := IfThen(A > B, A, B);
end;

function InRange(const Value, Low, High: OnlyCurrency): Boolean;
begin
  Result := (Value >= Low) and (Value <= High);
end;

function EnsureRange(const Value, Low, High: OnlyCurrency): Currency;
begin
  Result := Min(Max(Value, Low), High);
end;

function CompareValue(const A, B: OnlyCurrency): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;
