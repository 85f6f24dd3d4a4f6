{ Format and its relatives. The Unicode forms go through UTF-8, counting widths in UTF-16 units. }

type
  { The state of one call, and the specifier %[index:][-][width][.precision]letter that it has reached. }
  TFormatter = record
    Pattern: PChar;
    At, Stop: PChar;
    Args: PVarRec;
    ArgCount, NextArg: Integer;
    Width, Precision: Integer;
    LeftAligned, Unicode: Boolean;
    procedure Reject(const Message: string);
    function TakeArg: PVarRec;
    function TakeInteger(Unsigned: Boolean): Int64;
    function TakeReal: TReal;
    function TakeString: string;
    function ReadNumber: Integer;
    procedure ReadSpecifier;
    function Padded(const Digits: string): string;
    function Convert(Letter: Char; const Settings: TFormatSettings): string;
    function Run(const Fmt: string; const Arguments: array of const; const Settings: TFormatSettings): string;
  end;

{ The same bytes under the default code page, so that joining them converts nothing. }
function Relabeled(const S: RawByteString): string;
begin
  SetString(Result, PChar(S), Length(S));
end;

function VariantText(const V: Variant): UnicodeString;
begin
  if not Assigned(VariantToText) then
    raise EVariantError.Create(SInvalidVarCast);
  Result := VariantToText(V);
end;

procedure TFormatter.Reject(const Message: string);
begin
  ConvertError(Message, Pattern);
end;

function TFormatter.TakeArg: PVarRec;
begin
  if (NextArg < 0) or (NextArg >= ArgCount) then
    Reject(SInvalidArgIndex);
  Result := Args + NextArg;
  Inc(NextArg);
end;

function TFormatter.TakeInteger(Unsigned: Boolean): Int64;
begin
  with TakeArg^ do
    case VType of
      vtInteger:
        if Unsigned then
          Result := Cardinal(VInteger)
        else
          Result := VInteger;
      vtInt64, vtQWord: Result := VInt64^;
    else
      Reject(SInvalidArgIndex);
    end;
end;

function TFormatter.TakeReal: TReal;
begin
  with TakeArg^ do
    case VType of
      vtExtended: Result := RealAt(VExtended^, fvExtended);
      vtCurrency: Result := RealOf(VCurrency^);
    else
      Reject(SInvalidArgIndex);
    end;
end;

function TFormatter.TakeString: string;
var
  Wide: UnicodeString;
begin
  with TakeArg^ do
    case VType of
      vtAnsiString: Result := AnsiString(VAnsiString);
      vtString: Result := VString^;
      vtChar: Result := VChar;
      vtPChar: Result := VPChar;
      vtWideChar, vtPWideChar, vtWideString, vtUnicodeString, vtVariant:
      begin
        case VType of
          vtWideChar: Wide := VWideChar;
          vtPWideChar: Wide := VPWideChar;
          vtVariant: Wide := VariantText(VVariant^);
        else
          Wide := UnicodeString(VPointer);
        end;
        if Unicode then
          Exit(Relabeled(UTF8Encode(Wide)));
        Exit(AnsiString(Wide));
      end;
    else
      Reject(SInvalidArgIndex);
    end;
  if Unicode then
    Result := Relabeled(UTF8Encode(UnicodeString(Result)));
end;

{ Gives -1 if there is no number. }
function TFormatter.ReadNumber: Integer;
begin
  Result := -1;
  if At^ = '*' then
  begin
    Inc(At);
    Exit(TakeInteger(False));
  end;
  while At^ in ['0'..'9'] do
  begin
    Result := Larger(Result, 0) * 10 + Ord(At^) - Ord('0');
    Inc(At);
    if (At = Stop) or (Result > MaxInt div 11) then
      Reject(SInvalidFormat);
  end;
end;

procedure TFormatter.ReadSpecifier;
begin
  Width := ReadNumber;
  if At^ = ':' then
  begin
    NextArg := Larger(Width, 0);
    Inc(At);
    Width := ReadNumber;
  end;
  LeftAligned := At^ = '-';
  if LeftAligned then
  begin
    Inc(At);
    Width := ReadNumber;
  end;
  Width := Abs(Width) * Ord(Width <> -1);
  Precision := -1;
  if At^ = '.' then
  begin
    Inc(At);
    Precision := Larger(ReadNumber, 0);
  end;
end;

function TFormatter.Padded(const Digits: string): string;
begin
  Result := Digits;
  if Precision > 0 then
    Insert(StringOfChar('0', Larger(Precision - Length(Digits) + Ord(Digits[1] = '-'), 0)), Result, 1 +
      Ord(Digits[1] = '-'));
end;

function TFormatter.Convert(Letter: Char; const Settings: TFormatSettings): string;
begin
  case UpCase(Letter) of
    'D': Result := Padded(IntToStr(TakeInteger(False)));
    'U': Result := Padded(IntToStr(QWord(TakeInteger(True))));
    'X': Result := IntToHex(TakeInteger(True), Precision);
    'E': Result := RealText(TakeReal, ffExponent, Precision, 3, Settings);
    'F': Result := RealText(TakeReal, ffFixed, -1, Precision, Settings);
    'G': Result := RealText(TakeReal, ffGeneral, Precision, 3, Settings);
    'N': Result := RealText(TakeReal, ffNumber, -1, Precision, Settings);
    'M': Result := RealText(TakeReal, ffCurrency, -1, Precision, Settings);
    'P':
      with TakeArg^ do
        if VType = vtPointer then
          Result := HexStr(VPointer)
        else
          Reject(SInvalidArgIndex);
    'S':
    begin
      Result := TakeString;
      if (Precision >= 0) and Unicode then
        Result := Relabeled(UTF8Encode(Copy(UTF8Decode(Result), 1, Precision)))
      else if Precision >= 0 then
        Result := Copy(Result, 1, Precision);
    end;
    '%': Result := '%';
  else
    Result := '';
  end;
end;

function TFormatter.Run(const Fmt: string; const Arguments: array of const; const Settings: TFormatSettings): string;
var
  Piece: string;
  Start: PChar;
begin
  Pattern := PChar(Fmt);
  At := Pattern;
  Stop := At + Length(Fmt);
  Args := @Arguments;
  ArgCount := Length(Arguments);
  NextArg := 0;
  Result := '';
  while At < Stop do
  begin
    Start := At;
    while (At < Stop) and (At^ <> '%') do
      Inc(At);
    if At > Start then
      SetString(Piece, Start, At - Start)
    else
    begin
      Inc(At);
      ReadSpecifier;
      Piece := Convert(At^, Settings);
      Inc(At);
      if Unicode then
        Dec(Width, Length(UTF8Decode(Piece)))
      else
        Dec(Width, Length(Piece));
      if Width > 0 then
        Insert(StringOfChar(' ', Width), Piece, 1 + Ord(LeftAligned) * Length(Piece));
    end;
    Result := Result + Piece;
  end;
end;

function Format(const Fmt: string; const Args: array of const; const Settings: TFormatSettings): string;
var
  Formatter: TFormatter;
  Built: string;
begin
  Formatter.Unicode := False;
  Built := Formatter.Run(Fmt, Args, Settings);
  Result := Built;
end;

function Format(const Fmt: string; const Args: array of const): string;
begin
  Result := Format(Fmt, Args, FormatSettings);
end;

function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
var
  Formatter: TFormatter;
begin
  Formatter.Unicode := True;
  Result := UTF8Decode(Formatter.Run(Relabeled(UTF8Encode(Fmt)), Args, Settings));
end;

function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const): UnicodeString;
begin
  Result := UnicodeFormat(Fmt, Args, FormatSettings);
end;

function WideFormat(const Fmt: WideString; const Args: array of const; const Settings: TFormatSettings): WideString;
begin
  Result := UnicodeFormat(Fmt, Args, Settings);
end;

function WideFormat(const Fmt: WideString; const Args: array of const): WideString;
begin
  Result := UnicodeFormat(Fmt, Args);
end;

procedure FmtStr(var Res: string; const Fmt: string; const Args: array of const; const Settings: TFormatSettings);
begin
  Res := Format(Fmt, Args, Settings);
end;

procedure FmtStr(var Res: string; const Fmt: string; const Args: array of const);
begin
  Res := Format(Fmt, Args);
end;

procedure UnicodeFmtStr(var Res: UnicodeString; const Fmt: UnicodeString; const Args: array of const);
begin
  Res := UnicodeFormat(Fmt, Args);
end;

procedure WideFmtStr(var Res: WideString; const Fmt: WideString; const Args: array of const);
begin
  Res := UnicodeFormat(Fmt, Args);
end;

{ Stores the field that starts at S[At], and steps over it. }
function ScanField(const S: string; var At: SizeInt; Letter: Char; Dest: Pointer): Boolean;
var
  Allowed: TSysCharSet;
  Start: SizeInt;
  Field: string;
begin
  while (Letter <> 'c') and (At <= Length(S)) and (S[At] = ' ') do
    Inc(At);
  case Letter of
    'd': Allowed := ['0'..'9', '+', '-'];
    'f': Allowed := ['0'..'9', '+', '-', 'e', 'E', FormatSettings.DecimalSeparator];
  else
    Allowed := [#0..#255] - [' '];
  end;
  Start := At;
  if Letter = 'c' then
    Inc(At)
  else
    while (At <= Length(S)) and (S[At] in Allowed) do
      Inc(At);
  Field := Copy(S, Start, At - Start);
  Result := Field <> '';
  if Result then
    case Letter of
      'c': PChar(Dest)^ := Field[1];
      'd': Result := TryStrToInt(Field, PLongInt(Dest)^);
      'f': Result := TextToFloat(PChar(Field), Dest^, fvExtended);
      's': PString(Dest)^ := Field;
    else
      raise EFormatError.CreateFmt(SInvalidFormat, ['%' + Letter]);
    end;
end;

function SScanf(const S, Fmt: string; const Pointers: array of Pointer): Integer;
var
  At: SizeInt = 1;
  P: PChar;
begin
  Result := 0;
  P := PChar(Fmt);
  while (P^ <> #0) and (Result < Length(Pointers)) do
  begin
    if (P^ = '%') and (P[1] <> #0) then
    begin
      Inc(P);
      if not ScanField(S, At, P^, Pointers[Result]) then
        Break;
      Inc(Result);
    end
    else if (At <= Length(S)) and (S[At] = P^) then
      Inc(At)
    else if P^ <> ' ' then
      Break;
    Inc(P);
  end;
end;

function FormatBuf(var Buffer; BufLen: Cardinal; const Fmt; FmtLen: Cardinal; const Args: array of const;
  const Settings: TFormatSettings): Cardinal;
var
  S: string;
begin
  SetString(S, PChar(@Fmt), FmtLen);
  S := Format(S, Args, Settings);
  Result := Length(S);
  if Result > BufLen then
    Result := BufLen;
  Move(Pointer(S)^, Buffer, Result);
end;

function FormatBuf(var Buffer; BufLen: Cardinal; const Fmt; FmtLen: Cardinal; const Args: array of const): Cardinal;
begin
  Result := FormatBuf(Buffer, BufLen, Fmt, FmtLen, Args, FormatSettings);
end;

function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const;
  const Settings: TFormatSettings): PChar;
begin
  Result := StrPLCopy(Buffer, Format(Fmt, Args, Settings), MaxLen);
end;

function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrLFmt(Buffer, MaxLen, Fmt, Args, FormatSettings);
end;

function StrFmt(Buffer, Fmt: PChar; const Args: array of const; const Settings: TFormatSettings): PChar;
begin
  Result := StrPCopy(Buffer, Format(Fmt, Args, Settings));
end;

function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrFmt(Buffer, Fmt, Args, FormatSettings);
end;

procedure UnicodeFmtStr(var Res: UnicodeString; const Fmt: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Res := UnicodeFormat(Fmt, Args, Settings);
end;

procedure WideFmtStr(var Res: WideString; const Fmt: WideString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Res := UnicodeFormat(Fmt, Args, Settings);
end;
