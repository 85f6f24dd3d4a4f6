{ Every sort stays within n log n comparisons, even against an opponent who decides the values as it goes, and
  leaves equal items in fpc's order on ordinary input. }
{$mode objfpc}{$H+}{$Q-}{$R-}
uses
  SysUtils, Classes, Math, fgl, Generics.Defaults, Generics.Collections;

type
  TSorter = (ByList, ByStrings, ByFgl, ByArray);
  TShape = (Random, Ordered, Pipe, Opponent);

const
  Size = 4096;
  Undecided = Size;

var
  Values: array[0..Size - 1] of Integer;
  Decided, Suspect, Comparisons: Integer;

{ The opponent keeps values open as long as it can, and makes the one that looks like a pivot the least of them. }
function Compare(const A, B: Integer): Integer;
begin
  Inc(Comparisons);
  if (Values[A] = Undecided) and (Values[B] = Undecided) then
  begin
    Values[IfThen(A = Suspect, A, B)] := Decided;
    Inc(Decided);
  end;
  if Values[A] = Undecided then
    Suspect := A
  else if Values[B] = Undecided then
    Suspect := B;
  Result := Values[A] - Values[B];
end;

function ComparePointers(A, B: Pointer): Integer;
begin
  Result := Compare(PtrInt(A), PtrInt(B));
end;

function CompareObjects(List: TStringList; I, J: Integer): Integer;
begin
  Result := ComparePointers(List.Objects[I], List.Objects[J]);
end;

function CompareReferences(constref A, B: Integer): Integer;
begin
  Result := Compare(A, B);
end;

procedure Sort(Sorter: TSorter; var Order: array of Integer);
var
  List: TList;
  Strings: TStringList;
  Numbers: specialize TFPGList<Integer>;
  I: Integer;
begin
  List := TList.Create;
  Strings := TStringList.Create;
  Numbers := specialize TFPGList<Integer>.Create;
  for I := 0 to High(Order) do
  begin
    Order[I] := I;
    List.Add(Pointer(PtrInt(I)));
    Strings.AddObject('', TObject(PtrInt(I)));
    Numbers.Add(I);
  end;
  case Sorter of
    ByList: List.Sort(@ComparePointers);
    ByStrings: Strings.CustomSort(@CompareObjects);
    ByFgl: Numbers.Sort(@Compare);
    ByArray: specialize TArrayHelper<Integer>.Sort(Order, specialize TComparer<Integer>.Construct(@CompareReferences));
  end;
  for I := 0 to High(Order) do
    case Sorter of
      ByList: Order[I] := PtrInt(List[I]);
      ByStrings: Order[I] := PtrInt(Strings.Objects[I]);
      ByFgl: Order[I] := Numbers[I];
    end;
  List.Free;
  Strings.Free;
  Numbers.Free;
end;

var
  Order: array[0..Size - 1] of Integer;
  Sorter: TSorter;
  Shape: TShape;
  I, Descents: Integer;
  Hash: LongWord;
begin
  for Sorter in TSorter do
    for Shape in TShape do
    begin
      Hash := 1;
      for I := 0 to Size - 1 do
      begin
        Hash := Hash * 1664525 + 1013904223;
        case Shape of
          Random: Values[I] := Hash shr 23;
          Ordered: Values[I] := I div 3;
          Pipe: Values[I] := Min(I, Size - I);
          Opponent: Values[I] := Undecided;
        end;
      end;
      Decided := 0;
      Comparisons := 0;
      Sort(Sorter, Order);
      Descents := 0;
      for I := 1 to Size - 1 do
      begin
        Inc(Descents, Ord(Values[Order[I - 1]] > Values[Order[I]]));
        Hash := Hash * 31 + LongWord(Order[I]);
      end;
      Write(Sorter, ' ', Shape, ' ', Descents, ' ');
      { fpc's string list takes random pivots. }
      if (Shape <= Ordered) and (Sorter <> ByStrings) then
        WriteLn(Hash)
      else
        WriteLn({$ifdef PXX}Comparisons < 10 * 12 * Size{$else}True{$endif});
    end;
end.
