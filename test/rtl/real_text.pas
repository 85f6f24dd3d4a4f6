{ Write, Str and Val of real numbers. }
{$mode objfpc}{$H+}

function Parsed(const S: string): Double;
var
  Code: Integer;
begin
  Val(S, Result, Code);
  if Code <> 0 then
    WriteLn('"', S, '" is wrong at ', Code);
end;

procedure Show(const Source: string);
var
  D: Double;
  S: string;
begin
  D := Parsed(Source);
  Str(D:12, S);
  WriteLn(D, '|', D:0, '|', S, '|', D:26, '|', D:0:0, '|', D:9:2, '|', D:0:19, '|', HexStr(PQWord(@D)^, 16));
end;

const
  Sources: array[0..21] of string = ('0', '-0', '0.1', '0.125', '-2.5', '1.005', '2.675', '9.995', '0.004999', '534990',
    '1e23', '123456789012345678', '1.7976931348623157e308', '2.2250738585072014e-308', '  .5', '1.e2', '-Inf', 'nan',
    '1e', '1.5x', '', '9007199254740993');
  Amounts: array[0..4] of Currency = (0, 1.5, -12345.6789, 0.0049, 99999.995);
var
  Source: string;
  Amount: Currency;
  Short: Single;
  Code: Integer;
begin
  for Source in Sources do
    Show(Source);
  for Amount in Amounts do
    WriteLn(Amount, '|', Amount:16, '|', Amount:0:0, '|', Amount:12:2, '|', Amount:0:6);
  Val('0.1', Short, Code);
  WriteLn(Short, '|', Short:12, '|', Short:0:12, '|', Code);
  Val('-1.23456', Amount, Code);
  WriteLn(Amount:0:4, '|', Code);
end.
