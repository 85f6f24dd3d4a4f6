{ Managed temporaries in conditions, loops and arguments are released on every path; the heap check is the judge. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  TInts = array of Integer;
  TEntry = record
    Name: string;
    Ints: TInts;
    Value: Variant;
  end;

function Text(N: Integer): string;
begin
  Result := IntToStr(N);
  if N < 0 then
    raise Exception.Create(Result);
end;

function Entry(N: Integer): TEntry;
begin
  Result.Ints := [N];
  Result.Value := Text(Abs(N));
  Result.Name := Text(N);
end;

function Ints(N: Integer): TInts;
begin
  Result := [1, 2];
  Text(N);
end;

procedure Take(A: string; const B: string; C: TEntry; D: Variant; E: array of string);
begin
  A := A + B;
  C.Name := A;
  D := A;
  E[0] := Text(Length(A) - 3);
end;

function Attempt(Kind: Integer): string;
label
  Out;
var
  N: Integer;
begin
  Result := Text(Kind);
  N := 0;
  case Kind of
    0: Result := Text(1) + Text(2) + Text(-3);
    1: Take(Text(1), Text(2), Entry(3), Text(4), [Text(5)]);
    2: Take(Text(1), Text(2), Entry(-3), Text(4), [Text(5)]);
    3: while (Text(N) <> '3') and (Entry(N).Name <> 'x') or (Text(N) = 'y') do Inc(N);
    4: repeat Inc(N); if N < 3 then Continue until Text(N) = '5';
    5: case Text(7) of '7': Exit(Text(8)) end;
    6: with Entry(6) do Exit(Name + Text(Ints[0]));
    7: for N in Ints(1) do goto Out;
    8: Result := Text(Length(Ints(-1)));
    9: begin Entry(1); Ints(1); Text(1) end;
    10: if (N > 0) and (Text(1) = '') or (Entry(2).Value = '2') then Result := Entry(3).Name;
    11: for N := Length(Text(1)) to Length(Text(100)) do Result := Result + Text(2 - N);
  end;
Out:
  Result := Result + '.' + Text(N);
end;

var
  Kind: Integer;
begin
  for Kind := 0 to 11 do
    try
      WriteLn(Attempt(Kind));
    except
      on E: Exception do WriteLn('raised ', E.Message);
    end;
end.
