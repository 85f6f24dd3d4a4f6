type
  TItems = array[0..3] of LongInt;
  PItems = ^TItems;
  TWords = array of DWord;
  THalves = record Low, High: Word end;
  TPairs = array[0..3] of TPair;
  TNest = packed record Tag: Byte; Wide: TWide; Gap: Word; Pairs: TPairs; Cash: Currency end;

  { The count of owners is kept by the management operators alone. }
  PShare = ^TShare;
  TShare = record Owners, Worth: LongInt end;
  TOwner = record
    Share: PShare;
    Born: LongInt;
    class operator Initialize(var R: TOwner);
    class operator Finalize(var R: TOwner);
    class operator AddRef(var R: TOwner);
    class operator Copy(constref From: TOwner; var R: TOwner);
    function Worth: LongInt;
  end;
  TReader = record
    Rest: AnsiString;
    Latest: LongInt;
    function MoveNext: Boolean;
    property Current: LongInt read Latest;
  end;
  TNote = record
    Text: AnsiString;
    Items: TNumbers;
    N: LongInt;
    constructor Create(Count: LongInt; const Words: AnsiString);
    function GetEnumerator: TReader;
    {$ifdef FPC_DELPHI}
    class operator Add(const A, B: TNote): TNote;
    class operator Equal(const A, B: TNote): Boolean;
    class operator Implicit(Count: SmallInt): TNote;
    {$else}
    class operator +(const A, B: TNote): TNote;
    class operator =(const A, B: TNote): Boolean;
    class operator :=(Count: SmallInt): TNote;
    {$endif}
  end;

class operator TOwner.Initialize(var R: TOwner); begin R.Share := nil; R.Born := 77 end;
class operator TOwner.AddRef(var R: TOwner); begin if R.Share <> nil then Inc(R.Share^.Owners) end;
function TOwner.Worth: LongInt; begin Result := Share^.Worth xor Born end;

procedure Release(var Share: PShare);
begin
  if Share = nil then Exit;
  Dec(Share^.Owners);
  if Share^.Owners = 0 then Dispose(Share);
  Share := nil;
end;

class operator TOwner.Finalize(var R: TOwner); begin Release(R.Share) end;

class operator TOwner.Copy(constref From: TOwner; var R: TOwner);
var
  Taken: PShare;
begin
  Taken := From.Share;
  if Taken <> nil then Inc(Taken^.Owners);
  Release(R.Share);
  R.Share := Taken;
  R.Born := 77;
end;

function MakeOwner(Worth: LongInt): TOwner;
var
  Fresh: TOwner;
begin
  New(Fresh.Share);
  Fresh.Share^.Owners := 1;
  Fresh.Share^.Worth := Worth;
  Result := Fresh;
end;

function TReader.MoveNext: Boolean;
begin
  Result := Rest <> '';
  if Result then Latest := Ord(Rest[1]);
  Delete(Rest, 1, 3);
end;

{ These two count on their managed fields starting empty. }
constructor TNote.Create(Count: LongInt; const Words: AnsiString);
begin
  Text := System.Copy(Text + Words, 1, 20);
  SetLength(Items, 4);
  Inc(Items[1], Count and 255);
  N := Count;
end;

function TNote.GetEnumerator: TReader; begin Result.Rest := System.Copy(Result.Rest + Text, 1, 12) end;

class operator TNote.{$ifdef FPC_DELPHI} Add {$else} + {$endif}(const A, B: TNote): TNote;
begin
  Result := TNote.Create(A.N xor B.Items[1], B.Text + A.Text);
end;

class operator TNote.{$ifdef FPC_DELPHI} Equal {$else} = {$endif}(const A, B: TNote): Boolean;
begin
  Result := (A.N and 3 = B.N and 3) or (A.Text = B.Text);
end;

class operator TNote.{$ifdef FPC_DELPHI} Implicit {$else} := {$endif}(Count: SmallInt): TNote;
begin
  Result := TNote.Create(Count, Digits(Count));
end;

function AsNote(const Note: TNote): TNote; begin Result := Note end;

function MakeNest(const Wide: TWide; Cash: Currency): TNest;
var
  I: LongInt;
begin
  Result.Tag := Byte(Wide.Q); Result.Wide := Wide; Result.Gap := Wide.Row[1]; Result.Cash := Cash;
  for I := 0 to 3 do Result.Pairs[I] := MakePair(Wide.Pair.A xor I, Wide.Pair.B);
end;

{ Sums of tame values fit, and products of small ones are exact in fpc's 80 bits. }
function Units(X: Currency): Int64; begin Result := PInt64(@X)^ end;
function MakeCash(N: Int64): Currency; begin PInt64(@Result)^ := N mod 2305843009213693951 end;
function TameCash(X: Currency): Currency; begin Result := MakeCash(Units(X)) end;
function SmallCash(X: Currency): Currency; begin Result := MakeCash(Units(X) mod 99999989) end;
function Whole(X: Comp): Int64; begin Result := PInt64(@X)^ end;
function MakeComp(N: Int64): Comp; begin Result := N mod 2305843009213693951 end;
function TameComp(X: Comp): Comp; begin Result := MakeComp(Whole(X)) end;
