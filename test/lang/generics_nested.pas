{ Generics that nest, recur, derive from their parameter and hold interfaces, enumerators and class state. }
{$mode delphi}
uses SysUtils;
type
  IComparer<T> = interface
    function Compare(const A, B: T): Integer;
  end;
  TComparer<T> = class(TInterfacedObject, IComparer<T>)
    function Compare(const A, B: T): Integer; virtual;
    class function Default: IComparer<T>; static;
  end;
  TReversed<T> = class(TComparer<T>)
    function Compare(const A, B: T): Integer; override;
  end;
  TList<T> = class
  public type
    TOrder = (Unsorted, Sorted);
    PItem = ^T;
    TEnumerator = record
      List: TList<T>;
      At: Integer;
      function MoveNext: Boolean;
      function GetCurrent: T;
      property Current: T read GetCurrent;
    end;
  private
    FItems: array of T;
    function Get(I: Integer): T; inline;
  public
    Order: TOrder;
    class var Instances: Integer;
    constructor Create(const Items: array of T);
    procedure Sort(const Comparer: IComparer<T>);
    function First: PItem;
    function GetEnumerator: TEnumerator;
    property Items[I: Integer]: T read Get; default;
  end;
  TOwner<T: class, constructor> = record
    Item: T;
    procedure Open;
    procedure Close;
  end;
  TOption<T> = record
    Has: Boolean;
    Value: T;
    class function Some(const Value: T): TOption<T>; static;
    class operator Equal(const A, B: TOption<T>): Boolean;
  end;
  TLists = TList<TList<string>>;
  TGreeter = class
    Text: string;
    constructor Create;
  end;

function TComparer<T>.Compare(const A, B: T): Integer; begin if A > B then Result := 1 else if A < B then Result := -1 else Result := 0 end;
class function TComparer<T>.Default: IComparer<T>; begin Result := TComparer<T>.Create end;
function TReversed<T>.Compare(const A, B: T): Integer; begin Result := -inherited Compare(A, B) end;
function TList<T>.TEnumerator.MoveNext: Boolean; begin Inc(At); Result := At < Length(List.FItems) end;
function TList<T>.TEnumerator.GetCurrent: T; begin Result := List[At] end;
function TList<T>.Get(I: Integer): T; begin Result := FItems[I] end;
function TList<T>.First: PItem; begin Result := @FItems[0] end;
function TList<T>.GetEnumerator: TEnumerator; begin Result.List := Self; Result.At := -1 end;

constructor TList<T>.Create(const Items: array of T);
var
  I: Integer;
begin
  Inc(Instances);
  SetLength(FItems, Length(Items));
  for I := 0 to High(Items) do
    FItems[I] := Items[I];
end;

procedure TList<T>.Sort(const Comparer: IComparer<T>);

  procedure Sink(At: Integer);
  var
    Spare: T;
  begin
    if (At = 0) or (Comparer.Compare(FItems[At - 1], FItems[At]) <= 0) then
      Exit;
    Spare := FItems[At];
    FItems[At] := FItems[At - 1];
    FItems[At - 1] := Spare;
    Sink(At - 1);
  end;

var
  I: Integer;
begin
  for I := 1 to High(FItems) do
    Sink(I);
  Order := Sorted;
end;

procedure TOwner<T>.Open; begin Item := T.Create end;
procedure TOwner<T>.Close; begin FreeAndNil(Item) end;
class function TOption<T>.Some(const Value: T): TOption<T>; begin Result.Has := True; Result.Value := Value end;
class operator TOption<T>.Equal(const A, B: TOption<T>): Boolean; begin Result := (A.Has = B.Has) and (A.Value = B.Value) end;
constructor TGreeter.Create; begin Text := 'hello' end;

var
  Numbers: TList<Double>;
  Words: TList<string>;
  Lists: TList<TList<string>>;
  Reversed: IComparer<string>;
  Owner: TOwner<TGreeter>;
  D: Double;
  S: string;
  Text, Other: TOption<string>;
begin
  Numbers := TList<Double>.Create([2.5, -1, 1]);
  Numbers.Sort(TComparer<Double>.Default);
  Numbers.First^ := 0;
  for D in Numbers do
    Write(D:4:1);
  Words := TList<string>.Create(['b', 'c', 'a']);
  Lists := TLists.Create([Words, TList<string>.Create(['z'])]);
  Reversed := TReversed<string>.Create;
  Lists[0].Sort(Reversed);
  for Words in Lists do
  begin
    for S in Words do
      Write(S);
    Write(Ord(Words.Order));
    Words.Free;
  end;
  WriteLn(' ', TList<string>.Instances, TList<Double>.Instances);
  Owner.Open;
  Text := TOption<string>.Some('x');
  Other := TOption<string>.Some('y');
  WriteLn(Owner.Item.Text, Text = Text, Text <> Other);
  Owner.Close;
  Numbers.Free;
  Lists.Free;
end.
