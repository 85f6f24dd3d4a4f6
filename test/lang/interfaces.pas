{ COM interfaces: counting, queries, inheritance, properties and method resolution. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  INamed = interface
    ['{A0000000-0000-0000-0000-000000000001}']
    function GetName: string;
    procedure SetName(const Value: string);
    property Name: string read GetName write SetName;
  end;
  IList = interface(INamed)
    ['{A0000000-0000-0000-0000-000000000002}']
    function Get(I: Integer): Double;
    property Items[I: Integer]: Double read Get; default;
  end;
  IOther = interface
    ['{A0000000-0000-0000-0000-000000000003}']
    function GetName: string;
  end;
  IAbsent = interface ['{A0000000-0000-0000-0000-000000000004}'] end;
  TThing = class(TInterfacedObject, INamed, IList, IOther)
    FName: string;
    constructor Create(const Name: string);
    destructor Destroy; override;
    function GetName: string; virtual;
    procedure SetName(const Value: string);
    function Get(I: Integer): Double;
    function IOther.GetName = OtherName;
    function OtherName: string;
  end;
  TLoud = class(TThing)
    function GetName: string; override;
  end;
  THolder = record Item: INamed end;

constructor TThing.Create(const Name: string); begin FName := Name end;
destructor TThing.Destroy; begin WriteLn('~', FName) end;
function TThing.GetName: string; begin Result := FName end;
procedure TThing.SetName(const Value: string); begin FName := Value end;
function TThing.Get(I: Integer): Double; begin Result := I / 4 end;
function TThing.OtherName: string; begin Result := 'other ' + FName end;
function TLoud.GetName: string; begin Result := UpperCase(FName) end;

procedure Queries;
var
  List: IList;
  Named: INamed;
  Other: IOther;
  Id: TGuid;
begin
  List := TLoud.Create('a');
  Named := List;
  Named.Name := Named.Name + 'b';
  Other := List as IOther;
  WriteLn(List.Name, List[3]:5:2, ' ', Other.GetName, ' ', (Other as TThing).FName, Other is TLoud, Named is IOther);
  WriteLn(Supports(Other, INamed, Named), Supports(Other, IAbsent), Supports(TThing, IList), (Named as IUnknown) = (Other as IUnknown));
  Id := IOther;
  WriteLn(GUIDToString(Id), List.QueryInterface(Id, Other));
  try
    (List as IAbsent)._AddRef;
  except
    on E: Exception do WriteLn(E.ClassName);
  end;
end;

procedure ByValue(Item: INamed; Thing: TThing); begin Write(Thing.RefCount); Item := nil end;
procedure ByConst(const Item: INamed; Thing: TThing); begin Write(Thing.RefCount) end;
procedure Replace(out Item: INamed); begin WriteLn('replacing'); Item := TThing.Create('replacement') end;

procedure Counts;
var
  Thing: TThing;
  A, B: INamed;
  Holders: array of THolder;
begin
  Thing := TThing.Create('counted');
  A := Thing;
  A := A;
  B := A;
  Write(Thing.RefCount);
  ByValue(A, Thing);
  ByConst(A, Thing);
  SetLength(Holders, 3);
  Holders[0].Item := A;
  Holders[2] := Holders[0];
  Write(Thing.RefCount);
  SetLength(Holders, 1);
  Write(Thing.RefCount);
  Holders := nil;
  B := nil;
  WriteLn(Thing.RefCount);
  Replace(A);
  WriteLn('leaving');
end;

begin
  Queries;
  Counts;
  WriteLn('end');
end.
