{ A spreadsheet: formulas parsed to trees, Variant values, cached results, observers and errors. }
program app_spreadsheet;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses SysUtils, Variants, fgl;

type
  ESheet = class(Exception);
  ESyntax = class(ESheet)
    Column: Integer;
    constructor Create(const What: string; AColumn: Integer);
  end;
  ECycle = class(ESheet);

  TAddress = record
    Column: Char;
    Row: Integer;
    class operator := (const Text: string): TAddress;
    function ToString: string;
  end;

  IValues = interface
    ['{C0000000-0000-0000-0000-000000000001}']
    function ValueAt(const Address: TAddress): Variant;
  end;

  IFormula = interface
    function Evaluate(const Values: IValues): Variant;
  end;
  TFormulas = array of IFormula;

  TFormula = class(TInterfacedObject, IFormula)
    class var Alive: Integer;
    procedure AfterConstruction; override;
    destructor Destroy; override;
    function Evaluate(const Values: IValues): Variant; virtual; abstract;
  end;

  generic THolding<T> = class(TFormula)
    Held: T;
    constructor Create(const Value: T);
  end;

  TLiteral = class(specialize THolding<Variant>)
    function Evaluate(const Values: IValues): Variant; override;
  end;

  TReference = class(specialize THolding<TAddress>)
    Last: TAddress;
    function Evaluate(const Values: IValues): Variant; override;
  end;

  TApplication = class(specialize THolding<string>)
    Operands: TFormulas;
    constructor Create(const Name: string; const AOperands: TFormulas);
    function Evaluate(const Values: IValues): Variant; override;
  end;

  TParser = record
  private
    Text: string;
    At: Integer;
    function Accept(const Chars: TSysCharSet; out Found: Char): Boolean;
    function Take(const Chars: TSysCharSet): string;
    procedure Expect(C: Char);
    function Named: IFormula;
    function Primary: IFormula;
    function Binary(Level: Integer): IFormula;
  public
    class function Parse(const Source: string): IFormula; static;
  end;

  TCell = class
    Formula: IFormula;
    Cached: Variant;
    State: (Stale, Busy, Known);
  end;

  TChangeEvent = procedure(const Name: string; Old: Variant) of object;

  TSheet = class(TInterfacedObject, IValues)
  private type
    TCells = specialize TFPGMapObject<string, TCell>;
  private
    FCells: TCells;
    FOnChange: TChangeEvent;
    procedure SetSource(const Name, Source: string);
  public
    Evaluations: Integer;
    constructor Create;
    destructor Destroy; override;
    function ValueAt(const Address: TAddress): Variant;
    function Display(const Name: string): string;
    procedure Print;
    property Sources[const Name: string]: string write SetSource; default;
    property OnChange: TChangeEvent read FOnChange write FOnChange;
  end;

  TJournal = class
    procedure Changed(const Name: string; Old: Variant);
  end;

constructor ESyntax.Create(const What: string; AColumn: Integer);
begin
  inherited CreateFmt('expected %s', [What]);
  Column := AColumn;
end;

class operator TAddress.:= (const Text: string): TAddress;
begin
  Result.Column := Text[1];
  Result.Row := StrToInt(Copy(Text, 2));
end;

function TAddress.ToString: string;
begin
  Result := Column + Row.ToString;
end;

procedure TFormula.AfterConstruction;
begin
  inherited;
  Inc(Alive);
end;

destructor TFormula.Destroy;
begin
  Dec(Alive);
  inherited;
end;

constructor THolding.Create(const Value: T);
begin
  Held := Value;
end;

function TLiteral.Evaluate(const Values: IValues): Variant;
begin
  Result := Held;
end;

function TReference.Evaluate(const Values: IValues): Variant;
var
  Address: TAddress;
begin
  if Last.Row = 0 then
    Exit(Values.ValueAt(Held));
  Result := VarArrayCreate([Held.Row, Last.Row], varVariant);
  Address := Held;
  while Address.Row <= Last.Row do
  begin
    Result[Address.Row] := Values.ValueAt(Address);
    Inc(Address.Row);
  end;
end;

constructor TApplication.Create(const Name: string; const AOperands: TFormulas);
begin
  inherited Create(Name);
  Operands := AOperands;
end;

function TApplication.Evaluate(const Values: IValues): Variant;

  function Operand(I: Integer): Variant;
  begin
    if I > High(Operands) then
      raise ESheet.Create(Held + ' lacks an operand');
    Result := Operands[I].Evaluate(Values);
  end;

  function Total(List: Variant): Variant;
  var
    I: Integer;
  begin
    Result := 0;
    for I := VarArrayLowBound(List, 1) to VarArrayHighBound(List, 1) do
      if VarIsNumeric(List[I]) then
        Result := Result + List[I];
  end;

begin
  case Held of
    '+': Result := Operand(0) + Operand(1);
    '-': Result := Operand(0) - Operand(1);
    '*': Result := Operand(0) * Operand(1);
    '/': Result := Operand(0) / Operand(1);
    '<': Result := Operand(0) < Operand(1);
    '&': Result := VarToStr(Operand(0)) + VarToStr(Operand(1));
    'SUM': Result := Total(Operand(0));
    'IF': if Operand(0) then Result := Operand(1) else Result := Operand(2);
    'OR':
      try
        Result := Operand(0);
      except
        on ECycle do raise;
        on Exception do Result := Operand(1);
      end;
  else
    raise ESheet.CreateFmt('no function %s', [Held]);
  end;
end;

function TParser.Accept(const Chars: TSysCharSet; out Found: Char): Boolean;
begin
  Result := (At <= Length(Text)) and (Text[At] in Chars);
  if Result then
  begin
    Found := Text[At];
    Inc(At);
  end;
end;

function TParser.Take(const Chars: TSysCharSet): string;
var
  C: Char;
begin
  Result := '';
  while Accept(Chars, C) do
    Result += C;
end;

procedure TParser.Expect(C: Char);
begin
  if not Accept([C], C) then
    raise ESyntax.Create(QuotedStr(C), At);
end;

function TParser.Named: IFormula;
const
  NameChars = ['A'..'Z', '0'..'9'];
var
  Name: string;
  Operands: TFormulas = nil;
  Reference: TReference;
  C: Char;
begin
  Name := Take(NameChars);
  if Name = '' then
    raise ESyntax.Create('a value', At);
  if Accept(['('], C) then
  begin
    repeat
      Insert(Binary(0), Operands, MaxInt);
    until not Accept([','], C);
    Expect(')');
    Exit(TApplication.Create(Name, Operands));
  end;
  Reference := TReference.Create(Name);
  Result := Reference;
  if Accept([':'], C) then
    Reference.Last := Take(NameChars);
end;

function TParser.Primary: IFormula;
var
  C: Char;
  Digits: string;
begin
  Digits := Take(['0'..'9', '.']);
  if Digits.Contains('.') then
    Result := TLiteral.Create(StrToCurr(Digits))
  else if Digits <> '' then
    Result := TLiteral.Create(Digits.ToInteger)
  else if not Accept(['"', '('], C) then
    Result := Named
  else if C = '(' then
  begin
    Result := Binary(0);
    Expect(')');
  end
  else
  begin
    Result := TLiteral.Create(Take([#0..#255] - ['"']));
    Expect('"');
  end;
end;

function TParser.Binary(Level: Integer): IFormula;
const
  Operators: array[0..2] of TSysCharSet = (['<', '&'], ['+', '-'], ['*', '/']);
var
  C: Char;
begin
  if Level > High(Operators) then
    Exit(Primary);
  Result := Binary(Level + 1);
  while Accept(Operators[Level], C) do
    Result := TApplication.Create(C, [Result, Binary(Level + 1)]);
end;

class function TParser.Parse(const Source: string): IFormula;
var
  Parser: TParser;
begin
  Parser.Text := Source + ';';
  Parser.At := 1;
  Result := Parser.Binary(0);
  Parser.Expect(';');
end;

constructor TSheet.Create;
begin
  FCells := TCells.Create(True);
  FCells.Sorted := True;
end;

destructor TSheet.Destroy;
begin
  FCells.Free;
  inherited;
end;

procedure TSheet.SetSource(const Name, Source: string);
var
  Formula: IFormula;
  Cell: TCell;
  I: Integer;
begin
  Formula := TParser.Parse(Source);
  if not FCells.TryGetData(Name, Cell) then
  begin
    Cell := TCell.Create;
    FCells.Add(Name, Cell);
  end
  else if Assigned(OnChange) then
    OnChange(Name, Cell.Cached);
  Cell.Formula := Formula;
  for I := 0 to FCells.Count - 1 do
    FCells.Data[I].State := Stale;
end;

function TSheet.ValueAt(const Address: TAddress): Variant;
var
  Cell: TCell;
begin
  if not FCells.TryGetData(Address.ToString, Cell) then
    Exit(Null);
  with Cell do
  begin
    if State = Busy then
      raise ECycle.Create('cycle at ' + Address.ToString);
    if State = Stale then
    try
      State := Busy;
      Inc(Evaluations);
      Cached := Formula.Evaluate(Self);
      State := Known;
    finally
      if State = Busy then
        State := Stale;
    end;
    Result := Cached;
  end;
end;

function TSheet.Display(const Name: string): string;
begin
  try
    Result := VarToStrDef(ValueAt(Name), '(null)');
  except
    on E: ESheet do Result := '#' + E.Message;
    on EVariantError do Result := '#type';
    on EMathError do Result := '#arithmetic';
  end;
end;

procedure TSheet.Print;
var
  I: Integer;
begin
  for I := 0 to FCells.Count - 1 do
    WriteLn(Format('%-3s|%20s|', [FCells.Keys[I], Display(FCells.Keys[I])]));
  WriteLn(Evaluations, ' evaluations');
end;

procedure TJournal.Changed(const Name: string; Old: Variant);
begin
  Old := '"' + VarToStr(Old) + '"';
  WriteLn(Name, ' was ', Old);
end;

procedure Run;
const
  Mistakes: array[0..3] of string = ('1+', '(1+2', 'SUM(A1:A2,"x)', 'A1 A2');
var
  Sheet: TSheet;
  Keep: IValues;
  Journal: TJournal;
  Source: string;
begin
  Sheet := TSheet.Create;
  Keep := Sheet;
  Journal := TJournal.Create;
  try
    Sheet.OnChange := @Journal.Changed;
    Sheet['A1'] := '12';
    Sheet['A2'] := '2.25*A1';
    Sheet['A3'] := '"note"';
    Sheet['A4'] := '(A1+3)/4';
    Sheet['B1'] := 'SUM(A1:A5)';
    Sheet['B2'] := 'IF(B1<40,"low","high")&": "&B1';
    Sheet['B3'] := 'A3*2';
    Sheet['B4'] := 'OR(B3,OR(MAX(1),"fallback"))';
    Sheet['B5'] := 'A9+1';
    Sheet['C1'] := 'IF(1<2)';
    Sheet.Print;
    Sheet['A1'] := '4';
    Sheet['A3'] := '"21"';
    Sheet['C1'] := 'OR(C2,0)';
    Sheet['C2'] := 'A1+C1';
    Sheet.Print;
    for Source in Mistakes do
      try
        Sheet['A1'] := Source;
      except
        on E: ESyntax do WriteLn(Source, ': ', E.Message, ' in column ', E.Column);
      end;
  finally
    Journal.Free;
  end;
end;

begin
  Run;
  WriteLn(TFormula.Alive, ' formulas are left');
end.
