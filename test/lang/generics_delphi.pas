{ Generics in Delphi's syntax: overloading by arity, generic methods, constraints, and < as an operator beside them. }
{$mode delphi}
type
  IShow = interface
    function Show: string;
  end;
  TBox = class
    class function Pick<T>(First: Boolean; const A, B: T): T;
  end;
  TBox<T> = record
    Value: T;
    class operator Implicit(const Value: T): TBox<T>;
    function Kind: string;
  end;
  TBox<A, B> = record
    Left: TBox<A>;
    Right: TBox<B>;
  end;
  TNode<T> = class
    Item: T;
    Next: TNode<T>;
    constructor Create(const AItem: T; ANext: TNode<T>);
    destructor Destroy; override;
    function ToArray: TArray<T>;
  end;
  TShower<T: IShow> = class
    class function Twice(Item: T): string;
  end;
  TThing = class(TInterfacedObject, IShow)
    function Show: string;
  end;

class function TBox.Pick<T>(First: Boolean; const A, B: T): T;
begin
  if First then Result := A else Result := B;
end;

class operator TBox<T>.Implicit(const Value: T): TBox<T>; begin Result.Value := Value end;

function TBox<T>.Kind: string;
begin
  if TypeInfo(T) = TypeInfo(Integer) then
    Result := 'integer'
  else
    Str(GetTypeKind(T), Result);
end;

constructor TNode<T>.Create(const AItem: T; ANext: TNode<T>); begin Item := AItem; Next := ANext end;
destructor TNode<T>.Destroy; begin Next.Free end;

function TNode<T>.ToArray: TArray<T>;
begin
  Result := nil;
  if Next <> nil then
    Result := Next.ToArray;
  Insert(Item, Result, 0);
end;

class function TShower<T>.Twice(Item: T): string; begin Result := Item.Show + Item.Show end;
function TThing.Show: string; begin Result := 'thing' end;

function Sum<T>(const Items: array of T): T;
var
  Item: T;
begin
  Result := Default(T);
  for Item in Items do
    Result := Result + Item;
end;

procedure Both(A, B: Boolean); begin WriteLn(A, B) end;

var
  Two: TBox<Integer, string>;
  Deep: TBox<TBox<Char>>;
  List: TNode<string>;
  Thing: TThing;
  A, B: Integer;
begin
  Two.Left := 5;
  Two.Right := 'five';
  Deep.Value.Value := 'c';
  WriteLn(Two.Left.Value, Two.Right.Value, Deep.Value.Value, ' ', Two.Left.Kind, ' ', Two.Right.Kind, ' ', Deep.Kind);
  List := TNode<string>.Create('a', TNode<string>.Create('b', nil));
  WriteLn(Sum<string>(List.ToArray), Sum<Integer>([1, 2, 3]), TBox.Pick<string>(False, 'x', 'y'), List is TNode<string>);
  List.Free;
  Thing := TThing.Create;
  WriteLn(TShower<TThing>.Twice(Thing));
  Thing.Free;
  A := 1;
  B := 2;
  Both(A < B, B > A);
end.
