{ Amounts keep all their digits, and a text is the number that was given. The output is worked out by hand. }
{ test: differs fpc loses the last digits of a long amount, and writes 9999999.9958 as 10.0E+007 }
{$mode objfpc}{$H+}
uses
  SysUtils, Variants;

var
  C: Currency;
  V: Variant;
  Huge: Double = 1.25E42;
  Buffer: array[0..40] of Char;
  Code: Integer;
begin
  C := StrToCurr('9999999.9958');
  WriteLn(Format('%.2e', [C]), ' ', FloatToStrF(C, ffGeneral, 5, 0), C: 9);
  C := StrToCurr('581924001123608.0029');
  V := C;
  WriteLn(CurrToStr(C), ' ', FormatCurr('#,##0.0000', C), ' ', VarToStr(V));
  WriteLn(CurrToStr(MinCurrency), ' ', CurrToStr(MaxCurrency));
  WriteLn(TryStrToCurr('922337203685477.5808', C), ' ', TryStrToCurr('-922337203685477.5808', C));
  Val('948800070959946.04', C, Code);
  WriteLn(Code <> 0);
  WriteLn(FloatToText(Buffer, Huge, ffFixed, 15, 2), ' ', PChar(@Buffer));
  WriteLn(Format('%n', [Double.PositiveInfinity]), ' ', FormatFloat('0.0E+00', Double.NegativeInfinity));
end.
