{ Static arrays: index types, several dimensions, value semantics, results and arrays of characters. }
{$mode objfpc}{$H+}
type
  TRow = array[-1..1] of Integer;
  TGrid = array['a'..'b', Boolean] of TRow;
  TNames = array[1..2] of string;
  TBig = array[0..999] of Int64;
const
  Grid: TGrid = (((1, 2, 3), (4, 5, 6)), ((7, 8, 9), (10, 11, 12)));
  Hex: array[0..15] of Char = '0123456789ABCDEF';
  Padded: array[1..5] of Char = 'ab';

function Reversed(const Row: TRow): TRow;
var
  I: Integer;
begin
  for I := Low(Row) to High(Row) do
    Result[I] := Row[-I];
end;

function Spoil(Big: TBig; Names: TNames): Int64;
begin
  Big[999] := Big[999] * 2;
  Names[1][1] := '?';
  Result := Big[999];
end;

var
  Calls: Integer;

function Next: Integer;
begin
  Result := Calls;
  Inc(Calls);
end;

var
  Mine: TGrid;
  Row: TRow;
  Big: TBig;
  Names, Others: TNames;
  Chars: array[0..7] of Char;
  N: Integer;
  S: string;
begin
  Mine := Grid;
  Mine['a', True, 0] := 50;
  Mine['b'][False] := Mine['a'][True];
  WriteLn(Mine['b', False][0], ' ', Grid['a', True, 0], ' ', SizeOf(TGrid), ' ', Length(Mine), Low(Mine), High(Mine['a']));
  Row := Grid['b', True];
  Row := Reversed(Row);
  for N in Row do
    Write(N, ' ');
  WriteLn(Reversed(Reversed(Row))[-1]);
  for N in Grid do
    Write(N, ' ');
  WriteLn;
  Inc(Row[Next], 100);
  WriteLn(Row[0], ' ', Calls);
  Big[999] := 21;
  Names[1] := Copy('xone', 2);
  Names[2] := 'two';
  Others := Names;
  Others[1] := Others[1] + '+';
  WriteLn(Spoil(Big, Names), ' ', Big[999], ' ', Names[1], ' ', Others[1], Others[2]);
  Chars := 'abc';
  S := Chars;
  WriteLn(Length(S), ' ', Chars, ' ', Chars = 'abc', ' ', Hex[11], ' ', Ord(Padded[3]), ' ', Hex + '.');
  Chars := S + S + S;
  WriteLn(Chars, ' ', Chars > 'abc');
  Names := Default(TNames);
  WriteLn('[', Names[2], ']');
end.
