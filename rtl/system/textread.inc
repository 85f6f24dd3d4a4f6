{ Read, ReadLn and ReadStr. A line ends in LF, CR or CR LF. }

const
  CtrlZ = #26;

{ Whether a character is waiting, the buffer being refilled if need be. }
function HasChar(var T: TextRec): Boolean;
begin
  if T.BufPos >= T.BufEnd then
    CallDevice(T.InOutFunc, T);
  Result := (T.BufPos < T.BufEnd) and not (CtrlZMarksEOF and (T.BufPtr^[T.BufPos] = CtrlZ));
end;

function NextChar(constref T: TextRec): Char; inline;
begin
  Result := T.BufPtr^[T.BufPos];
end;

function EndsLine(C: Char): Boolean; inline;
begin
  Result := (C = #10) or (C = #13) or (C = CtrlZ) and CtrlZMarksEOF;
end;

function EOF(var F: Text): Boolean;
begin
  Result := not RequireMode(TextRec(F), fmInput) or not HasChar(TextRec(F));
end;

function EOLn(var F: Text): Boolean;
begin
  Result := EOF(F) or EndsLine(NextChar(TextRec(F)));
end;

function SeekEOF(var F: Text): Boolean;
begin
  while not EOF(F) and (NextChar(TextRec(F)) in [#9, #10, #13, ' ']) do
    Inc(TextRec(F).BufPos);
  Result := EOF(F);
end;

function SeekEOLn(var F: Text): Boolean;
begin
  while not EOF(F) and (NextChar(TextRec(F)) in [#9, ' ']) do
    Inc(TextRec(F).BufPos);
  Result := EOLn(F);
end;

function EOF: Boolean;
begin
  Result := EOF(Input);
end;

function EOLn: Boolean;
begin
  Result := EOLn(Input);
end;

function SeekEOF: Boolean;
begin
  Result := SeekEOF(Input);
end;

function SeekEOLn: Boolean;
begin
  Result := SeekEOLn(Input);
end;

{ Takes up to Limit characters of the line from the buffer, and gives their number; 0 at the line's end. }
function TakeRun(var F: Text; Limit: SizeInt; out Chars: PChar): SizeInt;
var
  T: TextRec absolute F;
begin
  Result := 0;
  if (Limit = 0) or EOF(F) then
    Exit;
  Chars := @T.BufPtr^[T.BufPos];
  Limit := Smaller(Limit, T.BufEnd - T.BufPos);
  while (Result < Limit) and not EndsLine(Chars[Result]) do
    Inc(Result);
  Inc(T.BufPos, Result);
end;

procedure rtReadLine(var F: Text);
var
  T: TextRec absolute F;
  Chars: PChar;
  Ending: Char;
begin
  repeat
    if EOF(F) then
      Exit;
  until TakeRun(F, High(SizeInt), Chars) = 0;
  Ending := NextChar(T);
  Inc(T.BufPos);
  if (Ending = #13) and HasChar(T) and (NextChar(T) = #10) then
    Inc(T.BufPos);
end;

function ReadInto(var F: Text; Dest: PChar; Capacity: SizeInt): SizeInt;
var
  Chars: PChar;
  Count: SizeInt;
begin
  Result := 0;
  repeat
    Count := TakeRun(F, Capacity - Result, Chars);
    rtMove(Dest + Result, Chars, Count);
    Inc(Result, Count);
  until Count = 0;
end;

function rtReadShort(var F: Text; Capacity: SizeInt): ShortString;
begin
  Result[0] := Chr(ReadInto(F, @Result[1], Capacity));
end;

procedure rtReadChars(var F: Text; var Dest: array of Char);
var
  Count: SizeInt;
begin
  Count := ReadInto(F, @Dest[0], Length(Dest));
  if Count < Length(Dest) then
    Dest[Count] := #0;
end;

function rtReadAnsi(var F: Text): RawByteString;
var
  Chars: PChar;
  Count: SizeInt;
begin
  Result := '';
  repeat
    Count := TakeRun(F, High(SizeInt), Chars);
    if Count = 0 then
      Exit;
    rtMove(ExtendString(Pointer(Result), Count, 1, ActualCodePage(TextRec(F).CodePage)), Chars, Count);
  until False;
end;

function rtReadUnicode(var F: Text): UnicodeString;
begin
  Result := rtAnsiToUnicode(rtReadAnsi(F));
end;

function rtReadChar(var F: Text): Char;
begin
  if not RequireMode(TextRec(F), fmInput) then
    Exit(#0);
  if not HasChar(TextRec(F)) then
    Exit(CtrlZ);
  Result := NextChar(TextRec(F));
  Inc(TextRec(F).BufPos);
end;

function rtReadWideChar(var F: Text): WideChar;
var
  Bytes: array[0..3] of Char;
  Count: SizeInt = 1;
  Converted: UnicodeString;
begin
  Bytes[0] := rtReadChar(F);
  if ActualCodePage(TextRec(F).CodePage) = CP_UTF8 then
    while (Utf8CodePointLen(@Bytes[0], Count, False) = 0) and (Count < Length(Bytes)) do
    begin
      Bytes[Count] := rtReadChar(F);
      Inc(Count);
    end;
  Pointer(Converted) := WidenChars(@Bytes[0], Count, TextRec(F).CodePage);
  Result := WideChar(Unconvertible);
  if Length(Converted) = 1 then
    Result := Converted[1];
end;

{ Reads the next word into Token. There is none at the end of the file, where a number reads as 0. }
function ReadToken(var F: Text; out Token: ShortString): Boolean;
var
  T: TextRec absolute F;
begin
  Token[0] := #0;
  if not RequireMode(T, fmInput) then
    Exit(False);
  while HasChar(T) and (NextChar(T) <= ' ') do
    Inc(T.BufPos);
  Result := T.BufPos < T.BufEnd;
  while Result and (Length(Token) < High(Token)) and HasChar(T) and (NextChar(T) > ' ') do
  begin
    AddChar(Token, NextChar(T));
    Inc(T.BufPos);
  end;
  Result := Length(Token) > 0;
end;

{ As in FPC, a real number is missing if not even a blank is left. }
function ReadRealToken(var F: Text; out Token: ShortString): Boolean;
begin
  Result := Require(not EOF(F), ErrorInvalidNumber) and ReadToken(F, Token);
end;

function rtReadInt(var F: Text): Int64;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadToken(F, Token) then
    Exit(0);
  Result := Int64(ParseInteger(Scan(@Token[1], Length(Token)), SizeOf(Int64), Code));
  Require(Code = 0, ErrorInvalidNumber);
end;

function rtReadUInt(var F: Text): QWord;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadToken(F, Token) then
    Exit(0);
  Result := ParseInteger(Scan(@Token[1], Length(Token)), 0, Code);
  Require(Code = 0, ErrorInvalidNumber);
end;

function rtReadSingle(var F: Text): Single;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadRealToken(F, Token) then
    Exit(0);
  Result := ParseSingle(Scan(@Token[1], Length(Token)), Code);
  Require(Code = 0, ErrorInvalidNumber);
end;

function rtReadDouble(var F: Text): Double;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadRealToken(F, Token) then
    Exit(0);
  Result := ParseDouble(Scan(@Token[1], Length(Token)), Code);
  Require(Code = 0, ErrorInvalidNumber);
end;

function rtReadCurrency(var F: Text): Currency;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadRealToken(F, Token) then
    Exit(0);
  Result := ParseCurrency(Scan(@Token[1], Length(Token)), Code);
  Require(Code = 0, ErrorInvalidNumber);
end;

function rtReadComp(var F: Text): Comp;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadRealToken(F, Token) then
    Exit(0);
  Result := ParseComp(Scan(@Token[1], Length(Token)), Code);
  Require(Code = 0, ErrorInvalidNumber);
end;

function rtReadEnum(var F: Text; Names: Pointer): SizeInt;
var
  Token: ShortString;
  Code: SizeInt;
begin
  if not ReadToken(F, Token) then
    Exit(0);
  Result := ParseEnum(Scan(@Token[1], Length(Token)), Names, Code);
  Require(Code = 0, ErrorInvalidNumber);
end;

{ The string is the file's buffer, and there is no device to refill it. }
procedure rtOpenReadStr(var F: Text; const S: RawByteString);
begin
  PrepareText(TextRec(F), fmInput);
  SetTextBuf(F, Pointer(S)^, Length(S));
  TextRec(F).BufEnd := Length(S);
  TextRec(F).CodePage := StringCodePage(S);
end;
