{ Sets of every size: construction, operators, membership and layout. }
{$mode objfpc}
type
  TDay = (Mon, Tue, Wed, Thu, Fri, Sat, Sun);
  TDays = set of TDay;
  TBytes = set of Byte;
  TChars = set of Char;
  {$packset 1}
  TTiny = set of TDay;
  THigh = set of 200..215;
  {$packset default}
const
  Weekend = [Sat, Sun];
  Work: TDays = [Mon..Sun] - Weekend;
  Letters = ['a'..'z', 'A'..'Z'];
  Name = Letters + ['_', '0'..'9'];

procedure Show(const S: TBytes);
var
  B: Byte;
begin
  Write('[');
  for B in S do
    Write(' ', B);
  Write(' ] ');
end;

function Without(S: TChars; C: Char): TChars;
begin
  Exclude(S, C);
  Result := S;
end;

var
  Days: TDays;
  Tiny: TTiny;
  Upper: THigh;
  Small: set of 0..31;
  A, B: TBytes;
  D: TDay;
  C: Char;
  N, M: Integer;
  Huge: Int64;
begin
  WriteLn(SizeOf(TDays), ' ', SizeOf(TBytes), ' ', SizeOf(TTiny), ' ', SizeOf(THigh), ' ', SizeOf(Small));
  D := Wed;
  Days := [D..Fri, Mon] * Work + [Succ(Sat)];
  Tiny := Days;
  Include(Tiny, Tue);
  for D in Tiny do
    Write(D, ' ');
  WriteLn(LongInt(Days), ' ', Byte(Tiny), ' ', Days <= Tiny, Days >= Tiny, Days = Tiny, Days <> [], Weekend <= Work);
  N := 62;
  M := 66;
  A := [0, N..M, 255];
  B := [M..N] + [64..67, N * 2];
  Show(A + B);
  Show(A - B);
  Show(A * B);
  Show(A >< B);
  WriteLn([] <= A, A * B <= B, A >= [0, 255]);
  Small := [1, 31];
  Upper := [200, 215];
  Include(Upper, 208);
  A := Small + Upper;
  Show(A);
  Show(Upper);
  Upper := A * [208..255];
  Show(Upper);
  WriteLn(Low(THigh), High(THigh));
  for N in [1, 31, 33, 200, 208] do
    Write(N in Small, '/', N in Upper, '/', N in [2..32, M], ' ');
  N := -1;
  M := 257;
  Huge := 31;
  WriteLn(N in A, M in A, N in Small, M in [1, 2], Huge in Small);
  for C in 'a_9 -Z' do
    Write(Ord(C in Name), Ord(C in Without(Letters, 'Z')), Ord(not (C in [' ', '-'])), ' ');
  WriteLn(WideChar('a') in Letters, 'x' in []);
end.
