{ Block operations at every alignment, and the heap. }
{$mode objfpc}

procedure TryBlocks;
var
  A, B: array[0..299] of Byte;
  From, Count, I: Integer;
  Sum: QWord = 0;
begin
  for From := 0 to 40 do
    for Count := 0 to 130 do
    begin
      for I := 0 to High(A) do
        A[I] := I * 7 mod 251;
      B := A;
      Move(A[From], A[20], Count);
      FillChar(A[150 + From], Count div 2, Count);
      FillWord(A[230], Count div 4, From * 1000);
      for I := 0 to High(A) do
        Sum := (Sum * 31 + A[I]) mod 1000000007;
      Inc(Sum, IndexByte(A[From], Count, 203) + 1);
      Inc(Sum, Ord(CompareByte(A[From], B[From], Count) < 0));
    end;
  WriteLn(Sum);
end;

procedure TryHeap;
var
  P: PByte = nil;
  Before: PtrUInt;
  Size: Integer = 1;
  Kept: Integer = 0;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  while Size < 20000000 do
  begin
    ReallocMem(P, Size);
    P[Size - 1] := 7;
    Size := Size * 3;
  end;
  WriteLn(GetFPCHeapStatus.CurrHeapUsed - Before >= Size div 3, ' ', MemSize(P) >= Size div 3);
  while Size > 1 do
  begin
    Size := Size div 3;
    ReallocMem(P, Size);
    Inc(Kept, P[Size - 1]);
  end;
  ReallocMem(P, 0);
  WriteLn(Kept, ' ', P = nil, ' ', GetFPCHeapStatus.CurrHeapUsed = Before);
  P := GetMem(500);
  FillChar(P^, 500, 1);
  FreeMem(P);
  P := AllocMem(500);
  WriteLn(IndexByte(P^, 500, 1));
  FreeMem(P, 500);
end;

var
  Former: TMemoryManager;
  Requests: Integer = 0;

function CountingGetMem(Size: PtrUInt): Pointer;
begin
  Inc(Requests);
  Result := Former.GetMem(Size);
end;

procedure TryManager;
var
  Counting: TMemoryManager;
  P: PInteger;
begin
  GetMemoryManager(Former);
  Counting := Former;
  Counting.GetMem := @CountingGetMem;
  SetMemoryManager(Counting);
  New(P);
  Dispose(P);
  FreeMem(GetMem(10));
  SetMemoryManager(Former);
  FreeMem(GetMem(10));
  WriteLn(Requests);
end;

begin
  TryBlocks;
  TryHeap;
  TryManager;
end.
