{ Readers and writers, as far as single values go. }

procedure TFiler.SetRoot(ARoot: TComponent);
begin
  FRoot := ARoot;
end;

{ Defines a property for a field that is a Word or a LongInt. }
procedure TFiler.DefineInteger(const Name: string; var Field; Kind: TOrdType; HasData: Boolean);
begin
  FInteger := @Field;
  FIntegerType := Kind;
  DefineProperty(Name, @LoadInteger, @StoreInteger, HasData);
end;

procedure TFiler.LoadInteger(Reader: TReader);
begin
  if FIntegerType = otUWord then
    PWord(FInteger)^ := Reader.ReadInteger
  else
    PLongInt(FInteger)^ := Reader.ReadInteger;
end;

procedure TFiler.StoreInteger(Writer: TWriter);
begin
  if FIntegerType = otUWord then
    Writer.WriteInteger(PWord(FInteger)^)
  else
    Writer.WriteInteger(PLongInt(FInteger)^);
end;

constructor TReader.Create(Stream: TStream; BufSize: Integer);
begin
  FDriver := CreateDriver(Stream, BufSize);
  FFixups := TFPList.Create;
end;

destructor TReader.Destroy;
begin
  if FFixups <> nil then
    DropReferences;
  FFixups.Free;
  FDriver.Free;
  inherited Destroy;
end;

function TReader.CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectReader;
begin
  Result := TBinaryObjectReader.Create(Stream, BufSize);
end;

procedure TReader.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TReader.Read(var Buf; Count: LongInt);
begin
  FDriver.Read(Buf, Count);
end;

procedure TReader.ReadSignature;
begin
  FDriver.ReadSignature;
end;

function TReader.NextValue: TValueType;
begin
  Result := FDriver.NextValue;
end;

function TReader.ReadValue: TValueType;
begin
  Result := FDriver.ReadValue;
end;

procedure TReader.CheckValue(Value: TValueType);
begin
  if NextValue <> Value then
    InvalidValue;
  ReadValue;
end;

function TReader.EndOfList: Boolean;
begin
  Result := NextValue = vaNull;
end;

procedure TReader.ReadListBegin;
begin
  CheckValue(vaList);
end;

procedure TReader.ReadListEnd;
begin
  CheckValue(vaNull);
end;

function TReader.ReadBoolean: Boolean;
begin
  case ReadValue of
    vaTrue: Result := True;
    vaFalse: Result := False;
  else
    InvalidValue;
  end;
end;

function TReader.ReadChar: Char;
var
  S: string;
begin
  S := ReadString;
  if Length(S) <> 1 then
    InvalidValue;
  Result := S[1];
end;

function TReader.ReadWideChar: WideChar;
var
  S: UnicodeString;
begin
  S := ReadUnicodeString;
  if Length(S) <> 1 then
    InvalidValue;
  Result := S[1];
end;

function TReader.ReadUnicodeChar: UnicodeChar;
begin
  Result := ReadWideChar;
end;

function TReader.ReadInt64: Int64;
begin
  case ReadValue of
    vaInt8: Result := FDriver.ReadInt8;
    vaInt16: Result := FDriver.ReadInt16;
    vaInt32: Result := FDriver.ReadInt32;
    vaInt64, vaQWord: Result := FDriver.ReadInt64;
  else
    InvalidValue;
  end;
end;

function TReader.ReadInteger: LongInt;
begin
  if NextValue in [vaInt64, vaQWord] then
    InvalidValue;
  Result := ReadInt64;
end;

{ A real may have been written as any kind of number. }
function TReader.ReadFloat: Extended;
begin
  if not (NextValue in [vaExtended, vaSingle, vaDate, vaCurrency]) then
    Exit(ReadInt64);
  case ReadValue of
    vaExtended: Result := FDriver.ReadFloat;
    vaSingle: Result := FDriver.ReadSingle;
    vaDate: Result := FDriver.ReadDate;
    vaCurrency: Result := FDriver.ReadCurrency;
  end;
end;

function TReader.ReadSingle: Single;
begin
  Result := ReadFloat;
end;

function TReader.ReadDate: TDateTime;
begin
  Result := ReadFloat;
end;

const
  CurrencyScale = 10000;

{ Whether a real property is a count of units: a Currency or a Comp. }
function IsCounted(Prop: PPropInfo): Boolean;
begin
  Result := GetTypeData(Prop^.PropType)^.FloatType in [ftCurr, ftComp];
end;

{ The nearest whole number to Wide times Scale, which is 1 or 10000. fpc stores both types in 80 bits, which hold
  all their digits. }
function UnitsIn(const Wide: TExtended80Rec; Scale: LongInt): Int64;
var
  Factor, Units, Low: QWord;
  Dropped: LongInt;
begin
  { Scale is Factor / 1024 times a power of two. }
  Factor := 1024;
  Dropped := 63 - Wide.Exponent;
  if Scale > 1 then
  begin
    Factor := Scale div 16;
    Dec(Dropped, 14);
  end;
  if Dropped > 64 then
    Exit(0);
  Low := Wide.Frac and 1023 * Factor + 512 * QWord(Dropped = 0);
  Units := Wide.Frac shr 10 * Factor + Low shr 10;
  if Dropped > 0 then
    Units := (Units shr (Dropped - 1) + 1) shr 1;
  if (Dropped < 0) or (Units > QWord(High(Int64)) + QWord(Wide.Sign)) then
    InvalidValue;
  Result := Int64(Units);
  if Wide.Sign then
    Result := -Result;
end;

function TReader.ReadUnits(Scale: LongInt): Int64;
var
  Wide: TExtended80Rec;
  Amount: Currency absolute Result;
begin
  if (NextValue = vaExtended) and (FDriver.ClassType = TBinaryObjectReader) then
  begin
    ReadValue;
    FDriver.Read(Wide, SizeOf(Wide));
    Result := UnitsIn(Wide, Scale);
  end
  else if (NextValue = vaCurrency) and (Scale > 1) then
  begin
    ReadValue;
    Amount := FDriver.ReadCurrency;
  end
  else if NextValue in [vaExtended, vaSingle, vaDate, vaCurrency] then
    Result := UnitsIn(TExtended80Rec(ReadFloat), Scale)
  else if Scale > 1 then
    Amount := ReadInt64
  else
    Result := ReadInt64;
end;

function TReader.ReadCurrency: Currency;
begin
  PInt64(@Result)^ := ReadUnits(CurrencyScale);
end;

function TReader.ReadIdent: string;
begin
  if not (NextValue in [vaIdent, vaNil, vaFalse, vaTrue, vaNull]) then
  begin
    ReadValue;
    InvalidValue;
  end;
  Result := FDriver.ReadIdent(ReadValue);
end;

function TReader.ReadSet(EnumType: Pointer): Integer;
begin
  if NextValue <> vaSet then
    Exit(ReadInteger);
  ReadValue;
  Result := FDriver.ReadSet(EnumType);
end;

function TReader.ReadString: string;
var
  Kind: TValueType;
begin
  Kind := ReadValue;
  case Kind of
    vaString, vaLString, vaUTF8String: Result := FDriver.ReadString(Kind);
    vaWString: Result := string(FDriver.ReadWideString);
    vaUString: Result := string(FDriver.ReadUnicodeString);
  else
    InvalidValue;
  end;
end;

function TReader.ReadUnicodeString: UnicodeString;
var
  Kind: TValueType;
  Bytes: string;
  I: Integer;
begin
  Kind := ReadValue;
  case Kind of
    vaWString: Result := FDriver.ReadWideString;
    vaUString: Result := FDriver.ReadUnicodeString;
    vaUTF8String: Result := UTF8Decode(FDriver.ReadString(Kind));
    vaString, vaLString:
    begin
      Bytes := FDriver.ReadString(Kind);
      SetLength(Result, Length(Bytes));
      for I := 1 to Length(Bytes) do
        Result[I] := WideChar(Ord(Bytes[I]));
    end;
  else
    InvalidValue;
  end;
end;

function TReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

function TReader.ReadVariant: Variant;
begin
  case NextValue of
    vaNil, vaNull:
    begin
      Result := Unassigned;
      if ReadValue = vaNull then
        Result := Null;
    end;
    vaInt8: Result := ShortInt(ReadInteger);
    vaInt16: Result := SmallInt(ReadInteger);
    vaInt32: Result := ReadInteger;
    vaInt64: Result := ReadInt64;
    vaQWord: Result := QWord(ReadInt64);
    vaFalse, vaTrue: Result := ReadBoolean;
    vaCurrency: Result := ReadCurrency;
    vaSingle: Result := ReadSingle;
    vaExtended: Result := ReadFloat;
    vaDate: Result := ReadDate;
    vaString, vaLString: Result := ReadString;
    vaWString, vaUString, vaUTF8String: Result := ReadUnicodeString;
  else
    raise EReadError.CreateFmt(SUnsupportedPropertyVariantType, [Ord(NextValue)]);
  end;
end;

procedure TReader.CopyValue(Writer: TWriter);

  procedure CopyItems(AreNamed: Boolean);
  begin
    ReadListBegin;
    Writer.WriteListBegin;
    while not EndOfList do
    begin
      if AreNamed then
        Writer.Driver.BeginProperty(FDriver.BeginProperty);
      CopyValue(Writer);
      if AreNamed then
        Writer.Driver.EndProperty;
    end;
    ReadListEnd;
    Writer.WriteListEnd;
  end;

  procedure CopyCollection;
  begin
    ReadValue;
    Writer.Driver.BeginCollection;
    while not EndOfList do
      if NextValue = vaList then
        CopyItems(True)
      else
        CopyValue(Writer);
    ReadListEnd;
    Writer.WriteListEnd;
  end;

  { Without the type, the names can only be copied in the binary form. }
  procedure CopySet;
  var
    Name: string;
  begin
    (Writer.Driver as TBinaryObjectWriter).WriteValue(ReadValue);
    repeat
      Name := FDriver.ReadStr;
      TBinaryObjectWriter(Writer.Driver).WriteStr(Name);
    until Name = '';
  end;

  procedure CopyBinary;
  var
    Bytes: string;
  begin
    Bytes := FDriver.ReadString(ReadValue);
    Writer.Driver.WriteBinary(Pointer(Bytes)^, Length(Bytes));
  end;

begin
  case NextValue of
    vaList: CopyItems(False);
    vaCollection: CopyCollection;
    vaSet: CopySet;
    vaBinary: CopyBinary;
    vaNull, vaNil, vaFalse, vaTrue, vaIdent: Writer.WriteIdent(ReadIdent);
    vaString, vaLString, vaUTF8String: Writer.WriteString(ReadString);
    vaUString: Writer.WriteUnicodeString(ReadUnicodeString);
  else
    Writer.WriteVariant(ReadVariant);
  end;
end;

constructor TWriter.Create(ADriver: TAbstractObjectWriter);
begin
  FDriver := ADriver;
end;

constructor TWriter.Create(Stream: TStream; BufSize: Integer);
begin
  FDriver := CreateDriver(Stream, BufSize);
  FOwnsDriver := True;
end;

destructor TWriter.Destroy;
begin
  if FOwnsDriver then
    FDriver.Free;
  inherited Destroy;
end;

function TWriter.CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectWriter;
begin
  Result := TBinaryObjectWriter.Create(Stream, BufSize);
end;

procedure TWriter.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TWriter.Write(const Buffer; Count: LongInt);
begin
  FDriver.Write(Buffer, Count);
end;

procedure TWriter.WriteSignature;
begin
  FDriver.WriteSignature;
end;

procedure TWriter.WriteListBegin;
begin
  FDriver.BeginList;
end;

procedure TWriter.WriteListEnd;
begin
  FDriver.EndList;
end;

procedure TWriter.WriteChar(Value: Char);
begin
  WriteString(Value);
end;

procedure TWriter.WriteWideChar(Value: WideChar);
begin
  WriteWideString(Value);
end;

procedure TWriter.WriteIdent(const Ident: string);
begin
  FDriver.WriteIdent(Ident);
end;

procedure TWriter.WriteSet(Value: LongInt; SetType: Pointer);
begin
  FDriver.WriteSet(Value, SetType);
end;

procedure TWriter.WriteBoolean(Value: Boolean);
begin
  FDriver.WriteBoolean(Value);
end;

procedure TWriter.WriteInteger(Value: Int64);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteFloat(const Value: Extended);
begin
  FDriver.WriteFloat(Value);
end;

procedure TWriter.WriteSingle(const Value: Single);
begin
  FDriver.WriteSingle(Value);
end;

procedure TWriter.WriteDate(const Value: TDateTime);
begin
  FDriver.WriteDate(Value);
end;

procedure TWriter.WriteCurrency(const Value: Currency);
begin
  FDriver.WriteCurrency(Value);
end;

procedure TWriter.WriteString(const Value: string);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideString(const Value: WideString);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  FDriver.WriteUnicodeString(Value);
end;

procedure TWriter.WriteVariant(const Value: Variant);
begin
  FDriver.WriteVariant(Value);
end;
