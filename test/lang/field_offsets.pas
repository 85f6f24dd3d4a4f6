{ The two old ways to find a field's offset are constants. }
program field_offsets;
type
  TEntry = packed record
    Kind: Byte;
    Size: LongInt;
    Name: array[0..2] of Char;
  end;
  PEntry = ^TEntry;
const
  SizeAt = PtrUInt(@PEntry(nil)^.Size);
  NameAt = PtrUInt(@TEntry(nil^).Name);
begin
  WriteLn(SizeAt, ' ', NameAt);
end.
