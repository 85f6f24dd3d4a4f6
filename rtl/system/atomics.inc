{ Atomic operations and reference counts. }

function AtomicAdd(var Target: SizeInt; Amount: SizeInt): SizeInt; external name 'ir.atomicadd';
function CompareAndSwap(var Target: LongInt; Expected, NewValue: LongInt): LongInt; external name 'ir.cas';
function CompareAndSwap(var Target: Cardinal; Expected, NewValue: Cardinal): Cardinal; external name 'ir.cas';
function CompareAndSwap(var Target: Pointer; Expected, NewValue: Pointer): Pointer; external name 'ir.cas';
function CompareAndSwap(var Target: Int64; Expected, NewValue: Int64): Int64; external name 'ir.cas';
function CompareAndSwap(var Target: QWord; Expected, NewValue: QWord): QWord; external name 'ir.cas';

function InterlockedIncrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, -1) - 1;
end;

function InterlockedCompareExchange(var Target: LongInt; NewValue, Expected: LongInt): LongInt;
begin
  Result := CompareAndSwap(Target, Expected, NewValue);
end;

function InterlockedIncrement(var Target: Cardinal): Cardinal;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: Cardinal): Cardinal;
begin
  Result := InterlockedExchangeAdd(Target, High(Cardinal)) - 1;
end;

function InterlockedCompareExchange(var Target: Cardinal; NewValue, Expected: Cardinal): Cardinal;
begin
  Result := CompareAndSwap(Target, Expected, NewValue);
end;

function InterlockedIncrement(var Target: Pointer): Pointer;
begin
  Result := InterlockedExchangeAdd(Target, Pointer(1)) + 1;
end;

function InterlockedDecrement(var Target: Pointer): Pointer;
begin
  Result := InterlockedExchangeAdd(Target, Pointer(-1)) - 1;
end;

function InterlockedCompareExchange(var Target: Pointer; NewValue, Expected: Pointer): Pointer;
begin
  Result := CompareAndSwap(Target, Expected, NewValue);
end;

function InterlockedIncrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, -1) - 1;
end;

function InterlockedCompareExchange64(var Target: Int64; NewValue, Expected: Int64): Int64;
begin
  Result := CompareAndSwap(Target, Expected, NewValue);
end;

function InterlockedIncrement64(var Target: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Target, High(QWord)) - 1;
end;

function InterlockedCompareExchange64(var Target: QWord; NewValue, Expected: QWord): QWord;
begin
  Result := CompareAndSwap(Target, Expected, NewValue);
end;

function InterlockedCompareExchangePointer(var Target: Pointer; NewValue, Expected: Pointer): Pointer;
begin
  Result := CompareAndSwap(Target, Expected, NewValue);
end;

function CountsAreShared: Boolean; inline;
begin
  Result := {$if defined(CPURISCV32) or defined(CPUXTENSA)} False {$else} IsMultiThread {$endif};
end;

{ A negative count marks a constant, which is never counted. }
procedure AddReference(var Count: SizeInt); inline;
begin
  if Count < 0 then
    Exit;
  if CountsAreShared then
    AtomicAdd(Count, 1)
  else
    Inc(Count);
end;

{ Says whether this was the last reference. Its owner has no rival, so that case needs no atomic operation. }
function DropReference(var Count: SizeInt): Boolean; inline;
begin
{$if defined(CPUARM) or defined(CPUAARCH64)}
  { But where loads may pass each other, the owner must still see what the other threads wrote. }
  if IsMultiThread and (Count > 0) then
    Exit(AtomicAdd(Count, -1) = 1);
{$endif}
  if Count <= 1 then
    Exit(Count = 1);
  if CountsAreShared then
    Exit(AtomicAdd(Count, -1) = 1);
  Dec(Count);
  Result := False;
end;
