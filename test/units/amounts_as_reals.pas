{ A Currency stays exact in the routines that fpc gives it to as an Extended, and other numbers reach them as before. }
{$mode objfpc}{$H+}
uses
  SysUtils, Math;

procedure Show(C: Currency);
begin
  Write(CurrToStr(C), ' ');
end;

const
  Prices: array[0..4] of Currency = (2.675, 1.005, -0.285, 8.3449, 1234.5);

var
  A, B: Currency;
  Large: Int64 = 4000000000000000;
  V: Variant;
  Buffer: array[0..63] of Char;
  Number: TFloatRec;
begin
  for A in Prices do
  begin
    FloatToDecimal(Number, A, 15, 2);
    Write(FormatFloat('0.00', A), ' ', PChar(@Number.Digits), ' ');
    Buffer[FloatToText(Buffer, A, ffFixed, 15, 2)] := #0;
    Write(PChar(@Buffer), ' ');
    Show(SimpleRoundTo(A));
    Show(RoundTo(A, -1));
    Show(RoundTo(A, 2));
    WriteLn;
  end;
  A := StrToCurr('123456789012345.6789');
  B := StrToCurr('123456789012345.6788');
  Show(Max(A, B));
  Show(Min(A, B));
  Show(FloatToCurr(A));
  Show(RoundTo(A, -2));
  WriteLn(CompareValue(A, B));
  V := 0.00125;
  WriteLn(FormatFloat('0', Large), ' ', FormatFloat('0.0', 7), ' ', FormatFloat('0.00000', V), ' ', Max(Prices[0], 2.67501): 0: 5);
end.
