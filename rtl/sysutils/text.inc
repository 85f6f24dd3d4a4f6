{ String and PChar routines that exist for both kinds of character. }

function Lowered(C: TChr): TChr; inline;
begin
  if (C >= 'A') and (C <= 'Z') then
    Result := TChr(Ord(C) + 32)
  else
    Result := C;
end;

function Raised(C: TChr): TChr; inline;
begin
  if (C >= 'a') and (C <= 'z') then
    Result := TChr(Ord(C) - 32)
  else
    Result := C;
end;

function UpperCase(const S: TStr): TStr;
var
  I: SizeInt;
begin
  Result := S;
  UniqueString(Result);
  for I := 0 to Length(Result) - 1 do
    PChr(Pointer(Result))[I] := Raised(PChr(Pointer(Result))[I]);
end;

function LowerCase(const S: TStr): TStr;
var
  I: SizeInt;
begin
  Result := S;
  UniqueString(Result);
  for I := 0 to Length(Result) - 1 do
    PChr(Pointer(Result))[I] := Lowered(PChr(Pointer(Result))[I]);
end;

function Trimmed(const S: TStr; Left, Right: Boolean): TStr;
var
  First, Last: SizeInt;
begin
  First := 1;
  Last := Length(S);
  while Right and (Last > 0) and (S[Last] <= ' ') do
    Dec(Last);
  while Left and (First <= Last) and (S[First] <= ' ') do
    Inc(First);
  Result := Copy(S, First, Last - First + 1);
end;

function Trim(const S: TStr): TStr;
begin
  Result := Trimmed(S, True, True);
end;

function TrimLeft(const S: TStr): TStr;
begin
  Result := Trimmed(S, True, False);
end;

function TrimRight(const S: TStr): TStr;
begin
  Result := Trimmed(S, False, True);
end;

function CharInSet(C: TChr; const CSet: TSysCharSet): Boolean;
begin
  Result := (Ord(C) < 256) and (Chr(Ord(C)) in CSet);
end;

function ReplaceIn(const S, OldPattern, NewPattern: TStr; Flags: TReplaceFlags; out Count: Integer): TStr;
var
  Subject, Pattern, Built: TStr;
  At, From, I: SizeInt;
  Dest: PChr;
begin
  Subject := S;
  Pattern := OldPattern;
  if rfIgnoreCase in Flags then
  begin
    Subject := {$ifdef WIDE}UnicodeUpperCase{$else}AnsiUpperCase{$endif}(S);
    Pattern := {$ifdef WIDE}UnicodeUpperCase{$else}AnsiUpperCase{$endif}(OldPattern);
  end;
  Count := 0;
  At := Pos(Pattern, Subject);
  while At > 0 do
  begin
    Inc(Count);
    if not (rfReplaceAll in Flags) then
      Break;
    At := Pos(Pattern, Subject, At + Length(Pattern));
  end;
  if Count = 0 then
    Exit(S);
  SetLength(Built, Length(S) + Count * (Length(NewPattern) - Length(Pattern)));
  Dest := Pointer(Built);
  From := 1;
  for I := 1 to Count do
  begin
    At := Pos(Pattern, Subject, From);
    Move(S[From], Dest^, (At - From) * SizeOf(TChr));
    Inc(Dest, At - From);
    Move(Pointer(NewPattern)^, Dest^, Length(NewPattern) * SizeOf(TChr));
    Inc(Dest, Length(NewPattern));
    From := At + Length(Pattern);
  end;
  Move(S[From], Dest^, (Length(S) - From + 1) * SizeOf(TChr));
  Result := Built;
end;

function ReplaceIn(const S, OldPattern, NewPattern: TStr; Flags: TReplaceFlags): TStr;
var
  Count: Integer;
begin
  Result := ReplaceIn(S, OldPattern, NewPattern, Flags, Count);
end;

function StrPas(P: PChr): TStr;
begin
  Result := P;
end;

function StrPLCopy(Dest: PChr; const Source: TStr; MaxLen: SizeUInt): PChr;
begin
  if MaxLen > SizeUInt(Length(Source)) then
    MaxLen := Length(Source);
  Move(Pointer(Source)^, Dest^, MaxLen * SizeOf(TChr));
  Dest[MaxLen] := #0;
  Result := Dest;
end;

function StrPCopy(Dest: PChr; const Source: TStr): PChr;
begin
  Result := StrPLCopy(Dest, Source, Length(Source));
end;

function StrNew(P: PChr): PChr;
begin
  if (P = nil) or (P^ = #0) then
    Exit(nil);
  Result := StrCopy(PChr(StrAlloc((StrLen(P) + 1) * SizeOf(TChr))), P);
end;

function StrBufSize(P: PChr): Cardinal;
begin
  if P = nil then
    Result := 0
  else
    Result := PCardinal(P)[-1];
end;

procedure StrDispose(P: PChr);
begin
  if P <> nil then
    FreeMem(PCardinal(P) - 1);
end;
