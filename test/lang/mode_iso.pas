{$mode iso}
program ModeIso(input, output);
label 9;
type
  Kind = (Circle, Box);
  Shape = record
    case Form: Kind of
      Circle: (Radius: Integer);
      Box: (case Square: Boolean of True: (Side: Integer); False: (Width, Height: Integer))
  end;
var
  S: ^Shape;
  Unit: Integer;

procedure Numbers;
var
  F: file of Integer;
  N: Integer;
begin
  Rewrite(F);
  F^ := 1;
  Put(F);
  Write(F, 2, 3);
  Reset(F);
  Write(F^);
  Get(F);
  Read(F, N);
  WriteLn(N, F^, EOF(F));
  Get(F);
  WriteLn(EOF(F))
end;

procedure Texts;
var
  T: Text;
  A, B: Integer;
  R: Real;
  C: Char;
begin
  Rewrite(T);
  WriteLn(T, '12+34x 1.5e1y');
  Reset(T);
  Read(T, A, B);
  WriteLn(A:1, B:3, T^);
  Get(T);
  Read(T, R, C);
  WriteLn(R:10, R:6:1, C, EOLn(T));
  Read(T, C);
  WriteLn(Ord(C):1, EOF(T));
  goto 9
end;

begin
  WriteLn(True, False:7, True:2, 'hello':3, 'hi':4, MaxInt);
  Unit := -7;
  WriteLn(Unit mod 3, -7 mod 3, (-7) mod 3, Round(2.5):2, Round(-0.5):3);
  New(S, Box, False);
  WriteLn(Ord(S^.Form):1, S^.Square);
  Dispose(S, Box, False);
  Numbers;
  Texts;
  WriteLn('passed over');
9:
end.
