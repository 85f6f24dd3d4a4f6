{ The names of files, and directories. }

type
  TStoredName = array[0..FileRecNameLength] of TFileTextRecChar;
  TNameBytes = array[0..3 * Length(TStoredName)] of Char;

function IOResult: Word;
begin
  Result := InOutRes;
  InOutRes := 0;
end;

{ Every operation begins with one of these two, since an error that was not collected stops all of them. }
function NoIOError: Boolean; inline;
begin
  Result := InOutRes = 0;
end;

function Require(Condition: Boolean; ErrorIfNot: Word): Boolean;
begin
  if NoIOError and not Condition then
    InOutRes := ErrorIfNot;
  Result := NoIOError;
end;

{ A name may be any bytes. One that is not part of UTF-8 is kept as a lone surrogate. }
procedure StoreName(out Name: TStoredName; Source: PByte; Count: SizeInt);
var
  Limit, Start: PByte;
  Code: LongInt;
  Stored: SizeInt = 0;
begin
  Limit := Source + Count;
  while Source < Limit do
  begin
    Start := Source;
    Code := NextUtf8(Source, Limit);
    if Code = NotACodePoint then
    begin
      Code := LowSurrogates + Start^;
      Source := Start + 1;
    end;
    if Stored + Utf16Length(Code) > High(Name) then
      Break;
    PutUtf16(@Name[Stored], Code);
    Inc(Stored, Utf16Length(Code));
  end;
  Name[Stored] := #0;
end;

function LoadName(constref Name: TStoredName; out Bytes: TNameBytes): PChar;
var
  Next: PWord;
  Code: LongInt;
begin
  Next := @Name[0];
  Result := @Bytes[0];
  repeat
    Code := NextUtf16(Next, @Name[High(Name)]);
    if IsSurrogate(Code) then
    begin
      Result^ := Chr(Byte(Code));
      Inc(Result);
    end
    else
    begin
      PutUtf8(PByte(Result), Code);
      Inc(Result, Utf8Length(Code));
    end;
  until Code = 0;
  Result := @Bytes[0];
end;

function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
begin
  Result := InCodePage(Name, DefaultFileSystemCodePage);
end;

function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
begin
  Result := rtUnicodeToAnsi(Name, DefaultFileSystemCodePage);
end;

function ToSingleByteFileSystemEncodedFileName(const Name: array of WideChar): RawByteString;
begin
  Result := ToSingleByteFileSystemEncodedFileName(rtWideCharsToUnicode(Name, True));
end;

{ As in FPC, a backslash separates directories too. }
function NativePath(const Name: RawByteString): RawByteString;
var
  I: SizeInt;
begin
  Result := ToSingleByteFileSystemEncodedFileName(Name);
  for I := 1 to Length(Result) do
    if (Result[I] <> DirectorySeparator) and (Result[I] in AllowDirectorySeparators) then
      Result[I] := DirectorySeparator;
end;

procedure SetName(out Name: TStoredName; const Source: RawByteString);
var
  Path: RawByteString;
begin
  Path := NativePath(Source);
  StoreName(Name, Pointer(Path), Length(Path));
end;

procedure EraseNamed(Mode: LongInt; constref Name: TStoredName);
var
  Bytes: TNameBytes;
begin
  if Require(Mode = fmClosed, ErrorNotAssigned) then
    OsErase(LoadName(Name, Bytes));
end;

procedure RenameNamed(Mode: LongInt; var Name: TStoredName; const NewName: RawByteString);
var
  Bytes: TNameBytes;
begin
  if Require(Mode = fmClosed, ErrorNotAssigned) and OsRename(LoadName(Name, Bytes), PChar(NativePath(NewName))) then
    SetName(Name, NewName);
end;

{ An empty name stands for the standard input or output. }
function OpenNamed(constref Name: TStoredName; Mode: TOpenMode): THandle;
var
  Bytes: TNameBytes;
begin
  if Name[0] <> #0 then
    Result := OsOpen(LoadName(Name, Bytes), Mode)
  else if Mode in [OpenToRead, OpenToUpdate] then
    Result := StdInputHandle
  else
    Result := StdOutputHandle;
end;

procedure CloseUnlessStandard(Handle: THandle);
begin
  if Handle > StdErrorHandle then
    OsClose(Handle);
end;

procedure ChDir(const Path: RawByteString);
begin
  if not NoIOError or (Path = '') then
    Exit;
  OsChangeDirectory(PChar(NativePath(Path)));
  if InOutRes = ErrorFileNotFound then
    InOutRes := ErrorPathNotFound;
end;

procedure MkDir(const Path: RawByteString);
begin
  if NoIOError and (Path <> '') then
    OsMakeDirectory(PChar(NativePath(Path)));
end;

procedure RmDir(const Path: RawByteString);
begin
  if (Path <> '') and Require(Path <> '.', ErrorRemovingCurrentDirectory) then
    OsRemoveDirectory(PChar(NativePath(Path)));
end;

procedure ChDir(const Path: UnicodeString);
begin
  ChDir(UTF8Encode(Path));
end;

procedure MkDir(const Path: UnicodeString);
begin
  MkDir(UTF8Encode(Path));
end;

procedure RmDir(const Path: UnicodeString);
begin
  RmDir(UTF8Encode(Path));
end;

function WorkingDirectory: RawByteString;
var
  Path: array[0..MaxPathLen - 1] of Char;
begin
  Pointer(Result) := StringFrom(@Path, OsCurrentDirectory(Path), 1, DefaultFileSystemCodePage);
end;

procedure GetDir(Drive: Byte; var Path: OpenString);
begin
  rtShortAssign(Path[0], High(Path), rtAnsiToShort(WorkingDirectory));
end;

procedure GetDir(Drive: Byte; var Path: RawByteString);
begin
  Path := WorkingDirectory;
end;

procedure GetDir(Drive: Byte; var Path: UnicodeString);
begin
  Path := rtAnsiToUnicode(WorkingDirectory);
end;
