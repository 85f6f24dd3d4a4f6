{ Files and their descriptors. }

type
  TStatxTime = record
    Seconds: cint64;
    Nanoseconds, Reserved: cuint32;
  end;

  TStatx = record
    Mask, BlockSize: cuint32;
    Attributes: cuint64;
    Links, User, Group: cuint32;
    Mode, Reserved: cuint16;
    Inode, Size, Blocks, AttributeMask: cuint64;
    Accessed, Born, Changed, Modified: TStatxTime;
    SpecialMajor, SpecialMinor, Major, Minor: cuint32;
    Spare: array[0..13] of cuint64;
  end;

function DeviceNumber(Major, Minor: cuint64): dev_t;
begin
  Result := Minor and $FF or (Major and $FFF) shl 8 or (Minor shr 8) shl 20 or (Major shr 12) shl 44;
end;

function StatAt(Handle: cint; Path: PChar; Flags: cint; var Info: Stat): cint;
const
  BasicFields = $7FF;
var
  Found: TStatx;
begin
  Result := Checked(RecentKernel(CallStatx, Handle, PtrInt(Path), Flags, BasicFields, PtrInt(@Found)));
  if Result < 0 then
    Exit;
  Info.st_dev := DeviceNumber(Found.Major, Found.Minor);
  Info.st_rdev := DeviceNumber(Found.SpecialMajor, Found.SpecialMinor);
  Info.st_ino := Found.Inode;
  Info.st_nlink := Found.Links;
  Info.st_mode := Found.Mode;
  Info.st_uid := Found.User;
  Info.st_gid := Found.Group;
  Info.st_size := Found.Size;
  Info.st_blksize := Found.BlockSize;
  Info.st_blocks := Found.Blocks;
  Info.st_atime := Found.Accessed.Seconds;
  Info.st_atime_nsec := Found.Accessed.Nanoseconds;
  Info.st_mtime := Found.Modified.Seconds;
  Info.st_mtime_nsec := Found.Modified.Nanoseconds;
  Info.st_ctime := Found.Changed.Seconds;
  Info.st_ctime_nsec := Found.Changed.Nanoseconds;
end;

function FpOpen(Path: PChar; Flags: cint; Mode: TMode): cint;
begin
  Result := Checked(Kernel(CallOpenat, AT_FDCWD, PtrInt(Path), Flags or O_LARGEFILE, Mode));
end;

function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode): cint;
begin
  Result := FpOpen(PChar(Path), Flags, Mode);
end;

function FpOpen(Path: PChar; Flags: cint): cint;
begin
  Result := FpOpen(Path, Flags, &666);
end;

function FpOpen(const Path: RawByteString; Flags: cint): cint;
begin
  Result := FpOpen(PChar(Path), Flags);
end;

function FpClose(Handle: cint): cint;
begin
  Result := Checked(Kernel(CallClose, Handle));
end;

function FpRead(Handle: cint; Buf: PChar; Count: TSize): TSSize;
begin
  Result := Checked(Kernel(CallRead, Handle, PtrInt(Buf), PtrInt(Count)));
end;

function FpRead(Handle: cint; var Buf; Count: TSize): TSSize;
begin
  Result := FpRead(Handle, PChar(@Buf), Count);
end;

function FpPRead(Handle: cint; Buf: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  Result := Checked(KernelTransferAt(CallPread64, Handle, Buf, Count, Offset));
end;

function FpPRead(Handle: cint; var Buf; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPRead(Handle, PChar(@Buf), Count, Offset);
end;

function FpReadV(Handle: cint; Pieces: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(Kernel(CallReadv, Handle, PtrInt(Pieces), Count));
end;

function FpWrite(Handle: cint; Buf: PChar; Count: TSize): TSSize;
begin
  Result := Checked(Kernel(CallWrite, Handle, PtrInt(Buf), PtrInt(Count)));
end;

function FpWrite(Handle: cint; const Buf; Count: TSize): TSSize;
begin
  Result := FpWrite(Handle, PChar(@Buf), Count);
end;

function FpPWrite(Handle: cint; Buf: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  Result := Checked(KernelTransferAt(CallPwrite64, Handle, Buf, Count, Offset));
end;

function FpPWrite(Handle: cint; const Buf; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPWrite(Handle, PChar(@Buf), Count, Offset);
end;

function FpWriteV(Handle: cint; Pieces: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(Kernel(CallWritev, Handle, PtrInt(Pieces), Count));
end;

function FpWrite(Handle: cint; const S: RawByteString): TSSize;
begin
  Result := FpWrite(Handle, PChar(S), Length(S));
end;

function FpLSeek(Handle: cint; Offset: TOff; Origin: cint): TOff;
begin
  Result := KernelSeek(Handle, Offset, Origin);
  if Result < 0 then
    Result := Checked(Result);
end;

function FpFtruncate(Handle: cint; Size: TOff): cint;
begin
  Result := Checked(KernelTruncate(Handle, Size));
end;

function FpDup(Handle: cint): cint;
begin
  Result := Checked(Kernel(CallDup, Handle));
end;

function FpDup2(Handle, NewHandle: cint): cint;
begin
  if Handle <> NewHandle then
    Exit(Checked(Kernel(CallDup3, Handle, NewHandle)));
  Result := FpFcntl(Handle, F_GetFd);
  if Result >= 0 then
    Result := NewHandle;
end;

function FpPipe(var Ends: TFilDes): cint;
begin
  Result := Checked(Kernel(CallPipe2, PtrInt(@Ends)));
end;

function FpFcntl(Handle, Command: cint; Argument: cint): cint;
begin
  Result := Checked(Kernel(CallFcntl, Handle, Command, Argument));
end;

function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
begin
  Result := Checked(Kernel(CallFcntl, Handle, Command, PtrInt(@Lock)));
end;

function FpIOCtl(Handle: cint; Request: TIOCtlRequest; Data: Pointer): cint;
begin
  Result := Checked(Kernel(CallIoctl, Handle, PtrInt(Request), PtrInt(Data)));
end;

function FpStat(Path: PChar; var Info: Stat): cint;
begin
  Result := StatAt(AT_FDCWD, Path, 0, Info);
end;

function FpStat(const Path: RawByteString; var Info: Stat): cint;
begin
  Result := FpStat(PChar(Path), Info);
end;

function FpLStat(Path: PChar; var Info: Stat): cint;
begin
  Result := StatAt(AT_FDCWD, Path, AT_SYMLINK_NOFOLLOW, Info);
end;

function FpLStat(const Path: RawByteString; var Info: Stat): cint;
begin
  Result := FpLStat(PChar(Path), Info);
end;

function FpLStat(Path: PChar; Info: PStat): cint;
begin
  Result := FpLStat(Path, Info^);
end;

function FpLStat(const Path: RawByteString; Info: PStat): cint;
begin
  Result := FpLStat(PChar(Path), Info);
end;

function FpFStat(Handle: cint; var Info: Stat): cint;
begin
  Result := StatAt(Handle, '', AT_EMPTY_PATH, Info);
end;

function FpFStat(var F: Text; var Info: Stat): Boolean;
begin
  Result := FpFStat(TextRec(F).Handle, Info) = 0;
end;

function FpFStat(var F: File; var Info: Stat): Boolean;
begin
  Result := FpFStat(FileRec(F).Handle, Info) = 0;
end;

function FpS_ISDIR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFDIR;
end;

function FpS_ISCHR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFCHR;
end;

function FpS_ISBLK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFBLK;
end;

function FpS_ISREG(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFREG;
end;

function FpS_ISFIFO(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFIFO;
end;

function FpS_ISLNK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFLNK;
end;

function FpS_ISSOCK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFSOCK;
end;

function FpAccess(Path: PChar; Mode: cint): cint;
begin
  Result := Checked(Kernel(CallFaccessat, AT_FDCWD, PtrInt(Path), Mode));
end;

function FpAccess(const Path: RawByteString; Mode: cint): cint;
begin
  Result := FpAccess(PChar(Path), Mode);
end;

function FpChmod(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(Kernel(CallFchmodat, AT_FDCWD, PtrInt(Path), Mode));
end;

function FpChmod(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpChmod(PChar(Path), Mode);
end;

function FpChown(Path: PChar; Owner: TUid; Group: TGid): cint;
begin
  Result := Checked(Kernel(CallFchownat, AT_FDCWD, PtrInt(Path), PtrInt(Owner), PtrInt(Group)));
end;

function FpChown(const Path: RawByteString; Owner: TUid; Group: TGid): cint;
begin
  Result := FpChown(PChar(Path), Owner, Group);
end;

function FpUtime(Path: PChar; Times: PUTimBuf): cint;
var
  Exact: array[0..1] of TKernelTime;
begin
  if Times = nil then
    Exit(Checked(RecentKernel(CallUtimensat, AT_FDCWD, PtrInt(Path))));
  FillChar(Exact, SizeOf(Exact), 0);
  Exact[0].Seconds := Times^.actime;
  Exact[1].Seconds := Times^.modtime;
  Result := Checked(RecentKernel(CallUtimensat, AT_FDCWD, PtrInt(Path), PtrInt(@Exact)));
end;

function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
begin
  Result := FpUtime(PChar(Path), Times);
end;

function FpUmask(Mask: TMode): TMode;
begin
  Result := Checked(Kernel(CallUmask, Mask));
end;

function FpUnlink(Path: PChar): cint;
begin
  Result := Checked(Kernel(CallUnlinkat, AT_FDCWD, PtrInt(Path)));
end;

function FpUnlink(const Path: RawByteString): cint;
begin
  Result := FpUnlink(PChar(Path));
end;

function FpRename(Path, NewPath: PChar): cint;
begin
  Result := Checked(RecentKernel(CallRenameat2, AT_FDCWD, PtrInt(Path), AT_FDCWD, PtrInt(NewPath)));
end;

function FpRename(const Path, NewPath: RawByteString): cint;
begin
  Result := FpRename(PChar(Path), PChar(NewPath));
end;

function FpLink(Path, NewPath: PChar): cint;
begin
  Result := Checked(Kernel(CallLinkat, AT_FDCWD, PtrInt(Path), AT_FDCWD, PtrInt(NewPath)));
end;

function FpLink(const Path, NewPath: RawByteString): cint;
begin
  Result := FpLink(PChar(Path), PChar(NewPath));
end;

function FpSymlink(Target, Path: PChar): cint;
begin
  Result := Checked(Kernel(CallSymlinkat, PtrInt(Target), AT_FDCWD, PtrInt(Path)));
end;

function FpReadLink(Path, Target: PChar; Size: TSize): cint;
begin
  Result := Checked(Kernel(CallReadlinkat, AT_FDCWD, PtrInt(Path), PtrInt(Target), PtrInt(Size)));
end;

function FpReadLink(const Path: RawByteString): RawByteString;
var
  Target: array[0..PATH_MAX] of Char;
begin
  Result := '';
  SetString(Result, PChar(@Target), FpReadLink(PChar(Path), @Target[0], SizeOf(Target)));
end;

function FpMkfifo(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(Kernel(CallMknodat, AT_FDCWD, PtrInt(Path), Mode or S_IFIFO));
end;

function FpMkfifo(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpMkfifo(PChar(Path), Mode);
end;

function FpMmap(Address: Pointer; Size: TSize; Protection, Flags, Handle: cint; Offset: TOff): Pointer;
begin
  Result := Pointer(Checked(KernelMap(Address, Size, Protection, Flags, Handle, Offset)));
end;

function FpMunmap(Address: Pointer; Size: TSize): cint;
begin
  Result := Checked(Kernel(CallMunmap, PtrInt(Address), PtrInt(Size)));
end;

function FpMprotect(Address: Pointer; Size: TSize; Protection: cint): cint;
begin
  Result := Checked(Kernel(CallMprotect, PtrInt(Address), PtrInt(Size), Protection));
end;

{ Both files must be open. What the new one has not yet written is written first. }
function FpDup2(var Old, New: Text): cint;
begin
  if TextRec(New).Mode = fmOutput then
    Flush(New);
  Result := FpDup2(TextRec(Old).Handle, TextRec(New).Handle);
end;

function FpDup(var Old, New: Text): cint;
begin
  Result := FpDup(TextRec(Old).Handle);
  if Result < 0 then
    Exit;
  TextRec(New) := TextRec(Old);
  TextRec(New).Handle := Result;
  SetTextBuf(New, TextRec(New).Buffer, SizeOf(TextRec(New).Buffer));
end;
