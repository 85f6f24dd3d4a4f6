{ Atomic operations, reference counts and critical sections. }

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

{ A negative count marks a constant, which is never counted. }
procedure AddReference(var Count: SizeInt); inline;
begin
  if Count < 0 then
    Exit;
  if IsMultiThread then
    AtomicAdd(Count, 1)
  else
    Inc(Count);
end;

{ Says whether this was the last reference. Its owner has no rival, so that case needs no atomic operation. }
function DropReference(var Count: SizeInt): Boolean; inline;
begin
  if Count <= 1 then
    Exit(Count = 1);
  if IsMultiThread then
    Exit(AtomicAdd(Count, -1) = 1);
  Dec(Count);
  Result := False;
end;

threadvar
  KnownThreadID: TThreadID;

function GetCurrentThreadId: TThreadID;
begin
  if KnownThreadID = 0 then
    KnownThreadID := OsThreadID;
  Result := KnownThreadID;
end;

function GetThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

function ThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
begin
  Section.Owner := 0;
  Section.Depth := 0;
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
  InitCriticalSection(Section);
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
var
  Me: TThreadID;
begin
  Me := GetCurrentThreadId;
  if (Section.Owner <> Me) and (CompareAndSwap(Pointer(Section.Owner), nil, Pointer(Me)) <> nil) then
    Exit(0);
  Inc(Section.Depth);
  Result := 1;
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  while TryEnterCriticalSection(Section) = 0 do
    ThreadSwitch;
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  if Section.Depth = 0 then
    Exit;
  Dec(Section.Depth);
  if Section.Depth = 0 then
    InterlockedExchange(Pointer(Section.Owner), nil);
end;
