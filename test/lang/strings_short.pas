{ ShortString: truncation, the length byte, open strings and the intrinsics. }
{$mode objfpc}
type
  TFive = string[5];

procedure Stretch(var S: OpenString);
begin
  S := S + '0123456789';
  Write(High(S), ' ');
end;

function Clip(S: TFive): TFive;
begin
  S[1] := '*';
  Clip := S + S;
end;

var
  S, T: string;
  Five: TFive;
  Guarded: packed record S: string[3]; After: Byte end;
  I, Code: Integer;
  D: Double;
begin
  S := 'hello world';
  Five := S;
  WriteLn(Five, ' ', Length(Five), Ord(Five[0]), High(Five), Low(Five), SizeOf(Five), ' ', SizeOf(S), ' ', Clip(S), Clip('a'));
  Guarded.After := 77;
  Guarded.S := S;
  Insert('xyz', Guarded.S, 2);
  Stretch(Guarded.S);
  Str(123456, Guarded.S);
  WriteLn(Guarded.S, Guarded.After);
  T := '';
  for I := 1 to 30 do
    T := T + S;
  WriteLn(Length(T), T[255]);
  S := 'ab';
  S := 'x' + S + S + 'y';
  S[0] := #5;
  WriteLn(S, ' ', Copy(S, 2, 2), Copy(S, 4, 99), '[', Copy(S, 9, 1), ']', Copy(S, 0, 2), Pos('ba', S), Pos('q', S), Pos('', S));
  Delete(S, 2, 2);
  Delete(S, 9, 1);
  Insert('--', S, 99);
  SetLength(S, 4);
  WriteLn(S, Concat(S, '/', Five), S:6, '|', S:2);
  WriteLn('a' < 'ab', S = 'xab-', S > Five, '' < S, S <> 'x', 'B' < 'a');
  Str(3.14159:8:2, S);
  Str(-42:5, T);
  WriteLn(S, T);
  Val(' 12', I, Code);
  Write(I, ',', Code, ' ');
  Val('$1F', I, Code);
  Write(I, ',', Code, ' ');
  Val('12x', I, Code);
  Write(I, ',', Code, ' ');
  Val('-1.5e2', D, Code);
  WriteLn(D:0:1, ',', Code);
end.
