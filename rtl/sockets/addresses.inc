{ The network's byte order, and addresses as text. }

function htonl(Value: Cardinal): Cardinal;
begin
  Result := SwapEndian(Value);
end;

function ntohl(Value: Cardinal): Cardinal;
begin
  Result := SwapEndian(Value);
end;

function htons(Value: Word): Word;
begin
  Result := SwapEndian(Value);
end;

function ntohs(Value: Word): Word;
begin
  Result := SwapEndian(Value);
end;

function HostToNet(Value: LongInt): LongInt;
begin
  Result := SwapEndian(Value);
end;

function NetToHost(Value: LongInt): LongInt;
begin
  Result := SwapEndian(Value);
end;

function ShortHostToNet(Value: Word): Word;
begin
  Result := SwapEndian(Value);
end;

function ShortNetToHost(Value: Word): Word;
begin
  Result := SwapEndian(Value);
end;

function HostToNet(Address: in_addr): in_addr;
begin
  Result.s_addr := SwapEndian(Address.s_addr);
end;

function NetToHost(Address: in_addr): in_addr;
begin
  Result.s_addr := SwapEndian(Address.s_addr);
end;

function NetAddrToStr(Address: in_addr): string;
begin
  with Address do
    WriteStr(Result, s_bytes[1], '.', s_bytes[2], '.', s_bytes[3], '.', s_bytes[4]);
end;

function HostAddrToStr(Address: in_addr): string;
begin
  Result := NetAddrToStr(HostToNet(Address));
end;

function IsNumber(const S: string; const Digits: TSysCharSet; Longest: Integer): Boolean;
var
  C: Char;
begin
  Result := (S <> '') and (Length(S) <= Longest);
  for C in S do
    Result := Result and (C in Digits);
end;

function TryStrToHostAddr(const S: string; out Address: in_addr): Boolean;
var
  Part: string;
begin
  Result := S.CountChar('.') = 3;
  Address.s_addr := 0;
  for Part in S.Split(['.']) do
  begin
    Result := Result and IsNumber(Part, ['0'..'9'], 3) and (StrToInt(Part) <= High(Byte));
    Address.s_addr := Ord(Result) * (Address.s_addr shl 8 + Cardinal(StrToIntDef(Part, 0)));
  end;
end;

function StrToHostAddr(const S: string): in_addr;
begin
  TryStrToHostAddr(S, Result);
end;

function StrToNetAddr(const S: string): in_addr;
begin
  Result := HostToNet(StrToHostAddr(S));
end;

{ The first of the longest runs of zeros is left out. }
function HostAddrToStr6(Address: in6_addr): string;
var
  I, Run, GapEnd, Gap: Integer;
begin
  Run := 0;
  Gap := 1;
  GapEnd := -1;
  for I := 0 to 7 do
  begin
    Run := (Run + 1) * Ord(Address.u6_addr16[I] = 0);
    if Run > Gap then
    begin
      Gap := Run;
      GapEnd := I;
    end;
  end;
  Result := '';
  for I := 0 to 7 do
    if I = GapEnd then
      Result := Result + '::'
    else if (I > GapEnd) or (I <= GapEnd - Gap) then
      Result := Result + Copy(':', 1, Ord((I > 0) and (I <> GapEnd + 1))) + IntToHex(ntohs(Address.u6_addr16[I]), 4);
end;

function ReadGroups(const S: string; MayEndInOldForm: Boolean; out Bytes: RawByteString): Boolean;
var
  Groups: TStringArray;
  Old: in_addr;
  I: Integer;
begin
  Bytes := '';
  if S <> '' then
    Groups := S.Split([':']);
  for I := 0 to High(Groups) do
    if IsNumber(Groups[I], ['0'..'9', 'A'..'F', 'a'..'f'], 4) then
      Bytes := Bytes + Chr(StrToInt('$' + Groups[I]) shr 8) + Chr(StrToInt('$' + Groups[I]) and $FF)
    else if MayEndInOldForm and (I = High(Groups)) and TryStrToHostAddr(Groups[I], Old) then
      Bytes := Bytes + Chr(Old.s_bytes[4]) + Chr(Old.s_bytes[3]) + Chr(Old.s_bytes[2]) + Chr(Old.s_bytes[1])
    else
      Exit(False);
  Result := True;
end;

function TryStrToHostAddr6(const S: string; out Address: in6_addr): Boolean;
var
  Gap: SizeInt;
  Head, Tail: RawByteString;
begin
  Address := NoAddress6;
  Gap := Pos('::', S);
  if Gap = 0 then
    Result := ReadGroups(S, True, Head) and (Length(Head) = SizeOf(Address))
  else
    Result := ReadGroups(Copy(S, 1, Gap - 1), False, Head) and ReadGroups(Copy(S, Gap + 2), True, Tail) and
      (Length(Head + Tail) < SizeOf(Address));
  if not Result then
    Exit;
  Move(Pointer(Head)^, Address, Length(Head));
  Move(Pointer(Tail)^, PByte(@Address)[SizeOf(Address) - Length(Tail)], Length(Tail));
end;

function StrToHostAddr6(const S: string): in6_addr;
begin
  TryStrToHostAddr6(S, Result);
end;

function NetAddrToStr6(Address: in6_addr): string;
begin
  Result := HostAddrToStr6(Address);
end;

function StrToNetAddr6(const S: string): in6_addr;
begin
  Result := StrToHostAddr6(S);
end;
