{ SysUtils: an exception that nobody handles is reported on stderr and ends the program. }
{ test: status 217 }
program SysUtilsUnhandled;
{$mode objfpc}{$H+}
uses SysUtils;

begin
  try
    raise EConvertError.Create('nobody handles this');
  finally
    WriteLn('finally runs first');
  end;
  WriteLn('not reached');
end.
