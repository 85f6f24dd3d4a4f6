program ClassesComponents;
{$mode objfpc}{$H+}

uses
  SysUtils, Types, Variants, Classes;

type
  INamed = interface
    ['{5A1D2E40-0000-4000-8000-000000000001}']
  end;

  TNode = class(TComponent, INamed)
  private
    FLevel: Integer;
    FLink: TComponent;
    FNamed: INamed;
  protected
    procedure Loaded; override;
  published
    property Level: Integer read FLevel write FLevel default 0;
    property Link: TComponent read FLink write FLink;
    property Named: INamed read FNamed write FNamed;
  end;

  TPair = class(TNode)
  private
    FPart: TNode;
    FRows: TOwnedCollection;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  published
    property Part: TNode read FPart;
    property Rows: TOwnedCollection read FRows write FRows;
  end;

  TModule = class(TDataModule)
    Lone: TNode;
    Both: TPair;
    procedure Created(Sender: TObject);
  end;

  TWatcher = class(TObject, IFPObserver)
    procedure FPOObservedChanged(ASender: TObject; Operation: TFPObservedOperation; Data: Pointer);
    procedure Show(Sender: TObject);
    procedure Each(const Value: string; const Index: Integer);
  end;

  TRowEnumerator = class(TCollectionEnumerator);

var
  Outside: TNode;

procedure TNode.Loaded;
begin
  Write('loaded ', Name, ' ');
  inherited Loaded;
end;

constructor TPair.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FPart := TNode.Create(Self);
  FPart.Name := 'Inner';
  FPart.SetSubComponent(True);
  FRows := TOwnedCollection.Create(Self, TCollectionItem);
end;

destructor TPair.Destroy;
begin
  FRows.Free;
  inherited Destroy;
end;

procedure TModule.Created(Sender: TObject);
begin
  WriteLn('created ', Lone.Level, ' ', Both.Part.Level);
end;

procedure TWatcher.FPOObservedChanged(ASender: TObject; Operation: TFPObservedOperation; Data: Pointer);
begin
  Write(ASender.ClassName, '.', Operation, ' ');
end;

procedure TWatcher.Show(Sender: TObject);
begin
  Write('event of ', Sender.ClassName, ' ');
end;

procedure TWatcher.Each(const Value: string; const Index: Integer);
begin
  Write(Index, Value, ' ');
end;

function Load(Instance: TComponent; RootAncestor: TClass): Boolean;
var
  Text: TStringStream;
  Resource: TMemoryStream;
begin
  Text := TStringStream.Create('object Module: TModule OnCreate = Created Height = 20 object Lone: TNode Level = 2 ' +
    'Link = Far.Twig Named = Both end object Both: TPair Part.Level = 5 Link = Both.Inner Rows = <item end> end end');
  Resource := TMemoryStream.Create;
  ObjectTextToResource(Text, Resource);
  Resource.Position := 0;
  Result := Resource.ReadComponentRes(Instance) <> nil;
  WriteLn(Resource.Position, ' of ', Resource.Size);
  Resource.Free;
  Text.Free;
end;

function FindOutside(const Name: string): TComponent;
begin
  Result := nil;
  if Name = 'Near' then
    Result := Outside;
end;

procedure Show(Component: TComponent);
var
  Resource: TMemoryStream;
  Text: TStringStream;
begin
  Resource := TMemoryStream.Create;
  Text := TStringStream.Create('');
  Resource.WriteComponentRes('any', Component);
  Resource.Position := 0;
  ObjectResourceToText(Resource, Text);
  Write(Text.DataString);
  Text.Free;
  Resource.Free;
end;

procedure Modules;
var
  Module: TModule;
  Names: TStringList;
begin
  try
    TModule.Create(nil);
  except
    on E: Exception do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
  Outside := TNode.Create(nil);
  Outside.Name := 'Near';
  TNode.Create(Outside).Name := 'Twig';
  RegisterFindGlobalComponentProc(@FindOutside);
  RegisterInitComponentHandler(TDataModule, @Load);
  Module := TModule.Create(nil);
  Names := TStringList.Create;
  GetFixupReferenceNames(Module, Names);
  WriteLn(Names.CommaText, ' ', Module.Lone.Link = nil, Module.Both.IsImplementorOf(Module.Lone.Named));
  RedirectFixupReferences(Module, 'Far', 'Near');
  GlobalFixupReferences;
  WriteLn(Module.Lone.Link <> nil, ' ', Module.Both.Rows.Items[0].GetNamePath);
  Module.Lone.Link := Outside.Components[0];
  Module.Both.Part.Link := Outside;
  Show(Module);
  Module.Lone.Named := nil;
  with TRowEnumerator.Create(Module.Both.Rows) do
  begin
    WriteLn(MoveNext, Current.ID, MoveNext);
    Free;
  end;
  Names.Free;
  Module.Free;
  Outside.Free;
end;

procedure Observers(Watcher: TWatcher);
var
  List: TList;
  Strings: TStringList;
  Rows: TCollection;
begin
  List := TList.Create;
  List.FPOAttachObserver(Watcher);
  List.Add(Watcher);
  List.Delete(0);
  List.Free;
  Strings := TStringList.Create;
  Strings.FPOAttachObserver(Watcher);
  Strings.Add('a');
  Strings.FPODetachObserver(Watcher);
  Strings.AddObject('%s=%d', ['b', 2], nil);
  Strings.ForEach(@Watcher.Each);
  Strings.MissingNameValueSeparatorAction := mnvaName;
  WriteLn(Strings.Names[0], '/', Strings.ValueFromIndex[0]);
  with TRecall.Create(TStringList.Create, Strings) do
  begin
    Strings.Clear;
    Free;
  end;
  WriteLn(Strings.CommaText);
  Rows := TCollection.Create(TCollectionItem);
  Rows.FPOAttachObserver(Watcher);
  Rows.Add;
  Rows.Free;
  WriteLn;
  try
    Strings.FPOAttachObserver(Strings);
  except
    on E: Exception do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
  Strings.Free;
end;

procedure Actions(Watcher: TWatcher);
var
  Action: TBasicAction;
  Link: TBasicActionLink;
begin
  Action := TBasicAction.Create(nil);
  Link := TBasicActionLink.Create(nil);
  Link.Action := Action;
  Write(Link.Execute, ' ');
  Action.OnExecute := @Watcher.Show;
  WriteLn(Link.Execute, Link.Update, Action.ExecuteAction(Action));
  Action.Free;
  WriteLn(Link.Action = nil);
  Link.Free;
end;

procedure Values;
var
  Stream: TMemoryStream;
  Writer: TWriter;
  Reader: TReader;
  Adapter: IStream;
  Size: LargeUInt;
  Wide: TExtended80Rec;
begin
  Stream := TMemoryStream.Create;
  Writer := TWriter.Create(Stream, 4);
  Writer.WriteListBegin;
  Writer.WriteInteger(-70000);
  Writer.WriteFloat(0.375);
  Writer.WriteSingle(1.5);
  Writer.WriteDate(40000.5);
  Writer.WriteIdent('nil');
  Writer.WriteChar('c');
  Writer.WriteVariant(True);
  Writer.WriteListEnd;
  Writer.Free;
  Move(PByte(Stream.Memory)[7], Wide, SizeOf(Wide));
  WriteLn(Stream.Size, ' ', Wide.Exponent, ' ', HexStr(Wide.Frac, 16));
  Stream.Position := 0;
  Reader := TReader.Create(Stream, 4);
  Reader.ReadListBegin;
  WriteLn(Reader.ReadInteger);
  WriteLn(Reader.ReadFloat:0:3);
  WriteLn(Reader.ReadSingle:0:1);
  WriteLn(Reader.ReadDate:0:1);
  WriteLn(Reader.ReadIdent);
  WriteLn(Reader.ReadChar);
  WriteLn(Reader.ReadBoolean);
  WriteLn(Reader.EndOfList);
  Reader.Free;
  Adapter := TStreamAdapter.Create(Stream, soOwned);
  WriteLn(Adapter.Seek(-2, STREAM_SEEK_END, Size), ' ', Size, ' ', Adapter.Read(nil, 1, nil) = STG_E_INVALIDPOINTER);
  try
    TResourceStream.Create(HInstance, 'logo', RT_RCDATA);
  except
    on E: Exception do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
end;

var
  Watcher: TWatcher;
begin
  Watcher := TWatcher.Create;
  Modules;
  Observers(Watcher);
  Actions(Watcher);
  Values;
  Watcher.Free;
end.
