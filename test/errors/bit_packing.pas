type
  TBits = bitpacked array[0..7] of Boolean;

procedure Change(var B: Boolean); begin end;
procedure Visit(const List: array of Boolean); begin end;

var
  Bits: TBits;
  Plain: array[0..7] of Boolean;
  P: Pointer;
begin
  P := @Bits[1]; { error: has an address }
  Change(Bits[1]); { error: a bit-packed value has no address }
  Visit(Bits); { error: found TBits }
  Plain := Bits; { error: found TBits }
end.
