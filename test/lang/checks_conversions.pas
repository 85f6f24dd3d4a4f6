{ Range checks on conversions that are easy to overlook. }
program ChecksConversions;
{$mode delphi}{$R+}{$Q+}
uses SysUtils;
var
  N: LongInt = 300;
  Huge: QWord = High(QWord);
  Small: array[-1..1] of Byte;
  Wide: Int64;
  P: Pointer = nil;
begin
  try WriteLn(Chr(N)) except on ERangeError do WriteLn('Chr') end;
  try WriteLn(Small[Huge]) except on ERangeError do WriteLn('index') end;
  try Wide := -Huge except on EIntError do WriteLn('negation') end;
  N := $12345678;
  WriteLn(Hi(N), ' ', Lo(N), ' ', PtrUInt(P + 2))
end.
