{ Where a value lies, and for how long: temporaries, constants read as arrays, and absolute variables. }
{$mode objfpc}{$H+}
type
  TNames = array of string;
  TChars = array[0..2] of Char;
  TEmpty = record end;
  TEmpties = array of TEmpty;
  THalves = record Low, High: Word end;

function Digits(N: LongInt): string;
begin
  Str(N, Result);
end;

function Names: TNames;
begin
  Result := [Digits(1) + Digits(2)];
end;

procedure LeaveByGoto;
label Again, Done;
var
  Round: LongInt = 0;
  C: Char;
begin
Again:
  Inc(Round);
  for C in Digits(Round) + Digits(Round) do
    if Round < 3 then goto Again else goto Done;
Done:
  WriteLn(Round);
end;

procedure Overlay;
var
  Whole: LongWord;
  Halves: THalves absolute Whole;
  Upper: Word absolute Halves.High;

  procedure Bump;
  begin
    Inc(Upper);
  end;

begin
  Whole := $10002;
  Bump;
  WriteLn(Upper, ' ', Whole);
end;

begin
  case Names()[0] of
    '12': WriteLn('found');
  else
    WriteLn('lost');
  end;
  LeaveByGoto;
  Overlay;
  WriteLn(TChars('abc')[0], TChars('abc')[1], TChars('abc')[2]);
  WriteLn(SizeOf(Default(TEmpties)[1]));
  {$if (1.5 + 1.5 = 3) and (0.5 * 4 = 2) and (1 / 4 < 0.3) and (2 - 0.5 > 1)} WriteLn('reals'); {$endif}
end.
