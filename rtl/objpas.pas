{ What the modes objfpc and delphi add to System. }
unit ObjPas;
{$mode objfpc}{$I-}{$Q-}{$R-}

interface

const
  MaxInt = MaxLongint;

type
  Integer = LongInt;
  PInteger = ^Integer;
  FixedInt = Int32;
  FixedUInt = UInt32;
  PString = PAnsiString;
  IntegerArray = array[0..$EFFFFFF] of Integer;
  TIntegerArray = IntegerArray;
  PIntegerArray = ^IntegerArray;
  TPointerArray = PointerArray;
  TResStringRec = AnsiString;
  PResStringRec = ^TResStringRec;
  { It gives a resource string's new text, or nothing to keep the present one. }
  TResourceIterator = function(Name, Value: AnsiString; Hash: LongInt; Arg: Pointer): AnsiString;

{$scopedenums on}
  TEndian = (Little, Big);
{$scopedenums off}

  generic TArray<T> = array of T;

  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;

  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;

var
  ExceptionClass: TClass;

procedure AssignFile(out F: File; const Name: RawByteString);
procedure AssignFile(out F: File; const Name: UnicodeString);
procedure AssignFile(out F: File; Name: PChar);
procedure AssignFile(out F: File; Name: Char);
procedure AssignFile(out F: Text; const Name: RawByteString);
procedure AssignFile(out F: Text; const Name: UnicodeString);
procedure AssignFile(out F: Text; Name: PChar);
procedure AssignFile(out F: Text; Name: Char);
procedure AssignFile(out F: Text; const Name: RawByteString; CodePage: TSystemCodePage);
procedure AssignFile(out F: Text; const Name: UnicodeString; CodePage: TSystemCodePage);
procedure AssignFile(out F: Text; Name: PChar; CodePage: TSystemCodePage);
procedure AssignFile(out F: Text; Name: Char; CodePage: TSystemCodePage);
procedure CloseFile(var F: File); iocheck;
procedure CloseFile(var F: Text); iocheck;
function ParamStr(Index: Integer): AnsiString;
function LoadResString(Resource: PResStringRec): AnsiString;
function Hash(const S: AnsiString): LongWord;
procedure SetUnitResourceStrings(const UnitName: ShortString; Translate: TResourceIterator; Arg: Pointer);
procedure SetResourceStrings(Translate: TResourceIterator; Arg: Pointer);
procedure ResetResourceTables;
procedure FinalizeResourceTables;

implementation

procedure AssignFile(out F: File; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: File; const Name: UnicodeString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: File; Name: PChar);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: File; Name: Char);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: UnicodeString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; Name: PChar);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; Name: Char);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: RawByteString; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: Text; const Name: UnicodeString; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: Text; Name: PChar; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: Text; Name: Char; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure CloseFile(var F: File);
begin
  Close(F);
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

function ParamStr(Index: Integer): AnsiString;
begin
  if (Index > 0) and (Index < argc) then
    Result := argv[Index]
  else
    Result := System.ParamStr(Index);
end;

function LoadResString(Resource: PResStringRec): AnsiString;
begin
  Result := Resource^;
end;

function Hash(const S: AnsiString): LongWord;
var
  C: Char;
begin
  { The ELF hash, which is never 0. }
  Result := 0;
  for C in S do
  begin
    Result := LongWord(Result shl 4 + Ord(C));
    Result := (Result xor Result shr 24 and $F0) and $0FFFFFFF;
  end;
  if Result = 0 then
    Result := High(LongWord);
end;

{$I objpas/resources.inc}

end.
