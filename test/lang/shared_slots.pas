{ Temporaries share stack, and keep their values for as long as they are needed. }
{$mode objfpc}
type
  TBig = record N: array[0..49] of LongInt; end;
  TLetters = set of Char;

function Make(N: LongInt): TBig;
var
  I: LongInt;
begin
  for I := 0 to 49 do Result.N[I] := N + I;
end;

function Sum(const A, B: TBig): LongInt;
begin
  Result := A.N[3] + 2 * B.N[48];
end;

function Tag(const S: ShortString; N: LongInt): ShortString;
begin
  Result := Copy(S, 1, 3) + Chr(65 + N mod 26);
end;

{ 5,000 of the frames of each of these must fit in 8 MiB. }
function Records(Depth: LongInt): LongInt;
begin
  Result := Sum(Make(Depth), Make(1));
  Inc(Result, Sum(Make(2), Make(Depth)));
  Inc(Result, Sum(Make(Depth), Make(3)));
  Inc(Result, Sum(Make(4), Make(Depth)));
  Inc(Result, Sum(Make(Depth), Make(5)));
  if Depth > 0 then Result := Result xor Records(Depth - 1);
end;

function Texts(Depth: LongInt): LongInt;
var
  S: string[20];
begin
  S := 'text';
  Result := Length(Tag(S + 'a', Depth));
  Inc(Result, Pos('A', Tag(S + 'b', Depth)));
  Inc(Result, Pos('B', Tag(S + 'c', Depth)));
  Inc(Result, Pos('C', Tag(S + 'd', Depth)));
  Inc(Result, Pos('D', Tag(S + 'e', Depth)));
  Inc(Result, Pos('E', Tag(S + 'f', Depth)));
  Inc(Result, Pos('F', Tag(S + 'g', Depth)));
  if Depth > 0 then Inc(Result, Texts(Depth - 1));
end;

procedure Lasting(Some: TLetters);
var
  I: LongInt;
  C: Char;
  Before: TBig;
begin
  with Make(10) do begin
    Write(Sum(Make(1), Make(2)), ' ');
    WriteLn(N[5]);
  end;
  for I in Make(20).N do
    if Sum(Make(I), Make(0)) > 165 then Write(I, ' ');
  for C in Some + ['x'..'z'] do
    if C in Some * ['a'..'y'] + ['z'] then Write(C);
  Before.N[2] := 7;
  try
    Write(' ', Sum(Make(3), Make(4)));
    raise TObject.Create;
  except
    WriteLn(' ', Sum(Make(5), Make(6)), ' ', Before.N[2]);
  end;
end;

begin
  WriteLn(Records(5000), ' ', Texts(5000));
  Lasting(['a', 'q']);
end.
