{ Each way to pass a list on: built at run time or received, to a variadic function or to a va_list parameter. }
{ test: differs unit StdArg is an addition; the expected output is what the C standard says of these formats }
program StdArgTable;
{$mode objfpc}{$H+}
uses SysUtils, StdArg;

function snprintf(Buf: PChar; Size: SizeUInt; Format: PChar): LongInt; cdecl; varargs; external 'c';
function vsnprintf(Buf: PChar; Size: SizeUInt; Format: PChar; List: TVaList): LongInt; cdecl; external 'c';

type
  TMixed = record
    Weight: Double;
    Count: LongInt;
  end;
  TLarge = record
    Words: array[0..4] of Int64;
  end;
  TSummer = function(Count: LongInt): Double; cdecl; varargs;

var
  Buf: array[0..255] of Char;

function FromList(const Format: string; List: TVaList): string;
begin
  vsnprintf(Buf, SizeOf(Buf), PChar(Format), List);
  Result := Buf;
end;

procedure Twice(Format: PChar); cdecl; varargs;
var
  List, Again: TVaList;
begin
  VaStart(List);
  VaCopy(Again, List);
  vsnprintf(Buf, SizeOf(Buf), Format, List);
  WriteLn('received as ...: ', Buf);
  WriteLn('received as a list: ', FromList(Format, Again));
  VaEnd(Again);
  VaEnd(List);
end;

function Sum(Count: LongInt): Double; cdecl; varargs;
var
  List: TVaList;
  I: LongInt;
begin
  VaStart(List);
  Result := 0;
  for I := 1 to Count do
    with VaArg(List, TMixed) do
      Result := Result + Weight * Count;
end;

function Gather(Scale: Single): TLarge; cdecl; varargs;
var
  List: TVaList;
begin
  VaStart(List);
  Result := VaArg(List, TLarge);
  Result.Words[0] := Round(Result.Words[0] * Scale) + VaArg(List, LongInt);
  if VaArg(List, PChar) = 'raise' then
    raise Exception.Create('through the spread');
end;

procedure Fill(var B: TVaBuilder);
var
  Text: string;
  I: Integer;
begin
  Text := 'kept ' + IntToStr(1);
  B.Add(Text);
  B.Add('c');
  B.Add(Byte(200));
  B.Add(True);
  B.Add(Single(0.5));
  B.Add(-5000000000);
  for I := 1 to 9 do
    B.AddAll([I, I + 0.25]);
end;

const
  Long = '%s %c %d %d %.1f %lld|%d %g|%d %g|%d %g|%d %g|%d %g|%d %g|%d %g|%d %g|%d %g';

var
  B, Records, Tail: TVaBuilder;
  Mixed: TMixed;
  Large: TLarge;
  Summer: TSummer;
  I: Integer;
begin
  Fill(B);
  snprintf(Buf, SizeOf(Buf), Long, VaSpread(B));
  WriteLn('spread: ', Buf);
  WriteLn('as a list: ', FromList(Long, B.ToVaList));
  snprintf(Buf, SizeOf(Buf), '%.1f %s %c', 1.5, VaSpread(B));
  WriteLn('after others: ', Buf);
  Twice('%d %s %.2f', 7, 'seven', 7.25);

  for I := 1 to 10 do
  begin
    Mixed.Weight := I / 2;
    Mixed.Count := I;
    Records.Add(Mixed);
  end;
  Summer := @Sum;
  WriteLn(Sum(2, Mixed, Mixed):0:1, ' ', Sum(Records.Count, VaSpread(Records)):0:1, ' ', Summer(3, VaSpread(Records)):0:1);

  for I := 0 to 4 do
    Large.Words[I] := 10 + I;
  Tail.Add(Large);
  Tail.AddAll([3]);
  B := Tail;
  Tail.Add('fine');
  Large := Gather(2, VaSpread(Tail));
  WriteLn(Large.Words[0], ' ', Large.Words[4], ' ', B.Count, ' ', Tail.Count);
  B.Add('raise');
  try
    Gather(2, VaSpread(B));
  except
    on E: Exception do WriteLn(E.Message);
  end;
end.
