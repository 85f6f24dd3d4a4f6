{ The rounding mode and the flags of soft float, in a word with the layout of ARM's FPSCR. }

const
  InvalidFlag = 1;
  ZeroDivideFlag = 2;
  OverflowFlag = 4;
  UnderflowFlag = 8;
  InexactFlag = 16;
  RoundingBits = 3 shl 22;
  RoundsUp = 1 shl 22;
  RoundsDown = 2 shl 22;

var
  SoftControl: DWord; public name 'pxx.softcontrol';

procedure RaiseFlags(Flags: DWord); inline;
begin
  SoftControl := SoftControl or Flags;
end;

function RoundsToNearest: Boolean; inline;
begin
  Result := SoftControl and RoundingBits = 0;
end;

function RoundsAwayFromZero(IsNegative: Boolean): Boolean; inline;
begin
  Result := SoftControl and RoundingBits = RoundsUp shl Ord(IsNegative);
end;

{ What to add to a significand before its lowest bits, which are not all zero, are dropped. }
function RoundingIncrement(IsNegative: Boolean; Lower: DWord; Dropped: LongInt): DWord; inline;
begin
  RaiseFlags(InexactFlag);
  if RoundsToNearest then
    Result := 1 shl (Dropped - 1) - 1 + Lower shr Dropped and 1
  else
    Result := (1 shl Dropped - 1) * Ord(RoundsAwayFromZero(IsNegative));
end;

{ What to take from the bits of infinity for a result that is too large: 1 gives the greatest finite number. }
function Overflowed(IsNegative: Boolean): DWord;
begin
  RaiseFlags(OverflowFlag or InexactFlag);
  Result := Ord(not RoundsToNearest and not RoundsAwayFromZero(IsNegative));
end;
