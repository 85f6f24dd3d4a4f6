{ The helper of a Boolean type. }

{$ifdef DECLARING}
type
  THelper = type helper for TSubject
    class function Parse(const S: string): Boolean; static;
    class function TryToParse(const S: string; out Value: Boolean): Boolean; static;
    class function Size: Integer; static;
    class function ToString(const Value: Boolean; UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string; overload;
      static;
    function ToString(UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string; overload;
    function ToInteger: Integer;
  end;
{$else}
class function THelper.Parse(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

class function THelper.TryToParse(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value);
end;

class function THelper.Size: Integer;
begin
  Result := SizeOf(TSubject);
end;

class function THelper.ToString(const Value: Boolean; UseBoolStrs: TUseBoolStrs): string;
begin
  Result := BoolToStr(Value, UseBoolStrs = TUseBoolStrs.True);
end;

function THelper.ToString(UseBoolStrs: TUseBoolStrs): string;
begin
  Result := ToString(Self, UseBoolStrs);
end;

function THelper.ToInteger: Integer;
begin
  Result := Integer(Self);
end;
{$endif}
