{ What the modes iso and extendedpascal add to System: files with buffer variables, and the standard's text formats. }
unit ISO7185;
{$mode objfpc}{$H+}{$I-}{$Q-}{$R-}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;

{ A file without a name is a temporary one. The compiler fills in Size. }
procedure Reset(var F: Text); iocheck;
procedure Reset(var F: Text; const Name: string); iocheck;
procedure Reset(var F: TypedFile; const Name: string = ''; Size: LongInt = 0); iocheck;
procedure Rewrite(var F: Text); iocheck;
procedure Rewrite(var F: Text; const Name: string); iocheck;
procedure Rewrite(var F: TypedFile; const Name: string = ''; Size: LongInt = 0); iocheck;

procedure Get; iocheck;
procedure Get(var F: Text); iocheck;
procedure Get(var F: TypedFile); iocheck;
procedure Put; iocheck;
procedure Put(var F: Text); iocheck;
procedure Put(var F: TypedFile); iocheck;
procedure Page; iocheck;
procedure Page(var F: Text); iocheck;
function EOF(var F: TypedFile): Boolean; overload;
function FilePos(var F: TypedFile): Int64; iocheck;
procedure Seek(var F: TypedFile; Position: Int64); iocheck;

{ A half goes away from zero. }
function Round(X: Double): Int64;

implementation

const
  { In FileRec._Private: the buffer variable holds a record that was read ahead, or there was none left. }
  HasReadAhead = 1;
  IsAtEnd = 2;

var
  Temporaries: LongInt;

function TemporaryName(Number: LongInt): string;
begin
  WriteStr(Result, '/tmp/pascal-', GetProcessID, '-', Number, '.tmp');
end;

function NewTemporary: string;
begin
  Inc(Temporaries);
  Result := TemporaryName(Temporaries);
end;

procedure EraseTemporaries;
var
  F: File;
  Number: LongInt;
begin
  for Number := 1 to Temporaries do
  begin
    Assign(F, TemporaryName(Number));
    Erase(F);
    IOResult;
  end;
end;

procedure Prepare(var F: Text; const Name: string);
begin
  if Name <> '' then
    Assign(F, Name)
  else if TextRec(F).Mode = 0 then
    Assign(F, NewTemporary);
end;

procedure Prepare(var F: TypedFile; const Name: string);
begin
  if Name <> '' then
    Assign(F, Name)
  else if FileRec(F).Mode = 0 then
    Assign(F, NewTemporary);
  FileRec(F)._Private[HasReadAhead] := 0;
  FileRec(F)._Private[IsAtEnd] := 0;
end;

procedure rtIsoBindText(var F: Text; Number: LongInt);
begin
  Assign(F, ParamStr(Number));
end;

procedure rtIsoBindFile(var F: File; Number: LongInt);
begin
  Assign(F, ParamStr(Number));
end;

procedure Reset(var F: Text);
begin
  Reset(F, '');
end;

procedure Reset(var F: Text; const Name: string);
begin
  Prepare(F, Name);
  System.Reset(F);
end;

procedure Reset(var F: TypedFile; const Name: string; Size: LongInt);
begin
  Prepare(F, Name);
  System.Reset(F, Size);
  Get(F);
end;

procedure Rewrite(var F: Text);
begin
  Rewrite(F, '');
end;

procedure Rewrite(var F: Text; const Name: string);
begin
  Prepare(F, Name);
  System.Rewrite(F);
end;

procedure Rewrite(var F: TypedFile; const Name: string; Size: LongInt);
begin
  Prepare(F, Name);
  System.Rewrite(F, Size);
end;

{ The buffer variable of a typed file follows its FileRec. }
function BufferOf(var F: TypedFile): Pointer;
begin
  Result := PByte(@F) + SizeOf(FileRec);
end;

procedure Get(var F: TypedFile);
var
  Count: Int64;
begin
  BlockRead(F, BufferOf(F)^, 1, Count);
  FileRec(F)._Private[HasReadAhead] := Count;
  FileRec(F)._Private[IsAtEnd] := 1 - Count;
end;

procedure rtIsoGet(var F: TypedFile);
const
  ErrorDiskRead = 100;
begin
  if EOF(F) then
    InOutRes := ErrorDiskRead
  else
    Get(F);
end;

procedure Put(var F: TypedFile);
begin
  BlockWrite(F, BufferOf(F)^, 1);
end;

function EOF(var F: TypedFile): Boolean;
begin
  Result := FileRec(F)._Private[IsAtEnd] <> 0;
end;

function FilePos(var F: TypedFile): Int64;
begin
  Result := System.FilePos(F) - FileRec(F)._Private[HasReadAhead];
end;

procedure Seek(var F: TypedFile; Position: Int64);
begin
  System.Seek(F, Position);
  if FileRec(F)._Private[HasReadAhead] or FileRec(F)._Private[IsAtEnd] <> 0 then
    Get(F);
end;

{ That of a text is the next place in its buffer. }
function rtIsoBuffer(var F: Text): PChar;
var
  T: TextRec absolute F;
begin
  if (T.Mode = fmOutput) and (T.BufPos = T.BufSize) then
    Flush(F)
  else if (T.Mode = fmInput) and System.EOF(F) then
  begin
    T.BufPtr^[0] := ' ';
    Exit(@T.BufPtr^[0]);
  end;
  Result := @T.BufPtr^[T.BufPos];
end;

function rtIsoReadChar(var F: Text): Char;
begin
  Result := ' ';
  if EOLn(F) then
    ReadLn(F)
  else
    Read(F, Result);
end;

procedure Get;
begin
  Get(Input);
end;

procedure Get(var F: Text);
begin
  rtIsoReadChar(F);
end;

procedure Put;
begin
  Put(Output);
end;

procedure Put(var F: Text);
begin
  Write(F, rtIsoBuffer(F)^);
end;

procedure Page;
begin
  Page(Output);
end;

procedure Page(var F: Text);
begin
  Write(F, #12);
end;

type
  TChars = set of Char;

{ Adds the next character to Token if it is one of those that are wanted. }
function Take(var F: Text; var Token: string; const Wanted: TChars): Boolean;
begin
  Result := not System.EOF(F) and (rtIsoBuffer(F)^ in Wanted);
  if Result then
    Token := Token + rtIsoReadChar(F);
end;

procedure TakeAll(var F: Text; var Token: string; const Wanted: TChars);
begin
  while Take(F, Token, Wanted) do;
end;

function TakeSign(var F: Text): string;
begin
  Result := '';
  SeekEOF(F);
  Take(F, Result, ['+', '-']);
end;

procedure RequireNumber(Code: LongInt);
const
  ErrorInvalidNumber = 106;
begin
  if (Code <> 0) and (InOutRes = 0) then
    InOutRes := ErrorInvalidNumber;
end;

{ A number ends before the first character that cannot belong to it. }
function rtIsoReadInt(var F: Text): Int64;
var
  Token: string;
  Code: LongInt;
begin
  Token := TakeSign(F);
  if Take(F, Token, ['%']) then
    TakeAll(F, Token, ['0', '1'])
  else if Take(F, Token, ['&']) then
    TakeAll(F, Token, ['0'..'7'])
  else if Take(F, Token, ['$', 'x', 'X']) or Take(F, Token, ['0']) and Take(F, Token, ['x', 'X']) then
    TakeAll(F, Token, ['0'..'9', 'a'..'f', 'A'..'F'])
  else
    TakeAll(F, Token, ['0'..'9']);
  Val(Token, Result, Code);
  RequireNumber(Code);
end;

function rtIsoReadReal(var F: Text): Double;
var
  Token: string;
  Code: LongInt;
begin
  Token := TakeSign(F);
  TakeAll(F, Token, ['0'..'9']);
  if Take(F, Token, ['.']) then
    TakeAll(F, Token, ['0'..'9']);
  if Take(F, Token, ['e', 'E']) then
  begin
    Take(F, Token, ['+', '-']);
    TakeAll(F, Token, ['0'..'9']);
  end;
  Val(Token, Result, Code);
  RequireNumber(Code);
end;

{ Text is cut to its width. }
procedure rtIsoWriteText(var F: Text; const Value: string; Width: LongInt);
begin
  if Width < 0 then
    Write(F, Value)
  else
    Write(F, Copy(Value, 1, Width):Width);
end;

procedure rtIsoWriteBoolean(var F: Text; Value: Boolean; Width: LongInt);
begin
  if Width < 0 then
    Width := Length('false');
  if Value then
    rtIsoWriteText(F, 'true', Width)
  else
    rtIsoWriteText(F, 'false', Width);
end;

procedure rtIsoWriteReal(var F: Text; Digits: ShortString);
begin
  if Pos('E', Digits) > 0 then
    Digits[Pos('E', Digits)] := 'e';
  Write(F, Digits);
end;

function rtIsoModulus(X, Y: Int64): Int64;
const
  ErrorDivisionByZero = 200;
begin
  if Y <= 0 then
    RunError(ErrorDivisionByZero);
  Result := X mod Y;
  if Result < 0 then
    Inc(Result, Y);
end;

function Round(X: Double): Int64;
begin
  Result := Trunc(X);
  Inc(Result, Trunc(2 * (X - Result)));
end;

finalization
  EraseTemporaries;
end.
