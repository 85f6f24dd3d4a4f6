{ Numbers to text and back, Format, and changes of letter case and encoding. }
program Conversions;
{$mode objfpc}{$H+}{$Q-}{$R-}

uses
  SysUtils;

{$I work.inc}

procedure Round;
var
  Text: string;
  Number: Integer;
  X: Double;
begin
  Number := Integer(Next) div Integer(1 shl (Next mod 24));
  Text := IntToStr(Number);
  Add(Cardinal(StrToInt(Text)));
  Add(Cardinal(StrToInt64('$' + IntToHex(Number, 8))));
  X := Number / 64;
  Add(Cardinal(Trunc(StrToFloat(FloatToStr(X)))));
  Str(X:0:6, Text);
  Val(Text, X, Number);
  Text := Format('%s = %d, %5.2f; %x', ['Value', Length(Text), X, Next shr 1]);
  Add(Length(Text) + Ord(Text[12]));
  Add(Ord(SameText(UpperCase(Text), LowerCase(Text))) + Length(UTF8Encode(UTF8Decode(Trim(Text)))));
  Add(Length(FormatFloat('#,##0.000000', X)));
end;

var
  I: Integer;
begin
  for I := 1 to Scale * 1500 do
    Round;
  WriteLn('conversions ', Sum);
end.
