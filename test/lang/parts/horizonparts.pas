unit HorizonParts;
{$mode objfpc}
interface
type generic TBox<T> = class
  class procedure Show;
end;
implementation
class procedure TBox.Show; begin WriteLn(Length('abc'), ' ', MaxInt, ' ', SizeOf(Word), ' ', UpCase('x')) end;
const MaxInt = 5;
type Word = Int64;
function Length(const S: string): Integer; begin Result := 99 end;
function UpCase(C: Char): Char; begin Result := '?' end;
end.
