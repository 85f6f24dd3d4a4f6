{ References to components that may not have been read yet, and the putting off of Loaded. }

type
  TFixup = class(TInterfacedObject)
    Root: TComponent;
    Instance: TPersistent;
    Prop: PPropInfo;
    Path: string;
    function RootName: string;
    function RestOfPath: string;
    function Resolve(Target: TComponent): Boolean;
  end;

var
  PendingFixups: array of record
    Fixup: TFixup;
    Keeper: IUnknown;  { owns the fixup }
  end;

threadvar
  LoadingLists: array of TFPList;

function FindNestedComponent(Root: TComponent; const Path: string; CStyle: Boolean): TComponent;
var
  Name, Dotted: string;
  Outer: TComponent;
begin
  Dotted := Path;
  if CStyle then
    Dotted := StringReplace(Path, '->', '.', [rfReplaceAll]);
  Result := Root;
  for Name in Dotted.Split(['.']) do
    if (Result <> nil) and (Name <> '') then
    begin
      Outer := Result;
      Result := Outer.FindComponent(Name);
      if (Result = nil) and SameText(Name, 'Owner') then
        Result := Outer;
    end;
end;

function TFixup.RootName: string;
begin
  Result := Copy(Path, 1, Pos('.', Path + '.') - 1);
end;

function TFixup.RestOfPath: string;
begin
  Result := Copy(Path, Length(RootName) + 2);
end;

function TFixup.Resolve(Target: TComponent): Boolean;
var
  Intf: IInterface;
  Raw: Pointer;
begin
  Result := Target <> nil;
  if not Result then
    Exit;
  with GetTypeData(Prop^.PropType)^ do
    if Prop^.PropType^.Kind = tkClass then
      SetObjectProp(Instance, Prop, Target)
    else if (Prop^.PropType^.Kind = tkInterface) and Supports(Target, GUID, Intf) then
      SetInterfaceProp(Instance, Prop, Intf)
    else if (Prop^.PropType^.Kind = tkInterfaceRaw) and Target.GetInterface(IIDStr, Raw) then
      SetRawInterfaceProp(Instance, Prop, Raw)
    else
      raise EReadError.CreateFmt(SComponentDoesntImplement, [Target.ClassName, Prop^.PropType^.Name]);
end;

procedure PutOff(Fixup: TFixup);
begin
  GlobalNameSpace.BeginWrite;
  SetLength(PendingFixups, Length(PendingFixups) + 1);
  PendingFixups[High(PendingFixups)].Fixup := Fixup;
  PendingFixups[High(PendingFixups)].Keeper := Fixup;
  GlobalNameSpace.EndWrite;
end;

type
  TFixupVisitor = reference to function(Fixup: TFixup): Boolean;

{ Visits those of a root, or with nil all, and forgets each for which the visitor gives True. }
procedure VisitFixups(Root: TComponent; const IsDone: TFixupVisitor);
var
  I: Integer = 0;
begin
  GlobalNameSpace.BeginWrite;
  try
    while I < Length(PendingFixups) do
      if ((Root = nil) or (PendingFixups[I].Fixup.Root = Root)) and IsDone(PendingFixups[I].Fixup) then
        Delete(PendingFixups, I, 1)
      else
        Inc(I);
  finally
    GlobalNameSpace.EndWrite;
  end;
end;

procedure GlobalFixupReferences;
begin
  VisitFixups(nil, function(Fixup: TFixup): Boolean
    begin
      Result := Fixup.Resolve(FindNestedComponent(FindGlobalComponent(Fixup.RootName), Fixup.RestOfPath));
    end);
end;

procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
begin
  VisitFixups(Root, function(Fixup: TFixup): Boolean
    begin
      if Names.IndexOf(Fixup.RootName) < 0 then
        Names.Add(Fixup.RootName);
      Result := False;
    end);
end;

procedure GetFixupInstanceNames(Root: TComponent; const ReferenceRootName: string; Names: TStrings);
begin
  VisitFixups(Root, function(Fixup: TFixup): Boolean
    begin
      if SameText(Fixup.RootName, ReferenceRootName) and (Names.IndexOf(Fixup.RestOfPath) < 0) then
        Names.Add(Fixup.RestOfPath);
      Result := False;
    end);
end;

procedure RedirectFixupReferences(Root: TComponent; const OldRootName, NewRootName: string);
begin
  VisitFixups(Root, function(Fixup: TFixup): Boolean
    begin
      if SameText(Fixup.RootName, OldRootName) then
        Fixup.Path := NewRootName + '.' + Fixup.RestOfPath;
      Result := False;
    end);
  GlobalFixupReferences;
end;

procedure RemoveFixupReferences(Root: TComponent; const RootName: string);
begin
  VisitFixups(Root, function(Fixup: TFixup): Boolean
    begin
      Result := (RootName = '') or SameText(Fixup.RootName, RootName);
    end);
end;

procedure RemoveFixups(Instance: TPersistent);
begin
  if PendingFixups <> nil then
    VisitFixups(nil, function(Fixup: TFixup): Boolean
      begin
        Result := (Fixup.Instance = Instance) or (Fixup.Root = Instance);
      end);
end;

procedure BeginGlobalLoading;
begin
  Insert(TFPList.Create, LoadingLists, 0);
end;

procedure TellLoaded(Components: TFPList);
var
  Each: Pointer;
begin
  for Each in Components do
    TComponent(Each).Loaded;
end;

procedure NotifyGlobalLoading;
begin
  TellLoaded(LoadingLists[0]);
end;

procedure EndGlobalLoading;
begin
  LoadingLists[0].Free;
  Delete(LoadingLists, 0, 1);
end;
