{$mode objfpc}{$X-}
begin
  TObject.Create; { error: must be used }
end.
