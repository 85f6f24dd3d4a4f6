{ Write, Str, Val, WriteStr and ReadStr of ordinal values. }
{$mode objfpc}{$H+}
type
  TColour = (Red, Green, Grey);
const
  Sources: array[0..15] of string = ('', ' 12', '12 ', '-', '+5', '$FF', '0x7f', '%101', '&17', '$', '-1', '1x',
    '9223372036854775807', '9223372036854775808', '-9223372036854775808', '18446744073709551616');
  Colours: array[0..3] of string = ('red', ' GREY', 'grex', 'green ');
var
  Source, S: string;
  Signed: Int64;
  Unsigned: QWord;
  Tiny: ShortInt;
  Colour: TColour;
  Code, A, B: Integer;
  C: Char;
begin
  for Source in Sources do
  begin
    Val(Source, Signed, Code);
    Write('"', Source, '" ', Signed, '/', Code);
    Val(Source, Unsigned, Code);
    WriteLn(' ', Unsigned, '/', Code);
  end;
  Val('$FE', Tiny, Code);
  WriteLn(Tiny, '/', Code);
  for Source in Colours do
  begin
    Val(Source, Colour, Code);
    if Code = 0 then
      WriteLn('[', Colour:7, ']')
    else
      WriteLn(Code);
  end;
  WriteLn('[', -42:6, '|', 42:1, '|', True:6, '|', 'x':3, '|', 'abc':5, '|', High(QWord), ']');
  WriteLn(HexStr(48879, 6), ' ', OctStr(511, 4), ' ', BinStr(10, 6), ' ', HexStr(Int64(-2), 16));
  WriteStr(S, 1:300, Green, False);
  WriteLn(Length(S), Copy(S, 298, 20));
  ReadStr('10 -20 rest', A, B, C, S);
  WriteLn(A + B, '[', C, ']', S);
end.
