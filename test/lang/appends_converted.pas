{ Appends to a Variant, and of wide text to narrow. The long loops would not end in time if each step copied the whole. }
{ test: differs fpc takes quadratic time, and gives the same output }
{$mode objfpc}{$H+}
uses cwstring, SysUtils, Variants;
const
  Steps = 300000;
var
  S: string;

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
    S := S + First + 'yz';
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
  end;
  WriteLn(Length(VarToStr(V)), ' ', Length(VarToStr(Copied)));
end;

begin
  Narrow;
  InVariants;
end.
