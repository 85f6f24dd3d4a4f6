{ Casts between kinds of type, as values and as variables. }
{$mode objfpc}{$H+}
type
  TColour = (Red, Green, Blue);
  TColours = set of TColour;
  TBytes = array of Byte;
  THalves = record Low, High: LongWord end;
  TMeters = type Double;
  TName = type string;
  TBase = class N: Integer end;
  TChild = class(TBase) end;
  TAction = procedure(N: Integer);
  TByteAction = procedure(N: LongWord);

procedure Print(N: Integer); begin Write(N, ' ') end;
procedure Make(out Thing: TBase); begin Thing := TChild.Create end;
procedure Double_(var N: LongInt); begin N := N * 2 end;

procedure Untyped(var X; const Y);
begin
  string(X) := string(X) + Char(Y);
  Inc(PChar(@string(X)[1])^);
end;

var
  Colour: TColour;
  Colours: TColours;
  Whole: Int64;
  C: Cardinal;
  D: Double;
  Meters: TMeters;
  Name: TName;
  S: string;
  Letter: Char;
  Raw: Pointer;
  Child: TChild;
  Bytes: TBytes;
begin
  LongInt(Colour) := 1;
  Inc(LongInt(Colour));
  C := 5;
  Colours := TColours(C);
  WriteLn(Colour, Byte(Colour), Blue in Colours, LongInt(Colours + [Green]), TColour(Ord(Colour) - 2), Char(Ord(Colour) + 64));
  Whole := $200000001;
  THalves(Whole).Low := 7;
  C := 21;
  Double_(LongInt(C));
  WriteLn(THalves(Whole).High, ' ', Whole, ' ', C, ' ', Word(Whole), ' ', ShortInt(C + 100), ' ', Int64(ShortInt(C + 100)));
  D := 1.5;
  Meters := D;
  WriteLn(Double(Meters):0:1, ' ', Single(D):0:1, ' ', Double(C):0:1, ' ', HexStr(THalves(D).High, 8), ' ', HexStr(Int64(D), 16), ' ', Currency(D):0:2);
  S := 'abc';
  Letter := 'd';
  Byte(Letter) := Byte(Letter) + 1;
  Untyped(S, Letter);
  Name := S;
  Raw := Pointer(S);
  WriteLn(string(Name), string(Letter), AnsiString(Raw), PChar(Raw)[1], ShortString(S), string(PChar(S) + 2), Length(UnicodeString(S)));
  Make(TBase(Child));
  Raw := Child;
  TBase(Raw).N := 3;
  WriteLn(TChild(PtrUInt(Raw)).N, TClass(PPointer(Raw)^).ClassName, TObject(Raw) is TChild, Pointer(TChild) = Pointer(Child.ClassType));
  TObject(Child).Free;
  Bytes := [1, 2, 3];
  Raw := Pointer(Bytes);
  TByteAction(@Print)(High(LongWord));
  TAction(Pointer(@Print))(PByte(Bytes)[2]);
  WriteLn(Length(TBytes(Raw)), PWord(Bytes)^, Boolean(Bytes[0]), Integer(Bytes[0] = 1), PtrUInt(Pointer(5)));
end.
