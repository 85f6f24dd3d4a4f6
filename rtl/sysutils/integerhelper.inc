{ The helper of an integer type. }

{$ifdef DECLARING}
type
  THelper = type helper for TSubject
  public
    const MaxValue = High(TSubject);
    const MinValue = Low(TSubject);
    class function Parse(const S: string): TSubject; static;
    class function TryParse(const S: string; out Value: TSubject): Boolean; static;
    class function Size: Integer; static;
    class function ToString(const Value: TSubject): string; overload; static;
    function ToString: string; overload;
    function ToBoolean: Boolean;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function ToBinString: string;
    function ToHexString(const MinDigits: Integer): string;
    function ToHexString: string;
    function TestBit(const Index: Byte): Boolean;
    function ToggleBit(const Index: Byte): TSubject;
    function SetBit(const Index: Byte): TSubject;
    function ClearBit(const Index: Byte): TSubject;
  end;
{$else}
class function THelper.Parse(const S: string): TSubject;
begin
  if not TryParse(S, Result) then
    ConvertError(SInvalidInteger, S);
end;

class function THelper.TryParse(const S: string; out Value: TSubject): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

class function THelper.Size: Integer;
begin
  Result := SizeOf(TSubject);
end;

class function THelper.ToString(const Value: TSubject): string;
begin
  Str(Value, Result);
end;

function THelper.ToString: string;
begin
  Result := ToString(Self);
end;

function THelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function THelper.ToSingle: Single;
begin
  Result := Self;
end;

function THelper.ToDouble: Double;
begin
  Result := Self;
end;

function THelper.ToExtended: Extended;
begin
  Result := Self;
end;

function THelper.ToBinString: string;
begin
  Result := BinStr(Self, 8 * SizeOf(TSubject));
end;

function THelper.ToHexString(const MinDigits: Integer): string;
begin
  Result := IntToHex(Self, MinDigits);
end;

function THelper.ToHexString: string;
begin
  Result := ToHexString(2 * SizeOf(TSubject));
end;

function THelper.TestBit(const Index: Byte): Boolean;
begin
  Result := Odd(QWord(Self) shr Index);
end;

function THelper.ToggleBit(const Index: Byte): TSubject;
begin
  Self := Self xor TSubject(QWord(1) shl Index);
  Result := Self;
end;

function THelper.SetBit(const Index: Byte): TSubject;
begin
  if TestBit(Index) then
    Result := Self
  else
    Result := ToggleBit(Index);
end;

function THelper.ClearBit(const Index: Byte): TSubject;
begin
  if TestBit(Index) then
    Result := ToggleBit(Index)
  else
    Result := Self;
end;
{$endif}
