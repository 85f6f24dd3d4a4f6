{$mode objfpc}
type
  TBase = class
    procedure Plain;
    procedure Last; virtual; final;
  end;
  TClosed = class sealed end;
  IShape = interface
    function Area: Double;
  end;
  TChild = class(TBase)
    procedure Plain; override; { error: no ancestor has a virtual method }
    procedure Last; override; { error: is final }
  end;
  TOpened = class(TClosed) end; { error: is sealed }
  TShape = class(TInterfacedObject, IShape) end; { error: lacks }

procedure TBase.Plain; begin end;
procedure TBase.Last; begin end;
procedure TChild.Plain; begin end;
procedure TChild.Last; begin end;

begin
end.
