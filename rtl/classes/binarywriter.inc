{ Writing the binary form, which binaryreader.inc describes. }

procedure TAbstractObjectWriter.FlushBuffer;
begin
end;

constructor TBinaryObjectWriter.Create(Stream: TStream; BufSize: Integer);
begin
  if Stream = nil then
    raise EWriteError.Create(SEmptyStreamIllegalWriter);
  FStream := Stream;
  FBufSize := BufSize;
  FBuffer := GetMem(BufSize);
end;

destructor TBinaryObjectWriter.Destroy;
begin
  if FStream <> nil then
    FlushBuffer;
  FreeMem(FBuffer);
  inherited Destroy;
end;

procedure TBinaryObjectWriter.FlushBuffer;
begin
  FStream.WriteBuffer(FBuffer^, FBufPos);
  FBufPos := 0;
end;

procedure TBinaryObjectWriter.Write(const Buffer; Count: LongInt);
begin
  if Count > FBufSize - FBufPos then
    FlushBuffer;
  if Count > FBufSize then
    FStream.WriteBuffer(Buffer, Count)
  else
  begin
    Move(Buffer, PByte(FBuffer)[FBufPos], Count);
    Inc(FBufPos, Count);
  end;
end;

procedure TBinaryObjectWriter.WriteValue(Value: TValueType);
begin
  Write(Value, 1);
end;

procedure TBinaryObjectWriter.WriteWord(Value: Word);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDWord(Value: LongWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteQWord(Value: QWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteExtended(Value: Extended);
var
  Wide: TExtended80Rec;
begin
  Wide := TExtended80Rec(Value);
  Write(Wide, SizeOf(Wide));
end;

procedure TBinaryObjectWriter.WriteStr(const Value: string);
var
  Short: ShortString;
begin
  Short := Value;
  Write(Short, 1 + Length(Short));
end;

procedure TBinaryObjectWriter.WriteCounted(Kind: TValueType; const Items; Count, ItemSize: LongInt);
begin
  WriteValue(Kind);
  WriteDWord(Count);
  Write(Items, Count * ItemSize);
end;

procedure TBinaryObjectWriter.WriteSignature;
begin
  Write(FilerSignature, SizeOf(FilerSignature));
end;

procedure TBinaryObjectWriter.BeginCollection;
begin
  WriteValue(vaCollection);
end;

procedure TBinaryObjectWriter.WriteHeading(const AClassName, Name: string; Flags: TFilerFlags; ChildPos: Integer);
begin
  if Flags <> [] then
    WriteValue(TValueType(FlagsMark or LongInt(Flags)));
  if ffChildPos in Flags then
    WriteInteger(ChildPos);
  WriteStr(AClassName);
  WriteStr(Name);
end;

procedure TBinaryObjectWriter.BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: Integer);
begin
  WriteHeading(Component.ClassName, Component.Name, Flags, ChildPos);
end;

procedure TBinaryObjectWriter.BeginList;
begin
  WriteValue(vaList);
end;

procedure TBinaryObjectWriter.EndList;
begin
  WriteValue(vaNull);
end;

procedure TBinaryObjectWriter.BeginProperty(const PropName: string);
begin
  WriteStr(PropName);
end;

procedure TBinaryObjectWriter.EndProperty;
begin
end;

procedure TBinaryObjectWriter.WriteBinary(const Buffer; Count: LongInt);
begin
  WriteCounted(vaBinary, Buffer, Count, 1);
end;

procedure TBinaryObjectWriter.WriteBoolean(Value: Boolean);
begin
  if Value then
    WriteValue(vaTrue)
  else
    WriteValue(vaFalse);
end;

procedure TBinaryObjectWriter.WriteFloat(const Value: Extended);
begin
  WriteValue(vaExtended);
  WriteExtended(Value);
end;

procedure TBinaryObjectWriter.WriteSingle(const Value: Single);
begin
  WriteValue(vaSingle);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDate(const Value: TDateTime);
begin
  WriteValue(vaDate);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteCurrency(const Value: Currency);
begin
  WriteValue(vaCurrency);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteIdent(const Ident: string);
var
  I: Integer;
begin
  for I := 0 to High(SpecialIdents) do
    if SameText(SpecialIdents[I].Name, Ident) then
    begin
      WriteValue(SpecialIdents[I].Kind);
      Exit;
    end;
  WriteValue(vaIdent);
  WriteStr(Ident);
end;

procedure TBinaryObjectWriter.WriteInteger(Value: Int64);
const
  Kinds: array[0..3] of TValueType = (vaInt8, vaInt16, vaInt32, vaInt64);
var
  Doublings: Integer;
begin
  Doublings := Ord(Value <> ShortInt(Value)) + Ord(Value <> SmallInt(Value)) + Ord(Value <> LongInt(Value));
  WriteValue(Kinds[Doublings]);
  Write(Value, 1 shl Doublings);
end;

procedure TBinaryObjectWriter.WriteUInt64(Value: QWord);
begin
  if Value <= MaxInt then
    WriteInteger(Value)
  else
  begin
    WriteValue(vaQWord);
    WriteQWord(Value);
  end;
end;

procedure TBinaryObjectWriter.WriteVariant(const Value: Variant);
const
  Absences: array[varEmpty..varNull] of TValueType = (vaNil, vaNull);
  Integers = [varShortInt, varByte, varSmallInt, varWord, varInteger, varLongWord, varInt64];
var
  Data: TVarData absolute Value;
begin
  if Data.VType in Integers then
    WriteInteger(Int64(Value))
  else if (Data.VType = varString) or (Data.VType = varOleStr) or (Data.VType = varUString) then
    WriteWideString(WideString(Value))
  else
    { The others lie in the Variant just as they are written. }
    case Data.VType of
      Low(Absences)..High(Absences): WriteValue(Absences[Data.VType]);
      varBoolean: WriteBoolean(Data.VBoolean);
      varQWord: WriteUInt64(Data.VQWord);
      varCurrency: WriteCurrency(Data.VCurrency);
      varDate: WriteDate(Data.VDate);
      varSingle: WriteSingle(Data.VSingle);
      varDouble: WriteFloat(Data.VDouble);
    else
      raise EWriteError.CreateFmt(SUnsupportedPropertyVariantType, [Data.VType]);
    end;
end;

procedure TBinaryObjectWriter.WriteMethodName(const Name: string);
begin
  if Name = '' then
    WriteValue(vaNil)
  else
  begin
    WriteValue(vaIdent);
    WriteStr(Name);
  end;
end;

procedure TBinaryObjectWriter.WriteSet(Value: LongInt; SetType: Pointer);
var
  Bit: Integer;
begin
  WriteValue(vaSet);
  for Bit := 0 to 31 do
    if not Odd(Value shr Bit) then
      Continue
    else if PTypeInfo(SetType)^.Kind in [tkEnumeration, tkBool] then
      WriteStr(GetEnumName(SetType, Bit))
    else
      WriteStr(IntToStr(Bit));
  EndList;
end;

procedure TBinaryObjectWriter.WriteString(const Value: string);
begin
  if Length(Value) > 255 then
    WriteCounted(vaLString, Pointer(Value)^, Length(Value), 1)
  else
  begin
    WriteValue(vaString);
    WriteStr(Value);
  end;
end;

procedure TBinaryObjectWriter.WriteWideString(const Value: WideString);
begin
  WriteCounted(vaWString, Pointer(Value)^, Length(Value), 2);
end;

procedure TBinaryObjectWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  WriteCounted(vaUString, Pointer(Value)^, Length(Value), 2);
end;
