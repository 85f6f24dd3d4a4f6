{ Between the binary form and the text form. }

const
  FilerBufferSize = 4096;

type
  TTextWriter = class(TBinaryObjectReader)
    Text: string;
    KeepsHighBytes: Boolean;
    procedure Put(const S: string);
    procedure PutQuoted(const S: UnicodeString; Highest: WideChar);
    procedure PutBytes(const S: string);
    procedure PutBinary(const Indent: string);
    procedure PutSet;
    procedure PutCollection(const Indent: string);
    procedure PutValue(const Indent: string);
    procedure PutProperties(const Indent: string);
    procedure PutComponent(const Indent: string);
  end;

procedure TTextWriter.Put(const S: string);
begin
  Text := Text + S;
end;

procedure TTextWriter.PutQuoted(const S: UnicodeString; Highest: WideChar);
var
  C: WideChar;
  IsOpen: Boolean = False;
begin
  for C in S do
  begin
    if IsOpen <> ((C >= ' ') and (C <= Highest)) then
    begin
      IsOpen := not IsOpen;
      Put('''');
    end;
    if not IsOpen then
      Put('#' + IntToStr(Ord(C)))
    else if C = '''' then
      Put('''''')
    else
      Text := Text + Chr(Ord(C));
  end;
  if S = '' then
    Put('''''')
  else if IsOpen then
    Put('''');
end;

procedure TTextWriter.PutBytes(const S: string);
var
  Widened: UnicodeString = '';
  I: Integer;
begin
  SetLength(Widened, Length(S));
  for I := 1 to Length(S) do
    Widened[I] := WideChar(Ord(S[I]));
  PutQuoted(Widened, WideChar(126 + 129 * Ord(KeepsHighBytes)));
end;

procedure TTextWriter.PutBinary(const Indent: string);
const
  BytesInLine = 32;
var
  Bytes: string;
  I: Integer;
begin
  Bytes := ReadString(vaBinary);
  Put('{');
  for I := 0 to Length(Bytes) - 1 do
  begin
    if I mod BytesInLine = 0 then
      Put(LineEnding + Indent + '  ');
    Put(HexStr(Ord(Bytes[I + 1]), 2));
  end;
  Put(LineEnding + Indent + '}');
end;

procedure TTextWriter.PutSet;
begin
  Put('[');
  while not AtEndOfList do
  begin
    Put(ReadStr);
    if NextValue <> vaNull then
      Put(', ');
  end;
  Put(']');
end;

procedure TTextWriter.PutCollection(const Indent: string);
begin
  Put('<');
  while not AtEndOfList do
  begin
    Put(Indent + LineEnding + Indent + '  item');
    if NextValue <> vaList then
      Put('[' + IntToStr(ReadInteger(ReadValue)) + ']');
    Put(LineEnding);
    ReadValue;
    PutProperties(Indent + '    ');
    Put(Indent + '  end');
  end;
  Put('>');
end;

{ In the shape that an 80-bit Extended has. }
function RealText(Value: Double): string;
begin
  Str(Value, Result);
  if Pos('E', Result) > 0 then
    Result := Copy(Result, 1, 19) + '0000' + Copy(Result, 20, 2) + '0' + Copy(Result, 22);
end;

procedure TTextWriter.PutValue(const Indent: string);
var
  Kind: TValueType;
begin
  Kind := ReadValue;
  case Kind of
    vaNull, vaNil, vaFalse, vaTrue, vaIdent: Put(ReadIdent(Kind));
    vaInt8, vaInt16, vaInt32, vaInt64: Put(IntToStr(ReadInteger(Kind)));
    vaQWord: Put(IntToStr(ReadQWord));
    vaExtended: Put(RealText(ReadFloat));
    vaSingle: Put(RealText(ReadSingle) + 's');
    vaDate: Put(RealText(ReadDate) + 'd');
    vaCurrency: Put(IntToStr(ReadInt64) + 'c');
    vaString, vaLString: PutBytes(ReadString(Kind));
    vaUTF8String: PutQuoted(UTF8Decode(ReadString(Kind)), '~');
    vaWString, vaUString: PutQuoted(ReadUnicodeString, '~');
    vaBinary: PutBinary(Indent);
    vaSet: PutSet;
    vaCollection: PutCollection(Indent);
    vaList:
    begin
      Put('(');
      if NextValue <> vaNull then
        Put(LineEnding);
      while not AtEndOfList do
      begin
        Put(Indent + '  ');
        PutValue(Indent + '  ');
      end;
      Put(Indent + ')');
    end;
  else
    raise EReadError.CreateFmt(SErrInvalidPropertyType, [Ord(Kind)]);
  end;
  Put(LineEnding);
end;

procedure TTextWriter.PutProperties(const Indent: string);
begin
  while not AtEndOfList do
  begin
    Put(Indent + ReadStr + ' = ');
    PutValue(Indent);
  end;
end;

procedure TTextWriter.PutComponent(const Indent: string);
var
  Flags: TFilerFlags;
  Position: Integer;
  AClassName, Name: string;
begin
  BeginComponent(Flags, Position, AClassName, Name);
  if ffInherited in Flags then
    Put(Indent + 'inherited ')
  else if ffInline in Flags then
    Put(Indent + 'inline ')
  else
    Put(Indent + 'object ');
  if Name <> '' then
    Put(Name + ': ');
  Put(AClassName);
  if ffChildPos in Flags then
    Put('[' + IntToStr(Position) + ']');
  Put(LineEnding);
  PutProperties(Indent + '  ');
  while not AtEndOfList do
    PutComponent(Indent + '  ');
  Put(Indent + 'end' + LineEnding);
end;

procedure ObjectBinaryToText(Input, Output: TStream; Encoding: TObjectTextEncoding);
begin
  with TTextWriter.Create(Input, FilerBufferSize) do
    try
      KeepsHighBytes := Encoding = oteLFM;
      ReadSignature;
      PutComponent('');
      Output.WriteBuffer(Pointer(Text)^, Length(Text));
    finally
      Free;
    end;
end;

type
  { A method for each rule. Each leaves the parser at the token after it. }
  TTextReader = class(TBinaryObjectWriter)
    Parser: TParser;
    function Accept(Token: Char): Boolean;
    function AcceptWord(const Text: string): Boolean;
    procedure Expect(Token: Char);
    function Symbol: string;
    function BeginsComponent: Boolean;
    function Position(out Value: Integer): Boolean;
    procedure Strings;
    procedure Real;
    procedure Binary;
    procedure Names;
    procedure Items;
    procedure Value;
    procedure NamedValue;
    procedure Component;
  end;

function TTextReader.Accept(Token: Char): Boolean;
begin
  Result := Parser.Token = Token;
  if Result then
    Parser.NextToken;
end;

function TTextReader.AcceptWord(const Text: string): Boolean;
begin
  Result := Parser.TokenSymbolIs(Text) and Accept(toSymbol);
end;

procedure TTextReader.Expect(Token: Char);
begin
  Parser.CheckToken(Token);
  Parser.NextToken;
end;

function TTextReader.Symbol: string;
begin
  Parser.CheckToken(toSymbol);
  Result := Parser.TokenComponentIdent;
  Parser.NextToken;
end;

function TTextReader.BeginsComponent: Boolean;
begin
  Result := Parser.TokenSymbolIs('object') or Parser.TokenSymbolIs('inherited') or Parser.TokenSymbolIs('inline');
end;

// position = [ "[" integer "]" ]
function TTextReader.Position(out Value: Integer): Boolean;
begin
  Value := 0;
  Result := Accept('[');
  if not Result then
    Exit;
  Parser.CheckToken(toInteger);
  Value := Parser.TokenInt;
  Parser.NextToken;
  Expect(']');
end;

// strings = string { "+" string }
procedure TTextReader.Strings;
var
  Narrow: string = '';
  Wide: UnicodeString = '';
  IsWide: Boolean = False;
begin
  repeat
    IsWide := IsWide or (Parser.Token = toWString);
    if Parser.Token <> toWString then
      Parser.CheckToken(Classes.toString);
    Narrow := Narrow + Parser.TokenString;
    Wide := Wide + Parser.TokenWideString;
    Parser.NextToken;
  until not Accept('+');
  if IsWide then
    WriteWideString(Wide)
  else
    WriteString(Narrow);
end;

procedure TTextReader.Real;
var
  Units: Int64;
begin
  case UpCase(Parser.FloatType) of
    'S': WriteSingle(Parser.TokenFloat);
    'D': WriteDate(Parser.TokenFloat);
    'C':
    begin
      if not TryStrToInt64(Parser.FText, Units) then
        Units := Round(Parser.TokenFloat);
      WriteCurrency(PCurrency(@Units)^);
    end;
  else
    WriteFloat(Parser.TokenFloat);
  end;
  Parser.NextToken;
end;

procedure TTextReader.Binary;
var
  Bytes: TMemoryStream;
begin
  Bytes := TMemoryStream.Create;
  try
    Parser.HexToBinary(Bytes);
    WriteBinary(Bytes.Memory^, Bytes.Size);
  finally
    Bytes.Free;
  end;
  Expect('}');
end;

// names = [ name { "," name } ] "]"
procedure TTextReader.Names;
begin
  WriteValue(vaSet);
  if Parser.Token <> ']' then
    repeat
      if Parser.Token <> toInteger then
        Parser.CheckToken(toSymbol);
      WriteStr(Parser.TokenString);
      Parser.NextToken;
    until not Accept(',');
  Expect(']');
  EndList;
end;

// items = { "item" position { property } "end" } ">"
procedure TTextReader.Items;
var
  Order: Integer;
begin
  BeginCollection;
  while not Accept('>') do
  begin
    Parser.CheckTokenSymbol('item');
    Parser.NextToken;
    if Position(Order) then
      WriteInteger(Order);
    BeginList;
    while not AcceptWord('end') do
      NamedValue;
    EndList;
  end;
  EndList;
end;

procedure TTextReader.Value;
begin
  if Parser.Token = toInteger then
  begin
    WriteInteger(Parser.TokenInt);
    Parser.NextToken;
  end
  else if Parser.Token = toFloat then
    Real
  else if Parser.Token in [Classes.toString, toWString] then
    Strings
  else if Parser.Token = toSymbol then
    WriteIdent(Symbol)
  else if Parser.Token = '{' then
    Binary
  else if Accept('[') then
    Names
  else if Accept('<') then
    Items
  else if Accept('(') then
  begin
    BeginList;
    while not Accept(')') do
      Value;
    EndList;
  end
  else
    Parser.Error(SInvalidProperty);
end;

// property = name "=" value
procedure TTextReader.NamedValue;
begin
  BeginProperty(Symbol);
  Expect('=');
  Value;
end;

// component = ( "object" | "inherited" | "inline" ) [ name ":" ] class position { property } { component } "end"
procedure TTextReader.Component;
var
  Flags: TFilerFlags = [];
  Name: string = '';
  AClassName: string;
  Order: Integer;
begin
  if AcceptWord('inherited') then
    Flags := [ffInherited]
  else if AcceptWord('inline') then
    Flags := [ffInline]
  else
  begin
    Parser.CheckTokenSymbol('object');
    Parser.NextToken;
  end;
  AClassName := Symbol;
  if Accept(':') then
  begin
    Name := AClassName;
    AClassName := Symbol;
  end;
  if Position(Order) then
    Include(Flags, ffChildPos);
  WriteHeading(AClassName, Name, Flags, Order);
  while not BeginsComponent and not Parser.TokenSymbolIs('end') do
    NamedValue;
  EndList;
  while not AcceptWord('end') do
    Component;
  EndList;
end;

procedure ObjectTextToBinary(Input, Output: TStream);
begin
  with TTextReader.Create(Output, FilerBufferSize) do
    try
      Parser := TParser.Create(Input);
      WriteSignature;
      Component;
    finally
      Parser.Free;
      Free;
    end;
end;
