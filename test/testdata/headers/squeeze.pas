program Squeeze;
{$mode objfpc}{$H+}{$linklib z}

uses
  zlib in '/usr/include/zlib.h';

var
  Plain, Squeezed, Restored: string;
  Stream: z_stream;
  Size: uLongf;
  Archive: gzFile;
  Line: array[0..31] of Char;
begin
  WriteLn(Z_BEST_COMPRESSION, ' ', compressBound(1000));
  Plain := StringOfChar('x', 500) + 'end';
  SetLength(Squeezed, 100);
  Stream := Default(z_stream);
  Write(deflateInit(@Stream, Z_BEST_SPEED) = Z_OK, ' ');
  Stream.next_in := Pointer(Plain);
  Stream.avail_in := Length(Plain);
  Stream.next_out := Pointer(Squeezed);
  Stream.avail_out := Length(Squeezed);
  Write(deflate(@Stream, Z_FINISH) = Z_STREAM_END, ' ', deflateEnd(@Stream), ' ');
  Size := 1000;
  SetLength(Restored, Size);
  Write(uncompress(Pointer(Restored), @Size, Pointer(Squeezed), Stream.total_out), ' ');
  WriteLn(Copy(Restored, 1, Size) = Plain, ' ', zlibVersion = ZLIB_VERSION, ' ', HexStr(crc32(0, Pointer(PChar('123456789')), 9), 8));
  Archive := gzopen('lines.gz', 'w');
  gzprintf(Archive, '%d %.2f %s', 1, 3.5, 'two');
  gzclose(Archive);
  Archive := gzopen('lines.gz', 'r');
  WriteLn(Chr(gzgetc(Archive)), gzgets(Archive, Line, SizeOf(Line)));
  gzclose(Archive);
end.
