{ Words, and the order in which people expect them. }

function StartsWord(const S: string; At: SizeInt; const Delims: TSysCharSet): Boolean;
begin
  Result := not (S[At] in Delims) and ((At = 1) or (S[At - 1] in Delims));
end;

function UpTo(const S: string; Start: SizeInt; const Delims: TSysCharSet): string;
var
  Stop: SizeInt;
begin
  Stop := PosSetEx(Delims, S, Start);
  if Stop = 0 then
    Result := Copy(S, Start, MaxInt)
  else
    Result := Copy(S, Start, Stop - Start);
end;

function AnsiProperCase(const S: string; const Delims: TSysCharSet): string;
var
  Built: string;
  I: SizeInt;
begin
  Built := AnsiLowerCase(S);
  for I := 1 to Length(Built) do
    if StartsWord(Built, I, Delims) then
      Built[I] := UpCase(Built[I]);
  Result := Built;
end;

function WordCount(const S: string; const Delims: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, I, Delims)));
end;

function WordPosition(N: Integer; const S: string; const Delims: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  for I := 1 to Length(S) do
    if StartsWord(S, I, Delims) then
    begin
      Dec(N);
      if N = 0 then
        Exit(I);
    end;
  Result := 0;
end;

function ExtractWordPos(N: Integer; const S: string; const Delims: TSysCharSet; out At: Integer): string;
begin
  At := WordPosition(N, S, Delims);
  Result := IfThen(At > 0, UpTo(S, At, Delims));
end;

function ExtractWord(N: Integer; const S: string; const Delims: TSysCharSet): string;
var
  At: Integer;
begin
  Result := ExtractWordPos(N, S, Delims, At);
end;

function ExtractDelimited(N: Integer; const S: string; const Delims: TSysCharSet): string;
var
  Before: SizeInt = 0;
  I: Integer;
begin
  for I := 2 to N do
  begin
    Before := PosSetEx(Delims, S, Before + 1);
    if Before = 0 then
      Exit('');
  end;
  Result := IfThen(N > 0, UpTo(S, Before + 1, Delims));
end;

function ExtractSubstr(const S: string; var At: Integer; const Delims: TSysCharSet): string;
begin
  Result := UpTo(S, At, Delims);
  Inc(At, Length(Result));
  while (At <= Length(S)) and (S[At] in Delims) do
    Inc(At);
end;

function IsWordPresent(const W, S: string; const Delims: TSysCharSet): Boolean;
var
  I: SizeInt;
begin
  for I := 1 to Length(S) do
    if StartsWord(S, I, Delims) and (UpTo(S, I, Delims) = W) then
      Exit(True);
  Result := False;
end;

{$ifdef CPU64}
function ExtractWordPos(N: Integer; const S: string; const Delims: TSysCharSet; out At: SizeInt): string;
begin
  At := WordPosition(N, S, Delims);
  Result := ExtractWord(N, S, Delims);
end;

function ExtractSubstr(const S: string; var At: SizeInt; const Delims: TSysCharSet): string;
var
  Narrow: Integer;
begin
  Narrow := At;
  Result := ExtractSubstr(S, Narrow, Delims);
  At := Narrow;
end;
{$endif}

{ Numbers come before other text and compare by their values, and of equal ones the shorter comes first. }
function NaturalCompareText(const A, B: string; const DecimalSeparator, ThousandSeparator: Char): Integer;

  function TakeNumber(const S: string; var At: SizeInt): Double;
  var
    Scale: Double = 1;
  begin
    Result := 0;
    while (PChar(S)[At] in DigitChars) or (PChar(S)[At] = ThousandSeparator) and (PChar(S)[At + 1] in DigitChars) do
    begin
      if PChar(S)[At] in DigitChars then
        Result := Min(10 * Result + Ord(PChar(S)[At]) - Ord('0'), 1e300);
      Inc(At);
    end;
    if (PChar(S)[At] <> DecimalSeparator) or not (PChar(S)[At + 1] in DigitChars) then
      Exit;
    Inc(At);
    while PChar(S)[At] in DigitChars do
    begin
      Scale := Scale / 10;
      Result := Result + Scale * (Ord(PChar(S)[At]) - Ord('0'));
      Inc(At);
    end;
  end;

var
  I: SizeInt = 0;
  J: SizeInt = 0;
  Lead: SizeInt;
  X: Double;
begin
  Result := 0;
  while (Result = 0) and (I < Length(A)) and (J < Length(B)) do
    if (A[I + 1] in DigitChars) and (B[J + 1] in DigitChars) then
    begin
      Lead := J - I;
      X := TakeNumber(A, I);
      Result := Sign(X - TakeNumber(B, J));
      if Result = 0 then
        Result := Sign(I - J + Lead);
    end
    else
    begin
      Inc(I);
      Inc(J);
      Result := Ord(B[J] in DigitChars) - Ord(A[I] in DigitChars);
      if Result = 0 then
        Result := Sign(Ord(UpCase(A[I])) - Ord(UpCase(B[J])));
    end;
  if Result = 0 then
    Result := Sign(Length(A) - I - (Length(B) - J));
end;

function NaturalCompareText(const A, B: string): Integer;
begin
  Result := NaturalCompareText(A, B, FormatSettings.DecimalSeparator, FormatSettings.ThousandSeparator);
end;

{ Blanks separate the words, unless they are in quotes. }
function SplitCommandLine(const S: RawByteString): TRawByteStringArray;
const
  Blanks = [' ', #9, #10, #13];
var
  Next: PChar;
  Quote: Char;
  Part: string;
begin
  Result := nil;
  Next := PChar(S);
  while Next^ <> #0 do
    if Next^ in Blanks then
      Inc(Next)
    else
    begin
      Part := '';
      Quote := #0;
      while (Next^ <> #0) and ((Quote <> #0) or not (Next^ in Blanks)) do
      begin
        if Next^ = Quote then
          Quote := #0
        else if (Quote = #0) and (Next^ in ['"', #39]) then
          Quote := Next^
        else
          Part := Part + Next^;
        Inc(Next);
      end;
      Insert(Part, Result, Length(Result));
    end;
end;

function SplitCommandLine(const S: UnicodeString): TUnicodeStringArray;
var
  Part: RawByteString;
begin
  Result := nil;
  for Part in SplitCommandLine(UTF8Encode(S)) do
    Insert(UTF8Decode(Part), Result, Length(Result));
end;

{ The argument that follows a switch. }
function GetCmdLineArg(const Switch: string; SwitchChars: TSysCharSet): string;
var
  I: Integer;
begin
  for I := 1 to ParamCount - 1 do
    if ((SwitchChars = []) or (PChar(ParamStr(I))^ in SwitchChars)) and AnsiSameText(Copy(ParamStr(I), 2), Switch) then
      Exit(ParamStr(I + 1));
  Result := '';
end;
