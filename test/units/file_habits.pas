program FileHabits;
{$mode objfpc}{$H+}{$I-}

uses
  cwstring, BaseUnix, SysUtils, StrUtils, Dos;

var
  Log, Saved: Text;
  Folder: File;
  Found: SysUtils.TSearchRec;
  Match: TFilenameCaseMatch;
  Link: TSymLinkRec;
  Wide: PWideChar;
  Places: SizeIntArray;
  Verifies: Boolean;
begin
  CreateDir('Notes');
  Assign(Log, 'Notes/a'#$C3#$A9'.txt');
  Rewrite(Log);
  FpDup(Output, Saved);
  FpDup2(Log, Output);
  WriteLn('into the file');
  Flush(Output);
  FpDup2(Saved, Output);
  WriteLn(FpSelect(Log, 0));
  Close(Log);
  WriteLn(SysUtils.FindFirst('Notes/a?.txt', faAnyFile, Found), ' ', Found.Size);
  SysUtils.FindClose(Found);
  FileClose(FileCreate('Notes/Plain.txt'));
  WriteLn(ExtractRelativePath(GetCurrentDir + '/', ExpandFileNameCase('notes/PLAIN.txt', Match)), ' ', Match);
  WriteLn(ExtractFileName(ExpandFileNameCase('Notes/?lain.t*', Match)), ' ', Match);
  AllowDriveSeparators := [':'];
  WriteLn(ExtractFileDrive('C:/notes'), ExtractFileDrive('./c:'));
  AllowDriveSeparators := [];
  FpSymlink('Notes/Plain.txt', 'link');
  WriteLn(FileGetSymLinkTarget('link', Link), Link.TargetName, Link.Size);
  Assign(Folder, 'Notes');
  Erase(Folder);
  WriteLn(IOResult);
  AllowDriveSeparators := [':'];
  WriteLn(ExtractFileName('c:name'), ' ', ExtractFilePath('c:name'));

  Wide := WideStrAlloc(3);
  SetVerify(False);
  GetVerify(Verifies);
  WriteLn(StrBufSize(Wide), Verifies, FindMatchesBoyerMooreCaseSensitive('ababa', 'aba', Places, True), Length(Places));
  StrDispose(Wide);
end.
