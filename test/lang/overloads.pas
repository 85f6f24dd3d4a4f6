{ Which overload a call picks, and operators that a program defines. }
{$mode objfpc}{$H+}
type
  TVector = record X, Y: Integer end;
  TCount = type Integer;
  TBase = class end;
  TChild = class(TBase) end;
  TGrandchild = class(TChild) end;
  TInts = array of Integer;

procedure N(X: Byte); begin Write('byte ') end;
procedure N(X: SmallInt); begin Write('smallint ') end;
procedure N(X: LongInt); begin Write('longint ') end;
procedure N(X: Cardinal); begin Write('cardinal ') end;
procedure N(X: Int64); begin Write('int64 ') end;
procedure N(X: QWord); begin Write('qword ') end;
procedure N(X: Single); begin Write('single ') end;
procedure N(X: Double); begin Write('double ') end;

procedure S(X: Char); begin Write('char ') end;
procedure S(const X: ShortString); begin Write('short ') end;
procedure S(const X: AnsiString); begin Write('ansi ') end;
procedure S(X: PChar); begin Write('pchar ') end;
procedure S(X: Pointer); begin Write('pointer ') end;
procedure S(X: Boolean); begin Write('boolean ') end;

procedure O(X: TObject); begin Write('object ') end;
procedure O(X: TChild); begin Write('child ') end;
procedure O(X: TClass); begin Write('class ') end;

procedure A(const X: array of Integer); begin Write('ints ') end;
procedure A(const X: array of string); begin Write('strings ') end;
procedure A(X: Integer); begin Write('one ') end;
procedure A(X: TCount); begin Write('count ') end;
procedure A(X: Double; Y: Integer); begin Write('real-int ') end;
procedure A(X: Integer; Y: Double); begin Write('int-real ') end;

operator + (const A, B: TVector): TVector;
begin
  Result.X := A.X + B.X;
  Result.Y := A.Y + B.Y;
end;

operator - (const A: TVector) Negated: TVector;
begin
  Negated.X := -A.X;
  Negated.Y := -A.Y;
end;

operator * (K: Integer; const A: TVector): TVector;
begin
  Result.X := K * A.X;
  Result.Y := K * A.Y;
end;

operator = (const A, B: TVector): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

operator := (K: Integer): TVector;
begin
  Result.X := K;
  Result.Y := K + 1;
end;

operator explicit (const A: TVector): string;
begin
  WriteStr(Result, '(', A.X, ',', A.Y, ')');
end;

operator in (K: Integer; const A: TVector): Boolean;
begin
  Result := (K >= A.X) and (K <= A.Y);
end;

operator ** (const Text: string; Times: Integer): string;
begin
  Result := '';
  for Times := Times downto 1 do
    Result := Result + Text;
end;

var
  W: Word = 1;
  I8: ShortInt = 1;
  F: Single = 1;
  D: Double = 1;
  Short: ShortString;
  Long: string;
  Count: TCount;
  Thing: TGrandchild;
  Ints: TInts;
  U, V: TVector;
begin
  N(200); N(-200); N(70000); N(3000000000); N(5000000000); N(High(QWord)); N(W); N(I8); N(F); N(D); N(F * D); N(F * 2);
  WriteLn;
  S('a'); S('ab'); S(Short); S(Long); S(Short + Long); S(PChar(Long)); S(@W); S(W = 1); S(Long + 'x');
  WriteLn;
  O(TBase(Thing)); O(TChild(Thing)); O(Thing); O(TChild);
  A([1, 2]); A(['ab']); A(Ints); A(Integer(W)); A(Count); A(D, 1); A(1, D);
  WriteLn;
  U := 3;
  V := -U + 2 * U + 10;
  V += U;
  WriteLn(string(V), U = V, U <> V, 4 in U, 5 in U, ' ', 'ab' ** 3);
end.
