{ An in-memory database: a generic balanced tree, typed columns of Variants, query operators and transactions. }
program app_database;
{$mode delphi}
uses SysUtils, Variants;

type
  EDatabase = class(Exception);
  EConstraint = class(EDatabase);

  TTree<K, V> = class
  public type
    TVisitor = procedure(const Key: K; const Value: V) of object;
  private type
    PNode = ^TNode;
    TNode = record
      Key: K;
      Value: V;
      Level: Integer;
      Sides: array[Boolean] of PNode;
    end;
  private
    FRoot: PNode;
    procedure Put(var Node: PNode; const Key: K; const Value: V);
    procedure Walk(Node: PNode; Visit: TVisitor);
    procedure Drop(Node: PNode);
  public
    destructor Destroy; override;
    function Find(const Key: K; out Value: V): Boolean;
    procedure Store(const Key: K; const Value: V);
    procedure Each(Visit: TVisitor);
  end;

  TRow = TArray<Variant>;
  TRule = (Required, Positive);
  TColumn = record
    Name: string;
    Kind: TVarType;
    Rules: set of TRule;
    function Admit(Value: Variant): Variant;
  end;

  IRows = interface
    ['{D0000000-0000-0000-0000-000000000001}']
    function MoveNext: Boolean;
    function GetCurrent: TRow;
    function GetEnumerator: IRows;
    property Current: TRow read GetCurrent;
  end;

  IExplains = interface
    ['{D0000000-0000-0000-0000-000000000002}']
    function Explain: string;
  end;

  TRows = class(TInterfacedObject, IRows, IExplains)
  protected
    FSource: IRows;
    FCurrent: TRow;
  public
    function MoveNext: Boolean; virtual; abstract;
    function GetCurrent: TRow;
    function GetEnumerator: IRows;
    function Explain: string;
  end;

  TScan = class(TRows)
    Rows: TArray<TRow>;
    Next: Integer;
    procedure Collect(const Key: Integer; const Row: TRow);
    procedure CollectGroup(const Key: string; const Row: TRow);
    function MoveNext: Boolean; override;
  end;

  TTest = function(const Value: Variant; Bound: Variant): Boolean;
  TFilter = class(TRows)
    Column: Integer;
    Test: TTest;
    Bound: Variant;
    function MoveNext: Boolean; override;
  end;

  TTable = class;
  TJoin = class(TRows)
    Column: Integer;
    Other: TTable;
    function MoveNext: Boolean; override;
  end;

  TQuery = record
    Rows: IRows;
    function Where(Column: Integer; Test: TTest; Bound: Variant): TQuery;
    function Join(Column: Integer; Other: TTable): TQuery;
    function Totals(Group, Amount: Integer): TQuery;
    procedure Print;
  end;

  TTransaction = class(TInterfacedObject)
    Table: TTable;
    Before: TArray<TRow>;
    destructor Destroy; override;
  end;

  TTable = class
  private
    FColumns: TArray<TColumn>;
    FRows: TTree<Integer, TRow>;
    function GetField(Key: Integer; const Name: string): Variant;
    procedure SetField(Key: Integer; const Name: string; Value: Variant);
    function IndexOf(const Name: string): Integer;
    function RowAt(Key: Integer): TRow;
  public
    Transaction: TTransaction;
    constructor Create(const Columns: array of TColumn);
    destructor Destroy; override;
    procedure Add(Values: array of Variant);
    function Query: TQuery;
    function Start: IUnknown;
    property Fields[Key: Integer; const Name: string]: Variant read GetField write SetField; default;
  end;

destructor TTree<K, V>.Destroy;
begin
  Drop(FRoot);
end;

procedure TTree<K, V>.Drop(Node: PNode);
begin
  if Node = nil then
    Exit;
  Drop(Node.Sides[False]);
  Drop(Node.Sides[True]);
  Dispose(Node);
end;

{ Andersson's tree: skew, then split. }
procedure TTree<K, V>.Put(var Node: PNode; const Key: K; const Value: V);
var
  Child: PNode;
  Right: Boolean;
begin
  if Node = nil then
  begin
    New(Node);
    Node^ := Default(TNode);
    Node.Key := Key;
  end;
  if Key = Node.Key then
    Node.Value := Value
  else
    Put(Node.Sides[Key > Node.Key], Key, Value);
  for Right := False to True do
  begin
    Child := Node.Sides[Right];
    if (Child = nil) or (Child.Level <> Node.Level) then
      Continue;
    if Right and ((Child.Sides[True] = nil) or (Child.Sides[True].Level <> Node.Level)) then
      Break;
    Node.Sides[Right] := Child.Sides[not Right];
    Child.Sides[not Right] := Node;
    Inc(Child.Level, Ord(Right));
    Node := Child;
  end;
end;

procedure TTree<K, V>.Walk(Node: PNode; Visit: TVisitor);
begin
  while Node <> nil do
  begin
    Walk(Node.Sides[False], Visit);
    Visit(Node.Key, Node.Value);
    Node := Node.Sides[True];
  end;
end;

function TTree<K, V>.Find(const Key: K; out Value: V): Boolean;
var
  Node: PNode;
begin
  Node := FRoot;
  while (Node <> nil) and (Node.Key <> Key) do
    Node := Node.Sides[Key > Node.Key];
  Result := Node <> nil;
  if Result then
    Value := Node.Value;
end;

procedure TTree<K, V>.Store(const Key: K; const Value: V);
begin
  Put(FRoot, Key, Value);
end;

procedure TTree<K, V>.Each(Visit: TVisitor);
begin
  Walk(FRoot, Visit);
end;

function TColumn.Admit(Value: Variant): Variant;
begin
  if VarIsNull(Value) then
    if Required in Rules then
      raise EConstraint.Create(Name + ' is required')
    else
      Exit(Null);
  try
    Value := VarAsType(Value, Kind);
  except
    on EVariantError do
      raise EConstraint.CreateFmt('%s cannot hold "%s"', [Name, VarToStr(Value)]);
  end;
  if (Positive in Rules) and (Value < 0) then
    raise EConstraint.Create(Name + ' would be ' + VarToStr(Value));
  Result := Value;
end;

function TRows.GetCurrent: TRow;
begin
  Result := FCurrent;
end;

function TRows.GetEnumerator: IRows;
begin
  Result := Self;
end;

function TRows.Explain: string;
var
  Inner: IExplains;
begin
  Result := LowerCase(Copy(ClassName, 2, MaxInt));
  if Supports(FSource, IExplains, Inner) then
    Result := Result + '(' + Inner.Explain + ')';
end;

procedure TScan.Collect(const Key: Integer; const Row: TRow);
begin
  SetLength(Rows, Length(Rows) + 1);
  Rows[High(Rows)] := Copy(Row);
end;

procedure TScan.CollectGroup(const Key: string; const Row: TRow);
begin
  Collect(0, Row);
end;

function TScan.MoveNext: Boolean;
begin
  Result := Next < Length(Rows);
  if Result then
    FCurrent := Rows[Next];
  Inc(Next);
end;

function TFilter.MoveNext: Boolean;
begin
  repeat
    if not FSource.MoveNext then
      Exit(False);
    FCurrent := FSource.Current;
  until Test(FCurrent[Column], Bound);
  Result := True;
end;

function TJoin.MoveNext: Boolean;
begin
  Result := FSource.MoveNext;
  if Result then
    FCurrent := Concat(FSource.Current, Copy(Other.RowAt(FSource.Current[Column]), 1, 9));
end;

function TQuery.Where(Column: Integer; Test: TTest; Bound: Variant): TQuery;
var
  Filter: TFilter;
begin
  Filter := TFilter.Create;
  Filter.FSource := Rows;
  Filter.Column := Column;
  Filter.Test := Test;
  Filter.Bound := Bound;
  Result.Rows := Filter;
end;

function TQuery.Join(Column: Integer; Other: TTable): TQuery;
var
  Joined: TJoin;
begin
  Joined := TJoin.Create;
  Joined.FSource := Rows;
  Joined.Column := Column;
  Joined.Other := Other;
  Result.Rows := Joined;
end;

function TQuery.Totals(Group, Amount: Integer): TQuery;
var
  Groups: TTree<string, TRow>;
  Row, Total: TRow;
  Scan: TScan;
begin
  Groups := TTree<string, TRow>.Create;
  try
    for Row in Rows do
      if Groups.Find(VarToStr(Row[Group]), Total) then
      begin
        Total[1] := Total[1] + 1;
        Total[2] := Total[2] + Row[Amount];
      end
      else
        Groups.Store(VarToStr(Row[Group]), TRow.Create(Row[Group], 1, Row[Amount]));
    Scan := TScan.Create;
    Scan.FSource := Rows;
    Result.Rows := Scan;
    Groups.Each(Scan.CollectGroup);
  finally
    Groups.Free;
  end;
end;

procedure TQuery.Print;
var
  Row: TRow;
  Value: Variant;
begin
  WriteLn((Rows as IExplains).Explain);
  for Row in Rows do
  begin
    for Value in Row do
      Write(VarToStrDef(Value, '-'):9);
    WriteLn;
  end;
end;

{ Rolls back whatever was not committed. }
destructor TTransaction.Destroy;
var
  I: Integer;
begin
  for I := High(Before) downto 0 do
    Table.FRows.Store(Before[I][0], Before[I]);
  Table.Transaction := nil;
  inherited;
end;

constructor TTable.Create(const Columns: array of TColumn);
var
  Column: TColumn;
begin
  FRows := TTree<Integer, TRow>.Create;
  for Column in Columns do
    Insert(Column, FColumns, Length(FColumns));
  if FColumns[0].Kind <> varInteger then
    raise EDatabase.Create('the key must be an integer');
end;

destructor TTable.Destroy;
begin
  FRows.Free;
  inherited;
end;

function TTable.IndexOf(const Name: string): Integer;
begin
  for Result := 0 to High(FColumns) do
    if SameText(FColumns[Result].Name, Name) then
      Exit;
  raise EDatabase.Create('no column ' + Name);
end;

function TTable.RowAt(Key: Integer): TRow;
begin
  if not FRows.Find(Key, Result) then
    raise EDatabase.CreateFmt('no row %d', [Key]);
end;

function TTable.GetField(Key: Integer; const Name: string): Variant;
begin
  Result := RowAt(Key)[IndexOf(Name)];
end;

procedure TTable.SetField(Key: Integer; const Name: string; Value: Variant);
var
  Row: TRow;
begin
  Row := RowAt(Key);
  if Transaction <> nil then
    with Transaction do
    begin
      SetLength(Before, Length(Before) + 1);
      Before[High(Before)] := Copy(Row);
    end;
  Row[IndexOf(Name)] := FColumns[IndexOf(Name)].Admit(Value);
end;

procedure TTable.Add(Values: array of Variant);
var
  Row: TRow;
  I: Integer;
begin
  if FRows.Find(Values[0], Row) then
    raise EConstraint.Create('duplicate key ' + VarToStr(Values[0]));
  SetLength(Row, Length(FColumns));
  for I := 0 to High(Row) do
    Row[I] := FColumns[I].Admit(Values[I]);
  FRows.Store(Row[0], Row);
end;

function TTable.Query: TQuery;
var
  Scan: TScan;
begin
  Scan := TScan.Create;
  Result.Rows := Scan;
  FRows.Each(Scan.Collect);
end;

function TTable.Start: IUnknown;
begin
  Transaction := TTransaction.Create;
  Transaction.Table := Self;
  Result := Transaction;
end;

function AtLeast(const Value: Variant; Bound: Variant): Boolean;
begin
  Result := not VarIsNull(Value) and (Value >= Bound);
end;

procedure Transfer(Accounts: TTable; Source, Dest: Integer; Amount: Currency);
var
  Guard: IUnknown;
begin
  Guard := Accounts.Start;
  Accounts[Dest, 'balance'] := Accounts[Dest, 'balance'] + Amount;
  Accounts[Source, 'BALANCE'] := Accounts[Source, 'balance'] - Amount;
  Accounts.Transaction.Before := nil;
end;

const
  OwnerColumns: array[0..2] of TColumn = (
    (Name: 'id'; Kind: varInteger; Rules: [Required]),
    (Name: 'name'; Kind: varString; Rules: [Required]),
    (Name: 'town'; Kind: varString; Rules: []));
  AccountColumns: array[0..2] of TColumn = (
    (Name: 'id'; Kind: varInteger; Rules: [Required]),
    (Name: 'owner'; Kind: varInteger; Rules: [Required]),
    (Name: 'balance'; Kind: varCurrency; Rules: [Required, Positive]));
var
  Owners, Accounts: TTable;
  I: Integer;
begin
  Owners := TTable.Create(OwnerColumns);
  Accounts := TTable.Create(AccountColumns);
  Owners.Add([2, 'mill', 'north']);
  Owners.Add(['1', 'forge', Null]);
  Owners.Add([3, 404, 'north']);
  for I := 1 to 12 do
    Accounts.Add([I * 5 mod 13, 1 + I mod 3, I * 12.25]);
  for I := 0 to 8 do
    try
      case I of
        0: Owners.Add([2, 'again', Null]);
        1: Owners.Add([4, Null, Null]);
        2: Accounts.Add([20, 1, 'plenty']);
        3: Transfer(Accounts, 1, 2, 50.5);
        4: Transfer(Accounts, 1, 2, 1000);
        5: Transfer(Accounts, 99, 2, 1);
        6: WriteLn(Owners[1, 'age']);
        7: TTable.Create(OwnerColumns[1..2]);
        8: Accounts.Query.Join(0, Owners).Totals(0, 2);
      end;
      WriteLn(I, ' done');
    except
      on E: EDatabase do WriteLn(I, ' ', E.ClassName, ': ', E.Message);
    end;
  Owners.Query.Print;
  Accounts.Query.Where(2, AtLeast, 100).Join(1, Owners).Print;
  Accounts.Query.Join(1, Owners).Totals(4, 2).Where(1, AtLeast, '2').Print;
  Accounts.Free;
  Owners.Free;
end.
