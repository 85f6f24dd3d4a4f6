{ FormatFloat: real numbers laid out by a mask such as '#,##0.00;(#,##0.00)'. }

type
  TMaskShape = record
    Whole, Decimals: Integer;              { placeholders before and after the point }
    ForcedWhole, ForcedDecimals: Integer;  { those that show even a zero }
    Grouped, Scientific: Boolean;
  end;

{ Steps over the token at I: a quoted text, an exponent with its zeros, or one character. }
function NextMaskToken(const Mask: string; var I: SizeInt): string;
var
  Start: SizeInt;
begin
  Start := I;
  Inc(I);
  if Mask[Start] in ['''', '"'] then
  begin
    while (I <= Length(Mask)) and (Mask[I] <> Mask[Start]) do
      Inc(I);
    Inc(I);
  end
  else if (Mask[Start] in ['E', 'e']) and (PChar(Mask)[Start] in ['+', '-']) then
    repeat
      Inc(I);
    until PChar(Mask)[I - 1] <> '0';
  Result := Copy(Mask, Start, I - Start);
end;

function IsExponent(const Token: string): Boolean;
begin
  Result := (Token[1] in ['E', 'e']) and (Length(Token) > 1);
end;

{ Picks the section for a positive, negative or zero value. A section for negative values shows its own sign. }
function MaskSection(const Mask: string; var D: TDecimal): string;
var
  Sections: array[0..2] of string;
  Token: string;
  I: SizeInt = 1;
  Last: Integer = 0;
begin
  while I <= Length(Mask) do
  begin
    Token := NextMaskToken(Mask, I);
    if Token = ';' then
      Inc(Last)
    else if Last <= High(Sections) then
      Sections[Last] := Sections[Last] + Token;
  end;
  if (D.Digits[1] = '0') and (Last >= 2) then
    Result := Sections[2]
  else if D.Negative and (Last >= 1) then
  begin
    Result := Sections[1];
    D.Negative := False;
  end
  else
    Result := Sections[0];
end;

function ShapeOf(const Mask: string): TMaskShape;
var
  Token: string;
  I: SizeInt = 1;
  AfterPoint: Boolean = False;
begin
  Result := Default(TMaskShape);
  while I <= Length(Mask) do
  begin
    Token := NextMaskToken(Mask, I);
    case Token[1] of
      '.': AfterPoint := True;
      ',': Result.Grouped := True;
      'E', 'e': Result.Scientific := Result.Scientific or IsExponent(Token);
      '0', '#':
        if AfterPoint then
        begin
          Inc(Result.Decimals);
          if Token = '0' then
            Result.ForcedDecimals := Result.Decimals;
        end
        else
        begin
          Inc(Result.Whole);
          if (Token = '0') or (Result.ForcedWhole > 0) then
            Inc(Result.ForcedWhole);
        end;
    end;
  end;
end;

{ Rounds D to the shape and gives the digits on either side of the point. }
procedure SplitDigits(D: TDecimal; const Shape: TMaskShape; out Whole, Fraction: string; out Exponent: Integer);
var
  Vanished: Boolean;
begin
  Exponent := 0;
  Vanished := False;
  if D.Digits[1] = '0' then
  begin
    D.Digits := '';
    D.Point := Shape.Whole * Ord(Shape.Scientific);
  end
  else if Shape.Scientific then
  begin
    KeepDigits(D, Shape.Whole + Shape.Decimals);
    Exponent := D.Point - Shape.Whole;
    D.Point := Shape.Whole;
  end
  else
  begin
    KeepDigits(D, D.Point + Shape.Decimals);
    Vanished := D.Digits = '';
  end;
  Whole := Copy(D.Digits, 1, D.Point);
  Whole := Whole + StringOfChar('0', Larger(D.Point - Length(Whole), 0));
  Whole := StringOfChar('0', Larger(Shape.ForcedWhole - Length(Whole), 0)) + Whole;
  if Vanished then
    Fraction := StringOfChar('0', Shape.Decimals)
  else
    Fraction := StringOfChar('0', Larger(-D.Point, 0)) + Copy(D.Digits, Larger(D.Point, 0) + 1, High(D.Digits));
  Fraction := Fraction + StringOfChar('0', Larger(Shape.ForcedDecimals - Length(Fraction), 0));
end;

function MaskedText(const Masks: string; const Value: TReal; const Settings: TFormatSettings): string;
var
  D: TDecimal;
  Shape: TMaskShape;
  Mask, Token, Whole, Fraction: string;
  Exponent, Place: Integer;
  Shown: Integer = 0;
  I: SizeInt = 1;

  { Shows the whole digits that are still due, but for the last Remaining. }
  procedure ShowWhole(Remaining: Integer);
  begin
    while Length(Whole) - Shown > Remaining do
    begin
      Inc(Shown);
      Result := Result + Whole[Shown];
      if Shape.Grouped and (Settings.ThousandSeparator <> #0) and (Shown < Length(Whole)) and
        ((Length(Whole) - Shown) mod 3 = 0) then
        Result := Result + Settings.ThousandSeparator;
    end;
  end;

begin
  D := ShortDecimalOf(Value);
  Mask := MaskSection(Masks, D);
  Shape := ShapeOf(Mask);
  if (Mask = '') or not D.Finite or ((D.Point > DoubleDigits) and not Shape.Scientific) then
    Exit(GeneralText(Value, DefaultPrecision, Settings.DecimalSeparator));
  SplitDigits(D, Shape, Whole, Fraction, Exponent);
  Result := BoolToStr(D.Negative and (D.Digits[1] <> '0'), '-', '');
  Place := Shape.Whole;
  while I <= Length(Mask) do
  begin
    Token := NextMaskToken(Mask, I);
    if Token[1] in ['0', '#'] then
    begin
      Dec(Place);
      ShowWhole(Larger(Place, 0));
      if (Place = -1) and (Fraction <> '') then
        Result := Result + Settings.DecimalSeparator;
      if Place < 0 then
        Result := Result + Copy(Fraction, -Place, 1);
    end
    else if Token[1] in ['''', '"'] then
      Result := Result + StringReplace(Token, Token[1], '', [rfReplaceAll])
    else if IsExponent(Token) then
    begin
      Result := Result + Token[1] + BoolToStr(Exponent < 0, '-', BoolToStr(Token[2] = '+', '+', ''));
      Result := Result + ZeroPadded(Abs(Exponent), Smaller(Length(Token) - 2, 4));
    end
    else if not (Token[1] in ['.', ',']) then
      Result := Result + Token;
  end;
end;

function FormatFloat(const Format: string; Value: Extended; const Settings: TFormatSettings): string;
begin
  Result := MaskedText(Format, RealAt(Value, fvExtended), Settings);
end;

function FormatFloat(const Format: string; Value: Extended): string;
begin
  Result := FormatFloat(Format, Value, FormatSettings);
end;

function FormatCurr(const Format: string; Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := MaskedText(Format, RealOf(Value), Settings);
end;

function FormatCurr(const Format: string; Value: Currency): string;
begin
  Result := FormatCurr(Format, Value, FormatSettings);
end;

function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar; const Settings: TFormatSettings): Integer;
begin
  Result := StoreText(Buffer, FormatFloat(Format, Value, Settings));
end;

function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar): Integer;
begin
  Result := FloatToTextFmt(Buffer, Value, Format, FormatSettings);
end;

function FormatFloat(const Format: string; Value: OnlyCurrency; const Settings: TFormatSettings): string;
begin
  Result := FormatCurr(Format, Value, Settings);
end;

function FormatFloat(const Format: string; Value: OnlyCurrency): string;
begin
  Result := FormatCurr(Format, Value);
end;

function FloatToTextFmt(Buffer: PChar; Value: OnlyCurrency; Format: PChar): Integer;
begin
  Result := StoreText(Buffer, FormatCurr(Format, Value));
end;
