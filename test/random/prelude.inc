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
  TTrouble = class Code: LongInt end;
  TWorse = class(TTrouble);

var
  Hash: QWord;
  Boxes: array[0..1] of TBox;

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
function Pair(A: LongInt; B: Single): TPair; begin Result.A := A; Result.B := B end;
function Tight(B: Int64; D: Double): TTight; begin Result.A := Byte(B); Result.B := B; Result.C := SmallInt(B shr 9); Result.D := D end;
function Row(N: QWord): TRow; var I: Integer; begin for I := -1 to 2 do Result[I] := Word(N shr (16 * I + 16)) end;
function Wide(const P: TPair; Q: QWord): TWide; begin Result.Pair := P; Result.Row := Row(Q); Result.Q := Q; Result.D := P.B; Result.Members := [Q and 31] end;
function Overlay(Q: QWord): TOverlay; begin Result.Q := Q end;
function Held(const Text: AnsiString; Cell: ICell): THeld; begin Result.Text := Text; Result.Cell := Cell; Result.N := Length(Text) end;
function Numbers(A, B: LongInt): TNumbers; begin Result := nil; SetLength(Result, 4 + A and 3); Result[1] := A; Result[3] := B end;
{ fpc 3.2.2 empties A in "A := Copy(B)" if the two are one variable. }
function Cloned(Items: TNumbers): TNumbers; begin Result := Copy(Items) end;
function Fold(const Items: array of LongInt): LongInt; var N: LongInt; begin Result := 0; for N in Items do Result := LongInt(Result * 3 + N) end;

procedure Start;
var
  Box: TBox;
begin
  Boxes[0] := TBox.Create;
  Boxes[1] := TOtherBox.Create;
  for Box in Boxes do Box.Numbers := Numbers(1, 2);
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
  WriteLn(Hash);
end;
