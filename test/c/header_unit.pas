{ A C header as a unit: each kind of declaration, and the rules for names. }
{ test: differs fpc reads no C; the values are those that the header spells out }
program HeaderUnit;
{$mode objfpc}{$H+}

uses
  StdArg, Shapes in 'parts/shapes.h', CStdIO in 'stdio.h', CStdLib in 'stdlib.h', CErrors in 'errno.h',
  CStat in 'sys/stat.h';

function Weigh(Node: Pnode; Factor: LongInt): LongInt; cdecl;
begin
  Result := Node^.next^.&end * Factor;
end;

function Ascending(A, B: Pointer): LongInt; cdecl;
begin
  Result := PLongInt(A)^ - PLongInt(B)^;
end;

function First(Ignored: LongInt): LongInt; cdecl; varargs;
var
  List: TVaList;
begin
  VaStart(List);
  Result := first_of(List);
end;

procedure Constants;
var
  Table: array[1..SIDES] of coordinate;
begin
  WriteLn(SizeOf(Table), ' ', MASK, ' ', RATIO:0:1, ' ', TITLE, ' ', Chr(INITIAL), ' ', PtrInt(NOWHERE));
  WriteLn(RED, ' ', red, ' ', Blue, ' ', &type, ' ', Shapes.RED, ' ', SizeOf(enum_color), ' ', primes[3], ' ', motto);
{$if declared(SHAPES_H) and (GREEN = 5) and not declared(CIRCLES_H)}
  WriteLn('conditions see it');
{$endif}
end;

procedure Records;
const
  Frame: box = (low: (x: 1; y: 2); high: (x: 5; y: 8));
var
  N: struct_node;
  Loose: struct_odd = (tag: 'o'; value: 77);
  Fine: struct_fine;
  Large: Int64 = 1 shl 20;
begin
  WriteLn(Frame.top, ' ', area(Frame), ' ', surface(Frame), ' ', middle(@Frame).y, ' ', made, ' ', NEWEST);
  N := Default(node);
  N.next := @N;
  N.real := 2;
  N.count := 4000;
  N.delta := -9;
  N.&label := 'abc';
  N.Label_ := #2;
  N.cells[1, 2] := 10;
  N.&end := 3;
  N.weigh := @Weigh;
  WriteLn(SizeOf(N) = node_size, ' ', HexStr(N.high, 8), ' ', N.flag, ' ', N.delta, ' ', N.&label, ' ', weight(@N));
  Fine.plain := Loose.value;
  WriteLn(SizeOf(Loose), ' ', Fine.plain, ' ', Pointer(@N.rest[1]) - Pointer(@N) - SizeOf(N));
  RESET_POINT(@Frame.low);
  WriteLn(WIDTH_OF(@Frame), ' ', SQUARE(12), ' ', SQUARE(1.5):0:2, ' ', SQUARE(Large));
end;

procedure TheLibrary;
var
  Numbers: array[0..3] of LongInt = (9, 2, 7, 4);
  Stream: Shapes.PFILE;
  Status: struct_stat;
begin
  qsort(@Numbers, Length(Numbers), SizeOf(LongInt), @Ascending);
  WriteLn(Numbers[0], Numbers[3], ' ', First(0, 41, 42), ' ', Shapes.write(5));
  Stream := CStdIO.fopen('missing', 'r');
  WriteLn(Stream = nil, ' ', errno = ENOENT, ' ', stat('.', @Status), ' ', S_ISDIR(Status.st_mode));
  Flush(Output);
  REPORT('%d %.1f %s'#10, 1, 2.5, 'three');
  fputs('done'#10, CStdIO.stdout);
end;

begin
  Constants;
  Records;
  TheLibrary;
end.
