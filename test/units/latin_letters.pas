{ Without cwstring, a character or a byte that is no UTF-8 is a letter of Latin-1. }
{$mode objfpc}{$H+}
uses
  SysUtils;

var
  C: Char = #$E9;
  W: WideChar;
  U: UnicodeString;
  S: string = 'caf'#$E9' '#$C3;
begin
  W := C;
  U := UnicodeString(C);
  WriteLn(Ord(W), ' ', Ord(WideChar(C)), ' ', Ord(U[1]), ' ', Pos(C, U));
  C := W;
  WriteLn(Ord(C), ' ', Ord(Char(WideChar(Ord(W) + $100))));
  for W in UnicodeString(S) do
    Write(Ord(W), ' ');
  WriteLn(AnsiCompareText(#$E9, #$E8), ' ', AnsiCompareText('_', 'a'), ' ', AnsiCompareStr('z', 'a'));
end.
