{ In fpc this unit compares and converts Unicode without the C library. System does that by itself, so it is empty. }
unit fpwidestring;

interface

implementation

end.
