{ Classes: lists, bits, collections and components. }
program ClassesObjects;
{$mode objfpc}{$H+}
uses SysUtils, Classes;

type
  TLoudList = class(TList)
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
  end;
  TLoudComponent = class(TComponent)
    constructor Named(AOwner: TComponent; const AName: string);
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
  end;

procedure TLoudList.Notify(Ptr: Pointer; Action: TListNotification);
begin
  Write(Action, PtrUInt(Ptr), ' ');
end;

constructor TLoudComponent.Named(AOwner: TComponent; const AName: string);
begin
  Create(AOwner);
  Name := AName;
end;

procedure TLoudComponent.Notification(AComponent: TComponent; Operation: TOperation);
begin
  inherited;
  if Operation = opRemove then
    Write(Name, ' loses ', AComponent.Name, '; ');
end;

function ByValue(A, B: Pointer): Integer;
begin
  Result := PtrInt(A) - PtrInt(B);
end;

function Numbers(const Values: array of PtrInt): TFPList;
var
  N: PtrInt;
begin
  Result := TFPList.Create;
  for N in Values do
    Result.Add(Pointer(N));
end;

var
  A, B: TFPList;
  Op: TListAssignOp;
  P: Pointer;
  Loud: TList;
  Bits: TBits;
  Items: TCollection;
  Item: TCollectionItem;
  Root, Child, Stranger: TComponent;
  Counted: IInterfaceList;
  I: Integer;
begin
  for Op in TListAssignOp do
  begin
    A := Numbers([5, 1, 0, 3, 9]);
    B := Numbers([3, 4, 5]);
    A.Pack;
    A.Assign(B, Op);
    A.Sort(@ByValue);
    for P in A do
      Write(PtrUInt(P));
    Write(' ');
    A.Free;
    B.Free;
  end;
  Loud := TLoudList.Create;
  for I := 1 to 4 do
    Loud.Insert(0, Pointer(PtrInt(I)));
  Loud[1] := Pointer(7);
  Loud.Extract(Pointer(2));
  Loud.Free;
  WriteLn;
  Bits := TBits.Create(10);
  Bits[3] := True;
  Bits.SetOn(40);
  WriteLn(Bits.Size, ' ', Bits.FindFirstBit(True), ' ', Bits.FindNextBit, ' ', Bits.FindNextBit, ' ', Bits.OpenBit);
  Bits.Free;
  Items := TCollection.Create(TCollectionItem);
  for I := 0 to 3 do
    Items.Insert(I div 2);
  Items.Delete(1);
  for Item in Items do
    Write(Item.ID, '@', Item.Index, ' ');
  Items.Free;
  Counted := TInterfaceList.Create;
  Counted.Add(TInterfacedObject.Create);
  Counted.Add(Counted.First);
  WriteLn(Counted.Remove(Counted.Last), Counted.Count);
  Root := TLoudComponent.Named(nil, 'root');
  Child := TLoudComponent.Named(Root, 'child');
  Stranger := TLoudComponent.Named(nil, 'stranger');
  Child.FreeNotification(Stranger);
  TLoudComponent.Named(Root, 'brief').Free;
  try
    TComponent.Create(Root).Name := 'Child';
  except
    on E: EComponentError do WriteLn(E.Message);
  end;
  WriteLn(Root.ComponentCount, Root.FindComponent('CHILD').ComponentIndex);
  Root.Free;
  Stranger.Free;
  WriteLn;
end.
