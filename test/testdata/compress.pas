{ Compresses and restores data of several kinds with paszlib, at every level: whole, and as a stream in small pieces. }
program compress;
{$mode objfpc}{$H+}
uses zbase, zcompres, zuncompr, zdeflate, zinflate, adler, crc;

const
  Size = 300000;
  Room = Size + Size div 100 + 100;

var
  Original, Restored: array[0..Size - 1] of Byte;
  Squeezed: array[0..Room - 1] of Byte;
  Seed: Cardinal = 1;

function Next(Limit: Cardinal): Cardinal;
begin
  Seed := (QWord(Seed) * 1103515245 + 12345) and $7FFFFFFF;
  Result := (Seed shr 8) mod Limit;
end;

{ Words, runs, noise and far repeats, so that stored, fixed and dynamic blocks all occur. }
procedure Invent;
const
  Words: array[0..7] of string = ('begin ', 'end; ', 'procedure ', 'window', ' := ', 'length'#10, 'if ', 'huffman ');
var
  At, I, Distance: Integer;
  C: Char;

  procedure Put(B: Byte);
  begin
    if At < Size then
      Original[At] := B;
    Inc(At);
  end;

begin
  At := 0;
  while At < Size do
    case Next(200) of
      0: for I := 0 to Next(700) do Put(7);
      1: for I := 0 to Next(900) do Put(Next(256));
      2..4:
        if At > 40000 then
        begin
          Distance := 1 + Next(40000);
          for I := 0 to Next(300) do
            if At < Size then
              Put(Original[At - Distance]);
        end;
    else
      for C in Words[Next(8)] do
        Put(Ord(C));
    end;
end;

procedure Expect(Code, Wanted: Integer; const Step: string);
begin
  if Code <> Wanted then
  begin
    WriteLn(Step, ' gives ', Code);
    Halt(1);
  end;
end;

procedure Report(const How: string; Level: Integer; Length: Cardinal);
begin
  Expect(CompareByte(Original, Restored, Size), 0, 'comparing');
  WriteLn(How, ' level ', Level, ': ', Length, ' bytes, crc ', HexStr(crc32(0, @Squeezed[0], Length), 8),
    ', restored adler ', HexStr(adler32(1, @Restored[0], Size), 8));
  FillChar(Restored, Size, 0);
end;

procedure Whole(Level: Integer);
var
  Length, Back: Cardinal;
begin
  Length := Room;
  Expect(compress2(@Squeezed[0], Length, Original, Size, Level), Z_OK, 'compress2');
  Back := Size;
  Expect(uncompress(@Restored[0], Back, Squeezed, Length), Z_OK, 'uncompress');
  Report('whole', Level, Length);
end;

procedure InPieces(Level: Integer);
const
  Piece = 1000;
var
  Stream: z_stream;
  Length: Cardinal;
  Code: Integer;
begin
  Stream := Default(z_stream);
  Expect(deflateInit(Stream, Level), Z_OK, 'deflateInit');
  Stream.next_in := @Original[0];
  Stream.next_out := @Squeezed[0];
  Stream.avail_out := Room;
  while Stream.total_in < Size do
  begin
    Stream.avail_in := Piece;
    if Stream.total_in mod (50 * Piece) = 0 then
      Expect(deflate(Stream, Z_FULL_FLUSH), Z_OK, 'flushing')
    else
      Expect(deflate(Stream, Z_NO_FLUSH), Z_OK, 'deflate');
  end;
  Expect(deflate(Stream, Z_FINISH), Z_STREAM_END, 'finishing');
  Length := Stream.total_out;
  Expect(deflateEnd(Stream), Z_OK, 'deflateEnd');

  Stream := Default(z_stream);
  Expect(inflateInit(Stream), Z_OK, 'inflateInit');
  Stream.next_in := @Squeezed[0];
  Stream.next_out := @Restored[0];
  Stream.avail_out := Size;
  repeat
    Stream.avail_in := 77;
    Code := inflate(Stream, Z_NO_FLUSH);
  until Code <> Z_OK;
  Expect(Code, Z_STREAM_END, 'inflate');
  Expect(inflateEnd(Stream), Z_OK, 'inflateEnd');
  Report('pieces', Level, Length);
end;

var
  Level: Integer;
  Back: Cardinal;
begin
  Invent;
  for Level := 0 to 9 do
  begin
    Whole(Level);
    InPieces(Level);
  end;
  Squeezed[5000] := not Squeezed[5000];
  Back := Size;
  WriteLn('damaged: ', uncompress(@Restored[0], Back, Squeezed, Room));
end.
