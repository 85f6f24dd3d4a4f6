{ test: differs fpc stops at the first }
uses
  SysUtil, { error: did you mean 'sysutils'? }
  Nowhere; { error: cannot find unit 'Nowhere' }
begin
  WriteLn(IntToStr(1))
end.
