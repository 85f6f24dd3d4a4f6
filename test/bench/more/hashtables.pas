{ Open addressing with integer keys, and chaining with string keys. }
program HashTables;
{$mode objfpc}{$H+}{$Q-}{$R-}
{$I work.inc}

type
  TSlot = record
    Key, Count: Cardinal;
  end;
  PEntry = ^TEntry;
  TEntry = record
    Key: string;
    Count: Integer;
    Link: PEntry;
  end;
  TCounter = class
    Slots: array of TSlot;
    Used: Integer;
    function Find(Key: Cardinal): Integer;
    procedure Count(Key, Times: Cardinal);
    procedure Grow;
  end;

function TCounter.Find(Key: Cardinal): Integer;
begin
  Result := (Cardinal(Key * 2654435761) shr 9) and High(Slots);
  while (Slots[Result].Count <> 0) and (Slots[Result].Key <> Key) do
    Result := (Result + 1) and High(Slots);
end;

procedure TCounter.Count(Key, Times: Cardinal);
var
  At: Integer;
begin
  if 2 * Used >= Length(Slots) then
    Grow;
  At := Find(Key);
  if Slots[At].Count = 0 then
    Inc(Used);
  Slots[At].Key := Key;
  Inc(Slots[At].Count, Times);
end;

procedure TCounter.Grow;
var
  Old: array of TSlot;
  Slot: TSlot;
begin
  Old := Slots;
  Slots := nil;
  SetLength(Slots, 2 * Length(Old) + 16 * Ord(Old = nil));
  for Slot in Old do
    if Slot.Count <> 0 then
      Slots[Find(Slot.Key)] := Slot;
end;

var
  Buckets: array[0..2047] of PEntry;
  Keys: array[0..4095] of string;

function EntryOf(const Key: string): PEntry;
var
  Hash: Cardinal = 2166136261;
  I: Integer;
begin
  for I := 1 to Length(Key) do
    Hash := Cardinal((Hash xor Ord(Key[I])) * 16777619);
  Hash := Hash mod Length(Buckets);
  Result := Buckets[Hash];
  while (Result <> nil) and (Result^.Key <> Key) do
    Result := Result^.Link;
  if Result <> nil then
    Exit;
  New(Result);
  Result^.Key := Copy(Key, 1, Length(Key));
  Result^.Count := 0;
  Result^.Link := Buckets[Hash];
  Buckets[Hash] := Result;
end;

procedure Round;
var
  Counter: TCounter;
  Entry: PEntry;
  I: Integer;
begin
  Counter := TCounter.Create;
  for I := 1 to 150000 do
    Counter.Count(Next mod 12000 * 7, 1);
  Add(Counter.Used);
  Counter.Free;
  for I := 1 to 60000 do
    Inc(EntryOf(Keys[Next mod Length(Keys)])^.Count);
  for I := 0 to High(Buckets) do
    while Buckets[I] <> nil do
    begin
      Entry := Buckets[I];
      Buckets[I] := Entry^.Link;
      Add(Entry^.Count);
      Dispose(Entry);
    end;
end;

var
  I: Integer;
begin
  for I := 0 to High(Keys) do
    Keys[I] := 'key.' + HexStr(Next, 3 + I mod 6);
  for I := 1 to Scale do
    Round;
  WriteLn('hashtables ', Sum);
end.
