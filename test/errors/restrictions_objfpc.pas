program RestrictionsObjFpc;
{$mode objfpc}{$H+}
type
  IMaker = interface
    function Make: TObject;
  end;
  TBase = class(TInterfacedObject)
    procedure Run; virtual; abstract;
  end;
  TMaker = class(TBase, IMaker) { error: lacks function Make }
    function Make: TBase;
    function Item(Index: Integer): Integer;
    procedure Run; override;
  published
    property Items[Index: Integer]: Integer read Item; { error: cannot be published }
  end;
  TOld = object
    Size: Integer;
    constructor Init;
  end;

constructor TOld.Init; begin end;
function TMaker.Make: TBase; begin Result := nil end;
function TMaker.Item(Index: Integer): Integer; begin Result := Index end;

procedure TMaker.Run;
begin
  inherited; { error: is abstract }
  try
  except
    try
    finally
      raise; { error: only in an except part }
    end
  end
end;

procedure Keep(const Open: array of Byte);
var
  Dynamic: array of Byte;
  Fixed: array[0..1] of Byte;
begin
  Dynamic := Open; { error: copy its elements }
  Fixed := [1, 2] { error: a list makes }
end;

const
  Old: TOld = (Size: 1); { error: an object with a VMT }
begin
end.
