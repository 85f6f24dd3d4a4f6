{ In fpc this unit takes FormatSettings from the C library's locale. Here they keep their usual values. }
unit clocale;

interface

implementation

end.
