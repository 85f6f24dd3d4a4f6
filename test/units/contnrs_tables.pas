program ContnrsTables;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes, Contnrs;

type
  TNamed = class(TFPHashObject)
    Text: string;
    destructor Destroy; override;
  end;

destructor TNamed.Destroy;
begin
  Write('~', Text, ' ');
end;

function Named(const Text: string): TNamed;
begin
  Result := TNamed.CreateNotOwned;
  Result.Text := Text;
end;

procedure Complain;
begin
  WriteLn(ExceptObject.ClassName, ' ', Exception(ExceptObject).Message);
end;

procedure Lists;
var
  Fast: TFPObjectList;
  List: TObjectList;
  Components: TComponentList;
  Kinds: TClassList;
  Queue: TObjectQueue;
  Stack: TStack;
begin
  Fast := TFPObjectList.Create;
  List := TObjectList.Create;
  Fast.Add(TObject.Create);
  Fast.Add(Named('a'));
  Fast.Add(Named('b'));
  Fast.Insert(1, Named('c'));
  WriteLn(Fast.FindInstanceOf(TNamed, True, 0), Fast.FindInstanceOf(TFPHashObject, False, 2),
    Fast.FindInstanceOf(TFPHashObject, True, 0));
  Fast[1] := Named('d');
  List.Add(Fast.Extract(Fast.Last));
  List.Add(Named('e'));
  List.Add(Named('f'));
  List.Delete(1);
  Fast.Free;
  Queue := TObjectQueue.Create;
  Queue.Push(List[0]);
  Queue.Push(List[1]);
  WriteLn(TNamed(Queue.Pop).Text, Queue.Count, Queue.AtLeast(2));
  Queue.Free;
  List.Free;
  Stack := TStack.Create;
  Stack.Push(Pointer(1));
  Stack.Push(Pointer(2));
  WriteLn(PtrInt(Stack.Pop), PtrInt(Stack.Pop), PtrInt(Stack.Pop));
  Stack.Free;
  Components := TComponentList.Create;
  Components.Add(TComponent.Create(nil));
  Components.Add(TComponent.Create(nil));
  Components.First.Free;
  WriteLn(Components.Count);
  Components.Free;
  Kinds := TClassList.Create;
  Kinds.Add(TNamed);
  WriteLn(Kinds[0].ClassName, Kinds.IndexOf(TObject));
  Kinds.Free;
end;

procedure HashLists;
var
  List: TFPHashList;
  Objects: TFPHashObjectList;
  I: Integer;
begin
  List := TFPHashList.Create;
  for I := 1 to 100 do
    List.Add('name' + IntToStr(I mod 70), Pointer(PtrInt(I mod 10)));
  WriteLn(PtrInt(List.Find('name3')), ' ', List.FindIndexOf('name3'), ' ', List.FindIndexOf('name10'), ' ',
    List.HashOfIndex(4));
  List.Delete(0);
  WriteLn(List.Rename('name41', 'other'), ' ', List.FindIndexOf('other'), ' ', List.FindIndexOf('name41'));
  List.Pack;
  WriteLn(List.Count, ' ', List.NameOfIndex(50), ' ', List.FindIndexOf('other'));
  try
    List[99] := nil;
  except
    Complain;
  end;
  List.Free;
  Objects := TFPHashObjectList.Create;
  TNamed.Create(Objects, 'one').Text := '1';
  TNamed.Create(Objects, 'two').Text := '2';
  Objects.Add('three', Named('3'));
  TNamed(Objects.Find('two')).Rename('deux');
  WriteLn(TNamed(Objects[1]).Name, Objects.FindIndexOf('deux'), Objects.FindInstanceOf(TNamed, True, 2));
  Objects.Delete(0);
  Objects.Free;
  WriteLn;
end;

procedure Show(Item: string; const Key: string; var Continue: Boolean);
begin
  Write(Key, '=', Item, ' ');
  Continue := Key <> 'k7';
end;

procedure Tables;
var
  Texts: TFPStringHashTable;
  Objects: TFPObjectHashTable;
  Buckets: TBucketList;
  I: Integer;
begin
  Texts := TFPStringHashTable.CreateWith(10, @RSHash);
  for I := 1 to 100 do
    Texts['k' + IntToStr(I mod 60)] := IntToStr(I);
  with Texts do
    WriteLn(HashTableSize, ' ', Count, ' ', VoidSlots, ' ', MaxChainLength, ' ', NumberOfCollisions, ' ', LoadFactor:0:2);
  Texts.ChangeTableSize(97);
  Texts.Delete('k1');
  WriteLn(Texts.Iterate(@Show), Texts['k1'], Texts['k2']);
  try
    Texts.Add('k2', '');
  except
    Complain;
  end;
  Texts.Free;
  Objects := TFPObjectHashTable.CreateWith(10, @RSHash);
  Objects.Add('x', Named('x'));
  Objects['y'] := Named('y');
  Objects.Delete('y');
  Objects.Free;
  Buckets := TBucketList.Create(bl4);
  for I := 1 to 40 do
    Buckets.Add(Pointer(PtrInt(I)), Pointer(PtrInt(I * I)));
  WriteLn(PtrInt(Buckets.Remove(Pointer(5))), Buckets.Exists(Pointer(5)), PtrInt(Buckets[Pointer(6)]));
  Buckets.Free;
end;

begin
  Lists;
  HashLists;
  Tables;
end.
