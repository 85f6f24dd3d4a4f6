{ The operations on bits for the type TBits: their headings, or their bodies. }

{$ifndef BODIES}

function BAnd(A, B: TBits): TBits;
function BOr(A, B: TBits): TBits;
function BXor(A, B: TBits): TBits;
function BNot(A: TBits): TBits;
function Bsl(A: TBits; Count: Cardinal): TBits;
function Bsr(A: TBits; Count: Cardinal): TBits;
function BTst(A: TBits; Bit: Cardinal): Boolean;
procedure BSet(var A: TBits; Bit: Cardinal);
procedure BClr(var A: TBits; Bit: Cardinal);
function BRotL(A: TBits; Count: Cardinal): TBits;
function BRotR(A: TBits; Count: Cardinal): TBits;

{$else}

function BAnd(A, B: TBits): TBits;
begin
  Result := A and B;
end;

function BOr(A, B: TBits): TBits;
begin
  Result := A or B;
end;

function BXor(A, B: TBits): TBits;
begin
  Result := A xor B;
end;

function BNot(A: TBits): TBits;
begin
  Result := not A;
end;

function Bsl(A: TBits; Count: Cardinal): TBits;
begin
  Result := A shl Count;
end;

function Bsr(A: TBits; Count: Cardinal): TBits;
begin
  Result := A shr Count;
end;

function BTst(A: TBits; Bit: Cardinal): Boolean;
begin
  Result := Odd(A shr Bit);
end;

procedure BSet(var A: TBits; Bit: Cardinal);
begin
  A := A or TBits(1) shl Bit;
end;

procedure BClr(var A: TBits; Bit: Cardinal);
begin
  A := A and not (TBits(1) shl Bit);
end;

function BRotL(A: TBits; Count: Cardinal): TBits;
begin
  Result := A shl Count or A shr (BitSizeOf(A) - Count);
end;

function BRotR(A: TBits; Count: Cardinal): TBits;
begin
  Result := A shr Count or A shl (BitSizeOf(A) - Count);
end;

{$endif}
