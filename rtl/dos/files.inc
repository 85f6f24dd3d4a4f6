{ Paths, attributes and searches. }

{$I unix/wildcards.inc}

const
  FileNotFound = 2;
  PathNotFound = 3;
  AccessDenied = 5;
  InvalidHandle = 6;
  NoMoreFiles = 18;

procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
var
  At: Integer;
begin
  At := Length(Path);
  while (At > 0) and not (Path[At] in AllowDirectorySeparators) do
    Dec(At);
  Dir := Copy(Path, 1, At);
  Delete(Path, 1, At);
  At := Length(Path);
  while (At > 0) and (Path[At] <> '.') do
    Dec(At);
  if At = 0 then
    At := Length(Path) + 1;
  Name := Copy(Path, 1, At - 1);
  Ext := Copy(Path, At);
end;

function FExpand(const Path: PathStr): PathStr;
var
  Rest, Part: AnsiString;
begin
  Rest := Path;
  for var I := 1 to Length(Rest) do
    if Rest[I] in AllowDirectorySeparators then
      Rest[I] := '/';
  if Copy(Rest + '/', 1, 2) = '~/' then
    Rest := GetEnv('HOME') + Copy(Rest, 2)
  else if Copy(Rest, 1, 1) <> '/' then
    Rest := FpGetcwd + '/' + Rest;
  Result := '';
  Rest := Rest + '/';
  while Rest <> '' do
  begin
    Part := Copy(Rest, 1, Pos('/', Rest) - 1);
    Delete(Rest, 1, Length(Part) + 1);
    if Part = '..' then
    begin
      while (Result <> '') and (Result[Length(Result)] <> '/') do
        SetLength(Result, Length(Result) - 1);
      Delete(Result, Length(Result), 1);
    end
    else if (Part <> '.') and ((Part <> '') or (Rest = '')) then
      Result := Result + '/' + Part;
  end;
  if Result = '' then
    Result := '/';
end;

function FSearch(Path: PathStr; DirList: string): PathStr;
var
  Info: Stat;
begin
  if (FpStat(Path, Info) = 0) and not FpS_ISDIR(Info.st_mode) then
    Exit(Path);
  if Pos('/', Path) > 0 then
    Exit('');
  for var I := 1 to Length(DirList) do
    if DirList[I] = ';' then
      DirList[I] := ':';
  Result := Unix.FSearch(Path, DirList, NoCurrentDirectory);
end;

function AttributesOf(const Name: string; const Info: Stat): Word;
begin
  Result := Directory * Ord(FpS_ISDIR(Info.st_mode)) + ReadOnly * Ord(Info.st_mode and S_IWUSR = 0) +
    Hidden * Ord(Copy(Name, 1, 1) = '.');
end;

function TimeOf(const Info: Stat): LongInt;
var
  T: DateTime;
begin
  UnixDateToDt(Info.st_mtime, T);
  PackTime(T, Result);
end;

function Describe(const Name: string; var F: SearchRec): Boolean;
var
  Info: Stat;
begin
  Result := (FpStat(Copy(F.SearchSpec, 1, F.NamePos) + Name, Info) = 0) and
    (AttributesOf(Name, Info) and not (F.SearchAttr or ReadOnly) = 0);
  if not Result then
    Exit;
  F.Name := Name;
  F.Attr := AttributesOf(Name, Info);
  F.Mode := Info.st_mode;
  F.Size := Info.st_size;
  F.Time := TimeOf(Info);
end;

procedure FindFirst(const Path: PathStr; Attr: Word; var F: SearchRec);
var
  Folder, Name, Ext: string;
begin
  F := Default(SearchRec);
  FSplit(Path, Folder, Name, Ext);
  F.SearchSpec := Path;
  F.SearchAttr := Attr;
  F.NamePos := Length(Folder);
  if Path = '' then
    DosError := PathNotFound
  else if Pos('*', Path) + Pos('?', Path) = 0 then
    DosError := NoMoreFiles * Ord(not Describe(Name + Ext, F))
  else
  begin
    F.DirPtr := FpOpenDir(Folder + '.');
    FindNext(F);
  end;
end;

{ Turbo Pascal's programs do not close a search, so it closes itself at its end. }
procedure FindNext(var F: SearchRec);
var
  Entry: PDirent;
begin
  DosError := 0;
  while F.DirPtr <> nil do
  begin
    Entry := FpReadDir(PDir(F.DirPtr)^);
    if Entry = nil then
      FindClose(F)
    else if MatchesWildcards(Entry^.d_name, PChar(AnsiString(Copy(F.SearchSpec, F.NamePos + 1)))) and
      Describe(PChar(Entry^.d_name), F) then
      Exit;
  end;
  DosError := NoMoreFiles;
end;

procedure FindClose(var F: SearchRec);
begin
  if F.DirPtr <> nil then
    FpCloseDir(PDir(F.DirPtr)^);
  F.DirPtr := nil;
end;

{ TextRec and FileRec have their names at the same place. }
function NameOf(var F): AnsiString;
begin
  Result := UnicodeString(PWideChar(@FileRec(F).Name));
end;

procedure GetFAttr(var F; var Attr: Word);
var
  Info: Stat;
begin
  Attr := 0;
  DosError := PathNotFound * Ord(FpStat(NameOf(F), Info) < 0);
  if DosError = 0 then
    Attr := AttributesOf(NameOf(F), Info);
end;

{ Unix files have no attributes to set. }
procedure SetFAttr(var F; Attr: Word);
begin
  DosError := AccessDenied * Ord(Attr and VolumeID <> 0);
end;

procedure GetFTime(var F; var Time: LongInt);
var
  Info: Stat;
begin
  Time := 0;
  DosError := InvalidHandle * Ord(FpFStat(FileRec(F).Handle, Info) < 0);
  if DosError = 0 then
    Time := TimeOf(Info);
end;

procedure SetFTime(var F; Time: LongInt);
var
  T: DateTime;
  Times: UTimBuf;
begin
  UnpackTime(Time, T);
  Times.actime := FpTime;
  Times.modtime := DTToUnixDate(T);
  DosError := PathNotFound * Ord(FpUtime(NameOf(F), @Times) < 0);
end;
