{ AnsiString and PChar: copy on write, aliasing, reference counts and conversions. }
{$mode objfpc}{$H+}
var
  Global: string;

function Fresh(const S: string): string;
begin
  Result := S;
  UniqueString(Result);
end;

function Wrap(const S: string): string;
begin
  Result := '(';
  Result := Result + S + ')';
end;

function Peek: string;
begin
  Result := 'new';
  Result := Result + Global;
end;

procedure ByValue(S: string);
begin
  Global := '';
  S[1] := '#';
  Write(S, ' ');
end;

procedure Capital(var C: Char);
begin
  C := UpCase(C);
end;

procedure Clear(out S: string);
begin
  Write('[', S, ']');
end;

procedure Run;
var
  A, B: string;
  P: PChar;
  Short: ShortString;
  C: Char;
begin
  A := 'literal';
  Write(StringRefCount(A), ' ');
  A := Fresh(A);
  B := A;
  Write(Pointer(A) = Pointer(B), ' ');
  B[1] := 'L';
  WriteLn(A, ' ', B);
  B := A;
  Capital(B[2]);
  Inc(B[3]);
  WriteLn(A, ' ', B);
  A := 'x';
  A := Wrap(A);
  A := A + A;
  A := '<' + A + '>' + A;
  A += A[1];
  A := A;
  WriteLn(A);
  Insert(A, A, 3);
  A := Copy(A, 2, 8);
  WriteLn(A);
  Global := Fresh('old');
  Global := Peek;
  ByValue(Global);
  Clear(A);
  WriteLn(A = '', Pointer(A) = nil, PChar(A)^ = #0, Length(A));
  A := 'ab'#0'cd';
  P := PChar(A);
  B := P;
  WriteLn(Length(A), Length(B), P[3], P + 3, Length(P), A > B, P = 'ab');
  SetString(B, P + 1, 3);
  SetLength(A, 2);
  Short := A + 'é';
  A := Short + A[1] + P^;
  WriteLn(Length(B), ' ', A, Length(A), ' ', StringOfChar('=', 3), Low(A), High(A));
  for C in Wrap('it') do
    Write(C, '.');
  P := 'constant';
  WriteLn(P, ' ', Wrap(P), Wrap('c'), Wrap(Short), Wrap('abc')[2], 'xyz'[3], PChar(Wrap('temp')));
  A := StringOfChar('z', 300);
  Short := A;
  WriteLn(Length(Short), Length(Short + Short + A), Short = A);
end;

begin
  Run;
end.
