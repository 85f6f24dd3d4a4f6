{ Strings and slices. }

var
  GoNothing: QWord; { what an empty slice points to }

function GoIndex(Index, Len: Int64): Int64; inline;
begin
  if QWord(Index) >= QWord(Len) then runtime_IndexFault(Index, Len);
  Result := Index;
end;

procedure GoCheckBounds(From, UpTo, Limit: Int64); inline;
begin
  if (QWord(UpTo) > QWord(Limit)) or (QWord(From) > QWord(UpTo)) then runtime_BoundsFault();
end;

function GoStringOf(Data: Pointer; Len: Int64): GoString; inline;
begin
  Result.data := Data;
  Result.len := Len;
end;

function GoSliceOf(Data: Pointer; Len: Int64): GoSlice; inline;
begin
  Result.data := Data;
  Result.len := Len;
  Result.cap := Len;
end;

function GoByteAt(S: GoString; Index: Int64): Byte;
begin
  Result := PByte(S.data)[GoIndex(Index, S.len)];
end;

function GoElement(const S: GoSlice; Index: Int64; Size: PtrInt): Pointer;
begin
  Result := PByte(S.data) + GoIndex(Index, S.len) * Size;
end;

function GoSubstring(S: GoString; From, UpTo: Int64): GoString;
begin
  GoCheckBounds(From, UpTo, S.len);
  Result.data := S.data + From;
  Result.len := UpTo - From;
end;

function GoSubslice(S: GoSlice; From, UpTo: Int64; Size: PtrInt): GoSlice;
begin
  GoCheckBounds(From, UpTo, S.cap);
  Result.data := PByte(S.data) + From * Size;
  Result.len := UpTo - From;
  Result.cap := S.cap - From;
end;

function GoLimit(S: GoSlice; Cap: Int64): GoSlice;
begin
  GoCheckBounds(0, Cap, S.cap);
  Result := S;
  Result.cap := Cap;
end;

function GoArrayIn(const S: GoSlice; Len: Int64): Pointer;
begin
  GoCheckBounds(0, Len, S.len);
  Result := S.data;
end;

function GoMakeSlice(Len, Cap: Int64; Size: PtrInt; HasPointers: Boolean): GoSlice;
begin
  GoCheckBounds(Len, Cap, High(Int32));
  if Cap * Size > Int64(GoPageLimit) * GoPageSize then GoOutOfMemory;
  if Cap = 0 then Result.data := @GoNothing else Result.data := GoNew(Cap * Size, HasPointers);
  Result.len := Len;
  Result.cap := Cap;
end;

{ Copies a slice to where it has room for more elements. }
function GoGrow(S: GoSlice; More: Int64; Size: PtrInt; HasPointers: Boolean): GoSlice;
begin
  Result := GoMakeSlice(S.len, Int64(GoBlockSize(GoMax(S.len + More, 2 * S.cap) * Size)) div Size, Size, HasPointers);
  Move(S.data^, Result.data^, S.len * Size);
end;

function GoAppendAll(S, Tail: GoSlice; Size: PtrInt; HasPointers: Boolean): GoSlice;
begin
  if S.cap - S.len < Tail.len then S := GoGrow(S, Tail.len, Size, HasPointers);
  Move(Tail.data^, PByte(S.data)[S.len * Size], Tail.len * Size);
  Inc(S.len, Tail.len);
  Result := S;
end;

function GoCopy(Target, Source: GoSlice; Size: PtrInt): Int64;
begin
  Result := GoMin(Target.len, Source.len);
  Move(Source.data^, Target.data^, Result * Size);
end;

procedure GoClear(S: GoSlice; Size: PtrInt);
begin
  FillChar(S.data^, S.len * Size, 0);
end;

function GoBytesIn(S: GoString): GoSlice;
begin
  Result := GoSliceOf(S.data, S.len);
end;

function GoStringToBytes(S: GoString): GoSlice;
begin
  Result := GoMakeSlice(S.len, S.len, 1, False);
  Move(S.data^, Result.data^, S.len);
end;

function GoBytesToString(S: GoSlice): GoString;
begin
  Result := GoStringOf(GoStringToBytes(GoStringOf(S.data, S.len)).data, S.len);
end;

function GoConcat(A, B: GoString): GoString;
begin
  if A.len = 0 then Exit(B);
  if B.len = 0 then Exit(A);
  Result := GoStringOf(GoNew(A.len + B.len, False), A.len + B.len);
  Move(A.data^, Result.data^, A.len);
  Move(B.data^, Result.data[A.len], B.len);
end;

function GoCompare(A, B: GoString): Int64;
begin
  Result := CompareByte(A.data^, B.data^, GoMin(A.len, B.len));
  if Result = 0 then Result := A.len - B.len;
end;

function GoSameString(A, B: GoString): Boolean;
begin
  Result := (A.len = B.len) and (CompareByte(A.data^, B.data^, A.len) = 0);
end;

function GoAnyOf(Kind: PtrInt; Data: Pointer): GoAny; inline;
begin
  Result.kind := Kind;
  Result.data := Data;
end;
