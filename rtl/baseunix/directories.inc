{ Directories. }

function FpMkdir(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(Kernel(CallMkdirat, AT_FDCWD, PtrInt(Path), Mode));
end;

function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpMkdir(PChar(Path), Mode);
end;

function FpRmdir(Path: PChar): cint;
begin
  Result := Checked(Kernel(CallUnlinkat, AT_FDCWD, PtrInt(Path), RemoveDirectoryFlag));
end;

function FpRmdir(const Path: RawByteString): cint;
begin
  Result := FpRmdir(PChar(Path));
end;

function FpChdir(Path: PChar): cint;
begin
  Result := Checked(Kernel(CallChdir, PtrInt(Path)));
end;

function FpChdir(const Path: RawByteString): cint;
begin
  Result := FpChdir(PChar(Path));
end;

function FpGetcwd(Path: PChar; Size: TSize): PChar;
begin
  if Checked(Kernel(CallGetcwd, PtrInt(Path), PtrInt(Size))) < 0 then
    Exit(nil);
  Result := Path;
end;

function FpGetcwd: RawByteString;
var
  Path: array[0..PATH_MAX] of Char;
begin
  Result := FpGetcwd(@Path[0], SizeOf(Path));
end;

function FpOpenDir(Path: PChar): PDir;
var
  Handle: cint;
begin
  Handle := FpOpen(Path, O_RDONLY or O_DIRECTORY);
  if Handle < 0 then
    Exit(nil);
  Result := AllocMem(SizeOf(Dir));
  Result^.dd_fd := Handle;
end;

function FpOpenDir(const Path: RawByteString): PDir;
begin
  Result := FpOpenDir(PChar(Path));
end;

function FpReadDir(var Folder: Dir): PDirent;
begin
  if Folder.dd_loc >= Folder.dd_size then
  begin
    Folder.dd_loc := 0;
    Folder.dd_size := Checked(Kernel(CallGetdents64, Folder.dd_fd, PtrInt(@Folder.dd_buf), SizeOf(Folder.dd_buf)));
    if Folder.dd_size <= 0 then
      Exit(nil);
  end;
  Result := Pointer(@Folder.dd_buf) + Folder.dd_loc;
  Inc(Folder.dd_loc, Result^.d_reclen);
end;

function FpCloseDir(var Folder: Dir): cint;
begin
  Result := FpClose(Folder.dd_fd);
  FreeMem(@Folder);
end;
