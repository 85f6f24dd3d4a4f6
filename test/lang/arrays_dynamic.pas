{ Dynamic arrays: sharing, resizing, nesting, constructors and the intrinsics. }
{$mode objfpc}{$H+}{$modeswitch arrayoperators}
type
  TInts = array of Integer;
  TTable = array of array of string;
  TItem = record
    Name: string;
    Parts: TInts;
  end;
const
  Primes: TInts = (2, 3, 5);

procedure Show(const A: TInts);
var
  N: Integer;
begin
  Write('[');
  for N in A do
    Write(' ', N);
  Write(' ]', Length(A), ',', High(A), ' ');
end;

function Upto(N: Integer): TInts;
begin
  if N = 0 then
    Exit(nil);
  Result := Upto(N - 1) + [N];
end;

procedure Touch(A: TInts);
begin
  A[0] := -1;
  SetLength(A, 9);
  A[1] := -2;
end;

procedure Run;
var
  A, B: TInts;
  Table, Other: TTable;
  Items: array of TItem;
  N: Integer;
begin
  Show(A);
  SetLength(A, 2);
  B := A;
  B[1] := 7;
  Show(A);
  SetLength(B, 2);
  B[1] := 8;
  Show(A);
  Touch(A);
  Show(A);
  WriteLn(A = B, ' ', A <> nil, ' ', Assigned(B));
  A := Upto(6);
  Show(Copy(A, 1, 2));
  Show(Copy(A, 4, 99));
  Show(Copy(A));
  Show(Copy(A, 9, 1));
  WriteLn;
  Delete(A, 1, 2);
  Insert(40, A, 0);
  Insert([50, 60], A, 99);
  Insert(Primes, A, 2);
  Show(A);
  A := Concat(Primes, [], TInts.Create(8, 9));
  A := A + A;
  Show(A);
  A := [A[1], A[0]];
  Show(A);
  A := [];
  WriteLn(A = nil);
  A := Upto(3);
  for N in A do
    Write(N);
  WriteLn(Upto(4)[3], Length(Upto(5)));
  SetLength(Table, 2, 3);
  Table[1, 2] := Copy('abc', 2);
  SetLength(Table[0], 5);
  Other := Copy(Table);
  Other[1][2] := Other[1][2] + '!';
  Other[0] := nil;
  WriteLn(Length(Table[0]), Length(Table[1]), Table[1, 2]);
  Table := [['a'], [], ['b', 'c']];
  Table[0] := Table[2];
  WriteLn(Table[0][1], Length(Table[1]));
  SetLength(Items, 3);
  Items[2].Name := Table[0][0] + 'x';
  Items[2].Parts := Upto(2);
  Items[0] := Items[2];
  SetLength(Items, 1);
  SetLength(Items, 3);
  Insert(Items[0], Items, 1);
  WriteLn(Items[1].Name, Items[1].Parts[1], '[', Items[3].Name, ']');
end;

begin
  Run;
end.
