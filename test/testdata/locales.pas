{ Prints what the user's locale decides: formats, the case of letters, and the order of seeded words. }
{$mode objfpc}{$H+}{$Q-}{$R-}
uses
  cwstring, clocale, SysUtils, Classes, Math;

var
  State: LongWord = 1;

function Below(Limit: Integer): Integer;
begin
  State := State * 1664525 + 1013904223;
  Result := Integer(State shr 16) mod Limit;
end;

function AnyWord: string;
const
  Pieces: array[0..31] of string = ('a', 'A', 'b', 'c', 'h', 'C', 'H', 'e', 'é', 'É', 'è', 'ê', 'o', 'ö', 'Ö', 'z', 'å', 'ä', 'ß',
    's', 'i', 'I', '_', '-', ' ', '1', '2', '.', 'я', 'Ж', 'č', '€');
var
  I: Integer;
begin
  Result := '';
  for I := 1 to Below(7) do
    Result := Result + Pieces[Below(Length(Pieces))];
end;

var
  A, B: string;
  Words: TStringList;
  I: Integer;
begin
  WriteLn(DateTimeToStr(EncodeDate(2020, 3, 4) + EncodeTime(15, 6, 7, 0)), FormatDateTime(' t ddd dddd mmm mmmm', 43894.7));
  WriteLn(Format('%n %m %m', [234.5, 34.5, -34.5]), ' ', DateToStr(StrToDate(DateToStr(43894))));
  Words := TStringList.Create;
  for I := 1 to StrToInt(ParamStr(1)) do
  begin
    A := AnyWord;
    B := AnyWord;
    { Words that differ only in case, accents or punctuation need the later levels. }
    case I mod 4 of
      1: B := AnsiUpperCase(A) + B;
      2: B := A.Replace('e', 'é').Replace('o', 'ö').Replace('_', '');
      3: B := AnsiLowerCase(A).Replace('-', ' ').Replace('è', 'ê');
    end;
    WriteLn(A, '|', B, '|', AnsiLowerCase(A), '|', WideUpperCase(WideString(B)), Sign(AnsiCompareStr(A, B)): 3,
      Sign(AnsiCompareText(A, B)): 3, Sign(AnsiStrComp(PChar(A), PChar(B))): 3,
      Sign(WideCompareStr(WideString(A), WideString(B))): 3, Sign(UnicodeCompareText(WideString(A), WideString(B))): 3);
    Words.Add(A);
  end;
  Words.CaseSensitive := True;
  Words.Sort;
  Write(Words.Text);
  Words.Free;
end.
