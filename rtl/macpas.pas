{ What mode macpas adds to System. The compiler declares Cycle, Leave and Return here. }
unit MacPas;
{$mode objfpc}{$macro on}{$Q-}{$R-}

interface

type
  LongDouble = Extended;
  FourCharArray = packed array[1..4] of Char;
  UnsignedByte = Byte;
  UnsignedWord = Word;
  UnsignedLong = LongWord;

function FCC(const Code: ShortString): LongWord;
function Four_Char_Code(const Code: ShortString): LongWord;
function Member(Instance: TObject; AClass: TClass): Boolean;
function Ord4(Value: LongInt): LongInt;
function Ord4(Value: Pointer): LongInt;

{$I macpas/widths.inc}

implementation

{$define BODIES}
{$I macpas/widths.inc}

function FCC(const Code: ShortString): LongWord;
begin
  Result := Ord(Code[1]) shl 24 or Ord(Code[2]) shl 16 or Ord(Code[3]) shl 8 or Ord(Code[4]);
end;

function Four_Char_Code(const Code: ShortString): LongWord;
begin
  Result := FCC(Code);
end;

function Member(Instance: TObject; AClass: TClass): Boolean;
begin
  Result := Instance is AClass;
end;

function Ord4(Value: LongInt): LongInt;
begin
  Result := Value;
end;

function Ord4(Value: Pointer): LongInt;
begin
  Result := LongInt(PtrInt(Value));
end;

end.
