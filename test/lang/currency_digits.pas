{ Currency and Comp give fpc's digits, on every target. }
{$mode objfpc}{$H+}{$Q-}{$R-}
uses SysUtils;
const Rounds = 400;
var
  C, C2, Amount: Currency; K, K2, Count: Comp; D, Real: Double; S: Single; I: LongInt;
  Seed: QWord = 1;
  Sums: array[0..99] of QWord;
  Next: Integer;

function Bits(Width: Integer): Int64;
begin
  Seed := Seed * 6364136223846793005 + 1442695040888963407;
  Result := SarInt64(Int64(Seed), 64 - Width) or Ord(Seed and $70000 = 0);
  if Result = 0 then Result := 5;
end;

procedure Note(Value: Int64);
begin
  Sums[Next] := (Sums[Next] + QWord(Value)) * 1099511628211;
  Inc(Next);
end;

procedure NoteAmount; begin Note(PInt64(@Amount)^) end;
procedure NoteCount; begin Note(PInt64(@Count)^) end;
procedure NoteReal; begin Note(PInt64(@Real)^) end;

procedure Compute;
begin
  Amount := C * C2; NoteAmount;
  Amount := C / C2; NoteAmount;
  Amount := C * D; NoteAmount;
  Amount := D * C; NoteAmount;
  Amount := C / D; NoteAmount;
  Amount := D / C; NoteAmount;
  Amount := C * I; NoteAmount;
  Amount := I * C; NoteAmount;
  Amount := C / I; NoteAmount;
  Amount := I / C; NoteAmount;
  Amount := C + D; NoteAmount;
  Amount := C - I; NoteAmount;
  Amount := C + S; NoteAmount;
  Amount := C * S; NoteAmount;
  Amount := C * 0.07; NoteAmount;
  Amount := C * 1.5; NoteAmount;
  Amount := C / 1.19; NoteAmount;
  Amount := C / 3; NoteAmount;
  Amount := C / 2; NoteAmount;
  Amount := C * 3; NoteAmount;
  Amount := C / 100; NoteAmount;
  Amount := C * C2 * 0.5; NoteAmount;
  Amount := C * D + C2; NoteAmount;
  Amount := C / I * I; NoteAmount;
  Amount := (C + C2) / 2; NoteAmount;
  Amount := C * I / 100; NoteAmount;
  Amount := C - C * 0.15; NoteAmount;
  Amount := -(C / 3) * 3; NoteAmount;
  Amount := D; NoteAmount;
  Amount := S; NoteAmount;
  Amount := I; NoteAmount;
  Amount := C + 0.12345; NoteAmount;
  Amount := Frac(C); NoteAmount;
  Amount := Int(C); NoteAmount;
  Amount := Abs(C); NoteAmount;
  Amount := Abs(C - C2) * 2; NoteAmount;
  Amount := Sqr(C / 1000); NoteAmount;
  Amount := Frac(C) * 100; NoteAmount;
  Amount := -C; NoteAmount;
  Amount := C * K2; NoteAmount;
  Amount := K / K2; NoteAmount;
  Amount := C + K2; NoteAmount;
  Amount := Round(C * 100) / 100; NoteAmount;
  Real := C; NoteReal;
  Real := C * D; NoteReal;
  Real := C / C2; NoteReal;
  Real := K / K2; NoteReal;
  Real := K * D; NoteReal;
  Real := K; NoteReal;
  Real := Abs(C) / 7; NoteReal;
  Count := K + K2; NoteCount;
  Count := K - I; NoteCount;
  Count := K2 * I; NoteCount;
  Count := K / K2; NoteCount;
  Count := K / I; NoteCount;
  Count := K / 2; NoteCount;
  Count := C; NoteCount;
  Count := D; NoteCount;
  Count := -K; NoteCount;
  Count := Abs(K); NoteCount;
  Count := K2 * D; NoteCount;
  Note(Round(C));
  Note(Trunc(C));
  Note(Trunc(C * D));
  Note(Round(C / 3));
  Note(Trunc(C * 100));
  Note(Round(K / K2));
  Note(Trunc(K / 10));
  Note(Ord(C < D));
  Note(Ord(C / 4 * 4 = C));
  Note(Ord(K > K - 1));
  Note(Ord(K = K + 0.25));
  Note(Ord(Abs(C - C2) < 0.01));
  Note(Ord(Frac(C) = 0.5));
  Note(Ord(C >= I));
end;

procedure Limits;
const Third: Currency = 3.33335; Big: Comp = 9007199254740993;
var Text: string; Code: Integer;
begin
  C := MaxCurrency; C2 := 1; I := 1; Amount := Currency(922337203685477.5806) / 2;
  WriteLn(CurrToStr(Amount), ' ', CurrToStr(Third), ' ', CurrToStr(Abs(-C / 4)), ' ', Trunc(C - C2), ' ', Frac(C - C2):0:2);
  K := Big; K2 := 7;
  Str(K + 2:0:0, Text);
  Val('1234567890123456789', Count, Code);
  WriteLn(K, K2:12, ' ', K * 2:0:1, ' ', K2 / 3:0:4, ' ', Text, ' ', Count:0:0);
  ReadStr('9007199254740995 2.5', K, K2);
  WriteLn(K:0:0, ' ', K2:0:0);
  for Code := 1 to 6 do
    try
      case Code of
        1: Amount := C + C2;
        2: Amount := C * (I + 1);
        3: Amount := C / 0.5;
        4: Amount := High(Int64) - I;
        5: Count := Count * Count;
        6: Amount := D * 1e300;
      end;
      Real := Amount;  { the x87 reports an exception at its next instruction }
      WriteLn('fits');
    except
      on EInvalidOp do Write('overflow ');
    end;
  WriteLn;
end;

var Turn, N: Integer;
begin
  for Turn := 1 to Rounds do
  begin
    PInt64(@C)^ := Bits(8 + Turn mod 29); PInt64(@C2)^ := Bits(6 + Turn mod 19);
    PInt64(@K)^ := Bits(20 + Turn mod 29); PInt64(@K2)^ := Bits(3 + Turn mod 11);
    I := Bits(3 + Turn mod 7);
    D := Bits(4 + Turn mod 13); Real := 1000; D := D / Real; S := D;
    Next := 0;
    Compute;
  end;
  for N := 0 to Next - 1 do WriteLn(N, ' ', HexStr(Sums[N], 16));
  Limits;
end.
