{ Branches, literals and frame slots that lie beyond the reach of a processor's short forms. }
{$mode objfpc}{$macro on}{$Q-}{$R-}
uses SysUtils;

{$define Once := Sum := DWord(Sum * 1103515245 + Table[Sum shr 20 + 70000]); if Odd(Sum shr 9) then X := X * 0.75 + Small;}
{$define Eight := Once Once Once Once Once Once Once Once}
{$define Many := Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight Eight}

function Wander(Kind: Integer; A, B, C, D, E, F, G, H, Last: Int64): DWord;
var
  Small: Byte;
  Table: array[0..99999] of DWord;
  Sum: DWord;
  X: Double;
  I: Integer;
  Text: AnsiString;
begin
  for I := 0 to High(Table) do
    Table[I] := DWord(I * 7919);
  Sum := DWord(A + B + C + D + E + F + G + H);
  Small := Kind;
  X := 1.5;
  Text := IntToStr(Last);
  try
    for I := 1 to 2 do
      case Kind of
        0: begin Many end;
        1: begin Many Many end;
        2: begin Many if Sum <> 0 then Abort; Many end;
        3: Continue;
        4: begin Many Break end;
        5: Exit(Length(Text));
      end;
  except
    Inc(Sum);
  end;
  Result := DWord(Sum + Trunc(X * 1000) + Last);
end;

var
  Kind: Integer;
begin
  for Kind := 0 to 6 do
    WriteLn(Wander(Kind, 1, 2, 3, 4, 5, 6, 7, 8, 1234567890123));
end.
