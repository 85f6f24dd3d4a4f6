{ Which overload text, numbers and Variants prefer, and which operator converts. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses Variants;

type
  TTen = string[10];
  TBox = record
    class operator :=(const Box: TBox): TTen;
    class operator :=(const Box: TBox): ShortString;
    class operator Explicit(const Items: array of LongInt): TBox;
  end;

class operator TBox.:=(const Box: TBox): TTen; begin Result := 'ten' end;
class operator TBox.:=(const Box: TBox): ShortString; begin Result := 'short' end;
class operator TBox.Explicit(const Items: array of LongInt): TBox; begin WriteLn(Length(Items), ' items') end;

function Kind(const S: ShortString): string; begin Result := 'short ' end;
function Kind(const S: AnsiString): string; begin Result := 'ansi ' end;
function Kind(const S: UnicodeString): string; begin Result := 'unicode ' end;
function Page(const S: UTF8String): string; begin Result := 'utf8 ' end;
function Page(const S: AnsiString): string; begin Result := 'ansi ' end;
function Raw(P: Pointer): string; begin Result := 'pointer ' end;
function Raw(const S: UnicodeString): string; begin Result := 'unicode ' end;
function Chars(P: PChar): string; begin Result := 'pchar ' end;
function Chars(const S: UnicodeString): string; begin Result := 'unicode ' end;
function Size(X: Single): string; begin Result := 'single ' end;
function Size(X: Double): string; begin Result := 'double ' end;
function Whole(X: LongInt): string; begin Result := 'longint ' end;
function Whole(X: Int64): string; begin Result := 'int64 ' end;

var
  C: Char = 'c';
  Short: ShortString = 's';
  Letters: array[0..3] of Char = 'abcd';
  Narrow: PChar = 'p';
  Wide: PWideChar = 'w';
  V: Variant;
  Ole: OleVariant;
  Box: TBox;
  Ten: TTen;
begin
  V := 1;
  WriteLn(Kind('a'), Kind('ab'), Kind(C), Kind(Letters), Kind(Narrow), Kind(Wide), Kind(V), Kind(ShortString('ab')));
  WriteLn(Page(Short), Raw(Wide), Raw(Narrow), Chars('ab'), Chars('a'));
  WriteLn(Size(1), Size(1.5), Size(1.1), Size(Double(1.5)), Whole(V));
  Box := TBox([1, 2, 3]);
  Ten := Box;
  WriteLn(Ten);
  Ole := Byte(C);
  WriteLn(VarType(Ole) = varInteger);
end.
