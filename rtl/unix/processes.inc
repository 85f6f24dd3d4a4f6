{ Child processes, and pipes to them. }

const
  Shell = '/bin/sh';
  CloseOnExec = 1;

type
  TVector = array of PChar;

function Vector(const Path: RawByteString; const Args: array of RawByteString): TVector;
begin
  Result := nil;
  SetLength(Result, Length(Args) + 2);
  Result[0] := PChar(Path);
  for var I := 0 to High(Args) do
    Result[I + 1] := PChar(Args[I]);
end;

{ Handles become the child's 0, 1 and 2, but for those that are -1. }
function Spawn(const Path: RawByteString; const Args: array of RawByteString; const Handles: array of cint): TPid;
var
  Words: TVector;
begin
  Words := Vector(Path, Args);
  Result := FpFork;
  if Result <> 0 then
    Exit;
  for var I := 0 to High(Handles) do
    if Handles[I] >= 0 then
      FpDup2(Handles[I], I);
  FpExecve(Words[0], PPChar(Words), envp);
  FpExit(127);
end;

function WaitStatus(Process: TPid): cint;
begin
  if Process = -1 then
    Exit(-1);
  while FpWaitPid(Process, @Result, 0) < 0 do
    if Errno <> ESysEINTR then
      Exit(-1);
end;

{ No child inherits either end, or a reader would never see the end of the data. }
function OpenPipe(WeWrite: Boolean; out Ours, Theirs: cint): Boolean;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends) = 0;
  if not Result then
    Exit;
  Ours := Ends[Ord(WeWrite)];
  Theirs := Ends[Ord(not WeWrite)];
  FpFcntl(Ours, F_SetFd, CloseOnExec);
  FpFcntl(Theirs, F_SetFd, CloseOnExec);
end;

function OpenCommand(const Command: RawByteString; Direction: Char; out Handle: cint): TPid;
var
  Theirs: cint;
begin
  Direction := UpCase(Direction);
  if not (Direction in ['R', 'W']) then
    Exit(Checked(-ESysENOENT));
  if not OpenPipe(Direction = 'W', Handle, Theirs) then
    Exit(-1);
  if Direction = 'W' then
    Result := Spawn(Shell, ['-c', Command], [Theirs])
  else
    Result := Spawn(Shell, ['-c', Command], [-1, Theirs]);
  FpClose(Theirs);
  if Result < 0 then
    FpClose(Handle);
end;

function ChildOf(var UserData): PPid;
begin
  Result := @UserData;
end;

function AssignPipe(var PipeIn, PipeOut: cint): cint;
var
  Ends: TFilDes = (-1, -1);
begin
  Result := FpPipe(Ends);
  PipeIn := Ends[0];
  PipeOut := Ends[1];
end;

{ Opens a standard file, and then gives it another handle. }
procedure Attach(var F: Text; Handle: cint; Writing: Boolean);
begin
  Assign(F, '');
  if Writing then
    Rewrite(F)
  else
    Reset(F);
  TextRec(F).Handle := Handle;
end;

function AssignPipe(var PipeIn, PipeOut: Text): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  Attach(PipeIn, Ends[0], False);
  Attach(PipeOut, Ends[1], True);
end;

function POpen(var F: Text; const Command: RawByteString; Direction: Char): cint;
var
  Handle: cint;
  Child: TPid;
begin
  Child := OpenCommand(Command, Direction, Handle);
  if Child < 0 then
    Exit(-1);
  Attach(F, Handle, UpCase(Direction) = 'W');
  ChildOf(TextRec(F).UserData)^ := Child;
  Result := 0;
end;

{ Opens a standard file, and then gives it another handle. }
procedure Attach(var F: file; Handle: cint; Writing: Boolean);
begin
  Assign(F, '');
  Rewrite(F, 1);
  if not Writing then
    FileRec(F).Mode := fmInput;
  FileRec(F).Handle := Handle;
end;

function AssignPipe(var PipeIn, PipeOut: file): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  Attach(PipeIn, Ends[0], False);
  Attach(PipeOut, Ends[1], True);
end;

function POpen(var F: file; const Command: RawByteString; Direction: Char): cint;
var
  Handle: cint;
  Child: TPid;
begin
  Child := OpenCommand(Command, Direction, Handle);
  if Child < 0 then
    Exit(-1);
  Attach(F, Handle, UpCase(Direction) = 'W');
  ChildOf(FileRec(F).UserData)^ := Child;
  Result := 0;
end;

{ Files are our ends of the child's standard files. }
function Converse(const Files: array of PText; const Path: RawByteString; const Args: array of RawByteString): TPid;
var
  Theirs: array[0..2] of cint = (-1, -1, -1);
  Ours: cint;
begin
  Result := 0;
  for var I := 0 to High(Files) do
    if OpenPipe(I = 0, Ours, Theirs[I]) then
      Attach(Files[I]^, Ours, I = 0)
    else
      Result := -1;
  if Result = 0 then
    Result := Spawn(Path, Args, Theirs);
  for var I := 0 to High(Files) do
    if Theirs[I] >= 0 then
    begin
      FpClose(Theirs[I]);
      ChildOf(TextRec(Files[I]^).UserData)^ := Result;
    end;
end;
