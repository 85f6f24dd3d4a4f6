program BuiltInOperators;
{$mode objfpc}{$modeswitch advancedrecords}

type
  TColour = (Red, Green);
  TColours = set of TColour;

operator + (A, B: LongInt): LongInt; begin end; { error: already has a meaning }
operator * (A, B: TColours): TColours; begin end; { error: already has a meaning }
operator = (const A, B: AnsiString): Boolean; begin end; { error: already has a meaning }
operator not (A: Byte): Byte; begin end; { error: already has a meaning }
operator + (A, B: TColour): TColours; begin end;
operator * (const A: AnsiString; B: LongInt): AnsiString; begin end;

begin
end.
