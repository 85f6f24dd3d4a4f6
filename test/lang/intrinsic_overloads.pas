{ A routine with the directive overload stands beside the intrinsic of its name. }
{$mode objfpc}
type TBig = record V: Int64 end;
operator :=(A: Int64): TBig; begin Result.V := A end;
function Abs(const A: TBig): string; overload; begin Result := 'big' end;
function Sqr(const A: TBig): string; overload; begin Result := 'big' end;
function Sqrt(A: LongInt): string; overload; begin Result := 'whole' end;
function Trunc(const A: TBig): string; overload; begin Result := 'big' end;
function Round(A: Double; Places: Byte): string; overload; begin Result := 'places' end;
function Round(A: Single): string; overload; begin Result := 'single' end;
function Odd(const A: TBig): string; overload; begin Result := 'big' end;
function Hi(const A: TBig): string; overload; begin Result := 'big' end;
function Lo(A: Word): string; overload; begin Result := 'word' end;
function Chr(const A: TBig): string; overload; begin Result := 'big' end;
function Pi(Digits: Byte): string; overload; begin Result := 'digits' end;
procedure Swap(var A, B: TBig); overload; begin WriteLn('two') end;

procedure Nested;
  function Abs(C: Char): string; overload; begin Result := 'char' end;
begin
  WriteLn(Abs('x'), ' ', Abs(-3), ' ', Abs(Default(TBig)));
end;

var B: TBig; I: LongInt = -7; W: Word = $1234; D: Double = 2.25; S: Single = 1.5;
begin
  B := 1;
  WriteLn(Abs(B), ' ', Abs(I), ' ', Abs(Abs(-D)):0:2, ' ', Sqr(B), ' ', Sqr(I), ' ', Sqr(D):0:4);
  WriteLn(Sqrt(W), ' ', Sqrt(D):0:1, ' ', Trunc(B), ' ', Trunc(D), ' ', Trunc(I));
  WriteLn(Round(D, 1), ' ', Round(S), ' ', Round(D), ' ', Odd(B), ' ', Odd(I));
  WriteLn(Hi(B), ' ', Hi(W), ' ', Lo(W), ' ', Lo(I), ' ', Chr(B), ' ', Chr(65), ' ', Pi(2), ' ', Pi:0:3);
  Swap(B, B);
  WriteLn(Swap(W));
  Nested;
end.
