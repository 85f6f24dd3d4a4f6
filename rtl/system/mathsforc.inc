{ The mathematics that the C library shares. A TSum is its Pair: a result with about 66 good bits. }

procedure Normalize(Large, Small: Double; out Sum: TSum); inline;
var
  Error: Double;
begin
  Sum[Head] := AddSmallerExactly(Large, Small, Error);
  Sum[Tail] := Error;
end;

procedure ProductForC(A, B: Double; out Product: TSum); [public, alias: '__pxx_product'];
begin
  Product[Head] := MultiplyExactly(A, B, Product[Tail]);
end;

function ExpForC(X, XError: Double; out Sum: TSum): LongInt; [public, alias: '__pxx_exp'];
var
  Error: Double;
begin
  X := ExpInParts(X, XError, Error, Result);
  Normalize(X, Error, Sum);
end;

procedure LnForC(X: Double; out Sum: TSum); [public, alias: '__pxx_log'];
var
  Error: Double;
begin
  X := LnInParts(X, Error);
  Normalize(X, Error, Sum);
end;

procedure SineForC(X: Double; Quarters: LongInt; out Sum: TSum); [public, alias: '__pxx_sine'];
var
  Error: Double;
begin
  X := SineInParts(X, Quarters, Error);
  Normalize(X, Error, Sum);
end;

procedure AngleForC(Y, X: Double; out Sum: TSum); [public, alias: '__pxx_angle'];
var
  Error: Double;
begin
  X := AngleOfSlope(Y, X, Error);
  Normalize(X, Error, Sum);
end;

function ArcTanForC(X: Double): Double; [public, alias: '__pxx_atan'];
begin
  Result := ArcTan(X);
end;
