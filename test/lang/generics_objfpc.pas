{ Generics with the words generic and specialize, across units. }
{ test: units parts }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses Containers;
type
  TInts = specialize TStack<Integer>;
  TNames = class(specialize TStack<string>)
    procedure Push(const Item: string); override;
  end;
  TEntry = specialize TPair<string, Double>;
  generic TCounted<T> = class(specialize TStack<T>)
    function Describe: string;
  end;
  generic TFactory<T: class> = class
    class function Make: T;
  end;
  generic TRow<T> = array[0..2] of T;
  generic TMapper<A, B> = function(const X: A): B;
  generic ISource<T> = interface
    function Next: T;
  end;
  TOnes = class(TInterfacedObject, specialize ISource<Byte>)
    function Next: Byte;
  end;

{ The generic must keep using its own unit's routine of this name. }
function Growth: Integer; begin Result := 0 end;

procedure TNames.Push(const Item: string); begin inherited Push('<' + Item + '>') end;
function TCounted.Describe: string; begin WriteStr(Result, Count, ' of ', SizeOf(T), ' bytes') end;
class function TFactory.Make: T; begin Result := T.Create end;
function TOnes.Next: Byte; begin Result := 1 end;
function Size(const X: string): Integer; begin Result := Length(X) end;

generic procedure Exchange<T>(var A, B: T);
var
  Spare: T;
begin
  Spare := A;
  A := B;
  B := Spare;
end;

var
  Ints: TInts;
  Same: specialize TStack<Integer>;
  Names: TNames;
  Entries: specialize TStack<TEntry>;
  Counted: specialize TCounted<Word>;
  Row: specialize TRow<string>;
  Mapper: specialize TMapper<string, Integer>;
  Source: specialize ISource<Byte>;
  Items: TInts.TItems;
  N: Integer;
begin
  Ints := TInts.Create;
  Same := Ints;
  for N := 1 to 9 do
    Same.Push(N * N);
  Items := Ints.Items;
  WriteLn(Ints.Pop, ' ', Ints.Count, ' ', Length(Items), ' ', TInts.Pushes);
  Names := TNames.Create;
  Names.Push('a');
  WriteLn(Names.Pop, '[', Names.Pop, ']', TNames.Pushes);
  Entries := specialize TStack<TEntry>.Create;
  Entries.Push(TEntry.Create('half', 0.5));
  with Entries.Pop do
    WriteLn(Key, Value:4:1);
  Counted := specialize TCounted<Word>.Create;
  Counted.Push(1);
  WriteLn(Counted.Describe);
  with specialize TFactory<TNames>.Make do
  begin
    WriteLn(ClassName);
    Free;
  end;
  Row[0] := 'left';
  Row[2] := 'right';
  specialize Exchange<string>(Row[0], Row[2]);
  Mapper := @Size;
  Source := TOnes.Create;
  WriteLn(Mapper(Row[0]), Source.Next, specialize Larger<Integer>(3, 9), specialize Larger<string>('b', 'ab'));
  Ints.Free;
  Names.Free;
  Entries.Free;
  Counted.Free;
end.
