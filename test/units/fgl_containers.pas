{ fgl: lists and maps, and what they own. }
program FglContainers;
{$mode objfpc}{$H+}
uses SysUtils, fgl;

type
  TNoisy = class(TInterfacedObject)
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;
  TWords = specialize TFPGList<string>;
  TOwned = specialize TFPGObjectList<TNoisy>;
  TCounted = specialize TFPGInterfacedObjectList<TNoisy>;
  TAges = specialize TFPGMap<string, Integer>;
  TRegistry = specialize TFPGMapObject<Byte, TNoisy>;

constructor TNoisy.Create(const AName: string);
begin
  Name := AName;
end;

destructor TNoisy.Destroy;
begin
  WriteLn('free ', Name);
end;

function ByLength(const A, B: string): Integer;
begin
  Result := Length(A) - Length(B);
end;

var
  Words: TWords;
  Owned: TOwned;
  Counted: TCounted;
  Ages: TAges;
  Registry: TRegistry;
  S: string;
  I: Integer;
begin
  Words := TWords.Create;
  for I := 1 to 30 do
    Words.Add(IntToStr(I * I * 37 mod 1009));
  Words.Sort(@ByLength);
  Words.Move(0, 3);
  Words.Insert(1, 'new');
  Words.DeleteRange(10, 12);
  Words[2] := '';
  Words.Pack;
  WriteLn(Words.Remove('37'), ' ', Words.Extract(Words[0]), ' ', Words.IndexOf('x'), ' ', Words.Last);
  for S in Words do
    Write(S, ' ');
  try
    Words.Delete(99);
  except
    on E: EListError do WriteLn(E.Message);
  end;
  Words.Free;
  Owned := TOwned.Create;
  Owned.Add(TNoisy.Create('a'));
  Owned.Add(TNoisy.Create('b'));
  Owned[0] := TNoisy.Create('c');
  Owned.Free;
  Counted := TCounted.Create;
  Counted.Add(TNoisy.Create('d'));
  Counted.Add(Counted[0]);
  Counted.Delete(0);
  WriteLn(Counted[0].RefCount);
  Counted.Free;
  Ages := TAges.Create;
  for I := 1 to 9 do
    Ages['k' + IntToStr(I * 5 mod 7)] := I;
  Ages.Sorted := True;
  Ages.Add('k3', 30);
  WriteLn(Ages.Remove('k1'), Ages.TryGetData('none', I), Ages.Find('k4', I), I, Ages.IndexOfData(30));
  for I := 0 to Ages.Count - 1 do
    Write(Ages.Keys[I], '=', Ages.Data[I], ' ');
  Ages.Free;
  Registry := TRegistry.Create;
  Registry[1] := TNoisy.Create('e');
  Registry[1] := TNoisy.Create('f');
  Registry.Free;
end.
