{ Conditionals, macros, includes, comments and switches that are saved and restored. }
{$mode objfpc}{$H+}{$macro on}
{$define Alpha}
{$define Count := 3}
{$define Greet := Write('macro ');}
const
  Level = 5;
  Name = 'abc';
type
  TPair = record A, B: LongInt end;
{$i parts/declarations.inc}
var
  B: Byte = 255;
begin
  {$ifdef ALPHA} Write('a'); {$else} no such thing {$endif}
  {$undef Alpha}
  {$ifndef Alpha} Write('b'); {$endif Alpha}
  {$ifdef Never} {$ifdef FPC} '{$endif}' {$else} {$error not reached} {$endif} {$else} Write('c'); {$endif}
  {$if defined(FPC) and not defined(Alpha) and (FPC_FULLVERSION >= 30200)} Write('d'); {$endif}
  {$if Level < 3} Write('?'); {$elseif Level * 2 = 10} Write('e'); {$elseif True} Write('?'); {$else} Write('?'); {$ifend}
  {$if declared(TPair) and not declared(TTriple) and (SizeOf(TPair) = 8)} Write('f'); {$endif}
  {$if (Level <> 0) and (Count > 2) or defined(Never)} Write('g'); {$endif}
  {$if defined(Never) and (Never > 1)} Write('?'); {$endif}
  {$if High(Byte) = 255} Write('h'); {$endif}
  {$if defined(LINUX) and defined(UNIX) and defined(ENDIAN_LITTLE) and defined(FPC_OBJFPC)} Write('i'); {$endif}
  (*$ifdef FPC*) Write('j'); (*$endif*)
  WriteLn;
  Greet
  WriteLn(Count * Count, ' ', Included, ' ', Deeper, ' ', {$i %LINE%}, ' ', {$i %FILE%}, ' ', {$i %FPCVERSION%});
  {$push}{$R+,Q+}
  {$ifopt R+} Write('checked '); {$endif}
  {$push}{$rangechecks off}
  {$ifopt R-} Write('inner '); {$endif}
  {$pop}
  {$ifopt R+} Write('again '); {$endif}
  {$pop}
  {$ifopt Q-} Write('restored '); {$endif}
  B := B + 1;
  { a { nested } comment } (* and (* another *) with } *) // and { a line
  WriteLn(B, ' {$not a directive} ', Name(.1.));
  {$region 'ignored'} {$warnings off} {$hints on} {$inline on} {$optimization on} {$warn 5024 off} {$endregion}
end.
Whatever follows the end is not read '
