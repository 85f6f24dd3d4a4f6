{$mode objfpc}{$R+}{$Q+}
const
  Big = High(Int64) * 4; { error: overflows }
var
  B: Byte;
  Row: array[1..3] of Byte;
begin
  B := 256; { error: 256 }
  Row[4] := 0; { error: 4 }
end.
