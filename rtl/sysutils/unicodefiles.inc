{ The file routines for names in UTF-16. }

function Native(const Name: UnicodeString): RawByteString;
begin
  Result := ToSingleByteFileSystemEncodedFileName(Name);
end;

function FileOpen(const FileName: UnicodeString; Mode: Integer): THandle;
begin
  Result := FileOpen(Native(FileName), Mode);
end;

function FileCreate(const FileName: UnicodeString; Rights: Integer): THandle;
begin
  Result := FileCreate(Native(FileName), Rights);
end;

function FileCreate(const FileName: UnicodeString; ShareMode, Rights: Integer): THandle;
begin
  Result := FileCreate(Native(FileName), ShareMode, Rights);
end;

function FileExists(const FileName: UnicodeString; FollowLink: Boolean): Boolean;
begin
  Result := FileExists(Native(FileName), FollowLink);
end;

function DirectoryExists(const Directory: UnicodeString; FollowLink: Boolean): Boolean;
begin
  Result := DirectoryExists(Native(Directory), FollowLink);
end;

function FileAge(const FileName: UnicodeString): LongInt;
begin
  Result := FileAge(Native(FileName));
end;

function FileSetDate(const FileName: UnicodeString; Age: LongInt): LongInt;
begin
  Result := FileSetDate(Native(FileName), Age);
end;

function FileGetAttr(const FileName: UnicodeString): LongInt;
begin
  Result := FileGetAttr(Native(FileName));
end;

function FileIsReadOnly(const FileName: UnicodeString): Boolean;
begin
  Result := FileIsReadOnly(Native(FileName));
end;

function DeleteFile(const FileName: UnicodeString): Boolean;
begin
  Result := DeleteFile(Native(FileName));
end;

function RenameFile(const OldName, NewName: UnicodeString): Boolean;
begin
  Result := RenameFile(Native(OldName), Native(NewName));
end;

function CreateDir(const Dir: UnicodeString): Boolean;
begin
  Result := CreateDir(Native(Dir));
end;

function RemoveDir(const Dir: UnicodeString): Boolean;
begin
  Result := RemoveDir(Native(Dir));
end;

function SetCurrentDir(const Dir: UnicodeString): Boolean;
begin
  Result := SetCurrentDir(Native(Dir));
end;

function ForceDirectories(const Dir: UnicodeString): Boolean;
begin
  Result := ForceDirectories(Native(Dir));
end;

function GetFileContents(const FileName: UnicodeString): TBytes;
begin
  Result := GetFileContents(Native(FileName));
end;

function GetEnvironmentVariable(const Name: UnicodeString): UnicodeString;
begin
  Result := UnicodeString(GetEnvironmentVariable(AnsiString(Name)));
end;

function TUnicodeSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

procedure Widen(const Narrow: TRawByteSearchRec; var Wide: TUnicodeSearchRec);
begin
  Wide.Name := UnicodeString(Narrow.Name);
  Wide.Time := Narrow.Time;
  Wide.Size := Narrow.Size;
  Wide.Attr := Narrow.Attr;
  Wide.Mode := Narrow.Mode;
  Wide.FindHandle := Narrow.FindHandle;
end;

function FindFirst(const Path: UnicodeString; Attr: LongInt; out Found: TUnicodeSearchRec): LongInt;
var
  Narrow: TRawByteSearchRec;
begin
  Result := FindFirst(Native(Path), Attr, Narrow);
  Widen(Narrow, Found);
end;

function FindNext(var Found: TUnicodeSearchRec): LongInt;
var
  Narrow: TRawByteSearchRec;
begin
  Narrow.FindHandle := Found.FindHandle;
  Result := FindNext(Narrow);
  if Result = 0 then
    Widen(Narrow, Found);
end;

procedure FindClose(var Found: TUnicodeSearchRec);
var
  Narrow: TRawByteSearchRec;
begin
  Narrow.FindHandle := Found.FindHandle;
  Found.FindHandle := nil;
  FindClose(Narrow);
end;

function ExecuteProcess(const Path: UnicodeString; const Args: array of UnicodeString; Flags: TExecuteFlags): Integer;
var
  Narrow: array of RawByteString = nil;
  Arg: UnicodeString;
begin
  for Arg in Args do
    Insert(UTF8Encode(Arg), Narrow, Length(Narrow));
  Result := ExecuteProcess(UTF8Encode(Path), Narrow, Flags);
end;
