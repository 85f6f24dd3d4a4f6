{$frobnicate on} { warning: unknown directive }
var
  B: Byte;
begin
  B := 256; { warning: 256 }
end.
