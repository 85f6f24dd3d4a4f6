{ Maps: open addressing with linear probing. An entry is a hash, a key and a value; a free one is all zeros. }

const
  GoKeyOffset = SizeOf(QWord);

function GoMix(Hash, Input: QWord): QWord; inline;
begin
  Result := (Hash xor Input) * QWord($9E3779B97F4A7C15);
  Result := Result xor (Result shr 32);
end;

function GoHashString(S: GoString): QWord;
var
  I: PtrInt;
begin
  Result := 0;
  for I := 0 to S.len - 1 do Result := (Result xor PByte(S.data)[I]) * QWord($100000001B3);
end;

{ The two zeros are equal. }
function GoHashFloat(X: Double): QWord;
begin
  Result := math_Float64bits(X) and QWord(High(Int64));
end;

function GoMakeMap(KeySize, ValueSize: PtrInt; HasPointers: Boolean; Hash: GoHasher; Equal: GoComparer): GoMap;
begin
  Result := GoNew(SizeOf(GoTable), True);
  Result^.KeySize := KeySize;
  Result^.ValueOffset := GoKeyOffset + (KeySize + 7) and not 7;
  Result^.EntrySize := Result^.ValueOffset + (ValueSize + 7) and not 7;
  Result^.HasPointers := HasPointers;
  Result^.Hash := Hash;
  Result^.Equal := Equal;
end;

function GoMapLength(Map: GoMap): Int64;
begin
  if Map = nil then Result := 0 else Result := Map^.Count;
end;

{ The index wraps around. }
function GoEntry(Map: GoMap; Index: QWord): PByte; inline;
begin
  Result := Map^.Entries + (PtrInt(Index) and (Map^.Capacity - 1)) * Map^.EntrySize;
end;

{ Never 0. }
function GoHashOf(Map: GoMap; Key: Pointer): QWord; inline;
begin
  Result := Map^.Hash(Key) or (QWord(1) shl 63);
end;

{ Gives the index of the key's entry, or of the free one where it belongs. }
function GoProbe(Map: GoMap; Hash: QWord; Key: Pointer): QWord;
var
  Entry: PByte;
begin
  Result := Hash;
  repeat
    Entry := GoEntry(Map, Result);
    if (PQWord(Entry)^ = 0) or (PQWord(Entry)^ = Hash) and Map^.Equal(Entry + GoKeyOffset, Key) then Exit;
    Inc(Result);
  until False;
end;

function GoMapFind(Map: GoMap; Key: Pointer): Pointer;
var
  Entry: PByte;
begin
  if GoMapLength(Map) = 0 then Exit(nil);
  Entry := GoEntry(Map, GoProbe(Map, GoHashOf(Map, Key), Key));
  if PQWord(Entry)^ = 0 then Result := nil else Result := Entry + Map^.ValueOffset;
end;

procedure GoGrowMap(Map: GoMap);
var
  Old: GoTable;
  Entry: PByte;
  I: PtrInt;
begin
  Old := Map^;
  Map^.Capacity := GoMax(4, 2 * Old.Capacity);
  Map^.Entries := GoNew(Map^.Capacity * Map^.EntrySize, Map^.HasPointers);
  for I := 0 to Old.Capacity - 1 do begin
    Entry := GoEntry(@Old, I);
    if PQWord(Entry)^ <> 0 then
      Move(Entry^, GoEntry(Map, GoProbe(Map, PQWord(Entry)^, Entry + GoKeyOffset))^, Map^.EntrySize);
  end;
end;

function GoMapInsert(Map: GoMap; Key: Pointer): Pointer;
var
  Hash: QWord;
  Entry: PByte;
begin
  if 4 * Map^.Count >= 3 * Map^.Capacity then GoGrowMap(Map);
  Hash := GoHashOf(Map, Key);
  Entry := GoEntry(Map, GoProbe(Map, Hash, Key));
  if PQWord(Entry)^ = 0 then begin
    PQWord(Entry)^ := Hash;
    Move(Key^, Entry[GoKeyOffset], Map^.KeySize);
    Inc(Map^.Count);
  end;
  Result := Entry + Map^.ValueOffset;
end;

{ Later entries move back into the gap, unless that would put them before their first choice. }
procedure GoMapDelete(Map: GoMap; Key: Pointer);
var
  Gap, Next, Mask: QWord;
begin
  if GoMapFind(Map, Key) = nil then Exit;
  Mask := Map^.Capacity - 1;
  Gap := GoProbe(Map, GoHashOf(Map, Key), Key);
  Next := Gap + 1;
  while PQWord(GoEntry(Map, Next))^ <> 0 do begin
    if (Next - PQWord(GoEntry(Map, Next))^) and Mask >= (Next - Gap) and Mask then begin
      Move(GoEntry(Map, Next)^, GoEntry(Map, Gap)^, Map^.EntrySize);
      Gap := Next;
    end;
    Inc(Next);
  end;
  FillChar(GoEntry(Map, Gap)^, Map^.EntrySize, 0);
  Dec(Map^.Count);
end;

procedure GoMapClear(Map: GoMap);
begin
  if GoMapLength(Map) = 0 then Exit;
  FillChar(Map^.Entries^, Map^.Capacity * Map^.EntrySize, 0);
  Map^.Count := 0;
end;

function GoMapNext(Map: GoMap; var Cursor: Int64; Key: PPointer): Boolean;
begin
  while (Map <> nil) and (Cursor < Map^.Capacity) do begin
    Inc(Cursor);
    Key^ := GoEntry(Map, Cursor) + GoKeyOffset;
    if PQWord(GoEntry(Map, Cursor))^ <> 0 then Exit(True);
  end;
  Result := False;
end;

function GoMapValue(Map: GoMap; Key: Pointer): Pointer;
begin
  Result := PByte(Key) - GoKeyOffset + Map^.ValueOffset;
end;
