{ test: differs fpc 3.2.2 has no anonymous functions; the output follows Delphi's documented meaning }
{ They capture variables, not values, and keep them alive for as long as a reference exists. }
{$mode delphi}
type
  TAction = reference to procedure;
  TSource = reference to function: Integer;
  TMap<A, B> = reference to function(const X: A): B;
  TAccount = class(TInterfacedObject)
    Balance: Integer;
    destructor Destroy; override;
    function Current: Integer;
    function Depositor(Amount: Integer): TAction;
  end;

destructor TAccount.Destroy; begin WriteLn('closed') end;
function TAccount.Current: Integer; begin Result := Balance end;

function TAccount.Depositor(Amount: Integer): TAction;
begin
  Result := procedure begin Inc(Balance, Amount) end;
end;

function Counter(Start: Integer): TSource;
begin
  Result := function: Integer
    begin
      Inc(Start);
      Result := Start;
    end;
end;

function Joiner(Left: string): TMap<string, TMap<string, string>>;
begin
  Result := function(const Middle: string): TMap<string, string>
    var
      Both: string;
    begin
      Both := Left + Middle;
      Result := function(const Right: string): string begin Result := Both + Right + Left end;
    end;
end;

function Seven: Integer; begin Result := 7 end;

function Keeper: TAction;
var
  Kept: IUnknown;
begin
  Kept := TAccount.Create;
  Result := procedure begin WriteLn(Kept <> nil) end;
end;

procedure Sharing;
var
  N, I: Integer;
  Bump: TAction;
  Readers: array[0..1] of TSource;
begin
  N := 1;
  Bump := procedure begin N := N * 2 end;
  for I := 0 to 1 do
    Readers[I] := function: Integer begin Result := N end;
  Bump();
  Inc(N);
  Bump;
  WriteLn(N, Readers[0](), Readers[1]());
end;

procedure Lifetime;
var
  Action: TAction;
begin
  Action := Keeper();
  Action();
  try
    Action := procedure begin raise TObject.Create end;
    Action();
  except
    Action := nil;
  end;
end;

var
  A, B: TSource;
  Account: TAccount;
begin
  A := Counter(10);
  B := Counter(20);
  Write(A(), ' ');
  Write(A(), ' ');
  WriteLn(B());
  WriteLn(Joiner('a')('b')('c'));
  Sharing;
  Lifetime;
  Account := TAccount.Create;
  Account.Depositor(5)();
  A := Account.Current;
  B := Seven;
  WriteLn(A(), B(), Assigned(A));
  A := nil;
  Account.Free;
  WriteLn(Assigned(A));
end.
