{$mode objfpc}
uses Math;
procedure Put(X: LongInt); begin end;
procedure Put(X: LongWord); begin end;
procedure Real(X: Double); begin end;
procedure Real(X: Currency); begin end;
var Q: QWord; I: Int64;
begin
  Put(Q); { error: suits both }
  Put(I); { error: suits both }
  Real(I); { error: suits both }
  I := Max(Q, I); { error: suits both }
end.
