{ Typed and untyped files, which have no buffer. }

procedure Assign(out F: File; const Name: RawByteString);
begin
  rtClear(@F, SizeOf(FileRec));
  FileRec(F).Handle := UnusedHandle;
  FileRec(F).Mode := fmClosed;
  SetName(FileRec(F).Name, Name);
end;

procedure Assign(out F: File; const Name: UnicodeString);
begin
  Assign(F, UTF8Encode(Name));
end;

procedure Assign(out F: File; const Name: ShortString);
begin
  Assign(F, rtShortToAnsi(Name, CP_ACP));
end;

procedure Assign(out F: File; Name: PChar);
begin
  Assign(F, rtPCharToAnsi(Name, CP_ACP));
end;

procedure Assign(out F: File; Name: Char);
begin
  Assign(F, rtCharToAnsi(Name, CP_ACP));
end;

procedure Erase(var F: File);
begin
  EraseNamed(FileRec(F).Mode, FileRec(F).Name);
end;

procedure Rename(var F: File; const Name: RawByteString);
begin
  RenameNamed(FileRec(F).Mode, FileRec(F).Name, Name);
end;

procedure Rename(var F: File; const Name: UnicodeString);
begin
  Rename(F, UTF8Encode(Name));
end;

function IsOpenMode(Mode: LongInt): Boolean; inline;
begin
  Result := (Mode >= fmInput) and (Mode <= fmInOut);
end;

function RequireOpen(constref F: FileRec): Boolean;
begin
  Result := Require(IsOpenMode(F.Mode), ErrorNotOpen);
end;

procedure CloseRecords(var F: FileRec);
begin
  if not RequireOpen(F) then
    Exit;
  CloseUnlessStandard(F.Handle);
  F.Mode := fmClosed;
end;

procedure Close(var F: File);
begin
  CloseRecords(FileRec(F));
end;

procedure OpenRecords(var F: FileRec; RecordSize: LongInt; Mode: TOpenMode);
const
  Modes: array[TOpenMode] of Word = (fmInput, fmOutput, fmInOut, fmOutput, fmInOut, fmOutput);
begin
  if IsOpenMode(F.Mode) then
    CloseRecords(F);
  if not Require(F.Mode = fmClosed, ErrorNotAssigned) or not Require(RecordSize > 0, ErrorFileNotFound) then
    Exit;
  F.RecSize := RecordSize;
  F.Handle := OpenNamed(F.Name, Mode);
  if NoIOError then
    F.Mode := Modes[Mode];
end;

procedure ResetRecords(var F: FileRec; RecordSize: LongInt);
begin
  if Require(FileMode and 3 <= Ord(OpenToUpdate), ErrorInvalidFileMode) then
    OpenRecords(F, RecordSize, TOpenMode(FileMode and 3));
end;

procedure Reset(var F: File; RecordSize: LongInt);
begin
  ResetRecords(FileRec(F), RecordSize);
end;

procedure Rewrite(var F: File; RecordSize: LongInt);
begin
  OpenRecords(FileRec(F), RecordSize, CreateToUpdate);
end;

procedure rtResetTyped(var F: TypedFile; Size: LongInt);
begin
  ResetRecords(FileRec(F), Size);
end;

procedure rtRewriteTyped(var F: TypedFile; Size: LongInt);
begin
  OpenRecords(FileRec(F), Size, CreateToUpdate);
end;

{ Gives what one read brings, so that a pipe is not waited on, but goes on to finish a record that it has begun. }
function ReadRecords(var F: FileRec; Buf: Pointer; Count: SizeInt): SizeInt;
var
  Bytes: SizeInt;
begin
  Result := 0;
  if not RequireOpen(F) or not Require(F.Mode <> fmOutput, ErrorNotOpenForInput) or (Count <= 0) then
    Exit;
  repeat
    Bytes := OsRead(F.Handle, Buf + Result, Count * F.RecSize - Result);
    Inc(Result, Bytes);
  until (Bytes = 0) or (Result mod F.RecSize = 0);
  Result := Result div F.RecSize;
end;

function WriteRecords(var F: FileRec; Buf: Pointer; Count: SizeInt): SizeInt;
begin
  if not RequireOpen(F) or not Require(F.Mode <> fmInput, ErrorNotOpenForOutput) then
    Exit(0);
  Result := OsWrite(F.Handle, Buf, Count * F.RecSize) div F.RecSize;
end;

procedure BlockRead(var F: File; var Buf; Count: Int64; var Done: Int64);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: LongInt; var Done: LongInt);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Cardinal; var Done: Cardinal);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Word; var Done: Word);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Word; var Done: SmallInt);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Int64);
begin
  Require(ReadRecords(FileRec(F), @Buf, Count) >= Count, ErrorDiskRead);
end;

procedure BlockWrite(var F: File; const Buf; Count: Int64; var Done: Int64);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: LongInt; var Done: LongInt);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Cardinal; var Done: Cardinal);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Word; var Done: Word);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Word; var Done: SmallInt);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Int64);
begin
  Require(WriteRecords(FileRec(F), @Buf, Count) >= Count, ErrorDiskWrite);
end;

procedure rtReadRecord(var F: TypedFile; var Item);
begin
  Require(ReadRecords(FileRec(F), @Item, 1) = 1, ErrorDiskRead);
end;

procedure rtWriteRecord(var F: TypedFile; const Item);
begin
  Require(WriteRecords(FileRec(F), @Item, 1) = 1, ErrorDiskWrite);
end;

function FilePos(var F: File): Int64;
begin
  if not RequireOpen(FileRec(F)) then
    Exit(0);
  Result := OsSeek(FileRec(F).Handle, 0, FromHere) div FileRec(F).RecSize;
end;

function FileSize(var F: File): Int64;
var
  Here: Int64;
begin
  if not RequireOpen(FileRec(F)) then
    Exit(0);
  Here := OsSeek(FileRec(F).Handle, 0, FromHere);
  Result := OsSeek(FileRec(F).Handle, 0, FromEnd) div FileRec(F).RecSize;
  OsSeek(FileRec(F).Handle, Here, FromStart);
end;

function EOF(var F: File): Boolean;
begin
  Result := RequireOpen(FileRec(F)) and (FilePos(F) >= FileSize(F));
end;

procedure Seek(var F: File; Position: Int64);
begin
  if RequireOpen(FileRec(F)) then
    OsSeek(FileRec(F).Handle, Position * FileRec(F).RecSize, FromStart);
end;

procedure Truncate(var F: File);
begin
  if RequireOpen(FileRec(F)) and Require(FileRec(F).Mode <> fmInput, ErrorNotOpen) then
    OsTruncate(FileRec(F).Handle, FilePos(F) * FileRec(F).RecSize);
end;
