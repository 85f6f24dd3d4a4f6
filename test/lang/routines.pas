{ Parameters of every kind, defaults, nested routines, recursion and routine directives. }
{$mode objfpc}{$H+}
type
  TPair = record A, B: Integer end;
  TFlags = set of (Bold, Wide);

function IsOdd(N: Integer): Boolean; forward;

function IsEven(N: Integer): Boolean;
begin
  IsEven := (N = 0) or IsOdd(N - 1);
end;

function IsOdd(N: Integer): Boolean;
begin
  IsOdd := (N <> 0) and IsEven(N - 1);
end;

procedure Aliased(var A, B: Integer; constref C: Integer; D: Integer; out E: Integer);
begin
  A := 2;
  B := B * 10;
  E := C + D;
end;

procedure Exchange(var A, B; Size: Integer);
var
  Spare: array[0..15] of Byte;
begin
  Move(A, Spare, Size);
  Move(B, A, Size);
  Move(Spare, B, Size);
end;

function First(const Data): Char;
begin
  Result := PChar(@Data)^;
end;

procedure Defaults(N: Integer = 1 + 1; const S: string = 'two'; D: Double = 3; P: Pointer = nil; F: TFlags = [Wide]);
begin
  WriteLn(N, ' ', S, ' ', D:0:1, ' ', P = nil, ' ', Wide in F);
end;

function Outer(Depth: Integer; var Log: string; Pair: TPair): Integer;
var
  Local: Integer;

  procedure Note(C: Char);
  begin
    Log := Log + C + Chr(48 + Depth);
  end;

  procedure Middle(Times: Integer);

    procedure Inner;
    begin
      Inc(Local, Times + Pair.B);
      Note('i');
      Outer := Local;
    end;

  begin
    if Times > 0 then
      Middle(Times - 1)
    else if Depth > 0 then
      Inc(Local, Outer(Depth - 1, Log, Pair));
    Inner;
  end;

begin
  Local := Depth * 100;
  Inc(Pair.B);
  Middle(1);
end;

var
  Ticks: Integer;

function Countdown: Integer;
begin
  Inc(Ticks);
  Countdown := Ticks;
  if Ticks < 3 then
    Countdown := Countdown * 10 + Countdown();
end;

function Many(A: Byte; B: ShortInt; C: Word; D: SmallInt; E, F: Int64; G: ShortInt; H: Byte; I: Boolean; J: Int64): Int64; cdecl;
begin
  Result := A + B + C + D + E + F + G + H + Ord(I) + J;
end;

function Doubled(N: Integer): Integer; inline;
begin
  N := N + N;
  Result := N;
end;

function Exported(N: Integer): Integer; stdcall; [public, alias: 'test_exported'];
begin
  Result := N + 1;
end;

function Imported(N: Integer): Integer; stdcall; external name 'test_exported';

function Counter: Integer; register;
const
  Count: Integer = 0;
var
  Start: Integer = 10;
begin
  Inc(Count);
  Inc(Start, Count);
  Result := Start;
end;

var
  X, Y: Integer;
  Log: string;
  Pair: TPair = (A: 1; B: 2);
begin
  WriteLn(IsEven(10), IsOdd(10));
  X := 1;
  Aliased(X, X, X, X, Y);
  Exchange(Pair.A, Pair.B, SizeOf(Integer));
  WriteLn(X, ' ', Y, ' ', Pair.A, Pair.B, First('literal'));
  Defaults;
  Defaults(5, 'x');
  Defaults(5, '', 0.5, @X, []);
  WriteLn(Outer(2, Log, Pair), ' ', Log, ' ', Pair.B);
  WriteLn(Countdown, ' ', Many(255, -1, 65535, -2, 1 shl 40, 3, -128, 200, True, -5));
  WriteLn(Doubled(Doubled(X)), ' ', X, ' ', Imported(41));
  Counter;
  WriteLn(Counter());
end.
