program CharacterClasses;
{$mode objfpc}{$H+}

uses
  SysUtils, Character;

procedure Show(const S: UnicodeString);
var
  C: UnicodeChar;
begin
  for C in S do
    Write(HexStr(Ord(C), 4), ' ');
  WriteLn;
end;

const
  Samples: array[0..24] of Word = ($9, $20, $24, $2B, $37, $41, $5F, $7A, $85, $A0, $B5, $BD, $DF, $101, $130, $14A, $1C5,
    $301, $3C2, $416, $664, $2028, $216B, $4E2D, $E000);
var
  Code: Word;
  C: UnicodeChar;
  S: UnicodeString;
  Size: Integer;
begin
  for Code in Samples do
  begin
    C := UnicodeChar(Code);
    Write(HexStr(Code, 4), ' ', HexStr(Ord(ToUpper(C)), 4), ' ', HexStr(Ord(TCharacter.ToLower(C)), 4), ' ',
      Ord(IsControl(C)), Ord(IsDigit(C)), Ord(IsLetter(C)), Ord(IsLetterOrDigit(C)), Ord(IsLower(C)), Ord(IsUpper(C)),
      Ord(IsNumber(C)), Ord(IsPunctuation(C)), Ord(IsSeparator(C)), Ord(IsSymbol(C)), Ord(IsWhiteSpace(C)), ' ',
      GetUnicodeCategory(C));
    WriteLn(' ', GetNumericValue(C):0:2);
  end;
  S := 'a' + ConvertFromUtf32($10428) + UnicodeChar($416);
  Show(S);
  Show(ToUpper(S));
  Show(TCharacter.ToLower(ToUpper(S)));
  WriteLn(HexStr(ConvertToUtf32(S, 2, Size), 5), Size, IsSurrogatePair(S, 2), IsLowSurrogate(S, 3), IsLower(S, 2));
  try
    IsLetter(S, 5);
  except
    WriteLn(ExceptObject.ClassName);
  end;
  try
    Show(ToUpper(Copy(S, 1, 2)));
  except
    WriteLn(ExceptObject.ClassName);
  end;
  Show(TCharacter.ToUpper(Copy(S, 1, 2), [TCharacterOption.coIgnoreInvalidSequence]));
end.
