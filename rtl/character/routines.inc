{ The public routines. }

function ConvertFromUtf32(Code: UCS4Char): UnicodeString;
begin
  if (Code > $10FFFF) or (Code shr 11 = $D800 shr 11) then
    raise EArgumentOutOfRangeException.CreateFmt('Invalid UTF32 character value : %d.', [Code]);
  if Code < $10000 then
    Result := UnicodeChar(Code)
  else
    Result := UnicodeString(UnicodeChar($D7C0 + Code shr 10)) + UnicodeChar($DC00 + Code and $3FF);
end;

function ConvertToUtf32(const High, Low: UnicodeChar): UCS4Char;
begin
  if not IsSurrogatePair(High, Low) then
    raise EArgumentOutOfRangeException.CreateFmt('Not a pair of surrogates: %d, %d', [Ord(High), Ord(Low)]);
  Result := (Ord(High) - $D7C0) shl 10 + Ord(Low) and $3FF;
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  Result := CodeAt(S, Index);
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer; out Size: Integer): UCS4Char;
begin
  Result := CodeAt(S, Index);
  Size := 1 + Ord(Result > $FFFF);
end;

function GetNumericValue(C: UnicodeChar): Double;
begin
  Result := ValueOf(Ord(C));
end;

function GetNumericValue(const S: UnicodeString; Index: Integer): Double;
begin
  Result := ValueOf(CodeAt(S, Index));
end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := CategoryOf(Ord(C));
end;

function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
begin
  Result := CategoryOf(CodeAt(S, Index));
end;

function IsControl(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = ucControl;
end;

function IsControl(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = ucControl;
end;

function IsDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = ucDecimalNumber;
end;

function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = ucDecimalNumber;
end;

function IsLetter(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Letters;
end;

function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Letters;
end;

function IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Letters + [ucDecimalNumber, ucLetterNumber];
end;

function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Letters + [ucDecimalNumber, ucLetterNumber];
end;

function IsLower(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = ucLowercaseLetter;
end;

function IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = ucLowercaseLetter;
end;

function IsUpper(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = ucUppercaseLetter;
end;

function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = ucUppercaseLetter;
end;

function IsNumber(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucDecimalNumber..ucOtherNumber];
end;

function IsNumber(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [ucDecimalNumber..ucOtherNumber];
end;

function IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucConnectPunctuation..ucOtherPunctuation];
end;

function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [ucConnectPunctuation..ucOtherPunctuation];
end;

function IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Separators;
end;

function IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Separators;
end;

function IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucMathSymbol..ucOtherSymbol];
end;

function IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [ucMathSymbol..ucOtherSymbol];
end;

function IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := (C = #$85) or (C >= #9) and (C <= #13) or IsSeparator(C);
end;

function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsWhiteSpace(UnitAt(S, Index));
end;

function IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $F800 = $D800;
end;

function IsSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsSurrogate(UnitAt(S, Index));
end;

function IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $D800;
end;

function IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsHighSurrogate(UnitAt(S, Index));
end;

function IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $DC00;
end;

function IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsLowSurrogate(UnitAt(S, Index));
end;

function IsSurrogatePair(const High, Low: UnicodeChar): Boolean;
begin
  Result := IsHighSurrogate(High) and IsLowSurrogate(Low);
end;

function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsHighSurrogate(S, Index) and (Index < Length(S)) and IsLowSurrogate(S[Index + 1]);
end;

function ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := UnicodeChar(Recased(Ord(C), IntoLower));
end;

function ToLower(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
begin
  Result := Recased(S, IntoLower, Options);
end;

function ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := UnicodeChar(Recased(Ord(C), IntoUpper));
end;

function ToUpper(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
begin
  Result := Recased(S, IntoUpper, Options);
end;

class function TCharacter.ConvertFromUtf32(Code: UCS4Char): UnicodeString;
begin
  Result := Character.ConvertFromUtf32(Code);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer; out Size: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index, Size);
end;

class function TCharacter.ConvertToUtf32(const High, Low: UnicodeChar): UCS4Char;
begin
  Result := Character.ConvertToUtf32(High, Low);
end;

class function TCharacter.GetNumericValue(C: UnicodeChar): Double;
begin
  Result := Character.GetNumericValue(C);
end;

class function TCharacter.GetNumericValue(const S: UnicodeString; Index: Integer): Double;
begin
  Result := Character.GetNumericValue(S, Index);
end;

class function TCharacter.GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(C);
end;

class function TCharacter.GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(S, Index);
end;

class function TCharacter.IsControl(C: UnicodeChar): Boolean;
begin
  Result := Character.IsControl(C);
end;

class function TCharacter.IsControl(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsControl(S, Index);
end;

class function TCharacter.IsDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsDigit(C);
end;

class function TCharacter.IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsDigit(S, Index);
end;

class function TCharacter.IsLetter(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetter(C);
end;

class function TCharacter.IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetter(S, Index);
end;

class function TCharacter.IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetterOrDigit(C);
end;

class function TCharacter.IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetterOrDigit(S, Index);
end;

class function TCharacter.IsLower(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLower(C);
end;

class function TCharacter.IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLower(S, Index);
end;

class function TCharacter.IsUpper(C: UnicodeChar): Boolean;
begin
  Result := Character.IsUpper(C);
end;

class function TCharacter.IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsUpper(S, Index);
end;

class function TCharacter.IsNumber(C: UnicodeChar): Boolean;
begin
  Result := Character.IsNumber(C);
end;

class function TCharacter.IsNumber(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsNumber(S, Index);
end;

class function TCharacter.IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := Character.IsPunctuation(C);
end;

class function TCharacter.IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsPunctuation(S, Index);
end;

class function TCharacter.IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSeparator(C);
end;

class function TCharacter.IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSeparator(S, Index);
end;

class function TCharacter.IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSymbol(C);
end;

class function TCharacter.IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSymbol(S, Index);
end;

class function TCharacter.IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := Character.IsWhiteSpace(C);
end;

class function TCharacter.IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsWhiteSpace(S, Index);
end;

class function TCharacter.IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogate(C);
end;

class function TCharacter.IsSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSurrogate(S, Index);
end;

class function TCharacter.IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsHighSurrogate(C);
end;

class function TCharacter.IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsHighSurrogate(S, Index);
end;

class function TCharacter.IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLowSurrogate(C);
end;

class function TCharacter.IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLowSurrogate(S, Index);
end;

class function TCharacter.IsSurrogatePair(const High, Low: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogatePair(High, Low);
end;

class function TCharacter.IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSurrogatePair(S, Index);
end;

class function TCharacter.ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToLower(C);
end;

class function TCharacter.ToLower(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
begin
  Result := Character.ToLower(S, Options);
end;

class function TCharacter.ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToUpper(C);
end;

class function TCharacter.ToUpper(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
begin
  Result := Character.ToUpper(S, Options);
end;
