{ The atomic operations that a 32-bit processor has no one instruction for. }

{$if defined(CPURISCV32) or defined(CPUXTENSA)}

{$ifdef PXX_BARE}
function CompareAndSwapWord(var Cell: LongInt; Expected, Value: LongInt): LongInt; [public, alias: 'pxx.cas32'];
var
  Before: TInterruptions;
begin
  BeginUninterrupted(Before);
  Result := Cell;
  if Result = Expected then
    Cell := Value;
  EndUninterrupted(Before);
end;
{$else}
function ProcessorCompareAndSwap(var Cell: LongInt; Expected, Value: LongInt): LongInt; external name 'pxx.cas';

function CompareAndSwapWord(var Cell: LongInt; Expected, Value: LongInt): LongInt; [public, alias: 'pxx.cas32'];
begin
  Result := ProcessorCompareAndSwap(Cell, Expected, Value);
end;
{$endif}

function AddWord(var Cell: LongInt; Value: LongInt): LongInt; [public, alias: 'pxx.add32'];
begin
  repeat
    Result := Cell;
  until CompareAndSwapWord(Cell, Result, Result + Value) = Result;
end;

function SwapWord(var Cell: LongInt; Value: LongInt): LongInt; [public, alias: 'pxx.swap32'];
begin
  repeat
    Result := Cell;
  until CompareAndSwapWord(Cell, Result, Value) = Result;
end;

{ These two processors cannot change 64 bits at once, so another process may come between the halves. }

function LoadWide(constref Cell: Int64): Int64; [public, alias: 'pxx.load64'];
begin
  CopyUninterrupted(@Result, @Cell, SizeOf(Cell));
end;

function CompareAndSwapWide(var Cell: Int64; Expected, Value: Int64): Int64; [public, alias: 'pxx.cas64'];
var
  Before: TInterruptions;
begin
  AddWord(PLongInt(@Cell)^, 0);  { a bad address must fault while its signal can be delivered }
  BeginUninterrupted(Before);
  Result := Cell;
  if Result = Expected then
    Cell := Value;
  EndUninterrupted(Before);
end;

{$else}
function CompareAndSwapWide(var Cell: Int64; Expected, Value: Int64): Int64; external name 'pxx.cas64';
{$endif}

function AddWide(var Cell: Int64; Value: Int64): Int64; [public, alias: 'pxx.add64'];
begin
  repeat
    Result := Cell;
  until CompareAndSwapWide(Cell, Result, Result + Value) = Result;
end;

function SwapWide(var Cell: Int64; Value: Int64): Int64; [public, alias: 'pxx.swap64'];
begin
  repeat
    Result := Cell;
  until CompareAndSwapWide(Cell, Result, Value) = Result;
end;
