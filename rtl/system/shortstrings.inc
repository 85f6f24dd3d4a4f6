{ Short strings, and the operations on runs of characters that all kinds of string share. }

{ Fits a request for Count characters from position From to a string of length Available. }
procedure ClipRange(Available: SizeInt; var From, Count: SizeInt); inline;
begin
  From := Larger(From, 1);
  Count := Larger(Smaller(Count, Available - From + 1), 0);
end;

function CompareRuns(A: Pointer; LengthA: SizeInt; B: Pointer; LengthB: SizeInt): SizeInt;
begin
  Result := CompareByte(A^, B^, Smaller(LengthA, LengthB));
  if Result = 0 then
    Result := LengthA - LengthB;
end;

{ The position of Part in Whole at or after Offset, or 0. The characters are Width bytes wide. }
function FindRun(Part: Pointer; PartLength: SizeInt; Whole: Pointer; WholeLength, Offset, Width: SizeInt): SizeInt;
var
  LastStart, Skipped: SizeInt;
  Here: Pointer;
begin
  LastStart := WholeLength - PartLength + 1;
  if (PartLength > 0) and (Offset > 0) then
    while Offset <= LastStart do
    begin
      Here := Whole + (Offset - 1) * Width;
      if Width = 1 then
        Skipped := IndexByte(Here^, LastStart - Offset + 1, PByte(Part)^)
      else
        Skipped := IndexWord(Here^, LastStart - Offset + 1, PWord(Part)^);
      if Skipped < 0 then
        Break;
      if CommonBytes(Here + Skipped * Width, Part, PartLength * Width) = PartLength * Width then
        Exit(Offset + Skipped);
      Inc(Offset, Skipped + 1);
    end;
  Result := 0;
end;

function rtPCharLength(P: PChar): SizeInt;
begin
  if P = nil then
    Exit(0);
  Result := IndexByte(P^, -1, 0);
end;

function StrLen(P: PChar): SizeInt;
begin
  Result := rtPCharLength(P);
end;

function CharsLength(const Source: array of Char; StopAtNull: Boolean): SizeInt;
begin
  Result := Length(Source);
  if StopAtNull then
    Result := LengthWithin(@Source[0], Result);
end;

function ShortFrom(Chars: Pointer; Count: SizeInt): ShortString;
begin
  Count := Smaller(Count, High(Result));
  rtMove(@Result[1], Chars, Count);
  Result[0] := Chr(Count);
end;

{ Adds as many characters as fit. }
procedure AddChars(var S: ShortString; Chars: Pointer; Count: SizeInt);
begin
  Count := Smaller(Count, High(S) - Length(S));
  rtMove(PChar(@S) + 1 + Length(S), Chars, Count);
  Inc(S[0], Count);
end;

procedure AddRepeated(var S: ShortString; C: Char; Count: SizeInt);
begin
  Count := Larger(Smaller(Count, High(S) - Length(S)), 0);
  FillChar(PChar(@S)[1 + Length(S)], Count, C);
  Inc(S[0], Count);
end;

procedure rtShortAppend(var Dest; Capacity: SizeInt; const Tail: ShortString);
var
  S: ShortString absolute Dest;
begin
  AddChars(S, @Tail[1], Larger(Smaller(Length(Tail), Capacity - Length(S)), 0));
end;

procedure rtShortAppendChar(var Dest; Capacity: SizeInt; C: Char);
var
  S: ShortString absolute Dest;
begin
  if Length(S) < Capacity then
    AddChar(S, C);
end;

procedure rtShortAssign(var Dest; Capacity: SizeInt; const Source: ShortString);
var
  Count: SizeInt;
begin
  Count := Smaller(Length(Source), Capacity);
  rtMove(PChar(@Dest) + 1, @Source[1], Count);
  PByte(@Dest)^ := Count;
end;

function rtShortConcat(const A, B: ShortString): ShortString;
begin
  Result := ShortFrom(@A[1], Length(A));
  AddChars(Result, @B[1], Length(B));
end;

function rtShortCompare(const A, B: ShortString): SizeInt;
begin
  Result := CompareRuns(@A[1], Length(A), @B[1], Length(B));
end;

function rtShortEqual(const A, B: ShortString): Boolean;
begin
  Result := (A[0] = B[0]) and (CommonBytes(@A[1], @B[1], Length(A)) = Length(A));
end;

function rtShortCopy(const Source: ShortString; From, Count: SizeInt): ShortString;
begin
  ClipRange(Length(Source), From, Count);
  Result := ShortFrom(PChar(@Source) + From, Count);
end;

procedure rtShortSetLength(var Dest: OpenString; N: SizeInt);
begin
  Dest[0] := Chr(Larger(Smaller(N, High(Dest)), 0));
end;

procedure rtShortDelete(var Dest: OpenString; From, Count: SizeInt);
begin
  if From < 1 then
    Exit;
  ClipRange(Length(Dest), From, Count);
  rtMove(PChar(@Dest[0]) + From, PChar(@Dest[0]) + From + Count, Length(Dest) - From - Count + 1);
  Dec(Dest[0], Count);
end;

procedure rtShortInsert(const Source: ShortString; var Dest: OpenString; At: SizeInt);
var
  Joined: ShortString;
begin
  At := Smaller(Larger(At, 1), Length(Dest) + 1);
  Joined := ShortFrom(@Dest[1], At - 1);
  AddChars(Joined, @Source[1], Length(Source));
  AddChars(Joined, PChar(@Dest[0]) + At, Length(Dest) - At + 1);
  rtShortAssign(Dest[0], High(Dest), Joined);
end;

procedure SetString(var S: OpenString; Buf: PChar; Count: SizeInt);
begin
  Count := Larger(Smaller(Count, High(S)), 0);
  if Buf <> nil then
    rtMove(@S[1], Buf, Count);
  S[0] := Chr(Count);
end;

function rtCharToShort(Source: Char): ShortString;
begin
  Result[0] := #1;
  Result[1] := Source;
end;

function rtPCharToShort(Source: PChar): ShortString;
begin
  Result := ShortFrom(Source, rtPCharLength(Source));
end;

function rtCharsToShort(const Source: array of Char; StopAtNull: Boolean): ShortString;
begin
  Result := ShortFrom(@Source[0], CharsLength(Source, StopAtNull));
end;

function rtAnsiToShort(const Source: RawByteString): ShortString;
begin
  Result := ShortFrom(Pointer(Source), Length(Source));
end;

function StrPas(P: PChar): ShortString;
begin
  Result := rtPCharToShort(P);
end;

function Space(Count: Byte): ShortString;
begin
  Result[0] := #0;
  AddRepeated(Result, ' ', Count);
end;

function Pos(C: Char; const S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindRun(@C, 1, @S[1], Length(S), Offset, 1);
end;

function Pos(const Part: ShortString; C: Char; Offset: SizeInt): SizeInt;
begin
  Result := FindRun(@Part[1], Length(Part), @C, 1, Offset, 1);
end;

function Pos(const Part, S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindRun(@Part[1], Length(Part), @S[1], Length(S), Offset, 1);
end;

function ShortCompareText(const A, B: ShortString): SizeInt;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(A), Length(B)) do
    if UpCase(A[I]) <> UpCase(B[I]) then
      Exit(SizeInt(UpCase(A[I])) - Ord(UpCase(B[I])));
  Result := SizeInt(Length(A)) - Length(B);
end;
