{ The routines around the streaming of components. }

const
  FilerSignature: array[1..4] of Char = 'TPF0';
  toEOF = #0;
  toSymbol = #1;
  toString = #2;
  toInteger = #3;
  toFloat = #4;
  toWString = #5;

type
  TIdentMapEntry = record
    Value: Integer;
    Name: string;
  end;
  TIdentToInt = function(const Ident: string; var Int: LongInt): Boolean;
  TIntToIdent = function(Int: LongInt; var Ident: string): Boolean;
  TFindGlobalComponent = function(const Name: string): TComponent;
  TInitComponentHandler = function(Instance: TComponent; RootAncestor: TClass): Boolean;
  TObjectTextEncoding = (oteDFM, oteLFM);

var
  AddDataModule, RemoveDataModule: procedure(DataModule: TDataModule) of object;
  ApplicationHandleException: TNotifyEvent;
  ApplicationShowException: procedure(E: Exception) of object;
  RegisterComponentsProc: procedure(const Page: string; ComponentClasses: array of TComponentClass);
  RegisterNoIconProc: procedure(ComponentClasses: array of TComponentClass);

function GlobalNameSpace: IReadWriteSync;

procedure RegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(const AClasses: array of TPersistentClass);
procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
procedure UnregisterClass(AClass: TPersistentClass);
procedure UnregisterClasses(const AClasses: array of TPersistentClass);
function GetClass(const AClassName: string): TPersistentClass;
function FindClass(const AClassName: string): TPersistentClass;
procedure RegisterComponents(const Page: string; const ComponentClasses: array of TComponentClass);
procedure RegisterNoIcon(const ComponentClasses: array of TComponentClass);

procedure RegisterIntegerConsts(IntegerType: Pointer; ToInt: TIdentToInt; ToIdent: TIntToIdent);
function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;

procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
function FindGlobalComponent(const Name: string): TComponent;
function FindNestedComponent(Root: TComponent; const Path: string; CStyle: Boolean = True): TComponent;
procedure RegisterInitComponentHandler(ComponentClass: TComponentClass; Handler: TInitComponentHandler);
function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;

{ References to components of other roots wait until those are there. }
procedure GlobalFixupReferences;
procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
procedure GetFixupInstanceNames(Root: TComponent; const ReferenceRootName: string; Names: TStrings);
procedure RedirectFixupReferences(Root: TComponent; const OldRootName, NewRootName: string);
procedure RemoveFixupReferences(Root: TComponent; const RootName: string);
procedure RemoveFixups(Instance: TPersistent);

{ Between the first and the last, Loaded is put off until the second is called. }
procedure BeginGlobalLoading;
procedure NotifyGlobalLoading;
procedure EndGlobalLoading;

function CollectionsEqual(A, B: TCollection; OwnerA: TComponent = nil; OwnerB: TComponent = nil): Boolean;
function ReadComponentResFile(const FileName: string; Instance: TComponent): TComponent;
procedure WriteComponentResFile(const FileName: string; Instance: TComponent);
procedure ObjectBinaryToText(Input, Output: TStream; Encoding: TObjectTextEncoding = oteDFM);
procedure ObjectTextToBinary(Input, Output: TStream);
procedure ObjectResourceToText(Input, Output: TStream);
procedure ObjectTextToResource(Input, Output: TStream);
