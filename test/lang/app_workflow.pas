{ A job runner: steps made by name from a configuration text, set up through published properties, and retried from a queue. }
program app_workflow;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses SysUtils, Classes, Variants, TypInfo, fgl;

type
  EStep = class(Exception);
  ETransient = class(EStep);

  generic TQueue<T> = class
  private
    FItems: array of T;
  public
    procedure Push(const Item: T);
    function TryPop(out Item: T): Boolean;
  end;

  TEventKind = (Started, Retried, Finished, Failed);
  TEventKinds = set of TEventKind;

  IListener = interface
    ['{E0000000-0000-0000-0000-000000000001}']
    function Interests: TEventKinds;
    procedure Notify(Kind: TEventKind; const Details: array of const);
  end;

  IUndoable = interface
    ['{E0000000-0000-0000-0000-000000000002}']
    procedure Undo;
  end;

  TStep = class(TInterfacedPersistent)
  private
    FRetries: Integer;
  public
    constructor Create; virtual;
    function Run(Input: Variant): Variant; virtual; abstract;
    function Describe: string;
  published
    property Retries: Integer read FRetries write FRetries;
  end;
  TStepClass = class of TStep;

  TSplit = class(TStep)
  private
    FSeparator: string;
  public
    constructor Create; override;
    function Run(Input: Variant): Variant; override;
  published
    property Separator: string read FSeparator write FSeparator;
  end;

  TOperation = (Sum, Largest, Joined);
  TFold = class(TStep)
  private
    FOperation: TOperation;
    FStart: Variant;
  public
    function Run(Input: Variant): Variant; override;
  published
    property Operation: TOperation read FOperation write FOperation;
    property Start: Variant read FStart write FStart;
  end;

  TFlaky = class(TStep)
  private
    FPeriod, FCalls: Integer;
  public
    function Run(Input: Variant): Variant; override;
  published
    property Period: Integer read FPeriod write FPeriod;
  end;

  TArchive = class(TStep, IUndoable)
  private
    FStream: TStringStream;
    FMark: Int64;
  public
    constructor Create; override;
    destructor Destroy; override;
    function Run(Input: Variant): Variant; override;
    procedure Undo;
  end;

  TShare = class(TStep)
    function Run(Input: Variant): Variant; override;
  end;

  TJob = record
    Name: string;
    Value: Variant;
    Stage, Attempts: Integer;
    class function Make(const AName: string; AValue: Variant): TJob; static;
  end;

  TRunner = class
  private
    class var Registry: specialize TFPGMap<string, TStepClass>;
  private
    FSteps: specialize TFPGObjectList<TStep>;
    FListeners: specialize TFPGInterfacedObjectList<IListener>;
    FQueue: specialize TQueue<TJob>;
    procedure Tell(Kind: TEventKind; const Details: array of const);
    procedure Advance(Job: TJob);
    procedure RollBack(Stage: Integer);
  public
    class constructor Create;
    class destructor Destroy;
    constructor Create(const Configuration: string; const Listeners: array of IListener);
    destructor Destroy; override;
    procedure Run(const Jobs: array of TJob);
  end;

  TPrinter = class(TInterfacedObject, IListener)
    function Interests: TEventKinds;
    procedure Notify(Kind: TEventKind; const Details: array of const);
  end;

  TTally = class(TInterfacedObject, IListener)
    Counts: array[TEventKind] of Integer;
    destructor Destroy; override;
    function Interests: TEventKinds;
    procedure Notify(Kind: TEventKind; const Details: array of const);
  end;

resourcestring
  UnknownStep = 'there is no step "%s"';

procedure TQueue.Push(const Item: T);
begin
  Insert(Item, FItems, Length(FItems));
end;

function TQueue.TryPop(out Item: T): Boolean;
begin
  Result := FItems <> nil;
  if Result then
    Item := FItems[0];
  Delete(FItems, 0, 1);
end;

constructor TStep.Create;
begin
  inherited Create;
end;

function TStep.Describe: string;
var
  List: PPropList;
  I: Integer;
begin
  Result := ClassName;
  List := nil;
  try
    for I := 0 to GetPropList(Self, List) - 1 do
      Result += Format(' %s=%s', [List^[I]^.Name, VarToStr(GetPropValue(Self, List^[I]^.Name))]);
  finally
    FreeMem(List);
  end;
end;

constructor TSplit.Create;
begin
  inherited;
  Separator := ',';
end;

function TSplit.Run(Input: Variant): Variant;
var
  Parts: TStringArray;
  I: Integer;
begin
  Parts := string(Input).Split([Separator]);
  Result := VarArrayCreate([0, High(Parts)], varVariant);
  for I := 0 to High(Parts) do
    Result[I] := Parts[I].Trim;
end;

function TFold.Run(Input: Variant): Variant;
var
  I: Integer;
begin
  Result := Start;
  for I := 0 to VarArrayHighBound(Input, 1) do
    case Operation of
      Sum: Result := Integer(Result) + StrToInt(Input[I]);
      Largest: if Length(VarToStr(Input[I])) > Length(VarToStr(Result)) then Result := Input[I];
      Joined: Result := Result + Input[I];
    end;
end;

function TFlaky.Run(Input: Variant): Variant;
begin
  Inc(FCalls);
  if FCalls mod Period <> 0 then
    raise ETransient.CreateFmt('busy at call %d', [FCalls]);
  Result := Input;
end;

constructor TArchive.Create;
begin
  inherited;
  FStream := TStringStream.Create('');
end;

destructor TArchive.Destroy;
begin
  WriteLn('archive holds ', FStream.DataString);
  FStream.Free;
  inherited;
end;

function TArchive.Run(Input: Variant): Variant;
begin
  FMark := FStream.Size;
  FStream.Position := FMark;
  FStream.WriteString('[' + VarToStr(Input) + ']');
  Result := Input;
end;

procedure TArchive.Undo;
begin
  FStream.Size := FMark;
end;

function TShare.Run(Input: Variant): Variant;
var
  Parts: Integer;
begin
  Parts := Input;
  Result := 1000 div Parts;
end;

class function TJob.Make(const AName: string; AValue: Variant): TJob;
begin
  Result := Default(TJob);
  Result.Name := AName;
  Result.Value := AValue;
end;

class constructor TRunner.Create;
const
  Known: array[0..4] of TStepClass = (TSplit, TFold, TFlaky, TArchive, TShare);
var
  Kind: TStepClass;
begin
  Registry := specialize TFPGMap<string, TStepClass>.Create;
  for Kind in Known do
    Registry[LowerCase(Copy(Kind.ClassName, 2, 99))] := Kind;
end;

class destructor TRunner.Destroy;
begin
  FreeAndNil(Registry);
end;

constructor TRunner.Create(const Configuration: string; const Listeners: array of IListener);
var
  Words: TStringList;
  Line: string;
  Listener: IListener;
  I: Integer;
begin
  FSteps := specialize TFPGObjectList<TStep>.Create;
  FListeners := specialize TFPGInterfacedObjectList<IListener>.Create;
  FQueue := specialize TQueue<TJob>.Create;
  for Listener in Listeners do
    FListeners.Add(Listener);
  Words := TStringList.Create;
  try
    Words.Delimiter := ' ';
    for Line in Configuration.Split(['|']) do
    begin
      Words.DelimitedText := Line;
      if Registry.IndexOf(Words[0]) < 0 then
        raise EStep.CreateFmt(UnknownStep, [Words[0]]);
      FSteps.Add(Registry[Words[0]].Create);
      for I := 1 to Words.Count - 1 do
        SetPropValue(FSteps.Last, Words.Names[I], Words.ValueFromIndex[I]);
      WriteLn(FSteps.Last.Describe);
    end;
  finally
    Words.Free;
  end;
end;

destructor TRunner.Destroy;
begin
  FQueue.Free;
  FListeners.Free;
  FSteps.Free;
  inherited;
end;

procedure TRunner.Tell(Kind: TEventKind; const Details: array of const);
var
  Listener: IListener;
begin
  for Listener in FListeners do
    if Kind in Listener.Interests then
      Listener.Notify(Kind, Details);
end;

procedure TRunner.RollBack(Stage: Integer);
var
  Undoable: IUndoable;
begin
  for Stage := Stage - 1 downto 0 do
    if Supports(FSteps[Stage], IUndoable, Undoable) then
      Undoable.Undo;
end;

procedure TRunner.Advance(Job: TJob);
begin
  with Job do
    while Stage < FSteps.Count do
      try
        Value := FSteps[Stage].Run(Value);
        Inc(Stage);
      except
        on E: ETransient do
        begin
          Inc(Attempts);
          if Attempts > FSteps[Stage].Retries then
            raise EStep.Create('gave up: ' + E.Message);
          Tell(Retried, [Name, E.Message]);
          FQueue.Push(Job);
          Exit;
        end
      else
        RollBack(Stage);
        raise;
      end;
  Tell(Finished, [Job.Name, VarToStr(Job.Value)]);
end;

procedure TRunner.Run(const Jobs: array of TJob);
var
  Job: TJob;
begin
  for Job in Jobs do
  begin
    Tell(Started, [Job.Name, '']);
    FQueue.Push(Job);
  end;
  while FQueue.TryPop(Job) do
    try
      Advance(Job);
    except
      on E: Exception do
        Tell(Failed, [Job.Name, E.ClassName + ' ' + E.Message]);
    end;
end;

function TPrinter.Interests: TEventKinds;
begin
  Result := [Retried..Failed];
end;

procedure TPrinter.Notify(Kind: TEventKind; const Details: array of const);
begin
  WriteLn(Kind:10, Format('%-6s %s', Details));
end;

destructor TTally.Destroy;
var
  Kind: TEventKind;
begin
  for Kind in Interests do
    Write(Kind, '=', Counts[Kind], ' ');
  WriteLn;
  inherited;
end;

function TTally.Interests: TEventKinds;
begin
  Result := [Low(TEventKind)..High(TEventKind)];
end;

procedure TTally.Notify(Kind: TEventKind; const Details: array of const);
begin
  Inc(Counts[Kind]);
end;

procedure Perform(const Configuration: string; const Jobs: array of TJob);
var
  Printer, Tally: IListener;
begin
  Printer := TPrinter.Create;
  Tally := TTally.Create;
  try
    with TRunner.Create(Configuration, [Printer, Tally]) do
      try
        Run(Jobs);
      finally
        Free;
      end;
  except
    on E: Exception do WriteLn('cannot start: ', E.ClassName);
  end;
end;

begin
  Perform('split|fold Start=0|flaky Period=2 Retries=2|archive|share', [
    TJob.Make('plain', '1, 2, 3'), TJob.Make('zero', '5,-5'), TJob.Make('word', '1,two'),
    TJob.Make('number', 40), TJob.Make('late', '100,25')]);
  Perform('split Separator=/|fold Operation=Largest Start=a|archive', [TJob.Make('words', 'pear/quince/fig')]);
  Perform('split|fold Operation=Joined Start=>|flaky Period=9', [TJob.Make('never', 'a,b')]);
  Perform('archive|compress', []);
  Perform('split Width=3', []);
end.
