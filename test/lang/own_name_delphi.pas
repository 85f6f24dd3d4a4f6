{ In Delphi's modes a function's own name is its result only at the start of a statement. }
{$mode delphi}
type TC = class V: Integer end;
var N, K, Calls: Integer; A: array[0..9] of Integer; O: TC;
procedure Show(A: Integer); begin end;
procedure ShowV(var A: Integer); begin end;
function Id(A: Integer): Integer; begin Result := A end;
function F: Integer;
var X: Integer; P: Pointer; B: Boolean;
  function Inner: Integer; begin Result := F end;
  procedure Inner2; begin if F > 0 then X := 1 end;
begin
  Inc(Calls); Result := 1; if Calls > 1 then Exit;
  case K of
  0: X := F;
  1: if F > 0 then X := 1;
  2: while F < 0 do ;
  3: repeat until F > 0;
  4: case F of 1: X := 2 end;
  5: for X := 1 to F do ;
  6: for X := F to 1 do ;
  7: A[F] := 1;
  8: X := A[F];
  9: Show(F);
  10: Show((F));
  11: Show(F + 1);
  12: X := -F;
  13: X := Integer(F);
  14: if Integer(F) > 0 then ;
  15: if Id(F) > 0 then ;
  16: if Abs(F) > 0 then ;
  17: if Ord(F) > 0 then ;
  18: if F in [1] then ;
  19: if 1 in [F] then ;
  20: B := 1 in [F];
  21: X := Inner;
  22: Inner2;
  23: F := F + 1;
  24: Exit(F);
  25: X := SizeOf(F);
  26: Write(F, ' ');
  27: if (F > 0) and (Id(1) > 0) then ;
  28: if (Id(1) > 0) and (F > 0) then ;
  29: begin X := 1; if F > 0 then end;
  30: if Odd(F) then ;
  31: if Succ(F) > 0 then ;
  32: Inc(X, F);
  33: X += F;
  34: if A[F] > 0 then ;
  37: if Byte(F) > 0 then ;
  38: for X in [F] do ;
  39: Assert(F > 0);
  40: if Length(Copy('abc', F, 1)) > 0 then ;
  41: Inc(A[F]);
  42: ShowV(A[F]);
  43: P := @A[F];
  44: if F() > 0 then ;
  45: if High(F) > 0 then ;
  46: X := High(F);
  end;
end;
function G: TC;
begin
  Inc(Calls); Result := O; if Calls > 1 then Exit;
  case K of
  0: G.V := 1;
  1: N := G.V;
  2: if G.V > 0 then;
  3: with G do V := 1;
  4: if Assigned(G) then ;
  5: if G is TC then ;
  6: if G <> nil then ;
  7: G.ClassName;
  8: Inc(G.V);
  9: TC(G).V := 1;
  10: ShowV(G.V);
  11: (G as TC).V := 1;
  end;
end;
function S: string;
begin
  Inc(Calls); Result := 'abc'; if Calls > 1 then Exit;
  case K of
  0: S[1] := 'x';
  1: if Length(S) > 0 then ;
  2: N := Length(S);
  5: S := S + 'a';
  6: if S = '' then ;
  9: N := High(S);
  10: if High(S) > 0 then ;
  11: Val(S, N, N);
  end;
end;
begin O := TC.Create;
for K := 0 to 46 do begin Calls := 0; F; WriteLn('F ', K, ' ', Calls) end;
for K := 0 to 11 do begin Calls := 0; G; WriteLn('G ', K, ' ', Calls) end;
for K := 0 to 11 do begin Calls := 0; S; WriteLn('S ', K, ' ', Calls) end; O.Free
end.
