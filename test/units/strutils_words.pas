{ StrUtils. }
program StrUtilsWords;
{$mode objfpc}{$H+}
uses SysUtils, StrUtils;

const
  Line: string = ' one,two  three,,four ';

var
  I: Integer;
begin
  for I := 0 to 5 do
  begin
    Write(ExtractWord(I, Line, [' ', ',']), '|', ExtractDelimited(I, Line, [',']), '|', WordPosition(I, Line, [' ']),
      '|');
    WriteLn(NPos(',', Line, I), '|', RPosEx('o', Line, I * 4), '|', PadCenter('abc', I + 2), '|', RightStr('abc', I));
  end;
  WriteLn(WordCount(Line, StdWordDelims), AnsiProperCase(Line, StdWordDelims), DelSpace1(Line), TrimSet(Line, [' ',
    'o']));
  WriteLn(ContainsText(Line, 'TWO'), StartsStr(' on', Line), EndsText('x', Line), IndexText('B', ['a', 'b']), RPos('o',
    Line));
  WriteLn(StuffString('abcdef', 2, 3, '-'), ReverseString('abc'), DupeString('ab', 2), IfThen(False, 'x'), AddChar('0',
    '7', 3));
  WriteLn(StringsReplace('abcabc', ['A', 'bc'], ['bc', '.'], [rfReplaceAll, rfIgnoreCase]),
    Length(SplitString('a, b,c', ', ')));
  WriteLn(Soundex('Robert'), Soundex('Tymczak'), Soundex('Lee', 5), Soundex('Lloyd'), AnsiResemblesText('Robert', 'Rupert'));
  WriteLn(IntToRoman(1994), RomanToInt('mcmxciv'), Dec2Numb(255, 4, 16), Numb2Dec('zz', 36), IntToBin(5, 6),
    Numb2USA('1234567'));
end.
