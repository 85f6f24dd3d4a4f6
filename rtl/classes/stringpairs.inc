{ TStrings as names and values. }

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

function TStrings.GetName(Index: Integer): string;
var
  Value: string;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValueFromIndex(Index: Integer): string;
var
  Name: string;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: Integer; const Value: string);
begin
  if Value = '' then
    Delete(Index)
  else if Index < 0 then
    AddPair('', Value)
  else
    Put(Index, Names[Index] + FNameValueSeparator + Value);
end;

procedure TStrings.GetNameValue(Index: Integer; out Name, Value: string);
var
  Line: string;
  At: SizeInt;
begin
  Line := Get(Index);
  At := Pos(FNameValueSeparator, Line);
  if At > 0 then
  begin
    Name := Copy(Line, 1, At - 1);
    Value := Copy(Line, At + 1);
  end
  else
    case FMissingSeparatorAction of
      mnvaValue: Value := Line;
      mnvaName: Name := Line;
      mnvaError: Error(SErrNoNameValuePairAt, Index);
    end;
end;

function TStrings.IndexOfName(const Name: string): Integer;
var
  I: Integer;
  Line, Candidate: string;
  At: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    Line := Get(I);
    At := IndexByte(Pointer(Line)^, Length(Line), Ord(FNameValueSeparator));
    if At < 0 then
      Continue;
    SetLength(Candidate, At);
    System.Move(Pointer(Line)^, Pointer(Candidate)^, At);
    if CompareStrings(Name, Candidate) = 0 then
      Exit(I);
  end;
  Result := -1;
end;

function TStrings.GetValue(const Name: string): string;
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Result := ''
  else
    Result := ValueFromIndex[Index];
end;

procedure TStrings.SetValue(const Name, Value: string);
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Add(Name + FNameValueSeparator + Value)
  else
    Put(Index, Name + FNameValueSeparator + Value);
end;
