{ Null-terminated strings. }
unit Strings;
{$mode objfpc}

interface

function StrLen(P: PChar): SizeInt;
function StrEnd(P: PChar): PChar;
function StrPas(P: PChar): ShortString;
function StrPCopy(Dest: PChar; const Source: ShortString): PChar;
function StrCopy(Dest, Source: PChar): PChar;
function StrECopy(Dest, Source: PChar): PChar;
function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar;
function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
function StrCat(Dest, Source: PChar): PChar;
function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
function StrComp(A, B: PChar): SizeInt;
function StrIComp(A, B: PChar): SizeInt;
function StrLComp(A, B: PChar; MaxLen: SizeInt): SizeInt;
function StrLIComp(A, B: PChar; MaxLen: SizeInt): SizeInt;
function StrScan(P: PChar; C: Char): PChar;
function StrIScan(P: PChar; C: Char): PChar;
function StrRScan(P: PChar; C: Char): PChar;
function StrRIScan(P: PChar; C: Char): PChar;
function StrPos(Haystack, Needle: PChar): PChar;
function StrIPos(Haystack, Needle: PChar): PChar;
function StrLower(P: PChar): PChar;
function StrUpper(P: PChar): PChar;
function StrAlloc(Size: SizeInt): PChar;
function StrNew(P: PChar): PChar;
procedure StrDispose(P: PChar);

implementation

function StrLen(P: PChar): SizeInt;
begin
  Result := Length(P);
end;

function StrEnd(P: PChar): PChar;
begin
  Result := P + Length(P);
end;

function StrPas(P: PChar): ShortString;
begin
  Result := P;
end;

function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
begin
  Move(Source^, Dest^, Count);
  Result := Dest;
end;

function CopyTerminated(Dest, Source: PChar; Count: SizeInt): PChar;
begin
  Result := StrMove(Dest, Source, Count);
  Dest[Count] := #0;
end;

function StrPCopy(Dest: PChar; const Source: ShortString): PChar;
begin
  Result := CopyTerminated(Dest, @Source[1], Length(Source));
end;

function StrCopy(Dest, Source: PChar): PChar;
begin
  Result := CopyTerminated(Dest, Source, Length(Source));
end;

function StrECopy(Dest, Source: PChar): PChar;
begin
  Result := StrEnd(StrCopy(Dest, Source));
end;

function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar;
var
  Count: SizeInt = 0;
begin
  if MaxLen <= 0 then
    Exit(Dest);
  while (Count < MaxLen) and (Source[Count] <> #0) do
    Inc(Count);
  Result := CopyTerminated(Dest, Source, Count);
end;

function StrCat(Dest, Source: PChar): PChar;
begin
  StrCopy(StrEnd(Dest), Source);
  Result := Dest;
end;

function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
begin
  StrLCopy(StrEnd(Dest), Source, MaxLen - Length(Dest));
  Result := Dest;
end;

function Folded(C: Char; IgnoreCase: Boolean): Char; inline;
begin
  if IgnoreCase then
    Result := UpCase(C)
  else
    Result := C;
end;

function Compare(A, B: PChar; MaxLen: SizeInt; IgnoreCase: Boolean): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to MaxLen - 1 do
  begin
    Result := Ord(Folded(A[I], IgnoreCase)) - Ord(Folded(B[I], IgnoreCase));
    if (Result <> 0) or (A[I] = #0) then
      Break;
  end;
end;

function StrComp(A, B: PChar): SizeInt;
begin
  Result := Compare(A, B, High(SizeInt), False);
  Result := Ord(Result > 0) - Ord(Result < 0);
end;

function StrIComp(A, B: PChar): SizeInt;
begin
  Result := Compare(A, B, High(SizeInt), True);
end;

function StrLComp(A, B: PChar; MaxLen: SizeInt): SizeInt;
begin
  Result := Compare(A, B, MaxLen, False);
end;

function StrLIComp(A, B: PChar; MaxLen: SizeInt): SizeInt;
begin
  Result := Compare(A, B, MaxLen, True);
end;

{ The terminator counts as part of the string, so #0 is always found. }
function Scan(P: PChar; C: Char; IgnoreCase, WantLast: Boolean): PChar;
begin
  Result := nil;
  if P = nil then
    Exit;
  repeat
    if Folded(P^, IgnoreCase) = Folded(C, IgnoreCase) then
    begin
      Result := P;
      if not WantLast then
        Exit;
    end;
    Inc(P);
  until P[-1] = #0;
end;

function StrScan(P: PChar; C: Char): PChar;
begin
  Result := Scan(P, C, False, False);
end;

function StrIScan(P: PChar; C: Char): PChar;
begin
  Result := Scan(P, C, True, False);
end;

function StrRScan(P: PChar; C: Char): PChar;
begin
  Result := Scan(P, C, False, True);
end;

function StrRIScan(P: PChar; C: Char): PChar;
begin
  Result := Scan(P, C, True, True);
end;

function Search(Haystack, Needle: PChar; IgnoreCase: Boolean): PChar;
var
  NeedleLength: SizeInt;
begin
  if (Haystack = nil) or (Needle = nil) then
    Exit(nil);
  NeedleLength := Length(Needle);
  Result := Scan(Haystack, Needle^, IgnoreCase, False);
  while (Result <> nil) and (Compare(Result, Needle, NeedleLength, IgnoreCase) <> 0) do
    Result := Scan(Result + 1, Needle^, IgnoreCase, False);
end;

function StrPos(Haystack, Needle: PChar): PChar;
begin
  Result := Search(Haystack, Needle, False);
end;

function StrIPos(Haystack, Needle: PChar): PChar;
begin
  Result := Search(Haystack, Needle, True);
end;

function StrLower(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to Length(P) - 1 do
    P[I] := LowerCase(P[I]);
  Result := P;
end;

function StrUpper(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to Length(P) - 1 do
    P[I] := UpCase(P[I]);
  Result := P;
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := GetMem(Size);
end;

function StrNew(P: PChar): PChar;
begin
  if (P = nil) or (P^ = #0) then
    Exit(nil);
  Result := StrCopy(StrAlloc(Length(P) + 1), P);
end;

procedure StrDispose(P: PChar);
begin
  FreeMem(P);
end;

end.
