{ In fpc this unit adds line numbers to backtraces. Under -g System does that by itself, so it is empty. }
unit LineInfo;

interface

implementation

end.
