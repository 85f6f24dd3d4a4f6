{ SysUtils: file names, handles, searches and processes. }
program SysUtilsFiles;
{$mode objfpc}{$H+}
uses SysUtils;

const
  Names: array[0..7] of string = ('', '/a', '/a/.b', 'a//b.c.d', 'a\b.c/d', '/x/../y/./z/', '/..', '/a/b/..');

var
  S: string;
  Handle: THandle;
  Found: TSearchRec;
  Count: Integer = 0;
begin
  for S in Names do
  begin
    Write(ExtractFilePath(S), '|', ExtractFileDir(S), '|', ExtractFileName(S), '|', ExtractFileExt(S), '|');
    WriteLn(ChangeFileExt(S, '.x'), '|', ExpandFileName('/r/' + S), '|', ExtractRelativePath('/a/c/', '/a/d' + S));
  end;
  WriteLn(ConcatPaths(['a/', '/b', 'c']), ' ', ExtractFileName(UnicodeString('a/b')));
  WriteLn(ForceDirectories('one/two'), DirectoryExists('one/two/'), FileExists('one'), FileOpen('one', fmOpenRead));
  Handle := FileCreate('one/a.txt');
  S := 'contents';
  WriteLn(FileWrite(Handle, S[1], Length(S)), FileSeek(Handle, -5, fsFromEnd), FileRead(Handle, S[1], 8), S);
  WriteLn(FileTruncate(Handle, 3), FileFlush(Handle));
  FileClose(Handle);
  Handle := FileOpen('one/a.txt', fmOpenRead or fmShareExclusive);
  WriteLn('second opener: ', FileOpen('one/a.txt', fmOpenRead or fmShareDenyWrite));
  FileClose(Handle);
  WriteLn(GetFileAsString('one/a.txt'), FileSetDate('one/a.txt', 86400), ' ', FileAge('one/a.txt'), ' ',
    FileGetAttr('one'));
  WriteLn(FindFirst('one/?.t*', faAnyFile, Found), Found.Name, Found.Size, ' ', Found.Attr, FindNext(Found));
  FindClose(Found);
  if FindFirst('one/*', faDirectory, Found) = 0 then
    repeat
      Inc(Count);
    until FindNext(Found) <> 0;
  FindClose(Found);
  WriteLn(Count, FindFirst('none/*', faAnyFile, Found), FileSearch('a.txt', 'none:one'));
  WriteLn(RenameFile('one/a.txt', 'b'), DeleteFile('b'), DeleteFile('b'), SysErrorMessage(GetLastOSError));
  WriteLn(RemoveDir('one'), RemoveDir('one/two'), RemoveDir('one'), GetEnvironmentVariable('NO SUCH NAME'));
  WriteLn(ExecuteProcess('/bin/sh', ['-c', 'exit 3']), ExecuteProcess('/bin/sh', '-c "exit 4"'));
  try
    ExecuteProcess('./missing', '');
  except
    on E: EOSError do WriteLn(E.Message);
  end;
end.
