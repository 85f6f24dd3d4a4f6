{ The mathematics that the C library shares. }

{ Blocks of memory. }

procedure MoveForC(Dest, Source: Pointer; Size: SizeInt); [public, alias: '__pxx_move'];
begin
  rtMove(Dest, Source, Size);
end;

procedure FillForC(Dest: Pointer; Size: SizeInt; Value: LongInt); [public, alias: '__pxx_fill'];
begin
  FillByte(Dest^, Size, Byte(Value));
end;

function IndexForC(Block: Pointer; Size: SizeInt; Value: LongInt): SizeInt; [public, alias: '__pxx_index'];
begin
  Result := IndexByte(Block^, Size, Byte(Value));
end;

function CompareForC(A, B: Pointer; Size: SizeInt): SizeInt; [public, alias: '__pxx_compare'];
begin
  Result := CompareByte(A^, B^, Size);
end;
