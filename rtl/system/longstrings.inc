{ What AnsiString and UnicodeString share: the header, the count, and editing. Width is a character's size. }

type
  PStringHeader = ^TStringHeader;
  TStringHeader = record
    CodePage: TSystemCodePage;
    Width: Word;
    Count: SizeInt;
    Length: SizeInt;
  end;

const
  LongestString = LargestRequest div 2;

function StringHeader(P: Pointer): PStringHeader; inline;
begin
  Result := PStringHeader(P) - 1;
end;

function StringLength(P: Pointer): SizeInt; inline;
begin
  if P = nil then
    Exit(0);
  Result := StringHeader(P)^.Length;
end;

function IsUniqueString(P: Pointer): Boolean; inline;
begin
  Result := (P <> nil) and (StringHeader(P)^.Count = 1);
end;

function StringBytes(N, Width: SizeInt): SizeInt; inline;
begin
  Result := SizeOf(TStringHeader) + (N + 1) * Width;
end;

procedure EndStringAt(P: Pointer; N, Width: SizeInt); inline;
begin
  StringHeader(P)^.Length := N;
  if Width = 1 then
    PByte(P)[N] := 0
  else
    PWord(P)[N] := 0;
end;

{ The characters are left to the caller. }
function NewString(N, Width: SizeInt; CodePage: TSystemCodePage): Pointer;
var
  Header: PStringHeader;
begin
  if N <= 0 then
    Exit(nil);
  if N > LongestString then
    RuntimeError(ErrorOutOfMemory);
  Header := Required(rtAllocate(StringBytes(N, Width)));
  Header^.CodePage := CodePage;
  Header^.Width := Width;
  Header^.Count := 1;
  Result := Header + 1;
  EndStringAt(Result, N, Width);
end;

function StringFrom(Chars: Pointer; N, Width: SizeInt; CodePage: TSystemCodePage): Pointer;
begin
  Result := NewString(N, Width, CodePage);
  rtMove(Result, Chars, N * Width);
end;

procedure FreeString(P: Pointer);
begin
  rtFree(StringHeader(P));
end;

procedure rtStringRetain(P: Pointer); inline;
begin
  if P <> nil then
    AddReference(StringHeader(P)^.Count);
end;

procedure rtStringRelease(P: Pointer); inline;
begin
  if (P <> nil) and DropReference(StringHeader(P)^.Count) then
    FreeString(P);
end;

function SharedString(P: Pointer): Pointer;
begin
  rtStringRetain(P);
  Result := P;
end;

{ P takes over the reference to NewValue. }
procedure ReplaceString(var P: Pointer; NewValue: Pointer);
var
  Old: Pointer;
begin
  Old := P;
  P := NewValue;
  rtStringRelease(Old);
end;

procedure CopyOnWrite(var P: Pointer);
begin
  with StringHeader(P)^ do
    ReplaceString(P, StringFrom(P, Length, Width, CodePage));
end;

function rtStringUnique(var P: Pointer): Pointer; inline;
begin
  if (P <> nil) and (StringHeader(P)^.Count <> 1) then
    CopyOnWrite(P);
  Result := P;
end;

{ Whether P is not shared and its block has room for N characters. }
function CanGrowInPlace(P: Pointer; N, Width: SizeInt): Boolean; inline;
begin
  Result := IsUniqueString(P) and not HeapReplaced and
    (PtrUInt(StringBytes(N, Width)) <= HeapCapacity(StringHeader(P)));
end;

{ Leaves P unshared. CodePage is for a string that was empty. }
procedure ResizeString(var P: Pointer; N, Width: SizeInt; CodePage: TSystemCodePage);
var
  Block: Pointer;
begin
  if IsUniqueString(P) and (N > 0) and (N <= LongestString) then
  begin
    Block := StringHeader(P);
    P := Required(ReallocMem(Block, StringBytes(N, Width))) + SizeOf(TStringHeader);
    EndStringAt(P, N, Width);
    Exit;
  end;
  if P <> nil then
    CodePage := StringHeader(P)^.CodePage;
  Block := NewString(N, Width, CodePage);
  rtMove(Block, P, Smaller(N, StringLength(P)) * Width);
  ReplaceString(P, Block);
end;

{ Adds room for Count characters, and gives its address. }
function ExtendString(var P: Pointer; Count, Width: SizeInt; CodePage: TSystemCodePage): Pointer; inline;
var
  Old: SizeInt;
begin
  Old := StringLength(P);
  if CanGrowInPlace(P, Old + Count, Width) then
    EndStringAt(P, Old + Count, Width)
  else
    ResizeString(P, Old + Count, Width, CodePage);
  Result := P + Old * Width;
end;

{ Tail is not empty, and may be Dest. }
procedure AppendString(var Dest: Pointer; Tail: Pointer; Width: SizeInt; CodePage: TSystemCodePage); inline;
var
  Count: SizeInt;
  Room: Pointer;
  Doubling: Boolean;
begin
  Count := StringHeader(Tail)^.Length;
  Doubling := Tail = Dest;
  Room := ExtendString(Dest, Count, Width, CodePage);
  if Doubling then
    Tail := Dest;
  rtMove(Room, Tail, Count * Width);
end;

function JoinStrings(Parts: PPointer; Count, Width: SizeInt; CodePage: TSystemCodePage): Pointer;
var
  I, Bytes: SizeInt;
  Total: SizeInt = 0;
  Next: Pointer;
begin
  for I := 0 to Count - 1 do
    Inc(Total, StringLength(Parts[I]));
  Result := NewString(Total, Width, CodePage);
  Next := Result;
  for I := 0 to Count - 1 do
  begin
    Bytes := StringLength(Parts[I]) * Width;
    rtMove(Next, Parts[I], Bytes);
    Inc(Next, Bytes);
  end;
end;

function EqualStrings(A, B: Pointer; Width: SizeInt): Boolean; inline;
var
  Bytes: SizeInt;
begin
  Bytes := StringLength(A) * Width;
  Result := (Bytes = StringLength(B) * Width) and ((A = B) or (CommonBytes(A, B, Bytes) = Bytes));
end;

function CopyOfString(P: Pointer; From, Count, Width: SizeInt): Pointer;
begin
  ClipRange(StringLength(P), From, Count);
  if Count = 0 then
    Exit(nil);
  Result := StringFrom(P + (From - 1) * Width, Count, Width, StringHeader(P)^.CodePage);
end;

procedure DeleteFromString(var P: Pointer; From, Count, Width: SizeInt);
var
  Old: SizeInt;
  Gap: Pointer;
begin
  Old := StringLength(P);
  if (From < 1) or (From > Old) or (Count <= 0) then
    Exit;
  ClipRange(Old, From, Count);
  Gap := rtStringUnique(P) + (From - 1) * Width;
  rtMove(Gap, Gap + Count * Width, (Old - From - Count + 1) * Width);
  ResizeString(P, Old - Count, Width, StringHeader(P)^.CodePage);
end;

procedure InsertIntoString(Source: Pointer; var P: Pointer; At, Width: SizeInt);
var
  Old, Count: SizeInt;
  Gap: Pointer;
begin
  if Source = nil then
    Exit;
  Old := StringLength(P);
  Count := StringLength(Source);
  At := Smaller(Larger(At, 1), Old + 1);
  rtStringRetain(Source);  { it may be P }
  ExtendString(P, Count, Width, StringHeader(Source)^.CodePage);
  Gap := P + (At - 1) * Width;
  rtMove(Gap + Count * Width, Gap, (Old - At + 1) * Width);
  rtMove(Gap, Source, Count * Width);
  rtStringRelease(Source);
end;

{ A nil Chars gives a string of unknown characters. }
procedure SetStringTo(var P: Pointer; Chars: Pointer; N, Width: SizeInt; CodePage: TSystemCodePage);
begin
  if Chars = nil then
    ReplaceString(P, NewString(N, Width, CodePage))
  else
    ReplaceString(P, StringFrom(Chars, N, Width, CodePage));
end;

procedure StringToArray(Dest: Pointer; Capacity: SizeInt; Source: Pointer; Width: SizeInt);
var
  Count: SizeInt;
begin
  Count := Smaller(StringLength(Source), Capacity);
  rtMove(Dest, Source, Count * Width);
  rtClear(Dest + Count * Width, (Capacity - Count) * Width);
end;

function ReferencesTo(P: Pointer): SizeInt;
begin
  if P = nil then
    Exit(0);
  Result := StringHeader(P)^.Count;
end;
