{ Upper and lower case: ASCII for strings of bytes, and the letters of Unicode's basic plane for wide ones. }

type
  TCaseRunField = (FirstCapital, LastCapital, CapitalStep, FirstSmall);

const
  { The letters past ASCII that Unicode maps to each other in both directions. }
  CaseRuns: array[0..156, TCaseRunField] of Word = (
    ($00C0, $00D6, 1, $00E0), ($00D8, $00DE, 1, $00F8), ($0100, $012E, 2, $0101), ($0132, $0136, 2, $0133),
    ($0139, $0147, 2, $013A), ($014A, $0176, 2, $014B), ($0178, $0178, 1, $00FF), ($0179, $017D, 2, $017A),
    ($0181, $0181, 1, $0253), ($0182, $0184, 2, $0183), ($0186, $0186, 1, $0254), ($0187, $0187, 1, $0188),
    ($0189, $018A, 1, $0256), ($018B, $018B, 1, $018C), ($018E, $018E, 1, $01DD), ($018F, $018F, 1, $0259),
    ($0190, $0190, 1, $025B), ($0191, $0191, 1, $0192), ($0193, $0193, 1, $0260), ($0194, $0194, 1, $0263),
    ($0196, $0196, 1, $0269), ($0197, $0197, 1, $0268), ($0198, $0198, 1, $0199), ($019C, $019C, 1, $026F),
    ($019D, $019D, 1, $0272), ($019F, $019F, 1, $0275), ($01A0, $01A4, 2, $01A1), ($01A6, $01A6, 1, $0280),
    ($01A7, $01A7, 1, $01A8), ($01A9, $01A9, 1, $0283), ($01AC, $01AC, 1, $01AD), ($01AE, $01AE, 1, $0288),
    ($01AF, $01AF, 1, $01B0), ($01B1, $01B2, 1, $028A), ($01B3, $01B5, 2, $01B4), ($01B7, $01B7, 1, $0292),
    ($01B8, $01B8, 1, $01B9), ($01BC, $01BC, 1, $01BD), ($01C4, $01C4, 1, $01C6), ($01C7, $01C7, 1, $01C9),
    ($01CA, $01CA, 1, $01CC), ($01CD, $01DB, 2, $01CE), ($01DE, $01EE, 2, $01DF), ($01F1, $01F1, 1, $01F3),
    ($01F4, $01F4, 1, $01F5), ($01F6, $01F6, 1, $0195), ($01F7, $01F7, 1, $01BF), ($01F8, $021E, 2, $01F9),
    ($0220, $0220, 1, $019E), ($0222, $0232, 2, $0223), ($023A, $023A, 1, $2C65), ($023B, $023B, 1, $023C),
    ($023D, $023D, 1, $019A), ($023E, $023E, 1, $2C66), ($0241, $0241, 1, $0242), ($0243, $0243, 1, $0180),
    ($0244, $0244, 1, $0289), ($0245, $0245, 1, $028C), ($0246, $024E, 2, $0247), ($0370, $0372, 2, $0371),
    ($0376, $0376, 1, $0377), ($037F, $037F, 1, $03F3), ($0386, $0386, 1, $03AC), ($0388, $038A, 1, $03AD),
    ($038C, $038C, 1, $03CC), ($038E, $038F, 1, $03CD), ($0391, $03A1, 1, $03B1), ($03A3, $03AB, 1, $03C3),
    ($03CF, $03CF, 1, $03D7), ($03D8, $03EE, 2, $03D9), ($03F7, $03F7, 1, $03F8), ($03F9, $03F9, 1, $03F2),
    ($03FA, $03FA, 1, $03FB), ($03FD, $03FF, 1, $037B), ($0400, $040F, 1, $0450), ($0410, $042F, 1, $0430),
    ($0460, $0480, 2, $0461), ($048A, $04BE, 2, $048B), ($04C0, $04C0, 1, $04CF), ($04C1, $04CD, 2, $04C2),
    ($04D0, $052E, 2, $04D1), ($0531, $0556, 1, $0561), ($10A0, $10C5, 1, $2D00), ($10C7, $10C7, 1, $2D27),
    ($10CD, $10CD, 1, $2D2D), ($13A0, $13EF, 1, $AB70), ($13F0, $13F5, 1, $13F8), ($1C90, $1CBA, 1, $10D0),
    ($1CBD, $1CBF, 1, $10FD), ($1E00, $1E94, 2, $1E01), ($1EA0, $1EFE, 2, $1EA1), ($1F08, $1F0F, 1, $1F00),
    ($1F18, $1F1D, 1, $1F10), ($1F28, $1F2F, 1, $1F20), ($1F38, $1F3F, 1, $1F30), ($1F48, $1F4D, 1, $1F40),
    ($1F59, $1F5F, 2, $1F51), ($1F68, $1F6F, 1, $1F60), ($1FB8, $1FB9, 1, $1FB0), ($1FBA, $1FBB, 1, $1F70),
    ($1FC8, $1FCB, 1, $1F72), ($1FD8, $1FD9, 1, $1FD0), ($1FDA, $1FDB, 1, $1F76), ($1FE8, $1FE9, 1, $1FE0),
    ($1FEA, $1FEB, 1, $1F7A), ($1FEC, $1FEC, 1, $1FE5), ($1FF8, $1FF9, 1, $1F78), ($1FFA, $1FFB, 1, $1F7C),
    ($2132, $2132, 1, $214E), ($2160, $216F, 1, $2170), ($2183, $2183, 1, $2184), ($24B6, $24CF, 1, $24D0),
    ($2C00, $2C2F, 1, $2C30), ($2C60, $2C60, 1, $2C61), ($2C62, $2C62, 1, $026B), ($2C63, $2C63, 1, $1D7D),
    ($2C64, $2C64, 1, $027D), ($2C67, $2C6B, 2, $2C68), ($2C6D, $2C6D, 1, $0251), ($2C6E, $2C6E, 1, $0271),
    ($2C6F, $2C6F, 1, $0250), ($2C70, $2C70, 1, $0252), ($2C72, $2C72, 1, $2C73), ($2C75, $2C75, 1, $2C76),
    ($2C7E, $2C7F, 1, $023F), ($2C80, $2CE2, 2, $2C81), ($2CEB, $2CED, 2, $2CEC), ($2CF2, $2CF2, 1, $2CF3),
    ($A640, $A66C, 2, $A641), ($A680, $A69A, 2, $A681), ($A722, $A72E, 2, $A723), ($A732, $A76E, 2, $A733),
    ($A779, $A77B, 2, $A77A), ($A77D, $A77D, 1, $1D79), ($A77E, $A786, 2, $A77F), ($A78B, $A78B, 1, $A78C),
    ($A78D, $A78D, 1, $0265), ($A790, $A792, 2, $A791), ($A796, $A7A8, 2, $A797), ($A7AA, $A7AA, 1, $0266),
    ($A7AB, $A7AB, 1, $025C), ($A7AC, $A7AC, 1, $0261), ($A7AD, $A7AD, 1, $026C), ($A7AE, $A7AE, 1, $026A),
    ($A7B0, $A7B0, 1, $029E), ($A7B1, $A7B1, 1, $0287), ($A7B2, $A7B2, 1, $029D), ($A7B3, $A7B3, 1, $AB53),
    ($A7B4, $A7C2, 2, $A7B5), ($A7C4, $A7C4, 1, $A794), ($A7C5, $A7C5, 1, $0282), ($A7C6, $A7C6, 1, $1D8E),
    ($A7C7, $A7C9, 2, $A7C8), ($A7D0, $A7D0, 1, $A7D1), ($A7D6, $A7D8, 2, $A7D7), ($A7F5, $A7F5, 1, $A7F6),
    ($FF21, $FF3A, 1, $FF41));

{ Maps a letter of the runs that begin at their field From to the runs that begin at Into. }
function OtherCase(C: WideChar; From, Into: TCaseRunField): WideChar;
var
  I, Offset: LongInt;
begin
  for I := Low(CaseRuns) to High(CaseRuns) do
  begin
    Offset := LongInt(Ord(C)) - CaseRuns[I, From];
    if (Offset >= 0) and (Offset <= CaseRuns[I, LastCapital] - CaseRuns[I, FirstCapital]) and
      (Offset mod CaseRuns[I, CapitalStep] = 0) then
      Exit(WideChar(CaseRuns[I, Into] + Offset));
  end;
  Result := C;
end;

function UpCase(C: Char): Char;
begin
  Result := C;
  if C in ['a'..'z'] then
    Dec(Result, Ord('a') - Ord('A'));
end;

function LowerCase(C: Char): Char;
begin
  Result := C;
  if C in ['A'..'Z'] then
    Inc(Result, Ord('a') - Ord('A'));
end;

function UpCase(C: WideChar): WideChar;
begin
  case Ord(C) of
    0..$7F: Result := WideChar(Ord(UpCase(Chr(Ord(C)))));
    $B5: Result := WideChar($39C);  { micro sign }
    $131: Result := WideChar(Ord('I'));  { dotless i }
    $17F: Result := WideChar(Ord('S'));  { long s }
    $3C2: Result := WideChar($3A3);  { final sigma }
  else
    Result := OtherCase(C, FirstSmall, FirstCapital);
  end;
end;

function LowerCase(C: WideChar): WideChar;
begin
  case Ord(C) of
    0..$7F: Result := WideChar(Ord(LowerCase(Chr(Ord(C)))));
    $130: Result := WideChar(Ord('i'));  { dotted I }
  else
    Result := OtherCase(C, FirstCapital, FirstSmall);
  end;
end;

function UpCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := UpCase(Result[I]);
end;

function LowerCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := LowerCase(Result[I]);
end;

function UpCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := UpCase(Result[I]);
end;

function LowerCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := LowerCase(Result[I]);
end;

function DefaultUpperUnicode(const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := UpCase(Result[I]);
end;

function DefaultLowerUnicode(const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := LowerCase(Result[I]);
end;

function UpCase(const S: UnicodeString): UnicodeString;
begin
  if ManagerInUse <> nil then
    Exit(ManagerInUse^.UpperUnicodeStringProc(S));
  Result := DefaultUpperUnicode(S);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  if ManagerInUse <> nil then
    Exit(ManagerInUse^.LowerUnicodeStringProc(S));
  Result := DefaultLowerUnicode(S);
end;
