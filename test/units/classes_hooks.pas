{ In which order lists, collections, components and writers call the methods that a descendant may override. }
{$mode objfpc}{$H+}{$M+}
uses
  SysUtils, Classes, Types, Variants;

type
  TItem = class(TCollectionItem);
  TWatched = class(TCollection)
  protected
    procedure SetItemName(Item: TCollectionItem); override;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); override;
    procedure Update(Item: TCollectionItem); override;
  end;

  TNamed = class(TComponent)
  protected
    procedure ValidateRename(AComponent: TComponent; const CurName, NewName: string); override;
  published
    First, Second: TComponent;
  end;

  TModule = class(TDataModule)
  public
    constructor CreateNew(AOwner: TComponent; CreateMode: Integer); override;
    procedure Created(Sender: TObject);
  end;

  TShown = class(TPersistent)
  private
    function GetNumber(Index: Integer): Integer;
    procedure SetNumber(Index, Value: Integer);
    function Kept(Index: Integer): Boolean;
  protected
    procedure DefineProperties(Filer: TFiler); override;
  published
    property Zebra: Integer index 1 read GetNumber write SetNumber stored Kept;
    property Left: Integer index 2 read GetNumber write SetNumber stored Kept;
    property Apple: Integer index 3 read GetNumber write SetNumber;
  end;

  TOpenWriter = class(TWriter);

procedure TWatched.SetItemName(Item: TCollectionItem);
begin
  Write('name ', Item.ID, Item.Index, Item.Collection = Self, ' ');
end;

procedure TWatched.Notify(Item: TCollectionItem; Action: TCollectionNotification);
begin
  Write(Action, ' ', Item.ID, ' ');
end;

procedure TWatched.Update(Item: TCollectionItem);
begin
  Write('update ', Item = nil, ' ');
end;

procedure TNamed.ValidateRename(AComponent: TComponent; const CurName, NewName: string);
begin
  Write('validate ', AComponent = nil, ' [', CurName, '] [', NewName, '] ');
  inherited ValidateRename(AComponent, CurName, NewName);
end;

constructor TModule.CreateNew(AOwner: TComponent; CreateMode: Integer);
begin
  inherited CreateNew(AOwner, CreateMode);
  Write('new ', CreateMode, ' ');
  OnCreate := @Created;
  OldCreateOrder := AOwner <> nil;
end;

procedure TModule.Created(Sender: TObject);
begin
  Write('created ');
end;

function LoadModule(Instance: TComponent; RootAncestor: TClass): Boolean;
begin
  Write('load ', RootAncestor.ClassName, ' ');
  Result := True;
end;

function TShown.GetNumber(Index: Integer): Integer;
begin
  Result := Index;
end;

procedure TShown.SetNumber(Index, Value: Integer);
begin
end;

function TShown.Kept(Index: Integer): Boolean;
begin
  Write('stored ', Index, ' ');
  Result := Index = 1;
end;

procedure TShown.DefineProperties(Filer: TFiler);
begin
  Write('define ');
end;

procedure Complain;
begin
  Write(ExceptObject.ClassName, ': ', Exception(ExceptObject).Message, ' ');
end;

procedure Lists;
const
  Moves: array[0..6, 0..1] of Integer = ((0, 3), (3, 1), (2, 2), (4, 9), (0, 4), (-1, 0), (1, 2));
var
  List: TFPList;
  Shared: TThreadList;
  Item: Pointer;
  I: Integer;
  Rule: TDuplicates;
begin
  List := TFPList.Create;
  for I := 1 to 4 do
    List.Add(Pointer(PtrInt(I)));
  for I := 0 to High(Moves) do
  try
    List.Move(Moves[I, 0], Moves[I, 1]);
    for Item in List do
      Write(PtrInt(Item));
    Write(' ');
  except
    Complain;
  end;
  List.Count := 2;
  List.Count := 6;
  for Item in List do
    Write(PtrInt(Item));
  try
    List.Count := -1;
  except
    Complain;
  end;
  WriteLn;
  for I := 1 to 2000 do
  begin
    List.Insert(0, Pointer(PtrInt(I)));
    if I mod 3 = 0 then
      List.Delete(List.Count - 1);
    if I mod 700 = 0 then
      List.Add(nil);
  end;
  WriteLn(List.Count, ' ', PtrInt(List.First), ' ', PtrInt(List[999]), ' ', PtrInt(List.Last));
  List.Free;
  Shared := TThreadList.Create;
  Write(Shared.Duplicates, ' ');
  for Rule in TDuplicates do
  try
    Shared.Duplicates := Rule;
    Shared.Add(nil);
    Shared.Add(nil);
    Write(Shared.LockList.Count, ' ');
    Shared.UnlockList;
  except
    Write(ExceptObject.ClassName);
  end;
  WriteLn;
  Shared.Free;
end;

procedure Collections;
var
  Watched: TWatched;
  Stranger: TCollectionItem;
begin
  Watched := TWatched.Create(TItem);
  Watched.Add.Free;
  Watched.Add;
  Watched.BeginUpdate;
  Watched.Add;
  Stranger := TCollectionItem.Create(Watched);
  WriteLn(Stranger.Collection = nil, Watched.Count);
  Stranger.Free;
  Watched.Free;
  WriteLn;
end;

procedure Names;
var
  Parent: TNamed;
  Child: TComponent;
  Name: string;
begin
  Parent := TNamed.Create(nil);
  Parent.Name := 'Parent';
  TComponent.Create(Parent).Name := 'Taken';
  Child := TComponent.Create(Parent);
  for Name in TStringArray.Create('First', 'First', 'FIRST', 'taken', '1st', 'a.b', 'Second', '') do
  begin
    try
      Child.Name := Name;
    except
      Complain;
    end;
    WriteLn(Child.Name, ' ', Parent.First = Child, ' ', Parent.Second = Child);
  end;
  Parent.Free;
  WriteLn;
end;

type
  TDesigner = class(TComponent);

procedure Modules;
var
  Parent: TDesigner;
begin
  TDataModule.Create(nil).Free;
  try
    TModule.Create(nil);
  except
    Complain;
  end;
  RegisterInitComponentHandler(TModule, @LoadModule);
  TModule.Create(nil).Free;
  Parent := TDesigner.Create(nil);
  TModule.Create(Parent);
  Write('designing ');
  Parent.SetDesigning(True);
  TModule.Create(Parent);
  Parent.Free;
  WriteLn;
end;

procedure Writing;
var
  Bytes: TBytesStream;
  Writer: TOpenWriter;
  Shown: TShown;
  Values: array of Variant;
  Value: Variant;
  Kind: Byte;

  procedure ShowBytes;
  var
    I: Integer;
  begin
    Writer.FlushBuffer;
    for I := 0 to Bytes.Size - 1 do
      Write(HexStr(Bytes.Bytes[I], 2));
    WriteLn;
    Bytes.Clear;
  end;

begin
  Bytes := TBytesStream.Create(nil);
  Writer := TOpenWriter.Create(Bytes, 64);
  Shown := TShown.Create;
  Writer.WriteProperties(Shown);
  ShowBytes;
  Values := [Unassigned, Null, True, 'text', WideString('wide'), VarArrayOf([1]), VarAsError(1)];
  for Kind in [varSmallInt..varDate, varShortInt, varInt64, varQWord] do
    Insert(VarAsType(100, Kind), Values, Length(Values));
  for Value in Values do
  begin
    try
      Writer.WriteVariant(Value);
    except
      Complain;
    end;
    ShowBytes;
  end;
  Shown.Free;
  Writer.Free;
  Bytes.Free;
end;

type
  IGreeter = interface
    ['{7A1B6C0E-3F52-4D8A-9B10-5E2C7D4F6A01}']
  end;
  IAbsent = interface
    ['{7A1B6C0E-3F52-4D8A-9B10-5E2C7D4F6A02}']
  end;
  IBorrowed = interface
    ['{7A1B6C0E-3F52-4D8A-9B10-5E2C7D4F6A03}']
  end;
  {$interfaces corba}
  IRaw = interface
    ['raw']
  end;

  TGreeter = class(TObject, IUnknown, IGreeter, IRaw)
  public
    References: Integer;
    function QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  end;

function TGreeter.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  Write('?');
  Result := E_NOINTERFACE;
  if IsEqualGuid(IID, IBorrowed) and GetInterface(IGreeter, Obj) or IsEqualGuid(IID, IObjectInstance) and GetInterface(IID, Obj) then
    Result := S_OK;
end;

function TGreeter._AddRef: LongInt; cdecl;
begin
  Inc(References);
  Result := References;
end;

function TGreeter._Release: LongInt; cdecl;
begin
  Dec(References);
  Result := References;
  if Result = 0 then
    Write('(last)');
end;

procedure Interfaces(Greeter: TGreeter);
var
  Known, Found: IUnknown;
  Raw: IRaw;
  Instance: TObject = nil;
  IID: TGuid;
  I: Integer;
begin
  Known := Greeter;
  for I := 0 to 2 do
  begin
    IID := IGreeter;
    Inc(IID.D4[7], I);
    Write(Supports(Greeter, IID), Supports(Known, IID), Supports(TGreeter, IID), ' ');
    Write(Supports(Greeter, IID, Found), Found <> nil, Greeter.References, ' ');
    WriteLn(Supports(Known, IID, Found), Found <> nil, Greeter.References);
  end;
  WriteLn(Supports(Greeter, 'raw'), Supports(Greeter, 'raw', Raw), Raw <> nil, Supports(TGreeter, 'raw'), Supports(Greeter, 'x'));
  WriteLn(Supports(Known, TGreeter), Supports(Known, TList), Supports(Known, TObject, Instance), Instance = Greeter);
  Known := nil;
  WriteLn(Supports(Known, IGreeter), Supports(Known, TObject), Supports(TObject(nil), IGreeter), Supports(TObject(nil), 'raw'),
    Supports(TClass(nil), IGreeter), Supports(TClass(nil), 'raw'), Supports(TObject(nil), IGreeter, Found), Found = nil);
  WriteLn(Supports(Greeter, IGreeter), Greeter.References);
  Greeter.Free;
end;

procedure Shapes;
var
  Side: TSplitRectType;
  Time: TDateTime = -1;
  Sum: QWord = 0;
  I: Integer;
begin
  for Side in TSplitRectType do
  begin
    with Rect(10, 20, 111, 225).SplitRect(Side, 7) do
      Write(Left, ' ', Top, ' ', Right, ' ', Bottom, ', ');
    with Rect(10, 20, 111, 225).SplitRect(Side, 0.375) do
      WriteLn(Left, ' ', Top, ' ', Right, ' ', Bottom);
  end;
  WriteLn(TryEncodeTime(24, 0, 0, 0, Time), TryEncodeTime(0, 60, 0, 0, Time), TryEncodeTime(0, 0, 60, 0, Time),
    TryEncodeTime(0, 0, 0, 1000, Time));
  for I := 0 to 2999 do
    if TryEncodeTime(I mod 24, I mod 59, I mod 60, I mod 1000, Time) then
      Sum := Sum xor PQWord(@Time)^ shr (I mod 5);
  WriteLn(HexStr(Sum, 16));
end;

begin
  Lists;
  Collections;
  Names;
  Modules;
  Writing;
  Interfaces(TGreeter.Create);
  Shapes;
end.
