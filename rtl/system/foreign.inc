{ Where System meets C: the ways into a program, calls of other compilers' code, and what the C library shares. }

{ The driver writes these two. The first reports whether the program holds or imports any C code. }
function StartC(Arguments: PPChar): Boolean; external name 'pxx.startc';
procedure ExitThroughC(Status: LongInt); external name 'pxx.exitc';

{ A call into foreign code stands between these two, after a SetJmp into the point. }
procedure rtEnterForeign(Point: PResumePoint); inline;
begin
  Point^.Older := ResumePoints;
  ResumePoints := Point;
end;

procedure rtLeaveForeign(Point: PResumePoint); inline;
begin
  ResumePoints := Point^.Older;
end;

{ The heap. A block is aligned to 16 bytes, and a failure gives nil. }

function ResizeForC(P: Pointer; Size: PtrUInt): Pointer; [public, alias: '__pxx_resize'];
var
  Wanted: Boolean;
begin
  Wanted := ReturnNilIfGrowHeapFails;
  ReturnNilIfGrowHeapFails := True;
  if P = nil then
    Result := SysGetMem(Size)
  else
    Result := SysReallocMem(P, Size);
  ReturnNilIfGrowHeapFails := Wanted;
end;

procedure FreeForC(P: Pointer); [public, alias: '__pxx_free'];
begin
  SysFreeMem(P);
end;

function SizeForC(P: Pointer): PtrUInt; [public, alias: '__pxx_block_size'];
begin
  Result := SysMemSize(P);
end;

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

{ Exact digits. }

procedure DigitsForC(X: Double; out D: TDecimal); [public, alias: '__pxx_double_to_decimal'];
begin
  DoubleToDecimal(X, D);
end;

function BitsForC(var D: TDecimal; FractionBits, Bias: LongInt): QWord; [public, alias: '__pxx_decimal_to_bits'];
begin
  Result := DecimalToBits(D, FractionBits, Bias);
end;
