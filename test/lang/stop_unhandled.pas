{ An exception that nothing handles runs the finally parts and the finalization. }
{ test: status 217 } { test: stderr EConvertError: no luck } { test: units parts }
{$mode objfpc}
uses SysUtils, Lifecycle;
begin
  try
    raise EConvertError.Create('no luck');
  finally
    WriteLn('finally');
  end;
end.
