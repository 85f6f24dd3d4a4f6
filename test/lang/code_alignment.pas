{ The directive codealign moves fields and variables. }
{$mode objfpc}
{$codealign recordmin=4, varmin=64, constmin=32, localmin=16}
type
  TSpaced = record A, B: Byte; C: Word end;
  TPacked = packed record A, B: Byte end;
const
  First: Byte = 1;
  Table: array[0..2] of Byte = (1, 2, 3);
var
  One, Other: Byte;

procedure Locals;
var Pad: Byte; Block: array[0..19] of Byte;
begin
  Pad := First;
  Block[19] := Pad;
  WriteLn(PtrUInt(@Block) mod 16, ' ', Block[19]);
end;

begin
  WriteLn(SizeOf(TSpaced), ' ', PtrUInt(@TSpaced(nil^).B), ' ', SizeOf(TPacked));
  WriteLn(PtrUInt(@One) mod 16, ' ', PtrUInt(@Other) mod 16, ' ', PtrUInt(@First) mod 16, ' ', PtrUInt(@Table) mod 16);
  Locals;
end.
