{ The classes of Unicode's characters, and their letter case. }
unit Character;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

type
  TUnicodeCategory = (ucUppercaseLetter, ucLowercaseLetter, ucTitlecaseLetter, ucModifierLetter, ucOtherLetter,
    ucNonSpacingMark, ucCombiningMark, ucEnclosingMark, ucDecimalNumber, ucLetterNumber, ucOtherNumber,
    ucConnectPunctuation, ucDashPunctuation, ucOpenPunctuation, ucClosePunctuation, ucInitialPunctuation,
    ucFinalPunctuation, ucOtherPunctuation, ucMathSymbol, ucCurrencySymbol, ucModifierSymbol, ucOtherSymbol,
    ucSpaceSeparator, ucLineSeparator, ucParagraphSeparator, ucControl, ucFormat, ucSurrogate, ucPrivateUse, ucUnassigned);
  TUnicodeCategorySet = set of TUnicodeCategory;
  TCharacterOption = (coIgnoreInvalidSequence);
  TCharacterOptions = set of TCharacterOption;

  { The unit's routines under another name. }
  TCharacter = class sealed
    class function ConvertFromUtf32(Code: UCS4Char): UnicodeString; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer; out Size: Integer): UCS4Char; static;
    class function ConvertToUtf32(const High, Low: UnicodeChar): UCS4Char; static;
    class function GetNumericValue(C: UnicodeChar): Double; static;
    class function GetNumericValue(const S: UnicodeString; Index: Integer): Double; static;
    class function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; static;
    class function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory; static;
    class function IsControl(C: UnicodeChar): Boolean; static;
    class function IsControl(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsDigit(C: UnicodeChar): Boolean; static;
    class function IsDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetter(C: UnicodeChar): Boolean; static;
    class function IsLetter(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetterOrDigit(C: UnicodeChar): Boolean; static;
    class function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLower(C: UnicodeChar): Boolean; static;
    class function IsLower(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsUpper(C: UnicodeChar): Boolean; static;
    class function IsUpper(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsNumber(C: UnicodeChar): Boolean; static;
    class function IsNumber(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsPunctuation(C: UnicodeChar): Boolean; static;
    class function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSeparator(C: UnicodeChar): Boolean; static;
    class function IsSeparator(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSymbol(C: UnicodeChar): Boolean; static;
    class function IsSymbol(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsWhiteSpace(C: UnicodeChar): Boolean; static;
    class function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSurrogate(C: UnicodeChar): Boolean; static;
    class function IsSurrogate(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsHighSurrogate(C: UnicodeChar): Boolean; static;
    class function IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLowSurrogate(C: UnicodeChar): Boolean; static;
    class function IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSurrogatePair(const High, Low: UnicodeChar): Boolean; static;
    class function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean; static;
    class function ToLower(C: UnicodeChar): UnicodeChar; static;
    class function ToLower(const S: UnicodeString; const Options: TCharacterOptions = []): UnicodeString; static;
    class function ToUpper(C: UnicodeChar): UnicodeChar; static;
    class function ToUpper(const S: UnicodeString; const Options: TCharacterOptions = []): UnicodeString; static;
  end;

function ConvertFromUtf32(Code: UCS4Char): UnicodeString;
function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
function ConvertToUtf32(const S: UnicodeString; Index: Integer; out Size: Integer): UCS4Char;
function ConvertToUtf32(const High, Low: UnicodeChar): UCS4Char;
function GetNumericValue(C: UnicodeChar): Double;
function GetNumericValue(const S: UnicodeString; Index: Integer): Double;
function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
function IsControl(C: UnicodeChar): Boolean;
function IsControl(const S: UnicodeString; Index: Integer): Boolean;
function IsDigit(C: UnicodeChar): Boolean;
function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
function IsLetter(C: UnicodeChar): Boolean;
function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
function IsLetterOrDigit(C: UnicodeChar): Boolean;
function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
function IsLower(C: UnicodeChar): Boolean;
function IsLower(const S: UnicodeString; Index: Integer): Boolean;
function IsUpper(C: UnicodeChar): Boolean;
function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
function IsNumber(C: UnicodeChar): Boolean;
function IsNumber(const S: UnicodeString; Index: Integer): Boolean;
function IsPunctuation(C: UnicodeChar): Boolean;
function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
function IsSeparator(C: UnicodeChar): Boolean;
function IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
function IsSymbol(C: UnicodeChar): Boolean;
function IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
function IsWhiteSpace(C: UnicodeChar): Boolean;
function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
function IsSurrogate(C: UnicodeChar): Boolean;
function IsSurrogate(const S: UnicodeString; Index: Integer): Boolean;
function IsHighSurrogate(C: UnicodeChar): Boolean;
function IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean;
function IsLowSurrogate(C: UnicodeChar): Boolean;
function IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean;
function IsSurrogatePair(const High, Low: UnicodeChar): Boolean;
function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
function ToLower(C: UnicodeChar): UnicodeChar;
function ToLower(const S: UnicodeString; const Options: TCharacterOptions = []): UnicodeString;
function ToUpper(C: UnicodeChar): UnicodeChar;
function ToUpper(const S: UnicodeString; const Options: TCharacterOptions = []): UnicodeString;

implementation

uses
  SysUtils;

{$I character/lookup.inc}
{$I character/routines.inc}

end.
