{ TStringHelper. Its indices start at 0. }

function Strung(const Chars: array of Char): TStringArray;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(Chars));
  for I := 0 to High(Chars) do
    Result[I] := Chars[I];
end;

function OccursAt(const S, Part: string; Index, Stop: SizeInt): Boolean;
begin
  Result := (Part <> '') and (Index >= 0) and (Index + Length(Part) <= Stop) and (S[Index + 1] = Part[1]) and
    CompareMem(@S[Index + 1], Pointer(Part), Length(Part));
end;

{ The first place within Count characters from Start where one of Parts stands outside quotes. #0 is no quote. }
function Search(const S: string; const Parts: array of string; Start, Count: SizeInt; Open, Close: Char;
  out Match: SizeInt): SizeInt;
var
  I, Stop, Part: SizeInt;
  Depth: SizeInt = 0;
begin
  Start := Larger(Start, 0);
  Stop := Start + Smaller(Count, Length(S) - Start);
  for I := Start to Stop - 1 do
  begin
    if (Depth > 0) and (S[I + 1] = Close) then
      Dec(Depth)
    else if (Open <> #0) and (S[I + 1] = Open) then
      Inc(Depth);
    if Depth = 0 then
      for Part := 0 to High(Parts) do
        if OccursAt(S, Parts[Part], I, Stop) then
        begin
          Match := Part;
          Exit(I);
        end;
  end;
  Match := -1;
  Result := -1;
end;

function Search(const S: string; const Parts: array of string; Start, Count: SizeInt; Open, Close: Char): SizeInt;
var
  Match: SizeInt;
begin
  Result := Search(S, Parts, Start, Count, Open, Close, Match);
end;

function SearchBack(const S: string; const Parts: array of string; Start, Count: SizeInt): SizeInt;
var
  I, Which: SizeInt;
begin
  Start := Smaller(Start, Length(S) - 1);
  for I := Start downto Larger(Start - Count + 1, 0) do
    for Which := 0 to High(Parts) do
      if (S[I + 1] = PChar(Parts[Which])^) and OccursAt(S, Parts[Which], I, Start + 1) then
        Exit(I);
  Result := -1;
end;

function TStringHelper.GetChar(Index: SizeInt): Char;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

class function TStringHelper.Compare(const A, B: string; IgnoreCase: Boolean): Integer;
begin
  if IgnoreCase then
    Result := SysUtils.CompareText(A, B)
  else
    Result := CompareStr(A, B);
end;

class function TStringHelper.Compare(const A, B: string; Options: TCompareOptions): Integer;
begin
  Result := Compare(A, B, coIgnoreCase in Options);
end;

class function TStringHelper.Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, Count: SizeInt;
  IgnoreCase: Boolean): Integer;
begin
  Result := Compare(A.Substring(IndexA, Count), B.Substring(IndexB, Count), IgnoreCase);
end;

class function TStringHelper.Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, Count: SizeInt;
  Options: TCompareOptions): Integer;
begin
  Result := Compare(A, IndexA, B, IndexB, Count, coIgnoreCase in Options);
end;

class function TStringHelper.CompareOrdinal(const A, B: string): Integer;
begin
  Result := CompareStr(A, B);
end;

class function TStringHelper.CompareOrdinal(const A: string; IndexA: SizeInt; const B: string;
  IndexB, Count: SizeInt): Integer;
begin
  Result := Compare(A, IndexA, B, IndexB, Count);
end;

class function TStringHelper.CompareText(const A, B: string): Integer;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.Copy(const S: string): string;
begin
  Result := System.Copy(S, 1, S.Length);
end;

class function TStringHelper.Create(C: Char; Count: SizeInt): string;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.Create(const Value: array of Char): string;
begin
  Result := Join('', Strung(Value));
end;

class function TStringHelper.Create(const Value: array of Char; StartIndex, Count: SizeInt): string;
begin
  Result := Create(Value).Substring(StartIndex, Count);
end;

class function TStringHelper.EndsText(const SubText, S: string): Boolean;
begin
  Result := (SubText <> '') and S.EndsWith(SubText, True);
end;

class function TStringHelper.Equals(const A, B: string): Boolean;
begin
  Result := A = B;
end;

class function TStringHelper.Format(const Fmt: string; const Args: array of const): string;
begin
  Result := SysUtils.Format(Fmt, Args);
end;

class function TStringHelper.IsNullOrEmpty(const Value: string): Boolean;
begin
  Result := Value = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const Value: string): Boolean;
begin
  Result := Value.Trim = '';
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string;
  StartIndex, Count: SizeInt): string;
var
  Joined: string = '';
  I: SizeInt;
begin
  if (StartIndex < 0) or (StartIndex > Larger(High(Values), 0)) then
    raise ERangeError.Create(SRangeError);
  for I := StartIndex to StartIndex + Smaller(Count, System.Length(Values) - StartIndex) - 1 do
    if I = StartIndex then
      Joined := Values[I]
    else
      Joined := Joined + Separator + Values[I];
  Result := Joined;
end;

class function TStringHelper.Join(const Separator: string; const Values: array of const): string;
var
  Parts: TStringArray = nil;
  I: SizeInt;
begin
  SetLength(Parts, System.Length(Values));
  for I := 0 to High(Values) do
    case Values[I].VType of
      vtInteger, vtInt64: Parts[I] := SysUtils.Format('%d', Values[I..I]);
      vtQWord: Parts[I] := IntToStr(Values[I].VQWord^);
      vtBoolean: Parts[I] := BoolToStr(Values[I].VBoolean, True);
      vtExtended, vtCurrency: Parts[I] := SysUtils.Format('%.15g', Values[I..I]);
      vtObject: Parts[I] := Values[I].VObject.ClassName;
    else
      Parts[I] := SysUtils.Format('%s', Values[I..I]);
    end;
  Result := Join(Separator, Parts);
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string): string;
begin
  Result := Join(Separator, Values, 0, System.Length(Values));
end;

class function TStringHelper.LowerCase(const S: string): string;
begin
  Result := SysUtils.LowerCase(S);
end;

function TStringHelper.ToLower: string;
begin
  Result := LowerCase(Self);
end;

function TStringHelper.ToLowerInvariant: string;
begin
  Result := LowerCase(Self);
end;

class function TStringHelper.UpperCase(const S: string): string;
begin
  Result := SysUtils.UpperCase(S);
end;

function TStringHelper.ToUpper: string;
begin
  Result := UpperCase(Self);
end;

function TStringHelper.ToUpperInvariant: string;
begin
  Result := UpperCase(Self);
end;

class function TStringHelper.Parse(const Value: Boolean): string;
begin
  Result := BoolToStr(Value);
end;

class function TStringHelper.Parse(const Value: Double): string;
begin
  Result := FloatToStr(Value);
end;

class function TStringHelper.Parse(const Value: Int64): string;
begin
  Result := IntToStr(Value);
end;

class function TStringHelper.ToBoolean(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

class function TStringHelper.ToInteger(const S: string): Integer;
begin
  Result := StrToInt(S);
end;

function TStringHelper.ToInteger: Integer;
begin
  Result := StrToInt(Self);
end;

class function TStringHelper.ToInt64(const S: string): Int64;
begin
  Result := StrToInt64(S);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

class function TStringHelper.ToSingle(const S: string): Single;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

class function TStringHelper.ToDouble(const S: string): Double;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

class function TStringHelper.ToExtended(const S: string): Extended;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.CompareTo(const B: string): Integer;
begin
  Result := StrComp(PChar(Self), PChar(B));
end;

function TStringHelper.Contains(const Value: string): Boolean;
begin
  Result := Pos(Value, Self) > 0;
end;

function TStringHelper.Equals(const Value: string): Boolean;
begin
  Result := Self = Value;
end;

function TStringHelper.Format(const Args: array of const): string;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.LastDelimiter(const Delimiters: string): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;

function TStringHelper.StartsWith(const Value: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(System.Copy(Self, 1, Value.Length), Value, IgnoreCase) = 0;
end;

function TStringHelper.EndsWith(const Value: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(RightStr(Self, Value.Length), Value, IgnoreCase) = 0;
end;

function TStringHelper.IndexOf(const Value: string; StartIndex: SizeInt; Count: SizeInt): SizeInt;
begin
  Result := Search(Self, [Value], StartIndex, Count, #0, #0);
end;

function TStringHelper.IndexOfUnquoted(const Value: string; StartQuote, EndQuote: Char; StartIndex: SizeInt): SizeInt;
begin
  Result := Search(Self, [Value], StartIndex, Length, StartQuote, EndQuote);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of Char; StartIndex: SizeInt; Count: SizeInt): SizeInt;
begin
  Result := IndexOfAny(Strung(AnyOf), StartIndex, Count);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of string; StartIndex: SizeInt; Count: SizeInt): SizeInt;
begin
  Result := Search(Self, AnyOf, StartIndex, Count, #0, #0);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of string; StartIndex, Count: SizeInt;
  out Match: SizeInt): SizeInt;
begin
  Result := Search(Self, AnyOf, StartIndex, Count, #0, #0, Match);
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of Char; StartQuote, EndQuote: Char; StartIndex: SizeInt;
  Count: SizeInt): SizeInt;
begin
  Result := Search(Self, Strung(AnyOf), StartIndex, Count, StartQuote, EndQuote);
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of string; StartQuote, EndQuote: Char;
  StartIndex: SizeInt; out Match: SizeInt): SizeInt;
begin
  Result := Search(Self, AnyOf, StartIndex, Length, StartQuote, EndQuote, Match);
end;

function TStringHelper.LastIndexOf(const Value: string; StartIndex: SizeInt; Count: SizeInt): SizeInt;
begin
  Result := SearchBack(Self, [Value], StartIndex, Count);
end;

function TStringHelper.LastIndexOfAny(const AnyOf: array of Char; StartIndex: SizeInt; Count: SizeInt): SizeInt;
begin
  Result := SearchBack(Self, Strung(AnyOf), StartIndex, Count);
end;

function TStringHelper.PadLeft(TotalWidth: SizeInt; Padding: Char): string;
begin
  Result := StringOfChar(Padding, Larger(TotalWidth - Length, 0)) + Self;
end;

function TStringHelper.PadRight(TotalWidth: SizeInt; Padding: Char): string;
begin
  Result := Self + StringOfChar(Padding, Larger(TotalWidth - Length, 0));
end;

function TStringHelper.QuotedString(const Quote: Char): string;
begin
  Result := AnsiQuotedStr(Self, Quote);
end;

function TStringHelper.Replace(const OldValue, NewValue: string; Flags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, OldValue, NewValue, Flags);
end;

function TStringHelper.Substring(StartIndex: SizeInt; Count: SizeInt): string;
begin
  Result := System.Copy(Self, StartIndex + 1, Count);
end;

function TStringHelper.Split(const Separators: array of string; StartQuote, EndQuote: Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  Start: SizeInt = 0;
  Found: SizeInt = 0;
  Stop, Match: SizeInt;
begin
  Result := nil;
  repeat
    Stop := Search(Self, Separators, Start, Length, StartQuote, EndQuote, Match);
    if Stop < 0 then
      Stop := Length;
    if (Stop > Start) or (Options <> TStringSplitOptions.ExcludeEmpty) then
    begin
      if Found = System.Length(Result) then
        SetLength(Result, 2 * Found + 8);
      Result[Found] := Substring(Start, Stop - Start);
      Inc(Found);
    end;
    if Match >= 0 then
      Start := Stop + Separators[Match].Length;
  until (Match < 0) or ((Count > 0) and (Found = Count));
  SetLength(Result, Found - Ord((Options = TStringSplitOptions.ExcludeLastEmpty) and (Result[Found - 1] = '')));
end;

function TStringHelper.Split(const Separators: array of string; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of string; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of string; Quote: Char): TStringArray;
begin
  Result := Split(Separators, Quote, Quote, 0);
end;

function TStringHelper.Split(const Separators: array of string; StartQuote, EndQuote: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, StartQuote, EndQuote, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Strung(Separators), #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Strung(Separators), #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Quote: Char): TStringArray;
begin
  Result := Split(Strung(Separators), Quote, Quote, 0);
end;

function TStringHelper.Split(const Separators: array of Char; StartQuote, EndQuote: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Strung(Separators), StartQuote, EndQuote, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; StartQuote, EndQuote: Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Strung(Separators), StartQuote, EndQuote, Count, Options);
end;

function TStringHelper.Trim: string;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.TrimLeft: string;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimRight: string;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.Trim(const TrimChars: array of Char): string;
begin
  Result := TrimLeft(TrimChars).TrimRight(TrimChars);
end;

function TStringHelper.TrimStart(const TrimChars: array of Char): string;
begin
  Result := TrimLeft(TrimChars);
end;

function TStringHelper.TrimEnd(const TrimChars: array of Char): string;
begin
  Result := TrimRight(TrimChars);
end;

function TStringHelper.TrimLeft(const TrimChars: array of Char): string;
var
  First: SizeInt = 0;
begin
  while (First < Length) and (IndexChar(TrimChars, System.Length(TrimChars), Chars[First]) >= 0) do
    Inc(First);
  Result := Substring(First);
end;

function TStringHelper.TrimRight(const TrimChars: array of Char): string;
var
  Last: SizeInt;
begin
  Last := Length;
  while (Last > 0) and (IndexChar(TrimChars, System.Length(TrimChars), Self[Last]) >= 0) do
    Dec(Last);
  Result := Substring(0, Last);
end;

function TStringHelper.DeQuotedString(const Quote: Char): string;
begin
  if (Length < 2) or (Self[1] <> Quote) or (Self[Length] <> Quote) then
    Exit(Self);
  Result := Substring(1, Length - 2).Replace(Quote + Quote, Quote);
end;

function TStringHelper.Insert(StartIndex: SizeInt; const Value: string): string;
begin
  System.Insert(Value, Self, StartIndex + 1);
  Result := Self;
end;

function TStringHelper.Remove(StartIndex: SizeInt; Count: SizeInt): string;
begin
  Result := Self;
  Delete(Result, StartIndex + 1, Count);
end;

function TStringHelper.CountChar(const C: Char): SizeInt;
var
  Each: Char;
begin
  Result := 0;
  for Each in Self do
    Inc(Result, Ord(Each = C));
end;

procedure TStringHelper.CopyTo(SourceIndex: SizeInt; var Destination: array of Char; DestinationIndex, Count: SizeInt);
begin
  Move(PChar(Self)[SourceIndex], Destination[DestinationIndex], Count);
end;

function TStringHelper.ToCharArray(StartIndex, Count: SizeInt): TCharArray;
begin
  Result := TCharArray(BytesOf(Substring(StartIndex, Count)));
end;

function TStringHelper.ToCharArray: TCharArray;
begin
  Result := ToCharArray(0, Length);
end;

function TStringHelper.GetHashCode: Integer;
var
  C: Char;
begin
  Result := 0;
  for C in Self do
    Result := Integer(Result * 31) xor Ord(C);
end;
