{ An instance is padded no further than the alignment in force. }
{$mode objfpc}
{$A1}
type
  TTight = class
    Kind: Byte;
    Count: Int64;
  end;
  TTighter = class(TTight)
    Mark: Byte;
  end;
{$A2}
  TEven = class
    Kind: Byte;
  end;
begin
  WriteLn(TTight.InstanceSize - SizeOf(Pointer), ' ', TTighter.InstanceSize - SizeOf(Pointer), ' ',
    TEven.InstanceSize - SizeOf(Pointer));
end.
