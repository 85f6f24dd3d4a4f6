{$mode objfpc}
procedure Two(A, B: Integer); begin end;
procedure Change(var N: LongInt); begin end;
procedure Anything(var X); begin end;
procedure Either(A: Integer; B: Double); begin end;
procedure Either(A: Double; B: Integer); begin end;

var
  W: Word;
  N: Integer;
  P: procedure(A: Integer);
begin
  Two(1); { error: Two }
  Two(1, 2, 3); { error: Two }
  Two(1, 'b'); { error: Char }
  Change(W); { error: that very type }
  Change(3); { error: variable }
  Anything(N + 1); { error: variable }
  Either(N, N); { error: suits both }
  Either('a', 'b'); { error: no overload }
  N := Two(1, 2); { error: expected LongInt }
  P := @Two; { error: expected procedure }
end.
