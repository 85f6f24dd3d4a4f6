{ Management operators run wherever a record lives. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TGuard = record
    Id: Integer;
    class operator Initialize(var G: TGuard);
    class operator Finalize(var G: TGuard);
    class operator AddRef(var G: TGuard);
    class operator Copy(constref Source: TGuard; var Dest: TGuard);
  end;
  TOuter = record
    Name: string;
    Guard: TGuard;
  end;
  TOwner = class
    Guard: TGuard;
  end;

class operator TGuard.Initialize(var G: TGuard); begin G.Id := 1; Write('init ') end;
class operator TGuard.Finalize(var G: TGuard); begin Write('final', G.Id, ' ') end;
class operator TGuard.AddRef(var G: TGuard); begin Inc(G.Id, 10); Write('addref ') end;
class operator TGuard.Copy(constref Source: TGuard; var Dest: TGuard); begin Dest.Id := Source.Id + 100; Write('copy ') end;

procedure ByValue(G: TGuard); begin Write('value', G.Id, ' ') end;
procedure ByConst(const G: TGuard); begin Write('const', G.Id, ' ') end;
procedure ByOut(out G: TGuard); begin Write('out', G.Id, ' ') end;

procedure Local;
var
  G: TGuard;
begin
  G.Id := 2;
  ByValue(G);
  ByConst(G);
  ByOut(G);
end;

procedure Nested;
var
  Pair: array[0..1] of TOuter;
begin
  Pair[0].Name := Copy('name', 2);
  Pair[1] := Pair[0];
  Pair[0].Guard.Id := Pair[1].Guard.Id;
end;

procedure Raising;
var
  G: TGuard;
begin
  G.Id := 3;
  raise TObject.Create;
end;

var
  P: ^TGuard;
  List: array of TGuard;
begin
  Local;
  WriteLn;
  Nested;
  WriteLn;
  New(P);
  Dispose(P);
  TOwner.Create.Free;
  WriteLn;
  SetLength(List, 2);
  List[1].Id := 4;
  SetLength(List, 1);
  List := nil;
  try
    Raising;
  except
    WriteLn('caught');
  end;
end.
