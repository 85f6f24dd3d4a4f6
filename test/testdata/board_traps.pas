{ A board's traps are the exceptions that they are under Linux, and its stack has a limit to check. }
{$mode objfpc}{$S+}
uses SysUtils;

var
  Nowhere: PLongInt;
  Nothing: procedure;
  Bytes: array[0..11] of Byte = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
  Counter: Int64;

function Recurse(Depth: LongInt): LongInt;
var
  Room: array[0..999] of LongInt;
begin
  Room[Depth mod 1000] := Depth;
  Result := Recurse(Depth + 1) xor Room[Depth mod 1000];
end;

begin
  for var Way := 1 to 5 do
    try
      case Way of
        1: WriteLn(Nowhere^);
        2: Nowhere[5] := 1;
        3: Nothing();
        4: WriteLn(HexStr(PLongInt(@Bytes[1 + InterlockedExchangeAdd64(Counter, 1)])^, 8), ' ', Counter);
        5: WriteLn(Recurse(0));
      end;
    except
      WriteLn(ExceptObject.ClassName);
    end;
end.
