{ Each way to append grows its string or array where it lies: the bytes that are asked for stay in proportion. }
{ test: differs fpc copies in some of these }
{$mode objfpc}{$H+}{$modeswitch arrayoperators}
type
  TInts = array of Integer;
  TBox = class
    FText: string;
    Items: TInts;
    property Text: string read FText write FText;
  end;
const Rounds = 2000;
var
  Real, Counting: TMemoryManager;
  Fresh: Int64;
  Box: TBox;
  Parts: array[0..1] of string;
  Plain: string; Wide: WideString; Unicode: UnicodeString; Utf8: UTF8String; Raw: RawByteString;
  Numbers, Shared: TInts;

function CountedGetMem(Size: PtrUInt): Pointer;
begin
  Inc(Fresh, Size);
  Result := Real.GetMem(Size);
end;

function TheBox: TObject; begin Result := Box end;
function Digit(I: Integer): string; begin Result := Chr(48 + I mod 10) end;
procedure Join(var Dest: string; const A, B: string); begin Dest := A + B end;

procedure Append(Way, I: Integer);
begin
  case Way of
    1: Parts[I mod 2] := Parts[I mod 2] + 'abcd';
    2: TBox(TheBox).FText := TBox(TheBox).FText + 'abcd';
    3: Box.Text := Box.Text + 'ab' + Digit(I);
    4: Plain := Plain + Digit(I) + ',' + Digit(I + 1);
    5: Wide := Wide + 'abcd';
    6: Unicode := Concat(Unicode, 'ab', UnicodeString(Digit(I)));
    7: Utf8 := Utf8 + Digit(I);
    8: Raw := Raw + 'abcd';
    9: Join(Plain, Plain, 'abcd');
    10: Insert('abcd', Plain, Length(Plain) + 1);
    11: Parts[Ord(Odd(I))] += 'abcd';
    12: Numbers := Numbers + [I];
    13: Numbers := Concat(Numbers, [I], [I, I]);
    14: TBox(TheBox).Items := TBox(TheBox).Items + [I];
    15: Insert(I, Numbers, Length(Numbers));
    16: Numbers += [I];
  end;
end;

var Way, I: Integer;
begin
  Box := TBox.Create;
  GetMemoryManager(Real);
  Counting := Real;
  Counting.GetMem := @CountedGetMem;
  SetMemoryManager(Counting);
  for Way := 1 to 16 do
  begin
    Fresh := 0;
    for I := 1 to Rounds do Append(Way, I);
    if Fresh > 200 * Rounds then WriteLn('way ', Way, ' copies');
  end;
  SetMemoryManager(Real);
  WriteLn(Length(Parts[0]), ' ', Length(Box.Text), ' ', Length(Plain), ' ', Length(Wide), ' ', Length(Unicode), ' ', Length(Utf8));
  WriteLn(Length(Raw), ' ', Length(Numbers), ' ', Length(Box.Items), ' ', Copy(Plain, 1, 6), ' ', Numbers[Rounds + 3]);
  Shared := [1, 2];
  Numbers := Shared;
  Numbers := Numbers + [3];
  Numbers := Numbers + Numbers;
  WriteLn(Length(Shared), ' ', Length(Numbers), ' ', Numbers[5]);
  Box.Free;
end.
