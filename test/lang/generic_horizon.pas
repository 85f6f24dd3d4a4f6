{ A generic sees what its unit declares later only where it is specialized after that, in the same unit. }
{ test: units parts }
{$mode objfpc}
uses HorizonParts;
type generic TOwn<T> = class
  class procedure Show(X: T);
end;

procedure Kind(X: Int64); overload; begin WriteLn('int64') end;
class procedure TOwn.Show(X: T); begin Kind(X) end;
type TEarly = specialize TOwn<ShortInt>;
procedure Kind(X: Byte); overload; begin WriteLn('byte') end;
procedure Kind(X: ShortInt); overload; begin WriteLn('shortint') end;

begin
  TEarly.Show(1);
  specialize TOwn<Byte>.Show(1);
  specialize TBox<Char>.Show;
end.
