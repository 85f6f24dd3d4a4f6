{ test: differs fpc 3.2.2 has no inline var; the output follows Delphi's documented meaning }
{ A variable lives from its declaration to the end of its block, and is initialized each time that is reached. }
{$mode delphi}
type
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;

destructor TNoisy.Destroy;
begin
  Write('released ');
end;

procedure Scopes;
begin
  var Name := 'outer';
  begin
    var Guard: IUnknown := TNoisy.Create;
    var Inner := Name + '/inner';
    Write(Inner, ' ');
  end;
  begin
    var Inner := 2.5;
    WriteLn(Inner:0:1);
  end;
  for var I := 1 to 3 do
  begin
    var Text: string;
    var Guard: IUnknown := TNoisy.Create;
    Text := Text + Chr(48 + I);
    Write(Text, ' ');
    if I = 2 then
      Break;
  end;
  WriteLn('after');
end;

begin
  Scopes;
  var Count := 1;
  var A, B: Integer;
  const Twice = 2;
  A := 100000;
  B := A * Twice;
  Count := B;
  var Words: TArray<string> := ['x', 'y'];
  for var Word in Words do
    Write(Word);
  for var C: Char := 'a' to 'c' do
    Write(C);
  WriteLn(' ', Count, ' ', SizeOf(Count));
end.
