{ TParser. }

const
  Digits = ['0'..'9'];
  HexDigits = Digits + ['A'..'F', 'a'..'f'];
  Letters = ['A'..'Z', 'a'..'z', '_'];

function NameOfToken(Token: Char): string;
const
  Names: array[toEOF..toWString] of string = ('EOF', 'Symbol', 'String', 'Integer', 'Float', 'WideString');
begin
  if Token <= toWString then
    Result := Names[Token]
  else
    Result := Token;
end;

constructor TParser.Create(Stream: TStream);
var
  Bytes: TBytes;
begin
  Bytes := RestOf(Stream);
  SetString(FSource, PChar(Bytes), Length(Bytes));
  if Copy(FSource, 1, 3) = #$EF#$BB#$BF then
    FAt := 3;
  FLine := 1;
  NextToken;
end;

function TParser.Next: Char;
begin
  Result := PChar(FSource)[FAt];
end;

function TParser.Take(const Chars: TSysCharSet): string;
var
  Start: Integer;
begin
  Start := FAt;
  while Next in Chars do
    Inc(FAt);
  Result := Copy(FSource, Start + 1, FAt - Start);
end;

procedure TParser.SkipBlanks;
begin
  while Next in [' ', #9, #10, #13] do
  begin
    Inc(FAt);
    if (FSource[FAt] = #10) or ((FSource[FAt] = #13) and (Next <> #10)) then
    begin
      Inc(FLine);
      FLineStart := FAt;
    end;
  end;
end;

procedure TParser.ScanNumber;
begin
  FToken := toInteger;
  FText := Next;
  Inc(FAt);
  if FText = '$' then
    FText := FText + Take(HexDigits)
  else
    FText := FText + Take(Digits);
  if (FText = '$') or (FText = '-') then
    ErrorFmt(SParInvalidInteger, [FText]);
  if FText[1] = '$' then
    Exit;
  if Next in ['.', 'e', 'E'] then
  begin
    FToken := toFloat;
    FText := FText + Take(['.']);
    FText := FText + Take(Digits);
    if Next in ['e', 'E'] then
      FText := FText + Take(Digits + ['e', 'E', '+', '-']);
  end;
  if Next in ['s', 'S', 'c', 'C', 'd', 'D'] then
  begin
    FToken := toFloat;
    FFloatType := Next;
    Inc(FAt);
  end;
end;

function TParser.Quoted: string;
begin
  Result := '';
  repeat
    Inc(FAt);
    Result := Result + Take([#1..#255] - ['''', #10, #13]);
    if Next <> '''' then
      ErrorStr(SParUnterminatedString);
    Inc(FAt);
    if Next = '''' then
      Result := Result + '''';
  until Next <> '''';
end;

{ A string is wide if it has a code above 127. }
procedure TParser.ScanString;
var
  Code: Integer;
  C: Char;
begin
  FToken := Classes.toString;
  while Next in ['''', '#'] do
    if Next = '''' then
      for C in Quoted do
      begin
        FText := FText + C;
        FWideText := FWideText + WideChar(Ord(C));
      end
    else
    begin
      Inc(FAt);
      Code := StrToIntDef(Take(Digits), 0);
      FText := FText + Chr(Code);
      FWideText := FWideText + WideChar(Code);
      if Code > 127 then
        FToken := toWString;
    end;
  if FToken = toWString then
    FText := string(FWideText);
end;

function TParser.NextToken: Char;
begin
  SkipBlanks;
  FText := '';
  FWideText := '';
  FFloatType := #0;
  FToken := Next;
  case Next of
    #0: ;
    '0'..'9', '-', '$': ScanNumber;
    '''', '#': ScanString;
    'A'..'Z', 'a'..'z', '_':
    begin
      FToken := toSymbol;
      FText := Take(Letters + Digits);
    end;
  else
    FText := Next;
    Inc(FAt);
  end;
  Result := FToken;
end;

procedure TParser.ErrorStr(const Message: string);
begin
  raise EParserError.Create(Message + Format(SParLocInfo, [FLine, FAt - FLineStart + 1, SourcePos]));
end;

procedure TParser.Error(const Ident: string);
begin
  ErrorStr(Ident);
end;

procedure TParser.ErrorFmt(const Ident: string; const Args: array of const);
begin
  ErrorStr(Format(Ident, Args));
end;

procedure TParser.CheckToken(T: Char);
begin
  if FToken <> T then
    ErrorFmt(SParWrongTokenType, [NameOfToken(T), NameOfToken(FToken)]);
end;

procedure TParser.CheckTokenSymbol(const S: string);
begin
  CheckToken(toSymbol);
  if not SameText(FText, S) then
    ErrorFmt(SParWrongTokenSymbol, [S, FText]);
end;

function TParser.TokenSymbolIs(const S: string): Boolean;
begin
  Result := (FToken = toSymbol) and SameText(FText, S);
end;

procedure TParser.HexToBinary(Stream: TStream);
var
  Run: string;
begin
  repeat
    SkipBlanks;
    Run := Take(HexDigits);
    if Odd(Length(Run)) then
      ErrorStr(SParUnterminatedBinValue);
    Stream.WriteBuffer(Pointer(Run)^, HexToBin(PChar(Run), PChar(Run), Length(Run) div 2));
  until Run = '';
  NextToken;
end;

function TParser.SourcePos: LongInt;
begin
  Result := FAt;
end;

function TParser.TokenComponentIdent: string;
begin
  if FToken <> toSymbol then
    ErrorFmt(SParExpected, [NameOfToken(toSymbol)]);
  if Next = '.' then
    FText := FText + Take(Letters + Digits + ['.']);
  Result := FText;
end;

function TParser.TokenFloat: Extended;
var
  Code: Integer;
begin
  Val(FText, Result, Code);
  if Code <> 0 then
    ErrorFmt(SParInvalidFloat, [FText]);
end;

function TParser.TokenInt: Int64;
begin
  if not TryStrToInt64(FText, Result) then
    Result := Int64(StrToQWord(FText));
end;

function TParser.TokenString: string;
begin
  Result := FText;
  if FFloatType <> #0 then
    Result := Result + FFloatType;
end;

function TParser.TokenWideString: WideString;
begin
  if FToken in [Classes.toString, toWString] then
    Result := FWideText
  else
    Result := UnicodeString(FText);
end;
