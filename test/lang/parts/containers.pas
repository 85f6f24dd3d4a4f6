unit Containers;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
interface
type
  generic TPair<K, V> = record
    Key: K;
    Value: V;
    constructor Create(const AKey: K; const AValue: V);
  end;

  generic TStack<T> = class
  public type
    TItems = array of T;
  private
    FItems: TItems;
    FCount: Integer;
  public
    class var Pushes: Integer;
    procedure Push(const Item: T); virtual;
    function Pop: T;
    property Count: Integer read FCount;
    property Items: TItems read FItems;
  end;

function Growth: Integer;
generic function Larger<T>(const A, B: T): T;

implementation

function Growth: Integer;
begin
  Result := 4;
end;

constructor TPair.Create(const AKey: K; const AValue: V);
begin
  Key := AKey;
  Value := AValue;
end;

procedure TStack.Push(const Item: T);
begin
  if FCount = Length(FItems) then
    SetLength(FItems, FCount + Growth);
  FItems[FCount] := Item;
  Inc(FCount);
  Inc(Pushes);
end;

function TStack.Pop: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Dec(FCount);
  Result := FItems[FCount];
end;

generic function Larger<T>(const A, B: T): T;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

end.
