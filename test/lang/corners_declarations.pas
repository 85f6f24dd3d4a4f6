program CornersDeclarations;
{$mode objfpc}{$H+}{$macro on}
{$define Twice := Twice}
type
  TColour = (Red, Green = 4, Blue);
  TCool = Green..Blue;
  TDay = (Mon, Tue);
  TDays = set of TDay;
  TTight = packed record A: Byte; Inner: record B: Byte; C: LongInt end end;
  TShort = string[3];
  TFinal = class sealed;
  TOld = function: Integer deprecated; cdecl;
  {$calling cdecl}
  TCallback = procedure;
  {$calling default}
  IMarked = interface ['{00000000-0000-0000-0000-000000000007}'] end;
  IRemote = dispinterface ['{00000000-0000-0000-0000-000000000008}']
    procedure Run; dispid 1;
    property Size: Integer readonly dispid 2;
  end;
  TTable = class
    function Get(Index: Integer): string;
    function Get(const Key: string): string;
    procedure Show; virtual;
    generic function Echo<T>(Value: T): T;
    property Items[Index: Integer]: string read Get; default;
  end;
  TChild = class(TTable)
    generic function Doubled<T>(Value: T): T;
  end;
  TCountdown = object
    Left: Integer;
    function MoveNext: Boolean;
    destructor Done;
    property Current: Integer read Left;
  end;
const
  Folded: array[0..4] of Int64 = (RolByte(129, 1), RorDWord(1, 1), SarLongint(-8, 1), BsfDWord(8), PopCnt(DWord(7)));
  Names: array[TCool] of Char = ('g', 'b');

function TTable.Get(Index: Integer): string; begin Result := 'index' end;
function TTable.Get(const Key: string): string; begin Result := 'key' end;
generic function TTable.Echo<T>(Value: T): T; begin Result := Value end;
generic function TChild.Doubled<T>(Value: T): T; begin Result := 2 * inherited specialize Echo<T>(Value) end;
function TCountdown.MoveNext: Boolean; begin Dec(Left); Result := Left > 0 end;
destructor TCountdown.Done; begin WriteLn(' done') end;
operator Enumerator(From: Integer): TCountdown; begin Result.Left := From end;

procedure TTable.Show;
const
  Code: CodePointer = @TTable.Show;
begin
  WriteLn(Code <> nil)
end;

procedure Local(W: Word);
const
  Level = 2;
begin
  {$if declared(Level) and (Level = 2) and (SizeOf(W) = 2) and (High(QWord) > 0)} WriteLn('local'); {$endif}
end;

procedure Callback; cdecl; begin WriteLn('called') end;
function Nested: TCallback; begin Write('chosen '); Result := @Callback end;
procedure Capacity(var S: ShortString); begin WriteLn(High(S)) end;
procedure Identify(const ID: TGuid); begin WriteLn(ID.D4[7]) end;
procedure Raw(const Parts: array of RawByteString); begin WriteLn(Parts[0]) end;
procedure Pick(const Items: array of const); begin WriteLn('const ', Items[0].VType) end;
procedure Pick(const Items: array of string); begin WriteLn('string') end;

var
  Twice: Integer;
  Day: TDay;
  Bytes: array[0..1] of Byte = (5, 6);
  Texts: array of string = ('plain');
  P: PByte;
  Short: TShort;
  Wide: WideString = '';
  Marked: IMarked = nil;
  Odd: Boolean;
  Table: TChild;
  Single: array[(Only)] of Byte;
begin
  for Twice := 0 to High(Folded) do Write(Folded[Twice], ' ');
  for Day in TDays do Write(Day);
  for Twice in 3 do Write(Twice);
  WriteLn(SizeOf(TTight), Names[Blue], High(Single), LongInt('abcd'), TShort(Texts[0]));
  P := Bytes;
  WriteLn(P[1]);
  Odd := Boolean(Bytes[0]);
  WriteLn(Odd, Odd = True, Odd xor True);
  Table := TChild.Create;
  WriteLn(Table[1], Table['ab'], Table.specialize Doubled<Byte>(2));
  Table.Show;
  Table.Free;
  Local(0);
  Nested;
  Nested()();
  Capacity(Short);
  Identify(Marked);
  Raw(Texts);
  Pick([Wide])
end.
