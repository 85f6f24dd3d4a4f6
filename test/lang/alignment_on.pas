{ Alignment that is only turned on is to four bytes. }
type
{$A+}
  TPlus = record A: Byte; B: Int64 end;
{$align off}
  TOff = record A: Byte; B: Int64 end;
{$align on}
  TOn = record A: Byte; B: Int64 end;
begin
  WriteLn(SizeOf(TPlus), ' ', SizeOf(TOff), ' ', SizeOf(TOn));
end.
