{ Finds the user's locale among those that localedef has compiled. Reading them directly keeps a program static, and
  works on every target.

  A category's file starts with a magic number, a count, and the offsets of that many items, which <langinfo.h> lists. }

type
  { In the order of their numbers in <locale.h>. }
  TCategory = (lcCType, lcNumeric, lcTime, lcCollate, lcMonetary);

  PLocaleFile = ^TLocaleFile;
  TLocaleFile = record
    Magic, Count: LongWord;
    Offsets: array[0..0] of LongWord;
  end;

const
  SystemLocales = '/usr/lib/locale';
  CategoryNames: array[TCategory] of string = ('LC_CTYPE', 'LC_NUMERIC', 'LC_TIME', 'LC_COLLATE', 'LC_MONETARY');

function ItemOf(Locale: PLocaleFile; Index: LongInt): Pointer;
begin
  Result := PByte(Locale) + Locale^.Offsets[Index];
end;

{ A Size of 0 stands for the whole file, and is set. Nil if the file cannot be read. }
function MapFile(const Path: string; Offset: LongWord; var Size: LongWord): PByte;
const
  LargestPage = 65536;
var
  Handle: cint;
  Lead: LongWord;
begin
  Handle := FpOpen(Path, O_RDONLY);
  if Handle < 0 then
    Exit(nil);
  if Size = 0 then
    Size := FpLSeek(Handle, 0, SEEK_END);
  Lead := Offset mod LargestPage;
  Result := FpMmap(nil, Lead + Size, PROT_READ, MAP_PRIVATE, Handle, Offset - Lead);
  FpClose(Handle);
  if Result = MAP_FAILED then
    Exit(nil);
  Inc(Result, Lead);
end;

function FromArchive(const Name: string; Category: TCategory): PLocaleFile;
const
  Path = SystemLocales + '/locale-archive';
  ArchiveMagic = $DE020109;
type
  THeader = record
    Magic, Serial, Entries, EntriesInUse, EntryCount: LongWord;
  end;
  TEntry = record
    Hash, Name, Contents: LongWord;
  end;
  TContents = record
    References: LongWord;
    Parts: array[TCategory] of record
      Offset, Size: LongWord;
    end;
  end;
var
  Archive: PByte;
  Header: ^THeader absolute Archive;
  Entry: ^TEntry;
  Contents: ^TContents;
  Size: LongWord = 0;
  PartSize: LongWord;
  I: LongInt;
begin
  Result := nil;
  Archive := MapFile(Path, 0, Size);
  if Archive = nil then
    Exit;
  if Header^.Magic = ArchiveMagic then
    for I := 0 to LongInt(Header^.EntryCount) - 1 do
    begin
      Entry := Pointer(Archive + Header^.Entries + I * SizeOf(TEntry));
      if (Entry^.Contents <> 0) and (string(PChar(Archive + Entry^.Name)) = Name) then
      begin
        Contents := Pointer(Archive + Entry^.Contents);
        PartSize := Contents^.Parts[Category].Size;
        Result := Pointer(MapFile(Path, Contents^.Parts[Category].Offset, PartSize));
        Break;
      end;
    end;
  FpMunmap(Archive, Size);
end;

{ Removes what precedes the first Separator from S, with the separator, and gives it. }
function TakeUpTo(Separator: Char; var S: string): string;
begin
  Result := Copy(S, 1, Pos(Separator, S + Separator) - 1);
  Delete(S, 1, Length(Result) + 1);
end;

{ The spellings under which language_TERRITORY.codeset@modifier may be stored, each with a colon after it. }
function Spellings(Name: string): string;
var
  Codeset, Place, Modifier: string;
  Plain: string = '';
  C: Char;
begin
  Result := Name + ':';
  Modifier := Name;
  Codeset := TakeUpTo('@', Modifier);
  Place := TakeUpTo('.', Codeset);
  if Modifier <> '' then
    Modifier := '@' + Modifier;
  for C in LowerCase(Codeset) do
    if C in ['a'..'z', '0'..'9'] then
      Plain := Plain + C;
  if Plain <> '' then
    Result := Result + Place + '.' + Plain + Modifier + ':';
end;

function FromFolders(Folders: string; const Name: string; Category: TCategory): PLocaleFile;
var
  Size: LongWord;
begin
  Result := nil;
  while (Result = nil) and (Folders <> '') do
  begin
    Size := 0;
    Result := Pointer(MapFile(TakeUpTo(':', Folders) + '/' + Name + '/' + CategoryNames[Category], 0, Size));
  end;
end;

{ Nil for the C locale, which also stands in for one that is not installed. }
function UsersLocale(Category: TCategory): PLocaleFile;
const
  Magics: array[TCategory] of LongWord = ($20090720, $20031114, $20031117, $20051017, $20031111);
var
  Name, Names, Folders: string;
begin
  Name := FpGetEnv(PChar('LC_ALL'));
  if Name = '' then
    Name := FpGetEnv(CategoryNames[Category]);
  if Name = '' then
    Name := FpGetEnv(PChar('LANG'));
  Result := nil;
  if (Name = '') or (Name = 'POSIX') or (Copy(Name + '.', 1, 2) = 'C.') or (Pos('/', Name) > 0) then
    Exit;
  Folders := FpGetEnv(PChar('LOCPATH'));
  Names := Spellings(Name);
  while (Result = nil) and (Names <> '') do
  begin
    Name := TakeUpTo(':', Names);
    if Folders <> '' then
      Result := FromFolders(Folders, Name, Category)
    else
      Result := FromArchive(Name, Category);
    if Result = nil then
      Result := FromFolders(SystemLocales, Name, Category);
  end;
  if (Result <> nil) and (Result^.Magic <> Magics[Category]) then
    Result := nil;
end;
