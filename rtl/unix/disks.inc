{ Numbered drives, for SysUtils and Dos. A drive is the file system that holds a path. }

{$I unix/statfs.inc}

var
  Drives: array[0..26] of AnsiString = ('.', '/fd0/.', '/fd1/.', '/.', '', '', '', '', '', '', '', '', '', '', '', '', '',
    '', '', '', '', '', '', '', '', '', '');
  DrivesAdded: Integer;

function AddDisk(const Path: string): Byte;
begin
  Result := 4 + DrivesAdded mod (Length(Drives) - 4);
  Drives[Result] := Path;
  Inc(DrivesAdded);
end;

function ExamineDrive(Drive: Byte; out Info: TStatfs): Boolean;
begin
  Result := (Drive <= High(Drives)) and (KernelStatfs(CallStatfs, PtrInt(PChar(Drives[Drive])), @Info) = 0);
end;

function DiskFree(Drive: Byte): Int64;
var
  Info: TStatfs;
begin
  if not ExamineDrive(Drive, Info) then
    Exit(-1);
  Result := Int64(Info.bavail) * Info.bsize;
end;

function DiskSize(Drive: Byte): Int64;
var
  Info: TStatfs;
begin
  if not ExamineDrive(Drive, Info) then
    Exit(-1);
  Result := Int64(Info.blocks) * Info.bsize;
end;
