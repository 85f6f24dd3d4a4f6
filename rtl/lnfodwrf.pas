{ In fpc this unit adds line numbers to backtraces. pxx writes no line numbers, so it is empty. }
unit lnfodwrf;

interface

implementation

end.
