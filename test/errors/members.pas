{$mode objfpc}
type
  TBase = class
  strict private
    FSecret: Integer;
  public
    Field: Integer;
    procedure Act;
    class procedure Shared;
    property Readable: Integer read Field;
    property Writable: Integer write Field;
    property Both: Integer read Field write Field;
  end;
  TChild = class(TBase) end;

procedure TBase.Act;
begin
end;

class procedure TBase.Shared;
begin
  Field := 1; { error: instance }
end;

procedure Change(var N: Integer);
begin
end;

var
  Base: TBase;
  Child: TChild;
  Unknown: IUnknown;
begin
  Base.FSecret := 1; { error: not visible }
  Base.Readable := 1; { error: cannot be written }
  WriteLn(Base.Writable); { error: cannot be read }
  Change(Base.Both); { error: property }
  TBase.Act; { error: instance }
  Child := Base; { error: expected TChild, found TBase }
  Unknown := Base; { error: found TBase }
  raise 5; { error: expected }
end.
