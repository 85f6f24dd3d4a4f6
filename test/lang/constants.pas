{ Constant expressions, typed constants, resource strings and thread variables. }
{$mode objfpc}{$H+}
type
  TKind = (Plain, Fancy);
  PEntry = ^TEntry;
  TEntry = record
    Name: string;
    Short: string[3];
    Text: PChar;
    Kinds: set of TKind;
    Weights: array[TKind] of Single;
    Next: PEntry;
    Maker: TClass;
  end;
const
  Width = 1 shl 4 + Ord('A') - Length('abc');
  Greeting = 'he' + 'l' + Chr(108) + #111;
  Ratio = Width / 8;
  Facts = (Width > 3) and not Odd(Width) and (Greeting < 'i') and (Fancy in [Plain..Fancy]);
  Folded = Abs(-3) + Sqr(2) + Trunc(2.9) + Round(2.5) + Succ(1) + Hi($1234) + SizeOf(Word) + Ord(High(TKind));
  Nothing = nil;
  Last: TEntry = (Name: 'last'; Short: 'abc'; Text: 'p');
  Head: TEntry = (Name: Greeting; Short: 'x'; Text: Greeting; Kinds: [Fancy]; Weights: (1, Ratio); Next: @Last; Maker: TObject);
  Numbers: array[1..3] of Word = (1, Width, High(Word));
  Middle: PWord = @Numbers[2];
  Field: PAnsiString = @Last.Name;
  Wide: UnicodeString = 'wide';
  Id: TGuid = '{01234567-89AB-CDEF-0123-456789ABCDEF}';
  Nested: array of array of string = (('a', 'b'), (), ('c'));
  Union: record case Byte of 0: (W: Word); 1: (A, B: Byte) end = (A: 1; B: 2);
resourcestring
  Farewell = 'good' + 'bye';
threadvar
  Mine: Integer;
  Note: string;
var
  Copied: TEntry;
  Sized: array[0..Width div 26] of Byte;
begin
  WriteLn(Width, ' ', Greeting, ' ', Ratio:0:2, ' ', Facts, ' ', Folded, ' ', Length(Sized), ' ', Greeting[2], Last.Next = Nothing);
  WriteLn(Head.Name, Head.Short, Head.Text, Fancy in Head.Kinds, Head.Weights[Fancy]:0:2, Head.Next^.Name, Head.Maker.ClassName);
  Copied := Head;
  Copied.Name[1] := 'j';
  Last.Name := Copied.Name + '!';
  WriteLn(Head.Name, ' ', Field^, ' ', Middle^, ' ', Wide, ' ', HexStr(Id.D1, 8), Id.D4[7], ' ', Nested[2][0], Length(Nested[1]), ' ', Union.W);
  Inc(Mine, 4);
  Note := Farewell + '!';
  WriteLn(Mine, Note, Length(Farewell));
  Note := '';
end.
