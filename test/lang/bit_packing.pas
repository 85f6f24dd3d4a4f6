{ Layout, access, constants and checks of bit-packed records and arrays. }
{$mode objfpc}{$coperators on}
uses SysUtils;

type
  TColour = (Red, Green, Blue);
  TOctal = 0..7;
  TFlags = bitpacked record
    Level: TOctal;
    Visible: Boolean;
    Colour: TColour;
    Delta: -4..3;
  end;
  TMixed = bitpacked record
    Head: TOctal;
    Big: Int64;
    Ratio: Double;
    Whole: Byte;
    Flags: TFlags;
    case Tag: Boolean of
      True: (Low: TOctal; High: 0..511);
      False: (Both: Word);
  end;
  TOctals = bitpacked array[-2..7] of TOctal;
  TGrid = bitpacked array[0..2, 0..10] of Boolean;
  {$bitpacking on}
  TWide = packed array[TColour] of -70000..70000;
  TPlaced = record
    First: Byte;
    Wide: TWide;
  end;

const
  Preset: TFlags = (Level: 5; Visible: True; Colour: Blue; Delta: 3);
  Digits: TOctals = (1, 2, 3, 4, 5, 6, 7, 0, 1, 2);

procedure Dump(const X; Size: Integer);
var
  I: Integer;
begin
  for I := 0 to Size - 1 do
    Write(HexStr(PByte(@X)[I], 2));
  WriteLn;
end;

function Raised(Flags: TFlags): TFlags;
begin
  Flags.Level += 2;
  Flags.Delta := -Flags.Delta;
  Result := Flags;
end;

function Next: Integer;
begin
  Write('next ');
  Result := 3;
end;

var
  Mixed: TMixed;
  Grid: TGrid;
  Placed: TPlaced;
  Digit: TOctal;
  I: Integer;
begin
  Dump(Preset, SizeOf(Preset));
  Dump(Digits, SizeOf(Digits));
  with Raised(Preset) do
    WriteLn(Level, ' ', Visible, ' ', Colour, ' ', Delta);

  Mixed.Head := 7;
  Mixed.Big := -2;
  Mixed.Ratio := 1;
  FillChar(Mixed.Whole, 1, $AB);
  Mixed.Flags := Preset;
  Mixed.High := 257;
  Val('6', Mixed.Low, I);
  Dump(Mixed, SizeOf(Mixed));
  WriteLn(Mixed.Big, ' ', Mixed.Both, ' ', BitSizeOf(Mixed.High), ' ', BitSizeOf(Digits[0]));

  Digits[Next] := 0;
  for Digit in Digits do
    Write(Digit);
  WriteLn;
  for I := 0 to 10 do
    Grid[I mod 3, I] := True;
  Dump(Grid, SizeOf(Grid));
  Placed.Wide[Green] := -69999;
  Placed.Wide[Blue] := 70000;
  WriteLn(SizeOf(Placed), ' ', Placed.Wide[Red], ' ', Placed.Wide[Green], ' ', Placed.Wide[Blue]);

  {$R+}
  I := 8;
  try
    WriteLn(Digits[I]);
  except
    on ERangeError do WriteLn('index');
  end;
  try
    Digits[0] := I;
  except
    on ERangeError do WriteLn('value');
  end;
end.
