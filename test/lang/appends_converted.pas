{ Appends to a Variant, and of wide text to narrow. }
{ test: differs fpc copies the whole text at each step; the rest is its output }
{$mode objfpc}{$H+}
uses cwstring, SysUtils, Variants;
const
  Steps = 3000;
var
  S: string;
  Places: array[0..2] of Pointer;
  Moves: array[0..2] of Integer;

procedure Watch(Which: Integer; Place: Pointer);
begin
  Inc(Moves[Which], Ord(Place <> Places[Which]));
  Places[Which] := Place;
end;

function Changed: UnicodeString;
begin
  S := S + '!';
  Result := 'w';
end;

procedure Show(const V: Variant);
begin
  WriteLn(VarType(V), ' ', VarToStr(V));
end;

procedure Narrow;
var
  First, Second: WideChar;
  Other: string;
  C: Char = 'c';
  I: Integer;
begin
  First := #$D83D;
  Second := #$DE00;
  S := 'lit';
  S := S + C;
  WriteLn(StringCodePage(S) = DefaultSystemCodePage);
  Other := S;
  S := S + Other + First + Second;
  WriteLn(Length(S), ' ', Other);
  S := 'a';
  S := S + Changed + Changed;
  WriteLn(S);
  S := '';
  First := 'x';
  for I := 1 to Steps do
  begin
    S := S + First + 'yz';
    Watch(0, Pointer(S));
  end;
  WriteLn(Length(S));
end;

procedure InVariants;
var
  V, Copied: Variant;
  Wide: UnicodeString = 'w';
  I: Integer;
begin
  V := 'a';
  Copied := V;
  V := V + V + 'b' + V;
  Show(V);
  Show(Copied);
  V := V + Wide;
  V := V + 'n' + Wide;
  Show(V);
  V := 1;
  V := V + '2' + '3';
  Show(V);
  V := '1';
  V := V + '2' + Null;
  Show(V);
  V := 'x';
  Copied := 1;
  try
    V := V + 'y' + Copied;
  except
    on EVariantError do Show(V);
  end;
  Copied := Wide;
  for I := 1 to Steps do
  begin
    V := V + 'abcd' + 'e';
    Copied := Copied + Wide;
    Watch(1, TVarData(V).VPointer);
    Watch(2, TVarData(Copied).VPointer);
  end;
  WriteLn(Length(VarToStr(V)), ' ', Length(VarToStr(Copied)));
end;

begin
  Narrow;
  InVariants;
  WriteLn('seldom moved: ', Moves[0] < Steps div 10, ' ', Moves[1] < Steps div 10, ' ', Moves[2] < Steps div 10);
end.
