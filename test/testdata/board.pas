{ Strings, classes, exceptions, Variants and printf, for a board without an operating system. }
{ test: status 3 }
{$mode objfpc}{$H+}
uses SysUtils, Variants;

function printf(Format: PChar): LongInt; cdecl; varargs; external 'c';
function fflush(Stream: Pointer): LongInt; cdecl; external 'c';

type
  TSensor = class
    function Read: Variant; virtual; abstract;
  end;
  TThermometer = class(TSensor)
    function Read: Variant; override;
  end;
  TBroken = class(TSensor)
    function Read: Variant; override;
  end;
  TSensorClass = class of TSensor;

function TThermometer.Read: Variant;
begin
  Result := VarArrayOf([21.5, 'degrees']);
end;

function TBroken.Read: Variant;
begin
  Result := Null;
  raise EInOutError.CreateFmt('%s does not answer', [ClassName]);
end;

procedure Report(Kind: TSensorClass);
var
  Sensor: TSensor;
  Reading: Variant;
begin
  Sensor := Kind.Create;
  try
    Reading := Sensor.Read;
    printf('%.2f %s %lld'#10, Double(Reading[0] * 2), PChar(UpperCase(VarToStr(Reading[1]))), Int64(1) shl 40);
    fflush(nil);
  finally
    Sensor.Free;
  end;
end;

begin
  try
    Report(TThermometer);
    Report(TBroken);
  except
    on E: EInOutError do WriteLn(E.Message);
  end;
  Flush(Output);
  ExitCode := 3;
end.
