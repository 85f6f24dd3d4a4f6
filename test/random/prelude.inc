type
  TSmallSet = set of 0..31;
  TLargeSet = set of Byte;
  TShort = string[11];
  TPair = record A: LongInt; B: Single end;
  TTight = packed record A: Byte; B: Int64; C: SmallInt; D: Double end;
  TRow = array[-1..2] of Word;
  TWide = record Pair: TPair; Row: TRow; Q: QWord; D: Double; Members: TSmallSet end;
  TOverlay = record case Byte of 0: (Q: QWord); 1: (Low, High: LongInt); 2: (Row: TRow) end;
  TNumbers = array of LongInt;
  ICell = interface
    function Value: LongInt;
    function Plus(N: LongInt): ICell;
  end;
  THeld = record Text: AnsiString; Cell: ICell; N: ShortInt end;
  TCell = class(TInterfacedObject, ICell)
    N: LongInt;
    function Value: LongInt;
    function Plus(More: LongInt): ICell;
  end;
  TBox = class
    A: LongInt; B: Byte; Q: Int64; D: Double; Text: AnsiString; Numbers: TNumbers; Pair: TPair;
    procedure Stir(N: LongInt); virtual;
  end;
  TOtherBox = class(TBox)
    procedure Stir(N: LongInt); override;
  end;
  TPooledBox = class(TOtherBox)
    class function NewInstance: TObject; override;
    procedure FreeInstance; override;
  end;
  { Both of these have the layout of a TBox. }
  TTwin = class X: DWord; Y: ShortInt; Z: QWord; W: Double; Words: AnsiString end;
  TPool = record Table: Pointer; A: LongInt; B: Byte; Q: Int64; Rest: array[0..7] of Double end;
  TTrouble = class Code: LongInt end;
  TWorse = class(TTrouble);

var
  Hash: QWord;
  Boxes: array[0..2] of TBox;
  Pool: TPool;
  Store: array[0..3] of LongInt;
  Raw: Pointer;
  Fuel: Byte;

procedure Mix(N: QWord); begin Hash := (Hash xor N xor Hash shr 29) * 1099511628211 end;
procedure MixReal(X: Double); begin if X <> 0 then Mix(PQWord(@X)^) end;
procedure MixText(const S: AnsiString); var C: Char; begin for C in S do Mix(Ord(C)) end;
procedure MixSet(const S: TLargeSet); var B: Byte; begin for B in S do Mix(B) end;
procedure MixNumbers(const Items: array of LongInt); var N: LongInt; begin for N in Items do Mix(DWord(N)) end;

function NewCell(N: LongInt): ICell; var Cell: TCell; begin Cell := TCell.Create; Cell.N := N; Result := Cell end;
function TCell.Value: LongInt; begin Result := N end;
function TCell.Plus(More: LongInt): ICell; begin Result := NewCell(N xor More) end;
procedure TBox.Stir(N: LongInt); begin A := A xor N; Numbers[0] := B end;
procedure TOtherBox.Stir(N: LongInt); begin inherited; Q := Q xor Int64(N) * A end;
class function TPooledBox.NewInstance: TObject; begin Result := InitInstance(@Pool) end;
procedure TPooledBox.FreeInstance; begin CleanupInstance end;

function Trouble(Code: LongInt): TTrouble;
begin
  if Odd(Code) then Result := TWorse.Create else Result := TTrouble.Create;
  Result.Code := Code;
end;

function AsDouble(X: Double): Double; inline; begin Result := X end;
function AsSingle(X: Single): Single; inline; begin Result := X end;
function TameDouble(X: Double): Double; begin if Abs(X) < 1024 then Result := X else Result := 1.5 end;
function TameSingle(X: Single): Single; begin if Abs(X) < 1024 then Result := X else Result := -2.5 end;
function Digits(N: Int64): AnsiString; begin Str(N, Result) end;
function MakePair(A: LongInt; B: Single): TPair; begin Result.A := A; Result.B := B end;
function MakeTight(B: Int64; D: Double): TTight; begin Result.A := Byte(B); Result.B := B; Result.C := SmallInt(B shr 9); Result.D := D end;
function MakeRow(N: QWord): TRow; var I: Integer; begin for I := -1 to 2 do Result[I] := Word(N shr (16 * I + 16)) end;
function MakeWide(const P: TPair; Q: QWord): TWide; begin Result.Pair := P; Result.Row := MakeRow(Q); Result.Q := Q; Result.D := P.B; Result.Members := [Q and 31] end;
function MakeOverlay(Q: QWord): TOverlay; begin Result.Q := Q end;
function MakeHeld(const Text: AnsiString; Cell: ICell): THeld; begin Result.Text := Text; Result.Cell := Cell; Result.N := Length(Text) end;
function MakeNumbers(A, B: LongInt): TNumbers; begin Result := nil; SetLength(Result, 4 + A and 3); Result[1] := A; Result[3] := B end;
{ fpc 3.2.2 empties A in "A := Copy(B)" if the two are one variable. }
function Cloned(Items: TNumbers): TNumbers; begin Result := Copy(Items) end;
function Fold(const Items: array of LongInt): LongInt; var N: LongInt; begin Result := 0; for N in Items do Result := LongInt(Result * 3 + N) end;

procedure Start;
var
  Box: TBox;
begin
  Boxes[0] := TBox.Create;
  Boxes[1] := TOtherBox.Create;
  Boxes[2] := TPooledBox.Create;
  Raw := @Store;
  Fuel := 2;
  for Box in Boxes do Box.Numbers := MakeNumbers(1, 2);
end;

procedure Finish;
var
  Box: TBox;
begin
  for Box in Boxes do
  begin
    MixNumbers([Box.A, Box.B, Box.Pair.A]); Mix(QWord(Box.Q)); MixReal(Box.D); MixText(Box.Text); MixNumbers(Box.Numbers);
    Box.Free;
  end;
  MixNumbers(Store);
  WriteLn(Hash);
end;
