{ The fraction of a Currency beside that of a literal. }
var
  Amount: Currency;
begin
  Amount := -9.99;
  WriteLn(Frac(Amount) = Frac(-9.99), ' ', Frac(-9.98) = Frac(Amount));
  Amount := 1234.5678;
  WriteLn(Frac(1234.5678) <> Frac(Amount));
  Amount := Frac(1234.5678);
  WriteLn(Amount:0:4, ' ', Frac(2.25):0:2);
end.
