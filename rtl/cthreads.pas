{ System starts threads by itself. In a dynamic program, using this unit lets threads that C has started call Pascal. }
unit cthreads;

interface

implementation

end.
