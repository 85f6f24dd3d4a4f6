{ fpc's GetOpts keeps the argc that it sees when it starts. }
unit EightArguments;

interface

implementation

initialization
  argc := 9;
end.
