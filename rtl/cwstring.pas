{ In fpc this unit connects strings to the C library. System converts and compares them by itself, so it is empty. }
unit cwstring;

interface

implementation

end.
