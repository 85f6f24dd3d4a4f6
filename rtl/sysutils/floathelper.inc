{ The helper of a real type, whose fields TBits describes. }

{$ifdef DECLARING}
type
  THelper = type helper for TSubject
  private
    function GetByte(Index: Cardinal): Byte;
    procedure SetByte(Index: Cardinal; Value: Byte);
    function GetWord(Index: Cardinal): Word;
    procedure SetWord(Index: Cardinal; Value: Word);
    function GetSign: Boolean;
    procedure SetSign(Value: Boolean);
    function GetExp: QWord;
    procedure SetExp(Value: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Value: QWord);
  public
    const
      {$ifdef NARROW}
      Epsilon: Single = 1.4012984643248171e-45;
      MaxValue: Single = 3.4028234663852886e38;
      MinValue: Single = -3.4028234663852886e38;
      {$else}
      Epsilon: Double = 4.9406564584124654e-324;
      MaxValue: Double = 1.7976931348623157e308;
      MinValue: Double = -1.7976931348623157e308;
      {$endif}
      PositiveInfinity: TSubject = 1.0 / 0.0;
      NegativeInfinity: TSubject = -1.0 / 0.0;
      NaN: TSubject = 0.0 / 0.0;
    function Exponent: Integer;
    function Fraction: Extended;
    function Mantissa: QWord;
    function SpecialType: TFloatSpecial;
    function IsNan: Boolean; overload;
    class function IsNan(const Value: TSubject): Boolean; overload; static;
    function IsInfinity: Boolean; overload;
    class function IsInfinity(const Value: TSubject): Boolean; overload; static;
    function IsPositiveInfinity: Boolean; overload;
    class function IsPositiveInfinity(const Value: TSubject): Boolean; overload; static;
    function IsNegativeInfinity: Boolean; overload;
    class function IsNegativeInfinity(const Value: TSubject): Boolean; overload; static;
    class function Parse(const S: string): TSubject; static;
    class function TryParse(const S: string; out Value: TSubject): Boolean; static;
    class function ToString(const Value: TSubject): string; overload; static;
    class function ToString(const Value: TSubject; Format: TFloatFormat; Precision, Digits: Integer): string; overload;
      static;
    function ToString: string; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer): string; overload;
    class function Parse(const S: string; const Settings: TFormatSettings): TSubject; static;
    class function TryParse(const S: string; out Value: TSubject; const Settings: TFormatSettings): Boolean; static;
    class function ToString(const Value: TSubject; const Settings: TFormatSettings): string; overload; static;
    class function ToString(const Value: TSubject; Format: TFloatFormat; Precision, Digits: Integer;
      const Settings: TFormatSettings): string; overload; static;
    function ToString(const Settings: TFormatSettings): string; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer; const Settings: TFormatSettings): string;
      overload;
    class function Size: Integer; static;
    procedure BuildUp(ASign: Boolean; AMantissa: QWord; AExponent: Integer);
    property Bytes[Index: Cardinal]: Byte read GetByte write SetByte;
    property Words[Index: Cardinal]: Word read GetWord write SetWord;
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
  end;
{$else}
function THelper.GetByte(Index: Cardinal): Byte;
begin
  Result := TBits(Self).Bytes[Index];
end;

procedure THelper.SetByte(Index: Cardinal; Value: Byte);
begin
  TBits(Self).Bytes[Index] := Value;
end;

function THelper.GetWord(Index: Cardinal): Word;
begin
  Result := TBits(Self).Words[Index];
end;

procedure THelper.SetWord(Index: Cardinal; Value: Word);
begin
  TBits(Self).Words[Index] := Value;
end;

function THelper.GetSign: Boolean;
begin
  Result := TBits(Self).Sign;
end;

procedure THelper.SetSign(Value: Boolean);
begin
  TBits(Self).Sign := Value;
end;

function THelper.GetExp: QWord;
begin
  Result := TBits(Self).Exp;
end;

procedure THelper.SetExp(Value: QWord);
begin
  TBits(Self).Exp := Value;
end;

function THelper.GetFrac: QWord;
begin
  Result := TBits(Self).Frac;
end;

procedure THelper.SetFrac(Value: QWord);
begin
  TBits(Self).Frac := Value;
end;

function THelper.Exponent: Integer;
begin
  Result := TBits(Self).Exponent;
end;

function THelper.Fraction: Extended;
begin
  Result := TBits(Self).Fraction;
end;

function THelper.Mantissa: QWord;
begin
  Result := TBits(Self).Mantissa(True);
end;

function THelper.SpecialType: TFloatSpecial;
begin
  Result := TBits(Self).SpecialType;
end;

function THelper.IsNan: Boolean;
begin
  Result := SpecialType = fsNaN;
end;

class function THelper.IsNan(const Value: TSubject): Boolean;
begin
  Result := Value.IsNan;
end;

function THelper.IsInfinity: Boolean;
begin
  Result := SpecialType in [fsInf, fsNInf];
end;

class function THelper.IsInfinity(const Value: TSubject): Boolean;
begin
  Result := Value.IsInfinity;
end;

function THelper.IsPositiveInfinity: Boolean;
begin
  Result := SpecialType = fsInf;
end;

class function THelper.IsPositiveInfinity(const Value: TSubject): Boolean;
begin
  Result := Value.IsPositiveInfinity;
end;

function THelper.IsNegativeInfinity: Boolean;
begin
  Result := SpecialType = fsNInf;
end;

class function THelper.IsNegativeInfinity(const Value: TSubject): Boolean;
begin
  Result := Value.IsNegativeInfinity;
end;

class function THelper.Parse(const S: string): TSubject;
begin
  Result := StrToFloat(S);
end;

class function THelper.TryParse(const S: string; out Value: TSubject): Boolean;
begin
  Result := TryStrToFloat(S, Value);
end;

class function THelper.ToString(const Value: TSubject): string;
begin
  Result := FloatToStr(Value);
end;

class function THelper.ToString(const Value: TSubject; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits);
end;

function THelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

class function THelper.Parse(const S: string; const Settings: TFormatSettings): TSubject;
begin
  Result := StrToFloat(S, Settings);
end;

class function THelper.TryParse(const S: string; out Value: TSubject; const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(S, Value, Settings);
end;

class function THelper.ToString(const Value: TSubject; const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Value, Settings);
end;

class function THelper.ToString(const Value: TSubject; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, Settings);
end;

function THelper.ToString(const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, Settings);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: Integer; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits, Settings);
end;

class function THelper.Size: Integer;
begin
  Result := SizeOf(TSubject);
end;

procedure THelper.BuildUp(ASign: Boolean; AMantissa: QWord; AExponent: Integer);
begin
  TBits(Self).BuildUp(ASign, AMantissa, AExponent);
end;
{$endif}
