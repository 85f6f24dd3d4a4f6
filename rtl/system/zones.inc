{ The local time zone, for both languages. TZ names a file of RFC 8536 or spells out a POSIX rule; without it the file
  is /etc/localtime. A file lists the changes of the past, and ends with the rule for the time after them. }

{$I system/zoneapi.inc}

const
  SecondsPerHour = 60 * 60;
  SecondsPerDay = 24 * SecondsPerHour;

type
  { When in a year the clocks change. }
  TClockChange = record
    Form: (DayFromZero, DayWithoutLeap, WeekdayOfMonth);
    Month, Week, Day, Second: LongInt;
  end;

  TZone = record
    IsLoaded: Boolean;
    { The rule. There is no summer time if that has no name. }
    Standard, Summer: TLocalTime;
    Start, Finish: TClockChange;
    { The file, and where its tables start. }
    Size, MomentSize, ChangeCount, Moments, KindNumbers, Kinds, Names: LongInt;
    Bytes: array[0..16383] of Char;
  end;

var
  Zone: TZone;
  ZoneLock: TLock;
  ZoneNames: array[0..1023] of Char;

{ A date of C's points to the name of its zone, so names outlive a change of zone. }
function LastingName(Name: PChar; Count: SizeInt): PChar;
begin
  Result := @ZoneNames[0];
  while (Result^ <> #0) and ((StrLen(Result) <> Count) or (CompareByte(Result^, Name^, Count) <> 0)) do
    Inc(Result, StrLen(Result) + 1);
  if (Result^ = #0) and (Result + Count < @ZoneNames[High(ZoneNames)]) then
    Move(Name^, Result^, Count);
end;

{ The calendar, with days counted from the first of 1970 }

function FloorDivide(A: Int64; B: LongInt): Int64;
begin
  Result := A div B - Ord(A mod B < 0);
end;

{ The month may be 13. Years are counted from March, so that the leap day comes last. }
function FirstDayOf(Year: Int64; Month: LongInt): Int64;
const
  FromYearZero = 719468;
begin
  Inc(Year, (Month + 9) div 12 - 1);
  Result := 365 * Year + FloorDivide(Year, 4) - FloorDivide(Year, 100) + FloorDivide(Year, 400) +
    (153 * ((Month + 9) mod 12) + 2) div 5 - FromYearZero;
end;

function YearOf(DayNumber: Int64): Int64;
const
  DaysIn400Years = 146097;
begin
  Result := 1971 + FloorDivide(DayNumber * 400, DaysIn400Years);
  while FirstDayOf(Result, 1) > DayNumber do
    Dec(Result);
end;

{ Rules }

function Skipped(var Text: PChar; C: Char): Boolean;
begin
  Result := Text^ = C;
  Inc(Text, Ord(Result));
end;

function ParseZoneNumber(var Text: PChar): LongInt;
begin
  Result := 0;
  while Text^ in ['0'..'9'] do
  begin
    Result := (10 * Result + Ord(Text^) - Ord('0')) mod 1000;
    Inc(Text);
  end;
end;

// name = letter {letter} | "<" {character} ">"
function ParseZoneName(var Text: PChar): PChar;
var
  IsQuoted: Boolean;
  Count: SizeInt = 0;
begin
  IsQuoted := Skipped(Text, '<');
  while (UpCase(Text[Count]) in ['A'..'Z']) or IsQuoted and not (Text[Count] in [#0, '>']) do
    Inc(Count);
  Result := nil;
  if Count >= 3 then
    Result := LastingName(Text, Count);
  Inc(Text, Count);
  Skipped(Text, '>');
end;

// span = [sign] hours [":" minutes [":" seconds]]
function ParseSpan(var Text: PChar): LongInt;
var
  IsNegative: Boolean;
begin
  IsNegative := not Skipped(Text, '+') and Skipped(Text, '-');
  Result := ParseZoneNumber(Text) * SecondsPerHour;
  if Skipped(Text, ':') then
    Inc(Result, ParseZoneNumber(Text) * 60);
  if Skipped(Text, ':') then
    Inc(Result, ParseZoneNumber(Text));
  if IsNegative then
    Result := -Result;
end;

// change = "," ("M" month "." week "." day | ["J"] day) ["/" span]. The usual one is on a Sunday.
function ParseChange(var Text: PChar; UsualMonth, UsualWeek: LongInt): TClockChange;
begin
  Result.Form := WeekdayOfMonth;
  Result.Month := UsualMonth;
  Result.Week := UsualWeek;
  Result.Day := 0;
  Result.Second := 2 * SecondsPerHour;
  if not Skipped(Text, ',') then
    Exit;
  if Skipped(Text, 'M') then
  begin
    Result.Month := (ParseZoneNumber(Text) + 11) mod 12 + 1;
    Skipped(Text, '.');
    Result.Week := ParseZoneNumber(Text) mod 6;
    Skipped(Text, '.');
  end
  else if Skipped(Text, 'J') then
    Result.Form := DayWithoutLeap
  else
    Result.Form := DayFromZero;
  Result.Day := ParseZoneNumber(Text);
  if Skipped(Text, '/') then
    Result.Second := ParseSpan(Text);
end;

// rule = name span [name [span] [change change]]. A span counts westwards.
function ParseRule(Text: PChar): Boolean;
begin
  Zone.Standard.Name := ParseZoneName(Text);
  Result := Zone.Standard.Name <> nil;
  if not Result then
    Exit;
  Zone.Standard.Offset := -ParseSpan(Text);
  Zone.Summer.Name := ParseZoneName(Text);
  Zone.Summer.IsSummer := True;
  Zone.Summer.Offset := Zone.Standard.Offset + SecondsPerHour;
  if not (Text^ in [#0, #10, ',']) then
    Zone.Summer.Offset := -ParseSpan(Text);
  Zone.Start := ParseChange(Text, 3, 2);
  Zone.Finish := ParseChange(Text, 11, 1);
end;

function MomentOf(const Change: TClockChange; Year: Int64; OffsetBefore: LongInt): Int64;
const
  FirstOfMarch = 60;
  Thursday = 4;
begin
  if Change.Form = WeekdayOfMonth then
  begin
    Result := FirstDayOf(Year, Change.Month);
    Result := 7 * (FloorDivide(Result + Thursday - Change.Day - 1, 7) + Change.Week) - Thursday + Change.Day;
    if Result >= FirstDayOf(Year, Change.Month + 1) then
      Dec(Result, 7);
  end
  else if (Change.Form = DayWithoutLeap) and (Change.Day >= FirstOfMarch) then
    Result := FirstDayOf(Year, 3) + Change.Day - FirstOfMarch
  else
    Result := FirstDayOf(Year, 1) + Change.Day - Ord(Change.Form = DayWithoutLeap);
  Result := Result * SecondsPerDay + Change.Second - OffsetBefore;
end;

function TimeByRule(Moment: Int64): TLocalTime;
var
  Year, Start, Finish: Int64;
begin
  Result := Zone.Standard;
  if Zone.Summer.Name = nil then
    Exit;
  Year := YearOf(FloorDivide(Moment + Zone.Standard.Offset, SecondsPerDay));
  Start := MomentOf(Zone.Start, Year, Zone.Standard.Offset);
  Finish := MomentOf(Zone.Finish, Year, Zone.Summer.Offset);
  { South of the equator, summer spans the new year. }
  if (Moment >= Start) xor (Moment >= Finish) xor (Start > Finish) then
    Result := Zone.Summer;
end;

{ Files }

const
  ZoneHeaderSize = 44;
  ZoneKindSize = 6;

{ A big-endian number in the file, or 0 beyond its end. }
function ZoneNumber(At, Size: LongInt): Int64;
var
  I: LongInt;
begin
  if At + Size > Zone.Size then
    Exit(0);
  Result := ShortInt(Zone.Bytes[At]);
  for I := 1 to Size - 1 do
    Result := Result shl 8 or Ord(Zone.Bytes[At + I]);
end;

{ A file has one or two parts, which differ in the size of a moment. Steps over the one at Part, if it is whole. }
function TakeZonePart(var Part: LongInt; MomentSize: LongInt): Boolean;
const
  Magic = $545A6966;  { TZif }
var
  Counts: array[(UniversalFlags, StandardFlags, LeapSeconds, Changes, Kinds, Letters)] of LongInt;
  Finish: LongInt;
begin
  for var Table := Low(Counts) to High(Counts) do
    Counts[Table] := Word(ZoneNumber(Part + 20 + 4 * Ord(Table), 4));
  Finish := Part + ZoneHeaderSize + (MomentSize + 1) * Counts[Changes] + ZoneKindSize * Counts[Kinds] + Counts[Letters] +
    (MomentSize + 4) * Counts[LeapSeconds] + Counts[StandardFlags] + Counts[UniversalFlags];
  Result := (ZoneNumber(Part, 4) = Magic) and (Finish <= Zone.Size);
  if not Result then
    Exit;
  Zone.MomentSize := MomentSize;
  Zone.ChangeCount := Counts[Changes];
  Zone.Moments := Part + ZoneHeaderSize;
  Zone.KindNumbers := Zone.Moments + MomentSize * Counts[Changes];
  Zone.Kinds := Zone.KindNumbers + Counts[Changes];
  Zone.Names := Zone.Kinds + ZoneKindSize * Counts[Kinds];
  Part := Finish;
end;

function TimeAfterChanges(Passed: LongInt): TLocalTime;
var
  Kind: LongInt;
begin
  Kind := Zone.Kinds;
  if Passed > 0 then
    Inc(Kind, ZoneKindSize * Byte(ZoneNumber(Zone.KindNumbers + Passed - 1, 1)));
  Result.Offset := ZoneNumber(Kind, 4);
  Result.IsSummer := ZoneNumber(Kind + 4, 1) <> 0;
  Result.Name := @Zone.Bytes[Smaller(Zone.Names + Byte(ZoneNumber(Kind + 5, 1)), Zone.Size)];
  Result.Name := LastingName(Result.Name, StrLen(Result.Name));
end;

function ReadZoneFile(Name, Folder: PChar): Boolean;
const
  ReadAndCloseOnExec = $80000;
var
  Path: array[0..MaxPathLen] of Char;
  Handle, Part: LongInt;
  HasRule: Boolean;
begin
  Part := 0;
  if Name^ <> '/' then
    Part := StrLen(Folder) + 1;
  if Part + StrLen(Name) > MaxPathLen then
    Exit(False);
  if Part > 0 then
  begin
    Move(Folder^, Path, Part);
    Path[Part - 1] := '/';
  end;
  Move(Name^, Path[Part], StrLen(Name) + 1);
  Handle := Kernel(CallOpenat, CurrentDirectory, PtrInt(@Path), ReadAndCloseOnExec or OpenLargeFile);
  if Handle < 0 then
    Exit(False);
  Zone.Size := Kernel(CallRead, Handle, PtrInt(@Zone.Bytes), High(Zone.Bytes));
  Kernel(CallClose, Handle);
  Part := 0;
  if not TakeZonePart(Part, 4) then
    Exit(False);
  HasRule := TakeZonePart(Part, 8) and (Part < Zone.Size) and ParseRule(@Zone.Bytes[Part + 1]);
  { From here on, LastingName has nothing to add. }
  for var Passed := 0 to Zone.ChangeCount do
    TimeAfterChanges(Passed);
  { Without a rule, the last change holds for ever. }
  if not HasRule then
    Zone.Standard := TimeAfterChanges(Zone.ChangeCount);
  Result := True;
end;

{ The routines of zoneapi.inc }

procedure ReadZone(Name, Folder: PChar);
begin
  FillChar(Zone, SizeOf(Zone), 0);
  if Name = nil then
    Name := '/etc/localtime';
  if (Folder = nil) or (Folder^ = #0) then
    Folder := '/usr/share/zoneinfo';
  Skipped(Name, ':');
  if not ReadZoneFile(Name, Folder) and not ParseRule(Name) then
    Zone.Standard.Name := 'UTC';
  WriteBarrier;
  Zone.IsLoaded := True;
end;

procedure LoadZoneForC(Name, Folder: PChar; out Standard, Summer: TLocalTime); [public, alias: '__pxx_load_zone'];
begin
  Lock(ZoneLock);
  ReadZone(Name, Folder);
  Standard := Zone.Standard;
  Summer := Zone.Summer;
  Unlock(ZoneLock);
end;

function EnvironmentValue(const Start: ShortString): PChar;
var
  Entry: PPChar;
begin
  Entry := envp;
  while (Entry <> nil) and (Entry^ <> nil) do
  begin
    if CompareChar0(Entry^^, Start[1], Length(Start)) = 0 then
      Exit(Entry^ + Length(Start));
    Inc(Entry);
  end;
  Result := nil;
end;

procedure LoadZone;
begin
  Lock(ZoneLock);
  if not Zone.IsLoaded then
    ReadZone(EnvironmentValue('TZ='), EnvironmentValue('TZDIR='));
  Unlock(ZoneLock);
end;

{ It takes no lock once the zone is there, so a signal handler may ask too. }
procedure FindLocalTime(Moment: Int64; out Local: TLocalTime); [public, alias: '__pxx_local_time'];
var
  Passed, Beyond, Middle: LongInt;
begin
  if not Zone.IsLoaded then
    LoadZone;
  ReadBarrier;
  Passed := 0;
  Beyond := Zone.ChangeCount;
  while Passed < Beyond do
  begin
    Middle := (Passed + Beyond) div 2;
    if ZoneNumber(Zone.Moments + Zone.MomentSize * Middle, Zone.MomentSize) <= Moment then
      Passed := Middle + 1
    else
      Beyond := Middle;
  end;
  if Passed = Zone.ChangeCount then
    Local := TimeByRule(Moment)
  else
    Local := TimeAfterChanges(Passed);
end;

procedure FindLocalTimeShown(Shown: Int64; out Local: TLocalTime); [public, alias: '__pxx_local_time_shown'];
var
  Later: TLocalTime;
begin
  FindLocalTime(Shown - SecondsPerDay, Local);
  FindLocalTime(Shown + SecondsPerDay, Later);
  if (ZoneOffset(Shown - Local.Offset) <> Local.Offset) and (ZoneOffset(Shown - Later.Offset) = Later.Offset) then
    Local := Later;
end;

procedure ForgetZone; [public, alias: 'pxx.forgetzone'];
begin
  Zone.IsLoaded := False;
end;
