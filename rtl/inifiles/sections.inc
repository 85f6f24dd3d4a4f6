{ The sections and keys of a file, and their text. }

function Unquoted(const Value: string): string;
begin
  Result := Value;
  if (Length(Value) > 1) and (Value[1] in ['"', '''']) and (Value[Length(Value)] = Value[1]) then
    Result := Copy(Value, 2, Length(Value) - 2);
end;

constructor TIniFileKey.Create(const AIdent, AValue: string);
begin
  FIdent := AIdent;
  FValue := AValue;
end;

function TIniFileKeyList.GetKey(Index: Integer): TIniFileKey;
begin
  Result := TIniFileKey(Get(Index));
end;

constructor TIniFileSection.Create(const AName: string);
begin
  FName := AName;
  FKeyList := TIniFileKeyList.Create;
end;

destructor TIniFileSection.Destroy;
begin
  FKeyList.Free;
  inherited Destroy;
end;

function TIniFileSection.Empty: Boolean;
begin
  Result := True;
  for var Key in FKeyList do
    Result := Result and IsComment(TIniFileKey(Key).Ident);
end;

function TIniFileSectionList.GetSection(Index: Integer): TIniFileSection;
begin
  Result := TIniFileSection(Get(Index));
end;

procedure TIniFile.SetCacheUpdates(Value: Boolean);
begin
  if FDirty and not Value then
    UpdateFile;
  FCacheUpdates := Value;
end;

procedure TIniFile.SetWriteBOM(Value: Boolean);
begin
  if Value = FWriteBOM then
    Exit;
  FWriteBOM := Value;
  MaybeUpdateFile;
end;

procedure TIniFile.MaybeUpdateFile;
begin
  FDirty := True;
  if not FCacheUpdates then
    UpdateFile;
end;

constructor TIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  if not (Self is TMemIniFile) then
    Include(AOptions, ifoStripQuotes);
  inherited Create(AFileName, AOptions);
  ReadIniValues;
end;

constructor TIniFile.Create(AStream: TStream; AOptions: TIniFileOptions);
begin
  inherited Create('', AOptions);
  FStream := AStream;
  ReadIniValues;
end;

constructor TIniFile.Create(AStream: TStream; AEscapeLineFeeds: Boolean);
begin
  Create(AStream, Escaping[AEscapeLineFeeds]);
end;

constructor TIniFile.Create(AStream: TStream; AEncoding: TEncoding; AOptions: TIniFileOptions);
begin
  Create(AStream, AEncoding, not TEncoding.IsStandardEncoding(AEncoding), AOptions);
end;

constructor TIniFile.Create(AStream: TStream; AEncoding: TEncoding; AOwnsEncoding: Boolean; AOptions: TIniFileOptions);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding;
  Create(AStream, AOptions);
end;

function TIniFile.SectionExists(const Section: string): Boolean;
begin
  Result := (FindSection(Section) <> nil) and not FindSection(Section).Empty;
end;

function TIniFile.ValueExists(const Section, Ident: string): Boolean;
begin
  Result := FindKey(Section, Ident) <> nil;
end;

procedure TIniFile.EraseSection(const Section: string);
begin
  if FSections.Remove(FindSection(Section)) >= 0 then
    MaybeUpdateFile;
end;

procedure TIniFile.DeleteKey(const Section, Ident: string);
begin
  if FindKey(Section, Ident) = nil then
    Exit;
  FindSection(Section).KeyList.Remove(FindKey(Section, Ident));
  MaybeUpdateFile;
end;

destructor TIniFile.Destroy;
begin
  try
    if FDirty and FCacheUpdates then
      UpdateFile;
  except
    on EStreamError do ;  { A destructor must finish; UpdateFile is for those who want to know. }
  end;
  FSections.Free;
  inherited Destroy;
end;

procedure TIniFile.Parse(Lines: TStrings);
var
  Section: TIniFileSection = nil;
  Line: string;
  Next, Sign: Integer;

  procedure Open(const Name: string);
  begin
    Section := TIniFileSection.Create(Name);
    FSections.Add(Section);
  end;

begin
  FSections.Clear;
  Next := 0;
  while Next < Lines.Count do
  begin
    Line := '';
    repeat
      Line := Copy(Line, 1, Length(Line) - 1) + Lines[Next];
      Inc(Next);
    until not (ifoEscapeLineFeeds in FOptions) or not Line.EndsWith('\') or (Next = Lines.Count);
    Line := Trim(Line);
    Sign := Pos('=', Line);
    if (Line = '') or IsComment(Line) and (ifoStripComments in FOptions) then
      Continue;
    if IsComment(Line) and (Section = nil) then
      Open(Line)
    else if (Line[1] = '[') and Line.EndsWith(']') then
      Open(Copy(Line, 2, Length(Line) - 2))
    else if Section = nil then
      Continue
    else if IsComment(Line) then
      Section.KeyList.Add(TIniFileKey.Create(Line, ''))
    else if (Sign > 0) or not (ifoStripInvalid in FOptions) then
      Section.KeyList.Add(TIniFileKey.Create(Trim(Copy(Line, 1, Sign - 1)), Trim(Copy(Line, Sign + 1))));
  end;
end;

procedure TIniFile.Print(Lines: TStrings; GapAfterComments: Boolean);
begin
  for var I := 0 to FSections.Count - 1 do
    with FSections[I] do
    begin
      if IsComment(Name) then
        Lines.Add(Name)
      else
        Lines.Add('[' + Name + ']');
      for var J := 0 to KeyList.Count - 1 do
        if IsComment(KeyList[J].Ident) then
          Lines.Add(KeyList[J].Ident)
        else
          Lines.Add(KeyList[J].Ident + '=' + KeyList[J].Value);
      if (I < FSections.Count - 1) and (GapAfterComments or not IsComment(Name)) then
        Lines.Add('');
    end;
end;

procedure TIniFile.ReadIniValues;
var
  Lines: TStringList;
begin
  if FSections = nil then
    FSections := TIniFileSectionList.Create;
  Lines := TStringList.Create;
  try
    Lines.Options := Lines.Options + [soPreserveBOM];
    if FEncoding <> nil then
      Lines.DefaultEncoding := FEncoding;
    if FStream <> nil then
      Lines.LoadFromStream(FStream, nil)
    else if FileExists(FFileName) then
      Lines.LoadFromFile(FFileName, nil);
    FWriteBOM := (Lines.Encoding <> nil) and Lines.WriteBOM;
    if FWriteBOM and TEncoding.IsStandardEncoding(Lines.Encoding) then
      Encoding := Lines.Encoding;
    Parse(Lines);
  finally
    Lines.Free;
  end;
end;

procedure TIniFile.UpdateFile;
var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  try
    Print(Lines, False);
    Lines.WriteBOM := FWriteBOM;
    if FFileName <> '' then
    begin
      ForceDirectories(ExtractFileDir(ExpandFileName(FFileName)));
      Lines.SaveToFile(FFileName, FEncoding);
    end
    else if FStream <> nil then
    begin
      FStream.Size := 0;
      Lines.SaveToStream(FStream, FEncoding);
    end;
    FDirty := False;
  finally
    Lines.Free;
  end;
end;

function TIniFile.FindSection(const Name: string): TIniFileSection;
begin
  if (Name <> '') and not IsComment(Name) then
    for var I := 0 to FSections.Count - 1 do
      if SameName(FSections[I].Name, Name) then
        Exit(FSections[I]);
  Result := nil;
end;

function TIniFile.FindKey(const Section, Ident: string): TIniFileKey;
begin
  if (Ident <> '') and not IsComment(Ident) then
    for Result in KeysOf(Section) do
      if SameName(Result.Ident, Ident) then
        Exit;
  Result := nil;
end;

function TIniFile.KeysOf(const Section: string): specialize TArray<TIniFileKey>;
var
  Found: TIniFileSection;
begin
  Found := FindSection(Section);
  if Found = nil then
    Exit(nil);
  SetLength(Result, Found.KeyList.Count);
  Move(Found.KeyList.List^, Pointer(Result)^, Length(Result) * SizeOf(Pointer));
end;

function TIniFile.ReadString(const Section, Ident, Default: string): string;
var
  Key: TIniFileKey;
begin
  Key := FindKey(Section, Ident);
  if Key = nil then
    Exit(Default);
  Result := Key.Value;
  if ifoStripQuotes in FOptions then
    Result := Unquoted(Result);
end;

procedure TIniFile.WriteString(const Section, Ident, Value: string);
var
  Home: TIniFileSection;
  Key: TIniFileKey;
begin
  if (Section = '') or (Ident = '') then
    Exit;
  Home := FindSection(Section);
  if Home = nil then
    Home := FSections[FSections.Add(TIniFileSection.Create(Section))];
  Key := FindKey(Section, Ident);
  if Key = nil then
    Home.KeyList.Add(TIniFileKey.Create(Ident, Value))
  else
    Key.Value := Value;
  MaybeUpdateFile;
end;

procedure TIniFile.ReadSections(Strings: TStrings);
begin
  Strings.Clear;
  for var I := 0 to FSections.Count - 1 do
    if not IsComment(FSections[I].Name) then
      Strings.Add(FSections[I].Name);
end;

procedure TIniFile.ReadSection(const Section: string; Strings: TStrings);
begin
  Strings.Clear;
  for var Key in KeysOf(Section) do
    if not IsComment(Key.Ident) then
      Strings.Add(Key.Ident);
end;

procedure TIniFile.ReadSectionRaw(const Section: string; Strings: TStrings);
begin
  Strings.Clear;
  for var Key in KeysOf(Section) do
    if Key.Ident = '' then
      Strings.Add(Key.Value)
    else
      Strings.Add(Key.Ident + '=' + Key.Value);
end;

procedure TIniFile.ReadSectionValues(const Section: string; Strings: TStrings; AOptions: TSectionValuesOptions);
var
  Value: string;
begin
  Strings.Clear;
  for var Key in KeysOf(Section) do
  begin
    Value := Key.Value;
    if (ifoStripQuotes in FOptions) and not (svoIncludeQuotes in AOptions) then
      Value := Unquoted(Value);
    if IsComment(Key.Ident) then
    begin
      if svoIncludeComments in AOptions then
        Strings.Add(Key.Ident);
    end
    else if Key.Ident <> '' then
      Strings.Add(Key.Ident + '=' + Value)
    else if (svoIncludeInvalid in AOptions) or (ifoStripInvalid in FOptions) then
      Strings.Add(Value);
  end;
end;

constructor TMemIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  inherited Create(AFileName, AOptions);
  FCacheUpdates := True;
end;

procedure TMemIniFile.Clear;
begin
  FSections.Clear;
end;

procedure TMemIniFile.GetStrings(List: TStrings);
begin
  Print(List, True);
end;

procedure TMemIniFile.SetStrings(List: TStrings);
begin
  Parse(List);
end;

procedure TMemIniFile.Rename(const AFileName: string; Reload: Boolean);
begin
  FFileName := AFileName;
  FStream := nil;
  if Reload then
    ReadIniValues;
end;
