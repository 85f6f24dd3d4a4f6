{ The types of C, for declaring its routines. }
unit CTypes;

interface

{$I system/ctypes.inc}

implementation

end.
