{ Memory is the same by whatever route and type it is reached. }
{$mode objfpc}{$H+}{$R-}
type
  TInts = array of LongInt;
  TBox = class Items: TInts; Text: string; Value: LongInt end;
  TTwin = class Raw, Chars: Pointer; Low, High: Word end;
  IOne = interface function Get: Integer; end;
  TTable = array[0..3] of CodePointer;
var
  Source, Dest: array[0..3] of Byte;
  Block: array[0..3] of PtrInt;

{ The distance between two variables is an index like any other. }
procedure CopyByDistance(From, Into: PByte; Count: Integer); inline;
var Distance: PtrInt;
begin
  Distance := Into - From;
  repeat
    From[Distance] := From^;
    Inc(From);
    Dec(Count);
  until Count = 0;
end;

function ThroughTwin(Box: TBox): LongInt; {$ifdef PXX}noinline;{$endif}
begin
  Box.Value := 1;
  TTwin(Pointer(Box)).High := 1;
  Result := Box.Value;
end;

function LengthAfterPatch(P: Pointer): SizeInt; {$ifdef PXX}noinline;{$endif}
begin
  Result := Length(TInts(P));
  Block[1] := 6;
  Result := 10 * Result + Length(TInts(P));
end;

function First(Self: Pointer): Integer; begin Result := 1 end;
function Second(Self: Pointer): Integer; begin Result := 2 end;

{ A method table that is made by hand may change between calls. }
function CallTwice(Instance: Pointer; var Table: TTable): Integer; {$ifdef PXX}noinline;{$endif}
var I: Integer;
begin
  Result := 0;
  for I := 1 to 2 do
  begin
    Result := 10 * Result + IOne(Instance).Get;
    Table[3] := @Second;
  end;
end;

function Hash(Self: TObject): PtrInt; begin Result := 42 end;

var Box: TBox; Table: TTable; Instance: Pointer; Fake: Pointer;
begin
  Source[0] := 9;
  Dest[0] := 1;
  CopyByDistance(@Source, @Dest, 1);
  WriteLn(Dest[0]);
  Box := TBox.Create;
  WriteLn(ThroughTwin(Box));
  Block[0] := -1;
  Block[1] := 1;
  WriteLn(LengthAfterPatch(@Block[2]));
  Fake := @Box.Value;
  Box.Value := 1;
  TInts(Fake)[0] := 5;
  WriteLn(Box.Value);
  Table[3] := @First;
  Instance := @Table;
  WriteLn(CallTwice(@Instance, Table));
  PVmt(TBox)^.vGetHashCode := @Hash;
  WriteLn(Box.GetHashCode);
  Box.Free;
end.
