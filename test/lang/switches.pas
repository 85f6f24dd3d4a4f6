{ Switches that change what source means: string kind, typed addresses, pointer arithmetic, open strings and mode switches. }
{$mode fpc}{$P+}{$modeswitch result}{$modeswitch out}{$modeswitch defaultparameters}{$modeswitch class}{$modeswitch exceptions}
type
  {$H+} TLong = string; {$H-}
  TShort = string;
  {$Z2} TTwo = (A2, B2); {$minenumsize 1} TOne = (A1, B1); {$Z4}
  {$A2} TAligned = record A: Byte; B: LongInt end; {$align 8}
  TThing = class end;

procedure Capacity(var S: string); begin Write(High(S), ' ') end;
{$V-}
procedure Loose(var S: TShort); begin S[1] := '*' end;

function Scaled(N: Integer; out Rest: Integer; By: Integer = 3): Integer;
begin
  Result := N div By;
  Rest := N mod By;
end;

var
  Five: string[5];
  Row: array[0..3] of LongInt;
  Rest: Integer;
begin
  Five := 'five';
  Capacity(Five);
  Loose(Five);
  WriteLn(Five, SizeOf(TLong) = SizeOf(Pointer), SizeOf(TShort), ' ', SizeOf(TTwo), SizeOf(TOne), SizeOf(TAligned));
  Write(@Row[2] - @Row[0], ' ');
  {$T+}
  WriteLn(@Row[2] - @Row[0]);
  try
    Write(Scaled(11, Rest));
    raise TThing.Create;
  except
    on TThing do WriteLn(Rest);
  end;
end.
