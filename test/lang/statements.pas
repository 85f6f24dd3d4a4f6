{ Loops at the limits of their types, case in all forms, goto, Break, Continue and Exit. }
{$mode objfpc}{$H+}
function Classify(N: Int64): string;
begin
  case N of
    Low(Int64)..-10: Result := 'far';
    -1, 1: Result := 'unit';
    0: ;
    2..4, 6: Result := 'few';
    5000000000: Result := 'huge';
  otherwise
    Result := 'other';
    Result := Result + '!';
  end;
  if N = 0 then
    Exit('zero');
end;

function Command(const S: string): Integer;
begin
  case S of
    '': Result := 0;
    'go', 'run': Result := 1;
    'a'..'f': Result := 2;
    'x': Result := 3;
  else
    Result := -1;
  end;
end;

function Limit: Integer;
begin
  Write('limit ');
  Result := 3;
end;

procedure Jumps;
label
  Again, 10, Done;
var
  I, J: Integer;
begin
  I := 0;
  goto 10;
Again:
  Write('again ');
10:
  Inc(I);
  if I < 3 then
    goto Again;
  for I := 1 to 5 do
    for J := 1 to 5 do
      if I * J = 12 then
        goto Done;
  Write('missed');
Done:
  WriteLn(I, J);
end;

var
  B: Byte;
  S: ShortInt;
  I, N: Integer;
  L: Int64;
  Q: QWord;
  C: Cardinal;
begin
  N := 0;
  for B := 0 to 255 do Inc(N);
  for S := 127 downto -128 do Inc(N);
  for I := High(I) - 1 to High(I) do Inc(N);
  for C := 1 downto 0 do Inc(N);
  for C := $7FFFFFFF to $80000001 do Inc(N);
  for I := 1 to 0 do Inc(N, 1000);
  WriteLn(N);
  N := 3;
  for I := 1 to N do
    Inc(N);
  for I := Limit downto 1 do
    Write(I);
  WriteLn(' ', N);
  I := 0;
  repeat
    Inc(I);
    if Odd(I) then
      Continue;
    while True do
    begin
      Write(I);
      Break;
    end;
  until I >= 5;
  if I = 5 then
    if I = 6 then
      Write('inner')
    else
      Write(' dangling');
  ;;
  WriteLn;
  for I := -2 to 7 do
    Write(Classify(I), ' ');
  L := 5000000000;
  WriteLn(Classify(L), Classify(-L), Classify(L + 4294967296));
  WriteLn(Command(''), Command('run'), Command('cat'), Command('fog'), Command('x'), Command('Go'));
  for B := 0 to 9 do
    case Chr(B * 28) of
      #0: Write('a');
      #28: Write('b');
      #56..#84: Write('c');
      #140, #168: Write('d');
      #252: Write('e');
    end;
  Q := High(QWord) - 1;
  case Q of
    0..9: WriteLn('small');
    High(QWord) - 1: WriteLn('top');
  end;
  case I > 0 of
    True: WriteLn('yes');
    False: WriteLn('no')
  end;
  Jumps;
end.
