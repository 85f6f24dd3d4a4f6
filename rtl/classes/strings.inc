{ TStrings: all that can be said in terms of Get, Insert, Delete and Clear. }

constructor TStringsEnumerator.Create(AStrings: TStrings);
begin
  FStrings := AStrings;
  FPosition := -1;
end;

function TStringsEnumerator.GetCurrent: string;
begin
  Result := FStrings[FPosition];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FStrings.Count;
end;

{ The defaults are set here, because many descendants do not call the constructor. }
class function TStrings.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  with TStrings(Result) do
  begin
    FQuoteChar := '"';
    FDelimiter := ',';
    FNameValueSeparator := '=';
    FLineBreak := sLineBreak;
    FLineBreakStyle := DefaultTextLineBreakStyle;
    FOptions := [soTrailingLineBreak, soUseLocale, soPreserveBOM];
  end;
end;

{ A list keeps a copy of any encoding but the standard ones. }
procedure KeepEncoding(var Field: TEncoding; Value: TEncoding);
begin
  if Value = Field then
    Exit;
  if not TEncoding.IsStandardEncoding(Field) then
    Field.Free;
  if (Value = nil) or TEncoding.IsStandardEncoding(Value) then
    Field := Value
  else
    Field := Value.Clone;
end;

destructor TStrings.Destroy;
begin
  StringsAdapter := nil;
  KeepEncoding(FEncoding, nil);
  KeepEncoding(FDefaultEncoding, nil);
  inherited Destroy;
end;

procedure TStrings.SetStringsAdapter(const Value: IStringsAdapter);
begin
  if FAdapter <> nil then
    FAdapter.ReleaseStrings;
  FAdapter := Value;
  if FAdapter <> nil then
    FAdapter.ReferenceStrings(Self);
end;

procedure TStrings.DefineProperties(Filer: TFiler);
begin
  if Filer.Ancestor = nil then
    Filer.DefineProperty('Strings', @ReadData, @WriteData, Count > 0)
  else
    Filer.DefineProperty('Strings', @ReadData, @WriteData, not Equals(Filer.Ancestor));
end;

procedure TStrings.ReadData(Reader: TReader);
begin
  Reader.ReadListBegin;
  BeginUpdate;
  try
    Clear;
    while not Reader.EndOfList do
      Add(Reader.ReadString);
  finally
    EndUpdate;
  end;
  Reader.ReadListEnd;
end;

procedure TStrings.WriteData(Writer: TWriter);
var
  I: Integer;
begin
  Writer.WriteListBegin;
  for I := 0 to Count - 1 do
    Writer.WriteString(Get(I));
  Writer.WriteListEnd;
end;

function TStrings.GetDefaultEncoding: TEncoding;
begin
  if FDefaultEncoding = nil then
    Result := TEncoding.Default
  else
    Result := FDefaultEncoding;
end;

procedure TStrings.SetDefaultEncoding(Value: TEncoding);
begin
  KeepEncoding(FDefaultEncoding, Value);
end;

function TStrings.GetOption(Option: TStringsOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TStrings.SetOption(Option: TStringsOption; Value: Boolean);
begin
  if Value then
    Include(FOptions, Option)
  else
    Exclude(FOptions, Option);
end;

function TStrings.GetSkipLastLineBreak: Boolean;
begin
  Result := not TrailingLineBreak;
end;

procedure TStrings.SetSkipLastLineBreak(Value: Boolean);
begin
  TrailingLineBreak := not Value;
end;

procedure TStrings.Error(const Msg: string; Data: Integer);
begin
  raise EStringListError.CreateFmt(Msg, [Data]);
end;

procedure TStrings.Error(const Msg: PString; Data: Integer);
begin
  Error(Msg^, Data);
end;

function TStrings.GetCapacity: Integer;
begin
  Result := Count;
end;

procedure TStrings.SetCapacity(NewCapacity: Integer);
begin
end;

function TStrings.GetObject(Index: Integer): TObject;
begin
  Result := nil;
end;

procedure TStrings.PutObject(Index: Integer; AObject: TObject);
begin
end;

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStrings.Put(Index: Integer; const S: string);
var
  Kept: TObject;
begin
  Kept := Objects[Index];
  Delete(Index);
  InsertObject(Index, S, Kept);
end;

function TStrings.DoCompareText(const A, B: string): PtrInt;
begin
  if UseLocale then
    Result := AnsiCompareText(A, B)
  else
    Result := CompareText(A, B);
end;

function TStrings.CompareStrings(const A, B: string): Integer;
begin
  Result := DoCompareText(A, B);
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then
    SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  if FUpdateCount = 0 then
    SetUpdateState(False);
end;

function TStrings.Add(const S: string): Integer;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Fmt: string; const Args: array of const): Integer;
begin
  Result := Add(Format(Fmt, Args));
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

function TStrings.AddObject(const S: string; AObject: TObject): Integer;
begin
  Result := Add(S);
  Objects[Result] := AObject;
end;

function TStrings.AddObject(const Fmt: string; Args: array of const; AObject: TObject): Integer;
begin
  Result := AddObject(Format(Fmt, Args), AObject);
end;

function TStrings.AddPair(const Name, Value: string; AObject: TObject): TStrings;
begin
  AddObject(Name + FNameValueSeparator + Value, AObject);
  Result := Self;
end;

procedure TStrings.InsertObject(Index: Integer; const S: string; AObject: TObject);
begin
  Insert(Index, S);
  Objects[Index] := AObject;
end;

procedure TStrings.AddStrings(Source: TStrings);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    AddObject(Source[I], Source.Objects[I]);
end;

procedure TStrings.AddStrings(const Source: array of string);
var
  S: string;
begin
  for S in Source do
    Add(S);
end;

procedure TStrings.AddStrings(Source: TStrings; ClearFirst: Boolean);
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    AddStrings(Source);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetStrings(Source: TStrings);
begin
  AddStrings(Source, True);
end;

procedure TStrings.AddStrings(const Source: array of string; ClearFirst: Boolean);
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    AddStrings(Source);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetStrings(Source: array of string);
begin
  AddStrings(Source, True);
end;

procedure TStrings.Assign(Source: TPersistent);
var
  Other: TStrings absolute Source;
begin
  if not (Source is TStrings) then
    inherited Assign(Source)
  else if Source <> Self then
  begin
    FQuoteChar := Other.FQuoteChar;
    FDelimiter := Other.FDelimiter;
    FNameValueSeparator := Other.FNameValueSeparator;
    FLineBreakStyle := Other.FLineBreakStyle;
    FLineBreak := Other.FLineBreak;
    FOptions := Other.FOptions;
    KeepEncoding(FEncoding, Other.FEncoding);
    KeepEncoding(FDefaultEncoding, Other.FDefaultEncoding);
    AddStrings(Other, True);
  end;
end;

function TStrings.Equals(Other: TStrings): Boolean;
var
  I: Integer;
begin
  Result := Count = Other.Count;
  for I := 0 to Count - 1 do
    Result := Result and (Get(I) = Other[I]);
end;

function TStrings.Equals(Obj: TObject): Boolean;
begin
  Result := (Obj is TStrings) and Equals(TStrings(Obj));
end;

procedure TStrings.Exchange(Index1, Index2: Integer);
var
  S: string;
  Kept: TObject;
begin
  S := Get(Index1);
  Kept := Objects[Index1];
  Put(Index1, Get(Index2));
  Objects[Index1] := Objects[Index2];
  Put(Index2, S);
  Objects[Index2] := Kept;
end;

procedure TStrings.Move(CurIndex, NewIndex: Integer);
var
  S: string;
  Kept: TObject;
begin
  if (NewIndex < 0) or (NewIndex >= Count) then
    Error(SListIndexError, NewIndex);
  S := Get(CurIndex);
  Kept := Objects[CurIndex];
  BeginUpdate;
  try
    Objects[CurIndex] := nil;
    Delete(CurIndex);
    InsertObject(NewIndex, S, Kept);
  finally
    EndUpdate;
  end;
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

{ A negative Start counts from the end, here and below. }
function TStrings.IndexOf(const S: string; Start: Integer): Integer;
var
  I: Integer;
begin
  if Start < 0 then
    Inc(Start, Count);
  for I := Start to Count - 1 do
    if (I >= 0) and (CompareStrings(Get(I), S) = 0) then
      Exit(I);
  Result := -1;
end;

function TStrings.IndexOf(const S: string): Integer;
begin
  Result := IndexOf(S, 0);
end;

function TStrings.LastIndexOf(const S: string; Start: Integer): Integer;
var
  I: Integer;
begin
  if Start < 0 then
    Inc(Start, Count);
  for I := Count - 1 downto 0 do
    if (I <= Start) and (CompareStrings(Get(I), S) = 0) then
      Exit(I);
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string): Integer;
begin
  Result := LastIndexOf(S, -1);
end;

function TStrings.IndexOfObject(AObject: TObject): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if Objects[I] = AObject then
      Exit(I);
  Result := -1;
end;

function TStrings.Pop: string;
begin
  if Count = 0 then
    Exit('');
  Result := Get(Count - 1);
  Delete(Count - 1);
end;

function TStrings.Shift: string;
begin
  if Count = 0 then
    Exit('');
  Result := Get(0);
  Delete(0);
end;

function TStrings.ToStringArray: TStringDynArray;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
    Result[I] := Get(I);
end;

function TStrings.ToObjectArray: TObjectDynArray;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
    Result[I] := Objects[I];
end;

function TStrings.ToObjectArray(First, Last: Integer): TObjectDynArray;
begin
  Result := Copy(ToObjectArray(), First, Last - First + 1);
end;

function TStrings.ToStringArray(First, Last: Integer): TStringDynArray;
begin
  Result := Copy(ToStringArray(), First, Last - First + 1);
end;

procedure TStrings.Fill(const Value: string; First, Last: Integer);
var
  I: Integer;
begin
  if Last < 0 then
    Inc(Last, Count);
  for I := First to Last do
    if I < Count then
      Put(I, Value);
end;

procedure TStrings.Slice(First: Integer; Dest: TStrings);
begin
  Dest.AddStrings(ToStringArray(First, Count - 1));
end;

function TStrings.Filter(Accepts: TStringsFilterMethod): TStrings;
begin
  Result := TStrings(ClassType.Create);
  try
    Filter(Accepts, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Map(Mapping: TStringsMapMethod): TStrings;
begin
  Result := TStrings(ClassType.Create);
  try
    Map(Mapping, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Reverse: TStrings;
begin
  Result := TStrings(ClassType.Create);
  try
    Reverse(Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Slice(First: Integer): TStrings;
begin
  Result := TStrings(ClassType.Create);
  try
    Slice(First, Result);
  except
    Result.Free;
    raise;
  end;
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethod);
var
  S: string;
begin
  for S in Self do
    Callback(S);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethodEx);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Callback(Get(I), I);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethodExObj);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Callback(Get(I), I, Objects[I]);
end;

procedure TStrings.Filter(Accepts: TStringsFilterMethod; Dest: TStrings);
var
  S: string;
begin
  for S in Self do
    if Accepts(S) then
      Dest.Add(S);
end;

procedure TStrings.Map(Mapping: TStringsMapMethod; Dest: TStrings);
var
  S: string;
begin
  for S in Self do
    Dest.Add(Mapping(S));
end;

function TStrings.Reduce(Combine: TStringsReduceMethod; const Initial: string): string;
var
  S: string;
begin
  Result := Initial;
  for S in Self do
    Result := Combine(Result, S);
end;

procedure TStrings.Reverse(Dest: TStrings);
var
  I: Integer;
begin
  for I := Count - 1 downto 0 do
    Dest.Add(Get(I));
end;
