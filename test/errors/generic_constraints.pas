{$mode delphi}
type
  TOwner<T: class> = class end;
  TValue<T: record> = class end;
  TDerived<T: TInterfacedObject> = class end;
var
  A: TOwner<Integer>; { error: does not suit }
  B: TValue<TObject>; { error: does not suit }
  C: TDerived<TObject>; { error: does not suit }
begin
end.
