{ Opening and closing text files, and the device that stands for a file of the operating system. }

type
  TDeviceFunction = procedure(var T: TextRec);

procedure CallDevice(Operation: CodePointer; var T: TextRec); inline;
begin
  if Operation <> nil then
    TDeviceFunction(Operation)(T);
end;

function RequireMode(constref T: TextRec; Mode: LongInt): Boolean;
begin
  if NoIOError and (T.Mode <> Mode) then
    case T.Mode of
      fmInput: InOutRes := ErrorNotOpenForOutput;
      fmOutput: InOutRes := ErrorNotOpenForInput;
    else
      InOutRes := ErrorNotOpen;
    end;
  Result := NoIOError;
end;

procedure FillFromFile(var T: TextRec);
begin
  T.BufEnd := OsRead(T.Handle, T.BufPtr, T.BufSize);
  T.BufPos := 0;
end;

procedure DrainToFile(var T: TextRec);
begin
  Require(OsWrite(T.Handle, T.BufPtr, T.BufPos) = T.BufPos, ErrorDiskWrite);
  T.BufPos := 0;
end;

procedure CloseFileDevice(var T: TextRec);
begin
  CloseUnlessStandard(T.Handle);
  T.Handle := UnusedHandle;
end;

{ What is written to a terminal shows at the end of each Write. }
procedure AttachFile(var T: TextRec; Handle: THandle);
begin
  T.Handle := Handle;
  T.CloseFunc := @CloseFileDevice;
  T.InOutFunc := @FillFromFile;
  T.FlushFunc := nil;
  if T.Mode = fmInput then
    Exit;
  T.Mode := fmOutput;
  T.InOutFunc := @DrainToFile;
  if OsIsTerminal(Handle) then
    T.FlushFunc := @DrainToFile;
end;

procedure OpenFileDevice(var T: TextRec);
begin
  case T.Mode of
    fmInput: AttachFile(T, OpenNamed(T.Name, OpenToRead));
    fmOutput: AttachFile(T, OpenNamed(T.Name, CreateToWrite));
    fmAppend: AttachFile(T, OpenNamed(T.Name, OpenToAppend));
  else
    InOutRes := ErrorNotAssigned;
  end;
end;

procedure PrepareText(out T: TextRec; Mode: LongInt);
const
  LineEnds: array[TTextLineBreakStyle] of TLineEndStr = (#10, #13#10, #13);
begin
  rtClear(@T, SizeOf(T));
  T.Handle := UnusedHandle;
  T.Mode := Mode;
  T.BufSize := SizeOf(T.Buffer);
  T.BufPtr := @T.Buffer;
  T.OpenFunc := @OpenFileDevice;
  T.LineEnd := LineEnds[DefaultTextLineBreakStyle];
  T.CodePage := DefaultSystemCodePage;
end;

procedure Assign(out F: Text; const Name: RawByteString);
begin
  PrepareText(TextRec(F), fmClosed);
  SetName(TextRec(F).Name, Name);
end;

procedure Assign(out F: Text; const Name: UnicodeString);
begin
  Assign(F, UTF8Encode(Name));
end;

procedure Assign(out F: Text; const Name: ShortString);
begin
  Assign(F, rtShortToAnsi(Name, CP_ACP));
end;

procedure Assign(out F: Text; Name: PChar);
begin
  Assign(F, rtPCharToAnsi(Name, CP_ACP));
end;

procedure Assign(out F: Text; Name: Char);
begin
  Assign(F, rtCharToAnsi(Name, CP_ACP));
end;

procedure Erase(var F: Text);
begin
  EraseNamed(TextRec(F).Mode, TextRec(F).Name);
end;

procedure Rename(var F: Text; const Name: RawByteString);
begin
  RenameNamed(TextRec(F).Mode, TextRec(F).Name, Name);
end;

procedure Rename(var F: Text; const Name: UnicodeString);
begin
  Rename(F, UTF8Encode(Name));
end;

procedure Flush(var F: Text);
begin
  if RequireMode(TextRec(F), fmOutput) then
    CallDevice(TextRec(F).InOutFunc, TextRec(F));
end;

procedure Close(var F: Text);
var
  T: TextRec absolute F;
begin
  if not Require(IsOpenMode(T.Mode), ErrorNotOpen) then
    Exit;
  if T.Mode = fmOutput then
    CallDevice(T.InOutFunc, T);
  CallDevice(T.CloseFunc, T);
  T.Mode := fmClosed;
  T.BufPos := 0;
  T.BufEnd := 0;
end;

procedure OpenText(var F: Text; Mode: LongInt);
var
  T: TextRec absolute F;
begin
  if IsOpenMode(T.Mode) then
    Close(F);
  if not Require(T.Mode = fmClosed, ErrorNotAssigned) then
    Exit;
  T.Mode := Mode;
  T.BufPos := 0;
  T.BufEnd := 0;
  CallDevice(T.OpenFunc, T);
  if not NoIOError then
    T.Mode := fmClosed;
end;

procedure Reset(var F: Text);
begin
  OpenText(F, fmInput);
end;

procedure Rewrite(var F: Text);
begin
  OpenText(F, fmOutput);
end;

procedure Append(var F: Text);
begin
  OpenText(F, fmAppend);
end;

procedure SetTextBuf(var F: Text; var Buf; Size: SizeInt);
begin
  TextRec(F).BufPtr := @Buf;
  TextRec(F).BufSize := Size;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure SetTextBuf(var F: Text; var Buf: array of Char);
begin
  SetTextBuf(F, Buf[0], Length(Buf));
end;

procedure SetTextBuf(var F: Text; var Buf: array of Byte);
begin
  SetTextBuf(F, Buf[0], Length(Buf));
end;

procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
begin
  TextRec(F).LineEnd := Ending;
end;

function GetTextCodePage(var F: Text): TSystemCodePage;
begin
  Result := TextRec(F).CodePage;
end;

procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);
begin
  TextRec(F).CodePage := CodePage;
end;

{ Input has the first handle to itself, and two files share each of the others. }
procedure SysInitStdIO;
var
  Standard: array[1..5] of ^TextRec;
  I: SizeUInt;
begin
  Standard[1] := @Input;
  Standard[2] := @Output;
  Standard[3] := @StdOut;
  Standard[4] := @ErrOutput;
  Standard[5] := @StdErr;
  for I := Low(Standard) to High(Standard) do
  begin
    PrepareText(Standard[I]^, fmInput + Ord(I > 1) * (fmOutput - fmInput));
    AttachFile(Standard[I]^, I div 2);
  end;
end;

procedure FlushIfWriting(var F: Text);
begin
  if TextRec(F).Mode = fmOutput then
    CallDevice(TextRec(F).InOutFunc, TextRec(F));
end;

procedure SysFlushStdIO;
begin
  FlushIfWriting(Output);
  FlushIfWriting(ErrOutput);
  FlushIfWriting(StdOut);
  FlushIfWriting(StdErr);
end;
