{ Small rules of Delphi's mode that few programs need. }
program CornersDelphi;
{$mode delphi}

type
  TGetter = function: Integer;
  TBase = class
    constructor Create; overload;
    constructor Create(const Name: string); overload;
    procedure Show(N: Byte); overload; virtual;
  end;
  TDerived = class(TBase)
    constructor Create(A, B: Integer); overload;
    procedure Show(N: Byte); overload; override;
  end;

constructor TBase.Create; begin WriteLn('plain') end;
constructor TBase.Create(const Name: string); begin WriteLn('named') end;
constructor TDerived.Create(A, B: Integer); begin inherited; WriteLn('nothing to inherit') end;
procedure TBase.Show(N: Byte); begin WriteLn('base ', N) end;
procedure TDerived.Show(N: Byte); begin inherited end;

function Ten: Integer; begin Result := 10 end;
procedure Take(N: Integer); overload; begin WriteLn('number') end;
procedure Take(Get: TGetter); overload; begin WriteLn('getter ', Get) end;

var
  A, B: Integer;
  Get: TGetter;
  Base: TBase;
begin
  A := 1;
  B := 2;
  WriteLn(A < B, B > (A));
  Get := Ten;
  Take(Get);
  Base := TDerived.Create(A, B);
  Base.Show(3);
  Base.Free;
end.
