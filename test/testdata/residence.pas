{ Resident memory follows the live bytes. A scene that holds too much prints its figures. }
{ test: targets x86_64,i386 elsewhere it would measure qemu }
program residence;
{$mode objfpc}{$H+}
uses cthreads;

const
  MiB = 1024 * 1024;
  Slack = 16 * MiB;

function AlignedAlloc(Size, Alignment: PtrUInt): Pointer; external name '__pxx_allocate_aligned';

var
  Blocks: array[0..1999999] of Pointer;
  AtStart: Int64;

function Resident: Int64;
var
  F: Text;
begin
  Assign(F, '/proc/self/statm');
  Reset(F);
  Read(F, Result, Result);
  Close(F);
  Result := Result * 4096;
end;

procedure Check(const Scene: string; Live: Int64);
begin
  if Resident - AtStart > 2 * Live + Slack then
    WriteLn(Scene, ': ', (Resident - AtStart) div MiB, ' MiB for ', Live div MiB);
end;

procedure Fill(Count, Size: SizeInt);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    GetMem(Blocks[I], Size);
    FillChar(Blocks[I]^, Size, Byte(I));
  end;
end;

procedure FreeAll(Count: SizeInt);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    if (Blocks[I] <> nil) and (PByte(Blocks[I])^ <> Byte(I)) then
      WriteLn('block ', I, ' was overwritten');
    FreeMem(Blocks[I]);
    Blocks[I] := nil;
  end;
end;

procedure ChangingSizes;
var
  Size: SizeInt = 24;
begin
  while Size < 20 * MiB do
  begin
    Fill(40 * MiB div Size, Size);
    Check('changing sizes', 40 * MiB);
    FreeAll(40 * MiB div Size);
    Check('changing sizes, freed', 0);
    Size := Size * 7 div 2;
  end;
end;

procedure FreedInRandomOrder;
const
  Count = 1500000;
var
  I, Other: SizeInt;
begin
  Fill(Count, 50);
  for I := Count - 1 downto 0 do
  begin
    Other := Random(I + 1);
    FreeMem(Blocks[Other]);
    Blocks[Other] := Blocks[I];
  end;
  Check('random order', 0);
end;

{ The holes between a few survivors serve larger blocks. }
procedure Survivors;
const
  Count = 500000;
var
  Kept: array of Pointer = nil;
  I: SizeInt;
  P: Pointer;
begin
  Fill(Count, 100);
  for I := 0 to Count div 50 - 1 do
  begin
    Insert(Blocks[50 * I], Kept, Length(Kept));
    Blocks[50 * I] := nil;
  end;
  FreeAll(Count);
  Fill(35000, 1200);
  Check('survivors', 30 * MiB);
  FreeAll(35000);
  for P in Kept do
    FreeMem(P);
end;

type
  PNode = ^TNode;
  TNode = record
    Left, Right: PNode;
    Depth: Int64;
  end;

function Grow(Depth: Integer): PNode;
begin
  if Depth = 0 then
    Exit(nil);
  New(Result);
  Result^.Depth := Depth;
  Result^.Left := Grow(Depth - 1);
  Result^.Right := Grow(Depth - 1);
end;

procedure Fell(Node: PNode; Depth: Integer);
begin
  if Depth = 0 then
    Exit;
  if Node^.Depth <> Depth then
    WriteLn('a node was overwritten');
  Fell(Node^.Left, Depth - 1);
  Fell(Node^.Right, Depth - 1);
  Dispose(Node);
end;

{ The small tree fits on the lists, and waits there while the large one leaves its holes. }
procedure Trees;
var
  Small, Large: PNode;
  Depth: Integer;
begin
  for Depth := 15 to 22 do
  begin
    Small := Grow(18);
    Large := Grow(Depth);
    Check('trees', (1 shl 18 + 1 shl Depth) * SizeOf(TNode));
    Fell(Large, Depth);
    Fell(Small, 18);
    Check('trees, freed', 0);
  end;
end;

{ Each new size is a visit to the arenas, which must not renew the budget of the lists. }
procedure FreedBetweenVisits;
const
  Count = 600000;
var
  First, Second: PNode;
  P: Pointer;
begin
  First := Grow(18);
  Second := Grow(18);
  Fill(Count, 50);
  FreeAll(Count);
  Fell(First, 18);
  GetMem(P, 20000);
  Fell(Second, 18);
  Check('between visits', 0);
  FreeMem(P);
end;

{ A large block that is used again at once must be large enough, and cleared. }
procedure OneLargeBlock;
var
  Size: SizeInt;
  P: PByte;
begin
  for Size in [40000, 40000, 39000, 40100, 3000000, 2900000, 33000, 50 * MiB, 50 * MiB] do
  begin
    P := AllocMem(Size);
    if (MemSize(P) < Size) or (P[0] or P[Size div 2] or P[Size - 1] <> 0) then
      WriteLn('a bad block of ', Size, ' bytes');
    FillChar(P^, Size, 1);
    FreeMem(P);
    Check('one large block', 0);
  end;
end;

procedure UpAndDown;
const
  Count = 100;
var
  I, Size: SizeInt;
begin
  Fill(Count, 1);
  for Size in [3000, 100000, 1500000, 700000, 40000, 10] do
  begin
    for I := 0 to Count - 1 do
    begin
      ReallocMem(Blocks[I], Size);
      FillChar(PByte(Blocks[I])[1], Size - 1, 0);
    end;
    Check('up and down', Count * Size);
  end;
  FreeAll(Count);
end;

procedure AlignedBlocks;
const
  Count = 200000;
var
  I, Alignment: SizeInt;
begin
  for Alignment in [32, 256] do
  begin
    for I := 0 to Count - 1 do
    begin
      Blocks[I] := AlignedAlloc(300, Alignment);
      if PtrUInt(Blocks[I]) mod Alignment <> 0 then
        WriteLn('not aligned');
      FillChar(Blocks[I]^, 300, 1);
    end;
    Check('aligned', Count * 300);
    for I := 0 to Count - 1 do
      FreeMem(Blocks[I]);
    Check('aligned, freed', 0);
  end;
end;

function FillInThread(Size: Pointer): PtrInt;
begin
  Fill(40 * MiB div PtrInt(Size), PtrInt(Size));
  Result := 0;
end;

function FreeInThread(Size: Pointer): PtrInt;
begin
  FreeAll(40 * MiB div PtrInt(Size));
  Result := 0;
end;

procedure OtherThreads;
var
  Size: PtrInt;
begin
  for Size in [40, 300, 5000, 70000] do
  begin
    WaitForThreadTerminate(BeginThread(@FillInThread, Pointer(Size)), 0);
    Check('threads', 40 * MiB);
    if Size = 300 then
      FreeInThread(Pointer(Size))
    else
      WaitForThreadTerminate(BeginThread(@FreeInThread, Pointer(Size)), 0);
    Check('threads, freed', 0);
  end;
end;

begin
  FillChar(Blocks, SizeOf(Blocks), 0);
  AtStart := Resident;
  ChangingSizes;
  FreedInRandomOrder;
  Survivors;
  Trees;
  FreedBetweenVisits;
  OneLargeBlock;
  UpAndDown;
  AlignedBlocks;
  OtherThreads;
  WriteLn('done');
end.
