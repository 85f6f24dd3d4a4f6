{ UnicodeString, WideString, UTF8String, RawByteString and the conversions between them. }
{$mode objfpc}{$H+}{$codepage utf8}
type
  TLatin = type AnsiString(1252);

procedure Dump(const S: UnicodeString);
var
  C: WideChar;
begin
  for C in S do
    Write(HexStr(Ord(C), 4), ' ');
  WriteLn('(', Length(S), ')');
end;

function PageOf(const S: RawByteString): Word;
begin
  Result := StringCodePage(S);
end;

procedure Which(const S: AnsiString); overload;
begin
  Write('ansi ');
end;

procedure Which(const S: UnicodeString); overload;
begin
  Write('unicode ');
end;

var
  U, V: UnicodeString;
  W: WideString;
  E: UTF8String;
  A: AnsiString;
  L: TLatin;
  R: RawByteString;
  P: PWideChar;
  Chars: array[0..3] of WideChar;
begin
  U := 'aé€😀';
  Dump(U);
  V := U;
  V[1] := #$3B1;
  Dump(V + U[1] + 'z' + #$263A);
  W := Copy(U, 2, 2);
  Insert(W, V, 1);
  Delete(V, 5, 3);
  Dump(V);
  WriteLn(Pos(W, U), ' ', U = V, ' ', U < V, ' ', W = 'é€', ' ', SizeOf(U[1]), ' ', StringElementSize(U));
  E := 'é€';
  WriteLn(Length(E), ' ', PageOf(E), ' ', Ord(E[1]));
  Dump(UTF8Decode(E));
  R := UTF8Encode(U);
  WriteLn(Length(R), ' ', PageOf(R));
  A := 'plain';
  L := A;
  E := L;
  U := A;
  WriteLn(PageOf(L), ' ', PageOf(E), ' ', L = E, ' ', U, ' ', U = A, ' ', AnsiString(U + '!'));
  R := L;
  WriteLn(PageOf(R));
  P := PWideChar(W);
  Chars := 'hi';
  Dump(P + 1);
  Dump(Chars);
  SetLength(W, 1);
  Dump(W);
  Which(A);
  Which(U);
  Which(W);
  Which(E);
  Which('abc');
  Which(A + U);
  Which(U[1]);
  WriteLn;
end.
