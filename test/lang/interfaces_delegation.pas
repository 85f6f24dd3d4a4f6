{ CORBA interfaces, and implements through a field, a function and a class. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  {$interfaces corba}
  IPlain = interface
    ['plain']
    function Value: Integer;
  end;
  {$interfaces com}
  IGreeter = interface
    ['{B0000000-0000-0000-0000-000000000001}']
    function Greet(const Name: string): string;
  end;
  TPlain = class(TObject, IPlain)
    N: Integer;
    function Value: Integer;
  end;
  TGreeter = class(TInterfacedObject, IGreeter)
    function Greet(const Name: string): string;
  end;
  TPart = class(TAggregatedObject, IGreeter)
    function Greet(const Name: string): string;
  end;
  TByField = class(TInterfacedObject, IGreeter)
    FInner: IGreeter;
    property Inner: IGreeter read FInner implements IGreeter;
  end;
  TByFunction = class(TInterfacedObject, IGreeter)
    function Make: IGreeter;
    property Inner: IGreeter read Make implements IGreeter;
  end;
  TByClass = class(TInterfacedObject, IGreeter)
    FPart: TPart;
    destructor Destroy; override;
    property Part: TPart read FPart implements IGreeter;
  end;

function TPlain.Value: Integer; begin Result := N end;
function TGreeter.Greet(const Name: string): string; begin Result := 'hello ' + Name end;
function TPart.Greet(const Name: string): string; begin Result := 'part greets ' + Name end;
function TByFunction.Make: IGreeter; begin Result := TGreeter.Create end;
destructor TByClass.Destroy; begin WriteLn('owner goes'); FPart.Free end;

procedure Run;
var
  Plain: TPlain;
  P: IPlain;
  Field: TByField;
  Owner: TByClass;
  Keep: IUnknown;
  G: IGreeter;
begin
  Plain := TPlain.Create;
  Plain.N := 5;
  P := Plain;
  Write(P.Value, (TObject(Plain) as IPlain).Value, TObject(Plain) is IPlain);
  P := nil;
  WriteLn(Plain.GetInterface('plain', P), P.Value);
  Plain.Free;
  Field := TByField.Create;
  Keep := Field;
  Field.FInner := TGreeter.Create;
  G := Field;
  WriteLn(G.Greet('field'), ' ', (Keep as IGreeter).Greet('query'));
  Keep := TByFunction.Create;
  WriteLn(Supports(Keep, IGreeter, G), G.Greet('function'));
  Owner := TByClass.Create;
  Owner.FPart := TPart.Create(Owner);
  G := Owner;
  WriteLn(G.Greet('class'), Owner.RefCount);
end;

begin
  Run;
end.
