{ Files, folders and commands, in terms of os.inc. }

function TRawByteSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function GetFileHandle(var F: file): THandle;
begin
  Result := FileRec(F).Handle;
end;

function GetFileHandle(var F: Text): THandle;
begin
  Result := TextRec(F).Handle;
end;

function GetFileContents(const Handle: THandle): TBytes;
var
  Size: SizeInt = 0;
  Got: LongInt;
begin
  Result := nil;
  repeat
    if Size = Length(Result) then
      SetLength(Result, 2 * Size + 4096);
    Got := FileRead(Handle, Result[Size], Smaller(Length(Result) - Size, MaxInt));
    if Got < 0 then
      RaiseLastOSError;
    Inc(Size, Got);
  until Got = 0;
  SetLength(Result, Size);
end;

function GetFileContents(const FileName: RawByteString): TBytes;
var
  Handle: THandle;
begin
  Handle := FileOpen(FileName, fmOpenRead or fmShareDenyWrite);
  if Handle < 0 then
    raise EFileNotFoundException.Create(SFileNotFound);
  try
    Result := GetFileContents(Handle);
  finally
    FileClose(Handle);
  end;
end;

function GetFileAsString(const FileName: RawByteString; Encoding: TEncoding): RawByteString;
begin
  Result := Encoding.GetAnsiString(GetFileContents(FileName));
end;

function GetFileAsString(const FileName: RawByteString): RawByteString;
begin
  Result := GetFileAsString(FileName, TEncoding.SystemEncoding);
end;

function ForceDirectories(const Dir: RawByteString): Boolean;
var
  Parent: string;
begin
  if Dir = '' then
    raise EInOutError.Create(SCannotCreateEmptyDir);
  if DirectoryExists(Dir) then
    Exit(True);
  Parent := ExtractFileDir(ExcludeTrailingPathDelimiter(Dir));
  Result := ((Parent = '') or (Parent = Dir) or ForceDirectories(Parent)) and (CreateDir(Dir) or DirectoryExists(Dir));
end;

function FileSearch(const Name, DirList: RawByteString; Options: TFileSearchOptions): RawByteString;
var
  Dir: string;
begin
  if (sfoImplicitCurrentDir in Options) and FileExists(Name) then
    Exit(Name);
  for Dir in string(DirList).Split([':', ';'], TStringSplitOptions.ExcludeEmpty) do
  begin
    Result := IncludeTrailingPathDelimiter(BoolToStr(sfoStripQuotes in Options, Dir.Trim(['"']), Dir)) + Name;
    if FileExists(Result) then
      Exit;
  end;
  Result := '';
end;

function FileSearch(const Name, DirList: RawByteString; ImplicitCurrentDir: Boolean): RawByteString;
begin
  if ImplicitCurrentDir then
    Result := FileSearch(Name, DirList)
  else
    Result := FileSearch(Name, DirList, []);
end;

function ExeSearch(const Name: RawByteString; const DirList: RawByteString): RawByteString;
begin
  Result := FileSearch(Name, BoolToStr(DirList = '', GetEnvironmentVariable('PATH'), DirList), False);
end;

{ Blanks separate the arguments, except between double quotes. }
function ExecuteProcess(const Path, ComLine: RawByteString; Flags: TExecuteFlags): Integer;
var
  Args: array of RawByteString = nil;
  Arg: string;
begin
  for Arg in string(ComLine).Split([' ', #9, #10], '"', '"', TStringSplitOptions.ExcludeEmpty) do
    Insert(RawByteString(Arg.Replace('"', '')), Args, Length(Args));
  Result := ExecuteProcess(Path, Args, Flags);
end;

function GetTempDir(Global: Boolean): string;
const
  Variables: array[0..2] of PChar = ('TEMP', 'TMP', 'TMPDIR');

  function Configured: string;
  var
    Name: PChar;
  begin
    if Assigned(OnGetTempDir) then
      Exit(OnGetTempDir(Global));
    for Name in Variables do
      if GetEnvironmentVariable(string(Name)) <> '' then
        Exit(GetEnvironmentVariable(string(Name)));
    Result := '/tmp';
  end;

begin
  Result := Configured;
  if Result <> '' then
    Result := IncludeTrailingPathDelimiter(Result);
end;

function GetTempFileName(const Dir, Prefix: string): string;
var
  Stem: string;
  Number: Integer = 0;
begin
  if Assigned(OnGetTempFile) then
    Exit(OnGetTempFile(Dir, Prefix));
  Stem := IncludeTrailingPathDelimiter(BoolToStr(Dir = '', GetTempDir, Dir)) + BoolToStr(Prefix = '', 'TMP', Prefix);
  repeat
    Result := Stem + ZeroPadded(Number, 5) + '.tmp';
    Inc(Number);
  until FileGetAttr(Result) = -1;
end;

function GetTempFileName: string;
begin
  Result := GetTempFileName('', '');
end;

function GetUserDir: string;
begin
  Result := IncludeTrailingPathDelimiter(BoolToStr(GetEnvironmentVariable('HOME') = '', GetTempDir,
    GetEnvironmentVariable('HOME')));
end;

function ApplicationName: string;
begin
  if Assigned(OnGetApplicationName) then
    Result := OnGetApplicationName()
  else
    Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function VendorName: string;
begin
  if Assigned(OnGetVendorName) then
    Result := OnGetVendorName()
  else
    Result := '';
end;

function ConfigRoot(Global: Boolean): string;
begin
  Result := BoolToStr(Global, SysConfigDir, GetEnvironmentVariable('XDG_CONFIG_HOME'));
  if Result = '' then
    Result := GetUserDir + '.config';
  Result := IncludeTrailingPathDelimiter(Result);
end;

function GetAppConfigDir(Global: Boolean): string;
begin
  Result := IncludeTrailingPathDelimiter(ConfigRoot(Global) + VendorName) + ApplicationName + PathDelim;
end;

function GetAppConfigFile(Global: Boolean; SubDir: Boolean): string;
begin
  Result := BoolToStr(SubDir, GetAppConfigDir(Global), ConfigRoot(Global)) + ApplicationName + ConfigExtension;
end;

function ExpandFileNameCase(const FileName: RawByteString; out Match: TFilenameCaseMatch): RawByteString;
var
  Found: TRawByteSearchRec;
  Folder, Name: RawByteString;
begin
  Result := ExpandFileName(FileName);
  Match := mkExactMatch;
  if FileExists(Result) or DirectoryExists(Result) then
    Exit;
  if FindFirst(Result, faAnyFile, Found) = 0 then { the name has wildcards }
  begin
    Result := ExtractFilePath(Result) + Found.Name;
    FindClose(Found);
    Exit;
  end;
  Folder := IncludeTrailingPathDelimiter(ExpandFileNameCase(ExtractFileDir(Result), Match));
  Match := mkNone;
  Name := ExtractFileName(Result);
  if FindFirst(Folder + '*', faAnyFile, Found) = 0 then
    repeat
      if not AnsiSameText(Found.Name, Name) then
        Continue;
      if (Match = mkNone) or (Found.Name = Name) then
        Result := Folder + Found.Name;
      if Match = mkNone then
        Match := mkSingleMatch
      else
        Match := mkAmbiguous;
    until FindNext(Found) <> 0;
  FindClose(Found);
end;

{ Cuts a path at each separator, and points to the parts that follow them. }
function GetDirs(var Path: RawByteString; var Dirs: array of PChar): LongInt;
var
  I: SizeInt;
begin
  Result := -1;
  for I := 1 to Length(Path) do
    if (Path[I] in AllowDirectorySeparators) and (I < Length(Path)) and (Result < High(Dirs)) then
    begin
      Path[I] := #0;
      Inc(Result);
      Dirs[Result] := @Path[I + 1];
    end;
  Inc(Result, Ord(Result >= 0));
end;
