{ Values of other types than string. }

constructor TCustomIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  FFileName := AFileName;
  FOptions := AOptions;
  FormatSettings := DefaultFormatSettings;
  with FormatSettings do
  begin
    DecimalSeparator := '.';
    ThousandSeparator := ',';
    ListSeparator := ';';
    DateSeparator := '/';
    TimeSeparator := ':';
    ShortDateFormat := 'yyyy/mm/dd';
    ShortTimeFormat := 'hh:nn';
    LongTimeFormat := 'hh:nn:ss';
  end;
end;

function TCustomIniFile.GetOption(Option: TIniFileOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TCustomIniFile.SetOption(Option: TIniFileOption; Value: Boolean);
begin
  if Value then
    Include(FOptions, Option)
  else
    Exclude(FOptions, Option);
end;

function TCustomIniFile.SameName(const A, B: string): Boolean;
begin
  Result := (A = B) or not (ifoCaseSensitive in FOptions) and SameText(A, B);
end;

function TCustomIniFile.Settings: TFormatSettings;
begin
  if ifoFormatSettingsActive in FOptions then
    Result := FormatSettings
  else
    Result := DefaultFormatSettings;
end;

procedure TCustomIniFile.SetEncoding(const Value: TEncoding);
begin
  if FOwnsEncoding and (Value <> FEncoding) then
    FEncoding.Free;
  FOwnsEncoding := FOwnsEncoding and (Value = FEncoding);
  FEncoding := Value;
end;

constructor TCustomIniFile.Create(const AFileName: string; AEscapeLineFeeds: Boolean);
begin
  Create(AFileName, Escaping[AEscapeLineFeeds]);
end;

constructor TCustomIniFile.Create(const AFileName: string; AEncoding: TEncoding; AOptions: TIniFileOptions);
begin
  Create(AFileName, AEncoding, not TEncoding.IsStandardEncoding(AEncoding), AOptions);
end;

constructor TCustomIniFile.Create(const AFileName: string; AEncoding: TEncoding; AOwnsEncoding: Boolean;
  AOptions: TIniFileOptions);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding;
  Create(AFileName, AOptions);
end;

destructor TCustomIniFile.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited Destroy;
end;

procedure TCustomIniFile.ReadSectionValues(const Section: string; Strings: TStrings);
begin
  ReadSectionValues(Section, Strings, [svoIncludeInvalid]);
end;

function TCustomIniFile.SectionExists(const Section: string): Boolean;
begin
  Result := Names(Section) <> nil;
end;

function TCustomIniFile.ValueExists(const Section, Ident: string): Boolean;
begin
  Result := False;
  for var Name in Names(Section) do
    Result := Result or SameName(Name, Ident);
end;

function TCustomIniFile.ReadInteger(const Section, Ident: string; Default: LongInt): LongInt;
begin
  Result := StrToIntDef(ReadString(Section, Ident, ''), Default);
end;

procedure TCustomIniFile.WriteInteger(const Section, Ident: string; Value: LongInt);
begin
  WriteString(Section, Ident, IntToStr(Value));
end;

function TCustomIniFile.ReadInt64(const Section, Ident: string; Default: Int64): Int64;
begin
  Result := StrToInt64Def(ReadString(Section, Ident, ''), Default);
end;

procedure TCustomIniFile.WriteInt64(const Section, Ident: string; Value: Int64);
begin
  WriteString(Section, Ident, IntToStr(Value));
end;

function TCustomIniFile.ReadFloat(const Section, Ident: string; Default: Double): Double;
begin
  if not TryStrToFloat(ReadString(Section, Ident, ''), Result, Settings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteFloat(const Section, Ident: string; Value: Double);
begin
  WriteString(Section, Ident, FloatToStr(Value, Settings));
end;

function TCustomIniFile.ReadDate(const Section, Ident: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToDate(ReadString(Section, Ident, ''), Result, Settings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteDate(const Section, Ident: string; Value: TDateTime);
begin
  WriteString(Section, Ident, DateToStr(Value, Settings));
end;

function TCustomIniFile.ReadTime(const Section, Ident: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToTime(ReadString(Section, Ident, ''), Result, Settings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteTime(const Section, Ident: string; Value: TDateTime);
begin
  WriteString(Section, Ident, TimeToStr(Value, Settings));
end;

function TCustomIniFile.ReadDateTime(const Section, Ident: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToDateTime(ReadString(Section, Ident, ''), Result, Settings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteDateTime(const Section, Ident: string; Value: TDateTime);
begin
  WriteString(Section, Ident, DateTimeToStr(Value, Settings));
end;

function TCustomIniFile.Names(const Section: string): TStringArray;
var
  List: TStringList;
begin
  List := TStringList.Create;
  try
    ReadSection(Section, List);
    Result := List.ToStringArray;
  finally
    List.Free;
  end;
end;

procedure TCustomIniFile.ReadSectionValues(const Section: string; Strings: TStrings; AOptions: TSectionValuesOptions);
begin
  Strings.Clear;
  for var Name in Names(Section) do
    Strings.Add(Name + '=' + ReadString(Section, Name, ''));
end;

procedure TCustomIniFile.SetBoolStringValues(BoolValue: Boolean; Values: array of string);
var
  Kept: TStringArray;
begin
  SetLength(Kept, Length(Values));
  for var I := 0 to High(Values) do
    Kept[I] := Values[I];
  if BoolValue then
    FBoolTrueStrings := Kept
  else
    FBoolFalseStrings := Kept;
end;

function TCustomIniFile.ReadBool(const Section, Ident: string; Default: Boolean): Boolean;
var
  Value: string;
begin
  Value := ReadString(Section, Ident, '');
  for var Name in FBoolTrueStrings do
    if SameText(Name, Value) then
      Exit(True);
  for var Name in FBoolFalseStrings do
    if SameText(Name, Value) then
      Exit(False);
  if (Value = '') or (FBoolTrueStrings <> nil) or (FBoolFalseStrings <> nil) then
    Exit(Default);
  Result := (Value[1] = '1') or (ifoWriteStringBoolean in FOptions) and SameText(Value, 'true');
end;

procedure TCustomIniFile.WriteBool(const Section, Ident: string; Value: Boolean);
begin
  if not (ifoWriteStringBoolean in FOptions) then
    WriteString(Section, Ident, IntToStr(Ord(Value)))
  else if Value then
    WriteString(Section, Ident, Concat(FBoolTrueStrings, ['true'])[0])
  else
    WriteString(Section, Ident, Concat(FBoolFalseStrings, ['false'])[0]);
end;

function TCustomIniFile.ReadBinaryStream(const Section, Name: string; Value: TStream): Integer;
var
  Digits, Bytes: string;
begin
  Digits := ReadString(Section, Name, '');
  SetLength(Bytes, Length(Digits) div 2);
  Result := HexToBin(PChar(Digits), PChar(Bytes), Length(Bytes));
  Value.WriteBuffer(PChar(Bytes)^, Result);
end;

procedure TCustomIniFile.WriteBinaryStream(const Section, Name: string; Value: TStream);
var
  Digits, Bytes: string;
begin
  Value.Position := 0;
  SetLength(Bytes, Value.Size);
  Value.ReadBuffer(PChar(Bytes)^, Length(Bytes));
  SetLength(Digits, 2 * Length(Bytes));
  BinToHex(PChar(Bytes), PChar(Digits), Length(Bytes));
  WriteString(Section, Name, Digits);
end;
