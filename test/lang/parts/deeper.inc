  Deeper = Level + 1;
