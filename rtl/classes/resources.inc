{ Components in streams, with and without the header of a 16-bit resource file:

    $FF, the type in a word, the name and a null, the flags in a word, the size in four bytes }

const
  ResourceMark = $FF;
  RawData = 10;
  ResourceFlags = $1030;

function TStream.ReadComponent(Instance: TComponent): TComponent;
begin
  with TReader.Create(Self, FilerBufferSize) do
    try
      Result := ReadRootComponent(Instance);
    finally
      Free;
    end;
end;

procedure TStream.WriteDescendent(Instance, Ancestor: TComponent);
var
  Writer: TWriter;
begin
  Writer := TWriter.Create(Self, FilerBufferSize);
  try
    Writer.WriteDescendent(Instance, Ancestor);
  finally
    Writer.Free;
  end;
end;

procedure TStream.WriteComponent(Instance: TComponent);
begin
  WriteDescendent(Instance, nil);
end;

procedure TStream.ReadResHeader;
begin
  try
    if (ReadByte <> ResourceMark) or (ReadWord <> RawData) then
      raise EInvalidImage.Create(SInvalidImage);
    repeat
    until ReadByte = 0;
    if ReadWord <> ResourceFlags then
      raise EInvalidImage.Create(SInvalidImage);
    ReadDWord;
  except
    on EReadError do
      raise EInvalidImage.Create(SInvalidImage);
  end;
end;

procedure TStream.WriteResourceHeader(const ResName: string; var FixupInfo: LongInt);
begin
  WriteByte(ResourceMark);
  WriteWord(RawData);
  WriteBuffer(PChar(UpperCase(ResName))^, Length(ResName) + 1);
  WriteWord(ResourceFlags);
  WriteDWord(0);
  FixupInfo := Position;
end;

procedure TStream.FixupResourceHeader(FixupInfo: LongInt);
var
  Stop: Int64;
begin
  Stop := Position;
  Position := FixupInfo - SizeOf(DWord);
  WriteDWord(Stop - FixupInfo);
  Position := Stop;
end;

function TStream.ReadComponentRes(Instance: TComponent): TComponent;
begin
  ReadResHeader;
  Result := ReadComponent(Instance);
end;

procedure TStream.WriteDescendentRes(const ResName: string; Instance, Ancestor: TComponent);
var
  Start: LongInt;
begin
  WriteResourceHeader(ResName, Start);
  WriteDescendent(Instance, Ancestor);
  FixupResourceHeader(Start);
end;

procedure TStream.WriteComponentRes(const ResName: string; Instance: TComponent);
begin
  WriteDescendentRes(ResName, Instance, nil);
end;

function ReadComponentResFile(const FileName: string; Instance: TComponent): TComponent;
begin
  with TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite) do
    try
      Result := ReadComponentRes(Instance);
    finally
      Free;
    end;
end;

procedure WriteComponentResFile(const FileName: string; Instance: TComponent);
begin
  with TFileStream.Create(FileName, fmCreate) do
    try
      WriteComponentRes(Instance.ClassName, Instance);
    finally
      Free;
    end;
end;

procedure ObjectResourceToText(Input, Output: TStream);
begin
  Input.ReadResHeader;
  ObjectBinaryToText(Input, Output);
end;

procedure ObjectTextToResource(Input, Output: TStream);
var
  Binary: TMemoryStream;
  Flags: TFilerFlags;
  Order, Start: LongInt;
  AClassName, Name: string;
begin
  Binary := TMemoryStream.Create;
  try
    ObjectTextToBinary(Input, Binary);
    Binary.Position := SizeOf(FilerSignature);
    with TBinaryObjectReader.Create(Binary, FilerBufferSize) do
    begin
      BeginComponent(Flags, Order, AClassName, Name);
      Free;
    end;
    Output.WriteResourceHeader(AClassName, Start);
    Binary.SaveToStream(Output);
    Output.FixupResourceHeader(Start);
  finally
    Binary.Free;
  end;
end;

{ A program has no resources: see System. }
constructor TResourceStream.Create(Instance: TFPResourceHModule; const ResName: string; ResType: PChar);
begin
  FindResource(Instance, ResName, ResType);
  raise EResNotFound.CreateFmt(SResNotFound, [ResName]);
end;

constructor TResourceStream.CreateFromID(Instance: TFPResourceHModule; ResID: Integer; ResType: PChar);
begin
  Create(Instance, IntToStr(ResID), ResType);
end;
