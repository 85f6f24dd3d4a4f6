{$mode objfpc}{$H+}
var
  N: Integer;
type
  TBackwards = 5..1; { error: upper bound is below }
  TWideSet = set of 0..256; { error: between 0 and 255 }
  TLong = string[256]; { error: 1 to 255 }
  TByReal = array[Double] of Byte; { error: ordinal }
  TUnion = record case Boolean of True: (S: string) end; { error: managed }
  TStrings = file of string; { error: cannot hold }

procedure P(T: Text); begin end; { error: cannot be passed by value }
procedure Q(A: Integer = 1; B: Integer); begin end; { error: needs a default }

const
  Varying = N + 1; { error: expected a constant }
begin
end.
