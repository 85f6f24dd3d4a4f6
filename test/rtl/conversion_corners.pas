program ConversionCorners;
{$mode objfpc}{$H+}

uses
  SysUtils, Math, Variants;

type
  TWestern = type AnsiString(1252);

var
  Base, Exponent: Double;
  Halves: UnicodeString;
  V: Variant;
begin
  Base := 3;
  Exponent := Exp(4 * Ln(Base));
  Base := Exp(Ln(2) * Exponent);
  WriteLn(FloatToStr(Exponent), ' ', FloatToStr(Base));
  Base := 1.05;
  WriteLn(FloatToStr(Double(IntPower(Base, 300))), ' ', FloatToStr(Double(Power(-Base, -31))), ' ', IntPower(10, 15):0:0);
  WriteLn(FloatToStr(Double(Power(Base, 250.25))), ' ', Exp(-1000 * Ln(Base + 9)) < 1e-300);
  Halves := 'a' + WideChar($D83C) + 'b' + WideChar($D83C) + WideChar($DF1F) + WideChar($DF1F);
  WriteLn(Length(UTF8Encode(Halves)));
  WriteLn(Ord(AnsiUpperCase('a' + Chr(200) + 'b')[2]), AnsiLowerCase('A' + Chr(200) + 'B')[3]);
  V := UTF8String('x');
  Write(VarType(V), ' ');
  V := TWestern('x');
  Write(VarType(V), ' ');
  V := RawByteString('x');
  WriteLn(VarType(V));
end.
