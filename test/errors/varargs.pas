{ test: differs unit StdArg and the check of formats are additions }
program WrongVarargs;
{$mode objfpc}{$H+}
uses StdArg;

function printf(Format: PChar): LongInt; cdecl; varargs; external 'c';
function sscanf(Text, Format: PChar): LongInt; cdecl; varargs; external 'c';

procedure Dots(Count: LongInt); cdecl; varargs;
var
  List: TVaList;
begin
  VaStart(List);
  WriteLn(VaArg(List, Byte)); { error: arrives as a LongInt }
  WriteLn(VaArg(List, Word)); { error: arrives as a LongInt }
  WriteLn(VaArg(List, ShortInt)); { error: arrives as a LongInt }
  WriteLn(VaArg(List, SmallInt)); { error: arrives as a LongInt }
  WriteLn(VaArg(List, Boolean)); { error: arrives as a LongInt }
  WriteLn(VaArg(List, Char)); { error: arrives as a LongInt }
  WriteLn(VaArg(List, Single)); { error: arrives as a Double }
  WriteLn(VaArg(List, AnsiString)); { error: arrives as a PChar }
  Dots(1, VaSpread(List)); { error: its length is unknown }
  Dots(1, List); { error: its length is unknown }
end;

procedure Received(List: TVaList);
begin
  VaStart(List); { error: only in a routine that is declared cdecl; varargs }
  Dots(1, VaSpread(List)); { error: its length is unknown }
  Dots(1, List); { error: its length is unknown }
end;

var
  V: Variant;
  Short: string[9];
  Builder: TVaBuilder;
  Wide: Int64;
  Narrow: LongInt;
begin
  Dots(1, V); { error: convert it first }
  Dots(1, Short); { error: use an AnsiString or a PChar }
  Builder.Add(V); { error: convert it first }
  Dots(1, VaSpread(Builder), 2); { error: only at the end }
  printf('%d %lld %s %f', Narrow, Wide, 'text', 1.5);
  printf('%d', Wide); { warning: %d }
  printf('%s', Narrow); { warning: %s }
  printf('%d %d', 1); { warning: %d }
  printf('none', 1); { warning: no conversion }
  sscanf('1', '%d', @Narrow);
  sscanf('1', '%d', @Wide); { warning: %d }
end.
