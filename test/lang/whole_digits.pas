{ Round and Trunc keep every digit of what is no real. }
var
  Big: Int64 = 9007199254740993;
  Money: Currency = 900719925474099.9999;
  Whole: Comp;
begin
  Whole := Big;
  WriteLn(Round(Big), ' ', Trunc(-Big), ' ', Trunc(Whole), ' ', Trunc(9007199254740993));
  WriteLn(Trunc(Money));
  Money := -2.5;
  WriteLn(Trunc(Money));
end.
