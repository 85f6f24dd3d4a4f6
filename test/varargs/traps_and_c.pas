{ Pascal traps and C does not, however often and however deeply they call each other. }
{ test: targets x86_64 only x86 traps, and a dynamic i386 program runs under qemu, which does not }
{ test: differs under fpc C traps too; the output is what IEEE 754 gives }
{$mode objfpc}{$L ../testdata/traps.c}
uses SysUtils, Math;
type
  TReal = function(X: Double): Double; cdecl;

function log(X: Double): Double; cdecl; external 'm';
function fedisableexcept(Which: LongInt): LongInt; cdecl; external 'm';
function ratio(X, Y: Double): Double; cdecl; external;
function around(Callback: TReal; X: Double): Double; cdecl; external;
function in_thread(X: Double): Double; cdecl; external;

const Many = 10000;
var Zero: Double;

function Traps: Boolean;
var X: Double;
begin
  Result := False;
  try X := 1 / Zero; Zero := X - X + Zero except on EZeroDivide do Result := True end;
end;

function Probe(X: Double): Double; cdecl; begin Result := Ord(Traps) end;
function Quiet(X: Double): Double; cdecl; begin Result := X end;
function Divide(X: Double): Double; cdecl; begin Result := 1 / X end;

{ Only the last of many calls from one place goes wrong. }
function Late(I: Integer): Double; begin Result := Ord(I < Many) end;

var I: Integer; X: Double; Through: TReal;
begin
  WriteLn(log(Zero), ' ', ratio(1, Zero), ' ', in_thread(Zero), ' ', Traps);
  for I := 1 to Many do X := log(Late(I));
  WriteLn(X, ' ', Traps);
  for I := 1 to Many do X := ratio(Late(I), Late(I));
  WriteLn(IsNan(X), ' ', Traps);
  Through := @log;
  for I := 1 to Many do X := Through(Late(I));
  WriteLn(X, ' ', Traps);
  for I := 1 to Many do X := around(@Quiet, Late(I));
  WriteLn(X, ' ', around(@Probe, 1):0:0, ' ', Traps);
  try around(@Divide, Zero) except on EZeroDivide do WriteLn('through C ', Traps) end;
  try
    for I := 1 to Many do around(@Divide, Late(I));
  except
    on EZeroDivide do WriteLn('late ', Traps);
  end;
  log(Zero);
  try X := Sqr(1e300 + Zero) except on E: EMathError do WriteLn(E.ClassName) end;
  fedisableexcept($3D);
  WriteLn(IsInfinite(1 / Zero));
end.
