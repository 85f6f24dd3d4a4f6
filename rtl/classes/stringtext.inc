{ TStrings as one text: lines, delimited fields, streams and files. }

function TStrings.GetTextStr: string;
const
  Breaks: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
var
  Ending: string;
  I: Integer;
begin
  Ending := BoolToStr(FLineBreak = sLineBreak, Breaks[FLineBreakStyle], FLineBreak);
  Result := '';
  for I := 0 to Count - 1 do
  begin
    Result := Result + Get(I);
    if (I < Count - 1) or TrailingLineBreak then
      Result := Result + Ending;
  end;
end;

{ Any of CR, LF and CR LF ends a line. }
class function TStrings.GetNextLine(const Value: string; var S: string; var P: SizeInt): Boolean;
var
  Stop: SizeInt;
begin
  Stop := P;
  while (Stop <= Length(Value)) and (Value[Stop] <> #10) and (Value[Stop] <> #13) do
    Inc(Stop);
  Result := P <= Length(Value);
  S := Copy(Value, P, Stop - P);
  P := Stop + 1 + Ord((Stop < Length(Value)) and (Value[Stop] = #13) and (Value[Stop + 1] = #10));
end;

function TStrings.GetNextLineBreak(const Value: string; var S: string; var P: SizeInt): Boolean;
var
  Stop: SizeInt;
begin
  Stop := Pos(FLineBreak, Value, P);
  if Stop = 0 then
    Stop := Length(Value) + 1;
  Result := P <= Length(Value);
  S := Copy(Value, P, Stop - P);
  P := Stop + Length(FLineBreak);
end;

procedure TStrings.AddLines(const S: string; ClearFirst: Boolean);
var
  Line: string = '';
  P: SizeInt = 1;
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    if FLineBreak = sLineBreak then
      while GetNextLine(S, Line, P) do
        Add(Line)
    else
      while GetNextLineBreak(S, Line, P) do
        Add(Line);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetTextStr(const Value: string);
begin
  AddLines(Value, True);
end;

procedure TStrings.AddText(const S: string);
begin
  AddLines(S, False);
end;

function TStrings.GetText: PChar;
begin
  Result := StrNew(PChar(Text));
end;

procedure TStrings.SetText(Value: PChar);
begin
  Text := Value;
end;

function TStrings.Delimited(Separator, Quote: Char; IsStrict: Boolean): string;
var
  I: Integer;
  Field: string;
  C: Char;
  NeedsQuotes: Boolean;
begin
  Result := '';
  for I := 0 to Count - 1 do
  begin
    Field := Get(I);
    NeedsQuotes := FAlwaysQuote or ((Field = '') and (Count = 1));
    for C in Field do
      NeedsQuotes := NeedsQuotes or (C = Quote) or (C = Separator) or (not IsStrict and (C <= ' '));
    if NeedsQuotes and (Quote <> #0) then
      Field := AnsiQuotedStr(Field, Quote);
    if I > 0 then
      Result := Result + Separator;
    Result := Result + Field;
  end;
end;

{ Unless IsStrict, blanks separate fields too. }
function Fields(const S: string; Separator, Quote: Char; IsStrict: Boolean): TStringArray;
var
  P, Start, Stop: PChar;
  Field: string;
  Count: Integer = 0;

  procedure SkipBlanks;
  begin
    while not IsStrict and (P < Stop) and (P^ <= ' ') do
      Inc(P);
  end;

begin
  Result := nil;
  P := PChar(S);
  Stop := P + Length(S);
  SkipBlanks;
  while P < Stop do
  begin
    if (Count > 0) and (P^ = Separator) then
      Inc(P);
    SkipBlanks;
    if (P < Stop) and (P^ = Quote) and (Quote <> #0) then
      Field := AnsiExtractQuotedStr(P, Quote)
    else
    begin
      Start := P;
      while (P < Stop) and (P^ <> Separator) and (IsStrict or (P^ > ' ')) do
        Inc(P);
      SetString(Field, Start, P - Start);
    end;
    if Count = Length(Result) then
      SetLength(Result, 2 * Count + 8);
    Result[Count] := Field;
    Inc(Count);
    SkipBlanks;
  end;
  SetLength(Result, Count);
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Delimited(FDelimiter, FQuoteChar, StrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: string);
begin
  AddStrings(Fields(Value, FDelimiter, FQuoteChar, StrictDelimiter), True);
end;

function TStrings.GetCommaText: string;
begin
  Result := Delimited(',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  AddStrings(Fields(Value, ',', '"', StrictDelimiter), True);
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddDelimitedText(S, ',', StrictDelimiter);
end;

procedure TStrings.AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean);
begin
  AddStrings(Fields(S, Separator, FQuoteChar, IsStrict), False);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddDelimitedText(S, FDelimiter, StrictDelimiter);
end;

function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean): Integer;
var
  Field: string;
  Quote: Char;
begin
  Result := 0;
  while (Content <> nil) and (Content^ <> #0) do
  begin
    while Content^ in WhiteSpace - [#0] do
      Inc(Content);
    Field := '';
    Quote := #0;
    while (Content^ <> #0) and ((Quote <> #0) or not (Content^ in Separators + [#10, #13])) do
    begin
      if Content^ = Quote then
        Quote := #0
      else if (Quote = #0) and (Content^ in ['''', '"']) then
        Quote := Content^;
      Field := Field + Content^;
      Inc(Content);
    end;
    Inc(Content, Ord(Content^ <> #0));
    if (Field = '') and not AddEmptyStrings then
      Continue;
    if Strings <> nil then
      Strings.Add(Field);
    Inc(Result);
  end;
end;

{ Streams need not know their size. }
function RestOf(Stream: TStream): TBytes;
var
  Size: SizeInt = 0;
  Got: LongInt;
begin
  Result := nil;
  repeat
    if Length(Result) - Size < BlockSize then
      SetLength(Result, 2 * Size + BlockSize);
    Got := Stream.Read(Result[Size], BlockSize);
    if Got > 0 then
      Inc(Size, Got);
  until Got <= 0;
  SetLength(Result, Size);
end;

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, False);
end;

procedure TStrings.LoadFromStream(Stream: TStream; AEncoding: TEncoding);
var
  Bytes: TBytes;
  Skipped: Integer;
begin
  Bytes := RestOf(Stream);
  Skipped := TEncoding.GetBufferEncoding(Bytes, AEncoding, DefaultEncoding);
  KeepEncoding(FEncoding, AEncoding);
  if soPreserveBOM in FOptions then
    WriteBOM := Skipped > 0;
  Text := AEncoding.GetAnsiString(Bytes, Skipped, Length(Bytes) - Skipped);
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    Text := TEncoding.Default.GetAnsiString(RestOf(Stream))
  else
    LoadFromStream(Stream, TEncoding(nil));
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, False);
end;

procedure TStrings.SaveToStream(Stream: TStream; AEncoding: TEncoding);
var
  Bytes: TBytes;
begin
  if AEncoding = nil then
    AEncoding := DefaultEncoding;
  Bytes := AEncoding.GetAnsiBytes(Text);
  if WriteBOM then
    System.Insert(AEncoding.GetPreamble, Bytes, 0);
  Stream.WriteBuffer(Pointer(Bytes)^, Length(Bytes));
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    SaveToStream(Stream, TEncoding.Default)
  else
    SaveToStream(Stream, FEncoding);
end;

procedure TStrings.LoadFromFile(const FileName: string);
begin
  WithFile(FileName, fmOpenRead or fmShareDenyWrite, @LoadFromStream);
end;

procedure TStrings.LoadFromFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string);
begin
  WithFile(FileName, fmCreate, @SaveToStream);
end;

procedure TStrings.SaveToFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;
