{ The types of bounds, lengths and folded constants, as the choice of an overload shows them. }
{$mode objfpc}{$H+}
type
  TFew = 1..5;
  TColour = (Red, Green);

procedure Show(X: ShortInt); begin Write('ShortInt ', X, '; ') end;
procedure Show(X: Byte); begin Write('Byte ', X, '; ') end;
procedure Show(X: SmallInt); begin Write('SmallInt ', X, '; ') end;
procedure Show(X: Word); begin Write('Word ', X, '; ') end;
procedure Show(X: LongInt); begin Write('LongInt ', X, '; ') end;
procedure Show(X: Int64); begin Write('Int64 ', X, '; ') end;

{ A native integer would suit both. }
procedure Narrow(X: Word); begin Write('Word; ') end;
procedure Narrow(X: LongInt); begin Write('LongInt; ') end;

procedure Tags(const Items: array of const);
var
  I: Integer;
begin
  for I := 0 to High(Items) do
    Write(Items[I].VType, ' ');
  WriteLn;
end;

var
  Short: string[10] = 'abc';
  Long: string = 'abc';
  Four: array[0..3] of Byte;
  Many: array[-1..300] of Byte;
  ByWord: array[Word] of Byte;
  ByFew: array[TFew] of Byte;
  List: array of Byte;
begin
  Show(Length(Short)); Show(Low(Short)); Show(High(Short)); Show(Low(Long));
  WriteLn;
  Show(High(Four)); Show(Low(Many)); Show(Low(ByWord)); Show(High(ByFew)); Show(Low(List));
  WriteLn;
  Show(Trunc(1.5)); Show(Round(2.5)); Show(Abs(-1)); Show(Ord(Green)); Show(BitSizeOf(Four));
  WriteLn;
  Narrow(Length(Short)); Narrow(High(Four)); Narrow(Low(List));
  WriteLn(Length(Short) - 5);
  Tags([Length(Short), High(Four), Low(List), Trunc(1.5)]);
end.
