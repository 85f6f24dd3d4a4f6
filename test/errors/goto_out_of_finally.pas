{$mode objfpc}
label
  Away;
begin
  try
    WriteLn;
  finally
    goto Away; { error: try statement }
  end;
Away:
end.
