{ The amount of work in percent, a seeded generator and a checksum. }
var
  Seed: Cardinal = 88172645;
  Sum: Cardinal;

function Scale: Integer;
var
  Code: Integer;
begin
  Val(ParamStr(1), Result, Code);
  if Code <> 0 then
    Result := 100;
end;

function Next: Cardinal;
begin
  Seed := Seed xor Cardinal(Seed shl 13);
  Seed := Seed xor (Seed shr 17);
  Seed := Seed xor Cardinal(Seed shl 5);
  Result := Seed;
end;

procedure Add(Value: Cardinal);
begin
  Sum := Cardinal(Sum * 31 + Value);
end;
