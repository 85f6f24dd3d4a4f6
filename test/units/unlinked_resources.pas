{ A program that names a resource file must not be told that the resource does not exist. }
{ test: differs fpc links the file }
{ test: stderr pxx does not link the files of }
{ test: status 2 }
{$warnings off}
{$R absent.res}
begin
  WriteLn('starts');
  WriteLn(FindResource(HInstance, 'NAME', RT_RCDATA));
end.
