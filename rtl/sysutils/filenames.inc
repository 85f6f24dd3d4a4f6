{ The parts of a file name, for both kinds of string. }

function IsPathDelimiter(const Path: TRaw; Index: Integer): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(Path)) and CharInSet(Path[Index], AllowDirectorySeparators);
end;

function PathLength(const FileName: TRaw): SizeInt;
begin
  Result := Length(FileName);
  while (Result > 0) and not IsPathDelimiter(FileName, Result) and not CharInSet(FileName[Result], AllowDriveSeparators) do
    Dec(Result);
end;

{ A dot that starts a name marks a hidden file, not an extension. }
function StemLength(const FileName: TRaw): SizeInt;
var
  I: SizeInt;
begin
  for I := Length(FileName) downto PathLength(FileName) + 2 do
    if FileName[I] = '.' then
      Exit(I - 1);
  Result := Length(FileName);
end;

function ExtractFilePath(const FileName: TRaw): TRaw;
begin
  Result := Copy(FileName, 1, PathLength(FileName));
end;

function ExtractFileName(const FileName: TRaw): TRaw;
begin
  Result := Copy(FileName, PathLength(FileName) + 1, MaxInt);
end;

function ExtractFileExt(const FileName: TRaw): TRaw;
begin
  Result := Copy(FileName, StemLength(FileName) + 1, MaxInt);
end;

function ChangeFileExt(const FileName, Extension: TRaw): TRaw;
begin
  Result := Copy(FileName, 1, StemLength(FileName)) + Extension;
end;

function ExtractFileDir(const FileName: TRaw): TRaw;
var
  Count: SizeInt;
begin
  Count := PathLength(FileName);
  Result := Copy(FileName, 1, Count - Ord((Count > 1) and not IsPathDelimiter(FileName, Count - 1)));
end;

{ Only a network name, //host/share, has a drive. }
function ExtractFileDrive(const FileName: TRaw): TRaw;
var
  Count: SizeInt = 2;
  Parts: Integer = 0;
begin
  if (Length(FileName) > 1) and CharInSet(FileName[2], AllowDriveSeparators) then
    Exit(Copy(FileName, 1, 2));
  if not (IsPathDelimiter(FileName, 1) and IsPathDelimiter(FileName, 2)) then
    Exit('');
  while (Count < Length(FileName)) and (Parts + Ord(IsPathDelimiter(FileName, Count + 1)) < 2) do
  begin
    Inc(Count);
    Inc(Parts, Ord(IsPathDelimiter(FileName, Count)));
  end;
  Result := Copy(FileName, 1, Count);
end;

function ExtractShortPathName(const FileName: TRaw): TRaw;
begin
  Result := FileName;
end;

function IncludeTrailingPathDelimiter(const Path: TRaw): TRaw;
begin
  if IsPathDelimiter(Path, Length(Path)) then
    Result := Path
  else
    Result := Path + PathDelim;
end;

function ExcludeTrailingPathDelimiter(const Path: TRaw): TRaw;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function IncludeTrailingBackslash(const Path: TRaw): TRaw;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingBackslash(const Path: TRaw): TRaw;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function IncludeLeadingPathDelimiter(const Path: TRaw): TRaw;
begin
  if IsPathDelimiter(Path, 1) then
    Result := Path
  else
    Result := PathDelim + Path;
end;

function ExcludeLeadingPathDelimiter(const Path: TRaw): TRaw;
begin
  Result := Copy(Path, 1 + Ord(IsPathDelimiter(Path, 1)), MaxInt);
end;

procedure DoDirSeparators(var FileName: TStr);
var
  I: SizeInt;
begin
  for I := 1 to Length(FileName) do
    if IsPathDelimiter(FileName, I) then
      FileName[I] := PathDelim;
end;

function SetDirSeparators(const FileName: TRaw): TRaw;
begin
  Result := FileName;
  DoDirSeparators(TStr(Result));
end;

function ConcatPaths(const Paths: array of TRaw): TRaw;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(Paths) do
    if I = 0 then
      Result := Paths[0]
    else
      Result := IncludeTrailingPathDelimiter(Result) + ExcludeLeadingPathDelimiter(Paths[I]);
end;

function ExpandFileName(const FileName: TRaw): TRaw;
var
  Rest, Part: TRaw;
begin
  Rest := SetDirSeparators(FileName);
  if (Rest = '~') or (Copy(Rest, 1, 2) = '~/') then
    Rest := TRaw(GetEnvironmentVariable('HOME')) + Copy(Rest, 2, MaxInt);
  if not IsPathDelimiter(Rest, 1) then
    Rest := TRaw(GetCurrentDir) + PathDelim + Rest;
  Result := PathDelim;
  repeat
    Part := Copy(Rest, 1, Pos(PathDelim, Rest + PathDelim) - 1);
    Delete(Rest, 1, Length(Part));
    if Part = '..' then
      Result := ExtractFileDir(Result)
    else if (Part <> '') and (Part <> '.') then
      Result := IncludeTrailingPathDelimiter(Result) + Part;
    if Rest = PathDelim then
      Result := IncludeTrailingPathDelimiter(Result);
    Delete(Rest, 1, 1);
  until Rest = '';
end;

function ExpandUNCFileName(const FileName: TRaw): TRaw;
begin
  Result := ExpandFileName(FileName);
end;

function ExtractRelativePath(const BaseName, DestName: TRaw): TRaw;
var
  Base, Dest: TRaw;
  Common: SizeInt = 0;
  I: SizeInt = 1;
begin
  Base := SetDirSeparators(BaseName);
  Dest := SetDirSeparators(DestName);
  while (I <= Smaller(Length(Base), Length(Dest))) and (Base[I] = Dest[I]) do
  begin
    if Base[I] = PathDelim then
      Common := I;
    Inc(I);
  end;
  Result := Copy(Dest, Common + 1, MaxInt);
  for I := Common + 1 to Length(Base) do
    if Base[I] = PathDelim then
      Result := '../' + Result;
end;
