{ Byte-wise compression: LZSS with hash chains and back, then move-to-front coding. }
program Squeeze;
{$mode objfpc}{$H+}{$Q-}{$R-}
{$I work.inc}
{$I prose.inc}

type
  TBytes = array of Byte;

function Pack(const Source: TBytes): TBytes;
var
  Heads, Chain: array[0..4095] of Integer;
  At, Size, Flags, Bit, Hash, Candidate, Tries, Run, Best, Distance: Integer;
begin
  Result := nil;
  SetLength(Result, 2 * Length(Source));
  FillChar(Heads, SizeOf(Heads), 255);
  At := 0; Size := 0; Flags := 0; Bit := 8; Distance := 0;
  while At < Length(Source) - 18 do
  begin
    if Bit = 8 then
    begin
      Flags := Size; Bit := 0; Inc(Size);
    end;
    Hash := (Source[At] shl 6 xor Source[At + 1] shl 3 xor Source[At + 2]) and 4095;
    Candidate := Heads[Hash]; Best := 0; Tries := 8;
    while (Candidate >= 0) and (At - Candidate < 4096) and (Tries > 0) do
    begin
      Run := 0;
      while (Run < 18) and (Source[Candidate + Run] = Source[At + Run]) do
        Inc(Run);
      if Run > Best then
      begin
        Best := Run; Distance := At - Candidate;
      end;
      Candidate := Chain[Candidate and 4095];
      Dec(Tries);
    end;
    Chain[At and 4095] := Heads[Hash];
    Heads[Hash] := At;
    if Best >= 3 then
    begin
      Result[Flags] := Result[Flags] or (1 shl Bit);
      Result[Size] := Distance and 255;
      Result[Size + 1] := Distance shr 8 or (Best - 3) shl 4;
      Inc(Size, 2); Inc(At, Best);
    end
    else
    begin
      Result[Size] := Source[At];
      Inc(Size); Inc(At);
    end;
    Inc(Bit);
  end;
  SetLength(Result, Size);
end;

function Unpack(Source, Stop, Dest: PByte): PByte;
var
  Flags, Distance, I: Integer;
begin
  Flags := 1;
  while Source < Stop do
  begin
    if Flags = 1 then
    begin
      Flags := Source^ or 256; Inc(Source);
    end;
    if Odd(Flags) then
    begin
      Distance := Source[0] or (Source[1] and 15) shl 8;
      for I := 1 to Source[1] shr 4 + 3 do
      begin
        Dest^ := Dest[-Distance]; Inc(Dest);
      end;
      Inc(Source);
    end
    else
    begin
      Dest^ := Source^; Inc(Dest);
    end;
    Inc(Source);
    Flags := Flags shr 1;
  end;
  Result := Dest;
end;

procedure MoveToFront(const Data: array of Byte; Count: Integer);
var
  Order: array[Byte] of Byte;
  I, J, Rank: Integer;
begin
  for I := 0 to 255 do
    Order[I] := I;
  for I := 0 to Count - 1 do
  begin
    Rank := 0;
    while Order[Rank] <> Data[I] do
      Inc(Rank);
    for J := Rank downto 1 do
      Order[J] := Order[J - 1];
    Order[0] := Data[I];
    Add(Rank);
  end;
end;

var
  Text: string;
  Original, Small, Restored: TBytes;
  I: Integer;
begin
  Text := Prose(150000);
  SetLength(Original, Length(Text));
  SetLength(Restored, Length(Text));
  Move(Text[1], Original[0], Length(Text));
  for I := 1 to Scale do
  begin
    Original[Next mod 1000] := I and 255;
    Small := Pack(Original);
    Add(Length(Small));
    MoveToFront(Restored, (Unpack(@Small[0], PByte(Small) + Length(Small), @Restored[0]) - PByte(Restored)) div 4);
  end;
  WriteLn('squeeze ', Sum);
end.
