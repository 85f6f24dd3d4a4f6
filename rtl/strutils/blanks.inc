{ Trimming and padding. }

function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
begin
  Result := PosSet([#0..#255] - Blanks, S) = 0;
end;

function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
var
  First: SizeInt = 1;
begin
  while (First <= Length(S)) and (S[First] in Chars) do
    Inc(First);
  Result := Copy(S, First);
end;

function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] in Chars) do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function DelChars(const S: string; C: Char): string;
begin
  Result := S.Replace(C, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: string): string;
begin
  Result := S;
  while Pos('  ', Result) > 0 do
    Result := Result.Replace('  ', ' ');
end;

function Tab2Space(const S: string; Numb: Byte): string;
begin
  Result := S.Replace(#9, Space(Numb));
end;

function AddChar(C: Char; const S: string; N: Integer): string;
begin
  Result := S.PadLeft(N, C);
end;

function AddCharR(C: Char; const S: string; N: Integer): string;
begin
  Result := S.PadRight(N, C);
end;

function PadLeft(const S: string; N: Integer): string;
begin
  Result := S.PadLeft(N);
end;

function PadRight(const S: string; N: Integer): string;
begin
  Result := S.PadRight(N);
end;

function PadCenter(const S: string; N: SizeInt): string;
begin
  Result := S.PadLeft(N div 2 - Length(S) div 2 + Length(S)).PadRight(N);
end;

function Copy2Symb(const S: string; Symb: Char): string;
begin
  Result := Copy(S, 1, Pos(Symb, S + Symb) - 1);
end;

function Copy2SymbDel(var S: string; Symb: Char): string;
var
  Head: string;
begin
  Head := Copy2Symb(S, Symb);
  Delete(S, 1, Length(Head) + 1);
  Result := Head;
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function TrimLeftSet(const S: UnicodeString; const Chars: TSysCharSet): UnicodeString;
var
  First: SizeInt = 1;
begin
  while (First <= Length(S)) and CharInSet(S[First], Chars) do
    Inc(First);
  Result := Copy(S, First);
end;

function TrimRightSet(const S: UnicodeString; const Chars: TSysCharSet): UnicodeString;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and CharInSet(S[Last], Chars) do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: UnicodeString; const Chars: TSysCharSet): UnicodeString;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: UnicodeString; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: UnicodeString; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: UnicodeString; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;
