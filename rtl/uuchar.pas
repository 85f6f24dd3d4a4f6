{ Used implicitly where the mode switch UnicodeStrings is on. }
unit UUChar;

interface

type
  Char = WideChar;
  PChar = PWideChar;

implementation

end.
