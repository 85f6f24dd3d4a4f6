{$mode objfpc}
type
  TBig = record N: Int64 end;
  TFirst = class procedure Put(X: LongInt); overload; virtual; abstract; end;
  TSecond = class(TFirst) procedure Put(X: LongWord); overload; virtual; abstract; end;
  TThird = class(TSecond) procedure Put(X: Boolean); overload; virtual; abstract; end;
operator +(const A: TBig; B: LongInt): TBig; begin Result.N := A.N + B end;
operator +(const A: TBig; B: LongWord): TBig; begin Result.N := A.N + B end;
var Big: TBig; Q: QWord; Third: TThird;
begin
  Big := Big + 1;
  Big := Big + Q; { error: suits both }
  Third.Put(Q); { error: suits both }
end.
