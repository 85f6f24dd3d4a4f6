{ Reading the binary form:

    root      = "TPF0" component
    component = [$F0 + flags [position]] class name {property} 0 {component} 0
    property  = name value

  A name has a byte for its length, and a value begins with its TValueType. }

const
  FlagsMark = $F0;
  SpecialIdents: array[0..3] of record
    Kind: TValueType;
    Name: string;
  end = ((Kind: vaNil; Name: 'nil'), (Kind: vaFalse; Name: 'False'), (Kind: vaTrue; Name: 'True'),
    (Kind: vaNull; Name: 'Null'));

procedure InvalidValue;
begin
  raise EReadError.Create(SInvalidPropertyValue);
end;

procedure TAbstractObjectReader.FlushBuffer;
begin
end;

constructor TBinaryObjectReader.Create(Stream: TStream; BufSize: Integer);
begin
  if Stream = nil then
    raise EReadError.Create(SEmptyStreamIllegalReader);
  FStream := Stream;
  FBufSize := BufSize;
  FBuffer := GetMem(BufSize);
end;

{ What was read ahead is given back. }
destructor TBinaryObjectReader.Destroy;
begin
  if FBufPos < FBufEnd then
    FStream.Seek(Int64(FBufPos - FBufEnd), soCurrent);
  FreeMem(FBuffer);
  inherited Destroy;
end;

procedure TBinaryObjectReader.Fill;
begin
  if FBufPos < FBufEnd then
    Exit;
  FBufPos := 0;
  FBufEnd := FStream.Read(FBuffer^, FBufSize);
  if FBufEnd <= 0 then
    raise EReadError.Create(SReadError);
end;

procedure TBinaryObjectReader.Read(var Buf; Count: LongInt);
var
  Done: LongInt = 0;
  Part: LongInt;
begin
  while Done < Count do
  begin
    Fill;
    Part := FBufEnd - FBufPos;
    if Part > Count - Done then
      Part := Count - Done;
    Move(PByte(FBuffer)[FBufPos], PByte(@Buf)[Done], Part);
    Inc(FBufPos, Part);
    Inc(Done, Part);
  end;
end;

function TBinaryObjectReader.NextValue: TValueType;
begin
  Fill;
  Result := TValueType(PByte(FBuffer)[FBufPos]);
end;

function TBinaryObjectReader.ReadValue: TValueType;
begin
  Result := NextValue;
  Inc(FBufPos);
end;

{ Takes the end of a list, if that comes next. }
function TBinaryObjectReader.AtEndOfList: Boolean;
begin
  Result := NextValue = vaNull;
  Inc(FBufPos, Ord(Result));
end;

function TBinaryObjectReader.ReadWord: Word;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDWord: LongWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadQWord: QWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt8: ShortInt;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt16: SmallInt;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt32: LongInt;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt64: Int64;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadSingle: Single;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDate: TDateTime;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadCurrency: Currency;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInteger(Kind: TValueType): Int64;
begin
  case Kind of
    vaInt8: Result := ReadInt8;
    vaInt16: Result := ReadInt16;
    vaInt32: Result := ReadInt32;
    vaInt64, vaQWord: Result := ReadInt64;
  else
    InvalidValue;
  end;
end;

function TBinaryObjectReader.ReadExtended: Extended;
var
  Wide: TExtended80Rec;
begin
  Read(Wide, SizeOf(Wide));
  Result := Extended(Wide);
end;

function TBinaryObjectReader.ReadFloat: Extended;
begin
  Result := ReadExtended;
end;

function TBinaryObjectReader.ReadCount(ItemSize: Integer): LongInt;
begin
  Result := ReadInt32;
  if (Result < 0) or (Result > MaxInt div ItemSize) then
    raise EReadError.Create(SInvalidImage);
end;

function TBinaryObjectReader.ReadStr: string;
begin
  Result := ReadString(vaString);
end;

function TBinaryObjectReader.ReadString(StringType: TValueType): string;
begin
  Result := '';
  if StringType = vaString then
    SetLength(Result, Byte(ReadInt8))
  else
    SetLength(Result, ReadCount(1));
  Read(Pointer(Result)^, Length(Result));
end;

function TBinaryObjectReader.ReadUnicodeString: UnicodeString;
begin
  Result := '';
  SetLength(Result, ReadCount(2));
  Read(Pointer(Result)^, 2 * Length(Result));
end;

function TBinaryObjectReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

procedure TBinaryObjectReader.ReadBinary(const DestData: TMemoryStream);
begin
  DestData.Size := ReadCount(1);
  Read(DestData.Memory^, DestData.Size);
end;

function TBinaryObjectReader.ReadIdent(ValueType: TValueType): string;
var
  I: Integer;
begin
  for I := 0 to High(SpecialIdents) do
    if SpecialIdents[I].Kind = ValueType then
      Exit(SpecialIdents[I].Name);
  Result := ReadStr;
end;

function TBinaryObjectReader.ReadSet(EnumType: Pointer): Integer;
var
  Name: string;
  Bit: Integer;
begin
  Result := 0;
  while not AtEndOfList do
  begin
    Name := ReadStr;
    if PTypeInfo(EnumType)^.Kind in [tkEnumeration, tkBool] then
      Bit := GetEnumValue(EnumType, Name)
    else
      Bit := StrToIntDef(Name, -1);
    if not (Bit in [0..31]) then
    begin
      SkipSetBody;
      InvalidValue;
    end;
    Result := Result or 1 shl Bit;
  end;
end;

procedure TBinaryObjectReader.ReadSignature;
begin
  if ReadDWord <> Unaligned(PLongWord(@FilerSignature)^) then
    raise EReadError.Create(SInvalidImage);
end;

procedure TBinaryObjectReader.BeginRootComponent;
begin
  ReadSignature;
end;

procedure TBinaryObjectReader.BeginComponent(var Flags: TFilerFlags; var AChildPos: Integer;
  var CompClassName, CompName: string);
begin
  Flags := [];
  if Ord(NextValue) and FlagsMark = FlagsMark then
    Flags := TFilerFlags(LongInt(Ord(ReadValue) and 7));
  if ffChildPos in Flags then
    AChildPos := ReadInteger(ReadValue);
  CompClassName := ReadStr;
  CompName := ReadStr;
end;

function TBinaryObjectReader.BeginProperty: string;
begin
  Result := ReadStr;
end;

procedure TBinaryObjectReader.SkipSetBody;
begin
  while not AtEndOfList do
    ReadStr;
end;

procedure TBinaryObjectReader.SkipProperty;
begin
  ReadStr;
  SkipValue;
end;

procedure TBinaryObjectReader.SkipValue;
var
  Kind: TValueType;
begin
  Kind := ReadValue;
  case Kind of
    vaNull, vaFalse, vaTrue, vaNil: ;
    vaExtended: ReadExtended;
    vaSingle: ReadDWord;
    vaCurrency, vaDate: ReadQWord;
    vaString, vaIdent: ReadStr;
    vaLString, vaUTF8String, vaBinary: ReadString(vaLString);
    vaWString, vaUString: ReadUnicodeString;
    vaSet: SkipSetBody;
    vaList:
      while not AtEndOfList do
        SkipValue;
    vaCollection:
      while not AtEndOfList do
      begin
        if NextValue <> vaList then
          SkipValue;
        ReadValue;
        while not AtEndOfList do
          SkipProperty;
      end;
  else
    ReadInteger(Kind);
  end;
end;

procedure TBinaryObjectReader.SkipComponent(SkipComponentInfos: Boolean);
var
  Flags: TFilerFlags;
  Position: Integer;
  AClassName, Name: string;
begin
  if SkipComponentInfos then
    BeginComponent(Flags, Position, AClassName, Name);
  while not AtEndOfList do
    SkipProperty;
  while not AtEndOfList do
    SkipComponent(True);
end;
