{ Dynamic arrays that grow by one, of plain and of managed items; Insert, Delete, Copy and Concat. }
program DynArrays;
{$mode objfpc}{$H+}{$Q-}{$R-}
{$I work.inc}

type
  TNumbers = array of Integer;
  TItem = record
    Name: string;
    Parts: TNumbers;
  end;

procedure Append(var List: TNumbers; Value: Integer);
begin
  SetLength(List, Length(List) + 1);
  List[High(List)] := Value;
end;

function Evens(const List: TNumbers): TNumbers;
var
  Value: Integer;
begin
  Result := nil;
  for Value in List do
    if not Odd(Value) then
      Append(Result, Value);
end;

procedure Round;
var
  Numbers: TNumbers = nil;
  Items: array of TItem = nil;
  Item: TItem;
  I: Integer;
begin
  for I := 1 to 2000 do
    Append(Numbers, Next shr 8);
  for I := 1 to 200 do
  begin
    Item.Name := 'item' + Chr(Ord('a') + I mod 26);
    Item.Parts := Evens(Copy(Numbers, I * 5, 12));
    SetLength(Items, Length(Items) + 1);
    Items[High(Items)] := Item;
    Insert(I, Numbers, Next mod 2000);
    Delete(Numbers, Next mod 2000, 1);
  end;
  for Item in Items do
    Add(Length(Item.Name) + Length(Concat(Item.Parts, Item.Parts)));
end;

var
  I: Integer;
begin
  for I := 1 to Scale * 20 do
    Round;
  WriteLn('dynarrays ', Sum);
end.
