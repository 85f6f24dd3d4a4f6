{ Arithmetic by Go's rules, where Pascal's differ. }

function GoShl(X, Count: QWord): QWord; inline;
begin
  if Count < 64 then Result := X shl (Count and 63) else Result := 0;
end;

function GoShr(X, Count: QWord): QWord; inline;
begin
  if Count < 64 then Result := X shr (Count and 63) else Result := 0;
end;

function GoSar(X: Int64; Count: QWord): Int64; inline;
begin
  if Count < 64 then Result := SarInt64(X, Count and 63) else Result := SarInt64(X, 63);
end;

{ The processor traps on Low(Int64) div -1. }
function GoDiv(X, Y: Int64): Int64;
begin
  if Y = -1 then Result := -X else Result := X div Y;
end;

function GoMod(X, Y: Int64): Int64;
begin
  if Y = -1 then Result := 0 else Result := X mod Y;
end;

function GoMin(X, Y: Int64): Int64; inline;
begin
  if X < Y then Result := X else Result := Y;
end;

function GoMax(X, Y: Int64): Int64; inline;
begin
  if X > Y then Result := X else Result := Y;
end;

function GoAddress(P: Pointer): QWord; inline;
begin
  Result := PtrUInt(P);
end;

function math_Float64bits(X: Double): QWord;
begin
  Result := PQWord(@X)^;
end;

function math_Float64frombits(Bits: QWord): Double;
begin
  Result := PDouble(@Bits)^;
end;

function math_Float32bits(X: Single): LongWord;
begin
  Result := PLongWord(@X)^;
end;

function math_Float32frombits(Bits: LongWord): Single;
begin
  Result := PSingle(@Bits)^;
end;

{ These round a result to its type, in whatever precision it was computed. }

function GoDouble(X: Double): Double;
begin
  Result := X;
end;

function GoSingle(X: Single): Single;
begin
  Result := X;
end;

function GoNegateDouble(X: Double): Double;
begin
  Result := math_Float64frombits(math_Float64bits(X) xor (QWord(1) shl 63));
end;

function GoNegateSingle(X: Single): Single;
begin
  Result := math_Float32frombits(math_Float32bits(X) xor $80000000);
end;

{ Pascal promises nothing about comparing a NaN, so none gets that far. }
function GoOrdered(X, Y: Double): Boolean;
const
  Magnitude = $7FFFFFFFFFFFFFFF;
  Infinity = $7FF0000000000000;
begin
  Result := (Int64(math_Float64bits(X)) and Magnitude <= Infinity) and
    (Int64(math_Float64bits(Y)) and Magnitude <= Infinity);
end;

function GoSameFloat(X, Y: Double): Boolean;
begin
  Result := GoOrdered(X, Y) and (X = Y);
end;

function GoLess(X, Y: Double): Boolean;
begin
  Result := GoOrdered(X, Y) and (X < Y);
end;

function GoAtMost(X, Y: Double): Boolean;
begin
  Result := GoOrdered(X, Y) and (X <= Y);
end;

function GoSignedToDouble(X: Int64): Double;
begin
  Result := X;
end;

function GoSignedToSingle(X: Int64): Single;
begin
  Result := X;
end;

{ Half of X, with the lost bit kept where it still decides the rounding. }
function GoHalve(X: QWord): Int64;
begin
  Result := Int64((X shr 1) or (X and 1));
end;

function GoUnsignedToDouble(X: QWord): Double;
begin
  if Int64(X) >= 0 then Result := Int64(X) else Result := 2 * GoSignedToDouble(GoHalve(X));
end;

function GoUnsignedToSingle(X: QWord): Single;
begin
  if Int64(X) >= 0 then Result := Int64(X) else Result := 2 * GoSignedToSingle(GoHalve(X));
end;

function GoTrunc(X: Double): Int64;
begin
  Result := Trunc(X);
end;

function GoTruncUnsigned(X: Double): QWord;
const
  Half: Double = 9223372036854775808.0;
begin
  if GoLess(X, Half) then Result := QWord(Trunc(X)) else Result := QWord(Trunc(X - Half) or Low(Int64));
end;
