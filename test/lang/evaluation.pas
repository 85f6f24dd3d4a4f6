{ Each operand is evaluated once, and a result does not reach its destination before the call ends. }
{$mode objfpc}{$H+}
type
  TBig = record A, B, C, D, E: Int64 end;
  TNamed = record Name: string; N: Integer end;
  TBox = class
    Items: array[0..3] of Integer;
    Text: string;
    Flags: set of Byte;
  end;
var
  Calls: Integer;
  Box: TBox;
  Big: TBig;
  Named: TNamed;

function Next: Integer; begin Inc(Calls); Result := 1 end;
function TheBox: TBox; begin Inc(Calls); Result := Box end;
function Word: string; begin Inc(Calls); Result := Copy('words', 1, 4) end;

function Swapped(const X: TBig): TBig;
begin
  Result.A := X.B;
  Result.B := X.A;
end;

function FromGlobal: TBig;
begin
  Result.A := 100;
  Result.B := Big.A;
end;

function Failing: TNamed;
begin
  Result.Name := Word;
  Result.N := 9;
  raise TObject.Create;
end;

procedure ChangesGlobal(X: TBig; S: string);
begin
  Big.A := -1;
  Box.Text := 'changed';
  Write(X.A, S, ' ');
end;

procedure Count(const What: string);
begin
  Write(What, '=', Calls, ' ');
  Calls := 0;
end;

var
  Grid: array of array of Integer;
  C: Char;
  N: Integer;
begin
  Box := TBox.Create;
  Inc(TheBox.Items[Next], Next); Count('inc');
  Include(TheBox.Flags, Next); Count('include');
  TheBox.Text := Word; Count('assign');
  TheBox.Text[Next] := 'W'; Count('character');
  SetLength(TheBox.Text, Next + 2); Count('setlength');
  Insert(Word, TheBox.Text, Next); Count('insert');
  with TheBox do Items[0] := Items[1] + Items[2]; Count('with');
  case Next of 0: ; 2..3: ; 5: end; Count('case');
  case Word of 'a': ; 'b'..'c': end; Count('text');
  if Next in [0, 2..4, 200] then ; Count('in');
  for C in Word do ; Count('for');
  N := Sqr(Next) + Abs(Next) + Succ(Next) + Swap(SmallInt(Next)) + Hi(Next) + High(Word) + SizeOf(Next); Count('intrinsics');
  SetLength(Grid, Next + 1, Next + 2); Count('grid');
  Str(Next:Next, TheBox.Text); Count('str');
  Val(Word, TheBox.Items[Next], N); Count('val');
  WriteLn;
  Big.A := 1;
  Big.B := 2;
  Big := Swapped(Big);
  Write(Big.A, Big.B, ' ');
  Big := FromGlobal;
  Write(Big.B, ' ');
  ChangesGlobal(Big, Box.Text);
  Named.Name := 'kept';
  try
    Named := Failing;
  except
    WriteLn(Named.Name, Named.N);
  end;
  Box.Free;
end.
