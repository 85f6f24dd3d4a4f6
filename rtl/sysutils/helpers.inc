{ The helpers of numbers and GUIDs. }

{$I sysutils/helperlist.inc}

class function TGuidHelper.Create(const Data; DataEndian: TEndian): TGuid;
begin
  Move(Data, Result, SizeOf(Result));
  if DataEndian <> CPUEndian then
    Result := WithOtherByteOrder(Result);
end;

class function TGuidHelper.Create(const Data; BigEndian: Boolean): TGuid;
begin
  Result := Create(Data, TEndian(BigEndian));
end;

class function TGuidHelper.Create(const B: TBytes; StartIndex: Cardinal; DataEndian: TEndian): TGuid;
begin
  if Length(B) < Int64(StartIndex) + SizeOf(TGuid) then
    raise EArgumentException.CreateFmt(SInvalidCount, [Length(B)]);
  Result := Create(B[StartIndex], DataEndian);
end;

class function TGuidHelper.Create(const B: TBytes; DataEndian: TEndian): TGuid;
begin
  Result := Create(B, 0, DataEndian);
end;

class function TGuidHelper.Create(const S: string): TGuid;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid;
begin
  Result := Create(TBytes.Create(0, 0, 0, 0, 0, 0, 0, 0, D, E, F, G, H, I, J, K));
  Result.D1 := A;
  Result.D2 := B;
  Result.D3 := C;
end;

class function TGuidHelper.NewGuid: TGuid;
begin
  CreateGUID(Result);
end;

function TGuidHelper.ToByteArray(DataEndian: TEndian): TBytes;
var
  Ordered: TGuid;
begin
  Ordered := Create(Self, DataEndian);
  Result := BytesAt(@Ordered, SizeOf(Ordered));
end;

function TGuidHelper.ToString(SkipBrackets: Boolean): string;
begin
  Result := Copy(GUIDToString(Self), 1 + Ord(SkipBrackets), 38 - 2 * Ord(SkipBrackets));
end;
