program GenericsMaps;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes, Generics.Defaults, Generics.Collections;

type
  TCounts = specialize TDictionary<string, Integer>;
  TNumbers = specialize TCustomSet<Integer>;
  TCell = packed record
    X, Y: SmallInt;
  end;
  TLoud = class
    destructor Destroy; override;
    class procedure Changed(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
  end;

destructor TLoud.Destroy;
begin
  Write('freed ');
end;

class procedure TLoud.Changed(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
begin
  Write(Item, ':', Action, ' ');
end;

function SameLetters(constref A, B: string): Boolean;
begin
  Result := SameText(A, B);
end;

function HashOfLength(constref S: string): UInt32;
begin
  Result := Length(S);
end;

procedure Complain;
begin
  WriteLn(ExceptObject.ClassName, ' ', Exception(ExceptObject).Message);
end;

procedure Dictionaries;
var
  Counts: TCounts;
  Pair: TCounts.TDictionaryPair;
  Key: string;
  I, N: Integer;
begin
  Counts := TCounts.Create;
  for I := 1 to 300 do
    if I mod 3 = 0 then
      Counts.Remove('key' + IntToStr(I * 7 mod 41))
    else
      Counts.AddOrSetValue('key' + IntToStr(I * 11 mod 41), I);
  for Pair in Counts do
    Write(Pair.Key, '=', Pair.Value, ' ');
  WriteLn(Counts.Count, ' ', Counts.Capacity, ' ', Counts.Keys.Count, ' ', Length(Counts.Values.ToArray));
  WriteLn(Counts.TryGetValue('none', N), N, Counts.ContainsValue(299), Counts.TryAdd('new', 1), Counts.TryAdd('new', 2));
  try
    Counts.Add('new', 3);
  except
    Complain;
  end;
  try
    N := Counts['none'];
  except
    Complain;
  end;
  Counts.Free;
  Counts := TCounts.Create(specialize TEqualityComparer<string>.Construct(@SameLetters, @HashOfLength));
  Counts.OnValueNotify := @TLoud.Changed;
  Counts.Add('Word', 1);
  Counts['WORD'] := 2;
  for Key in Counts.Keys do
    Write(Key, ' ');
  Pair := Counts.ExtractPair('word');
  WriteLn(Pair.Key, Counts.Count);
  Counts.Free;
end;

procedure Owners;
var
  Cells: specialize TObjectDictionary<TCell, TLoud>;
  Cell: TCell = (X: 1; Y: 2);
begin
  Cells := specialize TObjectDictionary<TCell, TLoud>.Create([doOwnsValues]);
  Cells.Add(Cell, TLoud.Create);
  Cells[Cell] := TLoud.Create;
  Cell.Y := 3;
  WriteLn(Cells.ContainsKey(Cell));
  Cells.Free;
  WriteLn;
end;

procedure Sets(A, B: TNumbers);

  procedure Show;
  var
    N: Integer;
  begin
    for N in A do
      Write(N, ' ');
    WriteLn('(', A.Count, ')');
  end;

begin
  WriteLn(A.AddRange([9, 1, 8, 2, 7, 3]), B.AddRange([3, 4, 3, 9]), A.Add(1), A.Remove(2), A.Remove(2), A.Contains(8));
  A.SymmetricExceptWith(B);
  Show;
  A.UnionWith(B);
  Show;
  B.Remove(4);
  A.IntersectWith(B);
  Show;
  A.Add(5);
  A.ExceptWith(B);
  Show;
  A.Free;
  B.Free;
end;

procedure Trees;
type
  TTree = specialize TIndexedAVLTree<Integer>;
  TMap = specialize TAVLTreeMap<string, Integer>;
var
  Tree: TTree;
  Map: TMap;
  Node: TMap.PNode;
  I: Integer;
begin
  Tree := TTree.Create;
  for I := 1 to 200 do
    Tree.Add(I * 37 mod 211);
  for I := 1 to 150 do
  begin
    Tree.Remove(I * 53 mod 211);
    Tree.ConsistencyCheck;
  end;
  WriteLn(Tree.Count, ' ', Tree.FindLowest^.Key, ' ', Tree.FindHighest^.Precessor^.Key, ' ', Tree.GetNodeAtIndex(20)^.Key,
    ' ', Tree.NodeToIndex(Tree.FindHighest));
  Tree.Free;
  Map := TMap.Create;
  Map.Add('two', 2);
  Map.Add('one', 1);
  Map['two'] := 22;
  for Node in Map.Nodes do
    WriteLn(Node^.Key, Node^.Value);
  Map.Free;
end;

const
  Sample: string = 'Four score and seven years ago';
begin
  Dictionaries;
  Owners;
  Sets(specialize THashSet<Integer>.Create, specialize TSortedSet<Integer>.Create);
  Sets(specialize TSortedSet<Integer>.Create, specialize THashSet<Integer>.Create);
  Trees;
  WriteLn(BobJenkinsHash(Sample[1], 30, 0), ' ', BobJenkinsHash(Sample[1], 12, 7), ' ', BobJenkinsHash(Sample[1], 0, 0));
end.
