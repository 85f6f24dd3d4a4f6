{ Single, Double, Currency and Comp: conversions, rounding, comparison and text. }
{$mode objfpc}
function Half(X: Single): Single;
begin
  Result := X / 2;
end;

function Sum(A: Single; B: Double; C: Integer; D, E, F, G, H, I, J: Double; K: Single; L: Currency): Double;
begin
  Result := A + B + C + D + E + F + G + H + I + J + K + L;
end;

const
  Third = 1 / 3;
  Price: Currency = 19.99;
var
  S: Single;
  D, Zero: Double;
  C, Rate: Currency;
  Big: Comp;
  Q: QWord;
  N: Integer;
begin
  D := 1.5e3;
  S := 0.1;
  WriteLn(D, S);
  WriteLn(D:10:2, -D:0:0, ' ', D:12, ' ', S:0:3, ' ', Third:0:10, ' ', 7 / 2:0:1, ' ', 1E-2:0:3);
  D := S;
  WriteLn(D:0:12, ' ', S = D, ' ', Half(5):0:2, ' ', Sum(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0.5):0:2);
  for N := -5 to 5 do
  begin
    D := N / 2;
    Write(Round(D), '/', Trunc(D), ' ');
  end;
  WriteLn(Round(2.5), Round(3.5), Trunc(-1.9));
  D := -2.75;
  WriteLn(Int(D):0:1, ' ', Frac(D):0:2, ' ', Abs(D):0:2, ' ', Sqr(D):0:4, ' ', Sqrt(-D):0:6, ' ', Pi:0:8);
  Q := High(QWord);
  D := Q;
  S := Cardinal(Q);
  WriteLn(D:12, ' ', S:12, ' ', Trunc(D / 4096));
  Zero := 0;
  WriteLn(-Zero:0:1, ' ', -Zero = Zero, ' ', D > Q div 2, ' ', 3 < D);
  C := Price * 3;
  Rate := 0.075;
  WriteLn(C:0:2, ' ', C * Rate:0:4, ' ', C / 7:0:3, ' ', C + 1:0:2, ' ', C - Price:0:4, ' ', -C:0:1, ' ', C > 59.9);
  C := 1.23456;
  D := C;
  WriteLn(PInt64(@C)^, ' ', D:0:5, ' ', Round(Price), ' ', Trunc(Price), ' ', Abs(-Price):0:2, C);
  N := 12;
  C := N;
  C := C * N / Rate;
  C += 0.0001;
  WriteLn(C:0:4, ' ', C = 1920.0001);
  Big := 123456789012;
  Big := Big * 2 + 1;
  WriteLn(Big:0:0, ' ', SizeOf(Single), SizeOf(Double), SizeOf(Real), SizeOf(Currency), SizeOf(Comp));
end.
