{ Files are assigned as records are, a routine may declare a generic, and numbers are cut and widened as in fpc. }
program RareAssignments;
{$mode objfpc}{$H+}

procedure Local;
type
  generic TPair<T> = record First, Second: T end;
var
  Words: specialize TPair<string>;
begin
  Words.First := 'local';
  Words.Second := Words.First + ' generic';
  WriteLn(Words.Second, ' ', SizeOf(specialize TPair<Word>))
end;

var
  Saved, Other: Text;
  Large: Cardinal = $FFFFFFFF;
begin
  Saved := Output;
  Assign(Other, '/dev/null');
  Rewrite(Other);
  Output := Other;
  WriteLn('lost');
  Output := Saved;
  Close(Other);
  WriteLn('kept');
  Local;
  WriteLn(Lo(18), ' ', Hi(18), ' ', Lo(-1), ' ', Lo(200), ' ', Hi(200));
  WriteLn(HexStr(LongInt(1.5), 8));
  WriteLn(Sqr(Large))
end.
