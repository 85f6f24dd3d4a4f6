{ Under -g, addresses have names and lines, and an exception keeps the calls that led to it. }

const
  KeptFrames = 32;

type
  TLineRow = record
    Start, Line, Routine, FileName: LongWord;
  end;

var
  LineTable: record
    Count: LongInt;
    Rows: array[0..0] of TLineRow;
  end; external name 'pxx.lines';

threadvar
  { Any other address in a backtrace follows the instruction that it stands for. }
  FaultAddress: CodePointer;

{ A row whose routine is 0 stands for code that is not the program's. }
function LineAt(Address: CodePointer): TLineRow;
var
  I: LongInt;
begin
  I := LineTable.Count - 1;
  while (I > 0) and (LineTable.Rows[I].Start > PtrUInt(Address) - Ord(Address <> FaultAddress) - CodeStart) do
    Dec(I);
  Result := LineTable.Rows[I];
end;

function DescribeAddress(Address: CodePointer): ShortString;
var
  Row: TLineRow;
  Names: PChar;
begin
  Row := LineAt(Address);
  Names := @LineTable.Rows[LineTable.Count];
  Result := '';
  if Row.Routine <> 0 then
    Result := '  ' + StrPas(Names + Row.Routine);
  if Row.Line <> 0 then
    Result := Result + ',  line ' + IntegerText(Row.Line, False, 0) + ' of ' + StrPas(Names + Row.FileName);
end;

{ Leaves out the library's start-up code. }
function UpToProgram(Addresses: PCodePointer; Count: SizeInt): SizeInt;
begin
  Result := Count;
  while (Result > 0) and (LineAt(Addresses[Result - 1]).Line = 0) do
    Dec(Result);
end;

{ Gives the exception the calls around the one at its address. }
procedure KeepFrames(var Node: TExceptObject);
var
  Addresses: array[0..KeptFrames - 1] of CodePointer;
  Count, First: SizeInt;
begin
  Count := CaptureBacktrace(0, KeptFrames, @Addresses[0]);
  First := 0;
  while (First < Count) and (PtrUInt(Addresses[First] - Node.Addr) > 1) do
    Inc(First);
  First := (First + 1) mod (Count + 1);
  Node.Frames := AllocateBlock(SizeOf(Addresses));
  if Node.Frames = nil then
    Exit;
  Node.FrameCount := UpToProgram(PCodePointer(@Addresses) + First, Count - First);
  rtMove(Node.Frames, PCodePointer(@Addresses) + First, Node.FrameCount * SizeOf(CodePointer));
end;
