{ Where System meets C: the ways into a program, calls of other compilers' code, and what the C library shares. }

{ The driver writes these two. }
procedure StartC(Arguments: PPChar); external name 'pxx.startc';
procedure ExitThroughC(Status: LongInt); external name 'pxx.exitc';

{ A call into foreign code stands between these two, after a SetJmp into the point. The first gives the second the
  address of the thread's list, which on glibc takes a call to find. }
function rtEnterForeign(Point: PResumePoint): PPointer; inline;
begin
  Result := @ResumePoints;
  Point^.Older := Result^;
  Result^ := Point;
end;

procedure rtLeaveForeign(Point: PResumePoint; List: PPointer); inline;
begin
  List^ := Point^.Older;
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

{ The system calls whose form depends on the processor. }

function SeekForC(Handle: LongInt; Offset: Int64; Origin: LongInt): Int64; [public, alias: '__pxx_kernel_seek'];
begin
  Result := KernelSeek(Handle, Offset, Origin);
end;

function TruncateForC(Handle: LongInt; Size: Int64): PtrInt; [public, alias: '__pxx_kernel_truncate'];
begin
  Result := KernelTruncate(Handle, Size);
end;

function TransferAtForC(Call: PtrInt; Handle: LongInt; Buf: Pointer; Count: SizeUInt; Offset: Int64): PtrInt;
  [public, alias: '__pxx_kernel_transfer_at'];
begin
  Result := KernelTransferAt(Call, Handle, Buf, Count, Offset);
end;

function MapForC(Address: Pointer; Size: PtrUInt; Protection, Flags, Handle: LongInt; Offset: Int64): PtrInt;
  [public, alias: '__pxx_kernel_map'];
begin
  Result := KernelMap(Address, Size, Protection, Flags, Handle, Offset);
end;

function WaitForC(Child: LongInt; Status: PLongInt; Options: LongInt): PtrInt; [public, alias: '__pxx_kernel_wait'];
begin
  Result := KernelWait(Child, Status, Options);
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
