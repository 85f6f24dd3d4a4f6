{ paszlib compresses and restores text. }
{ test: units /usr/share/fpcsrc/3.2.2/packages/paszlib/src }
{ test: units /usr/share/fpcsrc/3.2.2/packages/hash/src }
program Deflate;
{$mode objfpc}{$H+}{$Q-}{$R-}

uses
  zbase, zcompres, zuncompr;

{$I work.inc}
{$I prose.inc}

var
  Text: string;
  Small, Restored: array[0..99999] of Byte;
  Size, Whole: Cardinal;
  I: Integer;
begin
  Text := Prose(90000);
  for I := 1 to Scale do
  begin
    Size := SizeOf(Small);
    Whole := SizeOf(Restored);
    Add(Cardinal(compress2(@Small, Size, PByte(Text)[0..Length(Text) - 1], Length(Text), 1 + I mod 9)));
    Add(Cardinal(uncompress(@Restored, Whole, Small, Size)));
    Add(Size + Whole + Restored[I]);
  end;
  WriteLn('deflate ', Sum);
end.
