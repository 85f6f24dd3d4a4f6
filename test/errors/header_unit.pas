{ What a header has and Pascal cannot express is an error only here, where it is used. }
{ test: differs fpc reads no C }
program HeaderUnit;

uses
  Shapes in '../c/parts/shapes.h';

var
  Fine: struct_fine;
  Secret: hidden; { error: is not complete }
  N: LongInt;
begin
  N := Red; { error: it could be RED or red }
  N := BROKEN; { error: neither a value nor a type }
  N := SHAPES_H; { error: neither a value nor a type }
  N := SQUARE(1, 2); { error: wrong number of arguments }
  N := SQUARE(@N); { error: 'SQUARE' cannot be used from Pascal }
  INCREASE(N); { error: 'INCREASE' cannot be used from Pascal }
  N := Fine.z; { error: there is no type like }
  N := by_value(Fine); { error: there is no type like }
  spin; { error: there is no type like }
  pause_a_little; { error: inline assembler is not supported }
  primes[0] := 1; { error: cannot }
  N := area(SIDES); { error: box }
  N := SQUARE(SIDES);
end.
