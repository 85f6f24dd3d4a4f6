{ When AfterConstruction, BeforeDestruction and NewInstance are called, and what a constructor gives. }
{ test: leaks 1 }
program ConstructorHooks;
{$mode objfpc}{$H+}
uses SysUtils;
type
  TLogged = class
    Fails: Boolean;
    constructor Create(AFails: Boolean = False);
    constructor Chain;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
  end;
  TNever = class(TLogged)
    class function NewInstance: TObject; override;
  end;
  TSwapped = class
    constructor Create;
  end;
  TOld = object
    constructor Init;
  end;
  TNamed = class(TInterfacedObject)
    destructor Destroy; override;
  end;
  TGuarded = class
    Code: HResult;
    procedure Work; safecall;
    function SafeCallException(Obj: TObject; Address: CodePointer): HResult; override;
  end;

procedure Fail; begin WriteLn('not this one') end;

constructor TLogged.Create(AFails: Boolean); begin Write('create '); Fails := AFails end;
constructor TLogged.Chain; begin Create; Self.Create end;
destructor TLogged.Destroy; begin WriteLn('destroy') end;
procedure TLogged.AfterConstruction; begin Write('after '); if Fails then Abort end;
procedure TLogged.BeforeDestruction; begin Write('before ') end;
class function TNever.NewInstance: TObject; begin Result := nil end;
constructor TSwapped.Create; begin Self := TSwapped(TLogged.NewInstance) end;
constructor TOld.Init; begin Fail end;
destructor TNamed.Destroy; begin Write('gone ') end;
procedure TGuarded.Work; safecall; begin raise Exception.Create('inside') end;

function TGuarded.SafeCallException(Obj: TObject; Address: CodePointer): HResult;
begin
  Write(Exception(Obj).Message, ' ');
  Result := Code
end;

function Make: IUnknown; begin Result := TNamed.Create end;
procedure Take(I: IUnknown); begin Write('taken ') end;

procedure Lifetimes;
begin
  Take(TNamed.Create);
  Write('1 ');
  Make;
  WriteLn('2')
end;

var
  L: TLogged;
  Old: TOld;
  Guarded: TGuarded;
begin
  L := TLogged.Chain;
  L.Create;
  L.Free;
  try TLogged.Create(True) except WriteLn('caught') end;
  WriteLn(TNever.Create = nil, ' ', Old.Init);
  with TSwapped.Create do begin WriteLn(ClassName); Free end;
  Lifetimes;
  Guarded := TGuarded.Create;
  Guarded.Work;
  Guarded.Code := E_NOTIMPL;
  try Guarded.Work except WriteLn('failed') end;
  Guarded.Free
end.
