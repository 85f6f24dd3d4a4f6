program GenericsLists;
{$mode delphi}

uses
  cwstring, SysUtils, Classes, Generics.Defaults, Generics.Collections;

type
  TColor = (Red, Green, Blue);
  TNamed = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
    procedure Changed(Sender: TObject; constref Item: string; Action: TCollectionNotification);
  end;

constructor TNamed.Create(const AName: string);
begin
  Name := AName;
end;

destructor TNamed.Destroy;
begin
  Write('~', Name, ' ');
end;

procedure TNamed.Changed(Sender: TObject; constref Item: string; Action: TCollectionNotification);
begin
  Write(Item, ':', Action, ' ');
end;

function ByLength(constref A, B: string): Integer;
begin
  Result := Length(A) - Length(B);
end;

procedure Show(Items: TEnumerable<string>);
var
  S: string;
begin
  for S in Items do
    Write(S, ' ');
  WriteLn('.');
end;

procedure Complain;
begin
  WriteLn(ExceptObject.ClassName, ' ', Exception(ExceptObject).Message);
end;

var
  Watcher: TNamed;

procedure Lists;
var
  List, Other: TList<string>;
  P: ^string;
  At: SizeInt;
  I: Integer;
begin
  List := TList<string>.Create;
  for I := 1 to 20 do
    List.Add(StringOfChar(Chr(96 + I), 1 + I * 7 mod 3));
  WriteLn(List.Count, ' ', List.Capacity, ' ', List.First, ' ', List.Last);
  List.Sort(TComparer<string>.Construct(ByLength));
  Show(List);
  List.Sort;
  WriteLn(List.BinarySearch('c', At), At, List.BinarySearch('cz', At), At);
  List.Count := 4;
  List.OnNotify := Watcher.Changed;
  List.InsertRange(1, ['x', 'y']);
  List[0] := 'z';
  List.Move(0, 3);
  List.Move(4, 1);
  List.Exchange(0, 5);
  List.Reverse;
  WriteLn(List.Remove('x'), List.Extract('y'), List.IndexOf('z'), List.LastIndexOf('q'), List.Contains('c'));
  Other := TList<string>.Create(List);
  for P in Other.Ptr^ do
    P^ := UpperCase(P^);
  List.AddRange(Other);
  List.DeleteRange(1, 3);
  Show(List);
  try
    List.Delete(List.Count);
  except
    Complain;
  end;
  Other.Free;
  List.Free;
  WriteLn;
end;

procedure SortedLists;
var
  List: TSortedList<string>;
begin
  List := TSortedList<string>.Create;
  List.AddRange(['m', 'c', 'x', 'c']);
  List.Duplicates := dupAccept;
  WriteLn(List.Add('m'), List.Add('z'), List.Add('a'), List.ConsistencyCheck);
  Show(List);
  try
    List.Insert(0, 'q');
  except
    Complain;
  end;
  List.Free;
end;

procedure QueuesAndStacks;
var
  Queue: TQueue<string>;
  Stack: TStack<string>;
  I: Integer;
begin
  Queue := TQueue<string>.Create;
  for I := 1 to 100 do
  begin
    Queue.Enqueue(IntToStr(I));
    if I mod 20 <> 0 then
      Queue.Dequeue;
  end;
  Show(Queue);
  Stack := TStack<string>.Create(Queue);
  Queue.OnNotify := Watcher.Changed;
  Stack.OnNotify := Watcher.Changed;
  WriteLn(Queue.Peek, ' ', Queue.Count, ' ', Stack.Peek, ' ', Length(Stack.ToArray));
  Queue.Extract;
  Stack.Pop;
  Queue.Free;
  Stack.Clear;
  try
    Stack.Peek;
  except
    Complain;
  end;
  Stack.Free;
end;

procedure Owners;
var
  List: TObjectList<TNamed>;
  Queue: TObjectQueue<TNamed>;
  Stack: TObjectStack<TNamed>;
begin
  List := TObjectList<TNamed>.Create;
  Queue := TObjectQueue<TNamed>.Create;
  Stack := TObjectStack<TNamed>.Create;
  List.AddRange([TNamed.Create('a'), TNamed.Create('b'), TNamed.Create('c'), TNamed.Create('d')]);
  List.Delete(1);
  Queue.Enqueue(List.ExtractIndex(0));
  Stack.Push(List.Extract(List.Last));
  Queue.Dequeue;
  Stack.Free;
  Queue.Free;
  List.Free;
  WriteLn;
end;

procedure Orders;
var
  Reals: array of Double;
  Small: array of ShortInt;
  Large: array of Cardinal;
  Found: TBinarySearchResult;
  I: Integer;
begin
  Reals := [2.5, -1, 0, -7.25];
  Small := [5, -3, 100, -128];
  Large := [$F0000000, 7, $80000000, 1];
  TArrayHelper<Double>.Sort(Reals);
  TArrayHelper<ShortInt>.Sort(Small);
  TArrayHelper<Cardinal>.Sort(Large);
  for I := 0 to 3 do
    WriteLn(Reals[I]:6:2, Small[I]:5, Large[I]:11);
  for I in [0, 5, 6, 127] do
    WriteLn(TArrayHelper<ShortInt>.BinarySearch(Small, I, Found), Found.FoundIndex:3, Found.CandidateIndex:3,
      Found.CompareResult:4);
  WriteLn(TComparer<TColor>.Default.Compare(Red, Blue), TComparer<Int64>.Default.Compare(-1, 1),
    TComparer<Currency>.Default.Compare(1.5, -2), TComparer<UnicodeString>.Default.Compare('b', 'b'),
    TComparer<ShortString>.Default.Compare('b', 'ab'));
  WriteLn(TEqualityComparer<TBytes>.Default.Equals([1, 2], [1, 2]), TEqualityComparer<TBytes>.Default.Equals([1], [1, 2]));
end;

begin
  Watcher := TNamed.Create('watcher');
  Lists;
  SortedLists;
  QueuesAndStacks;
  Owners;
  Orders;
  Watcher.Free;
  WriteLn;
end.
