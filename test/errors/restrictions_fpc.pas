var
  Word: array[1..2] of Word; { error: in terms of itself }
type
  TPair = record A, B: LongInt end;
const
  Skipped: TPair = (B: 1); { error: must come before }
begin
end.
