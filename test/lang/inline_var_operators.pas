{ An inline variable lives from its declaration to the end of its block, however that is left. }
{ test: differs fpc 3.2.2 has no inline variables; the order is Delphi's }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses SysUtils;
type
  TGuard = record
    Count: Integer;
    class operator Initialize(var G: TGuard);
    class operator Finalize(var G: TGuard);
  end;
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;

class operator TGuard.Initialize(var G: TGuard); begin G.Count := 0; Write('<') end;
class operator TGuard.Finalize(var G: TGuard); begin Write(G.Count, '>') end;
destructor TNoisy.Destroy; begin Write('freed '); inherited end;

procedure Loops;
begin
  for var I := 1 to 4 do
  begin
    Write(' ');
    var G: TGuard;
    Inc(G.Count, I);
    if I = 2 then Continue;
    if I = 3 then Exit;
    Write('-');
  end;
end;

procedure Raises;
begin
  Write('before ');
  var Outer, Inner: TGuard;
  Outer.Count := 1;
  Inner.Count := 2;
  Abort;
end;

procedure Catches;
begin
  try
    var Thing: IInterface := TNoisy.Create;
    Abort;
  except
    Write('caught');
  end;
end;

begin
  Loops;
  WriteLn;
  try Raises except WriteLn(' caught') end;
  Catches;
  WriteLn;
end.
