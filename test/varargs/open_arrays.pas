{ An open array goes to a cdecl routine as C's arrays do: by its address alone, and never copied. }
{$mode objfpc}{$R+}
type
  TPick = function(const Items: array of Integer; Index: Integer): Integer; cdecl;

function snprintf(var Buffer: array of Char; Size: SizeUInt; Format: PChar): Integer; cdecl; varargs; external 'c';
function memcmp(const A, B: array of Byte; Size: SizeUInt): Integer; cdecl; external 'c';

function Item(const Items: array of Integer; Index: Integer): Integer; cdecl;
begin
  Result := Items[Index];
end;

procedure Double(Items: array of Integer; Index: Integer); cdecl;
begin
  Items[Index] := 2 * Item(Items, Index);
end;

var
  Buffer: array[0..7] of Char;
  Numbers: array of Integer;
  Pick: TPick = @Item;
begin
  WriteLn(snprintf(Buffer, 4, '%d', 12345), ' ', Buffer);
  WriteLn(memcmp([1, 2, 3], [1, 2, 4], 2) = 0, ' ', memcmp([1, 2, 3], [1, 2, 4], 3) < 0);
  Numbers := [5, 6, 7];
  Double(Numbers, 2);
  WriteLn(Pick(Numbers, 2));
end.
