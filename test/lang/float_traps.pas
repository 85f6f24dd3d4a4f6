{ On x86 a floating-point fault is a run-time error. The other processors give IEEE 754's result instead. }
{$mode objfpc}{$H+}
uses SysUtils, Math;
const
  Traps = {$if defined(cpux86_64) or defined(cpui386)} True {$else} False {$endif};
var
  Translate: TErrorProc;
  Code: LongInt;

procedure Failed(Number: LongInt; Address: CodePointer; Frame: Pointer);
begin
  Code := Number;
  Translate(Number, Address, Frame);
end;

function Provoke(Kind: Integer; Zero, X: Double): string;
var
  Step: Integer;
begin
  Step := 0;
  try
    Step := 1;
    case Kind of
      0: X := X / Zero;
      1: X := X * X;
      2: X := Sqrt(Zero - X);
      3: X := Sign(Abs(Trunc(X) shr 1));
    end;
    Step := 2;
    Result := FloatToStr(X);
  except
    on E: Exception do
      Result := Format('%d %s at step %d', [Code, E.ClassName, Step]);
  end;
end;

const
  Expected: array[0..3, Boolean] of string = (
    ('+Inf', '208 EZeroDivide at step 1'), ('+Inf', '205 EOverflow at step 1'),
    ('Nan', '207 EInvalidOp at step 1'), ('1', '207 EInvalidOp at step 1'));
var
  Kind: Integer;
begin
  Translate := ErrorProc;
  ErrorProc := @Failed;
  for Kind := 0 to High(Expected) do
    if Provoke(Kind, 0, 1e300) = Expected[Kind, Traps] then
      WriteLn(Kind, ' is as expected')
    else
      WriteLn(Kind, ' gives ', Provoke(Kind, 0, 1e300));
end.
