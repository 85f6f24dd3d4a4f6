{ Write, WriteLn and WriteStr. }

{ Gives how many of Wanted characters fit in the buffer, which is drained if it is full. }
function MakeRoom(var T: TextRec; Wanted: SizeInt): SizeInt; inline;
begin
  if T.BufPos >= T.BufSize then
    CallDevice(T.InOutFunc, T);
  Result := Smaller(Wanted, T.BufSize - T.BufPos);
end;

{ A nil Chars stands for blanks. }
procedure PutChars(var T: TextRec; Chars: PChar; Count: SizeInt);
var
  Room: SizeInt;
begin
  while Count > 0 do
  begin
    Room := MakeRoom(T, Count);
    if Room <= 0 then
      Exit;
    if Chars = nil then
      FillChar(T.BufPtr^[T.BufPos], Room, ' ')
    else
    begin
      rtMove(@T.BufPtr^[T.BufPos], Chars, Room);
      Inc(Chars, Room);
    end;
    Inc(T.BufPos, Room);
    Dec(Count, Room);
  end;
end;

procedure WriteField(var F: Text; Chars: Pointer; Count, Width: SizeInt);
begin
  if not RequireMode(TextRec(F), fmOutput) then
    Exit;
  if Width > Count then
    PutChars(TextRec(F), nil, Width - Count);
  PutChars(TextRec(F), Chars, Count);
end;

procedure rtWriteEnd(var F: Text);
begin
  if NoIOError then
    CallDevice(TextRec(F).FlushFunc, TextRec(F));
end;

procedure rtWriteLine(var F: Text);
begin
  WriteField(F, @TextRec(F).LineEnd[1], Length(TextRec(F).LineEnd), 0);
  rtWriteEnd(F);
end;

procedure rtWriteChar(var F: Text; Value: Char; Width: LongInt);
var
  T: TextRec absolute F;
begin
  if (Width <= 1) and NoIOError and (T.Mode = fmOutput) and (T.BufPos < T.BufSize) then
  begin
    T.BufPtr^[T.BufPos] := Value;
    Inc(T.BufPos);
  end
  else
    WriteField(F, @Value, 1, Width);
end;

procedure rtWriteShort(var F: Text; const Value: ShortString; Width: LongInt);
begin
  WriteField(F, @Value[1], Length(Value), Width);
end;

procedure rtWritePChar(var F: Text; Value: PChar; Width: LongInt);
begin
  if Value <> nil then
    WriteField(F, Value, rtPCharLength(Value), Width);
end;

{ Takes over the string Converted. The padding goes by the length before conversion. }
procedure WriteConverted(var F: Text; Converted: Pointer; Padding: SizeInt);
begin
  WriteField(F, Converted, StringLength(Converted), StringLength(Converted) + Padding);
  rtStringRelease(Converted);
end;

{ Every code page has these characters, so a program that writes no others needs no conversions. }
procedure rtWriteAscii(var F: Text; const Value: RawByteString; Width: LongInt);
begin
  WriteField(F, Pointer(Value), Length(Value), Width);
end;

procedure rtWriteAnsi(var F: Text; const Value: RawByteString; Width: LongInt);
var
  S: Pointer absolute Value;
begin
  if IsInCodePage(S, ActualCodePage(TextRec(F).CodePage)) then
    WriteField(F, S, Length(Value), Width)
  else
    WriteConverted(F, Recode(S, Length(Value), CodePageOf(S), TextRec(F).CodePage), Width - Length(Value));
end;

procedure rtWriteUnicode(var F: Text; const Value: UnicodeString; Width: LongInt);
begin
  WriteConverted(F, Narrow(Pointer(Value), Length(Value), TextRec(F).CodePage), Width - Length(Value));
end;

procedure rtWriteWideChar(var F: Text; Value: WideChar; Width: LongInt);
begin
  WriteConverted(F, NarrowChars(@Value, 1, TextRec(F).CodePage), Width - 1);
end;

procedure WriteInteger(var F: Text; Value: QWord; Negative: Boolean; Width: LongInt);
var
  Digits: TIntegerDigits;
  Count: SizeInt;
begin
  Count := FormatInteger(Value, Negative, Digits);
  WriteField(F, @Digits[Length(Digits) - Count], Count, Width);
end;

procedure rtWriteInt(var F: Text; Value: Int64; Width: LongInt);
begin
  WriteInteger(F, Magnitude(Value), Value < 0, Width);
end;

procedure rtWriteUInt(var F: Text; Value: QWord; Width: LongInt);
begin
  WriteInteger(F, Value, False, Width);
end;

procedure rtWriteBoolean(var F: Text; Value: Boolean; Width: LongInt);
begin
  Value := Ord(Value) <> 0;
  WriteField(F, @BooleanNames[Value][1], Length(BooleanNames[Value]), Width);
end;

procedure rtWriteEnum(var F: Text; Value: SizeInt; Width: LongInt; Names: Pointer);
var
  Name: PShortString;
begin
  Name := EnumName(Value, Names);
  if not Require(Name <> nil, ErrorInvalidEnum) then
    Exit;
  WriteField(F, @Name^[1], Length(Name^), 0);
  WriteField(F, nil, 0, Width - Length(Name^));
end;

procedure rtWriteSingle(var F: Text; Value: Single; Width, Decimals: LongInt);
begin
  rtWriteShort(F, rtStrSingle(Value, Width, Decimals), Width);
end;

procedure rtWriteDouble(var F: Text; Value: Double; Width, Decimals: LongInt);
begin
  rtWriteShort(F, rtStrDouble(Value, Width, Decimals), Width);
end;

procedure rtWriteCurrency(var F: Text; Value: Currency; Width, Decimals: LongInt);
begin
  rtWriteShort(F, rtStrCurrency(Value, Width, Decimals), Width);
end;

procedure rtWriteLong(var F: Text; const Value: TLongReal; Width, Decimals, Precision: LongInt);
begin
  rtWriteShort(F, rtStrLong(Value, Width, Decimals, Precision), Width);
end;

{ The device of WriteStr gathers a string, which it keeps in the field _Private. }
procedure DrainToString(var T: TextRec);
begin
  if T.BufPos > 0 then
    rtMove(ExtendString(Pointer(T._Private), T.BufPos, 1, T.CodePage), T.BufPtr, T.BufPos);
  T.BufPos := 0;
end;

procedure rtOpenWriteStr(var F: Text; CodePage: Word);
begin
  PrepareText(TextRec(F), fmOutput);
  TextRec(F).CodePage := ActualCodePage(CodePage);
  TextRec(F).InOutFunc := @DrainToString;
end;

function rtCloseWriteStr(var F: Text): RawByteString;
begin
  DrainToString(TextRec(F));
  Pointer(Result) := Pointer(TextRec(F)._Private);
end;
