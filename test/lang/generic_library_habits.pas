program GenericLibraryHabits;
{$mode delphi}{$warnings off}

type
  TBase = class
  private const
    Sizes: array[0..1] of Integer = (3, 4);
  public
    class function Size: Integer; overload;
    function Count: LongInt; cdecl; virtual; abstract;
  end;

  TDerived = class(TBase)
    class function Size(Extra: Integer): Integer; overload;
    function Count: LongInt; override;
  end;

  TBox<T> = class
    Value: T;
  end;

  TParent<T> = class
  type
    PT = ^T;
  public
    function Box: TBox<PT>; virtual; abstract;
  end;

  TChild<T> = class(TParent<T>)
  type
    PT = ^T;
  public
    function Box: TBox<PT>; override;
  end;

  TLeaf<TOwner> = record
    function Weight(Owner: TObject): Integer;
  end;

  TTree<T> = class
  type
    TItself = class(TTree<T>);
  public
    Leaf: TLeaf<TItself>;
    Load: Integer;
    function Total: Integer; virtual;
  end;

class function TBase.Size: Integer;
begin
  Result := Sizes[1];
end;

class function TDerived.Size(Extra: Integer): Integer;
begin
  Result := Extra;
end;

function TDerived.Count: LongInt;
begin
  Result := 7;
end;

function TChild<T>.Box: TBox<PT>;
begin
  Result := nil;
end;

function TLeaf<TOwner>.Weight(Owner: TObject): Integer;
begin
  Result := TOwner(Owner).Load;
end;

function TTree<T>.Total: Integer;
begin
  Result := 2 * Load;
end;

var
  Base: TBase;
  Parent: TParent<Byte>;
  Tree: TTree<Char>;
  Counted: TInterfacedObject;
  First, Second: IUnknown;
  Address: Pointer;
  Code: Word = 65535;
begin
  Base := TDerived.Create;
  Parent := TChild<Byte>.Create;
  Tree := TTree<Char>.Create;
  Tree.Load := 21;
  WriteLn(Base.Size, Base.Count, Parent.Box = nil, Tree.Leaf.Weight(Tree));
  Counted := TInterfacedObject.Create;
  First := Counted;
  Address := Pointer(First);
  Second := Address;
  WriteLn(Counted.RefCount, Second = First);
  Address := @TDerived.Size;
  WriteLn(Address = @TBase.Size);
  case Code of
    -1: WriteLn('wrapped');
  else
    WriteLn('missed');
  end;
  Tree.Free;
  Parent.Free;
  Base.Free;
end.
