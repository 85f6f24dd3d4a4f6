{ Turbo Pascal's routines for files, the clock and the environment. }
unit Dos;
{$mode objfpc}{$H-}{$Q-}{$R-}

interface

const
  FileNameLen = 255;
  FCarry = 1; FParity = 4; FAuxiliary = $10; FZero = $40; FSign = $80; FOverflow = $800;
  ReadOnly = 1; Hidden = 2; SysFile = 4; VolumeID = 8; Directory = $10; Archive = $20; AnyFile = $3F;
  fmClosed = System.fmClosed; fmInput = System.fmInput; fmOutput = System.fmOutput; fmInOut = System.fmInOut;

type
  ComStr = string;
  PathStr = string;
  DirStr = string;
  NameStr = string;
  ExtStr = string;

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  SearchRec = record
    DirPtr: Pointer;
    SearchAttr, Attr: Byte;
    Mode: Word;
    Time, Size: LongInt;
    Name, SearchSpec: string;
    NamePos: Word;
  end;

threadvar
  DosError: SmallInt;

procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
procedure GetTime(var Hour, Minute, Second, Sec100: Word);
function GetMsCount: Int64;
function WeekDay(Year, Month, Day: LongInt): LongInt;
procedure UnixDateToDt(Seconds: LongInt; var T: DateTime);
function DTToUnixDate(T: DateTime): LongInt;
procedure PackTime(var T: DateTime; var Time: LongInt);
procedure UnpackTime(Time: LongInt; var T: DateTime);

procedure FindFirst(const Path: PathStr; Attr: Word; var F: SearchRec);
procedure FindNext(var F: SearchRec);
procedure FindClose(var F: SearchRec);
procedure GetFAttr(var F; var Attr: Word);
procedure SetFAttr(var F; Attr: Word);
procedure GetFTime(var F; var Time: LongInt);
procedure SetFTime(var F; Time: LongInt);
function FSearch(Path: PathStr; DirList: string): PathStr;
function FExpand(const Path: PathStr): PathStr;
procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
function AddDisk(const Path: string): Byte;
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;

procedure Exec(const Path: PathStr; const ComLine: ComStr);
function DosExitCode: Word;
function DosVersion: Word;
function EnvCount: LongInt;
function EnvStr(Index: LongInt): string;
function GetEnv(Name: string): string;

{ These mean nothing on Linux, and as in fpc they do nothing. }
function GetShortName(var Path: string): Boolean;
function GetLongName(var Path: string): Boolean;
procedure GetCBreak(var Value: Boolean);
procedure SetCBreak(Value: Boolean);
procedure GetVerify(var Value: Boolean);
procedure SetVerify(Value: Boolean);
procedure GetIntVec(Number: Byte; var Vector: Pointer);
procedure SetIntVec(Number: Byte; Vector: Pointer);
procedure SwapVectors;
procedure Keep(ExitCode: Word);

implementation

uses
  BaseUnix, Unix, UnixUtil;

threadvar
  LastExitCode: Word;

{$I system/kernel.inc}
{$I unix/disks.inc}
{$I dos/files.inc}

function WeekDay(Year, Month, Day: LongInt): LongInt;
begin
  Result := (GregorianToJulian(Year, Month, Day) + 1) mod 7;
end;

procedure UnixDateToDt(Seconds: LongInt; var T: DateTime);
begin
  with T do
    EpochToLocal(Seconds, Year, Month, Day, Hour, Min, Sec);
end;

function DTToUnixDate(T: DateTime): LongInt;
begin
  with T do
    Result := LocalToEpoch(Year, Month, Day, Hour, Min, Sec);
end;

procedure PackTime(var T: DateTime; var Time: LongInt);
begin
  with T do
    Time := (Year - 1980) shl 25 + Month shl 21 + Day shl 16 + Hour shl 11 + Min shl 5 + Sec shr 1;
end;

procedure UnpackTime(Time: LongInt; var T: DateTime);
begin
  T.Year := Time shr 25 and 127 + 1980;
  T.Month := Time shr 21 and 15;
  T.Day := Time shr 16 and 31;
  T.Hour := Time shr 11 and 31;
  T.Min := Time shr 5 and 63;
  T.Sec := Time and 31 * 2;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

function EnvCount: LongInt;
begin
  Result := 0;
  while envp[Result] <> nil do
    Inc(Result);
end;

function EnvStr(Index: LongInt): string;
begin
  Result := '';
  if (Index >= 1) and (Index <= EnvCount) then
    Result := envp[Index - 1];
end;

function GetEnv(Name: string): string;
begin
  Result := FpGetEnv(Name);
end;

function GetShortName(var Path: string): Boolean;
begin
  Result := True;
end;

function GetLongName(var Path: string): Boolean;
begin
  Result := True;
end;

procedure GetCBreak(var Value: Boolean);
begin
  Value := True;
end;

procedure SetCBreak(Value: Boolean);
begin
end;

var
  Verifies: Boolean;

procedure GetVerify(var Value: Boolean);
begin
  Value := Verifies;
end;

procedure SetVerify(Value: Boolean);
begin
  Verifies := Value;
end;

procedure GetIntVec(Number: Byte; var Vector: Pointer);
begin
  Vector := nil;
end;

procedure SetIntVec(Number: Byte; Vector: Pointer);
begin
end;

procedure SwapVectors;
begin
end;

procedure Keep(ExitCode: Word);
begin
end;

function GetMsCount: Int64;
var
  Now: TKernelTime;
begin
  ReadClock(WallClock, Now);
  Result := Now.Seconds * 1000 + Now.Nanoseconds div 1000000;
end;

procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
var
  Unused: Word;
begin
  EpochToLocal(GetMsCount div 1000, Year, Month, Day, Unused, Unused, Unused);
  DayOfWeek := WeekDay(Year, Month, Day);
end;

procedure GetTime(var Hour, Minute, Second, Sec100: Word);
var
  Now: Int64;
  Year, Month, Day: Word;
begin
  Now := GetMsCount;
  EpochToLocal(Now div 1000, Year, Month, Day, Hour, Minute, Second);
  Sec100 := Now mod 1000 div 10;
end;

{ The kernel's major version in the low byte, and its minor version in the high one. }
function DosVersion: Word;
var
  System: UtsName;
  Parts: array[0..1] of Byte = (0, 0);
  Part: Integer = 0;
begin
  FpUname(System);
  for var C in System.Release do
    if not (C in ['0'..'9']) then
      Inc(Part)
    else if Part <= High(Parts) then
      Parts[Part] := Parts[Part] * 10 + Ord(C) - Ord('0');
  Result := Parts[0] + Parts[1] shl 8;
end;

{ The shell splits the command line. }
procedure Exec(const Path: PathStr; const ComLine: ComStr);
const
  NotStarted = 127;
var
  Status: cint;
begin
  Status := FpSystem(AnsiString('exec "') + Path + '" ' + ComLine);
  LastExitCode := WExitStatus(Status);
  DosError := FileNotFound * Ord((Status = -1) or (LastExitCode = NotStarted));
end;

end.
