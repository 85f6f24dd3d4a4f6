{ Text, typed and untyped files, directories, and their error numbers. }
{$mode objfpc}{$H+}{$I-}

procedure Outcome(const What: string);
var
  Code: Word;
begin
  Code := IOResult;
  WriteLn(What, ' ', Code);
end;

procedure TryText;
var
  F: Text;
  Line: string;
  Short: string[3];
  N: Integer;
  X: Double;
begin
  Assign(F, 'notes.txt');
  Reset(F);
  Outcome('missing');
  Rewrite(F);
  Write(F, '12 2.5'#13#10'abcdef'#13, StringOfChar('x', 700), #10);
  Read(F, N);
  Outcome('reading an output');
  Append(F);
  Write(F, '  1z  '#10' ');
  Reset(F);
  ReadLn(F, N, X);
  Read(F, Short);
  WriteLn(N, ' ', X:0:1, ' ', Short, ' ', EOLn(F));
  ReadLn(F);
  ReadLn(F, Line);
  Read(F, N);
  Outcome('not a number');
  Write(Length(Line), ' ', SeekEOLn(F));
  WriteLn(' ', SeekEOF(F));
  Close(F);
  Close(F);
  Outcome('closing twice');
  Rename(F, 'moved.txt');
  Erase(F);
  Outcome('erasing');
end;

procedure TryRecords;
var
  Typed: file of LongInt;
  Plain: File;
  N, Done: LongInt;
  Buffer: array[0..99] of Byte;
begin
  Assign(Typed, 'data');
  Rewrite(Typed);
  for N := 1 to 10 do
    Write(Typed, N * N);
  Seek(Typed, 4);
  Read(Typed, N);
  Truncate(Typed);
  WriteLn(N, ' ', FilePos(Typed), ' ', FileSize(Typed), ' ', EOF(Typed));
  Read(Typed, N);
  Outcome('past the end');
  Close(Typed);
  Assign(Plain, 'data');
  FileMode := 0;
  Reset(Plain, 2);
  BlockRead(Plain, Buffer, 50, Done);
  WriteLn(Done, ' ', Buffer[8]);
  BlockWrite(Plain, Buffer, 1);
  Outcome('read-only');
  Close(Plain);
  Erase(Plain);
end;

procedure TryDirectories;
var
  Path: string;
begin
  MkDir('inner');
  MkDir('inner');
  Outcome('exists');
  ChDir('inner');
  GetDir(0, Path);
  WriteLn(Copy(Path, Length(Path) - 5, 6));
  ChDir('..');
  RmDir('inner');
  ChDir('inner');
  Outcome('gone');
end;

function Shout(var T: TextRec): Integer;
begin
  if T.BufPos > 0 then
    WriteLn('<', UpCase(Copy(T.BufPtr^, 1, T.BufPos)), '>');
  T.BufPos := 0;
  Result := 0;
end;

procedure TryDevice;
var
  F: Text;
begin
  Assign(F, '');
  TextRec(F).OpenFunc := @Shout;
  TextRec(F).InOutFunc := @Shout;
  TextRec(F).FlushFunc := @Shout;
  TextRec(F).CloseFunc := @Shout;
  Rewrite(F);
  Write(F, 'one ', 2);
  Close(F);
end;

begin
  TryText;
  TryRecords;
  TryDirectories;
  TryDevice;
end.
