program DosFiles;

uses
  Dos;

procedure Split(const Path: string);
var
  Dir: DirStr;
  Name: NameStr;
  Ext: ExtStr;
begin
  FSplit(Path, Dir, Name, Ext);
  WriteLn(Dir, '|', Name, '|', Ext);
end;

procedure Find(const Path: string; Attr: Word);
var
  Found: SearchRec;
  Count, Attributes, Letters: Integer;
begin
  Count := 0;
  Attributes := 0;
  Letters := 0;
  FindFirst(Path, Attr, Found);
  while DosError = 0 do
  begin
    Inc(Count);
    Inc(Attributes, Found.Attr);
    Inc(Letters, Length(Found.Name));
    FindNext(Found);
  end;
  WriteLn(Path, ' ', Count, ' ', Attributes, ' ', Letters, ' ', DosError);
  FindClose(Found);
end;

const
  Stamp: DateTime = (Year: 2001; Month: 2; Day: 28; Hour: 13; Min: 14; Sec: 16);
var
  F: file;
  T: Text;
  Time: LongInt;
  Back: DateTime;
  Attr, Year, Month, Day, Weekday: Word;
begin
  Split('/a/b.c/d.tar.gz');
  Split('a/.hidden');
  Split('../..');
  Split('plain');
  WriteLn(FExpand('/a/./b/../c//d/'), ' ', FExpand('/..'), ' ', FExpand('/a/b/..'), ' ', FExpand('x/..') = FExpand('.'));
  MkDir('sub');
  Assign(T, 'sub/.dot');
  Rewrite(T);
  Close(T);
  GetFAttr(T, Attr);
  WriteLn(Attr, ' ', DosError);
  Assign(F, 'sub/one.dat');
  Rewrite(F, 1);
  PackTime(Stamp, Time);
  SetFTime(F, Time);
  GetFTime(F, Time);
  Close(F);
  UnpackTime(Time, Back);
  with Back do
    WriteLn(Time, ' ', Year, '-', Month, '-', Day, ' ', Hour, ':', Min, ':', Sec, ' ', Dos.WeekDay(Year, Month, Day));
  Find('sub/*', AnyFile);
  Find('sub/*', Archive);
  Find('sub/o?e.*', 0);
  Find('sub/one.dat', AnyFile);
  Find('sub/none', AnyFile);
  Find('none/*', AnyFile);
  WriteLn(FSearch('one.dat', 'none;sub'), '|', FSearch('two.dat', 'sub'));
  GetDate(Year, Month, Day, Weekday);
  WriteLn(Weekday = Dos.WeekDay(Year, Month, Day), DiskSize(0) >= DiskFree(0), DiskFree(20), EnvStr(EnvCount + 1));
  Exec('/bin/sh', '-c "exit 3"');
  WriteLn(DosError, ' ', DosExitCode);
end.
